<!-- @component An entry's summary, under its title. -->
<script lang="ts">
  import { publicGist } from '#shared/game/summary.ts';
  import { unlink } from '#shared/markdown/links.ts';
  import { useCore } from '../../core/core.ts';
  import { usePane } from '../../core/panes/pane.svelte.ts';
  import { sumUp } from './summing-up.ts';

  const core = useCore('index', 'ledger', 'stage', 'store');
  const pane = usePane();
  const entry = $derived(pane.page?.kind === 'entry' ? pane.page : undefined);
  const gist = $derived(entry && publicGist(core.ledger.summary(entry.path)));
</script>

{#if entry && gist}
  <button class="prose" title="Change the summary" onclick={() => sumUp(core, entry)}>{unlink(gist)}</button>
{/if}

<style>
  button {
    margin: -6px 0 14px;
    color: var(--muted);
    font-size: 15px;
    font-style: italic;
  }
</style>
