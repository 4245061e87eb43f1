/** What one move hands on to the next: where a character stands in a fight, and +1 to add. Each is a condition of theirs. */
import type { Owner } from '../../pages/directory.ts';
import { conditionMarks } from '../sheets/changes.ts';
import type { IronMark, IronPlay } from './play.ts';
import type { BookMove } from './rulebook.ts';

export const BAD_SPOT = 'In a bad spot';
export const IN_CONTROL = 'In control';
export const INITIATIVE = 'Has initiative';
export const NEXT_MOVE = '+1 on the next move';

/** An action roll uses up the +1 that was waiting for it. */
export function spentBy({ roll }: BookMove, play: IronPlay, who: Owner | null): IronMark[] {
  return roll === 'action' ? conditionMarks(play, who, NEXT_MOVE, false) : [];
}
