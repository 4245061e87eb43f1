<!-- @component One mark in a record, which leads to its line. -->
<script lang="ts">
  import type { Place, Shown } from '#shared/marks/kind.ts';
  import { useCore } from '../../../core/core.ts';
  import MarkLine from '../../../ui/MarkLine.svelte';
  import { leaveFor } from './leave-for.ts';

  const { place, shown }: { place: Place; shown: Shown } = $props();
  const core = useCore('ledger', 'panes', 'stage');
  const page = $derived(core.ledger.directory.at(place.page));
</script>

<li>
  <button onclick={() => leaveFor(core, place)}>
    <span class="hint one-line">{page?.kind === 'entry' ? `${page.number ?? ''} ${page.name}` : 'The start'}</span>
    <MarkLine {shown} />
  </button>
</li>

<style>
  button {
    display: grid;
    grid-template-columns: 9em minmax(0, 1fr);
    align-items: center;
    gap: 10px;
    width: 100%;
    margin-bottom: 3px;
    border-radius: var(--radius);
  }

  button:hover .hint {
    color: var(--accent);
    text-decoration: underline;
  }
</style>
