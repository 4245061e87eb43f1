/** Dates as marks print them, and as people type them. */
import { nameKey } from '../../../pages/names.ts';
import { counted } from '../../../text/figures.ts';
import {
  DAY,
  dayAt,
  dayNumber,
  DAYS,
  HOUR,
  monthsIn,
  startOf,
  timeOfDay,
  type Calendar,
  type Day,
} from './calendar.ts';

/** A time of the story, with all that its player has said of how it is told. */
export interface StoryDate {
  readonly time: number;
  /** A month has been named, where until then the days were only counted. */
  readonly hasMonth: boolean;
  readonly hasYear: boolean;
  /** The words after the year: `DR`. */
  readonly era: string;
  /** The weekday of the calendar's first day. */
  readonly firstWeekday: number;
}

/** Where a story starts that has been given no date. */
export const BEGINNING: StoryDate = { time: 0, hasMonth: false, hasYear: false, era: '', firstWeekday: 0 };

/** Each gives the hours, then any minutes, then `a` or `p`. A full stop or an hour alone needs a word beside it. */
const CLOCKS = [
  /(?:\bat )?\b(\d\d?)(?:[:.](\d\d))? ?([ap])\.?m\b\.?/i,
  /(?:\bat )?\b(\d\d?)[:h](\d\d)/i,
  /(?:\bat )?\b(\d\d?) o['’]?clock\b/i,
  /\bat (\d\d?)(?:\.(\d\d))?\b/,
];
/** Words after the year that are meant as a time of day, and are no era. */
const NO_ERA = /^at\b|\bo['’]?clock\b|^(?:hours|hrs|tonight)$/;
const HOURS: Readonly<Record<string, number>> = {
  midnight: 0,
  dawn: 6,
  sunrise: 6,
  morning: 9,
  noon: 12,
  midday: 12,
  afternoon: 15,
  dusk: 18,
  sunset: 18,
  evening: 19,
  night: 22,
};
const PART_OF_DAY = new RegExp(String.raw`\(?\b(?:at )?(?:early |late )?(${Object.keys(HOURS).join('|')})\b\)?`, 'i');
/** A date as it is printed where days are only counted. */
export const COUNTED = /^(?:[^,\d]+, )?day \d+(?: at [\d:]+)?$/i;
const BEFORE_CHRIST = /^b\.? ?c\.?(?: ?e\.?)?$/i;

/**
 * Reads `3 Thaw 412`, `Thaw 3rd, 412 DR`, `1923-05-03` or `Day 12`, with any weekday and time of day. What is left out
 * is taken from `today`. Throws the cause, in the player's words.
 */
export function readDate(kept: Calendar, typed: string, today: StoryDate = BEGINNING): StoryDate {
  // The days that were counted before a calendar was chosen still stand.
  const calendar = !today.hasMonth && COUNTED.test(typed) ? { ...DAYS, weekdays: kept.weekdays } : kept;
  const [clock, dated] = takeClock(typed.replaceAll('−', '-'));
  const isByNumber = calendar.type === 'days';
  const [month, unmonthed] = isByNumber
    ? [-1, dated]
    : takeName(
        dated,
        calendar.months.map(({ name }) => name),
        ' \0 ',
      );
  const [weekday, unnamed] = takeName(unmonthed, calendar.weekdays, ' ');
  const [, part = ''] = PART_OF_DAY.exec(unnamed) ?? [];
  const [minutes, rest] = [minutesAt(clock, part), unnamed.replace(PART_OF_DAY, ' ')];
  const read = isByNumber ? countedDay(rest) : month < 0 ? dayInFigures(calendar, rest) : dayInMonth(rest, month);
  if (!read) throw new Error(`“${typed}” is not a date of this calendar. One that is: ${example(calendar)}.`);
  if (NO_ERA.test(read.era ?? '')) throw new Error(`“${read.era}” is not a time of day. One that is: 2:30 pm.`);

  const isBeforeChrist = calendar.type === 'earth' && BEFORE_CHRIST.test(read.era ?? '');
  const year = read.year === undefined ? dayAt(calendar, today.time).year : isBeforeChrist ? 1 - read.year : read.year;
  const { name, days = Infinity } = monthsIn(calendar, year)[read.month] ?? {};
  if (read.day > days || (read.day < 1 && !isByNumber)) throw new Error(`${name} has ${counted(days, 'day')}.`);
  const time = startOf(calendar, { ...read, year }) + minutes;
  const setsWeek = weekday >= 0 && kept.type !== 'earth';
  return {
    time,
    hasMonth: today.hasMonth || !isByNumber,
    hasYear: today.hasYear || read.year !== undefined,
    era: isBeforeChrist ? '' : (read.era ?? today.era),
    firstWeekday: setsWeek ? weekday - dayNumber(time) : today.firstWeekday,
  };
}

type ReadDay = Omit<Day, 'year'> & { readonly year?: number; readonly era?: string };

interface Clock {
  readonly hours: number;
  readonly minutes?: number;
  /** It says am or pm. */
  readonly hasHalf: boolean;
}

function takeClock(typed: string): [clock: Clock | undefined, rest: string] {
  const found = CLOCKS.map((clock) => clock.exec(typed)).find(Boolean);
  if (!found) return [undefined, typed];
  const [whole, figures = '', minutes, half] = found;
  const hours = half ? (+figures % 12) + (half.toLowerCase() === 'p' ? 12 : 0) : +figures;
  if (+figures > 23 || Number(minutes) > 59) throw new Error(`“${whole.replace(/^at /i, '')}” is not a time of day.`);
  return [{ hours, minutes: minutes ? +minutes : undefined, hasHalf: !!half }, typed.replace(whole, ' ')];
}

/** Minutes from midnight. The `part` of the day settles which 9 o’clock is meant: the one nearer to it. */
function minutesAt(clock: Clock | undefined, part: string): number {
  const about = HOURS[part.toLowerCase()];
  if (!clock) return (about ?? 0) * HOUR;
  const { hours, minutes, hasHalf } = clock;
  const isOpen = !hasHalf && hours >= 1 && hours <= 12;
  if (isOpen && about === undefined && minutes === undefined) {
    throw new Error(`“${hours}” could be morning or evening. Add am or pm.`);
  }
  const apart = Math.abs(hours - (about ?? hours));
  const isOtherHalf = part.toLowerCase() === 'morning' ? hours === 12 : apart > 6 && apart < 18;
  return (isOpen && isOtherHalf ? (hours + 12) % 24 : hours) * HOUR + (minutes ?? 0);
}

/** Finds the longest of `names` in the text, or one that a word of three letters or more begins, and puts `sign` there. */
function takeName(text: string, names: readonly string[], sign: string): [index: number, rest: string] {
  const pieces = text.split(/([\p{L}\p{M}'’]+|\d+)/u);
  const keys = names.map((name) => nameKey(name));
  const runs = pieces.flatMap((_, from) =>
    from % 2 === 0
      ? []
      : [9, 7, 5, 3, 1].map((size) => ({ from, size, key: nameKey(pieces.slice(from, from + size).join('')) })),
  );
  const begunBy = (key: string): string[] => keys.filter((each) => /^\D{3,}$/.test(key) && each.startsWith(key));
  const [whole] = runs.filter(({ key }) => keys.includes(key)).sort((a, b) => b.key.length - a.key.length);
  const run = whole ?? runs.find(({ key, size }) => size === 1 && key !== 'the' && begunBy(key).length === 1);
  if (!run) return [-1, text];
  pieces.splice(run.from, run.size, sign);
  return [keys.indexOf(whole ? run.key : (begunBy(run.key)[0] ?? '')), pieces.join('')];
}

const plain = (text: string): string =>
  text
    .replace(/(?<=\d)(?:st|nd|rd|th)\b|(?<=\d),(?=\d{3}\b)/gi, '')
    .replace(/\b(?:the|day|of|in|year)\b|,|(?<=^|[\d\s])\./gi, ' ')
    .replace(/\s+/g, ' ')
    .trim();

function countedDay(text: string): ReadDay | null {
  return /^\d{1,9}$/.test(plain(text)) ? { month: 0, day: +plain(text) } : null;
}

/** `\0` stands where the month's name did. A month alone, such as a feast of one day, is its first day. */
function dayInMonth(text: string, month: number): ReadDay | null {
  const words = plain(text.replace(/\0 [/-](?=\d)/, '\0 ')).replace(/ ?[/-] ?(?=\0)|(?<=\d)[/-](?=\d)/g, ' ');
  const found = /^(?:(\d{1,5}) )?\0(?: (\d{1,9}))??(?: (-?\d{1,9})(?: ?(\p{L}.{0,40}))?)?$/u.exec(words);
  if (!found) return null;
  const [, before, after, last, era] = found;
  const [day = '1', year, extra] = [before, after, last].filter((each) => each !== undefined);
  if (extra !== undefined) return null;
  const isYear = before === undefined && year === undefined && (era !== undefined || day.length > 2);
  const [dayText, yearText] = isYear ? ['1', day] : [day, year];
  return { month, day: +dayText, year: yearText === undefined ? undefined : +yearText, era };
}

/** `1923-05-03`, or `3/5/1923` where only one way of reading it makes sense. */
function dayInFigures(calendar: Calendar, text: string): ReadDay | null {
  const [, first = '', second = '', third = ''] = /^[\s,]*(\d{1,9})[-/.](\d\d?)[-/.](\d{1,9})[\s,]*$/.exec(text) ?? [];
  const isMonth = (figure: string): boolean => +figure >= 1 && +figure <= calendar.months.length;
  if (first.length > 2) return isMonth(second) ? { year: +first, month: +second - 1, day: +third } : null;
  if (isMonth(first) && isMonth(second) && +first !== +second) {
    const told = (day: string, month: string): string => `${+day} ${calendar.months[+month - 1]?.name}`;
    throw new Error(`This could be ${told(first, second)} or ${told(second, first)}. Write the month’s name.`);
  }
  const [day, month] = isMonth(second) ? [first, second] : [second, first];
  return isMonth(month) ? { year: +third, month: +month - 1, day: +day } : null;
}

export function example(calendar: Calendar): string {
  return { days: 'Day 1', earth: '3 May 1923', own: `1 ${calendar.months[0]?.name} 412` }[calendar.type];
}

/** The day, the month and the year, as far as each is told. */
function partsOf(calendar: Calendar, { time, hasYear, era }: StoryDate): string[] {
  const { year, month, day } = dayAt(calendar, time);
  if (calendar.type === 'days') return [`Day ${day}`];
  const told = calendar.type === 'earth' && year < 1 ? `${1 - year} BC` : `${year} ${era}`.trim().replace(/^-/, '−');
  return [String(day), calendar.months[month]?.name ?? '', ...(hasYear ? [told] : [])];
}

/** `6 Thaw 412`, `Day 12` */
export function printDay(calendar: Calendar, date: StoryDate): string {
  return partsOf(calendar, date).join(' ');
}

/** `14:00`, or nothing at midnight, which is where a story that counts no hours stays. */
export function printClock({ time }: StoryDate): string | undefined {
  const minutes = timeOfDay(time);
  const figures = [Math.floor(minutes / HOUR), minutes % HOUR].map((each) => String(each).padStart(2, '0'));
  return minutes > 0 ? figures.join(':') : undefined;
}

/** `6 Thaw 412 at 14:00` */
export function printDate(calendar: Calendar, date: StoryDate): string {
  return [printDay(calendar, date), printClock(date)].filter(Boolean).join(' at ');
}

/** `3 to 5 Thaw 412`: what two days share is said once. */
export function printSpan(calendar: Calendar, from: StoryDate, to: StoryDate): string {
  const [first, last] = [partsOf(calendar, from), partsOf(calendar, to)];
  const differing = first.slice(0, first.findLastIndex((part, index) => part !== last[index]) + 1);
  return [differing.join(' '), last.join(' ')].filter(Boolean).join(' to ');
}

export function weekdayOf({ type, weekdays }: Calendar, date: StoryDate): string | undefined {
  if (type === 'earth' && !date.hasYear) return undefined;
  return weekdays.at((dayNumber(date.time) + date.firstWeekday) % weekdays.length);
}

/** `in 6 days`, `tomorrow`, `in 3 hours`, `today`, `2 days ago` */
export function howSoon(time: number, today: StoryDate): string {
  const [days, minutes] = [dayNumber(time) - dayNumber(today.time), time - today.time];
  if (minutes > 0 && minutes < DAY && timeOfDay(time) > 0) {
    return `in ${minutes < HOUR ? counted(minutes, 'minute') : counted(Math.round(minutes / HOUR), 'hour')}`;
  }
  const near = { '-1': 'yesterday', 0: 'today', 1: 'tomorrow' }[days];
  return near ?? (days > 0 ? `in ${counted(days, 'day')}` : `${counted(-days, 'day')} ago`);
}
