<script lang="ts">
  import { distributionOf, type Distribution } from '#shared/dice/distribution.ts';
  import { printExpression } from '#shared/dice/print.ts';
  import { oddsOf } from '#shared/engine/odds.ts';
  import { messageOf } from '#shared/errors.ts';
  import { ROLL_KINDS } from '#shared/systems/rolls/roll.ts';
  import { counted, figure } from '#shared/text/figures.ts';
  import { useCore } from '../../core/core.ts';
  import Field from '../../ui/Field.svelte';
  import DiceInput from '../common/rolls/DiceInput.svelte';
  import { SheetDice } from '../common/rolls/sheet-dice.ts';
  import { useCast } from '../common/sheet/cast.svelte.ts';
  import Chart from '../common/charts/Chart.svelte';
  import { spelled, throwsByDice, totalBars, totalsOf } from './dice-bars.ts';

  const { given }: { given?: string } = $props();
  const core = useCore('ledger', 'moment');
  const thrown = $derived(throwsByDice(core.ledger.marksOf(...ROLL_KINDS)));

  // svelte-ignore state_referenced_locally
  let text = $state(given ?? '2d6');
  let target: number | null = $state(null);

  const MOST_CHARTS = 4;

  const reader = new SheetDice(core, useCast(), () => core.moment.end);
  const reading = $derived(reader.read(text));
  const checked = $derived('check' in reading ? oddsOf(reader.setup(reading.check))?.outcomes : undefined);

  const charts = $derived(
    ('rolls' in reading ? reading.rolls.slice(0, MOST_CHARTS) : []).map((expression) => {
      const dice = printExpression(expression);
      try {
        return { dice, chances: distributionOf(expression), rolled: totalsOf(thrown.get(spelled(dice))) };
      } catch (error) {
        return { dice, refusal: messageOf(error) };
      }
    }),
  );

  const rounded = (number: number): string => figure(Number(number.toFixed(2)));

  function summary(chances: Distribution, rolled: readonly number[]): string {
    const all = [...chances];
    const mean = all.reduce((sum, [total, chance]) => sum + total * chance, 0);
    const reached = all.reduce((sum, [total, chance]) => sum + (total >= (target ?? 0) ? chance : 0), 0);
    const own = rolled.reduce((sum, total) => sum + total, 0) / rolled.length;
    return [
      `${figure(all[0]?.[0] ?? 0)} to ${figure(all.at(-1)?.[0] ?? 0)}, average ${rounded(mean)}`,
      target !== null && `${figure(target)} or more ${rounded(reached * 100)}%`,
      rolled.length > 0 && `${counted(rolled.length, 'roll')} in this campaign, average ${rounded(own)}`,
    ]
      .filter(Boolean)
      .join(' · ');
  }
</script>

<div class="stack">
  <div class="ask">
    <DiceInput {reader} bind:value={text} />
    <Field label="At least" inline><input type="number" bind:value={target} /></Field>
  </div>
  {#if thrown.size > 0}
    <div class="row hint">
      Rolled most
      {#each [...thrown].slice(0, 8) as [dice, throws] (dice)}
        <button class="button small" onclick={() => (text = dice)}>{dice} ({figure(throws.length)})</button>
      {/each}
    </div>
  {/if}
  {#if checked}
    <Chart label={text} note="" bars={checked.map(({ name, chance }) => ({ label: name, chance }))} top={1} />
  {/if}
  {#each charts as { dice, chances, rolled = [], refusal }, index (index)}
    {#if chances}
      {const height = $derived(charts.length > 1 ? 120 : 260)}
      <Chart label={dice} note={summary(chances, rolled)} bars={totalBars(chances, rolled)} {height} />
    {:else}
      <p class="error" role="alert">{dice}: {refusal}</p>
    {/if}
  {/each}
</div>

<style>
  .ask {
    display: grid;
    grid-template-columns: 1fr auto;
    align-items: baseline;
    gap: 20px;
  }
</style>
