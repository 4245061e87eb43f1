/** Following the story's date without the ledger's fold: only the calendar's marks are read, which is quick. */
import type { DateMark, PassingMark } from '../systems/calendar/time.ts';
import type { CountedMark, Ledger } from './ledger.ts';
import { foldApart } from './marks.ts';
import type { Mark, State } from './systems.ts';

export const isOfTime = (mark: Mark): mark is DateMark | PassingMark => mark.kind === 'date' || mark.kind === 'time';

/** Moves the date of `state` as one of the calendar's marks does. */
export function moveDate(state: State, counted: CountedMark, { directory }: Pick<Ledger, 'directory'>): void {
  const { mark, page, line, owner } = counted;
  foldApart(state, mark, { place: { page, line }, owner, directory });
}
