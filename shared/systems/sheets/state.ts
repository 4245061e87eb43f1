import { sameOwner } from '../../ledger/key.ts';
import type { Place } from '../../marks/kind.ts';
import type { Owner } from '../../pages/directory.ts';

/** Something on a sheet. `place` is the line that last changed its figure. */
export interface Held {
  readonly owner: Owner | null;
  readonly name: string;
  readonly place: Place;
}

export interface Stat extends Held {
  readonly value: number;
}

export interface Track extends Held {
  readonly value: number;
  /** The limits that its marks have stated. They win over a game's. */
  readonly most?: number;
  readonly least?: number;
  /** A mark has given it its game's starting value. */
  readonly hasStart?: true;
}

/** A text, a derived value or a condition's tick box, which a mark has put on a sheet. */
export interface Detail extends Held {
  readonly sort: 'text' | 'derived' | 'condition';
  /** The text, or the formula. */
  readonly written: string;
}

/** Someone in the present fight. `owner` has no page, and holds the foe's stats and tracks as a character would. */
export interface Foe {
  readonly owner: Owner;
  /** The link to the note that it was made from. */
  readonly note?: string;
  readonly place: Place;
}

export interface Departure {
  readonly owner: Owner;
  readonly fate: 'Dead' | 'Retired';
  readonly epitaph: string;
  readonly place: Place;
}

interface Lineage {
  /** `Follower of [[Synthia]]` */
  readonly tie: string;
  readonly place: Place;
}

export interface SheetsState {
  /** These three are keyed by `ownedKey`. */
  stats: Map<string, Stat>;
  tracks: Map<string, Track>;
  details: Map<string, Detail>;
  /** By the path of each one's `owner`, in the order that they came. */
  foes: Map<string, Foe>;
  /** These two are keyed by the character's path. */
  departures: Map<string, Departure>;
  lineages: Map<string, Lineage>;
}

/** One owner's skills, stats or tracks, in the order that they were gained. */
export function heldBy<Each extends Held>(all: ReadonlyMap<string, Each>, owner: Owner | null): Each[] {
  return [...all.values()].filter((each) => sameOwner(each.owner, owner));
}
