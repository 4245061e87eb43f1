import type { Dice } from '../dice/roll.ts';
import type { Throw } from '../dice/throw.ts';
import type { Input, Move, Outcome } from './game.ts';
import { throwerOf } from './pile.ts';
import { Reckoning } from './reckoning.ts';
import { Scope, type Setup } from './scope.ts';
import { keyOf, type Term } from './term.ts';
import { withoutDice } from './values.ts';

export type { Setup } from './scope.ts';

export interface Judged {
  readonly outcome: Outcome;
  readonly also: readonly Outcome[];
}

export interface Played extends Judged {
  readonly throws: readonly Throw[];
  /** Each choice with its option's label, and each question with its answer. */
  readonly choices: readonly { readonly name: string; readonly value: string }[];
  /** What was read from the sheets, and what the parts of the roll came to. */
  readonly numbers: readonly { readonly name: string; readonly value: number }[];
  /** Works out the amount of an effect, with the roll's names. Any dice in it fall now. */
  amountOf(term: Term, dice: Dice): { value: number; throws: Throw[] };
}

/** The dice have come to something that the move has no row for. */
export class NoRow extends Error {}

/** Rolls the move and finds its rows. */
export function judge({ name, roll, outcomes, line }: Move, reckoning: Reckoning): Judged {
  reckoning.roll(roll);
  const fits = ({ when }: Outcome): boolean => !when || reckoning.holds(when);
  const outcome = outcomes.every(({ also }) => also)
    ? { name: roll.length > 0 ? reckoning.last() : '', also: false, effects: [], line }
    : outcomes.find((row) => !row.also && fits(row));
  if (!outcome)
    throw new NoRow(`No row of “${name}” fits a roll of ${reckoning.last()}. Add one, or end with “otherwise”.`);
  return { outcome, also: outcomes.filter((row) => row.also && fits(row)) };
}

/** Throws if the move cannot be rolled as it is set up. */
export function scopeOf(setup: Setup): Scope {
  const { name, fault, inputs } = setup.move;
  if (fault) throw new Error(`“${name}” has a problem on line ${fault.line} of its page. ${fault.message}`);
  return new Scope(setup, inputs);
}

export function rollMove(setup: Setup, dice: Dice): Played {
  const scope = scopeOf(setup);
  const thrown: Throw[] = [];
  let source = dice;
  const reckoning = new Reckoning(
    scope,
    throwerOf((...die) => source(...die), thrown),
    true,
  );
  const judged = judge(setup.move, reckoning);
  const choices = [...scope.chosen.values()].map(({ input: { name }, label, value }) => ({
    name,
    value: label || String(setup.set?.[givenAs(setup, name)] ?? withoutDice(scope, (each) => each.number(value)) ?? ''),
  }));
  return {
    ...judged,
    choices: choices.filter(({ value }) => value),
    throws: thrown.splice(0),
    numbers: [...reckoning.numbers].map(([name, value]) => ({ name, value })),
    amountOf(term, later) {
      source = later;
      return { value: reckoning.number(term), throws: thrown.splice(0) };
    },
  };
}

const givenAs = ({ set = {} }: Setup, name: string): string =>
  Object.keys(set).findLast((each) => keyOf(each) === keyOf(name)) ?? name;

/** One of a move's choices or questions, as a form shows it. A value is absent where it is dice, words or unknown. */
export interface Offered {
  readonly name: string;
  readonly type: Input['type'];
  /** None for a question. */
  readonly options: readonly { readonly label: string; readonly value?: number }[];
  /** A question's default. */
  readonly usual?: number;
}

export function inputsOf(setup: Setup): Offered[] {
  const scope = new Scope(setup);
  const valueOf = (term: Term): number | undefined => withoutDice(scope, (reckoning) => reckoning.number(term));
  return setup.move.inputs.map((input) => ({
    name: input.name,
    type: input.type,
    ...(input.type === 'ask'
      ? { options: [], usual: valueOf(input.usual) }
      : { options: input.options.map(({ label, value }) => ({ label, value: valueOf(value) })) }),
  }));
}
