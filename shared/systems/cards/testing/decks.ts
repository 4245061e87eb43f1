import { pathName } from '../../../pages/paths.ts';
import { Catalogue } from '../../../tables/catalogue.ts';
import { readPage } from '../../../tables/read/page.ts';
import { Decks } from '../decks.ts';
import { cardSettings, type CardSettings } from '../settings.ts';

/** The decks of a campaign given as the text of each table's path. */
export function decksOf(pages: Record<string, string> = {}, settings: Partial<CardSettings> = {}) {
  const sets = Object.entries(pages).map(([path, text]) => {
    const name = pathName(path);
    return { name, path, tables: readPage(text, name) };
  });
  return new Decks(new Catalogue(sets), { ...cardSettings.defaults, ...settings });
}

/** A markdown table from rows such as `7H | A prompt`. The first is its heading. */
export function grid(heading: string, ...rows: string[]) {
  return [heading, heading.replace(/[^|]+/g, '---'), ...rows].map((row) => `| ${row} |`).join('\n');
}
