<!-- @component One meter of a sheet, with room for a note after its name. -->
<script lang="ts">
  import type { Snippet } from 'svelte';
  import type { Row } from '#shared/systems/sheets/sheet.ts';
  import { useCore } from '../../../core/core.ts';
  import Gauge from '../../common/sheet/Gauge.svelte';

  const { row, children }: { row: Row; children?: Snippet } = $props();
  const { commands } = useCore('commands');
</script>

<li aria-label={row.name}>
  <span>
    <button title="Change it" onclick={() => commands.run('track.change', row)}>{row.name}</button>
    {@render children?.()}
  </span>
  <Gauge {row} />
</li>

<style>
  li,
  span {
    display: flex;
    align-items: center;
    column-gap: 6px;
    min-height: 27px;
  }

  span {
    flex: 1;
    flex-wrap: wrap;
  }

  button {
    min-height: 24px;
    font: 15px/1.4 var(--prose);
  }

  button:hover {
    color: var(--accent);
  }
</style>
