/** A dice expression as a tree. Parsing, printing, rolling and finding its odds are functions of their own. */

export type Comparison = '>=' | '>' | '<=' | '<' | '=';
export type Operator = '+' | '-' | '×' | '/';

/** `F` is a Fate die. `66` and `666` are d6s read as digits. */
export type Sides = number | 'F' | '66' | '666';

/** Which faces something applies to. */
export interface Test {
  readonly comparison: Comparison;
  readonly target: number;
}

/** Dice thrown together: `4d6kh3`. What is done to them is done in the order of these fields. */
export interface Pool {
  readonly type: 'pool';
  /** Absent in `d6`, which is one die. */
  readonly count?: number;
  readonly sides: Sides;
  readonly reroll?: { readonly once: boolean; readonly on: readonly Test[] };
  /** Compounding makes one die of a die and those that it led to. */
  readonly explodes?: true | 'compounding';
  /** Absent for the highest face. */
  readonly explodesOn?: Test;
  /** The least and the most that a die counts as. */
  readonly min?: number;
  readonly max?: number;
  readonly keep?: { readonly how: 'kh' | 'kl' | 'dh' | 'dl'; readonly count: number };
  /** Counts the dice that pass, in place of adding them. */
  readonly success?: Test;
  /** Each die that passes takes a success away. */
  readonly failure?: Test;
}

/** `Leaf` is whatever else may stand where dice or a number can. */
export type Expression<Leaf = never> =
  | Leaf
  | Pool
  | { readonly type: 'number'; readonly value: number }
  | { readonly type: 'negative'; readonly of: Expression<Leaf> }
  | { readonly type: 'labelled'; readonly of: Expression<Leaf>; readonly label: string }
  | {
      readonly type: 'operation';
      readonly operator: Operator;
      readonly left: Expression<Leaf>;
      readonly right: Expression<Leaf>;
    };

/** A whole roll as it was typed, with what stood after its `#`. */
export type TypedRoll = Expression & { readonly purpose?: string };

export const LIMITS = {
  characters: 200,
  dice: 1000,
  explodingDice: 100,
  explosions: 20,
  throws: 3000,
  number: 1_000_000,
} as const;

const LARGEST_TOTAL = 1e15;

/** Division rounds down. */
export function operate(operator: Operator, left: number, right: number): number {
  if (operator === '/' && right === 0) throw new Error('This roll divides by zero.');
  const total =
    operator === '+' ? left + right : operator === '-' ? left - right : operator === '×' ? left * right : left / right;
  if (Math.abs(total) >= LARGEST_TOTAL) throw new Error('A total can have at most 15 digits.');
  return Math.floor(total) || 0;
}

/** Every face of a die, from the lowest. */
export function facesOf(sides: Sides): number[] {
  if (typeof sides === 'number') return Array.from({ length: sides }, (_, below) => below + 1);
  if (sides === 'F') return [-1, 0, 1];
  return facesOf(sides === '66' ? 6 : '66').flatMap((tens) => facesOf(6).map((one) => tens * 10 + one));
}

export function rangeOf({ comparison, target }: Test): { min: number; max: number } {
  const step = comparison.includes('=') ? 0 : 1;
  return {
    min: comparison.includes('<') ? -Infinity : target + step,
    max: comparison.includes('>') ? Infinity : target - step,
  };
}

export function passes(test: Test | undefined, face: number): boolean {
  return test?.comparison.includes(face > test.target ? '>' : face < test.target ? '<' : '=') ?? false;
}

export function rerolls({ reroll }: Pool, face: number): boolean {
  return reroll?.on.some((test) => passes(test, face)) ?? false;
}

export function explodesAt({ explodes, explodesOn, sides }: Pool, face: number): boolean {
  return explodes !== undefined && (explodesOn ? passes(explodesOn, face) : face === sides);
}

/** What a die counts as, within its pool's least and greatest. */
export function bounded({ min = -Infinity, max = Infinity }: Pool, face: number): number {
  return Math.min(max, Math.max(min, face));
}

/** What a die adds to its pool's total: what it counts as, or one for a success and minus one for a failure. */
export function score(pool: Pool, face: number): number {
  const value = bounded(pool, face);
  return pool.success ? Number(passes(pool.success, value)) - Number(passes(pool.failure, value)) : value;
}

/** What a die comes to, with any that it exploded into. */
export interface Worth {
  /** Decides whether it is kept. */
  readonly rank: number;
  readonly total: number;
}

export const lowestFirst = (one: Worth, other: Worth): number => one.rank - other.rank || one.total - other.total;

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
    case 'labelled':
      return poolsOf(expression.of);
    case 'operation':
      return [...poolsOf(expression.left), ...poolsOf(expression.right)];
  }
}
