<!-- @component A map's page as a map, once the campaign has been read. -->
<script lang="ts">
  import { useCore } from '../../core/core.ts';
  import { usePane } from '../../core/panes/pane.svelte.ts';
  import Lazy from '../../ui/Lazy.svelte';
  import { useTables } from '../common/tables/tables.ts';

  const { ledger } = useCore('ledger');
  const pane = usePane();
  const tables = useTables();
  const settings = $derived(pane.path === null ? undefined : ledger.summary(pane.path).map);
  const rolls = $derived(!!settings && [settings.step, ...settings.terrain].some(({ roll }) => roll !== undefined));
  // A step must be written before whatever is typed next, so it cannot wait for its table.
  const load = (): Promise<[typeof import('./MapView.svelte'), unknown]> =>
    Promise.all([import('./MapView.svelte'), rolls && tables.load()]);
</script>

{#key rolls}
  <Lazy {load}>
    {#snippet children([{ default: MapView }])}
      {#if ledger.isWhole && pane.path !== null && settings}
        {#key pane.path}<MapView path={pane.path} />{/key}
      {/if}
    {/snippet}
  </Lazy>
{/key}
