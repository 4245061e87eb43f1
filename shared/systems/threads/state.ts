import type { Place } from '../../marks/kind.ts';
import type { Owner } from '../../pages/directory.ts';
import type { Ranked } from './rank.ts';

/** The title of their list, and of its table. */
export const OPEN_THREADS = 'Open threads';

export const THREAD_STATUSES = ['Open', 'Resolved', 'Dropped'] as const;
export type ThreadStatus = (typeof THREAD_STATUSES)[number];

interface Named {
  readonly owner: Owner | null;
  readonly name: string;
  /** The mark that last changed it. */
  readonly place: Place;
}

export interface Progress extends Ranked {
  readonly ticks: number;
}

export interface Thread extends Named {
  readonly status: ThreadStatus;
  readonly progress?: Progress;
}

export interface Clock extends Named {
  readonly filled: number;
  readonly segments: number;
}

export interface ThreadsState {
  /** By `ownedKey`, closed ones too. */
  readonly threads: Map<string, Thread>;
  /** By `ownedKey`. One that has ended is gone. */
  readonly clocks: Map<string, Clock>;
}

export function openThreads({ threads }: Pick<ThreadsState, 'threads'>): Thread[] {
  return [...threads.values()].filter((thread) => thread.status === 'Open');
}
