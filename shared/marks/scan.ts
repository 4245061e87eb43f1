import { outsideCode } from '../markdown/code.ts';
import { findGitConflicts, GIT_CONFLICT } from '../markdown/git-conflicts.ts';
import type { Layout } from '../markdown/layout.ts';
import { INLINE } from '../markdown/mark-syntax.ts';
import { spanAt } from '../markdown/span.ts';
import type { Grammar, Proviso, ReadingOf } from './grammar.ts';
import type { MarkBase } from './kind.ts';

/** Where on its page something was found. Lines count from 1. */
export interface Spot {
  readonly line: number;
  /** An inline roll's start and end within its line. A block mark is the whole line. */
  readonly columns?: readonly [from: number, to: number];
}

export interface Found<M> extends Spot, Proviso<M> {
  readonly mark: M;
  /** Set on a block mark that stands in an aside. */
  readonly isPrivate?: true;
}

export interface Unreadable extends Spot {
  readonly problem: string;
  readonly example: string;
  readonly needs?: string;
}

export interface ScanOf<M> {
  readonly marks: readonly Found<M>[];
  readonly unreadable: readonly Unreadable[];
}

const MAY_BE_BLOCK = /^ {0,3}#|^[\s\d.)*+-]{0,20}>/;
const INLINE_SIGN = '](#roll';

/** A slice keeps the whole of its text alive, and a mark outlives its page. Joining makes a string of its own. */
const copyOf = (slice: string): string => `${slice} `.slice(0, -1);

/** False for a line that cannot be or hold a mark. */
export function mayHoldMark(line: string): boolean {
  return MAY_BE_BLOCK.test(line) || line.includes(INLINE_SIGN);
}

export const IN_FENCE = 'This mark stands in code, between two lines of ``` or ~~~, so it does not count.';

/** Finds every mark of a page, in order. `read` stands in for the grammar's own `readLine`. */
export function scanWith<M extends MarkBase, S>(
  { readLine, readInline, printMark }: Grammar<M, S>,
  text: string,
  layout: Layout,
  read = readLine,
): ScanOf<M> {
  const { bodyFrom, fences, asides } = layout;
  const conflicts = findGitConflicts(text, layout);
  const marks: Found<M>[] = [];
  const unreadable: Unreadable[] = [];
  const keep = (reading: ReadingOf<M> | null, line: number, columns?: Spot['columns']): void => {
    if (!reading) return;
    if ('mark' in reading && reading.needs) marks.push({ line, ...(columns && { columns }), ...reading });
    else if ('mark' in reading)
      marks.push(columns ? { line, columns, mark: reading.mark } : { line, mark: reading.mark });
    else unreadable.push({ line, ...(columns && { columns }), ...reading });
  };

  for (let line = 1, start = 0, end; start < text.length; line++, start = end) {
    end = text.indexOf('\n', start) + 1 || text.length + 1;
    const source = start >= bodyFrom ? text.slice(start, end - 1) : '';
    const conflict = spanAt(conflicts, start);
    if (conflict?.from === start) keep({ problem: GIT_CONFLICT, example: '' }, line);
    if (!mayHoldMark(source) || (conflict && start >= conflict.first.to)) continue;
    const block = MAY_BE_BLOCK.test(source) ? read(copyOf(source)) : null;
    if (spanAt(fences, start)) {
      // A mark with no stamp is an example. One that Sortes wrote has been fenced by mistake.
      if (block && 'mark' in block && block.mark.stamp)
        keep({ problem: IN_FENCE, example: printMark(block.mark) }, line);
    } else if (block && 'mark' in block && spanAt(asides, start)) marks.push({ line, ...block, isPrivate: true });
    else if (block) keep(block, line);
    else if (source.includes(INLINE_SIGN)) {
      for (const { 0: whole, 1: words = '', 2: title = '', index } of outsideCode(source, INLINE)) {
        keep(readInline(copyOf(words), copyOf(title)), line, [index, index + whole.length]);
      }
    }
  }
  return { marks, unreadable };
}
