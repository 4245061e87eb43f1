import type { System } from '../../ledger/system.ts';
import { moveKind } from './move.ts';

export const moves = {
  switch: { key: 'moves', title: 'Games and their moves' } as const,
  kinds: [moveKind],
  isTakenUp: ({ games }) => games.length > 0,
  start: () => ({}),
} satisfies System<object>;
