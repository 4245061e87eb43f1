<!-- @component Above the text of a character, a note or the world: the Facts and Themes that it has now. -->
<script lang="ts">
  import { sameOwner } from '#shared/ledger/key.ts';
  import { ownerOfPage } from '#shared/pages/directory.ts';
  import { useCore } from '../../core/core.ts';
  import FactList from './FactList.svelte';
  import { listedFacts } from './listed.ts';
  import { usePane } from '../../core/panes/pane.svelte.ts';

  const core = useCore('ledger', 'moment', 'settings');
  const pane = usePane();
  const { ledger } = core;
  const MOST = 10;
  const owner = $derived(ownerOfPage(pane.page));
  const owned = $derived(
    ledger.isWhole && (owner || pane.page?.kind === 'front')
      ? listedFacts(core).filter((fact) => sameOwner(fact.owner, owner))
      : [],
  );
</script>

{#if owned.length > 0}
  <section class="standing" aria-label="Facts and Themes now">
    {#each ['Fact', 'Theme'] as sort (sort)}
      {const facts = $derived(owned.filter((fact) => fact.sort === sort))}
      {#if facts.length > 0}
        <div>
          <h2 class="caption">{sort}s now</h2>
          <FactList label="{sort}s now" {facts} most={MOST} />
        </div>
      {/if}
    {/each}
  </section>
{/if}

<style>
  section {
    display: flex;
    flex-wrap: wrap;
    gap: 10px 32px;
  }

  div {
    flex: 1 1 200px;
    min-width: 0;
  }

  h2 {
    margin-bottom: 5px;
  }
</style>
