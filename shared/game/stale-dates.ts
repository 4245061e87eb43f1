/** A line that lets time pass says what day it then was. A change further up leaves those words behind the calendar. */
import type { Page } from '../pages/directory.ts';
import { toldOn } from '../systems/calendar/time.ts';
import type { CountedMark, Ledger } from './ledger.ts';
import { moveDate, timeMarksOn } from './timeline.ts';

type Reader = Pick<Ledger, 'counted' | 'directory' | 'stateBefore' | 'summary'>;

/** Each such line of some pages in a row, with the mark that it should be. */
export function* staleDates(ledger: Reader, pages: readonly Page[]): Generator<CountedMark> {
  if (!pages[0]) return;
  const state = { ...ledger.stateBefore({ page: pages[0].path, line: 1 }), dues: new Map() };
  for (const { path } of pages) {
    for (const counted of timeMarksOn(ledger, path)) {
      const { mark } = counted;
      moveDate(state, counted, ledger);
      const told = mark.kind === 'time' ? toldOn(mark, state) : mark;
      if (told !== mark) yield { ...counted, mark: told };
    }
  }
}
