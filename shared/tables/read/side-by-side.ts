import { readRanges } from './range.ts';

export interface TypedRow {
  readonly range: string;
  readonly text: string;
}

const WITHIN = /(?<=\S) (\d{1,4}(?:[-–—]\d{1,4})?)[.:)]? (?=\S)/g;

/**
 * Frees the rows that a PDF's second column, or its lost line ends, have left inside other rows. A number in a row's
 * words starts a row only if the table is missing just that number next, and it is not the only one to do so.
 */
export function unfold(rows: readonly TypedRow[]): readonly TypedRow[] {
  const ranges = rows.flatMap(({ range }) => readRanges(range) ?? []);
  const started = new Set(ranges.map(({ min }) => min));
  const candidates = new Map<number, { row: number; found: RegExpMatchArray; max: number }>();
  for (const [row, { text }] of rows.entries()) {
    for (const found of text.matchAll(WITHIN)) {
      const { min = 0, max = 0 } = readRanges(found[1] ?? '')?.[0] ?? {};
      // Of two that would do, one marked as a row beats a bare number such as “3 goblins”.
      const marked = (match?: RegExpMatchArray): boolean => !/^ \d+ $/.test(match?.[0] ?? ' 0 ');
      const known = candidates.get(min);
      if (!known || (marked(found) && !marked(known.found))) candidates.set(min, { row, found, max });
    }
  }

  const cuts = rows.map((): RegExpMatchArray[] => []);
  for (const { max } of ranges) {
    for (let due = max + 1, cut; !started.has(due) && (cut = candidates.get(due)); due = cut.max + 1) {
      started.add(due);
      cuts[cut.row]?.push(cut.found);
    }
  }
  if (cuts.flat().length < Math.max(2, rows.length / 2)) return rows;

  return rows.flatMap(({ range, text }, row) => {
    const inside = (cuts[row] ?? []).sort((a, b) => (a.index ?? 0) - (b.index ?? 0));
    return [undefined, ...inside].map((cut, index) => ({
      range: cut?.[1] ?? range,
      text: text.slice(cut ? (cut.index ?? 0) + cut[0].length : 0, inside[index]?.index),
    }));
  });
}
