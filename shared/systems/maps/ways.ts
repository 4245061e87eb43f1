/** The straight pieces of the way that the party has come. */
import type { Box } from './rules/geometry.ts';
import type { Point } from './rules/spots.ts';
import type { Scene } from './scene.ts';

export type Way = readonly [Point, Point];

/** Steps keep to the grid, but ways that cross it would in the end blot out the map. */
export const MOST_LONG_WAYS = 100;
/** In cells: a little more than a square's diagonal. */
const LONGEST_STEP = 1.5;

/** A map is painted a tile at a time, and each asks. */
const OF_SCENE = new WeakMap<Scene, readonly Way[]>();

/** Every step to a neighbouring cell, and the latest of the longer ways. A way that was gone twice is given once. */
export function walkedIn(scene: Scene): readonly Way[] {
  const ways = OF_SCENE.get(scene) ?? findWays(scene);
  OF_SCENE.set(scene, ways);
  return ways;
}

function findWays({ geometry, trail }: Scene): Way[] {
  const points = new Map([...new Set(trail)].map((spot) => [spot, geometry.pointOf(spot)]));
  const ways = new Map<string, Way>();
  let longWays = 0;
  for (let at = trail.length - 1; at > 0; at--) {
    const [one = '', other = ''] = [trail[at - 1], trail[at]];
    const [from, to] = [points.get(one), points.get(other)];
    if (!from || !to) continue;
    const isLong = Math.hypot(to.x - from.x, to.y - from.y) > LONGEST_STEP * geometry.cell;
    if (isLong && longWays === MOST_LONG_WAYS) continue;
    const key = [one, other].sort().join(' ');
    if (isLong && !ways.has(key)) longWays++;
    ways.set(key, one < other ? [from, to] : [to, from]);
  }
  return [...ways.values()];
}

/** False for a way that stays more than `margin` from a box. */
export function mayCross([from, to]: Way, { x, y, width, height }: Box, margin: number): boolean {
  const spans = (axis: keyof Point, start: number, length: number): boolean =>
    Math.max(from[axis], to[axis]) >= start - margin && Math.min(from[axis], to[axis]) <= start + length + margin;
  return spans('x', x, width) && spans('y', y, height);
}
