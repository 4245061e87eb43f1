/** What speaks for each column of a grid being its roll, going by its heading and by what it holds. */
import { readWeight } from './build.ts';
import { COMMON_SIDES, isSpan, looksLikeDate, readRanges, rises, runsOn } from './range.ts';
import { diceOfTitle, readTitle, type Title } from './title.ts';

/** A `number` heading may stand over the roll, or over a count such as the number appearing. */
export type Role = 'range' | 'number' | 'min' | 'max' | 'weight' | 'result';

export interface Column extends Title {
  /** Its place in the grid. Min and Max, read as one column, have two. */
  readonly places: readonly number[];
  readonly heading: string;
  readonly role: Role | undefined;
  readonly cells: readonly string[];
}

const HEADINGS: readonly (readonly [Role, RegExp])[] = [
  ['min', /^(?:(?:range|roll) ?)?(?:min(?:imum)?|from|low(?:er|est)?|start|floor|von)(?: ?(?:range|roll))?$/],
  ['max', /^(?:(?:range|roll) ?)?(?:max(?:imum)?|to|high(?:er|est)?|upper|end|ceiling|bis)(?: ?(?:range|roll))?$/],
  ['range', /^(?:d|die|dice|(?:die |dice )?rolls?|roll range|wurf|dado|tiro|dé|jet)$/],
  ['number', /^(?:#|no|nr|ranges?|total)$/],
  ['weight', /^(?:weights?|weighting|wt|freq(?:uency)?|chances?|odds|probability|likelihood|%|percent(?:age)?)$/],
  [
    'result',
    /^(?:results?|outcomes?|text|entry|entries|description|values?|name|item|ergebnis|résultat|resultado|risultato)$/,
  ],
];

/** The role that a heading gives its column, if it gives one. */
export function headedAs(heading: string): Role | undefined {
  const { name, dice } = readTitle(heading);
  const word = name.toLowerCase().replace(/[_.-]/g, ' ').trim();
  const role = HEADINGS.find(([, pattern]) => pattern.test(word))?.[0];
  return dice && (!role || role === 'number') ? 'range' : role;
}

/** Whether a cell is a heading by its own words. */
export const isHeading = (cell: string): boolean =>
  headedAs(cell) !== undefined && (!readTitle(cell).dice || diceOfTitle(cell) !== undefined);

function mostly(cells: readonly string[], test: (cell: string) => boolean): boolean {
  const filled = cells.filter((cell) => /[^-–—]/.test(cell));
  return filled.filter(test).length * 2 > filled.length;
}

const holdsRanges = (cells: readonly string[]): boolean =>
  mostly(cells, (cell) => readRanges(cell) !== null || looksLikeDate(cell));

/** `header` is empty when the grid has none. */
export function columnsOf(header: readonly string[], body: readonly (readonly string[])[], width: number): Column[] {
  return Array.from({ length: width }, (_, index) => {
    const heading = header[index] ?? '';
    const cells = body.map((row) => row[index] ?? '');
    return { ...readTitle(heading), places: [index], heading, role: headedAs(heading), cells };
  });
}

/** Each two columns that may be the ends of ranges, as one column. */
export function pairsIn(columns: readonly Column[]): Column[] {
  const join = (low: Column, high: Column, role?: Role): Column => ({
    ...low,
    places: [...low.places, ...high.places],
    heading: low.heading && `${low.heading} to ${high.heading}`,
    role,
    cells: low.cells.map((cell, row) => [...new Set([cell, high.cells[row]])].filter(Boolean).join(' to ')),
  });
  const maxes = columns.filter(({ role }) => role === 'max');
  const headed = columns.flatMap((low) => {
    const high = low.role === 'min' && maxes.shift();
    return high ? join(low, high, 'range') : [];
  });
  const [first, second, third] = columns;
  if (headed.length > 0 || !first || !second || !third || [first, second].some(({ role }) => role && role !== 'result'))
    return headed;
  const ordered = first.cells.every((cell, row) => Number(cell) <= (Number(second.cells[row]) || 100));
  const pair = join(first, second);
  return ordered && holdsRanges(second.cells) && runsOn(pair.cells) ? [pair] : [];
}

/** A column of rolls that gives only one end of each range, as a spreadsheet's look-up does: 20, 55, 100 or 1, 21, 56. */
export function withBothEnds(column: Column): { column: Column; end: 'lowest' | 'highest' } | null {
  const { role, cells, dice } = column;
  const ends = cells.map((cell) => (cell === '00' ? 100 : /^\d+$/.test(cell) ? Number(cell) : NaN));
  const [first, last = 0] = [ends[0], ends.at(-1)];
  const isRising = ends.every((end, row) => end > (ends[row - 1] ?? 0));
  const top = dice ? Number(/^d(\d+)$/.exec(dice)?.[1]) : COMMON_SIDES.find((sides) => sides >= last);
  if (role !== 'range' || ends.length < 3 || !isRising || !top || last > top || runsOn(cells)) return null;
  if (dice === 'd66' || (first === 1) === (last === top)) return null;
  const ranges = ends.map((end, row) =>
    first === 1 ? `${end}-${(ends[row + 1] ?? top + 1) - 1}` : `${(ends[row - 1] ?? 0) + 1}-${end}`,
  );
  return { column: { ...column, cells: ranges }, end: first === 1 ? 'lowest' : 'highest' };
}

/** Enough to outweigh any gap or overlap: the source itself says that this is the roll. */
export const SAID = 1.5;

/** What speaks for a column as the roll, or null if it holds no ranges. `diceNamed` is whether the title names dice. */
export function asRoll({ places, name, role, cells }: Column, diceNamed: boolean): number | null {
  const first = places[0] === 0;
  if (role === 'range') {
    // Figures under such a heading were meant as ranges, and a problem should say so if they cannot be read.
    const meant = mostly(cells, (cell) => /^\W{0,3}\d\S*(?: to \S+)?$/.test(cell));
    if (meant || holdsRanges(cells)) return SAID + Number(first) * 0.15;
    if (cells.every((cell) => !cell)) return 0.2;
  }
  if (!holdsRanges(cells)) return null;
  if (first && cells.some(looksLikeDate) && cells.some((cell) => readRanges(cell))) return 1;
  const spans = places.length > 1 || cells.some(isSpan);
  const headed = role !== undefined && role !== 'result' && (role !== 'weight' || spans);
  if (headed && runsOn(cells)) return spans ? 1.3 : 1.1;
  if (spans && rises(cells)) return first || runsOn(cells) ? 0.55 : 0;
  if (!first && headed) return 0.05;
  if (!first) return runsOn(cells) ? -0.15 : -0.3;
  return diceNamed || headed || (!name && runsOn(cells)) ? 0.35 : 0.1;
}

export const holdsWeights = ({ role, cells }: Column): boolean =>
  role === 'weight' && mostly(cells, (cell) => readWeight(cell) > 0);

/** Whether a column headed Weight may be what things weigh, and not how often they come up. */
export function mayBeBurden({ name, cells }: Column, columns: readonly Column[]): boolean {
  const ofResults = columns.some((column) => /^(?:results?|outcomes?|entry|text)$/i.test(column.name));
  return /^(?:weights?|wt\.?)$/i.test(name) && !ofResults && !cells.some((cell) => /[%x×]/.test(cell));
}

/** A spreadsheet's own row numbers, beside the real ranges, are no result. */
export function countsRows({ places, heading, role, cells }: Column): boolean {
  if (!heading) return holdsRanges(cells) && runsOn(cells);
  return role === 'number' && places[0] === 0 && cells.every((cell, row) => Number(cell) === row + 1);
}
