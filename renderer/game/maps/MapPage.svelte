<!-- @component A map's page as a map, once the campaign has been read. -->
<script lang="ts">
  import { useCore } from '../../core/core.ts';
  import { usePane } from '../../core/panes/pane.svelte.ts';

  const { ledger } = useCore('ledger');
  const pane = usePane();
  const loading = import('./MapView.svelte');
</script>

{#await loading then { default: MapView }}
  {#if ledger.isWhole && pane.path !== null && ledger.summary(pane.path).map}
    {#key pane.path}<MapView path={pane.path} />{/key}
  {/if}
{/await}
