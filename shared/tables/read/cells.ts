/** A grid of cells, from markdown or a spreadsheet: the ways to read it, and what speaks for each. */
import { nameKey } from '../../pages/names.ts';
import { cardColumn, isCardHeading, quoted, type ReadingChoices, type Table } from '../table.ts';
import { unrollable, type TableHeading } from './build.ts';
import { chooseHeading, chooseRoll, evenly, ONLY_IF_ASKED, type Candidate } from './choose.ts';
import {
  asRoll,
  columnsOf,
  holdsWeights,
  isHeading,
  mayBeBurden,
  pairsIn,
  SAID,
  withBothEnds,
  type Column,
} from './columns.ts';
import { apart, joined, partsOf, shareResults, wholeRows } from './parts.ts';
import { isSpan, readRanges, rises, runsOn } from './range.ts';
import { facesOf, readSquare } from './square.ts';
import { totalLabel } from './total-row.ts';

type Cells = readonly (readonly string[])[];

const MOST_COLUMNS = 100;

export interface Grid {
  readonly rows: Cells;
  /** Whether the first row is a heading, if the source shows it. */
  readonly headed?: boolean;
  /** A page is written to be rolled, so its Weight is a chance even beside a price. */
  readonly onPage?: boolean;
}

export function readCells(heading: TableHeading, grid: Grid, choices: ReadingChoices = {}): Table[] {
  const used = new Set(grid.rows.flatMap((row) => row.flatMap((cell, index) => (cell ? index : []))));
  if (used.size > MOST_COLUMNS) return [unrollable(heading, `A table can have at most ${MOST_COLUMNS} columns.`)];
  const kept = [...used].sort((a, b) => a - b);
  const rows = grid.rows.map((row) => kept.map((index) => row[index] ?? ''));
  const [first = []] = rows;
  const words = quoted(first.filter(Boolean).join(', '));
  const firstRow = {
    prior: asHeading(rows, heading),
    asHeading: `${words} is taken for a heading, and never comes up.`,
    asRow: `No row names the columns, so ${words} is a result too.`,
  };

  return chooseHeading(firstRow, choices.heading ?? grid.headed, (headed) => {
    const header = headed ? first : [];
    const repeated = nameKey(header.join('\n'));
    const filled = rows.filter((row) => row.some(Boolean) && nameKey(row.join('\n')) !== repeated);
    const total = totalLabel(header, filled);
    const body = total ? filled.slice(0, -1) : filled;
    const columns = columnsOf(header, body, kept.length);
    const told = total
      ? { ...heading, guesses: [`${quoted(total)} is taken for the sum of the rows above, and never comes up.`] }
      : heading;
    const own = cardColumn(header) >= 0 ? { ...told, ofCards: true } : told;
    // Among an ace and a king, 2 to 10 are no ranges.
    const isOfRanks =
      own.ofCards &&
      !columns[cardColumn(header)]?.cells.every((cell) => readRanges(cell)) &&
      !columns.some(({ role }) => role === 'range');
    const candidates = [
      ...bySquare(isOfRanks ? null : readSquare(own, header, body)),
      ...byRanges(own, isOfRanks ? [] : columns),
      ...byOneEnd(own, columns),
      ...byRows(own, columns, grid),
    ];
    return chooseRoll(candidates, { ...choices, heading: headed }, (other) => readCells(heading, grid, other));
  });
}

/** Whether a grid's first row plainly names its columns. */
export function isHeader(row: readonly string[], next: readonly string[] = []): boolean {
  const filled = row.filter(Boolean);
  if (filled.length > 2 && (facesOf(filled) ?? facesOf(filled.slice(1)))) return true;
  if (filled.some((cell) => readRanges(cell))) return false;
  return (
    isCardHeading(row[0]) || filled.some(isHeading) || row.some((cell, index) => cell && readRanges(next[index] ?? ''))
  );
}

/** How many rows stand above a grid's header: a title or an empty row, as a spreadsheet has them. */
export function rowsAboveHeader(rows: Cells): number {
  const namesColumn = (cell: string): boolean => isHeading(cell) || isCardHeading(cell);
  const at = rows.findIndex((row) => row.some(namesColumn) || row.filter(Boolean).length > 1);
  const filled = rows[at]?.filter(Boolean) ?? [];
  const hasRanges = rows.slice(0, at + 1).some((row) => row.some((cell) => readRanges(cell)));
  return filled.length > 1 && filled.some(namesColumn) && !hasRanges && at < rows.length - 1 ? at : 0;
}

/** What speaks for the first row being a heading, where it does not plainly name the columns. */
function asHeading([first = [], ...rest]: Cells, { name, otherwise = '' }: TableHeading): number {
  if (rest.length === 0 || first.includes('') || readRanges(first[0] ?? '') || first.some(isSpan)) return ONLY_IF_ASKED;
  if (first.some((cell) => readRanges(cell) ?? (cell.length > 30 || /[.!]$/.test(cell)))) return -0.1;
  const singular = (text: string): string => nameKey(text).replace(/s$/, '');
  return first.length > 1 || (!name && singular(first.join()) === singular(otherwise)) ? 0.05 : -0.05;
}

