/** One entry as an export prints it. */
import { publicPart } from '#shared/export/public-text.ts';
import { drawMarks, sectionHtml } from '#shared/export/html.ts';
import type { OwnedMark } from '#shared/export/mark-styles.ts';
import type { Style } from '#shared/export/options.ts';
import { printPage } from '#shared/export/page.ts';
import type { StoryNames } from '#shared/export/story-names.ts';
import { printMark, scanPage } from '#shared/game/marks.ts';
import { asTakenUp, type TakenUp } from '#shared/marks/uptake.ts';
import type { Page } from '#shared/pages/directory.ts';
import { imageAddress, imagePlaces } from '#shared/pages/image-places.ts';

export interface EntryHtml {
  /** A `section`. Each row of marks in it has its line of the page as `data-line`. */
  readonly html: string;
  /** For an image's address, the one to try next if it is not there. */
  readonly otherPlaces: ReadonlyMap<string, string>;
}

/** Gives each mark that is printed, in order, its line. Taking out what is private has moved the lines. */
function lineFinder(text: string): (shown: OwnedMark) => string {
  const { marks } = scanPage(text);
  let next = 0;
  return ({ mark }) => {
    for (let at = next; mark && at < marks.length; at++) {
      const found = marks[at];
      if (!found || found.mark.stamp !== mark.stamp || printMark(found.mark) !== printMark(mark)) continue;
      next = at + 1;
      return `data-line="${found.line}"`;
    }
    return '';
  };
}

export function entryHtml(
  page: Page,
  text: string,
  id: string,
  style: Style,
  names: StoryNames,
  takenUp: TakenUp,
): EntryHtml {
  const { body } = publicPart(page, text);
  const lineOf = lineFinder(text);
  const images = new Map<string, string>();
  const otherPlaces = new Map<string, string>();
  function image(address: string): string | null {
    const [first, ...others] = imagePlaces(address, page.path).map(imageAddress);
    if (!first) return null;
    for (const [index, other] of others.entries()) otherPlaces.set(others[index - 1] ?? first, other);
    const href = `image-${images.size}`;
    images.set(href, first);
    return href;
  }
  const place = { id, title: page.name, level: 2 };
  const printed = printPage(body, asTakenUp(scanPage(body), takenUp).marks, {
    ...place,
    style,
    kinds: {},
    names,
    image,
    drawMarks: (run) => drawMarks(run, lineOf),
  });
  const html = sectionHtml({ ...place, kind: 'entry', depth: 0, page, body: printed }, (href) => images.get(href));
  return { html, otherPlaces };
}
