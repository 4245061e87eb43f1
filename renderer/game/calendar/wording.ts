import type { Calendar } from '#shared/systems/calendar/rules/calendar.ts';
import { printDate, weekdayOf, type StoryDate } from '#shared/systems/calendar/rules/dates.ts';

/** `Moonday, 6 Thaw 412` */
export function inFull(calendar: Calendar, date: StoryDate): string {
  return [weekdayOf(calendar, date), printDate(calendar, date)].filter(Boolean).join(', ');
}

/** What a half-typed field comes to, if anything yet. The form gives the cause when it is sent. */
export function unlessRefused<Value>(read: () => Value): Value | undefined {
  try {
    return read();
  } catch {
    return undefined;
  }
}
