import { changesBetween } from '#shared/merge/changes.ts';
import { storable } from './page-bytes.ts';
import type { Page } from './page.ts';

/**
 * The text that another program started from when it wrote `theirs`. As a rule that is the file as it was last seen,
 * but two other kinds of text are taken if they are nearer: one whose write a crash may or may not have let through,
 * and what the file held a few saves ago, since a program that read it then never saw the typing that it lacks.
 */
export function commonBase(page: Page, theirs: string): string {
  const earlier = page.earlierBases().reverse();
  const others = [
    ...(page.offered ? [storable(page.offered.toString())] : []),
    // A program that puts back exactly what was there, as git does, means to.
    ...(earlier.includes(theirs) ? [] : earlier),
  ];
  if (others.length === 0) return page.baseText();
  return [page.baseText(), ...others]
    .map((text) => ({ text, distance: distance(text, theirs) }))
    .reduce((nearest, next) => (next.distance < nearest.distance ? next : nearest)).text;
}

function distance(one: string, other: string): number {
  return changesBetween(one, other).reduce((sum, { from, to, insert }) => sum + to - from + insert.length, 0);
}
