import { proseSpans } from '../pages/fences.ts';
import { INLINE, readInline, readLine, type Reading } from './line.ts';
import type { Mark } from './systems.ts';

/** Where on its page something was found. Lines count from 1. */
export interface Spot {
  readonly line: number;
  /** An inline roll's start and end within its line. A block mark is the whole line. */
  readonly columns?: readonly [from: number, to: number];
}

export interface FoundMark extends Spot {
  readonly mark: Mark;
}

export interface Unreadable extends Spot {
  readonly problem: string;
  readonly example: string;
}

export interface Scan {
  readonly marks: readonly FoundMark[];
  readonly unreadable: readonly Unreadable[];
}

const MAY_BE_BLOCK = /^ {0,3}[>#]/;
const INLINE_SIGN = '](#roll';

/** False for a line that cannot be or hold a mark, and cannot open or close a fence. */
export function mayMatter(line: string): boolean {
  return /^ {0,3}(?:[>#]|```|~~~|---|\.\.\.)/.test(line) || line.includes(INLINE_SIGN);
}

/** Finds every mark of a page, in order. An editor passes its own `read` to remember the lines that it has seen. */
export function scanPage(text: string, read: (line: string) => Reading | null = readLine): Scan {
  const marks: FoundMark[] = [];
  const unreadable: Unreadable[] = [];
  const keep = (reading: Reading | null, spot: Spot): void => {
    if (reading && 'mark' in reading) marks.push({ ...spot, mark: reading.mark });
    else if (reading) unreadable.push({ ...spot, ...reading });
  };

  let line = 1;
  let start = 0;
  for (const span of proseSpans(text)) {
    for (; start < span.to; line++) {
      const end = text.indexOf('\n', start) + 1 || text.length + 1;
      const source = start >= span.from ? text.slice(start, end - 1) : '';
      start = end;
      const block = MAY_BE_BLOCK.test(source) ? read(source) : null;
      if (block) keep(block, { line });
      else if (source.includes(INLINE_SIGN)) {
        for (const { 0: whole, 1: words = '', 2: title = '', index } of source.matchAll(INLINE)) {
          keep(readInline(words, title), { line, columns: [index, index + whole.length] });
        }
      }
    }
  }
  return { marks, unreadable };
}
