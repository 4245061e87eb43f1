import { evenDie } from '../dice/print.ts';
import type { Directory, Page } from '../pages/directory.ts';
import { sameName } from '../pages/names.ts';
import { notesByKind } from '../pages/note-kinds.ts';
import { curatedLists, entryKey } from '../systems/lists/list.ts';
import { literally } from '../tables/calls.ts';
import type { TableSet } from '../tables/catalogue.ts';
import { evenTable, type Table } from '../tables/table.ts';
import { SYSTEMS, type State } from './systems.ts';

export interface Weighted {
  readonly name: string;
  readonly weight: number;
}

export interface CampaignList {
  readonly title: string;
  /** Those of weight 0 never come up. */
  readonly entries: readonly Weighted[];
  /** Who fills it. A system's list can only be weighed; one of pages can be added to as well. */
  readonly filledBy: 'system' | 'pages' | 'player';
  /** Its pages are among the Notes too. */
  readonly isPartOfNotes?: true;
}

/** What only asides have told of. */
export interface ListSecrets {
  readonly threads: readonly string[];
  /** The `entryKey` of each. */
  readonly entries: ReadonlySet<string>;
}

const NO_SECRETS: ListSecrets = { threads: [], entries: new Set() };

const linkTo = (page: Page): string => `[[${page.link}]]`;

/** What each system has in play, the characters, the notes, each kind of note, and then the player's own lists, all as they are weighed. */
export function campaignLists(state: State, directory: Directory, secrets = NO_SECRETS): CampaignList[] {
  const curated = curatedLists(state).map(({ title, entries }) => ({
    title,
    entries: entries.filter(({ name }) => !secrets.entries.has(entryKey(title, name))),
  }));
  const isPublic = (name: string): boolean => !secrets.threads.some((secret) => sameName(secret, name));
  const weighed = (title: string, names: readonly string[]): Weighted[] =>
    names.map((name) => ({ name, weight: state.listEntries.get(entryKey(title, name))?.weight ?? 1 }));

  const hasLeft = (page: Page): boolean => SYSTEMS.some((system) => system.hasLeft?.(state, page));
  const ofPages = (title: string, pages: readonly Page[]): CampaignList => {
    const keys = new Set(pages.map((page) => entryKey(title, linkTo(page))));
    const marked = curated.find((each) => sameName(each.title, title))?.entries ?? [];
    const added = marked.filter(({ name, weight }) => weight > 0 && !keys.has(entryKey(title, name)));
    const present = pages.filter((page) => !hasLeft(page)).map(linkTo);
    return { title, entries: [...weighed(title, present), ...added], filledBy: 'pages' };
  };

  const kept = [
    ...SYSTEMS.flatMap((system) => Object.entries(system.inPlay?.(state) ?? {})).map(
      ([title, names]): CampaignList => ({
        title,
        entries: weighed(title, names.filter(isPublic)),
        filledBy: 'system',
      }),
    ),
    ofPages('Characters', directory.ofKind('character')),
    ofPages('Notes', directory.ofKind('note')),
  ];
  const isFree = (title: string): boolean => !kept.some((each) => sameName(each.title, title));
  const kinds = notesByKind(directory)
    .filter(({ title }) => isFree(title))
    .map(({ title, notes }): CampaignList => ({ ...ofPages(title, notes), isPartOfNotes: true }));
  const own = curated
    .filter(({ title }) => isFree(title) && !kinds.some((each) => sameName(each.title, title)))
    .map(({ title, entries }): CampaignList => {
      return { title, entries: entries.filter(({ weight }) => weight > 0), filledBy: 'player' };
    });
  return [...kept, ...kinds, ...own];
}

/** The campaign's lists as tables. One with nothing in it is left out, and so are `secrets`, which a roll would print. */
export function campaignTables(state: State, directory: Directory, secrets = NO_SECRETS): TableSet {
  const lists = campaignLists(state, directory, secrets);
  const kept = lists.flatMap(({ entries, filledBy, isPartOfNotes }) =>
    filledBy === 'player' || isPartOfNotes ? [] : entries,
  );
  const anyone = weightedTable('Thread or person', kept);
  const tables = [
    ...lists.flatMap(({ title, entries }) => weightedTable(title, entries)),
    ...anyone,
    evenTable('Interrupt', [anyone.length > 0 ? '{Inspire}: {Thread or person}' : '{Inspire}']),
  ];
  return { name: 'This campaign', tables };
}

function weightedTable(name: string, entries: readonly Weighted[]): Table[] {
  let total = 0;
  const rows = entries
    .filter(({ weight }) => weight > 0)
    .map((entry) => ({ min: total + 1, max: (total += entry.weight), text: literally(entry.name) }));
  return total > 0 ? [{ name, dice: evenDie(total), rows, problems: [] }] : [];
}
