/** The sentence at the cursor, as words for what a roll attempts. */
import type { EditorState } from '@codemirror/state';
import { asidesIn } from './layout-field.ts';
import { isLiteral, marksField } from './marks-field.ts';
import { AN_ASIDE, asOneWord, HIDDEN, hideAsides, LINE_START, NOT_PROSE, plainWords } from './question.ts';
import { sentenceAround } from './sentences.ts';

/** A longer sentence would not lead a line. */
const LONGEST = 160;

/** No longer paragraph is read. */
const LONGEST_LINE = 20_000;

/** The sentence that the cursor is in or after, without its full stop and without anything private. Empty if there is none. */
export function attemptAt(state: EditorState): string {
  const { head } = state.selection.main;
  const line = state.doc.lineAt(head);
  if (line.length > LONGEST_LINE || NOT_PROSE.test(line.text) || isLiteral(state.field(marksField), line.number))
    return '';
  if (asidesIn(state, line).some(({ to }) => to > line.to)) return '';
  const text = hideAsides(state, line, line.text)?.replace(LINE_START, (start) => ' '.repeat(start.length)) ?? '';
  const { from, to } = sentenceAround(asOneWord(text).replaceAll(HIDDEN, ' '), head - line.from);
  const words = plainWords(text.slice(from, to).replace(AN_ASIDE, '')).replace(/(?:(?<!\.)\.|[。,;:—–])$/, '');
  return /\p{L}/u.test(words) && words.length <= LONGEST ? words.trim() : '';
}
