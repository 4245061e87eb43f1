<script lang="ts">
  import { againstTheOdds } from '#shared/systems/skills/record.ts';
  import { checkOdds } from '#shared/systems/skills/rules/odds.ts';
  import { CURVE_NAMES, skillSettings } from '#shared/systems/skills/rules/settings.ts';
  import { tierAndDice, TIERS, type Tier } from '#shared/systems/skills/rules/tiers.ts';
  import { percent, signed } from '#shared/text/figures.ts';
  import { useCore } from '../../core/core.ts';
  import { curveBars, outcomeBars } from '../common/charts/check-bars.ts';
  import Choice from '../../ui/Choice.svelte';
  import Chart from '../common/charts/Chart.svelte';
  import Pairs from '../common/charts/Pairs.svelte';
  import SoFar from '../common/charts/SoFar.svelte';

  const core = useCore('ledger', 'settings');
  const settings = core.settings.of(skillSettings);
  const weights = Array.from({ length: 11 }, (_, step) => step - 5).map((value) => ({
    value,
    label: value ? signed(value) : 'None',
  }));

  let tier: Tier = $state('Journeyman');
  let weight = $state(0);

  const checks = $derived(core.ledger.marksOf('check'));
  const tiers = $derived(
    TIERS.map((value) => ({ value, label: value, note: percent(checkOdds({ tier: value, weight }, settings).chance) })),
  );
  const odds = $derived(checkOdds({ tier, weight }, settings));
  const atTier = $derived(checks.filter((check) => check.tier === tier));
  const alike = $derived(againstTheOdds(atTier.filter((check) => check.target === odds.target && !check.insight)));
  const all = $derived(againstTheOdds(checks));

  const curve = $derived(
    curveBars(odds).map((bar) => ({
      ...bar,
      seen: atTier.filter(({ faces }) => faces && String(faces[0] + faces[1]) === bar.label).length,
    })),
  );
</script>

<div class="stack">
  <Choice label="Tier" labelled options={tiers} bind:value={tier} />
  <Choice label="Weight" labelled options={weights} bind:value={weight} />
  <Pairs>
    <Chart label={tierAndDice(tier)} note="needs {odds.target} or more" bars={curve} figures={false} height={148} />
    <Chart
      label="Outcomes"
      note="any success {percent(odds.chance)} · {CURVE_NAMES[settings.curve]}"
      bars={outcomeBars(odds.outcomes, odds.rolls, alike.fell)}
    />
  </Pairs>
  <SoFar bars={outcomeBars(all.expected, all.checks, all.fell)} noun="check" />
</div>
