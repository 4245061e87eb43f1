<!-- @component A skill check at the cursor, with its curve and true chance, and its award in the same act. -->
<script lang="ts">
  import { flushSync, untrack } from 'svelte';
  import { unlink } from '#shared/markdown/links.ts';
  import { sameName } from '#shared/pages/names.ts';
  import { notesOf } from '#shared/systems/sheets/named.ts';
  import { footingOf } from '#shared/systems/skills/attempt.ts';
  import type { CheckMark } from '#shared/systems/skills/check.ts';
  import { cappedWeight } from '#shared/systems/skills/rules/check.ts';
  import { sidesOf, tierAndDice, TIERS } from '#shared/systems/skills/rules/tiers.ts';
  import { percent, signed } from '#shared/text/figures.ts';
  import Field from '../../ui/Field.svelte';
  import { focusFirst } from '../../ui/focus.ts';
  import Form from '../../ui/Form.svelte';
  import WordsInput from '../../ui/WordsInput.svelte';
  import { useOpenQuestion } from '../common/open-question.svelte.ts';
  import BarChart from '../common/charts/BarChart.svelte';
  import { curveBars } from '../common/charts/check-bars.ts';
  import FacesField from '../common/rolls/FacesField.svelte';
  import type { Opening } from '../common/sheet/draft.svelte.ts';
  import Fields from '../common/sheet/Fields.svelte';
  import NameInput from '../common/sheet/NameInput.svelte';
  import WhoField from '../common/sheet/WhoField.svelte';
  import ChallengeField from './ChallengeField.svelte';
  import { CheckDraft, RATINGS } from './check-draft.svelte.ts';
  import { useSkills } from './context.svelte.ts';

  const USUAL_WEIGHT = 3;

  const props: Opening<CheckMark> = $props();
  const opening = untrack(() => ({ ...props }));
  const draft = new CheckDraft(useSkills(), opening);
  const { attempt, odds } = $derived(draft);
  const names = $derived([...draft.names, ...draft.stats.map(({ name }) => name)]);

  const openQuestion = useOpenQuestion();
  $effect(() => openQuestion.hold(draft));

  const notes = $derived.by(() => {
    const weight = cappedWeight(attempt, draft.basis.settings);
    const { nerves } = footingOf(draft.basis);
    return notesOf(
      ...draft.facts.weights.map(({ name, amount }) => `${unlink(name)} ${signed(amount)}`),
      draft.name.trim() && !draft.state.skills.has(draft.key) && 'untrained',
      weight !== attempt.weight && `weight capped at ${signed(weight)}`,
      Math.abs(weight) > USUAL_WEIGHT && `net weight ${signed(weight)}, past the usual 3`,
      nerves !== 0 && `rattled nerves ${signed(nerves)}`,
      attempt.honing !== 0 && `honing ${signed(-attempt.honing)}`,
      attempt.insight && 'with a d6 of insight',
    );
  });

  const diceWanted = $derived(
    notesOf(
      `2d${sidesOf(attempt.tier)}`,
      attempt.insight && 'd6',
      draft.takesXp && draft.challenge !== null && 'd4',
    ).join(', '),
  );

  let challenge: ChallengeField | undefined = $state();
  const rate = (digit: number): void => challenge?.take(digit);

  /** The keyboard may be in the challenge, which a Master's skill takes away. */
  function pick(name: string, form: HTMLElement | null): void {
    draft.name = name;
    flushSync();
    if (form && !form.contains(document.activeElement)) focusFirst(form);
  }

  const ratingWords = (rating: number): string =>
    rating === 0 ? 'Ordinary' : `${signed(rating)} ${rating > 0 ? 'harder' : 'easier'}`;
</script>

<Form
  title={draft.owner ? `Check: ${draft.owner.name}` : 'Check'}
  submit={!opening.at ? 'Roll' : draft.rollsAgain ? 'Reroll' : 'Save'}
  onsubmit={() => draft.roll()}
