/** Which parts of a mark's line are hidden or drawn, for those who draw it and those who guard it. */
import type { EditorState, Line } from '@codemirror/state';
import { kindOf, type FoundMark } from '#shared/game/marks.ts';
import { BLOCK_STAMP, HEADING } from '#shared/markdown/mark-syntax.ts';
import type { Span } from '#shared/markdown/span.ts';
import { blockMarkOn, marksField, onLines } from '../../core/text/marks-field.ts';
import { isPlain } from '../../core/text/plain-lines.ts';

/** True for a line that is drawn whole as a mark, and so cannot be typed in. */
export function isDrawn(state: EditorState, line: number): boolean {
  const found = blockMarkOn(state, line);
  return found !== undefined && kindOf(found.mark).form === 'quote' && state.field(marksField).editing !== line;
}

/** A beat heading's title: after its label, and before its stamp. Null for any other line. */
export function headingTitle(state: EditorState, line: Line): Span | null {
  const found = blockMarkOn(state, line.number);
  if (!found || kindOf(found.mark).form !== 'heading') return null;
  const from = HEADING.exec(line.text)?.[0].length ?? 0;
  const to = Math.max(from, BLOCK_STAMP.exec(line.text)?.index ?? line.length);
  return { from: line.from + from, to: line.from + to };
}

export interface InlineRoll extends Span {
  readonly found: FoundMark;
  /** The part that shows, and can be edited. */
  readonly words: Span;
}

/** The inline rolls that are drawn on some lines. */
export function inlineRolls(state: EditorState, first: number, last = first): InlineRoll[] {
  const { marks, editing } = state.field(marksField);
  return onLines(marks, first, last).flatMap((found) => {
    if (!found.columns || found.line === editing) return [];
    const line = state.doc.line(found.line);
    if (isPlain(line.text)) return [];
    const [from, to] = found.columns;
    const words = { from: line.from + from + 1, to: line.from + line.text.lastIndexOf('](#roll "', to) };
    return words.from < words.to ? { found, words, from: line.from + from, to: line.from + to } : [];
  });
}
