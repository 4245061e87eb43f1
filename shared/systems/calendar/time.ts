import { messageOf } from '../../errors.ts';
import type { MarkBase, MarkKind } from '../../marks/kind.ts';
import { escapeWords, undivided, words } from '../../marks/words.ts';
import { printDuration, readDuration, type Duration } from '../../text/durations.ts';
import { redate } from './due.ts';
import { DAY, dayAt, dayNumber, later, startOf, type Calendar } from './rules/calendar.ts';
import { printDate, readDate } from './rules/dates.ts';
import { todayIn, type CalendarState } from './state.ts';

export interface DateMark extends MarkBase {
  readonly kind: 'date';
  /** As it was written. What it means depends on the calendar. */
  readonly date: string;
}

export interface PassingMark extends MarkBase {
  readonly kind: 'time';
  readonly duration: Duration;
  /** For the reader: `now 6 Thaw 412`. The ledger adds `duration`. */
  readonly note?: string;
}

const daysBetween = (from: number, to: number): number => (dayNumber(to) - dayNumber(from)) * DAY;

/** How far it is from a day to the same day in the year of `to`. */
function yearsBetween(calendar: Calendar, from: number, to: number): number {
  return daysBetween(from, startOf(calendar, { ...dayAt(calendar, from), year: dayAt(calendar, to).year }));
}

export const date: MarkKind<DateMark, CalendarState> = {
  kind: 'date',
  form: 'quote',
  labels: ['Date'],
  isNew: true,
  example: '> **Date:** 3 Thaw 412',

  read(parts) {
    const date = words(undivided(parts));
    return date ? { kind: 'date', date } : 'Give the date.';
  },
  write: ({ date }) => ({ label: 'Date', subject: escapeWords(date) }),
  show: ({ date }) => ({ role: 'change', label: 'Date', subject: date, small: ['It is ', date] }),

  fold(state, mark, { place, problem }) {
    const { today } = state;
    try {
      const before = todayIn(state);
      const date = readDate(state.calendar, mark.date, before);
      const began = today?.place.page === place.page ? today.pageBegan : date;
      state.today = { ...date, place, pageBegan: began };
      if (date.hasMonth === before.hasMonth && date.hasYear === before.hasYear) return;
      // No time has passed: the same days are now told more fully.
      const shift = before.hasMonth
        ? yearsBetween(state.calendar, before.time, date.time)
        : daysBetween(before.time, date.time);
      if (began !== date) state.today = { ...state.today, pageBegan: { ...date, time: began.time + shift } };
      redate(state, shift);
    } catch (error) {
      problem(messageOf(error));
    }
  },
};

export const passing: MarkKind<PassingMark, CalendarState> = {
  kind: 'time',
  form: 'quote',
  labels: ['Time passes'],
  isNew: true,
  example: '> **Time passes:** 3 days (now 6 Thaw 412)',

  read({ subject, detail, result }) {
    const duration = readDuration(words(subject || (result ?? '')));
    if (!duration) return 'Say how much time passes, in minutes, hours, days, weeks, months or years.';
    const note = words(detail ?? (subject && result ? `now ${result}` : ''));
    return { kind: 'time', duration, ...(note && { note }) };
  },
  write: ({ duration, note }) => ({
    label: 'Time passes',
    subject: printDuration(duration),
    detail: note && escapeWords(note),
  }),

  show({ duration, note }) {
    const subject = printDuration(duration);
    const after = `${/^1 \S+$/.test(subject) ? ' passes' : ' pass'}${note ? `, ${note}` : ''}`;
    return { role: 'change', label: 'Time passes', subject, notes: note ? [note] : [], small: ['', subject, after] };
  },

  fold(state, { duration }, { place }) {
    const { time, hasMonth, hasYear, era, firstWeekday } = todayIn(state);
    const before = { time, hasMonth, hasYear, era, firstWeekday };
    const pageBegan = state.today?.place.page === place.page ? state.today.pageBegan : before;
    state.today = { ...before, time: later(state.calendar, time, duration), place, pageBegan };
  },

  recounted: toldOn,
};

/** The mark that lets time pass from `state`. */
export function passingMark(state: CalendarState, duration: Duration): PassingMark {
  const today = todayIn(state);
  const time = later(state.calendar, today.time, duration);
  return { kind: 'time', duration, note: `now ${printDate(state.calendar, { ...today, time })}` };
}

/** The mark with the date of the state just `after` it. It is the same object if it has that date, or gives none. */
function toldOn(mark: PassingMark, after: CalendarState): PassingMark {
  const [said, today] = [/^now (.+)/.exec(mark.note ?? '')?.[1], printDate(after.calendar, todayIn(after))];
  return said && said !== today && isAnotherDate(after, said) ? { ...mark, note: `now ${today}` } : mark;
}

/** Whether some words name another day or hour than today. Words that are no date do not. */
function isAnotherDate(state: CalendarState, words: string): boolean {
  const today = todayIn(state);
  try {
    const { time } = readDate(state.calendar, words, today);
    return time !== today.time && time !== dayNumber(today.time) * DAY;
  } catch {
    return false;
  }
}
