/** The chance of every total, worked out and never sampled. */
import { kept, LIMITS, operate, score, type Expression, type Operator, type Pool } from './expression.ts';

/** The chance of each total that can occur. */
export type Distribution = ReadonlyMap<number, number>;

/** Enough for 100d6 or 20d100, and over in a blink. */
const MOST_STEPS = 3_000_000;

/** Takes steps from a budget before they are made, and throws when it runs out. */
type Spend = (steps: number) => void;

/** In rising order of total. Throws if it would take more than `mostSteps`. */
export function distributionOf(expression: Expression, mostSteps = MOST_STEPS): Distribution {
  let left = mostSteps;
  const spend: Spend = (steps) => {
    if ((left -= steps) < 0) throw new Error('This roll has too many outcomes to work out exactly. Try fewer dice.');
  };
  return new Map([...chancesOf(expression, spend)].sort(([a], [b]) => a - b));
}

const certain = (total: number): Distribution => new Map([[total, 1]]);

function chancesOf(expression: Expression, spend: Spend): Distribution {
  switch (expression.type) {
    case 'number':
      return certain(expression.value);
    case 'negative':
      return combine('-', certain(0), chancesOf(expression.of, spend), spend);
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

interface Outcome {
  readonly total: number;
  readonly chance: number;
}

/** How one die of the pool can fall, with its explosions, from lowest to highest. */
function outcomesOf(pool: Pool, spend: Spend): Outcome[] {
  const { sides } = pool;
  if (typeof sides !== 'number') {
    const faces = sides === 'F' ? [-1, 0, 1] : digitFaces(sides.length);
    return faces.map((face) => ({ total: score(pool, face), chance: 1 / faces.length }));
  }
  const most = pool.explodes ? LIMITS.explosions : 0;
  // An outcome is an object, and costs about ten times as much as a step of arithmetic.
  spend(10 * sides * (most + 1));
  return Array.from({ length: most + 1 }, (_, explosions) =>
    Array.from({ length: explosions < most ? sides - 1 : sides }, (_, below) => ({
      total: explosions * score(pool, sides) + score(pool, below + 1),
      chance: sides ** -(explosions + 1),
    })),
  ).flat();
}

function digitFaces(digits: number): number[] {
  return digits === 0
    ? [0]
    : digitFaces(digits - 1).flatMap((tens) => [1, 2, 3, 4, 5, 6].map((one) => tens * 10 + one));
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
