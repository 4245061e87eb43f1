<!-- @component Experience on its own: rolled for a challenge, given as an amount, or set outright. -->
<script lang="ts">
  import { untrack } from 'svelte';
  import { rollWith } from '#shared/dice/source.ts';
  import { awardMarks, canUseXp, rolledAward, skillOf, type Award } from '#shared/systems/skills/attempt.ts';
  import type { CheckMark } from '#shared/systems/skills/check.ts';
  import { xpOf } from '#shared/systems/skills/rules/experience.ts';
  import type { XpMark } from '#shared/systems/skills/xp.ts';
  import { figure } from '#shared/text/figures.ts';
  import Choice from '../../ui/Choice.svelte';
  import Field from '../../ui/Field.svelte';
  import FacesField from '../common/rolls/FacesField.svelte';
  import ChangeForm from '../common/sheet/ChangeForm.svelte';
  import { wholeIn, type Opening } from '../common/sheet/draft.svelte.ts';
  import { amendAward } from './amending.ts';
  import ChallengeField from './ChallengeField.svelte';
  import { useSkills } from './context.svelte.ts';
  import { SkillDraft } from './skill-draft.ts';

  const WAYS = [
    { value: 'roll', label: 'Roll for a challenge' },
    { value: 'amount', label: 'Give an amount' },
    { value: 'total', label: 'Set the total' },
  ] as const;

  /** Opened on a check, it puts the award under it. */
  const props: Opening<XpMark | CheckMark> = $props();
  const opening = untrack(() => ({ ...props }));
  const { at } = opening;
  const context = useSkills();
  const draft = new SkillDraft(context, opening);
  const old = at?.mark.kind === 'xp' ? at.mark : undefined;
  if (!old) draft.reason = '';

  let way: (typeof WAYS)[number]['value'] = $state(
    old
      ? old.roll
        ? 'roll'
        : old.now === undefined
          ? 'amount'
          : 'total'
      : !at && opening.name && !canUseXp(draft.standing)
        ? 'total'
        : 'roll',
  );
  let challenge = $state(old?.roll?.challenge ?? null);
  let face = $state(String(old?.roll?.face ?? ''));
  let number = $state(old?.now ?? old?.amount ?? null);
  const xp = $derived((old?.first && !draft.isMoved ? old.first : skillOf(draft.standing)).xp);

  function chosenAward(): Award {
    if (way === 'amount') return { amount: wholeIn('The amount', number) };
    if (way === 'total') return { amount: wholeIn('The total', number) - xp, now: wholeIn('The total', number) };
    const rated = challenge;
    if (rated === null) throw new Error('Rate the challenge from 1 to 10.');
    if (old?.roll?.challenge === rated && String(old.roll.face) === face) {
      return { amount: old.amount, roll: old.roll, fell: old.fell };
    }
    const { roll } = rollWith(face, context.core.dice, (dice) => rolledAward(rated, draft.standing.settings, dice));
    // An edit keeps the pace that the award was rolled at.
    const paced = { ...roll, less: old?.roll?.less ?? roll.less };
    return { roll: paced, amount: xpOf(paced) };
  }

  function send(): unknown {
    const award = { reason: draft.named().reason, ...chosenAward() };
    if (old) return amendAward(draft, old, award);
    const marks = awardMarks(draft.standing, award);
    if (at?.mark.kind !== 'check') return draft.write(marks);
    const check = { ...at.mark, challenge: undefined };
    return draft.amend((brought) => [check, ...marks, ...brought]);
  }
</script>

<ChangeForm
  {draft}
  values={[way, challenge, face, number]}
  title="Experience"
  submit="Award"
  says={draft.name && `Has ${figure(xp)} XP`}
  onsubmit={send}
>
  {#snippet afterName()}
    {#if way === 'roll'}
      <ChallengeField first bind:value={challenge} />
      <FacesField label="Real d4" dice="d4" bind:value={face} />
    {:else}
      <Field label={way === 'total' ? 'Total' : 'Amount'}><input type="number" data-first bind:value={number} /></Field>
    {/if}
  {/snippet}
  <Choice label="How" options={WAYS} bind:value={way} />
  {#snippet rule()}<p>
      The award is one d4 times the challenge, 1 to 10 (type 0 for ten). An award that crosses a threshold promotes the
      skill.
    </p>{/snippet}
</ChangeForm>
