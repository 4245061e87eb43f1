/** A grid of cells, from markdown or a spreadsheet, as the tables that it holds. */
import { evenDie } from '../../dice/print.ts';
import { nameKey } from '../../pages/names.ts';
import { facesIn, type Range, type Table } from '../table.ts';
import { buildTable, unrollable, type Entry, type Heading } from './build.ts';
import { headedAs, readColumns, type Column } from './columns.ts';
import { readRanges } from './range.ts';

type Cells = readonly (readonly string[])[];

const MOST_COLUMNS = 100;

export interface Grid {
  /** Empty when there is none. */
  readonly header: readonly string[];
  readonly body: Cells;
  /** Whether several columns with no dice among them are rolled a row at a time, or refused. */
  readonly evenWithoutDice: boolean;
}

/** A table whose `heading` has no name takes that of its result column, if that says anything. */
export function readCells(heading: Heading, grid: Grid): Table[] {
  const rows = [grid.header, ...grid.body];
  const used = new Set(rows.flatMap((row) => row.flatMap((cell, index) => (cell ? index : []))));
  if (used.size > MOST_COLUMNS) return [unrollable(heading, `A table can have at most ${MOST_COLUMNS} columns.`)];
  const kept = [...used].sort((a, b) => a - b);
  const [header = [], ...all] = rows.map((row) => kept.map((index) => row[index] ?? ''));
  const repeated = nameKey(header.join('\n'));
  const body = all.filter((row) => row.some(Boolean) && nameKey(row.join('\n')) !== repeated);

  const square = readSquare(heading, header, body);
  if (square) return [square];
  const columns = readColumns(header, body, kept.length);
  if (columns.some(({ role }) => role === 'range' || role === 'min')) return readRanged(heading, columns);

  const results = columns.filter(({ role }) => role === 'result');
  const weights = columns.find(({ role }) => role === 'weight');
  const dice = results[0]?.dice ?? heading.dice;
  if (results.length > 1 && !weights && !dice && !grid.evenWithoutDice) {
    const mend = `To roll on it, add a first column headed ${evenDie(Math.max(1, body.length))}.`;
    return [unrollable(named(heading, results), `It has no dice and no ranges. ${mend}`)];
  }
  const entries = body.map((_, row) => ({ weight: weights?.cells[row], results: across(results, row) }));
  return [buildTable({ ...named(heading, results), dice }, entries)];
}

const across = (columns: readonly Column[], row: number): string[] => columns.map(({ cells }) => cells[row] ?? '');

function named(heading: Heading, results: readonly Column[]): Heading {
  const names = results.map((column) => column.name);
  const telling = names.some(headedAs) ? [] : names.filter(Boolean);
  return { ...heading, name: heading.name || telling.join(', '), ...(names.every(Boolean) && { columns: names }) };
}

/** A column of ranges, and the results that go with it. */
interface Part {
  readonly ranges: Column;
  readonly results: Column[];
}

function partsOf(columns: readonly Column[]): Part[] {
  const maxes = columns.filter(({ role }) => role === 'max');
  const leadsWithResult = columns[0]?.role === 'result' && columns.at(-1)?.role !== 'result';
  const parts: Part[] = [];
  let results: Column[] = [];
  // Ranges side by side share the results that follow them.
  for (const column of leadsWithResult ? [...columns].reverse() : columns) {
    if (column.role === 'result') results[leadsWithResult ? 'unshift' : 'push'](column);
    else if (column.role === 'range' || column.role === 'min') {
      if (parts.length > 0 && results.length > 0) results = [];
      const ends = column.role === 'min' ? maxes.shift()?.cells : undefined;
      const cells = column.cells.map((cell, row) => [cell, ends?.[row]].filter(Boolean).join(' to '));
      parts.push({ ranges: { ...column, cells }, results });
    }
  }
  return parts;
}

