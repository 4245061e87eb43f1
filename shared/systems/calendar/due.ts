import { messageOf } from '../../errors.ts';
import { ownedKey } from '../../ledger/key.ts';
import type { MarkBase, MarkKind } from '../../marks/kind.ts';
import { bracketed, whose } from '../../marks/small-print.ts';
import { escapeWords, undivided, words } from '../../marks/words.ts';
import { printDuration, readDuration, type Duration } from '../../text/durations.ts';
import { DAY, dayAt, dayNumber, later, type Calendar } from './rules/calendar.ts';
import { COUNTED, printDate, readDate } from './rules/dates.ts';
import { todayIn, type CalendarState, type Due } from './state.ts';

export interface DueMark extends MarkBase {
  readonly kind: 'due';
  readonly name: string;
  /** A date, or how long from this line. */
  readonly when: string;
  readonly every?: Duration;
}

export interface DueEndMark extends MarkBase {
  readonly kind: 'due-end';
  readonly name: string;
}

/** What a player says of something that falls due. */
export type Appointment = Pick<Due, 'name' | 'time' | 'every'>;

const everyWords = ({ every }: Pick<DueMark, 'every'>): string | undefined =>
  every && `every ${printDuration(every).replace(/^1 (?=\S+$)/, '')}`;

/** `30 days`, `every 30 days`, `every month`. Null unless it is some time. */
export function readEvery(typed: string): Duration | null {
  const span = typed.trim().replace(/^(?:every|each)\b/i, '');
  const every = readDuration(span) ?? readDuration(`1 ${span}`);
  return every && Object.keys(every).length > 0 && span.trim() ? every : null;
}

function readWait(typed: string): Duration | null {
  return readDuration(
    typed
      .replace(/^\s*in\b/i, '')
      .replace(/^\s*next\b/i, '1')
      .replace(/^\s*tomorrow\s*$/i, '1 day'),
  );
}

/** `in 6 days`, `tomorrow`, or a date, which without its year is the next such day. Throws the cause. */
export function readWhen(state: CalendarState, typed: string): number {
  const { calendar } = state;
  const today = todayIn(state);
  const duration = readWait(typed);
  if (duration) {
    const figure = Number(/^\s*(?:in )?(\d{3,})\s*$/i.exec(typed)?.[1]);
    if (today.hasYear && figure >= dayAt(calendar, today.time).year) {
      throw new Error(`“${figure}” could be a year or a number of days. Add a month, or “days”.`);
    }
    const time = later(calendar, today.time, duration);
    return duration.hour || duration.minute ? time : dayNumber(time) * DAY;
  }
  const { time, hasMonth, hasYear } = readDate(calendar, typed, { ...today, hasYear: false });
  const hasGone = hasMonth && !hasYear && dayNumber(time) < dayNumber(today.time);
  return hasGone ? later(calendar, time, { year: 1 }) : time;
}

/** Once a story's month or year is first told, what was due is as far off as before, or on the next day of its name. */
export function redate(state: CalendarState, shift: number): void {
  for (const [key, due] of state.dues) {
    const { when = '', time } = due;
    const isByCount = COUNTED.test(when) || readWait(when) !== null;
    state.dues.set(key, { ...due, time: isByCount ? time + shift : readWhen(state, when) });
  }
}

/** The day of the month that `last` keeps, if `time` is its next turn and falls short of that day. */
function dayMissed(calendar: Calendar, last: Due | undefined, time: number): number | undefined {
  if (!last?.every || Object.keys(last.every).some((unit) => unit !== 'month' && unit !== 'year')) return undefined;
  const day = last.dayOfMonth ?? dayAt(calendar, last.time).day;
  return time === later(calendar, last.time, last.every, day) && dayAt(calendar, time).day < day ? day : undefined;
}

export const due: MarkKind<DueMark, CalendarState> = {
  kind: 'due',
  form: 'quote',
  labels: ['Due'],
  isNew: true,
  example: '> **Due:** The tithe (every month) → **12 Thaw 412**',

  read({ subject, whole, detail = '', result }) {
    const every = /^(?:every|each) /i.test(detail) ? readEvery(words(detail)) : null;
    const [name, when] = result ? [every ? subject : whole, result] : [subject, detail];
    if (!words(name) || !words(when)) return 'Say what falls due, and after an arrow when.';
    const first = every && !result ? `in ${printDuration(every)}` : words(when);
    return { kind: 'due', name: words(name), when: first, ...(every && { every }) };
  },
  write: (mark) => ({
    label: 'Due',
    subject: escapeWords(mark.name),
    detail: everyWords(mark),
    result: escapeWords(mark.when),
  }),
  show: (mark) => ({
    role: 'change',
    label: 'Due',
    subject: mark.name,
    notes: [everyWords(mark) ?? []].flat(),
    result: mark.when,
    small: [`${whose(mark, mark.name)} falls due `, mark.when, bracketed(everyWords(mark))],
  }),

  fold(state, { name, when, every }, { owner, place, problem }) {
    try {
      const [key, time] = [ownedKey(owner, name), readWhen(state, when)];
      const dayOfMonth = dayMissed(state.calendar, state.dues.get(key), time);
      state.dues.set(key, { owner, name, time, when, every, place, ...(dayOfMonth && { dayOfMonth }) });
    } catch (error) {
      problem(messageOf(error));
    }
  },
};

export const dueEnd: MarkKind<DueEndMark, CalendarState> = {
  kind: 'due-end',
  form: 'quote',
  labels: ['Due ends'],
  isNew: true,
  example: '> **Due ends:** The tithe',

  read(parts) {
    const name = words(undivided(parts));
    return name ? { kind: 'due-end', name } : 'Name what is no longer due.';
  },
  write: ({ name }) => ({ label: 'Due ends', subject: escapeWords(name) }),
  show: (mark) => ({
    role: 'change',
    label: 'Due',
    subject: mark.name,
    result: 'Ended',
    small: ['No longer due: ', whose(mark, mark.name)],
  }),

  fold({ dues }, { name }, { owner, problem }) {
    if (!dues.delete(ownedKey(owner, name))) problem(`Nothing called “${name}” is due at this line.`);
  },
};

/** The mark that makes something fall due at `time`. */
export function dueMark(state: CalendarState, { owner, name, time, every }: Omit<Due, 'place'>): DueMark {
  const today = todayIn(state);
  const date = printDate(state.calendar, { ...today, time });
  // Until the story has a year, a date cannot say how many years off it is.
  const when =
    readWhen(state, date) === time
      ? date
      : `in ${printDuration({ day: Math.max(0, dayNumber(time) - dayNumber(today.time)) })}`;
  return { kind: 'due', owner: owner?.link, name, when, every };
}

/** What is written when something has been dealt with: its next time, if it repeats, and otherwise its end. */
export function doneMark(state: CalendarState, done: Due): DueMark | DueEndMark {
  const { owner, name, time, every, dayOfMonth } = done;
  if (!every) return { kind: 'due-end', owner: owner?.link, name };
  return dueMark(state, { ...done, time: later(state.calendar, time, every, dayOfMonth) });
}
