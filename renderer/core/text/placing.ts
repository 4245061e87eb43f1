/** Where block marks go in a page's text, as functions of the editor's state. */
import type { EditorState, Line, TransactionSpec } from '@codemirror/state';
import { kindOf, type FoundMark } from '#shared/game/marks.ts';
import type { Span } from '#shared/markdown/span.ts';
import { questionAt } from './question.ts';
import { asidesIn } from './layout-field.ts';
import { blockMarkOn, isLiteral, marksField } from './marks-field.ts';

/** The last line of the paragraph at `position`, past any front matter, fence or aside that a mark would cut. */
export function lastLineOf(state: EditorState, position: number): Line {
  const { doc } = state;
  const marks = state.field(marksField);
  const { firstLine, fences } = marks;
  let line = doc.lineAt(position).number;
  line = Math.max(line, firstLine - 1, ...fences.filter(([first]) => first <= line).map(([, last]) => last));
  const isText = (number: number): boolean => number <= doc.lines && doc.line(number).text.trim() !== '';
  const standsAlone = (number: number): boolean =>
    isLiteral(marks, number) || blockMarkOn(state, number) !== undefined || /^#{1,6} /.test(doc.line(number).text);
  while (isText(line) && !standsAlone(line) && isText(line + 1) && !standsAlone(line + 1)) line++;
  const last = doc.line(line);
  const [aside] = asidesIn(state, { from: last.to, to: last.to + 1 });
  const isAskedWithin = aside && aside.from < doc.lineAt(position).from && questionAt(state);
  return aside && !isAskedWithin ? lastLineOf(state, aside.to) : last;
}

/** Where a mark ends: after its line, or after the asides that were typed in its form and stand under it. */
function markEnd(state: EditorState, { line }: FoundMark): number {
  const { doc } = state;
  const isBlank = (number: number): boolean => number > doc.lines || doc.line(number).length === 0;
  if (!isBlank(line + 1) || isBlank(line + 2) || !isBlank(line + 3)) return doc.line(line).to;
  const under = doc.line(line + 2);
  const asides = asidesIn(state, under).filter(
    ({ from, to, closed }) => closed && from >= under.from && to <= under.to,
  );
  const isAllAsides = asides.map(({ from, to }) => doc.sliceString(from, to)).join(' ') === under.text;
  return (isAllAsides ? under : doc.line(line)).to;
}

/** Some marks in a row, and where they end. */
interface Run {
  readonly marks: readonly FoundMark[];
  readonly end: number;
}

/** The aside that opens on this line, if it holds marks and nothing else. */
function privateRun(state: EditorState, opening: Line): Run | undefined {
  const [aside] = opening.text === '%%' ? asidesIn(state, opening) : [];
  if (!aside?.closed || aside.from !== opening.from) return undefined;
  const [run, closing] = [marksUnder(state, opening), state.doc.lineAt(aside.to)];
  const isAll = run.marks.length > 0 && state.sliceDoc(run.end, closing.to).trim() === '%%';
  return isAll ? { marks: run.marks, end: closing.to } : undefined;
}

/** The marks that follow a written line, with no prose or heading between. With none, the end is the line's own. */
export function marksUnder(state: EditorState, { number, text, to }: Line): Run {
  const { doc } = state;
  const marks: FoundMark[] = [];
  let end = to;
  if (text.trim() === '') return { marks, end };
  for (let last = number, next = number + 1; next <= Math.min(doc.lines, last + 2); next++) {
    const found = blockMarkOn(state, next);
    const isQuote = found && kindOf(found.mark).form === 'quote';
    const run = isQuote ? { marks: [found], end: markEnd(state, found) } : privateRun(state, doc.line(next));
    if (run) {
      marks.push(...run.marks);
      end = run.end;
      next = last = doc.lineAt(end).number;
    } else if (doc.line(next).length > 0) break;
  }
  return { marks, end };
}

/** The end of the paragraph at `position`, past the marks that already follow it, so that later marks come later. */
export function paragraphEnd(state: EditorState, position: number): number {
  return marksUnder(state, lastLineOf(state, position)).end;
}

/** Puts the cursor on a line that can be written on, below the line that ends at `end`. */
export function freshLineBelow({ doc }: EditorState, end: number): TransactionSpec {
  const breaks = /^\n*/.exec(doc.sliceString(end, end + 4))?.[0].length ?? 0;
  const insert = '\n'.repeat(Math.max(0, (end + breaks === doc.length ? 2 : 4) - breaks));
  return { changes: { from: end, insert }, selection: { anchor: end + 2 }, scrollIntoView: true, filter: false };
}

/**
 * Puts `blocks` in place of `span`, with a blank line on each side. With `freshLine` the cursor ends on an empty line
 * below them; without, it stays where it is.
 */
export function placeBlocks(
  state: EditorState,
  span: Span,
  blocks: readonly string[],
  freshLine: boolean,
): TransactionSpec {
  const { doc } = state;
  const before = /[ \t]*(?:\n[ \t]*){0,2}$/.exec(doc.sliceString(Math.max(0, span.from - 200), span.from))?.[0] ?? '';
  const after = /^(?:(?:[ \t]*\n){1,4}|[ \t]*)/.exec(doc.sliceString(span.to, span.to + 200))?.[0] ?? '';
  const [from, to] = [span.from - before.length, span.to + after.length];
  const text = (from > 0 ? '\n\n' : '') + blocks.join('\n\n');
  const more = to < doc.length;
  if (!freshLine) {
    // Spaces at the end of the paragraph are kept, since the player may be in mid-sentence.
    const start = before.includes('\n') || span.from < span.to || from === 0 ? from : span.from;
    return { changes: { from: start, to, insert: text + (more ? '\n\n' : '\n') } };
  }
  const changes = { from, to, insert: `${text}\n\n${more ? '\n\n' : ''}` };
  return { changes, selection: { anchor: from + text.length + 2 }, scrollIntoView: true };
}

/** Takes out a whole line, with one of the blank lines beside it. */
export function removeLine({ doc }: EditorState, number: number): Span {
  const line = doc.line(number);
  const after = breaksAfter(doc, line.to);
  const spaced = number === 1 || doc.line(number - 1).length === 0;
  return { from: line.from, to: line.to + (spaced ? after : Math.min(after, 1)) };
}

/** The asides that would hold nothing but their own signs without these lines, each as the text to remove. */
export function emptiedAsides(state: EditorState, gone: readonly number[]): Span[] {
  const { doc } = state;
  return [...new Set(gone.flatMap((number) => asidesIn(state, doc.line(number))))].flatMap(({ from, to }) => {
    const [first, last] = [doc.lineAt(from), doc.lineAt(to)];
    const lines = [...doc.iterLines(first.number, last.number + 1)];
    const left = lines.filter((_, index) => !gone.includes(first.number + index)).join('\n');
    if (!/^%%\s+%%$/.test(left)) return [];
    return { from: first.from, to: last.to + breaksAfter(doc, last.to) };
  });
}

function breaksAfter(doc: EditorState['doc'], at: number): number {
  return /^\n{0,2}/.exec(doc.sliceString(at, at + 2))?.[0].length ?? 0;
}
