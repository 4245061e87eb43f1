/** Places on a map, as marks spell them: a cell is `0404` (its column, then its row), and a point of an image `412, 230`. */

/** Counted from 1. */
export interface Cell {
  readonly col: number;
  readonly row: number;
}

export interface Point {
  readonly x: number;
  readonly y: number;
}

/** The most columns or rows that a grid can have. */
export const LONGEST_SIDE = 200;

export function cellName({ col, row }: Cell): string {
  return col > 99 || row > 99 ? `${col}.${row}` : String(10_000 + col * 100 + row).slice(1);
}

export function readCell(typed: string): Cell | null {
  const found = /^(?:(\d\d)(\d\d)|(\d{1,3})\.(\d{1,3}))$/.exec(typed);
  const [col, row] = [Number(found?.[1] ?? found?.[3]), Number(found?.[2] ?? found?.[4])];
  return [col, row].every((each) => each >= 1 && each <= LONGEST_SIDE) ? { col, row } : null;
}

export const pointName = ({ x, y }: Point): string => `${Math.round(x)}, ${Math.round(y)}`;

export function readPoint(typed: string): Point | null {
  const found = /^(\d{1,6}) ?, ?(\d{1,6})$/.exec(typed);
  return found && { x: Number(found[1]), y: Number(found[2]) };
}

/** A cell or a point in its usual spelling. Null for anything else. */
export function readSpot(typed: string): string | null {
  const [cell, point] = [readCell(typed.replace(/^(?:hex|square|cell) /i, '')), readPoint(typed)];
  return cell ? cellName(cell) : point && pointName(point);
}

/** Cells, and blocks of them from corner to corner: `0101 0203–0506`. Null if anything else is among them. */
export function readBlocks(typed: string): string[] | null {
  const pieces = typed.replace(/ ?(?:[-–—]|to) ?/g, '–').split(/[ ,;]+/);
  const blocks = pieces.filter(Boolean).map((piece) => piece.split('–').map(readCell));
  const isSound = blocks.length > 0 && blocks.every((corners) => corners.length <= 2 && corners.every(Boolean));
  return isSound ? blocks.map((corners) => (corners as Cell[]).map(cellName).join('–')) : null;
}

function cornersOf(block: string): [least: Cell, most: Cell] {
  const corners = block.split('–').flatMap((name) => readCell(name) ?? []);
  const by = (pick: typeof Math.min): Cell => ({
    col: pick(...corners.map(({ col }) => col)),
    row: pick(...corners.map(({ row }) => row)),
  });
  return [by(Math.min), by(Math.max)];
}

export function cellsFrom(least: Cell, most: Cell): Cell[] {
  const cells: Cell[] = [];
  for (let col = least.col; col <= most.col; col++) {
    for (let row = least.row; row <= most.row; row++) cells.push({ col, row });
  }
  return cells;
}

export function namesIn(blocks: readonly string[]): string[] {
  return blocks.flatMap((block) => (block.includes('–') ? cellsFrom(...cornersOf(block)).map(cellName) : block));
}

export function countOf(blocks: readonly string[]): number {
  const sizes = blocks.map(cornersOf).map(([a, b]) => (b.col - a.col + 1) * (b.row - a.row + 1));
  return sizes.reduce((sum, size) => sum + size, 0);
}

/** Each cell once, with each run down a column as one block. */
export function blocksOf(cells: readonly Cell[]): string[] {
  const runs: [Cell, Cell][] = [];
  for (const cell of [...cells].sort((a, b) => a.col - b.col || a.row - b.row)) {
    const run = runs.at(-1);
    if (run?.[1].col === cell.col && cell.row <= run[1].row + 1) run[1] = cell;
    else runs.push([cell, cell]);
  }
  return runs.map(([first, last]) =>
    first.row === last.row ? cellName(first) : `${cellName(first)}–${cellName(last)}`,
  );
}
