<script lang="ts">
  import { usePane } from '../../core/panes/pane.svelte.ts';
  import Seen from './Seen.svelte';

  const pane = usePane();
</script>

{#if pane.page?.kind === 'note'}{#key pane.path}<Seen note={pane.page} />{/key}{/if}
