<script lang="ts">
  import { diceSettings } from '#shared/systems/rolls/settings.ts';
  import { IRONSWORN_CREDIT } from '#shared/tables/credit.ts';
  import { useCore } from '../../core/core.ts';
  import Choice from '../../ui/Choice.svelte';
  import { SOURCES } from '../common/rolls/RollOptions.svelte';

  const { commands, ledger, settings, stage } = useCore('commands', 'ledger', 'settings', 'stage');
  const { real, source } = $derived(settings.of(diceSettings));
  const { x, p } = $derived(ledger.latest().formula);

  const MEANINGS = {
    random: 'The system’s secure generator rolls.',
    real: 'You type in the faces of dice and tables alone. “I roll real dice”, under Campaign, does it for every roll.',
    formula: 'No chance at all: each face follows from the die before. The oracles and skill checks never use it.',
  };
</script>

<div class="stack">
  <h3 class="caption">Faces for dice and tables</h3>
  {#if real}
    <p class="hint">You roll real dice for everything. That switch is under Campaign.</p>
  {:else}
    <Choice
      label="Faces for dice and tables"
      options={SOURCES.filter(({ value }) => value !== 'real' || source === 'real')}
      value={source}
      onchange={(chosen) => stage.attempt(() => settings.set(diceSettings, { source: chosen }))}
    />
    <p class="hint">{MEANINGS[source]} Any one roll can use another source.</p>
  {/if}

  <h3 class="caption">Formula dice</h3>
  <p class="hint">
    Each face follows from the last die, which had p sides and showed x. With d sides, the next shows 1 + ⌊(x × (d + 1)
    / 2 + p) mod d⌋. From <i>The Anti-Randomness Taskforce</i>.
  </p>
  <div class="row">
    <span role="status">Now x = {x} and p = {p}.</span>
    <button class="button small" disabled={p === 0} onclick={() => commands.run('dice.resetFormula')}>Reset</button>
  </div>

  <h3 class="caption">Tables that come with Sortes</h3>
  <p class="hint">{IRONSWORN_CREDIT}</p>
</div>
