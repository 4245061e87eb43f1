/** Low is Yes: every negative number here is towards Yes. */
import type { DiceSource } from '../../../dice/source.ts';
import { ANSWERS_D100, tally, type AnswerD100, type Tally } from './answers.ts';

/** The named steps of Base Likelihood. The ladder goes on past both ends. */
export const LIKELIHOODS = {
  'Nearly sure': -30,
  'Very likely': -20,
  Likely: -10,
  Even: 0,
  Unlikely: 10,
  'Very unlikely': 20,
  'Almost certainly not': 30,
} as const;

export type Likelihood = keyof typeof LIKELIHOODS;

export const LADDER = Object.keys(LIKELIHOODS) as Likelihood[];
export const LADDER_STEP = 10;

/** The named step nearest to a likelihood. */
function likelihoodName(likelihood: number): Likelihood {
  const distance = (name: Likelihood): number => Math.abs(LIKELIHOODS[name] - likelihood);
  return LADDER.reduce((best, name) => (distance(name) < distance(best) ? name : best));
}

/** A Base Likelihood. It has a `step` only where the odds that the player chose are not the name nearest to it. */
export interface Base {
  readonly likelihood: number;
  readonly step?: Likelihood;
}

export function baseAt(step: Likelihood, likelihood: number = LIKELIHOODS[step]): Base {
  return likelihoodName(likelihood) === step ? { likelihood } : { likelihood, step };
}

export function stepOf({ likelihood, step }: Base): Likelihood {
  return step ?? likelihoodName(likelihood);
}

/** The likelihood at which any Yes has this chance, to the nearest per cent. */
export function likelihoodFor(chance: number): number {
  return 50 - Math.round(chance * 100);
}

/** A Fact or Theme as it weighs on one question. */
export interface FactWeight {
  readonly value: number;
  readonly relevance: number;
  /** It overlaps a larger one, and does not count. */
  readonly struck?: true;
}

export function modifierOf({ value, relevance }: FactWeight): number {
  return value * relevance;
}

export interface Modifiers extends Base {
  readonly weights: readonly FactWeight[];
  /** Anything else that the player adds. */
  readonly modifier: number;
}

export function totalModifier({ likelihood, weights, modifier }: Modifiers): number {
  return weights.reduce((sum, weight) => sum + (weight.struck ? 0 : modifierOf(weight)), likelihood + modifier);
}

/** Of the weights in one group only the largest counts, whichever way it points; of equals, the first. */
export function strikeOverlaps<Each extends FactWeight>(
  weights: readonly Each[],
  groups: readonly (string | null)[],
): Each[] {
  const largest = new Map<string, Each>();
  for (const [index, weight] of weights.entries()) {
    const group = groups[index];
    const best = group ? largest.get(group) : undefined;
    if (group && (!best || Math.abs(modifierOf(weight)) > Math.abs(modifierOf(best)))) largest.set(group, weight);
  }
  return weights.map((weight, index) => {
    const group = groups[index];
    return group && largest.get(group) !== weight ? { ...weight, struck: true } : weight;
  });
}

export function answerD100(total: number): AnswerD100 {
  if (total <= 14) return 'Yes, and';
  if (total <= 34) return 'Yes';
  if (total <= 49) return 'Yes, but';
  if (total <= 64) return 'No, but';
  return total <= 84 ? 'No' : 'No, and';
}

/** The die reads 00 to 99, so its hundredth face is zero. */
export function rollD100(modifier: number, source: DiceSource): { face: number; total: number; answer: AnswerD100 } {
  const face = source(100) % 100;
  return { face, total: face + modifier, answer: answerD100(face + modifier) };
}

/** The exact odds of each answer at a total modifier. */
export function tallyD100(modifier: number): Tally<AnswerD100> {
  const rolls = Array.from({ length: 100 }, (_, face) => [rollD100(modifier, () => face + 1).answer, 1] as const);
  return tally(ANSWERS_D100, rolls);
}
