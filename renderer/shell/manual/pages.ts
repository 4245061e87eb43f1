/** The players' pages of docs/, bundled with the app. */
import { readDocument, type Document } from './document.ts';

export const CONTENTS = 'docs/README.md';

const TEXTS = import.meta.glob<string>(['../../../docs/**/*.md', '!../../../docs/{architecture,building,speed}.md'], {
  query: '?raw',
  import: 'default',
  eager: true,
});
/** The other pictures there are the README's. */
const ADDRESSES = import.meta.glob<string>('../../../docs/pictures/reading.png', {
  query: '?url',
  import: 'default',
  eager: true,
});

const byPath = (files: Record<string, string>): [path: string, content: string][] =>
  Object.entries(files).map(([path, content]) => [path.replaceAll('../', ''), content]);

export const PAGES: ReadonlyMap<string, Document> = new Map(
  byPath(TEXTS).map(([path, text]) => [path, readDocument(path, text)]),
);

/** The address that each picture is served at. */
export const PICTURES: ReadonlyMap<string, string> = new Map(byPath(ADDRESSES));

export interface Part {
  readonly title: string;
  readonly pages: readonly { readonly title: string; readonly path: string }[];
}

/** The contents: each heading of that page, with the pages that are listed under it. */
export const PARTS: readonly Part[] = (PAGES.get(CONTENTS)?.sections.slice(1) ?? [])
  .map(({ title, links }) => ({
    title,
    pages: links.flatMap(({ title, target }) => (target && PAGES.has(target.path) ? { title, path: target.path } : [])),
  }))
  .filter(({ pages }) => pages.length > 0);

/** Every page but the contents, in reading order. */
export const IN_ORDER: Part['pages'] = PARTS.flatMap(({ pages }) => pages);
