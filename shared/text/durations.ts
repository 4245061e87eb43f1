/** Stretches of a story's time, as marks print them and as people type them. */
import { counted } from './figures.ts';

export const UNITS = ['year', 'month', 'week', 'day', 'hour', 'minute'] as const;
export type Unit = (typeof UNITS)[number];

/** Whole numbers of each unit. How long a month is depends on the calendar, so none is turned into another. */
export type Duration = Readonly<Partial<Record<Unit, number>>>;

const MOST = 1_000_000;
const NUMBERS = 'zero one two three four five six seven eight nine ten eleven twelve'.split(' ');
const SPELLINGS: Record<Unit, RegExp> = {
  year: /^(?:y|yrs?|years?)$/,
  month: /^(?:mos?|months?)$/,
  week: /^(?:w|wks?|weeks?)$/,
  day: /^(?:d|days?|nights?)$/,
  hour: /^(?:h|hrs?|hours?)$/,
  minute: /^(?:mins?|minutes?)$/,
};
/** What a part of a unit comes to. */
const PARTS: Partial<Record<Unit, [Unit, number]>> = { day: ['hour', 24], hour: ['minute', 60] };

export function readUnit(word: string): Unit | undefined {
  return UNITS.find((unit) => SPELLINGS[unit].test(word.toLowerCase()));
}

/** `2d6 days` is a roll, and not two days and six more. `1d12h` is a day and a half. */
export function holdsDice(typed: string): boolean {
  return /\dd\d+(?!\d|(?:h|mins?)(?![a-z]))/i.test(typed);
}

/** `3 days`, `3d`, `a week and two days`, `1.5 hours`. A number alone is days. Null for anything else. */
export function readDuration(typed: string): Duration | null {
  if (holdsDice(typed)) return null;
  const spelled = typed
    .toLowerCase()
    .replace(/(?<=\d),(?=\d{3}\b)/g, '')
    .replace(/\bhalf an?\b/g, '0.5')
    .replace(/\b(?:a|one) fortnight\b/g, '14 days')
    .replace(/\band\b|,|^\s*\+|\.\s*$/g, ' ');
  const tokens = spelled.match(/\d+(?:\.\d+)?|\p{L}+|\S/gu) ?? [];
  if (tokens.length === 1) tokens.push('days');
  const duration: Partial<Record<Unit, number>> = {};
  const named = new Set<Unit>();
  for (let at = 0; at < tokens.length; at += 2) {
    const [count, unit] = [readCount(tokens[at] ?? ''), readUnit(tokens[at + 1] ?? '')];
    if (!unit || !(count >= 0 && count <= MOST)) return null;
    // “3 days and 3 nights” is not six days.
    if (named.has(unit)) return null;
    named.add(unit);
    const [smaller, size = 0] = PARTS[unit] ?? [];
    const rest = Math.round((count % 1) * size);
    if (count % 1 > 0 && !smaller) return null;
    if (count >= 1) duration[unit] = (duration[unit] ?? 0) + Math.floor(count);
    if (smaller && rest > 0) duration[smaller] = (duration[smaller] ?? 0) + rest;
  }
  return tokens.length > 0 ? duration : null;
}

function readCount(word: string): number {
  if (word === 'a' || word === 'an') return 1;
  return NUMBERS.includes(word) ? NUMBERS.indexOf(word) : Number(word);
}

export function printDuration(duration: Duration): string {
  return UNITS.flatMap((unit) => (duration[unit] ? counted(duration[unit], unit) : [])).join(' ') || '0 days';
}
