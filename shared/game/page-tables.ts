import { tablesOfGame } from '../engine/read/page.ts';
import type { Page } from '../pages/directory.ts';
import { LIBRARY, pageKind } from '../pages/paths.ts';
import { readPage } from '../tables/read/page.ts';
import type { Table } from '../tables/table.ts';
import type { Ledger } from './ledger.ts';

/** The pages whose tables can be rolled, in the order of their claim to a name: the campaign's before the library's. */
export function tablePages({ directory, games }: Pick<Ledger, 'directory' | 'games'>): Page[] {
  const isShared = ({ path }: Page): number => Number(path.startsWith(LIBRARY));
  const pages = [...directory.ofKind('table'), ...games.flatMap(({ path }) => directory.at(path) ?? [])];
  return pages.sort((one, other) => isShared(one) - isShared(other));
}

export function pageTables(path: string, text: string, name: string): Table[] {
  return pageKind(path) === 'game' ? tablesOfGame(text, name) : readPage(text, name);
}
