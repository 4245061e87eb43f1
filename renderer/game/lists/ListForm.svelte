<!-- @component Puts something on a list, weighs it or takes it off, and shows the chances that follow. -->
<script lang="ts">
  import { campaignLists } from '#shared/game/campaign-tables.ts';
  import { unlink } from '#shared/markdown/links.ts';
  import { tidy } from '#shared/marks/words.ts';
  import { sameName } from '#shared/pages/names.ts';
  import { MOST_WEIGHT, type ListMark } from '#shared/systems/lists/list.ts';
  import { percent } from '#shared/text/figures.ts';
  import { useCore } from '../../core/core.ts';
  import type { MarkAt } from '../../core/feature.ts';
  import Field from '../../ui/Field.svelte';
  import Form from '../../ui/Form.svelte';
  import Fields from '../common/sheet/Fields.svelte';
  import NameInput from '../common/sheet/NameInput.svelte';

  const LAST_LIST = 'lists.last';
  const MOST_SHOWN = 24;

  const props: { list?: string; at?: MarkAt<ListMark> } = $props();
  // svelte-ignore state_referenced_locally
  const { list: given, at } = props;
  const { ledger, memory, pen } = useCore('ledger', 'memory', 'pen');
  const lists = campaignLists(at ? ledger.stateBefore(at) : pen.now(), ledger.directory);
  const titles = lists.map((each) => each.title);

  let title = $state(at?.mark.list ?? given ?? memory.get(LAST_LIST, 'People'));
  let typed = $state(unlink(at?.mark.name ?? ''));
  let typedWeight: number | null = $state(at?.mark.weight ?? null);

  const list = $derived(lists.find((each) => sameName(each.title, title)));
  const entries = $derived(list?.entries ?? []);
  /** The list's own entries come first, and then whatever else the campaign knows. */
  const known = $derived([
    ...(at ? [at.mark.name] : []),
    ...[...entries, ...(list?.filledBy === 'system' ? [] : lists.flatMap((each) => each.entries))].map((e) => e.name),
  ]);
  const name = $derived(known.find((each) => sameName(unlink(each), unlink(typed))) ?? tidy(typed));
  const before = $derived(entries.find((each) => sameName(unlink(each.name), unlink(name))));
  const usualWeight = $derived(Math.min(MOST_WEIGHT, (before?.weight ?? 0) + 1));
  const weight = $derived(typedWeight ?? usualWeight);
  const total = $derived(entries.reduce((sum, each) => sum + each.weight, weight - (before?.weight ?? 0)));

  function write(): void {
    if (!name) throw new Error('Say who or what goes on the list.');
    if (!tidy(title)) throw new Error('Give the list a name.');
    if (!Number.isInteger(weight) || weight < 0 || weight > MOST_WEIGHT) {
      throw new Error(`A weight is a whole number from 0 to ${MOST_WEIGHT}.`);
    }
    if (!before && list?.filledBy === 'system') {
      throw new Error(`“${list.title}” keeps itself, so only what is on it can be weighed. Name a list of your own.`);
    }
    if (!before && weight === 0) throw new Error(`“${unlink(name)}” is not on this list.`);
    const mark: ListMark = { kind: 'list', list: list?.title ?? tidy(title), name, weight };
    if (at) return pen.replace([at, [mark]]);
    memory.set(LAST_LIST, mark.list);
    pen.write([mark]);
  }
</script>

<Form title="List" submit={at ? 'Save' : weight === 0 ? 'Remove' : before ? 'Weigh' : 'Add'} onsubmit={write}>
  <Fields>
    <Field label="Who or what">
      <NameInput
        names={[...new Set(known.map(unlink))]}
        ondigit={(digit) => (typedWeight = digit)}
        first
        bind:value={typed}
      />
    </Field>
    <Field label="On the list"><NameInput names={titles} bind:value={title} /></Field>
    <Field label="Weight">
      <input type="number" min="0" max={MOST_WEIGHT} placeholder={String(usualWeight)} bind:value={typedWeight} />
    </Field>
  </Fields>
  {#if entries.length > 0}
    <div class="entries" role="group" aria-label="On the list now">
      {#each entries.slice(0, MOST_SHOWN) as entry (entry)}
        <button
          type="button"
          class="button small"
          tabindex="-1"
          aria-pressed={entry === before}
          onmousedown={(event) => event.preventDefault()}
          onclick={() => (typed = unlink(entry.name))}
        >
          {unlink(entry.name)}
          {#if entry.weight !== 1}<span class="hint">×{entry.weight}</span>{/if}
        </button>
      {/each}
      {#if entries.length > MOST_SHOWN}<span class="hint">and {entries.length - MOST_SHOWN} more</span>{/if}
    </div>
  {/if}
  {#snippet footer()}
    <p class="hint" role="status">
      {#if name && weight > 0}
        Comes up <strong>{percent(weight / total)}</strong> of the time
      {:else}
        A digit after the name is its weight. 0 takes it off.
      {/if}
    </p>
  {/snippet}
  {#snippet rule()}
    <p>
      A list is rolled as any table is: type <code>&lbrace;</code>, the start of its name, and Enter. An entry of weight
      2 comes up twice as often as one of weight 1. Adding it again raises its weight by one.
    </p>
  {/snippet}
</Form>

<style>
  .entries {
    display: flex;
    flex-wrap: wrap;
    align-items: center;
    gap: 4px;
  }

  .button {
    white-space: normal;
  }

  strong {
    color: var(--ink);
  }
</style>
