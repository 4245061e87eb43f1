<!-- @component The oracle's full form, for a new question or for editing a mark. -->
<script lang="ts">
  import { capitalised } from '#shared/marks/words.ts';
  import { isOwner } from '#shared/pages/directory.ts';
  import { chanceOf } from '#shared/systems/oracle/ask.ts';
  import { showLikelihood } from '#shared/systems/oracle/by-d100.ts';
  import type { OracleMark } from '#shared/systems/oracle/oracle.ts';
  import { LADDER_STEP, stepOf } from '#shared/systems/oracle/rules/d100.ts';
  import { advantageName, ADVANTAGES, KEPT_DICE, ODDS } from '#shared/systems/oracle/rules/four-d6.ts';
  import { percent } from '#shared/text/figures.ts';
  import { useOpenQuestion } from '../common/open-question.svelte.ts';
  import { useCore } from '../../core/core.ts';
  import Choice from '../../ui/Choice.svelte';
  import FactFields from '../common/facts/FactFields.svelte';
  import { rollsRealDice } from '../common/rolls.ts';
  import FacesField from '../common/rolls/FacesField.svelte';
  import Form from '../../ui/Form.svelte';
  import Tick from '../../ui/Tick.svelte';
  import WordsInput from '../../ui/WordsInput.svelte';
  import ChosenFact from './ChosenFact.svelte';
  import type { OracleDraft } from './oracle-draft.svelte.ts';
  import WeighedFacts from './WeighedFacts.svelte';

  type Props = { inquiry: OracleDraft; editing?: boolean; onanswer: (mark: OracleMark) => unknown };

  const props: Props = $props();
  // svelte-ignore state_referenced_locally
  const { inquiry, editing, onanswer } = props;
  const core = useCore('ledger', 'settings');
  const openQuestion = useOpenQuestion();
  const hasFacts = core.settings.isOn('facts');
  const hasRealDice = rollsRealDice(core);
  const startsWithStake = inquiry.aYes !== 'answers';
  const mayStake = hasFacts && !editing && !startsWithStake;
  const title = { answers: 'Oracle', establishes: 'Oracle: is this true?', ends: 'Oracle: has this ended?' }[
    inquiry.aYes
  ];
  const oddsFirst = !editing && (inquiry.question !== '' || inquiry.ending !== undefined || inquiry.by === 'fact');
  const trueFacts = new Map([...inquiry.facts].filter(([, fact]) => fact.sort === 'Fact'));

  const WAYS = [
    { value: '4d6', label: '4d6' },
    { value: 'd100', label: 'd100' },
    ...(hasFacts ? [{ value: 'fact', label: 'By a Fact, with no roll' } as const] : []),
  ] as const;
  const IMPLIED = (['Yes', 'No'] as const).map((value) => ({ value, label: value }));
  const SORTS = (['Fact', 'Theme'] as const).map((value) => ({ value, label: `A ${value}` }));
  const STAKES = [
    { value: 'answers', label: 'only answers' },
    { value: 'establishes', label: 'establishes…' },
    { value: 'ends', label: 'ends…' },
  ] as const;

  const odds = $derived(
    ODDS.map((value) => ({ value, label: value, note: percent(chanceOf(inquiry.at4d6(value), inquiry.settings)) })),
  );
  const ladder = $derived(
    [...new Set([...inquiry.steps.map(({ likelihood }) => likelihood), inquiry.likelihood])]
      .sort((a, b) => a - b)
      .map((value) => ({
        value,
        label: (inquiry.steps.some((step) => step.likelihood === value) ? stepOf : showLikelihood)(
          inquiry.baseOf(value),
        ),
        note: percent(chanceOf(inquiry.atD100(value), inquiry.settings)),
      })),
  );
  const rare = $derived([
    ...(inquiry.by === '4d6' ? ['advantage', 'aspect dice'] : []),
    ...(inquiry.by === 'fact' || hasRealDice ? [] : ['real dice']),
    ...(mayStake ? ['a Fact at stake'] : []),
  ]);

  $effect(() => openQuestion.hold(inquiry));
</script>

