import type { Die } from '../marks/kind.ts';
import { kept, LIMITS, operate, score, type Expression, type Pool } from './expression.ts';

/** Any DiceSource. A Fate die is asked for as a d3, with `fate` set for the sake of faces that are typed. */
export type Dice = (sides: number, fate?: true) => number;

export interface Rolled {
  /** Every die in the order thrown, dropped ones too. A Fate die shows −1, 0 or 1. */
  readonly dice: readonly Die[];
  readonly total: number;
}

export function rollExpression(expression: Expression, source: Dice): Rolled {
  const dice: Die[] = [];
  const totalOf = (part: Expression): number => {
    switch (part.type) {
      case 'number':
        return part.value;
      case 'negative':
        return operate('-', 0, totalOf(part.of));
      case 'operation':
        return operate(part.operator, totalOf(part.left), totalOf(part.right));
      case 'pool': {
        const rolled = rollPool(part, source);
        dice.push(...rolled.dice);
        return rolled.total;
      }
    }
  };
  return { total: totalOf(expression), dice };
}

/** One of a pool's dice, with any that it exploded into. They are kept or dropped together. */
interface Chain extends Rolled {
  readonly rank: number;
}

function rollPool(pool: Pool, source: Dice): Rolled {
  const chains = Array.from({ length: pool.count ?? 1 }, () => rollChain(pool, source));
  const { count, highest } = kept(pool);
  const counting = new Set([...chains].sort((a, b) => (highest ? b.rank - a.rank : a.rank - b.rank)).slice(0, count));
  return {
    dice: chains.flatMap((chain) =>
      counting.has(chain) ? chain.dice : chain.dice.map(({ sides, face }) => ({ sides, face, dropped: true })),
    ),
    total: sum([...counting].map((chain) => chain.total)),
  };
}

function rollChain(pool: Pool, source: Dice): Chain {
  const { sides } = pool;
  const drawn = (die: Die, value: number): Die => (pool.success && score(pool, value) ? { ...die, lit: true } : die);
  if (sides === '66' || sides === '666') {
    const faces = Array.from(sides, () => source(6));
    const rank = Number(faces.join(''));
    return { dice: faces.map((face) => drawn({ sides: 6, face }, rank)), rank, total: score(pool, rank) };
  }
  const faces = [sides === 'F' ? source(3, true) - 2 : source(sides)];
  while (pool.explodes && faces.at(-1) === sides && faces.length <= LIMITS.explosions) faces.push(source(+sides));
  return {
    dice: faces.map((face) => drawn({ sides, face }, face)),
    rank: sum(faces),
    total: sum(faces.map((face) => score(pool, face))),
  };
}

function sum(numbers: readonly number[]): number {
  return numbers.reduce((total, number) => total + number, 0);
}
