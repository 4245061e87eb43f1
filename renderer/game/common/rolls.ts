/** What dice and tables share: where a roll's faces come from, and how its marks get into the text. */
import { withTyped } from '#shared/dice/typed.ts';
import { changesAgain } from '#shared/game/changes-by-dice.ts';
import type { Mark } from '#shared/game/systems.ts';
import type { Span } from '#shared/markdown/span.ts';
import type { MarkBase } from '#shared/marks/kind.ts';
import { byFormula, type Rolling } from '#shared/systems/rolls/making.ts';
import { isRoll, markOf, type Roll } from '#shared/systems/rolls/roll.ts';
import { diceSettings, type DiceSettings } from '#shared/systems/rolls/settings.ts';
import type { MarkAt } from '../../core/feature.ts';
import type { Needs } from '../../core/core.ts';
import type { Pane } from '../../core/panes/pane.svelte.ts';
import { amendUnit, brought } from '../../core/units.ts';
import { playOf } from './sheet/play.ts';

export interface Faces {
  readonly source: DiceSettings['source'];
  /** What real dice showed. */
  readonly typed: string;
}

/** Whether the player rolls their own dice for everything. Then nothing rolls without first offering to take faces. */
export function rollsRealDice({ settings }: Needs<'settings'>): boolean {
  return settings.of(diceSettings).real;
}

/** The campaign's usual dice, or the formula again for a mark that it rolled. */
export function usualFaces({ settings }: Needs<'settings'>, again?: MarkBase): Faces {
  const usual = rollsRealDice({ settings }) ? 'real' : settings.of(diceSettings).source;
  return { source: again && isRoll(again) && again.formula ? 'formula' : usual, typed: '' };
}

export function makeRolls(
  { dice, ledger }: Needs<'dice' | 'ledger'>,
  rolling: Rolling,
  { source, typed }: Faces,
): Roll[] {
  if (source === 'random') return rolling(dice);
  if (source === 'real') return withTyped(typed, rolling);
  if (!ledger.isWhole) throw new Error('The formula dice must wait until the whole campaign has been read.');
  return byFormula(ledger.latest().formula, rolling);
}

export interface Placing {
  readonly inline: boolean;
  readonly purpose?: string;
  /** The text, or the mark, that the rolls take the place of. */
  readonly replacing?: Span | MarkAt;
  /** Keeps that mark, and writes under it. */
  readonly below?: boolean;
  /** The pane whose sentence an inline roll was typed into, if that may not be the journal's. */
  readonly pane?: Pane;
}

/** Writes rolls as one undo step. */
export function writeRolls(
  core: Needs<'journal' | 'ledger' | 'pen' | 'settings' | 'store'>,
  rolls: readonly Roll[],
  { inline, purpose, replacing, below, pane }: Placing,
): void {
  const { journal, ledger, pen } = core;
  const old = replacing && 'mark' in replacing && !below ? replacing.mark : undefined;
  // A mark keeps its stamp, and the formula goes on from the newest, so an older mark says when it was thrown again.
  const isOlder = old?.stamp !== undefined && old.stamp !== ledger.latest().formula.stamp;
  const isThrownAgain = ({ formula }: Roll): boolean => !!formula && !(old && isRoll(old) && old.formula === formula);
  const marks = rolls.map((roll, order) => ({
    ...markOf(roll, inline, purpose),
    ...(old?.owner !== undefined && { owner: old.owner }),
    ...(isOlder && order === 0 && isThrownAgain(roll) && { rerolled: pen.stamp() }),
    ...(roll.formula && { stamp: pen.stamp() }),
  }));
  if (replacing && 'mark' in replacing) replaceRoll(core, replacing, below ? [replacing.mark, ...marks] : marks);
  else if (!inline) pen.write(marks, replacing);
  else writeInSentence({ journal, pen }, marks, replacing, pane);
}

/** Puts `marks` in the place of a roll. Where its dice were the amount of a change, the change follows them. */
export function replaceRoll(
  core: Needs<'ledger' | 'pen' | 'settings' | 'store'>,
  at: MarkAt,
  marks: readonly Mark[],
): void {
  const { ledger, pen } = core;
  const [roll] = marks;
  if (roll?.kind !== 'dice' || brought(core, at).length === 0) return pen.replace([at, marks]);
  const play = playOf(core, ledger.stateBefore(at));
  amendUnit(core, at, (changes) => [...marks, ...changesAgain(play, ledger.directory, roll, changes)]);
}

/** Writes inline marks at a pane's cursor, with commas between them. */
export function writeInSentence(
  { journal, pen }: Needs<'journal' | 'pen'>,
  marks: readonly Mark[],
  replacing?: Span,
  pane = journal,
): void {
  const pieces = marks.flatMap((mark, index) => (index > 0 ? [', ', mark] : mark));
  const { doc, selection } = pane.view.state;
  const { from, to } = replacing ?? selection.main;
  // After a bare `!`, other readers of markdown would take the roll for an image.
  const afterBang = /(?<!\\)!$/.test(doc.sliceString(Math.max(0, from - 2), from));
  pen.writeInline(afterBang ? ['\\!', ...pieces] : pieces, { from: afterBang ? from - 1 : from, to }, pane);
}
