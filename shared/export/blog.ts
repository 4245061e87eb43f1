/** Markdown as a file for each entry, with the front matter that makers of static sites read. */
import { closedFences, outsideCode } from '../markdown/code.ts';
import { STAMP } from '../markdown/mark-syntax.ts';
import { safeFileName } from '../pages/names.ts';
import { fileStem } from '../pages/paths.ts';
import type { BookFormat } from './book-files.ts';
import { markdownFormat } from './markdown.ts';
import { UNDER_HEADER } from './markdown-writer.ts';
import type { Site } from './options.ts';

const DAY = /^\d{4}-\d\d-\d\d(?!\d)/;
const FIRST_STAMP = new RegExp(STAMP);

/**
 * The days that an entry could be dated by, best first: that of its front matter, of its name, and of its first mark.
 * Only days that the calendar has are given, since Jekyll stops at any other.
 */
export function datesOf(path: string, front: Readonly<Record<string, unknown>>, body: string): string[] {
  const stated = Object.entries(front).find(([key]) => key.toLowerCase() === 'date')?.[1];
  return [stated, fileStem(path), FIRST_STAMP.exec(body)?.[0]].flatMap((written) => {
    const day = typeof written === 'string' ? DAY.exec(written)?.[0] : undefined;
    return day && new Date(day).toJSON()?.startsWith(day) ? day : [];
  });
}

/** Both programs act on `{{`, and Jekyll on `{%`, even in code. An invisible word joiner parts the signs. */
const withoutTemplates = (markdown: string): string => markdown.replace(/\{(?=[{%])/g, '{\u2060');

/** Jekyll makes a table of any line with a bar in it. */
function withBarsAsText(markdown: string): string {
  if (!markdown.includes('|')) return markdown;
  const fences = closedFences(markdown);
  return markdown.replace(/.+(?:\n.+)*/g, (block, at: number) => {
    const lines = block.split('\n');
    const isTable = lines.some((line) => line.includes('|') && UNDER_HEADER.test(line));
    if (isTable || fences.some(({ from, to }) => at + block.length > from && at < to)) return block;
    const escaped = (line: string): string =>
      outsideCode(line, /(?<!\\)\|/g).reduceRight(
        (text, { index }) => `${text.slice(0, index)}\\${text.slice(index)}`,
        line,
      );
    return lines.map(escaped).join('\n');
  });
}

/** Stands in any address as it is. */
function slug(stem: string): string {
  const words = stem.toLowerCase().replace(/['’]/g, '');
  return safeFileName(words.replace(/[^\p{L}\p{M}\p{N}]+/gu, '-').replace(/^-|-$/g, ''));
}

/** A theme prints the title itself. */
const UNTITLED: Pick<BookFormat, 'section' | 'titlePage'> = {
  section: ({ body }) => body && `${body}\n`,
  titlePage: (book) => markdownFormat.titlePage(book).replace(/^# .*\n/m, ''),
};

const LAYOUTS: Record<Site, Partial<BookFormat>> = {
  // A folder with an `index.md` is a single page to Hugo.
  hugo: { ...UNTITLED, naming: { index: '_index', stem: slug, address: (stem) => `${stem}/` } },
  jekyll: { ...UNTITLED, naming: { index: 'index', stem: slug, address: (stem) => `${stem}.html` } },
};

/** Where a page of the site finds the folder's images. Hugo makes a folder of each page. */
export const imageBase = (site?: Site): string => (site === 'hugo' ? '../' : '');

/** Hugo hides a page that is dated after `now`, as the story's own dates may be. */
export function blogFormat(site: Site | undefined, now: Date): BookFormat {
  const format = { ...markdownFormat, ...(site && LAYOUTS[site]) };
  return {
    ...format,
    open(title, book, filed) {
      const fields = {
        // A string of JSON is one of YAML too.
        title: JSON.stringify(title),
        author: book.author && JSON.stringify(book.author),
        date: filed?.dates?.find((day) => new Date(day) <= now),
        weight: filed?.position,
        layout: site === 'jekyll' && 'page',
      };
      const lines = Object.entries(fields).flatMap(([key, value]) => (value ? `${key}: ${value}\n` : []));
      return `---\n${lines.join('')}---\n\n`;
    },
    section: (section) => withoutTemplates(format.section({ ...section, body: withBarsAsText(section.body) }, false)),
    contents: (book, href) => withoutTemplates(format.contents(book, href)),
    titlePage: (book) => withoutTemplates(format.titlePage({ ...book, cover: book.cover?.replace(/^\.\.\//, '') })),
  };
}
