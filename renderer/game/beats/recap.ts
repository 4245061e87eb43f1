/** What "Previously…" tells of the last entry played. */
import type { Ledger } from '#shared/game/ledger.ts';
import { readLine } from '#shared/game/marks.ts';
import { proseSpans } from '#shared/markdown/layout.ts';
import { withoutPrivate } from '#shared/markdown/private.ts';
import type { Page } from '#shared/pages/directory.ts';
import { plainLine } from '#shared/search/plain.ts';
import type { Beat } from '#shared/systems/beats/state.ts';
import type { RecapItem, RecapPart } from '../../core/feature.ts';

type Reader = Pick<Ledger, 'directory' | 'summary' | 'counted' | 'stateBefore' | 'stateAfter'>;

export interface Recap {
  readonly entry: Page;
  readonly beat: Beat | undefined;
  readonly notes: readonly RecapItem[];
  readonly open: readonly RecapItem[];
  readonly changed: readonly RecapItem[];
}

/** Tells of the last entry that has anything in it, looking no further on than `upTo`. Null if there is none. */
export function recapOf(ledger: Reader, parts: readonly RecapPart[], upTo?: Page): Recap | null {
  const { directory } = ledger;
  const pages = upTo ? directory.pages.slice(0, directory.position(upTo.path) + 1) : directory.pages;
  const entry = pages.findLast(
    ({ kind, path }) => kind === 'entry' && (ledger.summary(path)?.words || ledger.summary(path)?.marks.length),
  );
  if (!entry) return null;

  const start = { page: entry.path, line: 1 };
  const [before, after] = [ledger.stateBefore(start), ledger.stateAfter(entry.path)];
  return {
    entry,
    beat: after.beats.at(-1),
    notes: ledger
      .counted(entry.path)
      .flatMap(({ mark, page, line }) => (mark.kind === 'reminder' ? { text: mark.text, place: { page, line } } : [])),
    open: parts.flatMap((part) => part.open?.(after) ?? []),
    changed: parts.flatMap((part) => part.changed?.(before, after) ?? []),
  };
}

const LONGEST_LAST_WORDS = 260;

/** The end of a page's last paragraph of prose, as plain words. */
export function lastWords(page: string): string {
  const text = `\n${withoutPrivate(page)}`;
  const lines = proseSpans(text).flatMap(({ from, to }) => text.slice(from, to).split('\n'));
  const isProse = (line: string): boolean => /\p{L}/u.test(line) && !/^ {0,3}(?:#|\||!\[|<)/.test(line);
  const line = lines.findLast((each) => isProse(each) && !readLine(each)) ?? '';
  const plain = plainLine(line);
  return plain.length > LONGEST_LAST_WORDS ? `…${plain.slice(-LONGEST_LAST_WORDS).replace(/^\S* /, '')}` : plain;
}
