import { excerpt, type Excerpt } from '#shared/search/excerpt.ts';
import { bestMatchesIn, holdsAll, nextMatch, sideBySide } from '#shared/search/terms.ts';
import { fold } from '#shared/text/fold.ts';
import type { Document, Target } from './document.ts';

export interface Hit extends Target {
  readonly page: string;
  /** The section's heading, unless that is the page's own. */
  readonly heading: string | undefined;
  readonly excerpt: Excerpt;
}

const MOST_HITS = 30;

/** Gives a search for the sections that hold every term. Those that are named for the terms come first. */
export function searchOf(pages: readonly Document[]): (terms: readonly string[]) => Hit[] {
  const entries = pages.flatMap((page) =>
    page.sections.map((section) => {
      const titles = fold(`${page.title} ${section.title}`);
      const passages = section.passages.map((passage) => fold(passage));
      return { page, section, titles, heading: fold(section.title), passages, all: titles + passages.join('') };
    }),
  );

  return (terms) => {
    if (terms.length === 0) return [];
    const phrase = [sideBySide(terms)];
    const weigh = (folded: string): number =>
      terms.filter((term) => nextMatch(folded, term) >= 0).length / terms.length + Number(holdsAll(folded, phrase));

    return entries
      .filter(({ all }) => holdsAll(all, terms))
      .map((entry) => {
        const weights = entry.passages.map(weigh);
        const best = Math.max(0, ...weights);
        const often = Math.min(weights.filter((weight) => weight >= 1).length, 5) / 5;
        const score = 2 * weigh(entry.heading) + weigh(entry.titles) + best + often;
        return { ...entry, score, passage: entry.section.passages[weights.indexOf(best)] ?? '' };
      })
      .sort((a, b) => b.score - a.score)
      .slice(0, MOST_HITS)
      .map(({ page, section, passage }) => ({
        path: page.path,
        anchor: section.anchor,
        page: page.title,
        heading: section.level > 1 ? section.title : undefined,
        excerpt: excerpt(passage, bestMatchesIn(passage, terms)),
      }));
  };
}
