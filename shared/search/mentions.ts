import { readLayout } from '../markdown/layout.ts';
import { findLinks, linkText } from '../markdown/links.ts';
import { QUOTE_LABEL } from '../markdown/mark-syntax.ts';
import type { Span } from '../markdown/span.ts';
import { isOwner, type Directory, type Page } from '../pages/directory.ts';
import { findMentions, type Mention } from '../pages/mentions/find.ts';
import { Names } from '../pages/mentions/names.ts';
import { excerpt, type Excerpt } from './excerpt.ts';
import { plainLine, withAsideSigns } from './plain.ts';

/** A line of a page that speaks of another. */
export interface LineAbout {
  readonly line: number;
  readonly excerpt: Excerpt;
  readonly isProse: boolean;
}

type Spot = Omit<Mention, 'page'>;

/** No text has these. They bracket a mention's words while the rest of the markup is taken away. */
const [OPEN, CLOSE] = ['\uFDD1', '\uFDD2'];

function spotsOf(text: string, page: Page, directory: Directory): Spot[] {
  if (isOwner(page)) return findMentions(text, Names.of(directory)).filter((each) => each.page.path === page.path);
  const links = findLinks(text).filter(({ target }) => directory.find(target)?.path === page.path);
  return links.map(({ from, to }) => ({ from, to, isLink: true }));
}

/** The lines of `text`, marks included, that link to a page or name it. */
export function linesAbout(text: string, page: Page, directory: Directory): LineAbout[] {
  const spots = spotsOf(text, page, directory).reverse();
  const { asides } = readLayout(text);
  const lines: LineAbout[] = [];
  for (let line = 1, start = 0; spots.length > 0; line++) {
    const end = text.indexOf('\n', start) + 1 || text.length + 1;
    const here: Spot[] = [];
    while ((spots.at(-1)?.from ?? end) < end) here.push(...spots.splice(-1));
    if (here.length > 0) {
      const isProse = !QUOTE_LABEL.test(text.slice(start, end));
      lines.push({ line, excerpt: excerptOf(text, { from: start, to: end - 1 }, here, asides), isProse });
    }
    start = end;
  }
  return lines;
}

function excerptOf(text: string, line: Span, spots: readonly Spot[], asides: readonly Span[]): Excerpt {
  const bracketed = spots.map(({ from, to, isLink }, index) => {
    const before = text.slice(spots[index - 1]?.to ?? line.from, from);
    const words = isLink ? linkText(text.slice(from + 2, to - 2)) : text.slice(from, to);
    return isLink ? `${before}[[${OPEN}${words}${CLOSE}]]` : before + OPEN + words + CLOSE;
  });
  const plain = plainLine(bracketed.join('') + text.slice(spots.at(-1)?.to, line.to));
  const pieces = withAsideSigns(plain, text, line, asides).split(/[\uFDD1\uFDD2]/);
  let at = 0;
  const spans = pieces.map((piece) => ({ from: at, to: (at += piece.length) }));
  return excerpt(
    pieces.join(''),
    spans.filter((_, index) => index % 2 === 1),
  );
}
