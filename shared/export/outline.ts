import { chapterName, chapterOf, type ChapterNames } from '../pages/chapters.ts';
import type { Directory, Page } from '../pages/directory.ts';
import type { ExportOptions } from './options.ts';

/** A line of the contents. A chapter is a folder of the journal, and has no text of its own. */
export interface OutlineItem {
  readonly kind: 'world' | 'cast' | 'story' | 'chapter' | 'entry' | 'maps' | 'appendix';
  /** Unique in the export, and fit for an anchor or a file's name. */
  readonly id: string;
  readonly title: string;
  /** 1 for an entry inside a chapter, else 0. */
  readonly depth: number;
  readonly page?: Page;
}

/** The entries from `first` to `last`. Throws if either is gone, or if they are the wrong way round. */
export function entriesIn(directory: Directory, { first, last }: Pick<ExportOptions, 'first' | 'last'>): Page[] {
  const entries = directory.ofKind('entry');
  const place = (path: string): number => {
    const index = entries.findIndex((entry) => entry.path === path);
    if (index < 0) throw new Error(`The journal has no entry ${path}.`);
    return index;
  };
  const from = first === undefined ? 0 : place(first);
  const to = last === undefined ? Infinity : place(last);
  if (from > to) throw new Error('The first entry to export comes after the last.');
  return entries.slice(from, to + 1);
}

/** The range between two entry numbers. Entries without a number count on from the highest. */
export function numberedRange(directory: Directory, from = 0, to = Infinity): Pick<ExportOptions, 'first' | 'last'> {
  if (from > to) throw new Error(`Entry ${from} comes after entry ${to}.`);
  let number = 0;
  const entries = directory.ofKind('entry').filter((entry) => {
    number = entry.number ?? number + 1;
    return number >= from && number <= to;
  });
  if (entries.length === 0) {
    throw new Error(
      `No entry is in that range: ${number > 0 ? `the last is number ${number}` : 'the journal is empty'}.`,
    );
  }
  return { first: entries[0]?.path, last: entries.at(-1)?.path };
}

export function journalOutline(entries: readonly Page[], names: ChapterNames): OutlineItem[] {
  let chapter = '';
  return entries.flatMap((page, index): OutlineItem[] => {
    const title = chapterName(chapterOf(page), names, ': ');
    const opens = title !== '' && title !== chapter;
    chapter = title;
    const entry = { kind: 'entry', id: `entry-${index + 1}`, title: page.name, depth: title ? 1 : 0, page } as const;
    return opens ? [{ kind: 'chapter', id: `chapter-${index + 1}`, title, depth: 0 }, entry] : [entry];
  });
}
