import fuzzysort from 'fuzzysort';
import type { Page } from '#shared/pages/directory.ts';
import type { Needs } from '../core/core.ts';
import { kindLabel } from '../ui/page-kinds.ts';
import { allSettingsPages } from './settings/pages.ts';

export interface PaletteChoice {
  readonly title: string;
  /** Other words that find it. */
  readonly also: string;
  readonly note: string;
  run(): unknown;
  /** Opens a page beside the journal. A command has none. */
  beside?(): unknown;
}

const MOST_SHOWN = 40;

/**
 * Returns the function that lists the commands, pages and settings that fit some words, best first, and then a search. With
 * `pagesBeside` it lists only pages, which open beside the journal.
 */
export function paletteChoices(
  { commands, features, ledger, panes }: Needs<'commands' | 'features' | 'ledger' | 'panes'>,
  pagesBeside: boolean,
): (words: string) => PaletteChoice[] {
  const acts = commands
    .available()
    .filter(({ id }) => id !== 'palette')
    .map(({ id, title, slash, also }): PaletteChoice => ({
      title,
      also: also ?? slash ?? '',
      note: commands.keyLabel(id),
      run: () => commands.run(id),
    }));
  const toChoice = (page: Page): PaletteChoice => ({
    title: page.name,
    also: [page.number ?? [], page.aliases].flat().join(' '),
    note: kindLabel(page),
    run: () => (pagesBeside ? panes.split() : panes.journal).open(page.path),
    beside: pagesBeside ? undefined : () => panes.openBeside(page.path),
  });
  const pages = ledger.directory.pages.map(toChoice);
  const settings = allSettingsPages(features).flatMap(({ title: page, holds }) =>
    holds.map((title): PaletteChoice => ({
      title,
      also: '',
      note: 'Settings',
      run: () => commands.run('settings.open', page),
    })),
  );
  const all = pagesBeside ? pages : [...acts, ...pages, ...settings];

  return (typed) => {
    const words = typed.trim();
    if (!words) return pagesBeside ? pages.slice(0, MOST_SHOWN) : acts;
    const found = fuzzysort
      .go(words, all, { keys: ['title', 'also'], limit: MOST_SHOWN, threshold: 0.3 })
      .map((result) => result.obj);
    const search = {
      title: `Search for “${words}”`,
      also: '',
      note: 'Every page',
      run: () => commands.run('search.open', words),
    };
    return pagesBeside ? found : found.toSpliced(Math.min(found.length, 5), 0, search);
  };
}
