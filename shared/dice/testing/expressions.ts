import fc from 'fast-check';
import { poolsOf, type Expression, type Pool } from '../expression.ts';
import type { DiceSource } from '../source.ts';

/** Dice that look random and repeat for one seed. */
export function seededDice(seed: number): DiceSource {
  let state = seed >>> 0;
  return (sides) => {
    state = (Math.imul(state, 1664525) + 1013904223) >>> 0;
    return Math.floor((state / 2 ** 32) * sides) + 1;
  };
}

const anyPool: fc.Arbitrary<Pool> = fc
  .record(
    {
      type: fc.constant('pool' as const),
      count: fc.integer({ min: 1, max: 4 }),
      sides: fc.constantFrom(2, 3, 6, 66, 'F' as const, '66' as const),
      explodes: fc.constant(true as const),
      keep: fc.record({ how: fc.constantFrom('kh', 'kl', 'dh', 'dl'), count: fc.integer({ min: 1, max: 2 }) }),
      success: fc.record({
        comparison: fc.constantFrom('>=', '>', '<=', '<', '='),
        target: fc.integer({ min: -1, max: 6 }),
      }),
    },
    { requiredKeys: ['type', 'sides'] },
  )
  .filter(
    ({ count = 1, sides, explodes, keep }) => (!explodes || typeof sides === 'number') && (keep?.count ?? 0) < count,
  );

/** Small expressions of every shape. None can divide by zero. */
export const anyExpression = fc
  .letrec<{ tree: Expression }>((tie) => ({
    tree: fc.oneof(
      { maxDepth: 2 },
      anyPool,
      fc.record({ type: fc.constant('number'), value: fc.nat(9) }),
      fc.record({ type: fc.constant('negative'), of: tie('tree') }),
      fc.record({
        type: fc.constant('operation'),
        operator: fc.constantFrom('+', '-', '×'),
        left: tie('tree'),
        right: tie('tree'),
      }),
    ),
  }))
  .tree.filter((tree) => poolsOf(tree).length > 0);
