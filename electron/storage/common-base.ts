import { changesBetween } from '#shared/merge/changes.ts';
import { merge } from '#shared/merge/merge.ts';
import { storable } from './page-bytes.ts';
import type { Page } from './page.ts';

/** The text that another program started from when it wrote `theirs`: as a rule, the file as it was last seen. */
export function commonBase(page: Page, theirs: string): string {
  const base = page.baseText();
  if (page.offered) {
    // After a crash or a failure in mid-write, the write got through if the file has all of its changes.
    const offered = storable(page.offered.toString());
    const both = merge(base, theirs, offered);
    if (!both.overlaps && both.text === theirs) return offered;
  }

  // A program that read the file a few saves ago has not deleted what was typed since: it never saw it. But one that
  // puts back exactly what was there, as git does, means to.
  const earlier = page.earlierBases();
  if (earlier.length === 0 || earlier.includes(theirs)) return base;
  return [base, ...earlier.reverse()]
    .map((text) => ({ text, distance: distance(text, theirs) }))
    .reduce((nearest, next) => (next.distance < nearest.distance ? next : nearest)).text;
}

function distance(one: string, other: string): number {
  return changesBetween(one, other).reduce((sum, { from, to, insert }) => sum + to - from + insert.length, 0);
}
