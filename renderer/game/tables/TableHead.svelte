<!-- @component Above a table's page, its test rolls and problems. -->
<script lang="ts">
  import { useTables } from '../common/tables/tables.ts';
  import { usePane } from '../../core/panes/pane.svelte.ts';

  const pane = usePane();
  const tables = useTables();
  const path = $derived(pane.page?.kind === 'table' && !pane.fault ? pane.path : null);
</script>

{#if path}
  {#await Promise.all([import('./TestRolls.svelte'), tables.load()]) then [{ default: TestRolls }, catalogue]}
    {#key path}<TestRolls {path} {catalogue} />{/key}
  {/await}
{/if}
