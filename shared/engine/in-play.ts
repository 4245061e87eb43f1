import type { Front } from '../ledger/summary.ts';
import type { Page } from '../pages/directory.ts';
import { fileStem, LIBRARY } from '../pages/paths.ts';
import { keyOf } from './term.ts';

/** The games that `game:` in the front matter of `campaign.md` names: one, or a list. */
export function gamesNamed(front: Front): string[] {
  const given = Object.entries(front).findLast(([key]) => /^games?$/i.test(key.trim()))?.[1];
  return [given].flat(3).flatMap((name) => (typeof name === 'string' && name.trim() ? name.trim() : []));
}

/** Every page in `games/` is in play. One in the library is in play in the campaigns that name it. */
export function isInPlay({ path, name, aliases }: Pick<Page, 'path' | 'name' | 'aliases'>, front: Front): boolean {
  if (!path.startsWith(`${LIBRARY}/`)) return true;
  const keys = [name, fileStem(path), ...aliases].map(keyOf);
  return gamesNamed(front).some((named) => keys.includes(keyOf(named)));
}
