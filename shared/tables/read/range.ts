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
const RANGE = String.raw`(?:(?:[<>]=?|[≤≥]) ?${NUMBER}|${NUMBER}(?:${BETWEEN}${NUMBER}|${AND_UP}|${AND_DOWN})?)`;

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

export const COMMON_SIDES = [4, 6, 8, 10, 12, 20, 100];

/** Whether a range takes up where one that ends at `max` stopped: 7 after 6, 00 after 99, and on a d66 21 after 16. */
export function follows(max: number, { min, orTop }: TypedRange): boolean {
  if (min === max + 1) return true;
  if (orTop) return /^9+$/.test(String(max));
  return (min === max + 5 && /^[1-6]?[1-5]6$/.test(String(max))) || (min === max + 45 && /^[1-5]66$/.test(String(max)));
}

/** The share of the steps from each range to the next that pass. With no step to take, it is zero. */
function shareOfSteps(cells: readonly string[], passes: (max: number, next: TypedRange) => boolean): number {
  const ranges = cells.flatMap((cell) => readRanges(cell) ?? []);
  const passed = ranges.filter((range, index) => index > 0 && passes(ranges[index - 1]?.max ?? NaN, range));
  return passed.length / Math.max(1, ranges.length - 1);
}

/** True when most ranges start where the one before ended: dice, and not prices or levels that happen to be numbers. */
export const runsOn = (cells: readonly string[]): boolean => shareOfSteps(cells, follows) >= 0.5;

/** True when most ranges start above the one before, with or without a gap. */
export const rises = (cells: readonly string[]): boolean =>
  shareOfSteps(cells, (max, next) => next.min > max || follows(max, next)) > 0.5;

export const isSpan = (cell: string): boolean => /\d ?[-–—] ?\d/.test(cell);

/** What a row may start with: a range, and whatever sets it off from the row's words. */
export interface Label extends TypedRange {
  readonly range: string;
  /** How many characters it takes. */
  readonly length: number;
  /** From 0 for what may as well be a count, as in `3 thugs`, to 1 for `3.`, `03` or a number that stands alone. */
  readonly plainness: number;
}

const labelOf = (range: string): RegExp =>
  new RegExp(
    String.raw`^[*_(\[]{0,2}(${range})(?:[*_.:)\]]{1,3}(?!\d)|(?=[\s,;|]|$)|(?<=\d[-–]\d{1,3})(?=[a-z]{2}))\s*(?:\.{2,80}\s*|[-–—:|=,;→]{1,2}(?![\d=])\s*)?`,
    'i',
  );
const LABELS = [labelOf(String.raw`${RANGE}(?:,\d{1,2}(?!\d)){0,9}`), labelOf(String.raw`\d{1,7}(?= [-−–—+a] ?\d)`)];

/**
 * The ways in which a line such as `21–55 Rain` starts with a range, the likelier first. `3 -2 to all rolls` and
 * `2 A 50 gp pearl` have two, and only the rows around them can tell which is meant.
 */
export function labelsOf(line: string): Label[] {
  const labels = LABELS.flatMap((pattern): Label | [] => {
    const [found = '', range = ''] = pattern.exec(line) ?? [];
    const ranges = readRanges(range);
    if (!ranges?.[0]) return [];
    const marked = found.trim() !== range || /^0\d/.test(range) || found === line;
    const shaped = Number(!/^\d+$/.test(range)) * 0.3 + Number(!/^\p{Ll}/u.test(line.slice(found.length))) * 0.7;
    const max = ranges.at(-1)?.max ?? ranges[0].max;
    return { ...ranges[0], max, range, length: found.length, plainness: marked ? 1 : shaped };
  });
  const [long, short] = labels;
  if (!long || !short) return labels;
  if (long.range === short.range) return [long];
  const lopsided = / [-−–—+]\d| A /.test(long.range) || long.min < short.min;
  const counts = long.plainness < 0.5 && COMMON_SIDES.includes(short.max) && !COMMON_SIDES.includes(long.max);
  return lopsided || counts ? [short, long] : labels;
}

/** Whether a line is a range and nothing more. */
export const isRange = (line: string): boolean => labelsOf(line)[0]?.length === line.length;
