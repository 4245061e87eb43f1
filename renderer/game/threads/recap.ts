import type { State } from '#shared/game/systems.ts';
import { openThreads } from '#shared/systems/threads/state.ts';
import { progressWords } from '#shared/systems/threads/rank.ts';
import type { RecapItem, RecapPart } from '../../core/feature.ts';

export const recap: RecapPart = { order: 40, open: stillOpen };

function stillOpen(after: State): RecapItem[] {
  return [
    ...openThreads(after).map(({ name, place, progress }) => ({
      text: name,
      place,
      ...(progress && { note: progressWords(progress.ticks) }),
    })),
    ...[...after.clocks.values()].map(({ name, filled, segments, place }) => ({
      text: name,
      note: `${filled} of ${segments}`,
      place,
    })),
  ];
}
