/** Dice without chance: each face follows from the die before it. */
import type { Die } from '../marks/kind.ts';
import type { DiceSource } from './source.ts';

/** The die before: its face `x` and its number of sides `p`. */
export interface Formula {
  readonly x: number;
  readonly p: number;
}

export const FORMULA_START: Formula = { x: 1, p: 0 };

function nextFace({ x, p }: Formula, sides: number): number {
  return Math.floor((((sides + 1) / 2) * x + p) % sides) + 1;
}

export function formulaDice(from: Formula): DiceSource {
  let before = from;
  return (sides) => {
    before = { x: nextFace(before, sides), p: sides };
    return before.x;
  };
}

/** The state that a die leaves behind. To the formula a Fate die is a d3. */
export function formulaAfter({ sides, face }: Die): Formula {
  return sides === 'F' ? { x: face + 2, p: 3 } : { x: face, p: sides };
}

/** The sum behind each die: `⌊(4.5 × 11 + 20) mod 8⌋ + 1 = 6`. */
export function formulaWorking(from: Formula, dice: readonly Die[]): string[] {
  const states = dice.map(formulaAfter);
  return states.map(({ x: face, p: sides }, index) => {
    const { x, p } = states[index - 1] ?? from;
    return `⌊(${(sides + 1) / 2} × ${x} + ${p}) mod ${sides}⌋ + 1 = ${face}`;
  });
}
