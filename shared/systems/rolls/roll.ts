import { formulaAfter, formulaWorking, type Formula } from '../../dice/formula.ts';
import { diceOf, type Throw } from '../../dice/throw.ts';
import type { MarkBase, Shown } from '../../marks/kind.ts';

/** What dice or a table gave, however it is written down. */
export interface Roll {
  /** The first is the roll itself; any others were called for by a table's row. */
  readonly throws: readonly Throw[];
  /** Present for formula dice: the state that they started from, or true when the mark does not say. */
  readonly formula?: Formula | true;
  /** When formula dice were thrown, if that was after the mark was stamped. */
  readonly rerolled?: string;
  readonly result: string;
  readonly fell?: string;
  /** What dice were rolled for, or the question that a table on a line of its own answers. */
  readonly purpose?: string;
}

/** Dice on a line of their own. */
export interface DiceMark extends Roll, MarkBase {
  readonly kind: 'dice';
}

/** A table's result on a line of its own. */
export interface TableMark extends Roll, MarkBase {
  readonly kind: 'table';
}

/** Either, in mid-sentence. */
export interface InlineMark extends Roll, MarkBase {
  readonly kind: 'inline roll';
}

export type RollMark = DiceMark | TableMark | InlineMark;

export const ROLL_KINDS = ['dice', 'table', 'inline roll'] as const;

export function isRoll(mark: MarkBase): mark is RollMark {
  return (ROLL_KINDS as readonly string[]).includes(mark.kind);
}

/** A roll's mark, still without a stamp. `purpose` goes before any that the roll has of its own. */
export function markOf(roll: Roll, inline: boolean, purpose = ''): RollMark {
  if (roll.throws[0]?.table)
    return inline ? { kind: 'inline roll', ...roll } : { kind: 'table', ...roll, ...(purpose && { purpose }) };
  const both = [purpose, roll.purpose].filter(Boolean).join(': ');
  return { kind: inline ? 'inline roll' : 'dice', ...roll, ...(both && { purpose: both }) };
}

export function showRoll(mark: RollMark): Shown {
  const { throws, formula, result, fell, purpose } = mark;
  const { table, dice: expression = '' } = throws[0] ?? {};
  const dice = diceOf(throws);
  const faces = throws.flatMap((thrown) => thrown.faces);
  const sums = typeof formula === 'object' ? formulaWorking(formula, dice) : [];
  // One line has room for the last sum only. Faces that fit no dice are still shown, as figures.
  const working = dice.length < faces.length ? faces.join(' ') : `${sums.length > 1 ? '… ' : ''}${sums.at(-1) ?? ''}`;
  return {
    role: table ? 'table' : 'dice',
    label: table ? 'Table' : 'Roll',
    subject: table ?? purpose ?? expression,
    ...(table && purpose && { lead: purpose }),
    notes: [(table ?? purpose) && expression, formula && 'formula'].filter((note): note is string => Boolean(note)),
    dice,
    ...(working && { working }),
    result,
    ...(fell && { fell }),
    tone: 'accent',
  };
}

export interface RollsState {
  /** Where the formula dice stand, and the stamp of the mark that left them so. */
  formula: Formula & { readonly stamp: string };
}

/** The newest stamp wins, wherever it stands. A mark typed without one counts as newer than those before it. */
export function moveFormula(state: RollsState, to: Formula, stamp = state.formula.stamp): void {
  if (stamp >= state.formula.stamp) state.formula = { ...to, stamp };
}

export function foldRoll(state: RollsState, mark: RollMark): void {
  const last = mark.formula && diceOf(mark.throws).at(-1);
  if (last) moveFormula(state, formulaAfter(last), mark.rerolled ?? mark.stamp);
}
