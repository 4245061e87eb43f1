import type { FactEndMark, FactMark } from '../facts/stated.ts';
import type { markOf } from '../rolls/roll.ts';
import type { DropMark } from '../sheets/drop.ts';
import type { Play } from '../sheets/sheet.ts';
import type { StatMark } from '../sheets/stat.ts';
import type { TrackMark } from '../sheets/track.ts';
import type { ClockMark } from '../threads/clock.ts';
import type { ThreadsState } from '../threads/state.ts';
import type { ThreadMark } from '../threads/thread.ts';
import type { AssetEndMark, AssetMark } from './asset.ts';
import type { ProgressMark } from './progress.ts';
import type { IronswornState } from './state.ts';

/** The games in play, and the campaign as it stands. */
export interface IronPlay extends Play {
  readonly state: Play['state'] & ThreadsState & IronswornState;
}

/** What the player has chosen for a move, by the name of each choice. */
export type Given = Readonly<Record<string, string | number>>;

/** Any mark that these games write, besides a move's own. */
export type IronMark =
  | AssetMark
  | AssetEndMark
  | ProgressMark
  | ThreadMark
  | ClockMark
  | TrackMark
  | StatMark
  | DropMark
  | FactMark
  | FactEndMark
  | ReturnType<typeof markOf>;
