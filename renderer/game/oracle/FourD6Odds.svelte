<script lang="ts">
  import { chanceOfYes } from '#shared/systems/oracle/rules/answers.ts';
  import { advantageName, MOST_ADVANTAGE, ODDS, tally4d6 } from '#shared/systems/oracle/rules/four-d6.ts';
  import { oracleSettings } from '#shared/systems/oracle/rules/settings.ts';
  import { percent } from '#shared/text/figures.ts';
  import { useCore } from '../../core/core.ts';
  import Choice from '../../ui/Choice.svelte';
  import Chart from '../common/charts/Chart.svelte';
  import { answerBars, askedOf, key4d6, pooled } from './oracle-bars.ts';
  import Pairs from '../common/charts/Pairs.svelte';
  import SoFar from '../common/charts/SoFar.svelte';

  const core = useCore('ledger', 'settings');
  const settings = core.settings.of(oracleSettings);
  const asked = $derived(askedOf(core.ledger.marksOf('oracle'), '4d6', settings));
  const options = Array.from({ length: 2 * MOST_ADVANTAGE + 1 }, (_, step) => step - MOST_ADVANTAGE).map((value) => ({
    value,
    label: advantageName(value),
  }));
  let advantage = $state(0);
</script>

<div class="stack">
  <Choice label="Advantage" {options} bind:value={advantage} />
  <Pairs>
    {#each ODDS as odds (odds)}
      {const group = $derived(
        asked.get(key4d6(odds, advantage)) ?? { tally: tally4d6(odds, advantage, settings), fell: new Map() },
      )}
      <Chart
        label={odds}
        note="any Yes {percent(chanceOfYes(group.tally))}"
        bars={answerBars(group)}
        top={1}
        height={64}
      />
    {/each}
  </Pairs>
  <SoFar bars={answerBars(pooled(asked.values()))} noun="question" />
</div>
