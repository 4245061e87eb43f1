import { takeAsides } from '../markdown/private.ts';
import { printMark, scanPage } from './marks.ts';
import type { Mark } from './systems.ts';

/**
 * The paragraphs to write for some marks. A mark's words are always public, so any asides that were typed among them
 * are taken out and follow the marks. Throws if that leaves a mark without the words that it needs. The words of the
 * mark that they are `replacing` were not typed just now, and stay as they stand.
 */
export function printMarks(marks: readonly Mark[], replacing?: Mark): string[] {
  const standing = JSON.stringify(replacing ?? {});
  const asides: string[] = [];
  const lift = (value: unknown): unknown => {
    if (Array.isArray(value)) return value.map(lift);
    if (value && typeof value === 'object') {
      return Object.fromEntries(Object.entries(value).map(([field, each]) => [field, lift(each)]));
    }
    if (typeof value !== 'string' || standing.includes(JSON.stringify(value))) return value;
    const taken = takeAsides(value);
    asides.push(...taken.asides);
    return taken.words;
  };
  const lines = marks.map((mark) => {
    const before = asides.length;
    const line = printMark(lift(mark) as Mark);
    if (asides.length === before || scanPage(line).marks.length > 0) return line;
    throw new Error(
      'This needs some words outside the aside. To keep a whole mark private, put %% above and below it.',
    );
  });
  return asides.length > 0 ? [...lines, [...new Set(asides)].join(' ')] : lines;
}

export const asAside = (lines: readonly string[]): string => `%%\n${lines.join('\n\n')}\n%%`;
