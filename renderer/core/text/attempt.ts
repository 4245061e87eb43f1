/** The sentence at the cursor, as words for what a roll attempts. */
import type { EditorState } from '@codemirror/state';
import { asidesIn } from './layout-field.ts';
import {
  AN_ASIDE,
  asOneWord,
  HIDDEN,
  hideAsides,
  isProse,
  LINE_START,
  plainWords,
  wrappedFrom,
  wrappedTo,
} from './question.ts';
import { sentenceAround } from './sentences.ts';

/** A longer sentence would not lead a line. */
const LONGEST = 160;

/** No longer paragraph is read. */
const LONGEST_LINE = 20_000;

/** The sentence that the cursor is in or after, without its full stop and without anything private. Empty if there is none. */
export function attemptAt(state: EditorState): string {
  const { head } = state.selection.main;
  const line = state.doc.lineAt(head);
  if (line.length > LONGEST_LINE || !isProse(state, line)) return '';
  const lines = { from: wrappedFrom(state, line), to: wrappedTo(state, line) };
  if (asidesIn(state, lines).some(({ to }) => to > lines.to)) return '';
  const shown = hideAsides(state, lines, state.sliceDoc(lines.from, lines.to)) ?? '';
  const text = shown.replace(LINE_START, (start) => ' '.repeat(start.length));
  const { from, to } = sentenceAround(asOneWord(text).replaceAll(HIDDEN, ' '), head - lines.from);
  const words = plainWords(text.slice(from, to).replace(AN_ASIDE, '')).replace(/(?:(?<!\.)\.|[。,;:—–])$/, '');
  return /\p{L}/u.test(words) && words.length <= LONGEST ? words.trim() : '';
}
