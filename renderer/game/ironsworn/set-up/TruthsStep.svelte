<!-- @component What is true of the setting: chosen from the book, rolled, or in the player's own words. -->
<script lang="ts">
  import Check from '@lucide/svelte/icons/check';
  import { readFaces, rollWith, type DiceSource } from '#shared/dice/source.ts';
  import type { Rulebook, Truth } from '#shared/systems/ironsworn/rulebook.ts';
  import { plainWords } from '#shared/tables/calls.ts';
  import { useCore } from '../../../core/core.ts';
  import { rollsRealDice } from '../../common/rolls.ts';
  import { isSettled, QUESTIONS, type Settled, type TruthsAnswer } from './answers.ts';
  import TruthChoice from './TruthChoice.svelte';

  let { answer = $bindable(), rulebook }: { answer: TruthsAnswer; rulebook: Rulebook } = $props();
  const core = useCore('dice', 'settings', 'stage');
  const group = $props.id();
  const { truths } = $derived(rulebook);
  const open = $derived(truths.filter(({ name, options }) => options.length > 0 && !isSettled(answer[name])));
  let at = $state(0);
  const shown = $derived(truths[at]);

  const isReal = $derived(rollsRealDice(core));

  /** The book shares a d100 out evenly among a truth's options. */
  function rolled({ options }: Truth, dice: DiceSource, rollsDetail: boolean): Settled {
    const option = Math.floor(((dice(100) - 0.5) * options.length) / 100);
    const rows = (rollsDetail && options[option]?.table?.rows) || [];
    const total = rows.length > 0 ? dice(rows.at(-1)?.max ?? 1) : 0;
    return { option, detail: plainWords(rows.find(({ max }) => total <= max)?.text ?? '') };
  }

  function roll(truth: Truth, faces = ''): void {
    // One real die leaves open what the option has a further roll for.
    const rollsDetail = readFaces(faces).length !== 1;
    const settled = rollWith(faces, core.dice, (dice) => rolled(truth, dice, rollsDetail));
    answer[truth.name] = { ...answer[truth.name], ...settled };
  }
</script>

{#if shown}
  <div class="row apart">
    <p class="hint">Each one that you settle becomes a Fact. The rest can wait for the story.</p>
    {#if !isReal}<button
        class="button small"
        disabled={open.length === 0}
        onclick={() => open.forEach((truth) => roll(truth))}
      >
        Roll {open.length === truths.length ? 'them all' : 'the rest'}
      </button>{/if}
  </div>
  <div class="truths">
    <div role="radiogroup" aria-label="Truths">
      {#each truths as { name }, index (index)}
        <label class={{ shown: index === at }}>
          <input class="unseen" type="radio" name={group} value={index} bind:group={at} />
          {name}
          {#if isSettled(answer[name])}<Check size={14} role="img" aria-label="settled" />{/if}
        </label>
      {/each}
    </div>
    {#key shown}
      <TruthChoice
        truth={shown}
        bind:settled={() => answer[shown.name] ?? {}, (settled) => (answer[shown.name] = settled)}
        {isReal}
        onroll={(faces) => core.stage.attempt(() => roll(shown, faces))}
      />
    {/key}
  </div>
{:else}
  <p class="hint">
    Say what is true of your land, from the book or your own head. Each line becomes a Fact, and any can wait.
  </p>
  <div class="questions">
    {#each Object.entries(QUESTIONS) as [name, question] (name)}
      <label>
        <span>{name}</span>
        <input
          class="prose"
          placeholder={question}
          bind:value={() => answer[name]?.own ?? '', (own) => (answer[name] = { own })}
        />
      </label>
    {/each}
  </div>
{/if}

<style>
  .apart {
    justify-content: space-between;
    margin-top: -8px;
  }

  .truths {
    display: grid;
    grid-template-columns: 196px minmax(0, 1fr);
    gap: 16px;
    height: min(392px, 100vh - 290px);
  }

  [role='radiogroup'] {
    display: grid;
    overflow-y: auto;
    grid-auto-rows: minmax(24px, 28px);
  }

  .truths label {
    position: relative;
    display: flex;
    align-items: center;
    justify-content: space-between;
    padding-inline: 9px;
    border-radius: 6px;
    cursor: pointer;
  }

  .truths label:hover {
    background: var(--hover);
  }

  .truths label.shown {
    background: var(--wash);
    color: var(--accent);
  }

  .truths label:has(:focus-visible) {
    outline: 2px solid var(--accent);
    outline-offset: -2px;
  }

  .questions {
    display: grid;
    gap: 4px;
  }

  .questions label {
    display: grid;
    grid-template-columns: 110px 1fr;
    align-items: center;
  }

  .questions input {
    padding-block: 3px;
  }
</style>
