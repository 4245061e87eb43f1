import { showMark, kindOf, type FoundMark } from '#shared/game/marks.ts';
import { unlink } from '#shared/markdown/links.ts';
import { chapterName, chapterOf, type ChapterNames } from '#shared/pages/chapters.ts';
import type { Page } from '#shared/pages/directory.ts';
import { LIBRARY } from '#shared/pages/paths.ts';

/** One line of a list of pages. */
export type Row = { readonly key: string; readonly text: string } & (
  | { readonly is: 'chapter'; readonly chapter: string; readonly isOpen: boolean }
  | { readonly is: 'page'; readonly page: Page }
  | { readonly is: 'beat'; readonly page: Page; readonly label: string; readonly line: number }
);

export function beatsAmong(marks: readonly FoundMark[]): FoundMark[] {
  return marks.filter(({ mark }) => kindOf(mark).form === 'heading');
}

/** The heading that a page is listed under, if any. */
export function groupOf(page: Page): string {
  return page.path.startsWith(`${LIBRARY}/`) ? 'Library' : chapterOf(page);
}

/** Pages under their chapters, less those of `folded` chapters, each followed by the beats that `outline` gives. */
export function rowsOf(
  pages: readonly Page[],
  names: ChapterNames,
  folded: readonly string[],
  outline: (page: Page) => readonly FoundMark[],
): Row[] {
  const rows: Row[] = [];
  let open = '';
  for (const page of pages) {
    const chapter = groupOf(page);
    const isOpen = !folded.includes(chapter);
    if (chapter && chapter !== open) {
      rows.push({ is: 'chapter', key: `chapter ${page.path}`, text: chapterName(chapter, names), chapter, isOpen });
    }
    open = chapter;
    if (!isOpen) continue;
    rows.push({ is: 'page', key: page.path, text: page.name, page });
    for (const [index, { mark, line }] of beatsAmong(outline(page)).entries()) {
      const { label, subject } = showMark(mark);
      rows.push({ is: 'beat', key: `${page.path} ${index}`, text: unlink(subject), page, label, line });
    }
  }
  return rows;
}
