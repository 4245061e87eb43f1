/** A calendar's arithmetic. A time is a count of minutes from the first day of year 1. */
import type { Duration } from '../../../text/durations.ts';

export interface Month {
  readonly name: string;
  readonly days: number;
}

export interface Calendar {
  /** `earth` has leap years, and `days` has no months. */
  readonly type: 'earth' | 'days' | 'own';
  readonly months: readonly Month[];
  readonly weekdays: readonly string[];
}

/** The month is counted from 0, and the day from 1. */
export interface Day {
  readonly year: number;
  readonly month: number;
  readonly day: number;
}

export const HOUR = 60;
export const DAY = 24 * HOUR;

const MONTHS = 'January February March April May June July August September October November December'.split(' ');
const LENGTHS = [31, 28, 31, 30, 31, 30, 31, 31, 30, 31, 30, 31];

export const EARTH: Calendar = {
  type: 'earth',
  months: MONTHS.map((name, month) => ({ name, days: LENGTHS[month] ?? 0 })),
  weekdays: 'Monday Tuesday Wednesday Thursday Friday Saturday Sunday'.split(' '),
};

export const DAYS: Calendar = { type: 'days', months: [], weekdays: [] };

const total = (months: readonly Month[]): number => months.reduce((sum, { days }) => sum + days, 0);

/** The months as they are in one year. */
export function monthsIn({ type, months }: Calendar, year: number): readonly Month[] {
  const isLeap = type === 'earth' && year % 4 === 0 && (year % 100 !== 0 || year % 400 === 0);
  return isLeap ? months.map((month, index) => (index === 1 ? { ...month, days: 29 } : month)) : months;
}

function daysBefore({ type, months }: Calendar, year: number): number {
  const every = (years: number): number => Math.floor((year - 1) / years);
  return (year - 1) * total(months) + (type === 'earth' ? every(4) - every(100) + every(400) : 0);
}

/** Whole days since the calendar began. */
export const dayNumber = (time: number): number => Math.floor(time / DAY);

export const timeOfDay = (time: number): number => time - dayNumber(time) * DAY;

export function startOf(calendar: Calendar, { year, month, day }: Day): number {
  return (daysBefore(calendar, year) + total(monthsIn(calendar, year).slice(0, month)) + day - 1) * DAY;
}

export function dayAt(calendar: Calendar, time: number): Day {
  const days = dayNumber(time);
  if (calendar.type === 'days') return { year: 1, month: 0, day: days + 1 };
  let year = Math.floor(days / (daysBefore(calendar, 401) / 400));
  while (daysBefore(calendar, year + 1) <= days) year++;
  let [month, day] = [0, days - daysBefore(calendar, year)];
  for (const { days: length } of monthsIn(calendar, year)) {
    if (day < length) break;
    [month, day] = [month + 1, day - length];
  }
  return { year, month, day: day + 1 };
}

/**
 * A month after the 31st is the last day of a shorter month. Where days are only counted, it is 30 and a year 365.
 * Months and years lead to `dayOfMonth`, if it is given.
 */
export function later(calendar: Calendar, time: number, duration: Duration, dayOfMonth?: number): number {
  const { year = 0, month = 0, week = 0, day = 0, hour = 0, minute = 0 } = duration;
  const rest = (week * (calendar.weekdays.length || 7) + day) * DAY + hour * HOUR + minute;
  if (calendar.type === 'days' || year + month === 0) return time + (year * 365 + month * 30) * DAY + rest;
  const from = dayAt(calendar, time);
  const count = calendar.months.length;
  const to = { year: from.year + year + Math.floor((from.month + month) / count), month: (from.month + month) % count };
  const last = monthsIn(calendar, to.year)[to.month]?.days ?? 1;
  return startOf(calendar, { ...to, day: Math.min(dayOfMonth ?? from.day, last) }) + timeOfDay(time) + rest;
}
