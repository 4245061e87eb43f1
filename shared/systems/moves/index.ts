import type { System } from '../../ledger/system.ts';
import { moveKind } from './move.ts';

export const moves = {
  switch: { key: 'moves', title: 'Games and their moves' } as const,
  kinds: [moveKind],
  start: () => ({}),
} satisfies System<object>;
