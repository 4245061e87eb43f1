import { safeFileName } from './names.ts';

export const FRONT_PAGE = 'campaign.md';

/** The format that this version reads and writes: `sortes:` in the front matter of `campaign.md`. */
export const FORMAT = 1;

/** Pages of the table library, which all campaigns share, appear under this folder. It is not in the campaign. */
export const LIBRARY = '~library';

/** The games of the library. One is in play in the campaigns that name it. */
export const LIBRARY_GAMES = `${LIBRARY}/games`;

/** What a campaign's first entry is called until the player names it. */
export const FIRST_ENTRY = 'The beginning';

export const FOLDERS = {
  entry: 'journal',
  character: 'characters',
  note: 'notes',
  map: 'maps',
  table: 'tables',
  game: 'games',
} as const;

export type PageKind = 'front' | keyof typeof FOLDERS;

const KINDS = new Map<string, PageKind>([
  ...Object.entries(FOLDERS).map(([kind, folder]) => [folder, kind as PageKind] as const),
  [LIBRARY, 'table'],
]);

/** Null for a file that is not one of the campaign's pages. */
export function pageKind(path: string): PageKind | null {
  const lower = path.toLowerCase();
  if (lower === FRONT_PAGE) return 'front';
  if (!lower.endsWith('.md') || lower.includes('/.')) return null;
  if (lower.startsWith(`${LIBRARY_GAMES}/`)) return 'game';
  return KINDS.get(lower.slice(0, lower.indexOf('/'))) ?? null;
}

/** Tables and games are consulted, and are no part of the story: a mark on one is only an example. */
export function isRules(kind: PageKind | null | undefined): boolean {
  return kind === 'table' || kind === 'game';
}

export function folderOf(path: string): string {
  return path.slice(0, Math.max(0, path.lastIndexOf('/')));
}

/** The file's name without its folder or `.md`: what a link points at. */
export function fileStem(path: string): string {
  return withoutMd(path.slice(path.lastIndexOf('/') + 1));
}

export function withoutMd(path: string): string {
  return path.replace(/\.md$/i, '');
}

// A date such as 2027-01-02 is a name, not entry 2027.
const NUMBERED = /^(?!\d{4}[-_.]\d\d?[-_.]\d)(\d{1,9})(?:$|[\s._)–—-]+)/;

export function entryNumber(path: string): number | null {
  const digits = pageKind(path) === 'entry' ? NUMBERED.exec(fileStem(path))?.[1] : undefined;
  return digits === undefined ? null : Number(digits);
}

/** The page's name as its path gives it. `title:` in its front matter comes first, where there is one. */
export function pathName(path: string): string {
  const stem = fileStem(path);
  if (pageKind(path) === 'front') return 'The world';
  if (entryNumber(path) === null) return stem;
  return stem.replace(NUMBERED, '') || `Entry ${entryNumber(path)}`;
}

export function pagePath(folder: string, title: string, number: number | null = null): string {
  const prefix = number === null ? '' : `${String(number).padStart(3, '0')} `;
  return `${folder}/${prefix}${safeFileName(title)}.md`;
}

const natural = new Intl.Collator('en', { numeric: true });
const RANKS: Record<PageKind, number> = { front: 0, character: 1, note: 2, map: 3, entry: 4, table: 5, game: 6 };

interface Filed {
  readonly path: string;
  readonly kind: PageKind;
  readonly number: number | null;
}

/** Sorts pages as the ledger reads them: the world, characters, notes, maps, the journal, tables and games. */
export function byReadingOrder(a: Filed, b: Filed): number {
  return (
    RANKS[a.kind] - RANKS[b.kind] ||
    (a.number ?? Number.MAX_SAFE_INTEGER) - (b.number ?? Number.MAX_SAFE_INTEGER) ||
    natural.compare(a.path, b.path) ||
    (a.path < b.path ? -1 : 1)
  );
}

/** The pages among `paths`, in that order. */
export function inReadingOrder(paths: Iterable<string>): string[] {
  const pages = [...paths].flatMap((path) => {
    const kind = pageKind(path);
    return kind ? { path, kind, number: entryNumber(path) } : [];
  });
  return pages.sort(byReadingOrder).map((page) => page.path);
}

/** True for the path of a character or a note. */
export function isOwnersPath(path: string): boolean {
  return ['character', 'note'].includes(pageKind(path) ?? '');
}
