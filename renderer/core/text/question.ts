/** The question that ends the cursor's line, as a function of the editor's state. */
import type { EditorState, Line } from '@codemirror/state';
import { CODE_SPAN } from '#shared/markdown/code.ts';
import { LINK } from '#shared/markdown/links.ts';
import { INLINE, QUOTE_LABEL } from '#shared/markdown/mark-syntax.ts';
import type { Span } from '#shared/markdown/span.ts';
import { isWrapped } from '#shared/markdown/wrapping.ts';
import { asidesIn } from './layout-field.ts';
import { isLiteral, marksField } from './marks-field.ts';
import { lastSentenceStart, OPENS_QUESTION } from './sentences.ts';

/** Its span is what the mark replaces, but for any asides in it: the sentence and whatever is weighed after it. */
export interface Question extends Span {
  readonly words: string;
  /** What follows the question mark, to the end of the line: ` +silver -wanted`. An aside there is so many spaces. */
  readonly weighing: string;
}

/** Only this much of a line's end is read, so that typing costs the same in a paragraph of any length. */
const LONGEST = 2000;

const NOT_PROSE = new RegExp(String.raw`^ {0,3}(?:#{1,6}\s|\|)|${QUOTE_LABEL.source}`, 'u');
export const LINE_START = /^\s*(?:>\s*)*(?:(?:[-*+]|\d{1,9}[.)])\s+(?:\[.\]\s+)?)?/;
const ENDING = /^[?？؟]!?([*_]{0,3})((?:(?:\s+–|\s*[+−-])(?!-).*)?\s*)$/;
const ONE_WORD = new RegExp([INLINE, LINK, CODE_SPAN].map(({ source }) => source).join('|'), 'g');

/** Stands for each character of an aside. */
export const HIDDEN = '\uFDD0';
export const AN_ASIDE = /\s*\uFDD0+(?=[\s,;:!?]|$)|\uFDD0+/g;

export function questionAt(state: EditorState): Question | null {
  const line = state.doc.lineAt(state.selection.main.head);
  if (!/[?？؟]/.test(line.text.slice(-LONGEST)) || !isProse(state, line)) return null;
  const lines = { from: wrappedFrom(state, line), to: line.to };
  const from = Math.max(lines.from, line.to - LONGEST);
  const text = hideAsides(state, lines, state.sliceDoc(from, line.to));
  if (text === null) return null;

  const bare = asOneWord(text).replaceAll(HIDDEN, ' ');
  const mark = Math.max(...['?', '？', '؟'].map((sign) => bare.lastIndexOf(sign)));
  const ending = mark < 0 ? null : ENDING.exec(text.slice(mark).replaceAll(HIDDEN, ' '));
  if (!ending) return null;

  const [, emphasis = '', weighing = ''] = ending;
  const start = lastSentenceStart(bare.slice(0, mark));
  const lead = start === 0 ? (LINE_START.exec(bare)?.[0].length ?? 0) : 0;
  const sentence = text.slice(start + lead, text.length - weighing.length).replace(AN_ASIDE, '');
  // Emphasis that began in an earlier sentence would be left open.
  if (emphasis && !sentence.slice(0, -emphasis.length).includes(emphasis)) return null;
  return { from: from + start, to: line.to, words: plainWords(sentence), weighing };
}

export function isProse(state: EditorState, { number, text }: Line): boolean {
  return !NOT_PROSE.test(text.slice(0, 60)) && !isLiteral(state.field(marksField), number);
}

/** Whether an editor broke a sentence between this line and the next. */
function runsOn(state: EditorState, line: Line): boolean {
  if (line.number === state.doc.lines || !isWrapped(line.text.trimEnd())) return false;
  const next = state.doc.line(line.number + 1);
  const opening = next.text.slice(0, 60).trimStart();
  const startsAfresh = !opening || LINE_START.exec(opening)?.[0] || OPENS_QUESTION.test(opening);
  const isInAside = asidesIn(state, { from: line.to, to: next.from }).some(({ to }) => to > line.to);
  return !startsAfresh && !isInAside && isProse(state, line) && isProse(state, next);
}

/** Where a line would start, had no editor wrapped it. */
export function wrappedFrom(state: EditorState, line: Line): number {
  let first = line;
  while (first.number > 1 && line.from - first.from < LONGEST && runsOn(state, state.doc.line(first.number - 1)))
    first = state.doc.line(first.number - 1);
  return first.from;
}

/** Where it would end. */
export function wrappedTo(state: EditorState, line: Line): number {
  let last = line;
  while (last.to - line.to < LONGEST && runsOn(state, last)) last = state.doc.line(last.number + 1);
  return last.to;
}

/** `Is it dark? - she wonders` may be only a dash and more prose, so no buttons offer to ask it. */
export function mayBeProse({ weighing }: Question): boolean {
  return /^\s+[−–-]\s+\S+\s+\S/.test(weighing) && !/\s[+−–-]/.test(weighing.trimStart());
}

/**
 * The end of a line, with its asides hidden. A question that lies deep in one is asked there, and stays private. Null
 * where an aside runs on past the line, or is not closed, since a mark would cut it in two.
 */
export function hideAsides(state: EditorState, line: Span, end: string): string | null {
  const start = line.to - end.length;
  let text = end;
  for (const { from, to, closed } of asidesIn(state, { from: start, to: line.to })) {
    if (closed && from < line.from && to > line.to) return end;
    if (!closed || to > line.to) return null;
    const cut = Math.max(0, from - start);
    text = text.slice(0, cut).padEnd(to - start, HIDDEN) + text.slice(to - start);
  }
  return text;
}

/** Blots out rolls, links and code, so that no stop inside one is read. */
export function asOneWord(text: string): string {
  return text.replace(ONE_WORD, (whole) => 'X'.repeat(whole.length));
}

/** A mark holds words and links, and no other markdown. */
export function plainWords(sentence: string): string {
  return sentence
    .replace(/\s*\n\s*/g, ' ')
    .replace(INLINE, '$1')
    .replace(/(?<![\\\p{L}\d*_])(\*{1,3}|_{1,3})(?=[^\s*_])([^*_]+)(?<![\s\\])\1(?![\p{L}\d])/gu, '$2')
    .replace(/\\([!-/:-@[-`{-~])/g, '$1')
    .trim();
}
