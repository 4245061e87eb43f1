import { fold } from '../text/fold.ts';
import { excerpt, type Excerpt } from './excerpt.ts';
import { plainLines } from './plain.ts';
import { bestMatchesIn, holdsAll, matchesIn, nextMatch, readTerms, sideBySide } from './terms.ts';

/** A page that may be found, with its name and then its aliases. */
export interface Searchable {
  readonly path: string;
  readonly names: readonly string[];
}

/** For each page, the only lines to look at, in order. */
export type Scope = ReadonlyMap<string, readonly number[]>;

interface Query {
  readonly words: string;
  /** How many pages to give. */
  readonly pages: number;
  /** How many passages to give for the pages that should have more than a few. */
  readonly passages?: ReadonlyMap<string, number>;
}

interface Passage {
  readonly line: number;
  readonly excerpt: Excerpt;
}

interface FoundPage {
  readonly path: string;
  readonly name: Excerpt;
  readonly passages: readonly Passage[];
  /** How many passages the page has beyond these. */
  readonly more: number;
}

export interface SearchResults {
  readonly pages: readonly FoundPage[];
  /** How many pages match in all. */
  readonly total: number;
  /** Under a scope, how many of its lines match. */
  readonly lines: number | null;
}

interface Leaf {
  readonly lines: readonly string[];
  /** The folded lines end to end, so that a phrase is found across a line break, though not across a blank line. */
  readonly folded: string;
  /** Where each line starts in `folded`, and then its end. */
  readonly starts: Uint32Array;
}

const FEW_PASSAGES = 3;
const NO_TEXT = leafOf('');

/**
 * Finds words in a campaign by scanning its folded text. A scan takes a few milliseconds for a million words, finds
 * beginnings and phrases in any script alike, and leaves nothing to rebuild when a page changes.
 */
export class SearchIndex {
  readonly #leaves = new Map<string, Leaf>();
  #listed: readonly (Searchable & { readonly folded: string })[] = [];
  #scope: Scope | null = null;

  take(pages: readonly { readonly path: string; readonly text: string }[]): void {
    for (const { path, text } of pages) this.#leaves.set(path, leafOf(text));
  }

  /** Says which pages there are, in the order that equally good results should have. The rest are forgotten. */
  list(pages: readonly Searchable[]): void {
    this.#listed = pages.map((page) => ({ ...page, folded: page.names.map((name) => fold(name)).join('\n') }));
    const paths = new Set(pages.map((page) => page.path));
    for (const path of this.#leaves.keys()) if (!paths.has(path)) this.#leaves.delete(path);
  }

  narrow(scope: Scope | null): void {
    this.#scope = scope;
  }

  find(query: Query): SearchResults {
    const terms = readTerms(query.words);
    return this.#scope ? this.#findLines(this.#scope, terms, query) : this.#findPages(terms, query);
  }

  /** Pages that hold every term: first those named so, then those with the words side by side, then the rest. */
  #findPages(terms: readonly string[], query: Query): SearchResults {
    const together = sideBySide(terms);
    const ranks: [Searchable[], Searchable[], Searchable[]] = [[], [], []];
    for (const page of terms.length > 0 ? this.#listed : []) {
      const { folded } = this.#leaf(page);
      const unnamed = terms.filter((term) => nextMatch(page.folded, term) < 0);
      if (unnamed.length === 0) ranks[0].push(page);
      else if (holdsAll(folded, unnamed))
        ranks[terms.length < 2 || nextMatch(folded, together) >= 0 ? 1 : 2].push(page);
    }
    const all = ranks.flat();
    const pages = all
      .slice(0, query.pages)
      .map((page) => this.#present(page, bestLines(this.#leaf(page), terms), terms, query));
    return { pages, total: all.length, lines: null };
  }

  #findLines(scope: Scope, terms: readonly string[], query: Query): SearchResults {
    const pages: FoundPage[] = [];
    let total = 0;
    let count = 0;
    for (const page of this.#listed) {
      const { folded, starts } = this.#leaf(page);
      const lines = scope
        .get(page.path)
        ?.filter((line) => holdsAll(folded.slice(starts[line - 1], starts[line]), terms));
      if (!lines?.length) continue;
      count += lines.length;
      if (total++ < query.pages) pages.push(this.#present(page, lines, terms, query));
    }
    return { pages, total, lines: count };
  }

  #present(page: Searchable, lines: readonly number[], terms: readonly string[], query: Query): FoundPage {
    const leaf = this.#leaf(page);
    const passages = lines.slice(0, query.passages?.get(page.path) ?? FEW_PASSAGES).map((line) => {
      const text = passageAt(leaf, line, [...terms, sideBySide(terms)]);
      return { line, excerpt: excerpt(text, bestMatchesIn(text, terms)) };
    });
    const [name = '', ...aliases] = page.names;
    const alias = holdsAll(fold(name), terms) ? undefined : aliases.find((each) => holdsAll(fold(each), terms));
    const title = alias && terms.length > 0 ? `${name} (${alias})` : name;
    return {
      path: page.path,
      name: excerpt(title, matchesIn(title, terms)),
      passages,
      more: lines.length - passages.length,
    };
  }

  #leaf({ path }: Searchable): Leaf {
    return this.#leaves.get(path) ?? NO_TEXT;
  }
}

function leafOf(text: string): Leaf {
  const lines = plainLines(text);
  const starts = new Uint32Array(lines.length + 1);
  const folded = lines.map((line, index) => {
    const words = fold(line) || '\n';
    starts[index + 1] = (starts[index] ?? 0) + words.length;
    return words;
  });
  return { lines, folded: folded.join(''), starts };
}

/** The lines where a term begins, counted from 1: those with the terms side by side first, then by how many, then in order. */
function bestLines({ folded, starts }: Leaf, terms: readonly string[]): number[] {
  const scores = new Map<number, number>();
  for (const term of terms.length > 1 ? [...terms, sideBySide(terms)] : terms) {
    let line = 0;
    for (let at = nextMatch(folded, term); at >= 0; at = nextMatch(folded, term, starts[line])) {
      while ((starts[line] ?? Infinity) <= at) line++;
      scores.set(line, (scores.get(line) ?? 0) + (terms.includes(term) ? 1 : terms.length));
    }
  }
  return [...scores].sort((a, b) => b[1] - a[1] || a[0] - b[0]).map(([line]) => line);
}

/** A line's words, with those of the next lines where a phrase runs on into them. */
function passageAt({ lines, folded, starts }: Leaf, line: number, terms: readonly string[]): string {
  const [from = 0, to = 0] = starts.subarray(line - 1, line + 1);
  const ends = terms.map((term) => {
    const at = nextMatch(folded.slice(from, to + term.length - 1), term);
    return at < 0 ? 0 : from + at + term.length;
  });
  let last = line;
  while ((starts[last] ?? Infinity) < Math.max(...ends)) last++;
  return lines.slice(line - 1, last).join(' ');
}
