/** What each column of a grid of cells is for, going by its heading and by what it holds. */
import { looksLikeDate, readRanges } from './range.ts';
import { readTitle, type Title } from './title.ts';

export type Role = 'range' | 'min' | 'max' | 'weight' | 'result';

export interface Column extends Title {
  readonly role: Role;
  readonly cells: readonly string[];
}

const HEADINGS: readonly (readonly [Role, RegExp])[] = [
  ['min', /^(?:(?:range|roll) ?)?(?:min(?:imum)?|from|low(?:er|est)?|start|floor|von)(?: ?(?:range|roll))?$/],
  ['max', /^(?:(?:range|roll) ?)?(?:max(?:imum)?|to|high(?:er|est)?|upper|end|ceiling|bis)(?: ?(?:range|roll))?$/],
  ['range', /^(?:#|no|nr|d|die|dice|ranges?|total|(?:die |dice )?rolls?|roll range|wurf|dado|tiro|dé|jet)$/],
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
  return HEADINGS.find(([, pattern]) => pattern.test(word))?.[0] ?? (dice ? 'range' : undefined);
}

function mostly(cells: readonly string[], test: (cell: string) => boolean): boolean {
  const filled = cells.filter(Boolean);
  return filled.filter(test).length * 2 > filled.length;
}

export const isSpan = (cell: string): boolean => /\d ?[-–—] ?\d/.test(cell);

const holdsRanges = (cells: readonly string[]): boolean =>
  mostly(cells, (cell) => readRanges(cell) !== null || looksLikeDate(cell));

/** True when most ranges start where the one before ended: dice, and not prices or levels that happen to be numbers. */
export function runsOn(cells: readonly string[]): boolean {
  const ranges = cells.flatMap((cell) => readRanges(cell) ?? []);
  const steps = ranges.filter((range, index) => range.min - 1 === ranges[index - 1]?.max);
  return steps.length > 0 && steps.length * 2 >= ranges.length - 1;
}

function firstRole(heading: string, cells: readonly string[]): Role {
  const role = headedAs(heading);
  if (role === 'weight' && runsOn(cells) && cells.some(isSpan)) return 'range';
  if (role === 'weight') return mostly(cells, (cell) => /^\W?x?\d/.test(cell)) ? role : 'result';
  // Figures under such a heading were meant as ranges, and a problem should say so if they cannot be read.
  const meant = role && mostly(cells, (cell) => /^\W{0,3}\d\S*$/.test(cell));
  return role && (meant || holdsRanges(cells) || cells.every((cell) => !cell)) ? role : 'result';
}

/** `header` is empty when the grid has none. */
export function readColumns(header: readonly string[], body: readonly (readonly string[])[], width: number): Column[] {
  const columns = Array.from({ length: width }, (_, index) => {
    const cells = body.map((row) => row[index] ?? '');
    const heading = header[index] ?? '';
    return { ...readTitle(heading), role: firstRole(heading, cells), cells };
  });
  const has = (role: Role): boolean => columns.some((column) => column.role === role);
  for (const column of columns) {
    if (column.role === 'min' && !has('max')) column.role = 'range';
    if (column.role === 'max' && !has('min')) column.role = 'range';
    if (column.role === 'weight' && (has('range') || has('min'))) column.role = 'result';
  }
  if (has('range') || has('min') || has('weight') || width < 2) {
    // A spreadsheet's own row numbers, beside the real ranges, are no result.
    return columns.filter(
      ({ role, name, cells }) => role !== 'result' || name || !holdsRanges(cells) || !runsOn(cells),
    );
  }

  const [first, second] = columns;
  const lower = (cell: string, row: number): boolean => Number(cell) <= (Number(second?.cells[row]) || 100);
  const paired = first && second && width > 2 && holdsRanges(second.cells) && first.cells.every(lower);
  if (paired && runsOn(first.cells.map((cell, row) => `${cell}-${second.cells[row]}`))) {
    [first.role, second.role] = ['min', 'max'];
    return columns;
  }
  for (const [index, column] of columns.entries()) {
    const twin = columns.find((other) => other.role === 'range');
    const spans = column.cells.some(isSpan) && (!twin || index < width - 1);
    const folded = twin?.name === column.name && columns[index - 1]?.role !== 'range';
    const likely = index === 0 || ((spans || folded) && runsOn(column.cells));
    if (likely && holdsRanges(column.cells)) column.role = 'range';
  }
  return columns;
}
