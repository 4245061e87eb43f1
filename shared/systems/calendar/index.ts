import { sameOwner } from '../../ledger/key.ts';
import type { System } from '../../ledger/system.ts';
import { due, dueEnd } from './due.ts';
import { DAYS } from './rules/calendar.ts';
import { howSoon, printClock, printDate, printDay, weekdayOf } from './rules/dates.ts';
import { calendarIn } from './rules/settings.ts';
import { duesIn, todayIn, type CalendarState } from './state.ts';
import { date, passing } from './time.ts';

export const calendar = {
  switch: { key: 'calendar', title: 'The calendar' } as const,
  kinds: [date, passing, due, dueEnd],
  start: (front): CalendarState => ({ calendar: calendarIn(front).calendar ?? DAYS, today: null, dues: new Map() }),
  isTakenUp: ({ front }) => calendarIn(front).calendar !== undefined,
  problems: (front) => [calendarIn(front).problem ?? []].flat(),

  losses(before, after) {
    const hasMoved = before.today && before.today.time !== after.today?.time;
    const gone = [...before.dues].flatMap(([key, { name }]) => (after.dues.has(key) ? [] : `“${name}” is not due`));
    return [...(hasMoved ? [`It is now ${printDate(after.calendar, todayIn(after))}`] : []), ...gone];
  },

  listings(state, owner) {
    const dues = duesIn(state).filter((each) => sameOwner(each.owner, owner));
    return [
      { title: 'Date', lines: state.today && !owner ? [printDate(state.calendar, state.today)] : [] },
      { title: 'Due', lines: dues.map(({ name, time }) => `${name}: ${howSoon(time, todayIn(state))}`) },
    ];
  },

  report(state) {
    const { calendar, today } = state;
    const due = duesIn(state).map(({ owner, name, time }) => ({
      owner: owner?.name ?? null,
      name,
      date: printDate(calendar, { ...todayIn(state), time }),
    }));
    return {
      ...(today && { date: printDay(calendar, today), weekday: weekdayOf(calendar, today), time: printClock(today) }),
      ...(due.length > 0 && { due }),
    };
  },
} satisfies System<CalendarState>;
