import type { Place } from '../../marks/kind.ts';
import type { Owner } from '../../pages/directory.ts';
import type { Duration } from '../../text/durations.ts';
import type { Calendar } from './rules/calendar.ts';
import { BEGINNING, printSpan, type StoryDate } from './rules/dates.ts';

export interface Today extends StoryDate {
  /** The mark that last changed the date. */
  readonly place: Place;
  /** The date on which that mark's page began. */
  readonly pageBegan: StoryDate;
}

/** Something that falls due. */
export interface Due {
  readonly owner: Owner | null;
  readonly name: string;
  readonly time: number;
  /** Its mark's words for that time. */
  readonly when?: string;
  readonly every?: Duration;
  /** The day that it comes back to, after a month that was too short to have it. */
  readonly dayOfMonth?: number;
  readonly place: Place;
}

export interface CalendarState {
  readonly calendar: Calendar;
  /** Null until a mark gives a date or lets time pass. */
  today: Today | null;
  /** By `ownedKey`. */
  readonly dues: Map<string, Due>;
}

export const todayIn = ({ today }: Pick<CalendarState, 'today'>): StoryDate => today ?? BEGINNING;

/** The soonest first. */
export function duesIn({ dues }: Pick<CalendarState, 'dues'>): Due[] {
  return [...dues.values()].sort((a, b) => a.time - b.time);
}

/** The days that an entry covers, from the state at its end. */
export function datesOf(path: string, { calendar, today }: CalendarState): string | undefined {
  return today ? printSpan(calendar, today.place.page === path ? today.pageBegan : today, today) : undefined;
}
