/** Every way that a pool can fall, told apart only by what a move asks of it. So 20d6 may have six ways, or 101. */
import { chancesOf, outcomesOf, type Outcome, type Spend } from '../dice/distribution.ts';
import { kept, lowestFirst, type Pool, type Test } from '../dice/expression.ts';

export interface Asked {
  readonly total?: boolean;
  readonly highest?: boolean;
  readonly lowest?: boolean;
  readonly tests: readonly Test[];
}

/** What was not asked is 0. */
interface Facts {
  readonly total: number;
  readonly highest: number;
  readonly lowest: number;
  /** One for each test. */
  readonly counts: readonly number[];
}

export interface Fall extends Facts {
  readonly chance: number;
}

/** A state is an object with a key in words, and costs about this many steps of arithmetic. */
const STATE_STEPS = 15;

export function fallsOf(pool: Pool, asked: Asked, spend: Spend): Fall[] {
  if (!asked.highest && !asked.lowest && asked.tests.length === 0) {
    const totals = asked.total ? [...chancesOf(pool, spend)] : [[0, 1] as const];
    return totals.map(([total, chance]) => ({ total, highest: 0, lowest: 0, counts: [], chance }));
  }
  const factsOf = ({ rank, total, counts }: Outcome): Facts => ({
    total: asked.total ? total : 0,
    highest: asked.highest ? rank : 0,
    lowest: asked.lowest ? rank : 0,
    counts,
  });
  const dice = outcomesOf(pool, spend, asked.tests);
  const falls = pool.keep
    ? keptDice(pool, dice, spend).map(({ held, chance }) => ({ held: held.map(factsOf).reduce(together), chance }))
    : dieByDie(
        pool,
        merged(
          dice.map((die) => ({ held: factsOf(die), chance: die.chance })),
          keyOf,
        ),
        together,
        keyOf,
        spend,
      );
  return merged(falls, keyOf).map(({ held, chance }) => ({ ...held, chance }));
}

const keyOf = ({ total, highest, lowest, counts }: Facts): string => `${total} ${highest} ${lowest} ${counts.join()}`;

function together(one: Facts, other: Facts): Facts {
  return {
    total: one.total + other.total,
    highest: Math.max(one.highest, other.highest),
    lowest: Math.min(one.lowest, other.lowest),
    counts: one.counts.map((count, at) => count + (other.counts[at] ?? 0)),
  };
}

interface Way<Held> {
  readonly held: Held;
  readonly chance: number;
}

function merged<Held>(ways: readonly Way<Held>[], key: (held: Held) => string): Way<Held>[] {
  const all = new Map<string, Way<Held>>();
  for (const { held, chance } of ways) {
    const known = key(held);
    all.set(known, { held, chance: chance + (all.get(known)?.chance ?? 0) });
  }
  return [...all.values()];
}

function dieByDie<Held>(
  { count = 1 }: Pool,
  die: Way<Held>[],
  add: (soFar: Held, next: Held) => Held,
  key: (held: Held) => string,
  spend: Spend,
): Way<Held>[] {
  let ways = die;
  for (let thrown = 1; thrown < count; thrown++) {
    spend(ways.length * die.length * STATE_STEPS);
    const next = ways.flatMap((soFar) =>
      die.map(({ held, chance }) => ({ held: add(soFar.held, held), chance: soFar.chance * chance })),
    );
    ways = merged(next, key);
  }
  return ways;
}

/** The dice that a pool keeps. Among equals it keeps the earlier, as a roll does. */
function keptDice(pool: Pool, dice: readonly Outcome[], spend: Spend): Way<Outcome[]>[] {
  const { count, highest } = kept(pool);
  const bestFirst = (one: Outcome, other: Outcome): number => lowestFirst(one, other) * (highest ? -1 : 1);
  return dieByDie(
    pool,
    dice.map((die) => ({ held: [die], chance: die.chance })),
    (soFar, next) => [...soFar, ...next].sort(bestFirst).slice(0, count),
    (held) => held.map(({ rank, total, counts }) => `${rank} ${total} ${counts.join()}`).join(';'),
    (steps) => spend(steps * count),
  );
}
