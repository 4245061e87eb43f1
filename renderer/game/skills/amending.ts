/** Changes to checks and awards that are already on the page. A check, its award and its promotion are one unit. */
import type { DiceSource } from '#shared/dice/source.ts';
import type { Mark } from '#shared/game/systems.ts';
import { amendedAward, amendedCheck, type OldUnit } from '#shared/systems/skills/amend.ts';
import { checkMark, rolledAward, type Award } from '#shared/systems/skills/attempt.ts';
import type { CheckMark } from '#shared/systems/skills/check.ts';
import type { XpMark } from '#shared/systems/skills/xp.ts';
import type { MarkAt } from '../../core/feature.ts';
import { brought } from '../../core/units.ts';
import { rollOrAsk } from '../common/rolls/roll-or-ask.ts';
import { openingOn } from '../common/sheet/draft.svelte.ts';
import type { SkillsContext } from './context.svelte.ts';
import { SkillDraft } from './skill-draft.ts';

/** The skill of a mark, with the sheet as it stood just before it. */
export function draftOn(context: SkillsContext, at: MarkAt<CheckMark | XpMark>): SkillDraft {
  return new SkillDraft(context, openingOn(context.core, at));
}

/** Replaces the award that `draft` was opened on. */
export function amendAward(draft: SkillDraft, mark: XpMark, award: Award): void {
  draft.amend((brought) => amendedAward({ mark, brought, isMoved: draft.isMoved }, draft.standing, award));
}

export function rerollAward(context: SkillsContext, at: MarkAt<XpMark>, challenge: number): void {
  const draft = draftOn(context, at);
  rollOrAsk(
    context.core,
    'Reroll',
    (dice) => rolledAward(challenge, draft.standing.settings, dice),
    (award) => amendAward(draft, at.mark, { ...award, reason: draft.named().reason }),
  );
}

/** Replaces a check with the same one, ruled another way. */
export function ruleCheck(context: SkillsContext, at: MarkAt<CheckMark>, check: CheckMark): void {
  const draft = draftOn(context, at);
  const unit = unitAt(context, at);
  rollOrAsk(
    context.core,
    'Experience',
    (dice) => amendedCheck(unit, draft.standing, check, dice),
    (marks) => draft.amend(() => marks),
  );
}

/** The same choices, on new dice and the sheet as it stood just before the mark. */
export function rerollCheck(context: SkillsContext, at: MarkAt<CheckMark>): void {
  const { attempt, weights, stat, tier, borrowed } = at.mark;
  const draft = draftOn(context, at);
  const { standing, state, key, reason } = draft;
  const keepsTier = borrowed || !state.skills.has(key);
  const unit = unitAt(context, at);
  const roll = (dice: DiceSource): Mark[] => {
    const rolled = checkMark(standing, { attempt, weights, stat, tier: keepsTier ? tier : undefined }, dice);
    return amendedCheck(unit, standing, { ...rolled, owner: at.mark.owner, reason: reason || undefined }, dice, true);
  };
  rollOrAsk(context.core, 'Reroll', roll, (marks) => draft.amend(() => marks));
}

function unitAt({ core }: SkillsContext, at: MarkAt<CheckMark>): OldUnit<CheckMark, Mark> {
  return { mark: at.mark, brought: brought(core, at).map(({ mark }) => mark) };
}
