/** A map as it stands after some of its marks. */
import type { Place } from '../../marks/kind.ts';
import type { Directory } from '../../pages/directory.ts';
import { pinNamed, pinsOf, type Pin } from './pins.ts';
import type { Geometry } from './rules/geometry.ts';
import type { MapSettings } from './rules/settings.ts';
import { cellName, namesIn, readCell, type Cell } from './rules/spots.ts';
import type { MapLog } from './state.ts';

export interface Scene {
  readonly settings: MapSettings;
  readonly geometry: Geometry;
  /** By the cell's name. */
  readonly terrain: ReadonlyMap<string, string>;
  /** The line that last painted each cell. */
  readonly painted: ReadonlyMap<string, Place>;
  readonly pins: readonly Pin[];
  readonly routes: readonly (readonly [Pin, Pin])[];
  /** Every spot that the party has passed. It stands on the last. */
  readonly trail: readonly string[];
  /** The names of the cells that are not veiled. Null where the map has no veil. */
  readonly seen: ReadonlySet<string> | null;
}

/** The cell that a spot lies in. Null for a point off the grid. */
export function cellOf(spot: string, geometry: Geometry): Cell | null {
  return readCell(spot) ?? geometry.cellAt(geometry.pointOf(spot));
}

export function sceneOf(
  log: readonly MapLog[],
  settings: MapSettings,
  geometry: Geometry,
  directory: Directory,
): Scene {
  const pins = pinsOf(log, directory);
  const terrain = new Map<string, string>();
  const painted = new Map<string, Place>();
  const routes = new Map<string, string[]>();
  const trail: string[] = [];
  const seen = new Set<string>();
  const lookedFrom = new Set<string>();

  function lookAround(cell: Cell): void {
    if (lookedFrom.has(cellName(cell))) return;
    lookedFrom.add(cellName(cell));
    for (const near of geometry.around(cell, settings.sight)) seen.add(cellName(near));
  }

  function lookOnWayTo(spot: string): void {
    const [from, to] = [trail.at(-1) ?? spot, spot].map((each) => cellOf(each, geometry));
    // On a grid a mark names each cell of its way. With none, the party has seen all along the line.
    if (to) (from && !settings.grid ? geometry.line(from, to) : [to]).forEach(lookAround);
  }

  function walkTo(spot: string): void {
    if (settings.veil) lookOnWayTo(spot);
    trail.push(spot);
  }

  for (const { mark, place } of log) {
    if (mark.kind === 'travel') [...namesIn(mark.by), mark.to].forEach(walkTo);
    else if (mark.kind === 'route') {
      const ends = [mark.from, mark.to].map((name) => pinNamed(name, directory).key).sort();
      if (mark.isRemoved) routes.delete(ends.join('\n'));
      else routes.set(ends.join('\n'), ends);
    } else if (mark.kind === 'terrain') {
      for (const cell of namesIn(mark.blocks)) {
        painted.set(cell, place);
        if (mark.terrain) terrain.set(cell, mark.terrain);
        else terrain.delete(cell);
      }
    } else if (mark.kind === 'veil') {
      for (const cell of namesIn(mark.blocks)) void (mark.isLifted ? seen.add(cell) : seen.delete(cell));
      if (!mark.isLifted) lookedFrom.clear();
    }
  }
  const standing = [...routes.values()].flatMap(([from = '', to = '']) => {
    const [one, other] = [pins.get(from), pins.get(to)];
    return one && other ? [[one, other] as const] : [];
  });
  return {
    settings,
    geometry,
    terrain,
    painted,
    pins: [...pins.values()],
    routes: standing,
    trail,
    seen: settings.veil ? seen : null,
  };
}

export function isSeen({ seen, geometry }: Scene, spot: string): boolean {
  const cell = seen && cellOf(spot, geometry);
  return !seen || (cell !== null && seen.has(cellName(cell)));
}

function withPins(scene: Scene, isKept: (pin: Pin) => boolean): Scene {
  return { ...scene, pins: scene.pins.filter(isKept), routes: scene.routes.filter((ends) => ends.every(isKept)) };
}

/** The scene with only those pins on which the party has stood. */
export function reachedPart(scene: Scene): Scene {
  return withPins(scene, ({ at }) => scene.trail.includes(at));
}

/** The scene with nothing in it that lies under the veil. */
export function unveiledPart(scene: Scene): Scene {
  const { seen } = scene;
  if (!seen) return scene;
  return {
    ...withPins(scene, ({ at }) => isSeen(scene, at)),
    terrain: new Map([...scene.terrain].filter(([cell]) => seen.has(cell))),
  };
}
