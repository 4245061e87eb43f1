/** Points and polygons in the spelling of an SVG path. */
import type { Point } from './rules/spots.ts';

export const xy = ({ x, y }: Point): string => `${Math.round(x * 10) / 10} ${Math.round(y * 10) / 10}`;
export const through = (points: readonly Point[]): string => `M${points.map(xy).join('L')}`;

/** The outline of some polygons taken together, without the sides that they share. */
export function joined(polygons: readonly (readonly Point[])[]): string {
  const sidesFrom = new Map<string, string[]>();
  for (const corners of polygons.map((points) => points.map(xy))) {
    for (const [index, to] of corners.entries()) {
      const from = corners.at(index - 1) ?? to;
      const shared = sidesFrom.get(to)?.indexOf(from) ?? -1;
      if (shared >= 0) sidesFrom.get(to)?.splice(shared, 1);
      else sidesFrom.set(from, [...(sidesFrom.get(from) ?? []), to]);
    }
  }
  let path = '';
  for (const [start, ends] of sidesFrom) {
    while (ends.length > 0) {
      path += `M${start}`;
      for (let at = ends.pop(); at && at !== start; at = sidesFrom.get(at)?.pop()) path += `L${at}`;
      path += 'Z';
    }
  }
  return path;
}
