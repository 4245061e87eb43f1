/** `calendar:` in the front matter of `campaign.md`. */
import { sameName } from '../../../pages/names.ts';
import { entryOf, isOwnNote } from '../../../pages/settings.ts';
import { isOneSlip } from '../../../text/slips.ts';
import { DAYS, EARTH, type Calendar, type Month } from './calendar.ts';

export const CALENDAR = 'calendar';

const [MOST_MONTHS, MOST_DAYS] = [200, 10_000];
const MONTH = /^(.{1,80}?)[\s:=(–—-]{1,9}(\d{1,9})(?: ?days?)?\)?$/i;
const NAMED: readonly [readonly string[], Calendar][] = [
  [['earth', 'gregorian', 'ours', 'our'], EARTH],
  [['days', 'day', 'count'], DAYS],
];

export const HOW_TO_SET = 'A calendar is “earth”, “days”, or has “months:” on an indented line below it.';

/** The campaign's calendar, if it keeps one. One that cannot be read only counts days, and `problem` says why. */
export function calendarIn(frontMatter: Readonly<Record<string, unknown>>): { calendar?: Calendar; problem?: string } {
  const given = entryOf(frontMatter, CALENDAR);
  if (typeof given === 'string')
    return { calendar: NAMED.find(([names]) => names.includes(given.trim().toLowerCase()))?.[1] };
  if (isOwnNote(given, ['months', 'weekdays'])) return {};
  try {
    return { calendar: readCalendar(given as object) };
  } catch (error) {
    return { calendar: DAYS, problem: `${(error as Error).message} Until that is mended, days are only counted.` };
  }
}

/** What to do about a value that is no calendar, if it seems meant as one: a misspelled name, or bare months. */
export function calendarAdvice(given: unknown): string | undefined {
  const items = itemsOf(given);
  if (items.length > 1) return items.every((item) => MONTH.test(item)) ? HOW_TO_SET : undefined;
  const word = (items[0] ?? '').toLowerCase().replace(/^the | calendar$/g, '');
  const [, meant] = NAMED.find(([names]) => names.some((name) => name.length > 3 && isOneSlip(name, word))) ?? [];
  return meant && `Write “${CALENDAR}: ${meant.type}”.`;
}

/** Throws the cause, in the player's words. */
export function readCalendar(given: object): Calendar {
  const unknown = Object.keys(given).find((key) => !/^(?:months|week[ _-]?days)$/i.test(key));
  if (unknown !== undefined) throw new Error(`A calendar has “months” and “weekdays”, but no “${unknown}”.`);
  const months = itemsOf(entryOf(given, 'months'))
    .flatMap((item) => item.replace(/^and /, '').split(/(?<=\d|days|\)) and /))
    .map(readMonth);
  const weekdays = readWeekdays(entryOf(given, 'weekdays'));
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

/** In a list that is written as a sentence, the last may follow “and”. */
function readWeekdays(given: unknown): string[] {
  const weekdays = itemsOf(typeof given === 'string' ? given.replace(/ and (?=[^,;]+$)/, ', ') : given);
  if (weekdays.length === 1) throw new Error('Name each weekday, with commas between: “Moonday, Tideday”.');
  return weekdays;
}

/** `Thaw: 30`, `Thaw 30`, `Thaw (30 days)` */
function readMonth(item: string): Month {
  const [, name = '', days = '0'] = MONTH.exec(item) ?? [];
  if (/\p{L}[ :(]+\d+\)? \p{Lu}/u.test(name)) throw new Error(`Put commas between the months in “${item}”.`);
  const isName = /\p{L}/u.test(name) && !/^\d+ ?(?:x$|months\b)/i.test(name);
  if (isName && +days >= 1 && +days <= MOST_DAYS) return { name, days: +days };
  throw new Error(`“${item.replace(/: $/, '')}” needs a name and its number of days, as in “Thaw: 30”.`);
}

/** A calendar as the front matter keeps it. */
export function writeCalendar({ type, months, weekdays }: Calendar): unknown {
  if (type === 'earth' || months.length + weekdays.length === 0) return type;
  const lengths = Object.fromEntries(months.map(({ name, days }) => [name, days]));
  return { ...(months.length > 0 && { months: lengths }), ...(weekdays.length > 0 && { weekdays }) };
}
