/** The marks that make progress, on a thread or a legacy. */
import { ownedKey } from '../../ledger/key.ts';
import type { Owner } from '../../pages/directory.ts';
import { boxesOf, MOST_TICKS, TICKS, TICKS_A_BOX } from '../threads/rank.ts';
import { openThreads, type Progress, type Thread, type ThreadsState } from '../threads/state.ts';
import { EXPERIENCE, meterMarks } from './meters.ts';
import type { IronMark, IronPlay } from './play.ts';
import type { ProgressMark } from './progress.ts';

export type RankedThread = Thread & { readonly progress: Progress };

export const isRanked = (thread: Thread | undefined): thread is RankedThread => thread?.progress !== undefined;

/** The open threads that have progress, the newest first. */
export function rankedThreads(state: Pick<ThreadsState, 'threads'>): RankedThread[] {
  return openThreads(state).filter(isRanked).reverse();
}

/** With no `ticks`, it marks progress once, by the thread's rank. None where the boxes are full, or empty. */
export function progressMarks({ owner, name, progress }: RankedThread, ticks = TICKS[progress.rank]): ProgressMark[] {
  const now = Math.min(MOST_TICKS, Math.max(0, progress.ticks + ticks));
  return now === progress.ticks
    ? []
    : [{ kind: 'progress', owner: owner?.link, name, change: now - progress.ticks, now }];
}

export function legacyTicks({ state }: Pick<IronPlay, 'state'>, owner: Owner | null, name: string): number {
  return state.legacies.get(ownedKey(owner, name))?.ticks ?? 0;
}

/** Starforged's legacies earn experience, and go on past ten boxes. Ironsworn's own tracks do neither. */
const earnsExperience = (name: string): boolean => /legacy$/i.test(name);

/** Each box gives 2 experience, and 1 once the first ten are full. */
export function experienceFrom(name: string, ticks: number): number {
  return earnsExperience(name) ? Math.floor(ticks / TICKS_A_BOX) + boxesOf(ticks) : 0;
}

/** Ticks on a legacy, with the experience that its boxes earn. */
export function legacyMarks(play: IronPlay, owner: Owner | null, name: string, ticks: number): IronMark[] {
  const earns = earnsExperience(name);
  const before = legacyTicks(play, owner, name);
  const now = Math.min(earns ? Infinity : MOST_TICKS, Math.max(0, before + ticks));
  if (now === before) return [];
  return [
    { kind: 'progress', owner: owner?.link, name, change: now - before, now },
    ...(earns
      ? meterMarks(play, owner, EXPERIENCE, { by: experienceFrom(name, now) - experienceFrom(name, before) })
      : []),
  ];
}
