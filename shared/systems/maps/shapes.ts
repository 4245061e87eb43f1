/** A map's ground as shapes, from the bottom up. The window paints them on its tiles, and an export writes them as SVG. */
import type { Box } from './rules/geometry.ts';
import { cellName, type Cell, type Point } from './rules/spots.ts';
import type { Scene } from './scene.ts';
import { joined, through, xy } from './svg-paths.ts';
import { terrainCalled } from './terrains.ts';
import { mayCross, walkedIn, type Way } from './ways.ts';

export interface Inks {
  readonly paper: string;
  readonly ink: string;
  readonly accent: string;
}

interface Inked {
  readonly colour: string;
  readonly opacity: number;
}

/** A path is in SVG's spelling. With a `width` it is stroked, and otherwise filled, with holes where it overlaps. */
export type Shape = Inked &
  (
    | { readonly path: string; readonly width?: number; readonly dashes?: readonly number[] }
    | { readonly words: string; readonly at: Point; readonly size: number }
  );

export interface View {
  readonly box: Box;
  /** Pixels on the screen for each of the map's. */
  readonly scale: number;
  readonly inks: Inks;
  /** Below 1, the player sees through the veil. */
  readonly veilOpacity: number;
  /** A PDF reader shows a hairline where two shapes only touch, so for a book they are joined, which takes longer. */
  readonly isForBook?: boolean;
}

/** How wide a cell must be on the screen, in pixels, for its outline, its sign and its number to be drawn. */
const LEAST = { outline: 6, sign: 22, number: 44 };

export function shapesOf(scene: Scene, view: View): Shape[] {
  const { box, scale, inks, veilOpacity, isForBook } = view;
  const { settings, geometry, seen, terrain } = scene;
  const size = geometry.cell;
  const shows = (part: keyof typeof LEAST): boolean => settings.grid !== undefined && size * scale >= LEAST[part];
  const cells = geometry.within(box).map((cell: Cell) => ({ name: cellName(cell), at: geometry.centre(cell) }));
  const cornersOf = ({ at }: { at: Point }): Point[] =>
    geometry.corners.map(({ x, y }) => ({ x: at.x + x, y: at.y + y }));
  const outlines = (some: typeof cells): string => some.map((cell) => `${through(cornersOf(cell))}Z`).join('');
  const known = seen ? cells.filter(({ name }) => seen.has(name)) : cells;
  const faint = { colour: inks.ink, opacity: 0.5 };
  const shapes: Shape[] = [];

  for (const name of new Set(cells.flatMap((cell) => terrain.get(cell.name) ?? []))) {
    const painted = cells.filter((cell) => terrain.get(cell.name) === name);
    const { colour, sign } = terrainCalled(name, settings);
    shapes.push({ path: outlines(painted), colour, opacity: 0.34 });
    if (!shows('sign')) continue;
    const [initial = ''] = name.toUpperCase();
    if (sign)
      shapes.push({ path: painted.map(({ at }) => signAt(sign, at, size / 20)).join(''), ...faint, width: size / 50 });
    else shapes.push(...painted.map(({ at }) => ({ words: initial, at, size: size / 4, ...faint })));
  }
  if (seen) {
    const all = `M${xy({ x: box.x - 2 * size, y: box.y - 2 * size })}h${box.width + 6 * size}v${box.height + 6 * size}H${box.x - 2 * size}Z`;
    const holes = isForBook ? joined(known.map(cornersOf)) : outlines(known);
    shapes.push({ path: all + holes, colour: inks.paper, opacity: veilOpacity });
    // Seen ground with no terrain is bare paper too.
    const veiled = settings.grid ? cells.filter(({ name }) => !seen.has(name)) : [];
    shapes.push({ path: outlines(veiled), colour: inks.ink, opacity: 0.09 });
    // With no grid, nothing else shows how far a veiled image goes.
    const edge = `M0 0H${geometry.width}V${geometry.height}H0Z`;
    if (!settings.grid) shapes.push({ path: edge, colour: inks.ink, opacity: 0.3, width: 1 / scale });
  }
  if (shows('outline')) shapes.push({ path: outlines(cells), colour: inks.ink, opacity: 0.16, width: 1 / scale });
  for (const { name, at } of shows('number') ? known : []) {
    shapes.push({ words: name, at: { x: at.x, y: at.y - size * 0.33 }, size: size / 7.5, ...faint, opacity: 0.6 });
  }
  return [...shapes, ...waysOf(scene, view)].filter((shape) => !('path' in shape) || shape.path !== '');
}

function signAt(strokes: readonly (readonly number[])[], { x, y }: Point, unit: number): string {
  const points = (run: readonly number[]): Point[] =>
    run.flatMap((across, at) => (at % 2 ? [] : { x: x + across * unit, y: y + (run[at + 1] ?? 0) * unit }));
  return strokes.map((run) => through(points(run))).join('');
}

/** The routes between pins, and the way that the party has come. */
function waysOf(scene: Scene, { box, scale, inks }: View): Shape[] {
  const widest = 6 / scale;
  const lines = (ways: readonly Way[]): string =>
    ways
      .filter((way) => mayCross(way, box, widest))
      .map(through)
      .join('');
  const { geometry, routes } = scene;
  const routed = lines(routes.map(([one, other]) => [geometry.pointOf(one.at), geometry.pointOf(other.at)]));
  const walked = lines(walkedIn(scene));
  return [
    { path: routed, colour: inks.paper, opacity: 0.5, width: widest },
    { path: routed, colour: inks.ink, opacity: 0.55, width: 2 / scale },
    { path: walked, colour: inks.paper, opacity: 0.5, width: widest },
    { path: walked, colour: inks.accent, opacity: 1, width: 3 / scale, dashes: [1 / scale, 6 / scale] },
  ];
}