>
  <WordsInput
    aria-label="The attempt"
    placeholder="What is attempted? (optional)"
    maxlength={2000}
    bind:value={draft.words}
  />
  <Fields>
    <Field label="Skill">
      <NameInput
        {names}
        first={!opening.name || !draft.takesXp}
        ondigit={opening.at ? undefined : rate}
        bind:value={draft.name}
      />
    </Field>
    {#if !opening.at && draft.takesXp}<ChallengeField first bind:this={challenge} bind:value={draft.challenge} />{/if}
    <Field label="Weights">
      <input
        class="prose"
        maxlength="1000"
        placeholder={draft.hasFacts ? 'smoke +2, tools −1, +a Fact' : 'smoke +2, good tools −1'}
        value={draft.weighing.weights}
        oninput={(event) => (draft.chosen.weights = event.currentTarget.value)}
      />
    </Field>
  </Fields>
  {#if draft.names.length > 1 || !opening.at}<div class="row">
      {#if draft.names.length > 1}
        <div class="skills" role="group" aria-label="Skills">
          {#each draft.names as name (name)}
            <button
              type="button"
              class="button small"
              tabindex="-1"
              aria-pressed={sameName(name, draft.name)}
              onmousedown={(event) => event.preventDefault()}
              onclick={(event) => pick(name, event.currentTarget.form)}
            >
              {name}
            </button>
          {/each}
        </div>
      {/if}
      {#if !opening.at}
        <p class="hint aside">
          {draft.takesXp ? 'The challenge sets the XP, not the chance.' : 'A Master has no use for XP.'}
        </p>
      {/if}
    </div>{/if}
  <Fields>
    <Field label="Situation">
      <select bind:value={() => draft.weighing.rating, (rating) => (draft.chosen.rating = rating)}>
        {#each RATINGS as rating (rating)}<option value={rating}>{ratingWords(rating)}</option>{/each}
      </select>
    </Field>
    {#if draft.stats.length > 0}
      <Field label="Stat">
        <select bind:value={() => draft.weighing.stat, (stat) => (draft.chosen.stat = stat)}>
          <option value="">None</option>
          {#each draft.stats as { name, bonus } (name)}<option value={name}>{name} {signed(bonus)}</option>{/each}
        </select>
      </Field>
    {/if}
    <WhoField
      bind:owner={
        () => draft.owner,
        (owner) => {
          draft.owner = owner;
          if (!opening.at) draft.recall();
        }
      }
    />
    <div class="curve">
      <BarChart label="The chance of each total" bars={curveBars(odds)} height={38} figures={false} />
    </div>
  </Fields>
  {#if draft.hasRealDice}<FacesField dice={diceWanted} inline bind:value={draft.faces} />{/if}
  <details bind:open={draft.showsRare}>
    <summary>Another tier{draft.hasRealDice ? '' : ', real dice'}</summary>
    <Fields>
      <Field label="Tier for this roll">
        <select bind:value={draft.tier}>
          <option value={undefined}>The skill’s own</option>
          {#each TIERS as tier (tier)}<option value={tier}>{tierAndDice(tier)}</option>{/each}
        </select>
      </Field>
      {#if !draft.hasRealDice}<FacesField dice={diceWanted} bind:value={draft.faces} />{/if}
    </Fields>
  </details>
  {#snippet footer()}
    <p role="status">
      <strong>{percent(odds.chance)}</strong>
      <span class="hint">{[tierAndDice(attempt.tier), `needs ${odds.target}`, ...notes].join(' · ')}</span>
    </p>
  {/snippet}
  {#snippet rule()}
    <p>Two dice, summed, must meet the target. Plus weight raises it; a stat and honing lower it.</p>
    <p>
      Both dice at their highest are a Critical success, and two ones a Catastrophe. One short is a Near miss, which
      gives the next try a die of insight.
    </p>
    <p>
      A Fact is weighed as after a question: <code>+silver</code> helps by its value, and <code>-wanted</code> hinders.
    </p>
    <p>The skill’s XP award is one d4 times the challenge, 1 to 10 (type 0 for ten).</p>
  {/snippet}
</Form>

<style>
  .aside {
    margin-left: auto;
  }

  .skills {
    display: flex;
    flex-wrap: wrap;
    gap: 4px;
  }

  .curve {
    flex: 1 1 280px;
    margin-left: 6px;
  }

  details[open] summary {
    margin-bottom: 8px;
  }

  strong {
    margin-right: 4px;
    font-size: 16px;
  }
</style>
