import type { Die } from '../marks/kind.ts';
import type { Expression } from './expression.ts';
import { asExpression } from './parse.ts';
import { printExpression } from './print.ts';
import { rollExpression, type Dice, type Rolled } from './roll.ts';
import { withTyped } from './typed.ts';

/** The record of one expression as it fell. A table that calls others leaves several. */
export interface Throw {
  /** The table that it was for. */
  readonly table?: string;
  /** Absent where none were needed or, in a mark typed by hand, given. */
  readonly dice?: string;
  readonly faces: readonly number[];
}

export function throwDice(expression: Expression, source: Dice): { thrown: Throw; total: number } {
  const { dice, total } = rollExpression(expression, source);
  return { thrown: { dice: printExpression(expression), faces: dice.map((die) => die.face) }, total };
}

/** The throw played over, to learn its dice's sides and which counted. Null if its faces do not fit its dice. */
export function replay({ dice = '', faces }: Throw): Rolled | null {
  const expression = asExpression(dice);
  try {
    return expression && withTyped(faces.join(' '), (source) => rollExpression(expression, source));
  } catch {
    return null;
  }
}

export function diceOf(throws: readonly Throw[]): Die[] {
  return throws.flatMap((thrown) => replay(thrown)?.dice ?? []);
}
