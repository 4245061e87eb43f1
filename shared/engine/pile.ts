import { LIMITS, passes, type Pool, type Test } from '../dice/expression.ts';
import { parseRolls } from '../dice/parse.ts';
import { printExpression } from '../dice/print.ts';
import { rollPool, withinLimit, type Dice } from '../dice/roll.ts';
import type { Throw } from '../dice/throw.ts';
import { figure } from '../text/figures.ts';
import type { Term } from './term.ts';

/** All that a game can ask of a pool that has fallen. Only the dice that it kept count. */
export interface Pile {
  total(): number;
  /** For these two, a die and those that it exploded into are one. */
  highest(): number;
  lowest(): number;
  count(test: Test): number;
  /** How many dice it counts, with those that exploded. */
  size(): number;
}

/** Lets a pool fall: by dice, or in each way in turn. `site` is the term that called for it. */
export type Thrower = (pool: Pool, site: Term) => Pile;

/** Throws pools on `source`, and adds each to `throws`. */
export function throwerOf(source: Dice, throws: Throw[]): Thrower {
  const limited = withinLimit(source);
  return (pool) => {
    const { dice, total, kept } = rollPool(pool, limited);
    throws.push({ dice: printExpression(pool), faces: dice.map(({ face }) => face) });
    const [ranks, values] = [kept.map(({ rank }) => rank), kept.flatMap((chain) => chain.values)];
    return {
      total: () => total,
      highest: () => Math.max(...ranks),
      lowest: () => Math.min(...ranks),
      count: (test) => values.filter((value) => passes(test, value)).length,
      size: () => values.length,
    };
  };
}

/** A pool with the size that a game has worked out for it. Null if that leaves no dice. */
export function resized({ keep, ...pool }: Pool, count: number, sides = pool.sides): Pool | null {
  const drops = keep?.how.startsWith('d');
  if (count < 1 || (keep && drops && keep.count >= count)) return null;
  if (count > LIMITS.dice)
    throw new Error(`A roll can have at most ${figure(LIMITS.dice)} dice, not ${figure(count)}.`);
  if (typeof sides === 'number' && sides < 1) throw new Error(`A die needs at least one side, not ${figure(sides)}.`);
  const sized = { ...pool, count, sides, ...(keep && (drops || keep.count < count) && { keep }) };
  // Reading it back holds it to every limit of dice.
  parseRolls(printExpression(sized));
  return sized;
}
