<!-- @component The odds of any move for any character, beside how the campaign's own rolls of it have fallen. -->
<script lang="ts">
  import { oddsOf } from '#shared/engine/odds.ts';
  import { inputsOf } from '#shared/engine/play.ts';
  import { setupFor } from '#shared/game/moves.ts';
  import type { Owner } from '#shared/pages/directory.ts';
  import { sameName } from '#shared/pages/names.ts';
  import { counted, figure } from '#shared/text/figures.ts';
  import { useCore } from '../../core/core.ts';
  import Field from '../../ui/Field.svelte';
  import Chart from '../common/charts/Chart.svelte';
  import Pairs from '../common/charts/Pairs.svelte';
  import { useCast } from '../common/sheet/cast.svelte.ts';
  import WhoField from '../common/sheet/WhoField.svelte';
  import { isNobodys, occasionAt } from './attempts.ts';
  import { useMoves } from './moves.svelte.ts';
  import { outcomeBars } from './outcome-bars.ts';

  const MOST_CHARTS = 12;

  const core = useCore('ledger', 'moment');
  const cast = useCast();
  const marks = $derived(core.ledger.marksOf('move'));
  const rolled = useMoves().listed.filter(({ move }) => move.roll.length > 0);
  const occasion = occasionAt(core, core.moment.end);
  const targets = [...[...occasion.state.foes.values()].map(({ owner }) => owner), ...cast.living];

  let move = $state.raw(rolled[0]?.move);
  let owner: Owner | null = $state.raw(cast.active);
  let target = $state.raw(targets[0]);
  const isAnyones = $derived(move !== undefined && !isNobodys(occasion, move));

  /** One for each option of the move's first choice. Its other choices are left at their defaults. */
  const charts = $derived.by(() => {
    if (!move) return [];
    const attempt = { ...occasion, move, who: isAnyones ? owner : null, target };
    const choice = inputsOf(setupFor(attempt)).find(({ type }) => type !== 'ask');
    const made = marks.filter(
      (mark) => sameName(mark.move, attempt.move.name) && sameName(mark.owner ?? '', attempt.who?.link ?? ''),
    );
    return (choice?.options ?? [{ label: move.name }]).slice(0, MOST_CHARTS).map(({ label, value }) => {
      const odds = oddsOf(setupFor({ ...attempt, set: choice && { [choice.name]: label } }));
      const fell = made
        .filter(({ choices }) => !choice || choices.some((each) => each.name === choice.name && each.value === label))
        .map(({ result, fell }) => fell ?? result);
      const seen = (name: string): number => fell.filter((each) => each === name).length;
      return {
        label: value === undefined || choice?.type === 'oracle' ? label : `${label} ${figure(value)}`,
        note: fell.length > 0 ? `${counted(fell.length, 'roll')} in this campaign` : '',
        bars: outcomeBars(odds?.outcomes ?? []).map((bar) => ({ ...bar, seen: seen(bar.label) })),
        refusal: odds ? odds.fault?.error.message : 'It can fall in too many ways to count.',
      };
    });
  });
</script>

<div class="stack">
  <div class="row">
    <Field label="Move" inline>
      <select bind:value={move}>
        {#each rolled as each (each.id)}<option value={each.move}>{each.title}</option>{/each}
      </select>
    </Field>
    {#if isAnyones}<WhoField inline bind:owner />{/if}
    {#if move?.hasTarget && targets.length > 0}
      <Field label="Target" inline>
        <select bind:value={target}>
          {#each targets as each (each.path)}<option value={each}>{each.name}</option>{/each}
        </select>
      </Field>
    {/if}
  </div>
  <Pairs>
    {#each charts as { label, note, bars, refusal } (label)}
      {#if refusal}
        <p class="hint">{label}: {refusal}</p>
      {:else}
        <Chart {label} {note} {bars} top={bars.length > 8 ? undefined : 1} height={80} />
      {/if}
    {/each}
  </Pairs>
</div>

<style>
  .row {
    column-gap: 20px;
  }
</style>
