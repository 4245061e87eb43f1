/** Some keys of `campaign.md` were the player's before they were settings, and may still hold a note. */
import { readFrontMatter, keyChange } from '../pages/front-matter.ts';
import { COVER, coverNamed } from '../pages/named-image.ts';
import { entryOf, isOwnNote } from '../pages/settings.ts';
import { CALENDAR, calendarIn } from '../systems/calendar/rules/settings.ts';
import type { TextChange } from '../text/changes.ts';
import { SYSTEMS } from './systems.ts';

/** Whether the text of `campaign.md` has something under `key` that is not that setting. */
export function holdsOwnNote(text: string, key: string): boolean {
  const { data } = readFrontMatter(text, true);
  const given = entryOf(data, key);
  if (!given) return false;
  if (key === COVER) return coverNamed(data) === null;
  if (key === CALENDAR) return calendarIn(data).calendar === undefined;
  return SYSTEMS.some(
    ({ settings }) => settings?.key === key && settings.mayBeNote && isOwnNote(given, Object.keys(settings.schema)),
  );
}

/** The change that frees `key` for its setting, by putting `my-` before it. */
export function movingAside(text: string, key: string): TextChange {
  const { data } = readFrontMatter(text, true);
  let free = `my-${key}`;
  while (entryOf(data, free) !== undefined) free = `my-${free}`;
  return keyChange(text, key, free);
}
