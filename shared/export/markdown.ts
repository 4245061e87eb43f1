import { item } from './appendix.ts';
import type { BookFormat } from './book-files.ts';
import type { Book } from './book.ts';
import { escapeMarkdown } from './inline.ts';
import type { OutlineItem } from './outline.ts';
import type { Section } from './sections.ts';

export const markdownFormat: BookFormat = {
  open: () => '',
  close: () => '',

  titlePage({ title, author, cover }: Book): string {
    return `${cover ? `![Cover](${cover})\n\n` : ''}# ${escapeMarkdown(title)}\n${author ? `\n*${escapeMarkdown(author)}*\n` : ''}`;
  },

  contents({ outline }: Book, href: (heading: OutlineItem) => string | null): string {
    const lines = outline.map((heading) => {
      const [title, address] = [escapeMarkdown(heading.title), href(heading)];
      return '  '.repeat(heading.depth) + item(address ? `[${title}](${address})` : title);
    });
    return `\n## Contents\n\n${lines.join('\n')}\n`;
  },

  // GitHub and pandoc each make their own anchors from a heading's words, so the contents need ones that both keep.
  section({ id, title, level, body }: Section, anchored: boolean): string {
    const anchor = anchored ? `\n<a id="${id}"></a>\n` : '';
    return `${anchor}${level > 1 ? '\n' : ''}${'#'.repeat(level)} ${escapeMarkdown(title)}\n${body && `\n${body}\n`}`;
  },
};
