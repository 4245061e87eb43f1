/** From what a player asks for, and the sheet as it stands, to the marks that record it. */
import type { DiceSource } from '../../dice/source.ts';
import { ownedKey } from '../../ledger/key.ts';
import type { Owner } from '../../pages/directory.ts';
import {
  cappedWeight,
  DISCOVERY_FACE,
  RATTLED_NERVES,
  rollCheck,
  succeeds,
  type Attempt,
} from '../../rules/mastery/check.ts';
import { promotionBy, rollAward, xpOf } from '../../rules/mastery/experience.ts';
import type { MasterySettings } from '../../rules/mastery/settings.ts';
import type { Tier } from '../../rules/mastery/tiers.ts';
import type { CheckMark } from './check.ts';
import { netWeight, type Circumstances } from './circumstances.ts';
import type { SkillMark } from './skill.ts';
import type { MasteryState } from './state.ts';
import type { XpMark } from './xp.ts';

/** One owner's skill, trained or not, at some place in a campaign. */
export interface Standing {
  readonly state: MasteryState;
  readonly settings: MasterySettings;
  readonly owner: Owner | null;
  readonly name: string;
}

/** What the player chooses for one check. `tier` is another tier, for this roll alone. */
export type Choices = Pick<Circumstances, 'weights' | 'stat' | 'tier'>;

/** The owner and name that each of a skill's marks starts with, spelled as the sheet spells them. */
function heading({ state, owner, name }: Standing): { owner?: string; name: string } {
  return { ...(owner && { owner: owner.link }), name: state.skills.get(ownedKey(owner, name))?.name ?? name };
}

function ownTier({ state, settings, owner, name }: Standing): Tier {
  return state.skills.get(ownedKey(owner, name))?.tier ?? settings.untrained;
}

export function attemptOf(standing: Standing, { weights = [], stat, tier }: Choices = {}): Required<Attempt> {
  const { state, owner, name } = standing;
  const key = ownedKey(owner, name);
  const effect = state.nextTries.get(key)?.effect;
  return {
    tier: tier ?? ownTier(standing),
    weight: netWeight(weights) + (effect === 'nerves' ? RATTLED_NERVES : 0),
    stat: stat?.bonus ?? 0,
    honing: state.skills.get(key)?.honing ?? 0,
    insight: effect === 'insight',
  };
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
    tier,
    ...(tier !== ownTier(standing) && { borrowed: true }),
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

export function rolledAward(challenge: number, settings: MasterySettings, dice: DiceSource): Award {
  const roll = rollAward(challenge, settings, dice);
  return { roll, amount: xpOf(roll) };
}

/** An award, and with it the promotion if it crosses a threshold. */
export function awardMarks(standing: Standing, award: Award): [XpMark] | [XpMark, SkillMark] {
  const { state, settings, owner, name } = standing;
  const skill = state.skills.get(ownedKey(owner, name)) ?? { tier: 'Novice', xp: 0 };
  const mark: XpMark = { kind: 'xp', ...heading(standing), ...award };
  const tier = promotionBy(skill, award.amount, settings);
  return tier ? [mark, { kind: 'skill', ...heading(standing), tier }] : [mark];
}

export function earnsXp({ outcome }: CheckMark, { xpOnFailure }: MasterySettings): boolean {
  return xpOnFailure || succeeds(outcome);
}
