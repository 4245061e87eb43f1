/** Changes to checks and awards that are already on the page. A check, its award and its promotion were one act. */
import { ownedKey } from '#shared/ledger/key.ts';
import { awardMarks, checkMark, rolledAward, type Award, type Standing } from '#shared/marks/mastery/attempt.ts';
import type { CheckMark } from '#shared/marks/mastery/check.ts';
import type { Named } from '#shared/marks/mastery/named.ts';
import type { SkillMark } from '#shared/marks/mastery/skill.ts';
import type { XpMark } from '#shared/marks/mastery/xp.ts';
import type { Mark } from '#shared/marks/systems.ts';
import { sameName } from '#shared/pages/names.ts';
import type { MarkAt } from '../campaign/feature.ts';
import { firstFrom, marksField } from '../campaign/marks-field.ts';
import type { Play } from '../campaign/play.ts';
import type { Cast } from './cast.svelte.ts';
import { Draft, openingOn } from './draft.svelte.ts';
import { celebrate } from './promotion.ts';

type Edit = readonly [at: MarkAt, by: readonly Mark[]];

/** The next mark of the page, if it is of this kind and about the same skill. */
export function markBelow<Kind extends 'xp' | 'skill'>(
  { desk }: Play,
  { page, line, mark: above }: MarkAt<Mark & Named>,
  kind: Kind,
): MarkAt<Extract<Mark, { kind: Kind }>> | undefined {
  const marks = desk.peek(page)?.state.field(marksField).marks ?? [];
  const next = marks[firstFrom(marks, line + 1)];
  if (next?.mark.kind !== kind) return undefined;
  const { owner = '', name } = next.mark as Named;
  if (!sameName(owner, above.owner ?? '') || !sameName(name, above.name)) return undefined;
  return { page, line: next.line, mark: next.mark as Extract<Mark, { kind: Kind }> };
}

/** The promotion that was written with an award. A Skill mark that the award never earned was put there by hand. */
function promotionOf(cast: Cast, at: MarkAt<XpMark>): MarkAt<SkillMark> | undefined {
  const below = markBelow(cast.play, at, 'skill');
  const [, earned] = awardMarks(new Draft(cast, 'skills', openingOn(cast.play, at)).standing, at.mark);
  return below && below.mark.tier === earned?.tier && !below.mark.reason ? below : undefined;
}

/** Replaces an award. Its promotion comes, stays or goes as the new amount decides. */
export function amendAward(cast: Cast, at: MarkAt<XpMark>, standing: Standing, award: Award, ...also: Edit[]): void {
  const [xp, ...promoted] = awardMarks(standing, award);
  const old = promotionOf(cast, at);
  if (old) cast.play.pen.replace(...also, [at, [xp]], [old, promoted]);
  else cast.play.pen.replace(...also, [at, [xp, ...promoted]]);
  if (old?.mark.tier !== promoted[0]?.tier) celebrate(cast, standing, promoted);
}

export function rerollAward(cast: Cast, at: MarkAt<XpMark>, challenge: number): void {
  const { standing } = new Draft(cast, 'skills', openingOn(cast.play, at));
  const award = rolledAward(challenge, standing.settings, cast.play.dice);
  amendAward(cast, at, standing, { ...award, reason: at.mark.reason });
}

/** Replaces a check. If it is now another skill's, or someone else's, its award goes with it. */
export function amendCheck(cast: Cast, at: MarkAt<CheckMark>, standing: Standing, check: CheckMark): void {
  const { play } = cast;
  const moved = ownedKey(standing.owner, check.name) !== ownedKey(openingOn(play, at).owner, at.mark.name);
  const award = moved ? markBelow(play, at, 'xp') : undefined;
  if (!award) return play.pen.replace([at, [check]]);
  const { amount, roll, fell, reason } = award.mark;
  amendAward(cast, award, standing, { amount, roll, fell, reason }, [at, [check]]);
}

/** The same choices, on new dice and the sheet as it stood just before the mark. */
export function rerollCheck(cast: Cast, at: MarkAt<CheckMark>): void {
  const { weights, stat, tier, borrowed } = at.mark;
  const { standing, state, key, reason } = new Draft(cast, 'skills', openingOn(cast.play, at));
  const keepsTier = borrowed || !state.skills.has(key);
  const check = checkMark(standing, { weights, stat, tier: keepsTier ? tier : undefined }, cast.play.dice);
  cast.play.pen.replace([at, [{ ...check, reason: reason || undefined }]]);
}
