<script lang="ts">
  import { chanceOfYes } from '#shared/systems/oracle/rules/answers.ts';
  import { LADDER, LIKELIHOODS, tallyD100 } from '#shared/systems/oracle/rules/d100.ts';
  import { oracleSettings } from '#shared/systems/oracle/rules/settings.ts';
  import { percent } from '#shared/text/figures.ts';
  import { useCore } from '../../core/core.ts';
  import Choice from '../../ui/Choice.svelte';
  import Chart from '../common/charts/Chart.svelte';
  import { answerBars, askedOf, pooled } from './oracle-bars.ts';
  import SoFar from '../common/charts/SoFar.svelte';

  const core = useCore('ledger', 'settings');
  const settings = core.settings.of(oracleSettings);
  const asked = $derived(askedOf(core.ledger.marksOf('oracle'), 'd100', settings));
  const options = LADDER.map((label) => ({ label, value: LIKELIHOODS[label] as number }));

  let modifier = $state(0);
  const group = $derived(asked.get(String(modifier)) ?? { tally: tallyD100(modifier), fell: new Map() });
  const leaning = $derived(modifier ? `${Math.abs(modifier)} towards ${modifier < 0 ? 'Yes' : 'No'}` : 'No modifier');
</script>

<div class="stack">
  <Choice label="Likelihood" {options} bind:value={modifier} />
  <div class="row hint">
    Towards Yes
    <input type="range" aria-label="Modifier" aria-valuetext={leaning} min="-90" max="90" bind:value={modifier} />
    Towards No
  </div>
  <Chart label={leaning} note="any Yes {percent(chanceOfYes(group.tally))}" bars={answerBars(group)} height={150} />
  <SoFar bars={answerBars(pooled(asked.values()))} noun="question" />
</div>

<style>
  input {
    flex: 1;
  }
</style>
