import type { Span } from '../markdown/span.ts';
import { fold } from '../text/fold.ts';

/** The most characters that a query may have. */
export const LONGEST_QUERY = 300;

/**
 * What a query asks for, folded. A bare word is a beginning. Words in quotes are a phrase, which keeps its last space
 * and so must end where a word does; until its quote is closed, its last word is a beginning too.
 */
export function readTerms(query: string): string[] {
  const terms = [...query.matchAll(/["“„«「]([^"“”»」]*)(["“”»」]?)|[^\s"“”„«「]+/g)].map(([word, phrase, closed]) =>
    closed ? fold(phrase ?? '') : fold(word).trimEnd(),
  );
  return [...new Set(terms)].filter(Boolean);
}

/** The terms as one phrase. */
export function sideBySide(terms: readonly string[]): string {
  return terms.map((term) => term.trimEnd()).join(' ');
}

/** Where `term` next begins a word of `folded`, or -1. */
export function nextMatch(folded: string, term: string, from = 0): number {
  let at = folded.indexOf(term, from);
  while (at > 0 && folded.charCodeAt(at - 1) > 32) at = folded.indexOf(term, at + 1);
  return at;
}

export function holdsAll(folded: string, terms: readonly string[]): boolean {
  return terms.every((term) => nextMatch(folded, term) >= 0);
}

/** Every stretch of `text` that one of `terms` matches, in order and apart. */
export function matchesIn(text: string, terms: readonly string[]): Span[] {
  const origins: number[] = [];
  const folded = fold(text, origins);
  const found: Span[] = [];
  for (const term of terms) {
    for (let at = nextMatch(folded, term); at >= 0; at = nextMatch(folded, term, at + term.length)) {
      // One character may fold to several, and a match takes the whole of it.
      let end = at + term.trimEnd().length;
      while (origins[end] === origins[end - 1]) end++;
      found.push({ from: origins[at] ?? 0, to: origins[end] ?? text.length });
    }
  }

  const matches: Span[] = [];
  for (const match of found.sort((a, b) => a.from - b.from)) {
    const before = matches.at(-1);
    if (!before || (match.from > before.to && text.slice(before.to, match.from) !== ' ')) matches.push(match);
    else matches[matches.length - 1] = { from: before.from, to: Math.max(before.to, match.to) };
  }
  return matches;
}

/** The places where the terms stand side by side, or failing that those of each term. */
export function bestMatchesIn(text: string, terms: readonly string[]): Span[] {
  const whole = terms.length > 1 ? matchesIn(text, [sideBySide(terms)]) : [];
  return whole.length > 0 ? whole : matchesIn(text, terms);
}
