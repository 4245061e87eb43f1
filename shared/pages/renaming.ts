/**
 * A character or note keeps its old name as an alias, so the links by that name can be rewritten after its rename, a
 * few pages at a time. Each leads to the same page before and after.
 */
import { mendLinks, type Move } from './link-mending.ts';
import { nameKey } from './names.ts';
import { fileStem, isOwnersPath } from './paths.ts';

interface Former {
  readonly path: string;
  readonly name: string;
}

/** The links that are still to follow a rename. */
export interface Renaming {
  /** Where the page is now. */
  readonly to: string;
  /** What it was before. A second rename can come before the first is finished. */
  readonly formers: readonly Former[];
}

export type Respell = (text: string, path: string) => string;

/**
 * Rewrites a page's links to say `name`. Null if none should be: the rename was never made or has been taken back, the
 * page is gone, or another has its old name.
 */
export function respeller({ to, formers }: Renaming, name: string, paths: ReadonlySet<string>): Respell | null {
  const others = [...paths].filter((path) => path !== to && isOwnersPath(path));
  const taken = new Set(others.map((path) => nameKey(fileStem(path))));
  const moves = new Map<string, Move>();
  for (const former of paths.has(to) ? formers : []) {
    const isOver = former.path === to ? former.name === name : paths.has(former.path);
    const key = nameKey(former.name);
    if (!isOver && !taken.has(key)) moves.set(key, { page: { ...former, number: null }, to, name });
  }
  return moves.size > 0 ? following(moves) : null;
}

/** Rewrites the links to the page at `path`, which is called `name`, to say what it `was` again. */
export function reversed(was: Former, path: string, name: string): Respell {
  const move = { page: { path, name, number: null }, to: was.path, name: was.name };
  return following(new Map([name, fileStem(path)].map((each) => [nameKey(each), move])));
}

/** `moves` are by the key of the name that leads to each. */
function following(moves: ReadonlyMap<string, Move>): Respell {
  const redirects = { moveOf: (target: string) => moves.get(nameKey(target)), pathAfter: () => undefined };
  return (text, path) => mendLinks(text, path, path, redirects);
}
