<!-- @component Above a table's page, its test rolls and problems. -->
<script lang="ts">
  import { useTables } from '../common/tables/tables.ts';
  import { usePane } from '../../core/panes/pane.svelte.ts';
  import Lazy from '../../ui/Lazy.svelte';

  const pane = usePane();
  const tables = useTables();
  const path = $derived(pane.page?.kind === 'table' && !pane.fault ? pane.path : null);
</script>

{#if path}
  <Lazy load={() => Promise.all([import('./TestRolls.svelte'), tables.load()])}>
    {#snippet children([{ default: TestRolls }, catalogue])}
      {#key path}<TestRolls {path} {catalogue} />{/key}
    {/snippet}
  </Lazy>
{/if}
