/** The expressions of a game: dice and arithmetic as in `dice/`, with names, functions and charts among them. */
import type { Comparison, Expression, Pool } from '../dice/expression.ts';
import { nameKey } from '../pages/names.ts';

/** What the names of a game are compared by. Case, spacing and punctuation do not matter. */
export function keyOf(name: string): string {
  const key = nameKey(name);
  return key.replace(/[\s\p{P}]/gu, '') || key;
}

/** A part of the roll, a choice, or something on a sheet. */
export interface Name {
  readonly type: 'name';
  /** As it was written, less any `Target's`. */
  readonly name: string;
  readonly key: string;
  /** It is on the target's sheet. */
  readonly target?: true;
}

/** The last value rolled, which a range is compared with. */
export const LAST: Name = { type: 'name', name: 'the roll', key: '' };

export type Term = Expression<Operand>;

/** What a game adds to dice and numbers. */
export type Operand =
  | Name
  /** `(Dice)d6`, `d(Might)`: the pool, with another count or other sides. */
  | { readonly type: 'sized'; readonly pool: Pool; readonly count?: Term; readonly sides?: Term }
  | { readonly type: 'highest' | 'lowest' | 'min' | 'max' | 'abs'; readonly of: readonly Term[] }
  | { readonly type: 'mod'; readonly of: readonly [Term, Term] }
  | { readonly type: 'count'; readonly of: Term; readonly comparison: Relation; readonly than: Term }
  | { readonly type: 'if'; readonly test: Condition; readonly then: Term; readonly otherwise: Term }
  | { readonly type: 'chart'; readonly chart: string; readonly row: Term; readonly column?: Term };

export type Relation = Comparison | '!=';

export type Condition =
  | { readonly type: 'compare'; readonly left: Term; readonly comparison: Relation; readonly right: Term }
  | { readonly type: 'and' | 'or'; readonly of: readonly Condition[] }
  | { readonly type: 'not'; readonly of: Condition };

/** The terms and conditions directly inside one. */
export function insideOf(term: Term | Condition): readonly (Term | Condition)[] {
  switch (term.type) {
    case 'pool':
    case 'name':
    case 'number':
      return [];
    case 'operation':
    case 'compare':
      return [term.left, term.right];
    case 'sized':
      return [term.count ?? [], term.sides ?? []].flat();
    case 'count':
      return [term.of, term.than];
    case 'if':
      return [term.test, term.then, term.otherwise];
    case 'chart':
      return [term.row, term.column ?? []].flat();
    default:
      return [term.of].flat();
  }
}

/** A term and all that is in it, however deep. */
export function allIn(term: Term | Condition): (Term | Condition)[] {
  return [term, ...insideOf(term).flatMap(allIn)];
}

export function hasDice(term: Term | Condition): boolean {
  return allIn(term).some(({ type }) => type === 'pool' || type === 'sized');
}

export function namesTarget(term: Term | Condition): boolean {
  return allIn(term).some((each) => each.type === 'name' && each.target);
}