{#snippet stakes()}
  {#if inquiry.aYes === 'establishes'}
    <FactFields
      bind:draft={inquiry.proposed}
      owners={core.ledger.directory.pages.filter(isOwner)}
      first={startsWithStake}
    >
      <Choice
        label="What it is"
        options={SORTS}
        value={inquiry.proposed.sort}
        onchange={(sort) => (inquiry.proposed = { ...inquiry.proposed, sort })}
      />
    </FactFields>
  {:else if inquiry.aYes === 'ends'}
    <ChosenFact label="The Fact or Theme that may have ended" facts={inquiry.facts} bind:chosen={inquiry.ending} />
  {/if}
{/snippet}

{#snippet faces(by: '4d6' | 'd100')}
  <FacesField
    dice={by === '4d6' ? `${KEPT_DICE + Math.abs(inquiry.advantage)}d6` : 'd100'}
    inline
    bind:value={inquiry.faces[by]}
  />
{/snippet}

<Form
  {title}
  submit={editing ? (inquiry.rollsAgain ? 'Reroll' : 'Save') : inquiry.by === 'fact' ? 'Answer' : 'Roll'}
  onsubmit={() => onanswer(inquiry.answer())}
>
  <WordsInput
    aria-label="Question"
    placeholder={startsWithStake
      ? 'The question in your own words (optional)'
      : 'A question that Yes or No can answer (optional)'}
    maxlength={2000}
    bind:value={inquiry.question}
  />
  {#if startsWithStake}{@render stakes()}{/if}
  <Choice label="Answer by" labelled options={WAYS} bind:value={inquiry.by} />

  {#if inquiry.by === 'fact'}
    <ChosenFact label="The Fact that gives the answer" facts={trueFacts} bind:chosen={inquiry.deciding} />
  {/if}
  <div class="row" data-after-fact>
    {#if inquiry.by === 'fact'}
      <Choice label="It implies" labelled options={IMPLIED} bind:value={inquiry.implied} first={oddsFirst} />
    {:else if inquiry.by === '4d6'}
      <div class="ladder"><Choice label="Odds" options={odds} bind:value={inquiry.odds} first={oddsFirst} /></div>
    {:else}
      <div class="ladder">
        <Choice label="Likelihood" options={ladder} bind:value={inquiry.likelihood} first={oddsFirst} />
      </div>
    {/if}
  </div>
  {#if inquiry.by === 'd100' && [ladder[0]?.value, ladder.at(-1)?.value].includes(inquiry.likelihood)}
    <p>
      <button
        type="button"
        class="link"
        onclick={() => (inquiry.likelihood += Math.sign(inquiry.likelihood) * LADDER_STEP)}
      >
        A step further towards {inquiry.likelihood < 0 ? 'Yes' : 'No'}
      </button>
    </p>
  {/if}
  {#if inquiry.by !== 'fact' && (inquiry.facts.size > 0 || inquiry.weighed.length > 0)}<WeighedFacts {inquiry} />{/if}
  {#if inquiry.by !== 'fact' && hasRealDice}{@render faces(inquiry.by)}{/if}

  {#if rare.length > 0}
    <details bind:open={inquiry.showsRare}>
      <summary>{capitalised(rare.join(', '))}</summary>
      <div class="stack">
        {#if inquiry.by !== 'fact'}
          <div class="row apart">
            {#if inquiry.by === '4d6'}
              <select aria-label="Advantage" bind:value={inquiry.advantage}>
                {#each ADVANTAGES as value (value)}<option {value}>{advantageName(value)}</option>{/each}
              </select>
              <Tick label="Aspect dice" bind:checked={inquiry.aspects} />
            {/if}
            {#if !hasRealDice}{@render faces(inquiry.by)}{/if}
          </div>
        {/if}
        {#if mayStake}
          <Choice label="A Yes" labelled options={STAKES} bind:value={inquiry.aYes} />
          {@render stakes()}
        {/if}
      </div>
    </details>
  {/if}

  {#snippet footer()}
    {#if inquiry.by !== 'fact'}
      <span role="status"><b>{percent(chanceOf(inquiry.asking, inquiry.settings))}</b> chance of a Yes</span>
    {/if}
  {/snippet}
  {#snippet rule()}
    {#if inquiry.by === '4d6'}
      <p>
        Each 4, 5 or 6 speaks for Yes. At Very likely one is enough, and each step down the odds takes one more, up to
        all four. Two 6s or two 1s are exceptional, three alike interrupt the answer, and four alike interrupt the
        scene. With extra dice, advantage keeps the best four and disadvantage the worst.
      </p>
    {:else if inquiry.by === 'd100'}
      <p>
        The likelihood is how things look before any Fact is counted. Each Fact or Theme then adds its value times its
        Relevance; of those that overlap only the largest counts. Up to 14 is “Yes, and”, 34 “Yes”, 49 “Yes, but”, 64
        “No, but” and 84 “No”; more is “No, and”.
      </p>
    {:else}
      <p>If a Fact already settles the question, name it and leave the dice alone. Themes only ever tip the odds.</p>
    {/if}
  {/snippet}
</Form>

<style>
  .apart {
    column-gap: 20px;
  }

  .ladder {
    flex: 1;
  }

  /* With each chance under its name, the whole ladder fits in one row. */
  .ladder :global(label) {
    display: flex;
    flex: 1 0 auto;
    flex-direction: column;
    align-items: center;
    gap: 0;
    padding-inline: 6px;
  }

  details .stack {
    margin-top: 10px;
  }
</style>
