<script lang="ts">
  import { onMount } from 'svelte';
  import type { RollableTable } from '#shared/tables/catalogue.ts';
  import { IRONSWORN_CREDIT } from '#shared/tables/credit.ts';
  import type { MarkAt } from '../../core/feature.ts';
  import { inMidSentence } from '../../core/text/sentences.ts';
  import { usualFaces } from '../common/rolls.ts';
  import { useCore } from '../../core/core.ts';
  import { Combobox } from '../../ui/combobox.svelte.ts';
  import Form from '../../ui/Form.svelte';
  import RollOptions from '../common/rolls/RollOptions.svelte';
  import type { LiveCatalogue } from '../common/tables/live-catalogue.ts';
  import { useTables, whereFrom } from '../common/tables/tables.ts';
  import { recentTables } from '../common/tables/recent.ts';
  import { writeTable } from './write-table.ts';

  type Props = {
    /** A table that is already chosen, and waits only for its faces. */
    given?: string;
    /** The mark to replace, or with `below` to write under. */
    at?: MarkAt;
    below?: boolean;
  };

  const props: Props = $props();
  // svelte-ignore state_referenced_locally
  const { given, at, below } = props;
  const core = useCore('commands', 'index', 'journal', 'ledger', 'memory', 'panes', 'pen', 'settings', 'stage');
  const tables = useTables();
  const id = $props.id();
  const recent = recentTables(core);

  let catalogue: LiveCatalogue | undefined = $state.raw();
  let query = $state(given ?? '');
  let { source, typed } = $state(usualFaces(core, at?.mark));
  let inline = $state(at ? at.mark.kind === 'inline roll' : inMidSentence(core.journal.view.state));

  let found = $derived(search());
  const box = new Combobox(id, { items: () => found, keyOf: (table) => table.name });
  const { chosen } = $derived(box);

  core.stage.attempt(() =>
    tables.whenLoaded((loaded) => {
      loaded.catchUp();
      catalogue = loaded;
    }),
  );

  // The catalogue is told of a changed page by a listener of its own, which may come after this one.
  onMount(() => core.index.onText(() => queueMicrotask(() => (found = search()))));

  function search(): RollableTable[] {
    const lately = query.trim() ? [] : recent.flatMap((name) => catalogue?.find(name) ?? []);
    return [...new Set([...lately, ...(catalogue?.search(query) ?? [])])];
  }

  function roll(loaded: LiveCatalogue): void {
    catalogue = loaded;
    const name = chosen?.name;
    if (!name) throw new Error(`No table is called “${query}”.`);
    writeTable(core, tables.roll(loaded, name, { source, typed }), { inline, at, below });
  }
</script>

<Form title="Table" onsubmit={() => tables.whenLoaded(roll)}>
  <input {...box.field} aria-label="Table" placeholder="Find a table" bind:value={query} oninput={() => box.reset()} />
  <div {...box.list} class="found" aria-label="Tables" hidden={found.length === 0}>
    {#each found as table, index (table)}
      <!-- A click also sends the form. -->
      <button {...box.option(index)}>
        <span class="name">{table.name}</span>
        <span class="hint">{whereFrom(table)}</span>
      </button>
    {/each}
  </div>
  {#if found.length === 0}<p class="found hint">
      {catalogue ? 'No table has such a name.' : 'Reading the tables…'}
    </p>{/if}
  <RollOptions bind:source bind:typed bind:inline placed={!!at} facesFirst={!!given} />
  {#snippet footer()}
    <button type="button" class="link" onclick={() => core.commands.run('table.import')}>Import…</button>
    {#if chosen?.set.credit}<span class="hint credit">{chosen.set.credit}</span>{/if}
  {/snippet}
  {#snippet rule()}
    <p>
      Tables are the pages under Tables, the campaign’s open threads, characters and notes, and Ironsworn’s oracles. In
      the text, type <code>&lbrace;</code>, the start of a name, and Enter. A modifier goes after the name:
      <code>reaction+1</code>. {IRONSWORN_CREDIT}
    </p>
  {/snippet}
</Form>

<style>
  input {
    font-size: 16px;
  }

  .found {
    overflow-y: auto;
    height: 180px;
    margin-block: -4px;
  }

  [role='option'] {
    display: flex;
    align-items: baseline;
    justify-content: space-between;
    gap: 16px;
    width: 100%;
    padding: 5px 9px;
    border-radius: 6px;
    white-space: nowrap;
  }

  [role='option']:hover {
    background: var(--hover);
  }

  [role='option'][aria-selected='true'] {
    background: var(--wash);
    color: var(--accent);
    font-weight: 600;
  }

  .hint {
    font-weight: 400;
  }

  [role='option'] span {
    overflow: hidden;
    text-overflow: ellipsis;
  }

  .credit {
    margin-left: 10px;
  }
</style>
