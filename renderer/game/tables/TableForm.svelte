<script lang="ts">
  import { onMount } from 'svelte';
  import type { RollableTable } from '#shared/tables/catalogue.ts';
  import { IRONSWORN_CREDIT } from '#shared/tables/credit.ts';
  import type { MarkAt } from '../../core/feature.ts';
  import { inMidSentence } from '../../core/text/sentences.ts';
  import { usualFaces } from '../common/rolls.ts';
  import { useCore } from '../../core/core.ts';
  import Choices from '../../ui/Choices.svelte';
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
  const core = useCore(
    'commands',
    'index',
    'journal',
    'ledger',
    'memory',
    'panes',
    'pen',
    'settings',
    'stage',
    'store',
  );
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
  <Choices {box} label="Tables" items={found} nameOf={(table) => table.name} hintOf={whereFrom} rows={6}>
    {catalogue ? 'No table has such a name.' : 'Reading the tables…'}
  </Choices>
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

  .credit {
    margin-left: 10px;
  }
</style>
