/** A book laid out as one file or as a folder of them, in any format that is text. */
import { pathHref } from '../markdown/addresses.ts';
import { safeFileName } from '../pages/names.ts';
import type { Book } from './book.ts';
import type { OutlineItem } from './outline.ts';
import type { Section } from './sections.ts';

/** A section in a file of its own, and its place among the others, from 1. */
export type Filed = Section & { readonly position: number };

/** How one format prints each part of a book. */
export interface BookFormat {
  /** What starts a file with this title, and what ends it. */
  open(title: string, book: Book, filed?: Filed): string;
  close(): string;
  titlePage(book: Book): string;
  contents(book: Book, href: (heading: OutlineItem) => string | null): string;
  section(section: Section, anchored: boolean): string;
  /** For a site's maker: the name of the index, each file's, and where its page will be. None has an extension. */
  readonly naming?: { readonly index: string; stem(name: string): string; address(stem: string): string };
}

export interface BookFile {
  readonly name: string;
  readonly text: string;
}

const WORTH_A_WRITE = 100_000;

export async function* asOneFile(book: Book, format: BookFormat, contents: boolean): AsyncGenerator<string> {
  const listed = contents && book.outline.filter(({ kind }) => kind === 'entry').length > 1;
  let text = format.open(book.title, book) + format.titlePage(book);
  if (listed) text += format.contents(book, ({ id }) => `#${id}`);
  for await (const section of book.sections) {
    text += format.section(section, listed);
    if (text.length < WORTH_A_WRITE) continue;
    yield text;
    text = '';
  }
  yield text + format.close();
}

/** A file for each entry, numbered so that they sort in order, and with `contents` an index that links to them. */
export async function* asFiles(
  book: Book,
  format: BookFormat,
  contents: boolean,
  extension: string,
): AsyncGenerator<BookFile> {
  const entries = book.outline.filter(({ kind }) => kind === 'entry');
  const width = Math.max(3, String(entries.length).length);
  const numbers = new Map(entries.map(({ id }, index) => [id, `${String(index + 1).padStart(width, '0')} `]));
  const { index, stem, address } = format.naming ?? {
    index: 'index',
    stem: (name) => name,
    address: (name) => `${name}.${extension}`,
  };
  const nameOf = ({ id, title }: OutlineItem): string => stem(`${numbers.get(id) ?? ''}${safeFileName(title)}`);
  const file = (name: string, title: string, text: string, filed?: Filed): BookFile => ({
    name: `${name}.${extension}`,
    text: format.open(title, book, filed) + text + format.close(),
  });
  if (contents) {
    const href = (heading: OutlineItem): string | null =>
      heading.kind === 'chapter' ? null : pathHref(address(nameOf(heading)));
    yield file(index, book.title, format.titlePage(book) + format.contents(book, href));
  }
  let position = 0;
  for await (const section of book.sections) {
    if (section.kind === 'chapter') continue;
    yield file(nameOf(section), section.title, format.section(section, false), { ...section, position: ++position });
  }
}
