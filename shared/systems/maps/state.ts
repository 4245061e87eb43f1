import type { MarkBase, Place } from '../../marks/kind.ts';

interface OnMap extends MarkBase {
  /** What stands between the brackets of the map's link. Absent on the map's own page. */
  readonly map?: string;
}

export interface PinMark extends OnMap {
  readonly kind: 'pin';
  /** A `[[link]]`, or only a label. */
  readonly name: string;
  /** Null takes the pin away. */
  readonly at: string | null;
}

export interface RouteMark extends OnMap {
  readonly kind: 'route';
  readonly from: string;
  readonly to: string;
  readonly isRemoved: boolean;
}

export interface TerrainMark extends OnMap {
  readonly kind: 'terrain';
  readonly blocks: readonly string[];
  /** Null clears them. */
  readonly terrain: string | null;
}

export interface VeilMark extends OnMap {
  readonly kind: 'veil';
  readonly blocks: readonly string[];
  readonly isLifted: boolean;
}

export interface TravelMark extends OnMap {
  readonly kind: 'travel';
  readonly to: string;
  /** The cells on the way. */
  readonly by: readonly string[];
  /** For the reader: the terrain there, and any pin. */
  readonly notes: readonly string[];
}

export type MapMark = PinMark | RouteMark | TerrainMark | VeilMark | TravelMark;

/** A map's marks, from the latest back. Adding one costs nothing, and the map is worked out only when it is drawn. */
export interface MapLog {
  readonly mark: MapMark;
  readonly place: Place;
  readonly before?: MapLog;
}

export interface MapsState {
  /** By the map's path. */
  readonly maps: Map<string, MapLog>;
  /** The map on which the party last travelled. */
  partyMap: string | null;
}

/** A map's marks in the order of the story. */
export function logOf({ maps }: Pick<MapsState, 'maps'>, path: string): MapLog[] {
  const log: MapLog[] = [];
  for (let each = maps.get(path); each; each = each.before) log.push(each);
  return log.reverse();
}
