import { sameOwner } from '../../ledger/key.ts';
import type { System } from '../../ledger/system.ts';
import { clock, clockEnd } from './clock.ts';
import { losses } from './losses.ts';
import { progressWords, rankWords } from './rank.ts';
import { OPEN_THREADS, openThreads, type Thread, type ThreadsState } from './state.ts';
import { thread } from './thread.ts';

function threadWords({ name, progress }: Thread): string {
  return progress ? `${name} (${rankWords(progress)}): ${progressWords(progress.ticks)}` : name;
}

export const threads = {
  switch: { key: 'threads', title: 'Threads and clocks' } as const,
  kinds: [thread, clock, clockEnd],
  isTakenUp: ({ games }) => games.length > 0,
  start: (): ThreadsState => ({ threads: new Map(), clocks: new Map() }),
  losses,
  inPlay: (state) => ({ [OPEN_THREADS]: openThreads(state).map(({ name }) => name) }),

  listings(state, owner) {
    const open = openThreads(state).filter((each) => sameOwner(each.owner, owner));
    const clocks = [...state.clocks.values()].filter((each) => sameOwner(each.owner, owner));
    return [
      { title: OPEN_THREADS, lines: open.map(threadWords) },
      { title: 'Clocks', lines: clocks.map(({ name, filled, segments }) => `${name}: ${filled} of ${segments}`) },
    ].filter(({ lines }) => lines.length > 0);
  },

  report: ({ threads, clocks }) => ({
    threads: [...threads.values()].map(({ owner, name, status, progress }) => ({
      owner: owner?.name ?? null,
      name,
      status: status.toLowerCase(),
      ...progress,
    })),
    clocks: [...clocks.values()].map(({ owner, name, filled, segments }) => ({
      owner: owner?.name ?? null,
      name,
      filled,
      segments,
    })),
  }),
} satisfies System<ThreadsState>;
