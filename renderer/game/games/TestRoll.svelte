<!-- @component Under a move on its page: its odds for a new character, and a roll that writes nothing. -->
<script lang="ts">
  import { untrack } from 'svelte';
  import type { Dice as DiceSource } from '#shared/dice/roll.ts';
  import { diceOf } from '#shared/dice/throw.ts';
  import type { Game } from '#shared/engine/game.ts';
  import { oddsOf } from '#shared/engine/odds.ts';
  import { inputsOf, rollMove } from '#shared/engine/play.ts';
  import { newSheets } from '#shared/engine/read/trial.ts';
  import { messageOf } from '#shared/errors.ts';
  import { wholeOutcome } from '#shared/systems/moves/move.ts';
  import { figure, percent } from '#shared/text/figures.ts';
  import Dice from '../../ui/Dice.svelte';
  import type { Trial } from './trial.svelte.ts';

  interface Props {
    name: string;
    /** The page's game and then the others in play, as they are now. */
    games: () => readonly Game[];
    /** Whether the page already tells of a problem in the move. */
    isFaulty: () => boolean;
    dice: DiceSource;
    trial: Trial;
  }

  const { name, games, isFaulty, dice, trial }: Props = $props();

  const MOST_SHOWN = 12;

  const game = $derived(games()[0]);
  const move = $derived(game?.moves.find((each) => each.name === name));
  const start = $derived(game && move && { move, charts: game.charts, ...newSheets(game, games()) });
  const inputs = $derived(start ? inputsOf(start) : []);
  const setup = $derived.by(() => {
    // A choice that the page no longer offers is forgotten.
    const set = inputs.flatMap(({ name, options, type }): [string, string | number][] => {
      const value = trial.chosen[name] ?? undefined;
      const isOffered = type === 'ask' ? typeof value === 'number' : options.some(({ label }) => label === value);
      return value !== undefined && isOffered ? [[name, value]] : [];
    });
    return start && { ...start, set: Object.fromEntries(set) };
  });
  const odds = $derived(setup && oddsOf(setup));
  /** The last roll is shown for as long as the move and its choices are as they were. */
  const asItIs = $derived(JSON.stringify([move, setup?.set]));
  const tried = $derived(trial.last?.of === asItIs ? trial.last.came : undefined);

  $effect(() => {
    if (!trial.isAsked) return;
    trial.isAsked = false;
    untrack(roll);
  });

  function roll(): void {
    try {
      trial.last = { of: asItIs, came: setup && rollMove(setup, dice) };
    } catch (error) {
      trial.last = { of: asItIs, came: messageOf(error) };
    }
  }
</script>

<div class="test" role="group" aria-label="Test {name}">
  <div class="line">
    <button class="button small" onmousedown={(event) => event.preventDefault()} onclick={roll}>Test roll</button>
    {#each inputs as { name, type, options, usual }, index (index)}
      <label>
        <span class="hint">{name}</span>
        {#if type === 'ask'}
          <input
            type="number"
            bind:value={() => trial.chosen[name] ?? usual, (value) => (trial.chosen[name] = value)}
          />
        {:else}
          <select bind:value={() => setup?.set[name] ?? options[0]?.label, (value) => (trial.chosen[name] = value)}>
            {#each options as { label } (label)}<option value={label}>{label}</option>{/each}
          </select>
        {/if}
      </label>
    {/each}
    <span class="tried" role="status">
      {#if typeof tried === 'object'}
        <span class="hint">{tried.numbers.map(({ name, value }) => `${name} ${figure(value)}`).join(' · ')}</span>
        <Dice dice={diceOf(tried.throws)} />
        <strong>{wholeOutcome({ result: tried.outcome.name, also: tried.also.map((row) => row.name) })}</strong>
      {:else if tried}
        <span class="error">{tried}</span>
      {/if}
    </span>
  </div>
  <p class="line">
    {#if isFaulty() && (!odds || odds.fault?.chance === 1 || !odds.fault)}
      <span class="hint">Its odds will show once its problems are mended.</span>
    {:else if !odds}
      <span class="hint">It has too many dice for its odds to be counted. It can still be rolled.</span>
    {:else if odds.fault?.chance === 1}
      <span class="hint">{odds.fault.error.message}</span>
    {:else if odds.outcomes.length > MOST_SHOWN && move?.outcomes.length === 0}
      <span class="hint">From {odds.outcomes[0]?.name} to {odds.outcomes.at(-1)?.name}, for a new character</span>
    {:else}
      {#each odds.outcomes as { name, chance } (name)}<span>{name} <strong>{percent(chance)}</strong></span>{/each}
      {#each odds.also as { name, chance } (name)}<span>also {name} <strong>{percent(chance)}</strong></span>{/each}
      {#if odds.fault}<span class="error">No outcome <strong>{percent(odds.fault.chance)}</strong></span>{/if}
      <span class="hint">for a new character</span>
    {/if}
  </p>
</div>

<style>
  .test {
    display: grid;
    gap: 4px;
    padding: 8px 14px;
    border-radius: 10px;
    background: var(--panel);
    font: 13px/1.45 var(--controls);
    white-space: normal;
  }

  .line,
  .tried,
  label {
    display: flex;
    flex-wrap: wrap;
    align-items: center;
    gap: 2px 14px;
  }

  label {
    gap: 6px;
  }

  select,
  input {
    max-width: 12em;
    padding-block: 2px;
    font-size: 13px;
  }

  input {
    width: 4.5em;
  }

  .tried {
    gap: 2px 10px;
    min-height: 28px;
    margin-left: auto;
  }
</style>
