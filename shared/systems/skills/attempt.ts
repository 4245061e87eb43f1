/** From what a player asks for, and the sheet as it stands, to the marks that record it. */
import type { DiceSource } from '../../dice/source.ts';
import { ownedKey } from '../../ledger/key.ts';
import type { Owner } from '../../pages/directory.ts';
import type { CheckMark } from './check.ts';
import { netWeight, type Circumstances } from './circumstances.ts';
import { cappedWeight, DISCOVERY_FACE, RATTLED_NERVES, rollCheck, succeeds, type Attempt } from './rules/check.ts';
import { promotionBy, rollAward, thresholdOf, xpOf, type AwardRoll } from './rules/experience.ts';
import type { SkillSettings } from './rules/settings.ts';
import type { Tier } from './rules/tiers.ts';
import type { Beginning, SkillMark } from './skill.ts';
import type { SkillsState } from './state.ts';
import type { XpMark } from './xp.ts';

/** One owner's skill, trained or not, at some place in a campaign. */
export interface Standing {
  readonly state: SkillsState;
  readonly settings: SkillSettings;
  readonly owner: Owner | null;
  readonly name: string;
  /** Stands in for the sheet, when an old check is edited. */
  readonly footing?: Footing;
}

/** What a skill brings to a check. */
interface Footing {
  readonly tier: Tier;
  readonly honing: number;
  readonly nerves: number;
  readonly insight: boolean;
}

/** What the player chooses for one check. `tier` is another tier, for this roll alone. */
export type Choices = Pick<Circumstances, 'attempt' | 'weights' | 'stat' | 'tier'>;

/** The owner and name that each of a skill's marks starts with, spelled as the sheet spells them. */
function heading({ state, owner, name }: Standing): { owner?: string; name: string } {
  return { ...(owner && { owner: owner.link }), name: state.skills.get(ownedKey(owner, name))?.name ?? name };
}

/** One that is not on the sheet stands at the threshold of the campaign's untrained tier. */
export function skillOf({ state, settings, owner, name }: Standing): Beginning {
  const { untrained } = settings;
  return state.skills.get(ownedKey(owner, name)) ?? { tier: untrained, xp: thresholdOf(untrained, settings) };
}

/** What a mark must say if it puts a skill on the sheet, since the ledger alone would start it as Novice. */
export function firstOf(standing: Standing): { first?: Beginning } {
  const { state, settings, owner, name } = standing;
  return state.skills.has(ownedKey(owner, name)) || settings.untrained === 'Novice' ? {} : { first: skillOf(standing) };
}

export function footingOf(standing: Standing): Footing {
  const { state, owner, name, footing } = standing;
  if (footing) return footing;
  const key = ownedKey(owner, name);
  const effect = state.nextTries.get(key)?.effect;
  return {
    tier: skillOf(standing).tier,
    honing: state.skills.get(key)?.honing ?? 0,
    nerves: effect === 'nerves' ? RATTLED_NERVES : 0,
    insight: effect === 'insight',
  };
}

export function attemptOf(standing: Standing, { weights = [], stat, tier }: Choices = {}): Required<Attempt> {
  const { nerves, ...footing } = footingOf(standing);
  return { ...footing, tier: tier ?? footing.tier, weight: netWeight(weights) + nerves, stat: stat?.bonus ?? 0 };
}

export function checkMark(standing: Standing, choices: Choices, dice: DiceSource): CheckMark {
  const { weights = [], stat } = choices;
  const attempt = attemptOf(standing, choices);
  const { tier, target, faces, insight, total, outcome, discoveryDie } = rollCheck(attempt, standing.settings, dice);
  const nerves = attempt.weight - netWeight(weights);
  const capped = cappedWeight(attempt, standing.settings);
  return {
    kind: 'check',
    ...heading(standing),
    ...(choices.attempt && { attempt: choices.attempt }),
    tier,
    ...(tier !== footingOf(standing).tier && { borrowed: true }),
    ...(weights.length > 0 && { weights }),
    ...(nerves !== 0 && { nerves }),
    ...(capped !== attempt.weight && { capped }),
    ...(stat && { stat }),
    ...(attempt.honing !== 0 && { honing: attempt.honing }),
    ...(insight && { insight }),
    target,
    faces,
    total,
    outcome,
    ...(discoveryDie && { discoveryDie }),
    ...(discoveryDie === DISCOVERY_FACE && { discovery: true }),
  };
}

export type Award = Pick<XpMark, 'amount' | 'roll' | 'now' | 'fell' | 'reason'>;

export function rolledAward(challenge: number, settings: SkillSettings, dice: DiceSource): Award & { roll: AwardRoll } {
  const roll = rollAward(challenge, settings, dice);
  return { roll, amount: xpOf(roll) };
}

/** An award, and with it the promotion if it crosses a threshold. */
export function awardMarks(standing: Standing, award: Award): [XpMark] | [XpMark, SkillMark] {
  const mark: XpMark = { kind: 'xp', ...heading(standing), ...firstOf(standing), ...award };
  const tier = promotionBy(skillOf(standing), award.amount, standing.settings);
  return tier ? [mark, { kind: 'skill', ...heading(standing), tier }] : [mark];
}

/** There is no tier above Master for XP to lead to. */
export function canUseXp(standing: Standing): boolean {
  return skillOf(standing).tier !== 'Master';
}

export function earnsXp({ outcome }: CheckMark, { xpOnFailure }: SkillSettings): boolean {
  return xpOnFailure || succeeds(outcome);
}

/** A check and, at a `challenge`, its award. One that earns nothing keeps the challenge, in case its result changes. */
export function checkMarks(
  standing: Standing,
  choices: Choices,
  challenge: number | null,
  dice: DiceSource,
): [CheckMark, ...(XpMark | SkillMark)[]] {
  const check = checkMark(standing, choices, dice);
  if (challenge === null) return [check];
  if (!earnsXp(check, standing.settings)) return [{ ...check, challenge }];
  return [check, ...awardMarks(standing, rolledAward(challenge, standing.settings, dice))];
}
