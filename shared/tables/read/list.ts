import type { Table } from '../table.ts';
import { buildTable, type Entry, type Heading } from './build.ts';
import { runsOn } from './columns.ts';
import { splitLeadingRange } from './range.ts';

export interface Item {
  /** Its number, in a numbered list. */
  readonly number?: number;
  readonly text: string;
}

const WEIGHT = /\(weight:? ?([^()]{1,12})\)$/i;

/** A list is even, unless its items start with ranges, are numbered for other dice, or end in `(weight 3)`. */
export function readList(heading: Heading, items: readonly Item[]): Table {
  return buildTable(heading, byLeadingRanges(items) ?? byNumbers(items) ?? items.map(weighed));
}

function byLeadingRanges(items: readonly Item[]): Entry[] | null {
  const split = items.map(({ text }) => splitLeadingRange(text) ?? { range: '', text });
  const ranges = split.map(({ range }) => range).filter(Boolean);
  // “3 goblins” and “5 rats” are results, not ranges.
  const ranged = ranges.length * 2 > items.length && runsOn(ranges) && items[0]?.number === undefined;
  return ranged ? split.map(({ range, text }) => ({ range, results: [text] })) : null;
}

function byNumbers(items: readonly Item[]): Entry[] | null {
  const rising = items.every(({ number = NaN }, index) => number > (items[index - 1]?.number ?? -1));
  if (!rising || items.some(({ text }) => WEIGHT.test(text))) return null;
  return items.map(({ number, text }) => ({ range: String(number), results: [text] }));
}

function weighed({ text }: Item): Entry {
  const found = WEIGHT.exec(text);
  return found ? { weight: found[1], results: [text.slice(0, found.index).trim()] } : { results: [text] };
}
