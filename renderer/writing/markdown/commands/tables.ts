import type { EditorState, Line, StateCommand, TransactionSpec } from '@codemirror/state';
import { cellsOf, type Cell } from '../cells.ts';
import { nodeAt } from '../language.ts';
import { linesOf } from '../marked.ts';
import { inVerbatim } from '../stretches.ts';
import { readStart } from './line-start.ts';

/** Where the cursor is in a table. Rows are counted by their lines' numbers. */
interface CellPosition {
  readonly state: EditorState;
  readonly header: Line;
  readonly last: Line;
  readonly row: Line;
  readonly column: number;
}

function seatOf(state: EditorState): CellPosition | undefined {
  const { head } = state.selection.main;
  const row = state.doc.lineAt(head);
  const table = row.text.includes('|') && !inVerbatim(state, head) ? nodeAt(state, head, 'Table') : undefined;
  if (!table) return undefined;
  const column = Math.max(
    0,
    cellsOf(row).findLastIndex((cell) => cell.from <= head),
  );
  return { state, header: state.doc.lineAt(table.from), last: state.doc.lineAt(table.to), row, column };
}

export function inTable(state: EditorState): boolean {
  return seatOf(state) !== undefined;
}

function onTable(act: (seat: CellPosition) => TransactionSpec | undefined): StateCommand {
  return ({ state, dispatch }) => {
    const seat = seatOf(state);
    const spec = seat && act(seat);
    if (!spec || (spec.changes && state.readOnly)) return false;
    dispatch(state.update(spec, { userEvent: spec.changes ? 'input.format' : 'select', scrollIntoView: true }));
    return true;
  };
}

function select(cell: Cell | undefined): TransactionSpec | undefined {
  return cell && { selection: { anchor: cell.start, head: cell.end } };
}

/** The row before or after the cursor's, passing over the line of dashes. */
function neighbour({ state, header, last, row }: CellPosition, step: 1 | -1): Line | undefined {
  const number = row.number + (row.number + step === header.number + 1 ? 2 * step : step);
  return number >= header.number && number <= last.number ? state.doc.line(number) : undefined;
}

function addRow({ state, header, row }: CellPosition): TransactionSpec {
  const { to, text } = row.number === header.number ? state.doc.line(row.number + 1) : row;
  const { quote, indent } = readStart(text);
  const start = `\n${quote}${indent}|`;
  return {
    changes: { from: to, insert: start + '  |'.repeat(cellsOf(header).length) },
    selection: { anchor: to + start.length + 1 },
  };
}

const isEmpty = (row: Line): boolean => cellsOf(row).every((cell) => !cell.words);

function enterEmptyRow(seat: CellPosition): TransactionSpec | undefined {
  const below = neighbour(seat, 1);
  return below && isEmpty(below) ? select(cellsOf(below)[0]) : undefined;
}

/** An empty last row is the way out: it gives way to a paragraph after the table. */
function leave({ header, last, row }: CellPosition): TransactionSpec | undefined {
  const spare = row.number === last.number && row.number > header.number + 1 && isEmpty(row);
  return spare
    ? { changes: { from: row.from, to: row.to, insert: '\n' }, selection: { anchor: row.from + 1 } }
    : undefined;
}

export const nextCell = onTable((seat) => {
  const below = neighbour(seat, 1);
  return select(cellsOf(seat.row)[seat.column + 1] ?? (below && cellsOf(below)[0])) ?? leave(seat) ?? addRow(seat);
});

export const previousCell = onTable((seat) => {
  const above = neighbour(seat, -1);
  return select(cellsOf(seat.row)[seat.column - 1] ?? (above && cellsOf(above).at(-1)));
});

/** Enter never splits a row. Before the table's first bar it is an ordinary new line. */
export const newRow = onTable((seat) =>
  seat.state.selection.main.head === seat.header.from
    ? undefined
    : (leave(seat) ?? enterEmptyRow(seat) ?? addRow(seat)),
);

export const deleteRow = onTable(({ header, row }) =>
  row.number > header.number + 1 ? { changes: { from: row.from - 1, to: row.to } } : undefined,
);

function rowsOf({ state, header, last }: CellPosition): Line[] {
  return linesOf(state, { from: header.from, to: last.to }).filter((line) => line.text.includes('|'));
}

export const addColumn = onTable((seat) => {
  const changes = seat.state.changes(
    rowsOf(seat).flatMap((line) => {
      const cell = cellsOf(line)[seat.column];
      const words = line.number === seat.header.number + 1 ? '---' : '';
      return cell ? { from: cell.to, insert: `| ${words} ${cell.to === line.to ? '|' : ''}` } : [];
    }),
  );
  return { changes, selection: { anchor: changes.mapPos(cellsOf(seat.row)[seat.column]?.to ?? seat.row.from) + 2 } };
});

export const deleteColumn = onTable((seat) => {
  if (cellsOf(seat.header).length < 2) return undefined;
  const changes = rowsOf(seat).flatMap((line) => {
    const cell = cellsOf(line)[seat.column];
    if (!cell) return [];
    return seat.column === 0
      ? { from: cell.from, to: Math.min(line.to, cell.to + 1) }
      : { from: cell.from - 1, to: cell.to };
  });
  return { changes };
});
