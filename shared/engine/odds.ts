/** The exact odds of a move: it is judged once for each way that its dice can fall. */
import { budgetOf, TooManyOutcomes, type Spend } from '../dice/distribution.ts';
import type { Pool, Test } from '../dice/expression.ts';
import { fallsOf, type Asked, type Fall } from './falls.ts';
import type { Move } from './game.ts';
import type { Pile } from './pile.ts';
import { judge, scopeOf } from './play.ts';
import { Reckoning } from './reckoning.ts';
import type { Scope, Setup } from './scope.ts';
import type { Term } from './term.ts';

export interface Chance {
  readonly name: string;
  /** From 0 to 1. */
  readonly chance: number;
}

export interface Odds {
  /** In the order of the rows. Rows of one name are one outcome. */
  readonly outcomes: readonly Chance[];
  readonly also: readonly Chance[];
  /** The chance that the roll comes to no outcome, and the first reason. It is 1 if the move cannot be rolled at all. */
  readonly fault?: { readonly chance: number; readonly error: Error };
}

/** Null where counting would take too long. The move can still be rolled. */
export function oddsOf(setup: Setup, spend: Spend = budgetOf()): Odds | null {
  try {
    const [scope, falling] = [scopeOf(setup), new Falling(spend)];
    for (;;) {
      const odds = count(setup.move, scope, falling, spend);
      if (odds) return odds;
    }
  } catch (error) {
    if (error instanceof TooManyOutcomes) return null;
    return { outcomes: [], also: [], fault: { chance: 1, error: error as Error } };
  }
}

/** What it costs to judge a move, beyond its terms; and to fail, which makes an Error. */
const JUDGING_STEPS = 10;
const FAULT_STEPS = 200;

/** Null if the move asked something new of its dice, so that the count must start again. */
function count(move: Move, scope: Scope, falling: Falling, spend: Spend): Odds | null {
  const reckoning = new Reckoning(scope, (pool, site) => falling.next(pool, site));
  const rows = (also: boolean): Map<string, number> =>
    new Map(move.outcomes.filter((row) => row.also === also).map(({ name }) => [name, 0]));
  const [outcomes, also] = [rows(false), rows(true)];
  const hasRows = outcomes.size > 0;
  const add = (to: Map<string, number>, name: string): unknown => to.set(name, (to.get(name) ?? 0) + falling.chance);
  let fault: Odds['fault'];
  falling.start();
  do {
    reckoning.restart();
    try {
      const judged = judge(move, reckoning);
      add(outcomes, judged.outcome.name);
      if (judged.also.length > 0) for (const name of new Set(judged.also.map((row) => row.name))) add(also, name);
    } catch (error) {
      if (error instanceof TooManyOutcomes) throw error;
      spend(FAULT_STEPS);
      if (error instanceof AskedMore) return null;
      fault = { chance: (fault?.chance ?? 0) + falling.chance, error: fault?.error ?? (error as Error) };
    }
    spend(reckoning.steps + JUDGING_STEPS);
  } while (falling.advance());

  const listed = (chances: Map<string, number>): Chance[] =>
    [...chances].map(([name, chance]) => ({ name, chance: settled(chance) }));
  const byValue = ({ name }: Chance): number => Number(name.replace('−', '-').replaceAll(',', '')) || 0;
  return {
    outcomes: hasRows ? listed(outcomes) : listed(outcomes).sort((one, other) => byValue(one) - byValue(other)),
    also: listed(also),
    ...(fault && { fault: { ...fault, chance: settled(fault.chance) } }),
  };
}

/** Takes off the error of adding many fractions, so that what is certain comes to 1. */
const settled = (chance: number): number => (chance > 1 - 1e-12 ? 1 : Number(chance.toPrecision(14)));

class AskedMore extends Error {}

const EVERY_DIE: Test = { comparison: '>=', target: -Infinity };

/** Goes through the ways that a move's dice can fall, as an odometer does: the last pool turns fastest. */
class Falling {
  /** The chance of the pools that have fallen in this turn. */
  chance = 1;
  readonly #spend: Spend;
  readonly #sites = new Map<Term, { asked: Asked; readonly ways: Map<Pool, (Pile & { chance: number })[]> }>();
  #wheels: { at: number; readonly size: number }[] = [];
  #fallen = 0;

  constructor(spend: Spend) {
    this.#spend = spend;
  }

  start(): void {
    [this.#wheels, this.#fallen, this.chance] = [[], 0, 1];
  }

  /** False after the last way. */
  advance(): boolean {
    [this.#fallen, this.chance] = [0, 1];
    for (let wheel; (wheel = this.#wheels.at(-1)); this.#wheels.pop()) if (++wheel.at < wheel.size) return true;
    return false;
  }

  next(pool: Pool, term: Term): Pile {
    const ways = this.#waysOf(pool, term);
    const { at } = (this.#wheels[this.#fallen++] ??= { at: 0, size: ways.length });
    const way = ways[at];
    if (!way) throw new Error('These dice cannot fall.');
    this.chance *= way.chance;
    return way;
  }

  #waysOf(pool: Pool, term: Term): (Pile & { chance: number })[] {
    const site = this.#sites.get(term) ?? { asked: { tests: [] }, ways: new Map() };
    const known = site.ways.get(pool);
    if (known) return known;
    const askFor = (more: Partial<Asked>): never => {
      site.asked = { ...site.asked, ...more };
      site.ways.clear();
      throw new AskedMore();
    };
    const ways = fallsOf(pool, site.asked, this.#spend).map((fall) => pileOf(fall, site.asked, askFor));
    site.ways.set(pool, ways);
    this.#sites.set(term, site);
    return ways;
  }
}

function pileOf(fall: Fall, asked: Asked, askFor: (more: Partial<Asked>) => never): Pile & { chance: number } {
  const count = (test: Test): number =>
    fall.counts[
      asked.tests.findIndex(({ comparison, target }) => comparison === test.comparison && target === test.target)
    ] ?? askFor({ tests: [...asked.tests, test] });
  return {
    chance: fall.chance,
    total: () => (asked.total ? fall.total : askFor({ total: true })),
    highest: () => (asked.highest ? fall.highest : askFor({ highest: true })),
    lowest: () => (asked.lowest ? fall.lowest : askFor({ lowest: true })),
    count,
    size: () => count(EVERY_DIE),
  };
}
