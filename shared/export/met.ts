/** Whom a book may list in its cast and its appendix, without giving away a secret or what comes later. */
import type { Directory, Owner, Page } from '../pages/directory.ts';
import { mentionedIn } from '../pages/mentions/find.ts';
import { Names } from '../pages/mentions/names.ts';
import type { ExportOptions } from './options.ts';
import { withWikiLinks } from './own-words.ts';
import type { PublicText } from './public-text.ts';
import type { Survey } from './survey.ts';

export class Met {
  readonly #directory: Directory;
  readonly #survey: Pick<Survey, 'range' | 'earlier' | 'links' | 'unsaid'>;
  readonly #text: PublicText;
  readonly #world: readonly Page[];

  constructor(directory: Directory, survey: Survey, text: PublicText, { world }: ExportOptions) {
    this.#directory = directory;
    this.#survey = survey;
    this.#text = text;
    this.#world = world ? directory.ofKind('front') : [];
  }

  /** Those met by the end of the book. If that is the journal's end, it is everyone whom no secret alone names. */
  among(owners: readonly Owner[]): Promise<Owner[]> {
    const { range, earlier, links } = this.#survey;
    const stopsEarly = range.length > 0 && range.at(-1)?.path !== this.#directory.ofKind('entry').at(-1)?.path;
    const unsure = new Set((stopsEarly ? owners : this.#namedInSecret()).map(({ path }) => path));
    // Links settle most of them, without the pages being read again.
    if (!stopsEarly) for (const link of links) unsure.delete(this.#directory.owner(link)?.path ?? '');
    return this.#lessUnnamed(owners, unsure, [...this.#world, ...earlier, ...range]);
  }

  /** Those who take part in the entries of the book. */
  inRange(owners: readonly Owner[]): Promise<Owner[]> {
    const { range } = this.#survey;
    if (range.length === this.#directory.ofKind('entry').length) return this.among(owners);
    return this.#lessUnnamed(owners, new Set(owners.map(({ path }) => path)), range);
  }

  /** An aside on someone's own page does not make a secret of them. */
  #namedInSecret(): Owner[] {
    return [...this.#survey.unsaid].flatMap(([page, text]) => this.#namedIn(text).filter(({ path }) => path !== page));
  }

  #namedIn(text: string): Owner[] {
    return mentionedIn(withWikiLinks(text), Names.of(this.#directory));
  }

  /** Leaves out those among the `unsure` paths whom none of `pages` names. A lone character need not be named. */
  async #lessUnnamed(owners: readonly Owner[], unsure: ReadonlySet<string>, pages: readonly Page[]): Promise<Owner[]> {
    const isLone = this.#directory.ofKind('character').length < 2;
    const sought = owners.filter(({ path, kind }) => unsure.has(path) && !(isLone && kind === 'character'));
    const unnamed = new Set(sought.map(({ path }) => path));
    for (const page of pages) {
      if (unnamed.size === 0) break;
      this.#text.expect(1);
      for (const { path } of this.#namedIn(await this.#text.body(page))) unnamed.delete(path);
    }
    return owners.filter(({ path }) => !unnamed.has(path));
  }
}
