import { counted } from '../../text/figures.ts';
import { progressWords } from './rank.ts';
import type { ThreadsState } from './state.ts';

export function losses(before: ThreadsState, after: ThreadsState): string[] {
  const told: string[] = [];
  const gone = (was: Map<string, unknown>, is: Map<string, unknown>, noun: string): void => {
    const count = [...was.keys()].filter((key) => !is.has(key)).length;
    if (count > 0) told.push(`${counted(count, noun)} removed`);
  };

  gone(before.threads, after.threads, 'thread');
  for (const [key, { name, status, progress }] of after.threads) {
    const was = before.threads.get(key);
    if (status !== was?.status) told.push(`“${name}” is ${status.toLowerCase()} again`);
    if (progress && progress.ticks !== was?.progress?.ticks)
      told.push(`“${name}” is back at ${progressWords(progress.ticks)}`);
  }
  gone(before.clocks, after.clocks, 'clock');
  for (const [key, { name, filled, segments }] of after.clocks) {
    const was = before.clocks.get(key);
    if (filled !== was?.filled || segments !== was.segments) told.push(`“${name}” is back at ${filled} of ${segments}`);
  }
  return told;
}