function readRanged(heading: Heading, columns: readonly Column[]): Table[] {
  const parts = partsOf(columns);
  const entriesOf = ({ ranges, results }: Part): Entry[] =>
    ranges.cells.map((range, row) => ({ range, results: across(results, row) }));
  const headingOf = ({ ranges, results }: Part, name: string): Heading => ({
    ...named({ ...heading, name }, results),
    dice: ranges.dice ?? heading.dice,
  });
  const starts = parts.map(({ ranges }) => ranges.cells.flatMap((cell) => readRanges(cell) ?? [])[0]?.min);
  const shared = new Set(parts.map((part) => part.results)).size < parts.length;
  const [tens, ones] = parts;
  if (tens && ones && shared && parts.length === 2 && [tens, ones].every(isPlainD6)) {
    return [buildTable({ ...headingOf(ones, heading.name), dice: 'd66' }, asDigits(tens, entriesOf(ones)))];
  }
  // A long table is often folded into two pairs of columns, which is told by their ranges running on.
  if (parts[0] && !shared && new Set(starts).size === parts.length) {
    return [buildTable(headingOf(parts[0], heading.name), parts.flatMap(entriesOf))];
  }
  return parts.map((part, index) => {
    const own = (shared ? part.ranges.name || part.ranges.dice : part.results[0]?.name) || String(index + 1);
    const entries = entriesOf(part).filter(({ range = '' }) => !shared || /\d/.test(range));
    return buildTable(headingOf(part, [heading.name, own].filter(Boolean).join(': ')), entries);
  });
}

const isPlainD6 = ({ ranges }: Part): boolean => ranges.dice === 'd6' && !ranges.name;

/** Two columns that are both headed d6 are the digits of a d66. The first is left blank until it changes. */
function asDigits({ ranges }: Part, ones: readonly Entry[]): Entry[] {
  let first: Range | undefined;
  return ones.flatMap((entry, row) => {
    first = readRanges(ranges.cells[row] ?? '')?.[0] ?? first;
    const second = readRanges(entry.range ?? '')?.[0];
    if (!first || !second || first.min < 1 || first.max > 6) return { ...entry, range: '' };
    return facesIn(first).map((face) => ({ ...entry, range: `${face}${second.min}-${face}${second.max}` }));
  });
}

/** The faces that head a grid's rows or columns, if they are the whole of a die. */
function facesOf(cells: readonly string[]): Range[] | null {
  const ranges = cells.map((cell) => readRanges(cell)?.[0]);
  const inOrder = (range: Range | undefined, index: number): range is Range =>
    range !== undefined && range.min === (ranges[index - 1]?.max ?? 0) + 1 && range.max <= 20;
  return ranges.length > 1 && ranges.every(inOrder) ? (ranges as Range[]) : null;
}

/** A grid with one die down its side and one along its top. Two d6 make a d66. */
function readSquare(heading: Heading, header: readonly string[], body: Cells): Table | null {
  const unnumbered = facesOf(header);
  const tops = unnumbered ?? facesOf(header.slice(1));
  const sides = facesOf(body.map((row, index) => (unnumbered ? String(index + 1) : (row[0] ?? ''))));
  const [down, along] = [sides?.at(-1)?.max, tops?.at(-1)?.max];
  if (!tops || !sides || !down || !along) return null;
  const tens = along < 10 ? 10 : 100;
  const entries = sides.flatMap((side, row) =>
    facesIn(side).flatMap((face) =>
      tops.map(({ min, max }, column) => ({
        range: `${face * tens + min}-${face * tens + max}`,
        results: [body[row]?.[unnumbered ? column : column + 1] ?? ''],
      })),
    ),
  );
  return buildTable({ ...heading, dice: down === 6 && along === 6 ? 'd66' : `d${down}×${tens}+d${along}` }, entries);
}

/** Whether a grid's first row names its columns, or is a row like the others. */
export function isHeader(row: readonly string[], next: readonly string[] = []): boolean {
  const filled = row.filter(Boolean);
  if (filled.length > 2 && (facesOf(filled) ?? facesOf(filled.slice(1)))) return true;
  if (filled.some((cell) => readRanges(cell))) return false;
  return filled.some((cell) => headedAs(cell)) || row.some((cell, index) => cell && readRanges(next[index] ?? ''));
}
