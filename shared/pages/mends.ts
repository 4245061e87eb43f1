/** What can be amiss with a campaign's pages taken together, as after a sync. Each is one question, with one mend. */
import { isOwner, type Directory } from './directory.ts';
import { nameKey } from './names.ts';
import { groups, sharingNumbers } from './numbering.ts';

export type Mend =
  /** One page seems to be in two files. `path` is the one that would stay. */
  | { readonly kind: 'twice'; readonly path: string; readonly other: string }
  /** Each of these numbers is on more than one entry. */
  | { readonly kind: 'numbers'; readonly numbers: readonly number[] }
  /** Links name these pages as they were before a rename or a move. */
  | { readonly kind: 'links'; readonly targets: readonly string[] }
  /** These files stand among the pages and hold text, but do not end in `.md`. */
  | { readonly kind: 'files'; readonly paths: readonly string[] };

/** What storage could only find out by reading every page. */
export interface Suspects {
  /** The targets of links that lead nowhere. */
  readonly deadLinks: readonly string[];
  /** Pages that may be one, going by their names and numbers. If one of a pair has the later name, it is the first. */
  readonly namesakes: readonly (readonly [string, string])[];
}

const MOST_NAMESAKES = 50;

export function suspectsIn(directory: Directory, linksOf: (path: string) => readonly string[]): Suspects {
  const targets = new Set<string>();
  for (const { path } of directory.pages) for (const target of linksOf(path)) targets.add(target);
  const sameName = groups(directory.ofKind('entry'), ({ name }) => nameKey(name));
  const entries = [...sharingNumbers(directory), ...sameName].flatMap(([one, other, third]) =>
    one && other && !third ? [[one.path, other.path] as const] : [],
  );
  const renamed = directory.pages.filter(isOwner).flatMap(({ path, kind, aliases }) =>
    aliases.flatMap((alias) => {
      const old = directory.find(alias);
      return old?.kind === kind && old.path !== path ? [[path, old.path] as const] : [];
    }),
  );
  return {
    deadLinks: [...targets].filter((target) => target && !directory.find(target)),
    namesakes: [...renamed, ...entries.slice(-MOST_NAMESAKES)],
  };
}
