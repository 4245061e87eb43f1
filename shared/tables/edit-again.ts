/** Makes a player's change to a row once more, after its table has been read in another way. */
import { typedRows, withRow, type TypedRow } from './edit.ts';
import type { Table } from './table.ts';

/** A row that was added has no `before`, and one that was removed has no `after`. */
export interface RowEdit {
  readonly before: TypedRow | undefined;
  readonly after: TypedRow | null;
  /** Which of the tables of one reading it was in. */
  readonly table: number;
}

const wordsIn = (...texts: readonly string[]): string[] => texts.join(' ').match(/[\p{L}\p{N}]+/gu) ?? [];

/** One reading's range may be among another's results. */
function isAmong({ results }: TypedRow, other: TypedRow): boolean {
  const words = new Set(wordsIn(other.range, ...other.results));
  return wordsIn(...results).every((word) => words.has(word));
}

/** Undefined if the row is not among these tables, or its change does not fit it. */
export function editedAgain(tables: readonly Table[], { before, after, table }: RowEdit): Table[] | undefined {
  const put = (into: Table, index: number, row: TypedRow | null): Table[] =>
    tables.map((each) => (each === into ? withRow(each, index, row) : each));
  if (!before) {
    const into = tables[table] ?? tables.at(-1);
    return into && after ? put(into, typedRows(into).length, fitted(after, into)) : undefined;
  }
  const alike = tables
    .flatMap((into) => typedRows(into).map((row, index) => ({ into, row, index })))
    .filter(({ row }) => isAmong(before, row) && isAmong(row, before));
  const found = alike.find(({ row }) => row.range === before.range) ?? (alike.length === 1 ? alike[0] : undefined);
  const changed = found && after && changedAlike(found.row, before, after);
  return found && changed !== undefined ? put(found.into, found.index, changed) : undefined;
}

/** Results beyond the table's columns join its last. */
function fitted({ range, results }: TypedRow, { columns }: Table): TypedRow {
  const last = (columns?.length ?? 1) - 1;
  return { range, results: [...results.slice(0, last), results.slice(last).join(', ')] };
}

function changedAlike(row: TypedRow, before: TypedRow, after: TypedRow): TypedRow | undefined {
  const results = [...row.results];
  for (const [column, old] of before.results.entries()) {
    const typed = after.results[column] ?? '';
    if (typed === old) continue;
    const changed = results.map((cell) => changedCell(cell, old, typed));
    const at = results[column] === old ? column : changed.findIndex((cell) => cell !== undefined);
    if (at < 0) return undefined;
    results[at] = changed[at] ?? typed;
  }
  if (after.range === before.range) return { ...row, results };
  return row.range === before.range ? { range: after.range, results } : undefined;
}

/** The words that were changed may now be part of this cell, or this cell may be part of them. */
function changedCell(cell: string, old: string, typed: string): string | undefined {
  if (old && cell.includes(old)) return cell.replace(old, () => typed);
  const at = cell ? old.indexOf(cell) : -1;
  const [lead, tail] = [old.slice(0, at), old.slice(at + cell.length)];
  const fits = at >= 0 && typed.startsWith(lead) && typed.endsWith(tail);
  return fits ? typed.slice(lead.length, typed.length - tail.length) : undefined;
}
