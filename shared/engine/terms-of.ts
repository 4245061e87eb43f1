import type { Field, Move } from './game.ts';
import type { Condition, Term } from './term.ts';

export interface PlacedTerm {
  readonly term: Term | Condition;
  readonly line: number;
}

/** Every expression of a move, in the order that it is worked out. What an effect changes is among them. */
export function termsOf({ inputs, roll, outcomes }: Move): PlacedTerm[] {
  return [
    ...inputs.flatMap((input) =>
      (input.type === 'ask' ? [input.usual] : input.options.map(({ value }) => value)).map((term) => ({
        term,
        line: input.line,
      })),
    ),
    ...roll.map(({ value, line }) => ({ term: value, line })),
    ...outcomes.flatMap(({ when, effects, line }) => {
      const changed = effects.flatMap((effect) => [
        ...('of' in effect ? [effect.of] : []),
        ...('amount' in effect ? [effect.amount] : []),
      ]);
      return [...(when ? [when] : []), ...changed].map((term) => ({ term, line }));
    }),
  ];
}

export function termsOfField({ start, min, max, line }: Field): PlacedTerm[] {
  return [start, min, max].flatMap((term) => (term ? { term, line } : []));
}
