/** The question that ends the cursor's line, as a function of the editor's state. */
import type { EditorState, Line } from '@codemirror/state';
import { CODE_SPAN } from '#shared/markdown/code.ts';
import { LINK } from '#shared/markdown/links.ts';
import { INLINE, QUOTE_LABEL } from '#shared/markdown/mark-syntax.ts';
import type { Span } from '#shared/markdown/span.ts';
import { asidesIn } from './layout-field.ts';
import { isLiteral, marksField } from './marks-field.ts';
import { lastSentenceStart } from './sentences.ts';

/** Its span is what the mark replaces, but for any asides in it: the sentence and whatever is weighed after it. */
export interface Question extends Span {
  readonly words: string;
  /** What follows the question mark, to the end of the line: ` +silver -wanted`. An aside there is so many spaces. */
  readonly weighing: string;
}

/** Only this much of a line's end is read, so that typing costs the same in a paragraph of any length. */
const LONGEST = 2000;

export const NOT_PROSE = new RegExp(String.raw`^ {0,3}(?:#{1,6}\s|\|)|${QUOTE_LABEL.source}`, 'u');
export const LINE_START = /^\s*(?:>\s*)*(?:(?:[-*+]|\d{1,9}[.)])\s+(?:\[.\]\s+)?)?/;
const ENDING = /^[?？؟]!?([*_]{0,3})((?:(?:\s+–|\s*[+−-])(?!-).*)?\s*)$/;
const ONE_WORD = new RegExp([INLINE, LINK, CODE_SPAN].map(({ source }) => source).join('|'), 'g');

/** Stands for each character of an aside. */
export const HIDDEN = '\uFDD0';
export const AN_ASIDE = /\s*\uFDD0+(?=[\s,;:!?]|$)|\uFDD0+/g;

export function questionAt(state: EditorState): Question | null {
  const line = state.doc.lineAt(state.selection.main.head);
  const from = Math.max(line.from, line.to - LONGEST);
  const source = state.sliceDoc(from, line.to);
  if (!/[?？؟]/.test(source) || NOT_PROSE.test(state.sliceDoc(line.from, line.from + 60))) return null;
  const text = hideAsides(state, line, source);
  if (text === null) return null;

  const bare = asOneWord(text).replaceAll(HIDDEN, ' ');
  const mark = Math.max(...['?', '？', '؟'].map((sign) => bare.lastIndexOf(sign)));
  const ending = mark < 0 ? null : ENDING.exec(text.slice(mark).replaceAll(HIDDEN, ' '));
  if (!ending || isLiteral(state.field(marksField), line.number)) return null;

  const [, emphasis = '', weighing = ''] = ending;
  const start = lastSentenceStart(bare.slice(0, mark));
  const lead = start === 0 ? (LINE_START.exec(bare)?.[0].length ?? 0) : 0;
  const sentence = text.slice(start + lead, text.length - weighing.length).replace(AN_ASIDE, '');
  // Emphasis that began in an earlier sentence would be left open.
  if (emphasis && !sentence.slice(0, -emphasis.length).includes(emphasis)) return null;
  return { from: from + start, to: line.to, words: plainWords(sentence), weighing };
}

/** `Is it dark? - she wonders` may be only a dash and more prose, so no buttons offer to ask it. */
export function mayBeProse({ weighing }: Question): boolean {
  return /^\s+[−–-]\s+\S+\s+\S/.test(weighing) && !/\s[+−–-]/.test(weighing.trimStart());
}

/**
 * The end of a line, with its asides hidden. A question that lies deep in one is asked there, and stays private. Null
 * where an aside runs on past the line, or is not closed, since a mark would cut it in two.
 */
export function hideAsides(state: EditorState, line: Line, end: string): string | null {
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
    .replace(INLINE, '$1')
    .replace(/(?<![\\\p{L}\d*_])(\*{1,3}|_{1,3})(?=[^\s*_])([^*_]+)(?<![\s\\])\1(?![\p{L}\d])/gu, '$2')
    .replace(/\\([!-/:-@[-`{-~])/g, '$1')
    .trim();
}
