<!-- @component The Facts, or the Themes, that stand: all of a few, and of many only those that matter here. -->
<script lang="ts">
  import { untrack } from 'svelte';
  import { mentionedIn } from '#shared/pages/mentions/find.ts';
  import { Names } from '#shared/pages/mentions/names.ts';
  import type { Sort } from '#shared/systems/facts/fact.ts';
  import { fitting } from '#shared/systems/facts/finding.ts';
  import { useOpenQuestion } from '../common/open-question.svelte.ts';
  import { useCore } from '../../core/core.ts';
  import Section from '../../ui/Section.svelte';
  import { arrange, FEW, MOST_IN_GROUP, type Group } from './arrange.ts';
  import FactList from './FactList.svelte';
  import { listedFacts } from './listed.ts';

  const { sort, empty }: { sort: Sort; empty: string } = $props();
  const core = useCore('commands', 'journal', 'ledger', 'memory', 'moment', 'settings', 'store');
  const { commands, journal, ledger, moment, store } = core;
  const openQuestion = useOpenQuestion();
  const MOST_FOUND = 30;

  let filter = $state('');
  let showsRest = $state(false);
  const facts = $derived(listedFacts(core).filter((fact) => fact.sort === sort));
  const isCrowded = $derived(facts.length > FEW);
  const found = $derived(
    isCrowded && filter.trim() ? fitting(filter, moment.state.facts).filter((fact) => fact.sort === sort) : null,
  );

  // A page's summary lags behind the typing, so the text is read again only in a pause.
  const words = $derived(ledger.summary(journal.path ?? '').words);
  const named = $derived.by(() => {
    void [words, journal.shown];
    const text = untrack(() => journal.editorState)?.doc.toString() ?? '';
    return new Set([journal.path, ...mentionedIn(text, Names.of(ledger.owners)).map(({ path }) => path)]);
  });
  const { pinned, open, folded } = $derived(arrange(facts, (owner) => named.has(owner.path)));
  const rest = $derived(folded.reduce((sum, group) => sum + group.facts.length, 0));
</script>

{#snippet group({ owner, facts }: Group)}
  {const name = $derived(owner?.name ?? 'The world')}
  {#if owner || isCrowded}<h3>{name}</h3>{/if}
  <FactList label={name} {facts} most={isCrowded ? MOST_IN_GROUP : Infinity} />
{/snippet}

<Section
  title="{sort}s"
  bind:folded={() => core.memory.get(`folded.${sort}`, false), (folded) => core.memory.set(`folded.${sort}`, folded)}
  add={store.readOnly ? undefined : { label: `Add a ${sort}`, run: () => commands.run(`${sort.toLowerCase()}.add`) }}
  empty={facts.length === 0 && empty}
>
  {#snippet tools()}
    {#if openQuestion.waiting && facts.length > 0}<span class="hint weigh">click to weigh</span>{/if}
  {/snippet}
  {#if isCrowded}
    <input
      type="search"
      aria-label="Filter the {sort}s"
      placeholder="Filter {facts.length} {sort}s"
      bind:value={filter}
    />
  {/if}
  {#if found}
    <FactList label="Found" facts={found.slice(0, MOST_FOUND)} showsOwner />
    <p class="hint" role="status">
      {#if found.length === 0}Nothing fits.{:else if found.length > MOST_FOUND}{found.length} fit. Type more.{/if}
    </p>
  {:else if sort === 'Theme' && !isCrowded}
    <!-- One run of chips, which takes less room than a run for each owner. -->
    {#if facts.length > 0}<FactList label="Themes" facts={open.flatMap((each) => each.facts)} showsOwner />{/if}
  {:else}
    {#if pinned.length > 0}
      <h3>Pinned</h3>
      <FactList label="Pinned" facts={pinned} showsOwner />
    {/if}
    {#each open as each (each.owner?.path)}{@render group(each)}{/each}
    {#if rest > 0}
      <details bind:open={showsRest}>
        <summary>{rest} that belong to others</summary>
        {#if showsRest}{#each folded as each (each.owner?.path)}{@render group(each)}{/each}{/if}
      </details>
    {/if}
  {/if}
</Section>

<style>
  h3 {
    margin-top: 7px;
    color: var(--muted);
    font: 12.5px/1.4 var(--controls);
  }

  input {
    width: 100%;
    margin-block: 2px;
  }

  summary {
    min-height: 24px;
    margin-top: 6px;
  }

  .weigh {
    font-size: 12px;
  }
</style>
