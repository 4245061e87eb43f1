import * as z from 'zod/mini';
import { onOrOff, oneOf, wholeWithin, type SettingsSection } from '../../../pages/settings.ts';
import { TIERS, type Tier } from './tiers.ts';

export const CURVES = ['published', 'mastery-pays', 'fixed'] as const;

/** How much a roll needs at each tier. */
export type Curve = (typeof CURVES)[number];

export const CURVE_NAMES: Record<Curve, string> = {
  published: 'As published',
  'mastery-pays': 'Mastery pays',
  fixed: 'Fixed threshold',
};

/** Each pace takes one more off the d4 of an award. */
export const PACES = ['full', 'slow', 'slowest'] as const;

export interface SkillSettings {
  readonly curve: Curve;
  /** What every tier needs on the fixed curve. */
  readonly fixedNeeds: number;
  readonly capWeight: boolean;
  /** The most net weight, either way, at Journeyman, Expert and Master. */
  readonly caps: readonly number[];
  /** The weight of each point of a Fact's value. */
  readonly factWeight: number;
  /** The tier at which an untrained skill rolls. */
  readonly untrained: Tier;
  /** What each face of the insight die adds. */
  readonly insight: readonly number[];
  readonly pace: (typeof PACES)[number];
  /** The total XP at which Apprentice, Journeyman, Expert and Master begin. */
  readonly thresholds: readonly number[];
  readonly xpOnFailure: boolean;
}

export const PUBLISHED: SkillSettings = {
  curve: 'published',
  fixedNeeds: 6,
  capWeight: false,
  caps: [3, 3, 2],
  factWeight: 1,
  untrained: 'Novice',
  insight: [0, 0, 1, 1, 2, 2],
  pace: 'full',
  thresholds: [1000, 3000, 7000, 15_000],
  xpOnFailure: true,
};

const rising = (list: number[]): boolean => list.every((each, at) => each > (list[at - 1] ?? 0));

export const skillSettings: SettingsSection<SkillSettings> = {
  key: 'skills',
  defaults: PUBLISHED,
  schema: {
    curve: oneOf(CURVES),
    fixedNeeds: wholeWithin(2, 24),
    capWeight: onOrOff,
    caps: z.array(wholeWithin(0, 99)).check(z.length(3)),
    factWeight: wholeWithin(1, 9),
    untrained: oneOf(TIERS),
    insight: z.array(wholeWithin(0, 24)).check(z.length(6)),
    pace: oneOf(PACES),
    thresholds: z.array(wholeWithin(1, 1e9)).check(z.length(4), z.refine(rising)),
    xpOnFailure: onOrOff,
  },
};
