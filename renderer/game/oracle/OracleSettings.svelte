<script lang="ts">
  import { tidy } from '#shared/marks/words.ts';
  import { sameName } from '#shared/pages/names.ts';
  import { chanceOfYes } from '#shared/systems/oracle/rules/answers.ts';
  import { ODDS, tally4d6 } from '#shared/systems/oracle/rules/four-d6.ts';
  import {
    COLOURS,
    MOST_RELEVANCE,
    oracleSettings,
    ORACLES,
    RELEVANCES,
    type Aspect,
    type OracleSettings,
  } from '#shared/systems/oracle/rules/settings.ts';
  import { percent } from '#shared/text/figures.ts';
  import { useCore } from '../../core/core.ts';
  import Choice from '../../ui/Choice.svelte';
  import Field from '../../ui/Field.svelte';
  import Tick from '../../ui/Tick.svelte';
  import { useOpenQuestion } from '../common/open-question.svelte.ts';

  const { settings, stage } = useCore('settings', 'stage');
  const now = $derived(settings.of(oracleSettings));
  const chances = $derived(ODDS.map((odds) => `${odds} ${percent(chanceOfYes(tally4d6(odds, 0, now)))}`));
  const set = (changes: Partial<OracleSettings>): void => stage.attempt(() => settings.set(oracleSettings, changes));
  let error = $state('');

  const open = useOpenQuestion();
  const options = $derived([
    ...ORACLES.map((usual) => ({ value: { usual, move: '' }, label: usual })),
    ...open.ownOracles().map(({ name }) => ({ value: { usual: now.usual, move: name }, label: name })),
  ]);
  const own = $derived(options.find(({ value }) => value.move && sameName(value.move, now.move)));
  const chosen = $derived(own ?? options.find(({ value }) => value.usual === now.usual));
  const TIED = (['last', 'first'] as const).map((value) => ({ value, label: `the ${value} rolled` }));

  function choose({ usual = now.usual, move = '' }: Partial<OracleSettings> = {}): void {
    set({ usual, ...(move !== now.move && { move }) });
  }

  function setAspect(index: number, aspect: Aspect): void {
    error = aspect.name ? '' : 'An aspect needs a name, so it keeps its old one.';
    if (error) return;
    set(index in now.aspectDice ? { aspectDice: now.aspectDice.with(index, aspect) } : { extraDice: aspect });
  }

  function setRelevance(preset: (typeof RELEVANCES)[number], input: HTMLInputElement): void {
    error = input.checkValidity() ? '' : 'A Relevance is a whole number from 1 to 1,000.';
    if (!error) set({ [preset]: input.valueAsNumber });
  }
</script>

<div class="stack">
  <Choice label="The usual oracle" labelled {options} value={chosen?.value} onchange={choose} />
  <p class="hint">
    {#if now.move && !own}No game in play has an oracle called “{now.move}”, so the {now.usual} stands in.{/if}
    {own ? 'A question that weighs a Fact goes' : 'Even odds, and any question that weighs a Fact, always go'} to the d100.
  </p>

  <h3 class="caption">The 4d6 oracle</h3>
  <Tick
    label="Exceptional results"
    hint="Two 6s or two 1s decide, whatever the odds."
    checked={now.exceptional}
    onchange={(exceptional) => set({ exceptional })}
  />
  <Tick
    label="Interrupts"
    hint="Three alike interrupt the answer, and four alike the scene."
    checked={now.interrupts}
    onchange={(interrupts) => set({ interrupts })}
  />
  <Tick
    label="6 6 1 1 is an interrupt"
    hint="Otherwise the pairs cancel and the count decides."
    checked={now.pairsInterrupt}
    disabled={!now.interrupts}
    onchange={(pairsInterrupt) => set({ pairsInterrupt })}
  />
  <p class="hint" role="status">Chance of a Yes: {chances.join(' · ')}</p>
  <Tick
    label="Aspect dice"
    hint="The dice get names and colours, and a special result says which of them made it."
    checked={now.aspects}
    onchange={(aspects) => set({ aspects })}
  />
  <div class="aspects">
    {#each [...now.aspectDice, now.extraDice] as aspect, index (index)}
      {const die = $derived(index in now.aspectDice ? `Die ${index + 1}` : 'Extra dice')}
      <span>{die}</span>
      <input
        aria-label="{die}: aspect"
        maxlength="40"
        value={aspect.name}
        onchange={(event) => setAspect(index, { ...aspect, name: tidy(event.currentTarget.value) })}
      />
      <select
        aria-label="{die}: colour"
        bind:value={() => aspect.colour, (colour) => setAspect(index, { ...aspect, colour })}
      >
        {#each COLOURS as colour (colour)}<option>{colour}</option>{/each}
      </select>
    {/each}
  </div>
  <Choice
    label="Of tied dice, drop"
    labelled
    options={TIED}
    value={now.dropTied}
    onchange={(dropTied) => set({ dropTied })}
  />

  <h3 class="caption">The d100 Oracle</h3>
  <div class="row">
    {#each RELEVANCES as preset (preset)}
      <Field label="Relevance: {preset}">
        <input
          type="number"
          required
          min="1"
          max={MOST_RELEVANCE}
          value={now[preset]}
          onchange={(event) => setRelevance(preset, event.currentTarget)}
        />
      </Field>
    {/each}
  </div>
  <Tick
    label="Overlapping Facts count once"
    hint="Of those weighed on one question, only the largest counts."
    checked={now.overlapsCountOnce}
    onchange={(overlapsCountOnce) => set({ overlapsCountOnce })}
  />
  {#if error}<p class="error" role="alert">{error}</p>{/if}
</div>

<style>
  .aspects {
    display: grid;
    grid-template-columns: auto 11em auto;
    place-content: start;
    align-items: center;
    gap: 6px 10px;
  }

  .row {
    column-gap: 24px;
  }
</style>
