/** Where the cursor stands among a page's marks, and how it keeps in step with those that the pen writes. */
import { invertedEffects } from '@codemirror/commands';
import { StateEffect, StateField, type EditorState, type StateCommand, type TransactionSpec } from '@codemirror/state';
import { showMark } from '#shared/game/marks.ts';
import type { Mark } from '#shared/game/systems.ts';
import type { Aside } from '#shared/markdown/layout.ts';
import type { Span } from '#shared/markdown/span.ts';
import { questionAt } from './question.ts';
import { inMidSentence } from './sentences.ts';
import { asidesIn } from './layout-field.ts';
import { blockMarkOn, marksField } from './marks-field.ts';
import { freshLineBelow, lastLineOf, marksUnder, paragraphEnd, placeBlocks, removeLine } from './placing.ts';

const setAhead = StateEffect.define<readonly string[]>();

/**
 * The stamps of the changes that were written ahead of the cursor, because a sentence was under way. The rest of that
 * paragraph stands above them, but counts as coming after them. Undo takes it back with the text.
 */
export const aheadField = StateField.define<readonly string[]>({
  create: () => [],
  update: (stamps, tr) => tr.effects.reduce((last, effect) => (effect.is(setAhead) ? effect.value : last), stamps),
  provide: (field) =>
    invertedEffects.of(({ effects, startState }) =>
      effects.some((effect) => effect.is(setAhead)) ? [setAhead.of(startState.field(field))] : [],
    ),
});

/** Notes that these marks are being written ahead of the cursor. */
export function writtenAhead(state: EditorState, marks: readonly Mark[]): TransactionSpec {
  const earlier = aheadEnd(state) === undefined ? [] : state.field(aheadField);
  return { effects: setAhead.of([...earlier, ...marks.flatMap(({ stamp }) => stamp ?? [])]) };
}

/** The end of the changes that were written ahead of the cursor's paragraph, if there are any. */
export function aheadEnd(state: EditorState): number | undefined {
  const stamps = state.field(aheadField);
  if (stamps.length === 0) return undefined;
  const { marks, end } = marksUnder(state, lastLineOf(state, state.selection.main.head));
  return stamps.includes(marks.at(-1)?.mark.stamp ?? '') ? end : undefined;
}

function ownEnd(state: EditorState): number {
  return aheadEnd(state) ?? lastLineOf(state, state.selection.main.head).to;
}

/** Where a roll at the cursor goes. A question is answered where it stands, and so passes no older marks. */
export function rollEnd(state: EditorState): number {
  return questionAt(state) ? ownEnd(state) : paragraphEnd(state, state.selection.main.head);
}

/** Whether a mark stands below the cursor's paragraph, so that the cursor is in the entry's past. */
export function isFurtherUp(state: EditorState): boolean {
  return (state.field(marksField).marks.at(-1)?.line ?? 0) > state.doc.lineAt(ownEnd(state)).number;
}

/** Where a change goes, so that it comes after every mark. */
export function changeEnd(state: EditorState): number {
  return isFurtherUp(state) ? state.doc.length : ownEnd(state);
}

function asidesAtCursor(state: EditorState): Aside[] {
  const { head } = state.selection.main;
  return asidesIn(state, { from: head - 1, to: head });
}

/** Whether what is typed next is private. */
function isInAside(state: EditorState): boolean {
  return asidesAtCursor(state).some(({ to, closed }) => state.selection.main.head < to || !closed);
}

/** Whether the cursor is in an aside that the player has yet to close. */
export function isInOpenAside(state: EditorState): boolean {
  return asidesAtCursor(state).some(({ closed }) => !closed);
}

/** Whether the cursor is in an aside, closed or not yet, and on no mark. */
export function isWithinAside(state: EditorState): boolean {
  return isInAside(state) && !blockMarkOn(state, state.doc.lineAt(state.selection.main.head).number);
}

/**
 * Whether the player is in the middle of something: a sentence, an aside, a selection, a mark's source, or the latest
 * question.
 */
export function isUnderWay(state: EditorState): boolean {
  const { empty, head } = state.selection.main;
  if (!empty || state.field(marksField).editing !== null || isInAside(state)) return true;
  if (blockMarkOn(state, state.doc.lineAt(head).number)) return false;
  return questionAt(state) ? !isFurtherUp(state) : inMidSentence(state);
}

/**
 * Puts `blocks` in place of some words of the cursor's paragraph or, if changes were written ahead of it, below those.
 * Asides among the words stay where they are.
 */
export function replaceWords(state: EditorState, words: Span, blocks: readonly string[]): TransactionSpec[] {
  const asides = asidesIn(state, words).filter(({ to }) => to <= words.to);
  const changes = asides.map(({ from }, index) => {
    const gap = asides[index - 1]?.to ?? words.from;
    return { from: gap, to: Math.max(gap, from), insert: index > 0 ? ' ' : '' };
  });
  return [...replacePlain(state, { from: asides.at(-1)?.to ?? words.from, to: words.to }, blocks), { changes }];
}

function replacePlain(state: EditorState, words: Span, blocks: readonly string[]): TransactionSpec[] {
  const end = aheadEnd(state);
  if (end === undefined) return [placeBlocks(state, words, blocks, true)];
  const line = state.doc.lineAt(words.from);
  const from = line.from + state.sliceDoc(line.from, words.from).trimEnd().length;
  const gone = from === line.from && words.to === line.to ? removeLine(state, line.number) : { from, to: words.to };
  return [placeBlocks(state, { from: end, to: end }, blocks, true), { changes: gone }];
}

/** Enter at the end of a paragraph goes on below the changes written ahead of it, or below those that end the page. */
export const stepPastChanges: StateCommand = ({ state, dispatch }) => {
  const { empty, head } = state.selection.main;
  const last = lastLineOf(state, head);
  if (!empty || state.readOnly || head < last.from || state.sliceDoc(head, last.to).trim()) return false;
  if (isInAside(state)) return false;
  const { marks: run, end } = marksUnder(state, last);
  const endsPage = (): boolean =>
    run.every(({ mark }) => showMark(mark).role === 'change') && state.sliceDoc(end).trim() === '';
  if (run.length === 0 || (aheadEnd(state) === undefined && !endsPage())) return false;
  dispatch(state.update(freshLineBelow(state, end), { effects: setAhead.of([]) }));
  return true;
};
