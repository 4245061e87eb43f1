/** A dice expression as a tree. Parsing, printing, rolling and finding its odds are functions of their own. */

export type Comparison = '>=' | '>' | '<=' | '<' | '=';
export type Operator = '+' | '-' | '×' | '/';

/** `F` is a Fate die. `66` and `666` are d6s read as digits. */
export type Sides = number | 'F' | '66' | '666';

/** Dice thrown together: `4d6kh3`. */
export interface Pool {
  readonly type: 'pool';
  /** Absent in `d6`, which is one die. */
  readonly count?: number;
  readonly sides: Sides;
  readonly explodes?: true;
  readonly keep?: { readonly how: 'kh' | 'kl' | 'dh' | 'dl'; readonly count: number };
  /** Counts the dice that pass, in place of adding them. */
  readonly success?: { readonly comparison: Comparison; readonly target: number };
}

export type Expression =
  | Pool
  | { readonly type: 'number'; readonly value: number }
  | { readonly type: 'negative'; readonly of: Expression }
  | { readonly type: 'operation'; readonly operator: Operator; readonly left: Expression; readonly right: Expression };

export const LIMITS = { characters: 200, dice: 1000, explodingDice: 100, explosions: 20, number: 1_000_000 } as const;

const LARGEST_TOTAL = 1e15;

/** Division rounds down. */
export function operate(operator: Operator, left: number, right: number): number {
  if (operator === '/' && right === 0) throw new Error('This roll divides by zero.');
  const total =
    operator === '+' ? left + right : operator === '-' ? left - right : operator === '×' ? left * right : left / right;
  if (Math.abs(total) >= LARGEST_TOTAL) throw new Error('A total can have at most 15 digits.');
  return Math.floor(total) || 0;
}

/** What a face adds to its pool's total: itself, or one for a success. */
export function score({ success }: Pool, face: number): number {
  if (!success) return face;
  const { comparison, target } = success;
  return Number(comparison.includes(face > target ? '>' : face < target ? '<' : '='));
}

/** How many of a pool's dice count, and from which end. */
export function kept({ count = 1, keep }: Pool): { count: number; highest: boolean } {
  if (!keep) return { count, highest: true };
  return {
    count: keep.how.startsWith('k') ? keep.count : count - keep.count,
    highest: keep.how === 'kh' || keep.how === 'dl',
  };
}

export function poolsOf(expression: Expression): Pool[] {
  switch (expression.type) {
    case 'pool':
      return [expression];
    case 'number':
      return [];
    case 'negative':
      return poolsOf(expression.of);
    case 'operation':
      return [...poolsOf(expression.left), ...poolsOf(expression.right)];
  }
}
