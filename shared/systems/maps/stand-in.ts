import { Geometry, NO_IMAGE, type Size } from './rules/geometry.ts';
import type { MapSettings } from './rules/settings.ts';
import type { Point } from './rules/spots.ts';
import type { MapLog, MapMark } from './state.ts';

/** In pixels. A stand-in grows by this much at a time. */
const GROWTH = 500;

function spotsIn(mark: MapMark): readonly string[] {
  if (mark.kind === 'travel') return [mark.to];
  if (mark.kind === 'pin') return mark.at ? [mark.at] : [];
  return mark.kind === 'route' ? [] : mark.blocks.flatMap((block) => block.split('–'));
}

/** The size to take for an image that cannot be read: enough for all that is marked on it. */
export function standInFor(settings: MapSettings, log: readonly MapLog[]): Size {
  const spots = log.flatMap(({ mark }) => spotsIn(mark));
  function reach(axis: keyof Point, size: Size): number {
    const geometry = new Geometry(settings, size);
    const farthest = spots.reduce((most, spot) => Math.max(most, geometry.pointOf(spot)[axis]), 0);
    return (Math.floor(farthest / GROWTH) + 1) * GROWTH;
  }
  // The width comes first, since it can decide how large a cell is.
  const width = Math.max(NO_IMAGE.width, reach('x', NO_IMAGE));
  return { width, height: Math.max(NO_IMAGE.height, reach('y', { ...NO_IMAGE, width })) };
}
