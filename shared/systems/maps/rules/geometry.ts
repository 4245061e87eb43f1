/** Where a map's cells lie, in its own pixels. An image with no grid has unseen squares, which its veil is lifted by. */
import { defineHex, Grid as Hexes, line, Orientation, pointToCube } from 'honeycomb-grid';
import type { MapSettings } from './settings.ts';
import { cellsFrom, LONGEST_SIDE, readCell, readPoint, type Cell, type Point } from './spots.ts';

export interface Size {
  readonly width: number;
  readonly height: number;
}

export interface Box extends Point, Size {}

/** What differs between hexes and squares. The grid starts at 0, 0. */
interface Tiling {
  /** How far apart the columns and the rows are. */
  readonly pitch: Point;
  /** A cell's corners, from its centre. */
  readonly corners: readonly Point[];
  centre(cell: Cell): Point;
  cellAt(point: Point): Cell;
  line(from: Cell, to: Cell): Cell[];
}

const BLANK_CELL = 68;
const USUAL = { columns: 20, rows: 15, unseenColumns: 50 };
/** Stands in for an image that cannot be read. */
export const NO_IMAGE = { width: 2000, height: 1500 };

function hexes(size: number, isPointy: boolean): Tiling {
  const orientation = isPointy ? Orientation.POINTY : Orientation.FLAT;
  const Hex = defineHex({ dimensions: size / Math.sqrt(3), orientation, origin: 'topLeft' });
  const hexOf = ({ col, row }: Cell): InstanceType<typeof Hex> => new Hex({ col: col - 1, row: row - 1 });
  const cellOf = ({ col, row }: Cell): Cell => ({ col: col + 1, row: row + 1 });
  const first = new Hex();
  const close = (size * Math.sqrt(3)) / 2;
  const pitch = isPointy ? { x: size, y: close } : { x: close, y: size };
  const start = { x: first.x, y: first.y };
  return {
    pitch,
    corners: first.corners.map(({ x, y }) => ({ x: x - first.x, y: y - first.y })),
    // Every other row or column is set in by half a cell. The library's own answer takes far longer.
    centre: ({ col, row }) => ({
      x: start.x + (col - 1) * pitch.x + (isPointy && row % 2 === 0 ? size / 2 : 0),
      y: start.y + (row - 1) * pitch.y + (!isPointy && col % 2 === 0 ? size / 2 : 0),
    }),
    cellAt: (point) => cellOf(new Hex(pointToCube(Hex.settings, point))),
    line: (from, to) => new Hexes(Hex, line({ start: hexOf(from), stop: hexOf(to) })).toArray().map(cellOf),
  };
}

function squares(size: number): Tiling {
  const half = size / 2;
  return {
    pitch: { x: size, y: size },
    corners: [-half, half, half, -half].map((x, corner) => ({ x, y: corner < 2 ? -half : half })),
    centre: ({ col, row }) => ({ x: col * size - half, y: row * size - half }),
    cellAt: ({ x, y }) => ({ col: Math.floor(x / size) + 1, row: Math.floor(y / size) + 1 }),
    line(from, to) {
      const [across, down] = [to.col - from.col, to.row - from.row];
      const steps = Math.max(Math.abs(across), Math.abs(down));
      return Array.from({ length: steps + 1 }, (_, step) => ({
        col: from.col + Math.round((across * step) / (steps || 1)),
        row: from.row + Math.round((down * step) / (steps || 1)),
      }));
    },
  };
}

export class Geometry implements Size {
  readonly width: number;
  readonly height: number;
  /** From the centre of a cell to that of its neighbour. */
  readonly cell: number;
  /** The cell at the bottom right. */
  readonly last: Cell;
  readonly #tiling: Tiling;
  readonly #offset: Point;

