/** The book as markup that is both HTML and XHTML. Markdown's own HTML is off, so a player's text is only ever text. */
// eslint-disable-next-line @typescript-eslint/triple-slash-reference -- The plugin has no types, and each project needs them.
/// <reference path="./footnote-plugin.d.ts" />
import MarkdownIt, { type StateBlock, type StateInline } from 'markdown-it';
import footnotes from 'markdown-it-footnote';
import { rowsOf } from '../game/mark-rows.ts';
import { WEB_ADDRESS } from '../markdown/addresses.ts';
import { drawRow, rowClass } from '../marks/drawing/mark.ts';
import { spaced } from '../marks/words.ts';
import type { BookFormat } from './book-files.ts';
import type { Book } from './book.ts';
import { HARMLESS_TAGS } from './inline.ts';
import type { OwnedMark } from './mark-styles.ts';
import type { OutlineItem } from './outline.ts';
import type { Section } from './sections.ts';

/** Starts a line that is already markup. The book takes this character out of every page. */
const DRAWN = '\uFDD1';
const DRAWN_LINE = new RegExp(`${DRAWN}([^\\n]*)`, 'g');
const TAGGED = new RegExp(String.raw`<(${HARMLESS_TAGS})>([^]{0,2000}?)</\1>|<br ?/?>`, 'iy');
/** At 100 levels, of which a list takes two, the parser drops the rest of its text. */
const DEEPEST = 90;
const POLICY = "default-src 'none'; style-src 'unsafe-inline'; img-src 'self' file: data:; font-src data:";

/** What the rules below are given with a section. */
type Rendering = {
  readonly source: ImageSource;
  /** The lines that are markup. The parser sees only their numbers, and so need not read them. */
  readonly drawn: readonly string[];
};

const markdown = new MarkdownIt({ xhtmlOut: true });
export const { escapeHtml } = markdown.utils;

markdown.use(footnotes);
markdown.validateLink = (address) => WEB_ADDRESS.test(address) || !address.includes(':');
markdown.block.ruler.before('table', 'drawn', drawnLine);
markdown.block.ruler.before('table', 'deep', deepLine);
markdown.inline.ruler.before('autolink', 'tagged', taggedWords);
markdown.renderer.rules.image = (tokens, index, options, env, renderer) => {
  const token = tokens[index];
  const alt = escapeHtml(renderer.renderInlineAsText(token?.children ?? [], options, env));
  const source = (env?.source as ImageSource | undefined)?.(String(token?.attrGet('src')));
  return source ? `<img src="${escapeHtml(source)}" alt="${alt}" />` : alt;
};

function drawnLine(state: StateBlock, line: number): boolean {
  const from = state.bMarks[line] ?? 0;
  if (state.src[from] !== DRAWN) return false;
  const { source, drawn } = state.env as Rendering;
  const html = drawn[Number(state.src.slice(from + 1, state.eMarks[line]))]?.replace(
    /<img src="([^"]*)/g,
    (_, href: string) =>
      `<img src="${escapeHtml(source(markdown.normalizeLink(markdown.utils.unescapeAll(href))) ?? '')}`,
  );
  state.push('html_block', '', 0).content = `${html}\n`;
  state.line = line + 1;
  return true;
}

/** A line within too many lists or quotes opens no more of them. */
function deepLine(state: StateBlock, line: number): boolean {
  if (state.level < DEEPEST) return false;
  state.push('paragraph_open', 'p', 1);
  Object.assign(state.push('inline', '', 0), {
    content: state.getLines(line, line + 1, state.blkIndent, false).trim(),
    children: [],
  });
  state.push('paragraph_close', 'p', -1);
  state.line = line + 1;
  return true;
}

function taggedWords(state: StateInline, silent: boolean): boolean {
  if (state.src[state.pos] !== '<') return false;
  TAGGED.lastIndex = state.pos;
  const [whole, tag, words = ''] = TAGGED.exec(state.src) ?? [];
  if (!whole || state.pos + whole.length > state.posMax) return false;
  if (!silent) {
    const name = tag?.toLowerCase();
    const inner = markdown.renderInline(words, { source: state.env.source });
    state.push('html_inline', '', 0).content = name ? `<${name}>${inner}</${name}>` : '<br />';
  }
  state.pos += whole.length;
  return true;
}

/** Neighbouring marks as lines that markdown passes through. `attributes` gives more of them to the tag of a row. */
export function drawMarks(run: readonly OwnedMark[], attributes?: (head: OwnedMark) => string): string {
  const rows = rowsOf(run, ({ role }) => role === 'change').flatMap((row) =>
    row[0] ? `<p ${spaced(`class="${rowClass(row[0])}"`, attributes?.(row[0]))}>${drawRow(row)}</p>` : [],
  );
  return DRAWN + rows.join('').replace(/[\r\n]/g, ' ');
}

/** What an image's `src` becomes, given the `href` that `ExportContext.image` returned for it. Undefined for any other address. */
export type ImageSource = (href: string) => string | undefined;

export function htmlFormat(css: string, source: ImageSource): BookFormat {
  return {
    open: (title, { language }) => `<!doctype html>
<html lang="${language}">
<head>
<meta charset="utf-8" />
<meta name="viewport" content="width=device-width, initial-scale=1" />
<meta http-equiv="Content-Security-Policy" content="${POLICY}" />
<title>${escapeHtml(title)}</title>
<style>${css}</style>
</head>
<body>
<main>
`,
    close: () => '</main>\n</body>\n</html>\n',
    titlePage: (book) => coverPage(book, source) + titlePage(book),
    contents: (book, href) => `<nav aria-label="Contents">\n<h2>Contents</h2>\n${contentsList(book, href)}</nav>\n`,
    section: (section) => sectionHtml(section, source),
  };
}

export function coverPage({ cover }: Book, source: ImageSource): string {
  const address = cover && source(cover);
  return address ? `<div class="cover"><img src="${escapeHtml(address)}" alt="Cover" /></div>\n` : '';
}

export function titlePage({ title, author }: Book): string {
  return `<header class="title">\n<h1>${escapeHtml(title)}</h1>\n${author ? `<p>${escapeHtml(author)}</p>\n` : ''}</header>\n`;
}

export function contentsList({ outline }: Book, href: (heading: OutlineItem) => string | null): string {
  const items = outline.map((heading, index) => {
    const [title, address] = [escapeHtml(heading.title), href(heading)];
    const link = address ? `<a href="${escapeHtml(address)}">${title}</a>` : `<span>${title}</span>`;
    const endsChapter = heading.depth > (outline[index + 1]?.depth ?? 0);
    return heading.kind === 'chapter' ? `<li>${link}<ol>\n` : `<li>${link}</li>\n${endsChapter ? '</ol></li>\n' : ''}`;
  });
  return `<ol class="contents">\n${items.join('')}</ol>\n`;
}

export function sectionHtml({ id, kind, title, level, body, page }: Section, source: ImageSource): string {
  const number = typeof page?.number === 'number' ? `<p class="number">${page.number}</p>` : '';
  const drawn: string[] = [];
  const numbered = body.replace(DRAWN_LINE, (_, line: string) => DRAWN + (drawn.push(line) - 1));
  const text = markdown
    .render(numbered, { docId: id, source, drawn })
    .replace(
      /<li>(\n<p>|)\[([ xX])\] /g,
      (_, paragraph: string, tick: string) => `<li class="task">${paragraph}${tick === ' ' ? '☐' : '☑'} `,
    );
  return `<section id="${id}" class="${kind}">\n<header>${number}<h${level}>${escapeHtml(title)}</h${level}></header>\n${text}</section>\n`;
}
