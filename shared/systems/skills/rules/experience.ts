import type { DiceSource } from '../../../dice/source.ts';
import { PACES, PUBLISHED, type SkillSettings } from './settings.ts';
import { rankOf, TIERS, type Tier } from './tiers.ts';

export interface AwardRoll {
  /** From 1 to 10. */
  readonly challenge: number;
  /** What the campaign's pace takes off the d4. */
  readonly less: number;
  readonly face: number;
}

export const THRESHOLD_PRESETS = Object.entries({ 'As published': 1, 'A fifth': 5, 'A twentieth': 20 }).map(
  ([name, part]) => ({ name, thresholds: PUBLISHED.thresholds.map((xp) => xp / part) }),
);

export function rollAward(challenge: number, { pace }: SkillSettings, dice: DiceSource): AwardRoll {
  return { challenge, less: PACES.indexOf(pace), face: dice(4) };
}

export function xpOf({ challenge, less, face }: AwardRoll): number {
  return challenge * Math.max(1, face - less);
}

/** The total XP at which a tier begins. */
export function thresholdOf(tier: Tier, { thresholds }: SkillSettings): number {
  return thresholds[rankOf(tier) - 1] ?? 0;
}

/** The tier that an award lifts a skill to. Only crossing a threshold promotes, so a demotion by hand stands. */
export function promotionBy(
  { tier, xp }: { readonly tier: Tier; readonly xp: number },
  award: number,
  settings: SkillSettings,
): Tier | undefined {
  return TIERS.findLast((higher) => {
    const threshold = thresholdOf(higher, settings);
    return rankOf(higher) > rankOf(tier) && xp < threshold && xp + award >= threshold;
  });
}

/** How many awards of challenge 5 it takes, on average, to reach a tier from nothing. */
export function awardsToReach(tier: Tier, settings: SkillSettings): number {
  const awards = [1, 2, 3, 4].map((face) => xpOf(rollAward(5, settings, () => face)));
  return Math.ceil(thresholdOf(tier, settings) / (awards.reduce((sum, xp) => sum + xp) / awards.length));
}

/** How often an evening of play is taken to try a favourite skill. */
export const TRIES_AN_EVENING = 4;

export function eveningsToReach(tier: Tier, settings: SkillSettings): number {
  return Math.ceil(awardsToReach(tier, settings) / TRIES_AN_EVENING);
}
