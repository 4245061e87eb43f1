/** A chapter is a folder of the journal. A name that a folder cannot have is kept under `chapters:` in `campaign.md`. */
import type { Directory, Page } from './directory.ts';
import { safeFileName, sameName } from './names.ts';
import { folderOf, FOLDERS } from './paths.ts';

export const CHAPTERS = 'chapters';

/** The chapters' names, by their folders. */
export type ChapterNames = ReadonlyMap<string, string>;

/** The folders between a page and its list's own: `Book 1/Part 2`. Empty outside any chapter. */
export function chapterOf({ path }: Pick<Page, 'path'>): string {
  return folderOf(path).split('/').slice(1).join('/');
}

export function chapterFolder(chapter: string): string {
  return chapter ? `${FOLDERS.entry}/${chapter}` : FOLDERS.entry;
}

/** Takes the front matter of `campaign.md`, read as text. */
export function chapterNamesIn(frontMatter: Readonly<Record<string, unknown>>): ChapterNames {
  const names = Object.entries(frontMatter[CHAPTERS] ?? {});
  return new Map(names.flatMap(([chapter, name]) => (typeof name === 'string' && name ? [[chapter, name]] : [])));
}

/** `between` joins the names of folders that lie in one another. */
export function chapterName(chapter: string, names: ChapterNames, between = ' / '): string {
  return names.get(chapter) ?? chapter.replaceAll('/', between);
}

/** The chapter that has this name, or whose folder would. Failing that, a new one. */
export function chapterCalled(name: string, directory: Directory, names: ChapterNames): string {
  const fresh = name.split(' / ').map(safeFileName).join('/');
  const chapters = [...new Set(directory.ofKind('entry').map(chapterOf))];
  const named = chapters.find((each) => sameName(chapterName(each, names), name));
  return named ?? chapters.find((each) => sameName(each, fresh)) ?? fresh;
}

/** The names once `chapter` is called `name`, without those of chapters that have gone. */
export function withChapterName(
  names: ChapterNames,
  directory: Directory,
  chapter: string,
  name: string,
): Record<string, string> | undefined {
  const inUse = new Set(directory.ofKind('entry').map(chapterOf));
  const kept = [...names].filter(([each]) => each !== chapter && inUse.has(each));
  if (chapterName(chapter, new Map()) !== name) kept.push([chapter, name]);
  return kept.length > 0 ? Object.fromEntries(kept) : undefined;
}
