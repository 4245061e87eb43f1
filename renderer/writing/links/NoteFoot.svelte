<script lang="ts">
  import { usePane } from '../../core/panes/pane.svelte.ts';
  import InTheJournal from './InTheJournal.svelte';

  const pane = usePane();
</script>

{#if pane.page?.kind === 'note'}{#key pane.path}<InTheJournal note={pane.page} />{/key}{/if}
