/** The expressions of a game: dice and arithmetic as in `dice/`, with names, functions and charts among them. */
import type { Comparison, Operator, Pool } from '../dice/expression.ts';
import { nameKey } from '../pages/names.ts';

/** What the names of a game are compared by. Case and spacing do not matter. */
export function keyOf(name: string): string {
  return nameKey(name).replace(/[ _]/g, '');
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

export type Term =
  | Pool
  | Name
  | { readonly type: 'number'; readonly value: number }
  | { readonly type: 'negative'; readonly of: Term }
  | { readonly type: 'labelled'; readonly of: Term; readonly label: string }
  | { readonly type: 'operation'; readonly operator: Operator; readonly left: Term; readonly right: Term }
  /** `(Dice)d6`, `d(Might)`: the pool, with another count or other sides. */
  | { readonly type: 'sized'; readonly pool: Pool; readonly count?: Term; readonly sides?: Term }
  | { readonly type: 'highest' | 'lowest' | 'min' | 'max'; readonly of: readonly Term[] }
  | { readonly type: 'count'; readonly of: Term; readonly comparison: Relation; readonly than: Term }
  | { readonly type: 'if'; readonly test: Condition; readonly then: Term; readonly otherwise: Term }
  | { readonly type: 'chart'; readonly chart: string; readonly row: Term; readonly column?: Term };

export type Relation = Comparison | '!=';

export type Condition =
  | { readonly type: 'compare'; readonly left: Term; readonly comparison: Relation; readonly right: Term }
  | { readonly type: 'and' | 'or'; readonly of: readonly Condition[] }
  | { readonly type: 'not'; readonly of: Condition };
