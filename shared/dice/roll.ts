import type { Die } from '../marks/kind.ts';
import { figure } from '../text/figures.ts';
import {
  bounded,
  explodesAt,
  kept,
  LIMITS,
  lowestFirst,
  operate,
  rerolls,
  score,
  type Expression,
  type Pool,
  type Worth,
} from './expression.ts';

/** Any DiceSource. A Fate die is asked for as a d3, with `fate` set for the sake of faces that are typed. */
export type Dice = (sides: number, fate?: true) => number;

export interface Rolled {
  /** Every die in the order thrown, dropped and rerolled ones too. A Fate die shows −1, 0 or 1. */
  readonly dice: readonly Die[];
  readonly total: number;
}

/** The dice for one roll. The formula dice can go round and round among faces that are all rerolled. */
export function withinLimit(source: Dice): Dice {
  let throws = 0;
  return (...die) => {
    if (++throws > LIMITS.throws) throw new Error(`This roll was still rerolling after ${figure(LIMITS.throws)} dice.`);
    return source(...die);
  };
}

export function rollExpression(expression: Expression, source: Dice): Rolled {
  const dice: Die[] = [];
  const limited = withinLimit(source);
  const totalOf = (part: Expression): number => {
    switch (part.type) {
      case 'number':
        return part.value;
      case 'negative':
        return operate('-', 0, totalOf(part.of));
      case 'labelled':
        return totalOf(part.of);
      case 'operation':
        return operate(part.operator, totalOf(part.left), totalOf(part.right));
      case 'pool': {
        const rolled = rollPool(part, limited);
        dice.push(...rolled.dice);
        return rolled.total;
      }
    }
  };
  return { total: totalOf(expression), dice };
}

/** One of a pool's dice, with any that it exploded into. They are kept or dropped together. */
interface Chain extends Rolled, Worth {
  /** What each of its dice counts as. */
  readonly values: readonly number[];
}

const dropped = ({ sides, face }: Die): Die => ({ sides, face, dropped: true });

export function rollPool(pool: Pool, source: Dice): Rolled & { readonly kept: readonly Chain[] } {
  const chains = Array.from({ length: pool.count ?? 1 }, () => rollChain(pool, source));
  const { count, highest } = kept(pool);
  const counting = new Set(
    [...chains].sort((a, b) => (highest ? lowestFirst(b, a) : lowestFirst(a, b))).slice(0, count),
  );
  return {
    dice: chains.flatMap((chain) => (counting.has(chain) ? chain.dice : chain.dice.map(dropped))),
    total: sum([...counting].map((chain) => chain.total)),
    kept: [...counting],
  };
}

/** One throw of a die. A d66 is thrown as two. */
interface Fall {
  readonly dice: readonly Die[];
  readonly face: number;
}

function throwDie({ sides }: Pool, source: Dice): Fall {
  if (sides === '66' || sides === '666') {
    const faces = Array.from(sides, () => source(6));
    return { dice: faces.map((face) => ({ sides: 6, face })), face: Number(faces.join('')) };
  }
  const face = sides === 'F' ? source(3, true) - 2 : source(sides);
  return { dice: [{ sides, face }], face };
}

/** The throw that stands, after any that were rerolled. */
function settle(pool: Pool, source: Dice): Fall {
  const rerolled: Die[] = [];
  let fall = throwDie(pool, source);
  while (rerolls(pool, fall.face) && !(pool.reroll?.once && rerolled.length > 0)) {
    rerolled.push(...fall.dice.map(dropped));
    fall = throwDie(pool, source);
  }
  return { dice: [...rerolled, ...fall.dice], face: fall.face };
}

function rollChain(pool: Pool, source: Dice): Chain {
  const falls: Fall[] = [];
  let last: Fall;
  do falls.push((last = settle(pool, source)));
  while (explodesAt(pool, last.face) && falls.length <= LIMITS.explosions);
  const counted =
    pool.explodes === 'compounding'
      ? [{ dice: falls.flatMap((fall) => fall.dice), face: sum(falls.map((fall) => fall.face)) }]
      : falls;
  const values = counted.map(({ face }) => bounded(pool, face));
  return {
    values,
    dice: counted.flatMap((fall) => drawn(pool, fall)),
    rank: sum(values),
    total: sum(counted.map(({ face }) => score(pool, face))),
  };
}

/** The dice of a throw, each saying how it counted. */
function drawn(pool: Pool, { dice, face }: Fall): Die[] {
  const scored = pool.success ? score(pool, face) : 0;
  const countsAs = bounded(pool, face);
  return dice.map((die) => ({
    ...die,
    ...(!die.dropped && scored > 0 && { lit: true }),
    ...(!die.dropped && scored < 0 && { failed: true }),
    ...(die === dice.at(-1) && countsAs !== face && { countsAs }),
  }));
}

function sum(numbers: readonly number[]): number {
  return numbers.reduce((total, number) => total + number, 0);
}
