/** Which of the library's pages a campaign would miss on another computer. */
import { isInPlay } from '../engine/in-play.ts';
import { findLinks } from '../markdown/links.ts';
import { Directory, namingOf, type Page } from '../pages/directory.ts';
import { readFrontMatter } from '../pages/front-matter.ts';
import { nameKey } from '../pages/names.ts';
import { fileStem, isRules, pageKind, pathName } from '../pages/paths.ts';
import { isRoll } from '../systems/rolls/roll.ts';
import { piecesOf } from '../tables/calls.ts';
import { Catalogue, type TableSet } from '../tables/catalogue.ts';
import { readPage } from '../tables/read/page.ts';
import { scanPage } from './marks.ts';
import type { Mark } from './systems.ts';

export interface Text {
  readonly path: string;
  readonly text: string;
}

function namesOf({ path, text }: Text): Pick<Page, 'path' | 'name' | 'aliases'> {
  const { title, aliases } = namingOf(readFrontMatter(text, true).data);
  return { path, name: title ?? pathName(path), aliases };
}

function setOf(page: Text): TableSet {
  const names = namesOf(page);
  return { ...names, tables: readPage(page.text, names.name) };
}

/** The keys of the names that a page of the library answers to. A game's tables count only where it is in play. */
export function namesClaimedBy(page: Text): string[] {
  const { name, aliases } = namesOf(page);
  const names = [name, fileStem(page.path), ...aliases];
  if (pageKind(page.path) === 'game') return names.map((each) => `game ${nameKey(each)}`);
  return [...names, ...setOf(page).tables.map((table) => table.name)].map(nameKey);
}

function tablesNamedBy(mark: Mark): string[] {
  if ('deck' in mark) return [String(mark.deck)];
  return isRoll(mark) ? mark.throws.flatMap(({ table }) => table ?? []) : [];
}

function gamesInPlay(front: string, library: readonly Text[]): Text[] {
  const { data } = readFrontMatter(front, true);
  return library.filter((page) => pageKind(page.path) === 'game' && isInPlay(namesOf(page), data));
}

/**
 * The paths of the library's games that the campaign plays, of the pages that it rolls on or links to, and of whatever
 * those and its own rules call in turn. `pages` are the campaign's, and are let go one by one.
 */
export async function libraryPagesUsed(library: readonly Text[], pages: AsyncIterable<Text>): Promise<Set<string>> {
  const [paths, own, games] = [[] as string[], [] as Text[], [] as Text[]];
  const [rolled, linked] = [new Set<string>(), new Set<string>()];
  for await (const page of pages) {
    const kind = pageKind(page.path);
    paths.push(page.path);
    if (kind === 'front') games.push(...gamesInPlay(page.text, library));
    for (const { target } of findLinks(page.text)) linked.add(target);
    if (isRules(kind)) own.push(page);
    else for (const { mark } of scanPage(page.text).marks) for (const name of tablesNamedBy(mark)) rolled.add(name);
  }

  const inReach = [...own, ...games, ...library.filter(({ path }) => pageKind(path) === 'table')];
  const sets = new Map(inReach.map((page) => [page.path, { text: page.text, set: setOf(page) }]));
  const catalogue = new Catalogue([...sets.values()].map(({ set }) => set));
  const directory = new Directory([...paths, ...library.map(({ path }) => path)], (path) => {
    const set = sets.get(path)?.set;
    return set && { title: set.name, aliases: set.aliases ?? [] };
  });
  const used = new Set([
    ...[...own, ...games].map(({ path }) => path),
    ...[...rolled].flatMap((name) => catalogue.find({ name })?.set.path ?? []),
    ...[...linked].flatMap((link) => directory.find(link)?.path ?? []),
  ]);
  // The loop also meets the pages that it adds.
  for (const path of used) {
    const { text = '', set } = sets.get(path) ?? {};
    for (const piece of piecesOf(text)) {
      const called = 'table' in piece && catalogue.find(piece.table, set)?.set.path;
      if (called) used.add(called);
    }
  }
  return new Set(library.flatMap(({ path }) => (used.has(path) ? path : [])));
}