  /** `image` is the size of the map's image, if it has one that could be read. */
  constructor({ grid, image: path, columns, rows, cell, offset }: MapSettings, image?: Size) {
    const picture = path === undefined ? undefined : (image ?? NO_IMAGE);
    const tile = (size: number): Tiling => (grid?.endsWith('hex') ? hexes(size, grid !== 'hex') : squares(size));
    const across = columns ?? (grid ? USUAL.columns : USUAL.unseenColumns);
    const { pitch } = tile(1);
    const least = picture && Math.max(picture.width / pitch.x, picture.height / pitch.y) / LONGEST_SIDE;
    this.cell = picture ? Math.max(cell ?? picture.width / across / pitch.x, least ?? 0) : BLANK_CELL;
    this.#tiling = tile(this.cell);
    this.#offset = (picture && offset) || { x: 0, y: 0 };

    const fitting = (length: number, apart: number): number =>
      Math.min(LONGEST_SIDE, Math.ceil(length / apart / this.cell - 0.01));
    this.last = picture
      ? {
          col: fitting(picture.width - this.#offset.x, pitch.x),
          row: fitting(picture.height - this.#offset.y, pitch.y),
        }
      : { col: across, row: rows ?? (columns ? across : USUAL.rows) };
    const corner = this.#tiling.centre(this.last);
    this.width = picture?.width ?? corner.x + this.cell * (grid === 'pointy hex' ? 1 : 0.6);
    this.height = picture?.height ?? corner.y + this.cell * (grid === 'hex' ? 1 : 0.6);
  }

  /** A cell's corners, from its centre. */
  get corners(): readonly Point[] {
    return this.#tiling.corners;
  }

  centre(cell: Cell): Point {
    const { x, y } = this.#tiling.centre(cell);
    return { x: x + this.#offset.x, y: y + this.#offset.y };
  }

  /** Null off the grid. */
  cellAt({ x, y }: Point): Cell | null {
    const cell = this.#tiling.cellAt({ x: x - this.#offset.x, y: y - this.#offset.y });
    return this.#holds(cell) ? cell : null;
  }

  /** Where a spot, as a mark spells it, lies. */
  pointOf(spot: string): Point {
    return readPoint(spot) ?? this.centre(readCell(spot) ?? { col: 1, row: 1 });
  }

  /** The cells of the straight way from one to another, both included. Along an edge it keeps to the grid. */
  line(from: Cell, to: Cell): Cell[] {
    return this.#tiling.line(this.nearest(from), this.nearest(to)).map((cell) => this.nearest(cell));
  }

  /** The cell itself or, if it is off the grid, the one at the edge. */
  nearest({ col, row }: Cell): Cell {
    return { col: Math.max(1, Math.min(this.last.col, col)), row: Math.max(1, Math.min(this.last.row, row)) };
  }

  /** Every cell that reaches into a box, and a few around it. */
  within({ x, y, width, height }: Box): Cell[] {
    const { pitch } = this.#tiling;
    const [left, top] = [(x - this.#offset.x) / pitch.x, (y - this.#offset.y) / pitch.y];
    return cellsFrom(
      { col: Math.max(1, Math.floor(left)), row: Math.max(1, Math.floor(top)) },
      {
        col: Math.min(this.last.col, Math.ceil(left + width / pitch.x) + 1),
        row: Math.min(this.last.row, Math.ceil(top + height / pitch.y) + 1),
      },
    );
  }

  /** A cell, and those within so many steps of it. */
  around(cell: Cell, steps: number): Cell[] {
    const [from, reach] = [this.centre(cell), (steps + 0.5) * this.cell];
    return this.within({ x: from.x - reach, y: from.y - reach, width: 2 * reach, height: 2 * reach }).filter((each) => {
      const { x, y } = this.centre(each);
      return Math.hypot(x - from.x, y - from.y) < reach;
    });
  }

  /** The neighbour in a direction, in degrees from east towards north. Null off the grid. */
  toward(cell: Cell, degrees: number): Cell | null {
    const [{ x, y }, angle] = [this.centre(cell), (degrees * Math.PI) / 180];
    return this.cellAt({ x: x + this.cell * Math.cos(angle), y: y - this.cell * Math.sin(angle) });
  }

  #holds({ col, row }: Cell): boolean {
    return col >= 1 && row >= 1 && col <= this.last.col && row <= this.last.row;
  }
}
