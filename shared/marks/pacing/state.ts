import type { Owner } from '../../pages/directory.ts';
import type { Step } from '../../rules/pacing/beats.ts';
import type { Place } from '../kind.ts';

export interface Beat extends Step {
  /** The same for as long as its heading stands, however the title is edited. */
  readonly id: string;
  readonly title: string;
  readonly place: Place;
  readonly question?: string;
  /** Set, if only to nothing, once its scene has ended. */
  readonly answer?: string;
  /** How long it took, as its ending records. */
  readonly minutes?: number;
}

export const THREAD_STATUSES = ['Open', 'Resolved', 'Dropped'] as const;
export type ThreadStatus = (typeof THREAD_STATUSES)[number];

interface Named {
  readonly owner: Owner | null;
  readonly name: string;
  /** The mark that last changed it. */
  readonly place: Place;
}

export interface Thread extends Named {
  readonly status: ThreadStatus;
}

export interface Clock extends Named {
  readonly filled: number;
  readonly segments: number;
}

export interface PacingState {
  /** The beats since the Hook. */
  beats: readonly Beat[];
  /** By `ownedKey`, closed ones too. */
  readonly threads: Map<string, Thread>;
  /** By `ownedKey`. One that has ended is gone. */
  readonly clocks: Map<string, Clock>;
}

export function openThreads({ threads }: Pick<PacingState, 'threads'>): Thread[] {
  return [...threads.values()].filter((thread) => thread.status === 'Open');
}
