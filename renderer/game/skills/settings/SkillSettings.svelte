<script lang="ts">
  import { skillSettings, PACES, type SkillSettings } from '#shared/systems/skills/rules/settings.ts';
  import { TIERS } from '#shared/systems/skills/rules/tiers.ts';
  import { useCore } from '../../../core/core.ts';
  import Choice from '../../../ui/Choice.svelte';
  import Tick from '../../../ui/Tick.svelte';
  import CurveChoice from './CurveChoice.svelte';
  import Numbers from './Numbers.svelte';
  import PaceChoice from './PaceChoice.svelte';

  const { settings, stage } = useCore('settings', 'stage');
  const values = $derived(settings.of(skillSettings));
  const set = (changes: Partial<SkillSettings>): void => stage.attempt(() => settings.set(skillSettings, changes));
</script>

<div class="stack">
  <p class="hint">Success at each tier, unweighted and at a weight of 2 either way. No setting changes an old roll.</p>
  <CurveChoice />
  {#if values.curve === 'fixed'}
    <Numbers
      setting="fixedNeeds"
      title="The fixed threshold"
      labels={['Every tier needs']}
      rule="The threshold is a whole number from 2 to 24."
    />
  {/if}

  <h3 class="caption">Experience</h3>
  <PaceChoice />
  <Numbers
    setting="thresholds"
    title="XP at which each tier begins"
    labels={TIERS.slice(1)}
    rule="Each threshold is a whole number, higher than the one before."
  />
  <Choice
    label="Challenge times"
    labelled
    options={PACES.map((value, less) => ({ value, label: less ? `d4−${less}` : 'd4' }))}
    value={values.pace}
    onchange={(pace) => set({ pace })}
  />
  <Tick
    label="A check earns XP win or lose"
    checked={values.xpOnFailure}
    onchange={(xpOnFailure) => set({ xpOnFailure })}
  />

  <details>
    <summary>Weight, untrained skills and insight</summary>
    <div class="stack">
      <h3 class="caption">Weight</h3>
      <Tick
        label="Cap the net weight at the higher tiers"
        checked={values.capWeight}
        onchange={(capWeight) => set({ capWeight })}
      />
      {#if values.capWeight}
        <Numbers setting="caps" title="Caps" labels={TIERS.slice(2)} rule="Each cap is a whole number from 0 to 99." />
      {/if}
      <Numbers
        setting="factWeight"
        title="Facts in a check"
        labels={['Weight for each point of a Fact’s value']}
        rule="A point of value weighs from 1 to 9."
      />
      <Choice
        label="An untrained skill rolls as"
        labelled
        options={TIERS.map((value) => ({ value, label: value }))}
        value={values.untrained}
        onchange={(untrained) => set({ untrained })}
      />

      <h3 class="caption">Insight</h3>
      <p class="hint">After a Near miss, the next try rolls a d6 and adds what its face gives here.</p>
      <Numbers
        setting="insight"
        title="What each face of insight adds"
        labels={[1, 2, 3, 4, 5, 6].map((face) => `On a ${face}`)}
        rule="Each face adds a whole number from 0 to 24."
      />
    </div>
  </details>
</div>

<style>
  details > div {
    margin-top: 10px;
  }
</style>
