import type { Front } from '../ledger/summary.ts';
import type { Page } from '../pages/directory.ts';
import { fileStem, LIBRARY } from '../pages/paths.ts';
import { keyOf } from './term.ts';

/** The games that `game:` in the front matter of `campaign.md` names: one, or a list. */
export function gamesNamed(front: Front): string[] {
  const given = Object.entries(front).findLast(([key]) => /^games?$/i.test(key.trim()))?.[1];
  return [given].flat(3).flatMap((name) => (typeof name === 'string' && name.trim() ? name.trim() : []));
}

type Named = Pick<Page, 'path' | 'name' | 'aliases'>;

/** Whether one of those names means this page. It may be a name that the page had before. */
export function namesGame(named: string, { path, name, aliases }: Named): boolean {
  return [name, fileStem(path), ...aliases].some((each) => keyOf(each) === keyOf(named));
}

/** Every page in `games/` is in play. One in the library is in play in the campaigns that name it. */
export function isInPlay(page: Named, front: Front): boolean {
  return !page.path.startsWith(`${LIBRARY}/`) || gamesNamed(front).some((named) => namesGame(named, page));
}
