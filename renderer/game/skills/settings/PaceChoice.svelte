<!-- @component How fast skills grow, in evenings of play. -->
<script lang="ts">
  import { eveningsToReach, THRESHOLD_PRESETS, TRIES_AN_EVENING } from '#shared/systems/skills/rules/experience.ts';
  import { skillSettings } from '#shared/systems/skills/rules/settings.ts';
  import { counted, figure } from '#shared/text/figures.ts';
  import { useCore } from '../../../core/core.ts';
  import Choice from '../../../ui/Choice.svelte';

  const { settings, stage } = useCore('settings', 'stage');
  const values = $derived(settings.of(skillSettings));
  const options = $derived(
    THRESHOLD_PRESETS.map(({ name, thresholds }) => ({
      value: thresholds.join(),
      label: counted(eveningsToReach('Master', { ...values, thresholds }), 'evening'),
      note: name.toLowerCase(),
    })),
  );
</script>

<div>
  <Choice
    label="From Novice to Master in"
    labelled
    {options}
    value={values.thresholds.join()}
    onchange={(preset) =>
      stage.attempt(() => settings.set(skillSettings, { thresholds: preset.split(',').map(Number) }))}
  />
  <p class="hint" role="status">
    Tried {TRIES_AN_EVENING} times an evening at challenge 5, a skill reaches Apprentice in about
    {counted(eveningsToReach('Apprentice', values), 'evening')} and Master in {figure(
      eveningsToReach('Master', values),
    )}.
  </p>
</div>

<style>
  p {
    margin-top: 4px;
  }
</style>