function candidate(label: string, as: string, prior: number, read: () => Table[]): Candidate {
  return { label, prior, read, taken: `${label} is taken for ${as}.`, passed: `${label} could be ${as}.` };
}

function bySquare(square: Table | null): Candidate[] {
  return square ? [candidate('The side and the top', 'the roll', SAID * 2, () => [square])] : [];
}

/** `Column 1, “d6”`, or `Columns 1 and 3`. */
function labelOf(columns: readonly Column[]): string {
  const numbers = columns.flatMap(({ places }) => places.map((place) => String(place + 1)));
  const [only] = columns;
  if (numbers.length > 1) return `Columns ${new Intl.ListFormat('en-GB').format(numbers)}`;
  return `Column ${numbers.join()}${only?.heading ? ` (${quoted(only.heading)})` : ''}`;
}

function byRanges(heading: TableHeading, columns: readonly Column[]): Candidate[] {
  if (columns.length < 2) return [];
  const pairs = pairsIn(columns);
  const paired = new Set(pairs.flatMap(({ places }) => places));
  const isHalf = ({ places }: Column): boolean => places.length === 1 && paired.has(places[0] ?? 0);
  const priors = new Map(
    [...pairs, ...columns].map((column) => [
      column,
      (isHalf(column) ? null : asRoll(column, Boolean(heading.dice))) ?? ONLY_IF_ASKED,
    ]),
  );
  const priorOf = (column: Column): number => priors.get(column) ?? ONLY_IF_ASKED;
  const singly = [...priors].map(([column, prior]) =>
    candidate(labelOf([column]), 'the roll', prior, () => joined(heading, partsOf(columns, [column]))),
  );

  // Several columns of ranges are one table folded, or several side by side.
  const inOrder = [...priors.keys()].filter((column) => {
    const ranges = column.cells.filter((cell) => /\d/.test(cell));
    return priorOf(column) > ONLY_IF_ASKED && (ranges.length < 2 || rises(ranges) || runsOn(ranges));
  });
  const best = Math.max(...inOrder.map(priorOf));
  const nextPlaces = new Set(inOrder.map(({ places }) => (places.at(-1) ?? 0) + 1));
  const isTwin = (column: Column): boolean =>
    (column.heading !== '' || !nextPlaces.has(column.places[0] ?? 0)) &&
    inOrder.some((other) => priorOf(other) === best && other.heading === column.heading);
  const alike = inOrder.filter((column) => priorOf(column) >= (best >= SAID ? SAID : 0.5) || isTwin(column));
  const together = (rolls: readonly Column[], prior: number): Candidate[] => {
    const parts = rolls.length > 1 ? partsOf(columns, rolls) : [];
    if (parts.length === 0 || parts.some(({ results }) => results.length === 0)) return [];
    const asTables = candidate(labelOf(rolls), 'the roll', prior, () => apart(heading, parts));
    return shareResults(parts)
      ? [asTables]
      : [{ ...asTables, prior: prior + 0.01, read: () => joined(heading, parts) }, asTables];
  };
  return [
    ...singly,
    ...together(alike, best + 0.4),
    ...(inOrder.length > alike.length ? together(inOrder, best - 0.15) : []),
  ];
}

function byOneEnd(heading: TableHeading, columns: readonly Column[]): Candidate[] {
  return columns.flatMap((typed) => {
    const found = columns.length > 1 && withBothEnds({ ...typed, dice: typed.dice ?? heading.dice });
    if (!found) return [];
    const as = `each row’s ${found.end} roll`;
    const guesses = [`${labelOf([typed])} is taken for ${as}.`];
    const read = (): Table[] => joined({ ...heading, guesses }, partsOf(columns, [found.column]));
    return { ...candidate(labelOf([typed]), as, SAID, read), label: `${labelOf([typed])}, as ${as}` };
  });
}

function byRows(heading: TableHeading, columns: readonly Column[], { onPage }: Grid): Candidate[] {
  const even = (): Table[] => [wholeRows(heading, columns)];
  const weights = columns.length > 1 ? columns.find(holdsWeights) : undefined;
  if (!weights) return [evenly(0, even)];
  const inDoubt = mayBeBurden(weights, columns);
  const priced = !onPage && columns.some(({ name }) => /\b(?:price|cost|value|gp|damage|qty|quantity)\b/i.test(name));
  const chances = candidate(labelOf([weights]), 'each row’s chance', inDoubt ? 0.4 : 0.95, () => [
    wholeRows(heading, columns, weights),
  ]);
  return [{ ...chances, label: `${chances.label}, as chances` }, evenly(inDoubt ? (priced ? 0.42 : 0.38) : 0, even)];
}
