/** Where each file of a folder of markdown goes in the new campaign. The preview and the import both ask here. */
import { fileName, IMAGE_FILE } from '../markdown/addresses.ts';
import { nameKey, safeFileName } from '../pages/names.ts';
import { entryNumber, FOLDERS, folderOf, FRONT_PAGE, inReadingOrder, pagePath, pathName } from '../pages/paths.ts';
import type { SourcePage } from './describe.ts';
import { IMPORT_KINDS, type ImportKind } from './kinds.ts';
import type { LinkDoubt } from './link-check.ts';
import { dayIn, inJournalOrder } from './order.ts';
import { sortPages, type SortedPage } from './sorting.ts';

export interface ImportPlan {
  readonly pages: readonly SourcePage[];
  /** The files that are not pages. Those from the rest of a vault start with `../`. */
  readonly others: readonly string[];
  readonly doubts?: readonly LinkDoubt[];
  readonly notes: readonly string[];
}

export interface FileMove {
  readonly source: string;
  readonly path: string;
}

export interface PageMove extends FileMove {
  readonly kind: ImportKind;
  /** The name that its front matter must keep, because its file's cannot. */
  readonly keepsName?: string;
}

export interface Arrangement {
  /** By kind, and the journal in its order. */
  readonly pages: readonly PageMove[];
  readonly others: readonly FileMove[];
  readonly notes: readonly string[];
}

/** `games` are those of the other files that come into play. */
export function arrange(
  plan: ImportPlan,
  chosen: Readonly<Record<string, ImportKind>>,
  games: readonly string[] = [],
): Arrangement {
  const sorted = sortPages(plan.pages);
  const world =
    sorted.find(({ path }) => chosen[path] === 'front') ??
    sorted.find((page) => (chosen[page.path] ?? page.kind) === 'front');
  const kindOf = (page: SortedPage): ImportKind => {
    const kind = chosen[page.path] ?? page.kind;
    return kind === 'front' && page !== world ? 'note' : kind;
  };
  const free = freePaths();
  const journal = inJournalOrder(sorted.filter((page) => kindOf(page) === 'entry'));

  const pages = IMPORT_KINDS.flatMap((kind): PageMove[] => {
    if (kind === 'front') return world ? [{ source: world.path, path: FRONT_PAGE, kind }] : [];
    const group = kind === 'entry' ? journal.entries : sorted.filter((page) => kindOf(page) === kind);
    const folders = foldersFor(group, kind);
    const asNamed = group.map((page, at) => pagePath(folders[at] ?? '', page.name));
    const renumber = kind === 'entry' && (!isInOrder(asNamed) || group.some(ownsItsNumber));
    return group.map((page, at) => {
      const name = renumber ? entryName(page) : page.name;
      const path = free(renumber ? pagePath(folders[at] ?? '', name, at + 1) : (asNamed[at] ?? ''));
      const lost = page.title === null && safeFileName(name) !== name.normalize();
      const keepsName = renumber || kind !== 'entry' ? name : pathName(`${FOLDERS.entry}/${name}.md`);
      return { source: page.path, path, kind, ...(lost && { keepsName }) };
    });
  });
  const others = plan.others.map((source) => {
    const folder = IMAGE_FILE.test(source) ? 'images' : games.includes(source) && FOLDERS.game;
    const path = folder ? `${folder}/${fileName(source)}` : `attachments/${source.replaceAll(/^(?:\.\.\/)+/g, '')}`;
    return { source, path: free(path.split('/').map(safePart).join('/')) };
  });
  return { pages, others, notes: journal.notes };
}

/** A long name is cut before its extension. */
function safePart(part: string): string {
  const extension = /(?<=.)\.\w{1,10}$/.exec(part)?.[0] ?? '';
  return safeFileName(part.slice(0, part.length - extension.length)) + extension;
}

/** True when the files' own numbers already give this order, so that their names can stay. */
function isInOrder(paths: readonly string[]): boolean {
  const numbers = new Set(paths.map(entryNumber));
  return (
    !numbers.has(null) && numbers.size === paths.length && inReadingOrder(paths).every((path, at) => path === paths[at])
  );
}

/** A count, a year or a date at the start of a name is part of it, and not the entry's number. */
const ownsItsNumber = ({ name, counts }: SortedPage): boolean =>
  counts || /^[12]\d{3}(?!\d)/.test(name) || (/^\d/.test(name) && dayIn(name.slice(0, 18)) !== null);

/** What follows an entry's new number. A title or heading says more than a blog's `the-bell`. */
function entryName(page: SortedPage): string {
  const { name, title, heading } = page;
  const isSlug = /^[a-z\d_-]+$/.test(name) && !/^[\d-]{10}$/.test(name);
  const unnumbered = ownsItsNumber(page) ? name : name.replace(/^\d+(?:\.\d+)?[\s._)–—-]+(?=.)/, '');
  return (isSlug && (title ?? heading)) || unnumbered;
}

/** Each page keeps its folders, less those that all of its kind share. Notes lose only a folder called Notes. */
function foldersFor(group: readonly SourcePage[], kind: keyof typeof FOLDERS): string[] {
  const lists = group.map(({ path, name }) => {
    const folders = folderOf(path).split('/').filter(Boolean);
    return fileName(path).startsWith(`${name}.`) ? folders : folders.slice(0, -1);
  });
  const [first = []] = lists;
  const differs = first.findIndex((folder, at) => lists.some((list) => list[at] !== folder));
  const shared = kind === 'note' ? 0 : differs < 0 ? first.length : differs;
  return lists.map((list) => {
    const own = list.slice(shared).filter((folder, at) => at > 0 || nameKey(folder) !== FOLDERS[kind]);
    return [FOLDERS[kind], ...own.map(safeFileName)].join('/');
  });
}

/** Gives each path out once, whatever its case: a second “Mill.md” becomes “Mill (2).md”. */
function freePaths(): (path: string) => string {
  const counts = new Map<string, number>();
  return function free(path): string {
    const count = (counts.get(nameKey(path)) ?? 0) + 1;
    counts.set(nameKey(path), count);
    return count === 1 ? path : free(path.replace(/(\.\w+)?$/, ` (${count})$1`));
  };
}
