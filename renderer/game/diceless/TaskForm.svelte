<script lang="ts">
  import type { State } from '#shared/game/systems.ts';
  import { LINK, unlink } from '#shared/markdown/links.ts';
  import { STOCK_CONSEQUENCES } from '#shared/systems/diceless/rules/task.ts';
  import type { TaskMark } from '#shared/systems/diceless/task.ts';
  import { activeCharacter, lastToRoll } from '../common/active-character.ts';
  import { useCore } from '../../core/core.ts';
  import Choice from '../../ui/Choice.svelte';
  import Form from '../../ui/Form.svelte';
  import Tick from '../../ui/Tick.svelte';
  import WordsInput from '../../ui/WordsInput.svelte';
  import { isCalled, sheetOf } from './offers.ts';
  import Picks from './Picks.svelte';
  import { TaskDraft } from './task-draft.svelte.ts';

  type Props = {
    /** The mark that is being edited. */
    mark?: TaskMark;
    /** The state at the task's own place. */
    standing: State;
    onwrite: (mark: TaskMark) => void;
  };

  const { mark, standing, onwrite }: Props = $props();
  const core = useCore('ledger', 'memory');
  const { directory } = core.ledger;

  const DIFFICULTIES = [
    { value: 'none', label: 'None' },
    { value: 'one', label: 'One' },
    { value: 'a third', label: 'A third' },
    { value: 'all', label: 'All' },
    { value: 'a number', label: 'A number' },
  ] as const;

  const cast = directory.ofKind('character').filter(({ path }) => !standing.departures.has(path));
  // svelte-ignore state_referenced_locally
  const usual = activeCharacter(core, standing, () => lastToRoll(core));
  // svelte-ignore state_referenced_locally
  const draft = new TaskDraft(usual?.link ?? '', mark);
  const candidates = [...new Set([...cast.map(({ link }) => link), draft.owner, ''])];
  const startsUnfolded = draft.helpers.length + draft.flaws.length > 0 || draft.difficulty !== 'none';

  const who = $derived(directory.owner(draft.owner));
  const sheet = $derived(sheetOf(standing, who));
  const others = $derived(cast.filter((page) => page !== who).map(({ link }) => `[[${link}]]`));
  let refusal = $state('');
  let spending: HTMLElement | undefined = $state();

  /** Nobody helps themselves, whether named as a helper or made the one who attempts it afterwards. */
  function setHelpers(helpers: readonly string[]): void {
    const isSelf = (helper: string): boolean =>
      who !== null && (directory.owners(helper.replace(LINK, '$1')).includes(who) || isCalled(who.name, helper));
    draft.helpers = helpers.filter((helper) => !isSelf(helper));
    refusal = draft.helpers.length < helpers.length ? `${who?.name} is attempting this, and so is no helper.` : '';
  }

  function send(): void {
    if (draft.unspent > 0 && draft.attempt.trim()) spending?.querySelector<HTMLElement>('input:not(:checked)')?.focus();
    onwrite(draft.mark());
  }
</script>

<Form title="Task" submit={mark ? 'Save' : 'Resolve'} onsubmit={send}>
  <div class="attempt">
    {#if candidates.length > 1}
      <select
        aria-label="Who"
        bind:value={
          () => draft.owner,
          (link) => {
            draft.owner = link;
            setHelpers(draft.helpers);
          }
        }
      >
        {#each candidates as link (link)}<option value={link}>
            {link ? unlink(`[[${link}]]`) : 'No one named'}
          </option>{/each}
      </select>
    {/if}
    <WordsInput aria-label="The task" placeholder="What is attempted?" data-first bind:value={draft.attempt} />
  </div>
  <Picks
    label="Could go wrong"
    placeholder="Type one, or pick"
    offers={STOCK_CONSEQUENCES}
    bind:chosen={draft.consequences}
  />
  <Picks
    label="Arguments for"
    placeholder="A Point for each"
    offers={[...sheet.facts, ...sheet.skills]}
    bind:chosen={draft.points}
  />
  <details open={startsUnfolded}>
    <summary>Helpers, flaws and difficulty</summary>
    <div class="stack">
      <Picks
        label="Helpers"
        placeholder="A Point for each"
        offers={others}
        bind:chosen={() => draft.helpers, setHelpers}
      />
      {#if refusal}<div class="indented"><p class="hint" role="alert">{refusal}</p></div>{/if}
      <Picks label="Flaws" placeholder="A Point off for each" offers={sheet.facts} bind:chosen={draft.flaws} />
      <div class="indented">
        <span aria-hidden="true">Difficulty</span>
        <div class="row">
          <Choice label="Difficulty" options={DIFFICULTIES} bind:value={draft.difficulty} />
          {#if draft.difficulty === 'a number'}
            <input type="number" min="0" aria-label="Consequences to avoid" bind:value={draft.number} />
          {/if}
        </div>
      </div>
    </div>
  </details>
  {#if draft.consequences.length > 0 && draft.earned > 0}
    <div class="indented" role="group" aria-label="Spend to avoid" bind:this={spending}>
      <span aria-hidden="true">Spend to avoid</span>
      <div class="spent">
        {#each draft.consequences as consequence (consequence)}
          <Tick
            label={unlink(consequence)}
            disabled={draft.avoidsAll}
            bind:checked={
              () => draft.task.avoided.includes(consequence), (avoided) => draft.setAvoided(consequence, avoided)
            }
          />
        {/each}
      </div>
    </div>
  {/if}
  {#snippet footer()}<p class="hint" role="status">{draft.outlook}</p>{/snippet}
  {#snippet rule()}
    <p>
      Name the ways it could go badly, then argue your case. Every sound argument is a <b>Point</b>, and strikes out
      whichever consequence you like; you suffer the rest. Count one more Point for each helper, who suffers them with
      you, and one fewer for each flaw.
    </p>
    <p>A task can fail only if it has a difficulty: the number of consequences that you must strike out.</p>
  {/snippet}
</Form>

<style>
  .attempt {
    display: flex;
    gap: 8px;
  }

  .attempt select {
    flex: none;
    width: 8.25em;
  }

  details .stack {
    gap: 10px;
    margin-top: 8px;
  }

  .indented {
    display: grid;
    grid-template-columns: 8.25em minmax(0, 1fr);
    align-items: center;
    gap: 8px;
  }

  .indented > span {
    color: var(--muted);
    font-size: 13px;
    font-weight: 500;
  }

  .indented > p {
    grid-column: 2;
  }

  .spent {
    display: flex;
    flex-wrap: wrap;
    gap: 4px 16px;
  }
</style>
