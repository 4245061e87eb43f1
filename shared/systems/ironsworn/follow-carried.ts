/** What can follow a move and bear on the next: see `carried.ts`. */
import { sameName } from '../../pages/names.ts';
import { conditionMarks } from '../sheets/changes.ts';
import { conditionOn } from '../sheets/sheet.ts';
import { BAD_SPOT, IN_CONTROL, INITIATIVE, NEXT_MOVE } from './carried.ts';
import type { FollowUp, Made } from './follow-ups.ts';

const OFFERS: readonly { title: string; fact: string; gained: boolean; says: RegExp }[] = [
  { title: IN_CONTROL, fact: BAD_SPOT, gained: false, says: /(?:are|stay) in control/ },
  // Where control is one of the choices, whoever takes the other is in a bad spot.
  { title: BAD_SPOT, fact: BAD_SPOT, gained: true, says: /in a bad spot|choose one[^]*\* you are in control/ },
  { title: 'Take initiative', fact: INITIATIVE, gained: true, says: /(?:have|retain|take|steal) (?:the )?initiative/ },
  { title: 'Lose initiative', fact: INITIATIVE, gained: false, says: /(?:lose|foe has) initiative/ },
  { title: NEXT_MOVE, fact: NEXT_MOVE, gained: true, says: /add \+1 on (?:your|the) next move|move now[^.]*add \+1/ },
];

/** `text` is plain, in lower case. Only what would change something is offered. */
export function carriedFollowUps({ move, play, who, result, brought }: Made, text: string): FollowUp[] {
  // A move with no roll speaks of other moves' outcomes, and a fight that has ended has no positions.
  const hasPositions = result !== undefined && move.roll !== 'progress';
  return OFFERS.flatMap(({ title, fact, gained, says }) => {
    const kind = gained ? 'fact' : 'fact ends';
    const isDone = brought.some((mark) => mark.kind === kind && sameName(mark.name, fact));
    const isChange = Boolean(conditionOn(play.state, who, fact)) !== gained;
    if (!says.test(text) || !(isDone || isChange) || !(hasPositions || fact === NEXT_MOVE)) return [];
    return { title, isDone, marks: () => conditionMarks(play, who, fact, gained) };
  });
}
