import { sameName } from '../../../pages/names.ts';
import { asPattern } from '../../../text/pattern.ts';
import type { Calendar } from './calendar.ts';

/** A name has been changed if it is gone from a list of the same length, and a new one stands in its place. */
function changedNames(before: readonly string[], after: readonly string[]): [was: string, is: string][] {
  const lacks = (names: readonly string[], name: string): boolean => !names.some((each) => sameName(each, name));
  return before.flatMap((was, at) => {
    const is = before.length === after.length ? after[at] : undefined;
    return is !== undefined && lacks(after, was) && lacks(before, is) ? [[was, is]] : [];
  });
}

/** Puts the new names of a player's months and weekdays into a date. Null if none has been renamed. */
export function respelling(before: Calendar, after: Calendar): ((date: string) => string) | null {
  if (before.type === 'earth' || after.type === 'earth') return null;
  const [oldMonths = [], newMonths = []] = [before, after].map(({ months }) => months.map(({ name }) => name));
  const changed = [...changedNames(oldMonths, newMonths), ...changedNames(before.weekdays, after.weekdays)];
  if (changed.length === 0) return null;
  // The longest first, so that “Thaw” is not found in “Late Thaw”.
  const names = [...oldMonths, ...before.weekdays].sort((one, other) => other.length - one.length);
  const pattern = new RegExp(`(?<!\\p{L})(?:${names.map(asPattern).join('|')})(?!\\p{L})`, 'giu');
  return (date) => date.replace(pattern, (name) => changed.find(([was]) => sameName(was, name))?.[1] ?? name);
}
