<!-- @component Test-rolls the tables of the open page and names their problems. It writes nothing. -->
<script lang="ts">
  import { onMount } from 'svelte';
  import { diceOf } from '#shared/dice/throw.ts';
  import { messageOf } from '#shared/errors.ts';
  import { fileStem, FOLDERS, LIBRARY } from '#shared/pages/paths.ts';
  import type { TableRoll } from '#shared/tables/roll.ts';
  import { counted } from '#shared/text/figures.ts';
  import { useCore } from '../../core/core.ts';
  import { usePane } from '../../core/panes/pane.svelte.ts';
  import Dice from '../../ui/Dice.svelte';
  import Words from '../../ui/Words.svelte';
  import type { LiveCatalogue } from '../common/tables/live-catalogue.ts';
  import { useTables } from '../common/tables/tables.ts';

  const { path, catalogue }: { path: string; catalogue: LiveCatalogue } = $props();
  const core = useCore('arranger', 'dice', 'index', 'ledger', 'stage');
  const tables = useTables();
  const pane = usePane();

  let page = $derived(catalogue.onPage(path));
  let choice = $state(0);
  let tried: TableRoll | string | undefined = $state.raw();

  const table = $derived(page.rollable[choice] ?? page.rollable[0]);
  const inLibrary = $derived(path.startsWith(LIBRARY));
  const problems = $derived(
    page.all.flatMap(({ name, problems, guesses }) =>
      problems.map((each) => ({
        text: page.all.length > 1 ? `${name}: ${each}` : each,
        guess: guesses?.includes(each),
      })),
    ),
  );

  onMount(() => {
    tables.testRolls.set(pane, testRoll);
    const stop = core.index.onText(() => (page = catalogue.onPage(path)));
    return () => {
      stop();
      if (tables.testRolls.get(pane) === testRoll) tables.testRolls.delete(pane);
    };
  });

  function testRoll(): void {
    page = catalogue.onPage(path);
    try {
      tried = table ? catalogue.roll(table.name, core.dice) : 'There are no rows to roll on yet.';
    } catch (error) {
      tried = messageOf(error);
    }
  }

  async function move(): Promise<void> {
    const folder = inLibrary ? FOLDERS.table : LIBRARY;
    const label = inLibrary ? 'Moved to this campaign' : 'Moved to the library, for every campaign';
    const to = `${folder}/${fileStem(path)}.md`;
    if (core.ledger.directory.at(to))
      throw new Error('A page of this name is there already. Rename one of them first.');
    core.stage.notify(label, { title: 'Undo', run: await core.arranger.apply(label, [{ op: 'move', path, to }]) });
  }
</script>

<section aria-label="Test this table">
  <div class="row">
    <button class="button small" onclick={testRoll}>Test roll</button>
    {#if page.rollable.length > 1}
      <select aria-label="Table to test" bind:value={choice} onchange={() => (tried = undefined)}>
        {#each page.rollable as { name }, index (index)}<option value={index}>{name}</option>{/each}
      </select>
    {/if}
    <span class="hint size">{table ? `${table.dice} · ${counted(table.rows.length, 'row')}` : ''}</span>
    <button class="link hint" onclick={() => core.stage.attempt(move)}>
      {inLibrary ? 'Move to this campaign' : 'Move to the library'}
    </button>
  </div>

  <div class="tried" role="status" aria-label="Test result">
    {#if typeof tried === 'object'}
      <span class="prose"><Words text={tried.result} /></span>
      <Dice dice={diceOf(tried.throws)} />
    {:else if tried}
      <span class="error">{tried}</span>
    {:else}
      <span class="hint">
        A list or a table of ranges. <code>&lbrace;Another table&rbrace;</code> and <code>&lbrace;2d6&rbrace;</code> roll
        through.
      </span>
    {/if}
  </div>

  <!-- svelte-ignore a11y_no_noninteractive_tabindex -->
  <ul class="unlisted" aria-label="Problems of this table" tabindex={problems.length > 3 ? 0 : undefined}>
    {#each problems as { text, guess }, index (index)}
      <li class={guess ? 'hint' : 'error'}>{text}</li>
    {:else}
      <li class="hint">{table ? 'No gaps or overlaps.' : 'No table here yet. Start a line with a dash.'}</li>
    {/each}
  </ul>
</section>

<style>
  section {
    display: grid;
    gap: 6px;
    margin-block: 14px;
    padding: 10px 14px;
    border-radius: 10px;
    background: var(--panel);
    font: 14px/1.45 var(--controls);
  }

  select {
    max-width: 16em;
    padding-block: 2px;
    font-size: 13px;
  }

  .size {
    flex: 1;
  }

  .link {
    color: var(--accent);
  }

  .tried {
    display: flex;
    align-items: center;
    justify-content: space-between;
    gap: 12px;
    min-height: 28px;
  }

  ul {
    overflow-y: auto;
    max-height: 5.6em;
  }
</style>
