/** The chance of every total, worked out and never sampled. */
import {
  bounded,
  explodesAt,
  facesOf,
  kept,
  LIMITS,
  lowestFirst,
  operate,
  passes,
  rerolls,
  score,
} from './expression.ts';
import type { Expression, Operator, Pool, Test, Worth } from './expression.ts';

/** The chance of each total that can occur. */
export type Distribution = ReadonlyMap<number, number>;

/** Enough for 100d6 or 20d100, and over in a blink. */
const MOST_STEPS = 3_000_000;

/** Takes steps from a budget before they are made, and throws when it runs out. */
export type Spend = (steps: number) => void;

export class TooManyOutcomes extends Error {}

export function budgetOf(mostSteps = MOST_STEPS): Spend {
  let left = mostSteps;
  return (steps) => {
    if ((left -= steps) >= 0) return;
    throw new TooManyOutcomes('This roll has too many outcomes to work out exactly. Try fewer dice.');
  };
}

/** In rising order of total. Throws if it would take more than `mostSteps`. */
export function distributionOf(expression: Expression, mostSteps = MOST_STEPS): Distribution {
  return new Map([...chancesOf(expression, budgetOf(mostSteps))].sort(([a], [b]) => a - b));
}

const certain = (total: number): Distribution => new Map([[total, 1]]);

export function chancesOf(expression: Expression, spend: Spend): Distribution {
  switch (expression.type) {
    case 'number':
      return certain(expression.value);
    case 'negative':
      return combine('-', certain(0), chancesOf(expression.of, spend), spend);
    case 'labelled':
      return chancesOf(expression.of, spend);
    case 'operation':
      return combine(expression.operator, chancesOf(expression.left, spend), chancesOf(expression.right, spend), spend);
    case 'pool':
      return expression.keep ? keptChances(expression, spend) : summedChances(expression, spend);
  }
}

function add(chances: Map<number, number>, total: number, chance: number): void {
  chances.set(total, (chances.get(total) ?? 0) + chance);
}

function combine(operator: Operator, left: Distribution, right: Distribution, spend: Spend): Distribution {
  spend(left.size * right.size);
  const chances = new Map<number, number>();
  for (const [one, first] of left) {
    for (const [other, second] of right) add(chances, operate(operator, one, other), first * second);
  }
  return chances;
}

export interface Outcome extends Worth {
  /** How many of its dice pass each of the tests that were asked about. */
  readonly counts: readonly number[];
  readonly chance: number;
}

/** An outcome is an object, and costs about ten times as much as a step of arithmetic. */
const OUTCOME_STEPS = 10;

/** The chance that each face is the one that stands, after any rerolls. */
function standingFaces(pool: Pool): { face: number; chance: number }[] {
  const faces = facesOf(pool.sides);
  const standing = faces.filter((face) => !rerolls(pool, face));
  if (!pool.reroll?.once) return standing.map((face) => ({ face, chance: 1 / standing.length }));
  const again = 1 - standing.length / faces.length;
  return faces.map((face) => ({ face, chance: (again + (rerolls(pool, face) ? 0 : 1)) / faces.length }));
}

/** How one die of the pool can fall, with its explosions, from lowest to highest. */
export function outcomesOf(pool: Pool, spend: Spend, tests: readonly Test[] = []): Outcome[] {
  // Paid before the faces are listed, since there can be a million.
  if (typeof pool.sides === 'number') spend(OUTCOME_STEPS * pool.sides);
  const faces = standingFaces(pool);
  const compounds = pool.explodes === 'compounding';
  const finished: Outcome[] = [];
  let open: Outcome[] = [{ rank: 0, total: 0, counts: [], chance: 1 }];
  for (let explosions = 0; open.length > 0; explosions++) {
    if (explosions > 0) spend(OUTCOME_STEPS * open.length * faces.length);
    const next = new Map<string, Outcome>();
    for (const soFar of open) {
      for (const { face, chance } of faces) {
        // A compounding die is only summed until it stops, and is judged then.
        const rank = soFar.rank + (compounds ? face : bounded(pool, face));
        const total = compounds ? score(pool, rank) : soFar.total + score(pool, face);
        const counts = tests.map((test, at) =>
          compounds
            ? Number(passes(test, bounded(pool, rank)))
            : (soFar.counts[at] ?? 0) + Number(passes(test, bounded(pool, face))),
        );
        if (explodesAt(pool, face) && explosions < LIMITS.explosions) {
          const key = `${rank} ${total} ${counts.join()}`;
          next.set(key, { rank, total, counts, chance: soFar.chance * chance + (next.get(key)?.chance ?? 0) });
        } else
          finished.push({ rank: compounds ? bounded(pool, rank) : rank, total, counts, chance: soFar.chance * chance });
      }
    }
    open = [...next.values()];
  }
  return finished.sort(lowestFirst);
}

function summedChances(pool: Pool, spend: Spend): Distribution {
  const die = new Map<number, number>();
  for (const { total, chance } of outcomesOf(pool, spend)) add(die, total, chance);
  let chances: Distribution = die;
  for (let more = (pool.count ?? 1) - 1; more > 0; more--) chances = combine('+', chances, die, spend);
  return chances;
}

/** Goes through the outcomes from the best down, asking each time how many of the dice still unplaced show it. */
function keptChances(pool: Pool, spend: Spend): Distribution {
  const { count: keeping, highest } = kept(pool);
  const worstFirst = highest ? outcomesOf(pool, spend) : outcomesOf(pool, spend).reverse();
  let thisOrWorse = 0;
  const steps = worstFirst.map(({ total, chance }) => ({ total, share: chance / (thisOrWorse += chance) })).reverse();

  const finished = new Map<number, number>();
  /** The totals so far, by the number of dice placed. */
  let open: Distribution[] = [certain(0)];
  for (const { total, share } of steps) {
    const next = Array.from({ length: keeping }, () => new Map<number, number>());
    for (const [placed, totals] of open.entries()) {
      const unplaced = (pool.count ?? 1) - placed;
      spend((totals.size + 1) * (unplaced + 1));
      for (let showing = 0, ways = 1; showing <= unplaced; ways *= (unplaced - showing) / ++showing) {
        const likelihood = ways * share ** showing * (1 - share) ** (unplaced - showing);
        if (likelihood === 0) continue;
        const gain = total * Math.min(showing, keeping - placed);
        for (const [soFar, chance] of totals)
          add(next[placed + showing] ?? finished, soFar + gain, chance * likelihood);
      }
    }
    open = next;
  }
  return finished;
}
