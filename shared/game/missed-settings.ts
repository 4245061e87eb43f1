/** What stands under some keys of `campaign.md` may be the player's own note. This tells a try at the setting from one. */
import * as z from 'zod/mini';
import type { Front } from '../ledger/summary.ts';
import { coverFault } from '../pages/named-image.ts';
import { entryOf, howToSet, isOwnNote, onOrOff, type SettingsSection } from '../pages/settings.ts';
import { CALENDAR, calendarAdvice, calendarIn, HOW_TO_SET } from '../systems/calendar/rules/settings.ts';
import { BUILT_IN } from '../systems/cards/built-in.ts';
import { cardSettings } from '../systems/cards/settings.ts';
import { partySettings } from '../systems/sheets/party.ts';
import { isOneSlip } from '../text/slips.ts';
import { switchSettings } from './switches.ts';

export function missedSettings(front: Front): string[] {
  const missed = (key: string, how: string, advise: (given: unknown) => string | undefined): string[] => {
    const given = entryOf(front, key);
    const advice = given === undefined || given === null ? undefined : (switchAdvice(key, given, how) ?? advise(given));
    if (!advice) return [];
    const own = `If it is a note of your own, rename “${key}” to “my-${key}”.`;
    return [`“${key}” cannot be ${JSON.stringify(given)}, so it is not used. ${advice} ${own}`];
  };
  return [
    ...(calendarIn(front).calendar ? [] : missed(CALENDAR, HOW_TO_SET, calendarAdvice)),
    ...missed(cardSettings.key, howToSet(cardSettings), (given) => deckAdvice(given) ?? advice(cardSettings, given)),
    ...missed(partySettings.key, howToSet(partySettings), (given) => advice(partySettings, given)),
    ...[coverFault(front) ?? []].flat(),
  ];
}

/** For `calendar: on`, or `cards: off`. */
function switchAdvice(key: string, given: unknown, how: string): string | undefined {
  const { data: isOn } = z.safeParse(onOrOff, given);
  if (isOn === undefined || !(key in switchSettings.schema)) return undefined;
  return isOn ? how : `To switch it off, put “${key}: off” on an indented line below “${switchSettings.key}:”.`;
}

function deckAdvice(given: unknown): string | undefined {
  const deck =
    typeof given === 'string' && BUILT_IN.find(({ name }) => isOneSlip(name.toLowerCase(), given.toLowerCase()));
  return deck ? `Put “deck: ${deck.name}” on an indented line below it.` : undefined;
}

/** For a setting that is named, but not as a key: `cards: jokers`, `cards: deck Tarot`, or an item of a list. */
function advice(section: SettingsSection<object>, given: unknown): string | undefined {
  const names = Object.keys(section.schema);
  const isSetting = (item: unknown): boolean => {
    if (typeof item !== 'string') return !isOwnNote(item, names);
    const [first = '', ...rest] = item.split(/[\s,:=]+/);
    return rest.length < 2 && names.some((name) => isOneSlip(name, first.toLowerCase()));
  };
  return isOwnNote(given, names) && [given].flat().some(isSetting) ? howToSet(section) : undefined;
}
