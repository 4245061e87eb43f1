/** The one place where text becomes the range of a row. */
import type { Range } from '../table.ts';

/** A range as it was typed. An open end is infinite until the table's dice are known. */
export interface TypedRange extends Range {
  /** For a lone `0` or `00`, which may be zero or the die's last face: what that face would be. */
  readonly orTop?: number;
}

const DASH = '[-−–—‐‑‒~]';
const NUMBER = String.raw`[-−–+]?\d{1,7}`;
const BETWEEN = String.raw`(?: ?(?:${DASH}{1,2}|\.{2,3}|…) ?| (?:to|through|bis|à|a) )`;
const AND_UP = String.raw`(?: ?\+| (?:or|and|&) (?:more|higher|above|up|over|greater|better))`;
const AND_DOWN = String.raw`(?: (?:or|and|&) (?:less|lower|below|under|fewer))`;

/** Matches one range in running text. */
export const RANGE = String.raw`(?:(?:[<>]=?|[≤≥]) ?${NUMBER}|${NUMBER}(?:${BETWEEN}${NUMBER}|${AND_UP}|${AND_DOWN})?)`;

const whole = (pattern: string): RegExp => new RegExp(`^${pattern}$`, 'i');
const CLOSED = whole(`(${NUMBER})(?:${BETWEEN}(${NUMBER}))?`);
const UP = whole(`(?:(${NUMBER})${AND_UP}|(?:>=|≥) ?(${NUMBER})|> ?(${NUMBER}))`);
const DOWN = whole(`(?:(${NUMBER})(?:${AND_DOWN}|${DASH})|(?:<=|≤|up to) ?(${NUMBER})|< ?(${NUMBER}))`);

const numberOf = (text = ''): number => Number(text.replace(/[−–]/, '-')) || 0;
const topOf = (zeros: string): number => 10 ** zeros.length;

/** The ranges in a cell such as `**01 – 20**`, `98–00`, `2+` or `1, 3, 5`. Null if it holds anything else. */
export function readRanges(cell: string): TypedRange[] | null {
  if (cell.length > 80 || !/[\d０-９]/.test(cell)) return null;
  const bare = cell
    .normalize('NFKC')
    .replace(/^=(?=")|[*_`"'()[\]\\%#]|<\/?\w+>/g, '')
    .replace(/\d(?:[.,]\d+)?e[-+]?\d+/gi, (scientific) => String(Number(scientific.replace(',', '.'))))
    .replace(/(?<=\d)(?:[.,]0{1,2}(?!\d)|[.:]\s*$|,(?=\d{3}(?!\d)))/g, '')
    .trim();
  const ranges = bare.split(/ ?[,;] ?| (?:or|and|&) (?=\d)/i).map(readRange);
  return ranges.every((range) => range !== null) ? ranges : null;
}

function readRange(text: string): TypedRange | null {
  const up = UP.exec(text);
  if (up) return { min: up[3] ? numberOf(up[3]) + 1 : numberOf(up[1] ?? up[2]), max: Infinity };
  const down = DOWN.exec(text);
  if (down) return { min: -Infinity, max: down[3] ? numberOf(down[3]) - 1 : numberOf(down[1] ?? down[2]) };

  const [, from, to] = CLOSED.exec(text) ?? [];
  if (from === undefined) return null;
  const min = numberOf(from);
  if (to === undefined) return { min, max: min, ...(/^0+$/.test(from) && { orTop: topOf(from) }) };
  const max = min > 0 && /^0+$/.test(to) ? Math.max(topOf(to), topOf(String(min - 1))) : numberOf(to);
  return { min: Math.min(min, max), max: Math.max(min, max) };
}

/** What a spreadsheet makes of `1-20`: `20-Jan`, `1/20/2027`, `2027-01-20`. */
export function looksLikeDate(cell: string): boolean {
  return /^(?:\d{1,2}[-. /]+\p{L}{3,4}\b|\p{L}{3,4}[-. /]+\d{1,4}$|\d{1,4}[-./]\d{1,2}[-./]\d{1,4})/u.test(cell);
}

const LEADING = new RegExp(
  String.raw`^[*_(\[]{0,2}(${RANGE}(?:,\d{1,2}(?!\d)){0,9})(?:[*_.:)\]]{1,3}(?!\d)|(?=[\s,;|]|$)|(?<=\d[-–]\d{1,3})(?=[a-z]{2}))\s*(?:\.{2,80}\s*|[-–—:|=,;→]{1,2}(?![\d=])\s*)?`,
  'i',
);

/** Takes apart a line such as `21–55 Rain` or `3. Salt`. Null if it does not start with a range. */
export function splitLeadingRange(line: string): { range: string; text: string } | null {
  const found = LEADING.exec(line);
  return found?.[1] && readRanges(found[1]) ? { range: found[1], text: line.slice(found[0].length) } : null;
}
