/** Reading, printing and showing the marks of every system. */
import { readLayout, type Layout } from '../markdown/layout.ts';
import { grammarOf, type ReadingOf } from '../marks/grammar.ts';
import type { Folding } from '../marks/kind.ts';
import { scanWith, type Found, type ScanOf } from '../marks/scan.ts';
import { KINDS, type Mark, type State } from './systems.ts';

export type Reading = ReadingOf<Mark>;
export type FoundMark = Found<Mark>;
export type Scan = ScanOf<Mark>;

export const GRAMMAR = grammarOf<Mark, State>(KINDS);

export const { kindOf, readLine, printMark, showMark } = GRAMMAR;

/** Finds every mark of a page, in order. An editor passes its own `read` to remember the lines that it has seen. */
export function scanPage(text: string, layout: Layout = readLayout(text), read = readLine): Scan {
  return scanWith(GRAMMAR, text, layout, read);
}

/** Folds a mark into a state of the caller's own, outside the ledger, which alone reports problems. */
export function foldApart(state: State, mark: Mark, at: Omit<Folding, 'problem'>): void {
  kindOf(mark).fold?.(state, mark, { ...at, problem: () => undefined });
}

/** The mark with something on a sheet's `list` called `to` and not `from`. Null if the mark does not name it. */
export function renamed(mark: Mark, list: string, from: string, to: string): Mark | null {
  return (kindOf(mark).renamed?.(mark, { list, from, to }) ?? null) as Mark | null;
}
