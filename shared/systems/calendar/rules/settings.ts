/** `calendar:` in the front matter of `campaign.md`. */
import { sameName } from '../../../pages/names.ts';
import { entryOf, isOwnNote } from '../../../pages/settings.ts';
import { DAYS, EARTH, type Calendar, type Month } from './calendar.ts';

export const CALENDAR = 'calendar';

const [MOST_MONTHS, MOST_DAYS] = [200, 10_000];
const NAMED: readonly [RegExp, Calendar][] = [
  [/^(?:earth|gregorian|ours?)$/i, EARTH],
  [/^(?:days?|count)$/i, DAYS],
];

/** The campaign's calendar, if it keeps one. One that cannot be read only counts days, and `problem` says why. */
export function calendarIn(frontMatter: Readonly<Record<string, unknown>>): { calendar?: Calendar; problem?: string } {
  const given = entryOf(frontMatter, CALENDAR);
  if (typeof given === 'string') return { calendar: NAMED.find(([names]) => names.test(given.trim()))?.[1] };
  if (isOwnNote(given, ['months', 'weekdays'])) return {};
  try {
    return { calendar: readCalendar(given as object) };
  } catch (error) {
    return { calendar: DAYS, problem: `${(error as Error).message} Until that is mended, days are only counted.` };
  }
}

/** Throws the cause, in the player's words. */
export function readCalendar(given: object): Calendar {
  const unknown = Object.keys(given).find((key) => !/^(?:months|week[ _-]?days)$/i.test(key));
  if (unknown !== undefined) throw new Error(`A calendar has “months” and “weekdays”, but no “${unknown}”.`);
  const months = itemsOf(entryOf(given, 'months')).map(readMonth);
  const weekdays = itemsOf(entryOf(given, 'weekdays'));
  if (months.length > MOST_MONTHS) throw new Error(`A calendar can have at most ${MOST_MONTHS} months.`);
  const twin = months.find(({ name }, index) => months.slice(0, index).some((other) => sameName(other.name, name)));
  if (twin) throw new Error(`Two months are called “${twin.name}”.`);
  return { type: months.length > 0 ? 'own' : 'days', months, weekdays };
}

/** A map, a list, or text with commas or lines, as one text for each item. */
function itemsOf(given: unknown): string[] {
  if (Array.isArray(given)) return given.flatMap(itemsOf);
  if (typeof given === 'object') return Object.entries(given ?? {}).map(([name, days]) => `${name}: ${days ?? ''}`);
  const items = String(given ?? '').split(/[,;\n]/);
  return items.map((item) => item.replace(/^\s*[-*•] /, '').trim()).filter(Boolean);
}

/** `Thaw: 30`, `Thaw 30`, `Thaw (30 days)` */
function readMonth(item: string): Month {
  const [, name = '', days = '0'] = /^(.{1,80}?)[\s:=(–—-]{1,9}(\d{1,9})(?: ?days?)?\)?$/i.exec(item) ?? [];
  if (/\p{L}/u.test(name) && +days >= 1 && +days <= MOST_DAYS) return { name, days: +days };
  throw new Error(`“${item.replace(/: $/, '')}” needs a name and its number of days, as in “Thaw: 30”.`);
}

/** A calendar as the front matter keeps it. */
export function writeCalendar({ type, months, weekdays }: Calendar): unknown {
  if (type === 'earth' || months.length + weekdays.length === 0) return type;
  const lengths = Object.fromEntries(months.map(({ name, days }) => [name, days]));
  return { ...(months.length > 0 && { months: lengths }), ...(weekdays.length > 0 && { weekdays }) };
}
