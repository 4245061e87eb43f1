/** Whom a book may list in its cast and its appendix, without giving away a secret or what comes later. */
import { once } from '../once.ts';
import { isOwner, type Directory, type Owner, type Page } from '../pages/directory.ts';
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
  /** Notes are listed only in an appendix. */
  readonly #listsNotes: boolean;

  constructor(directory: Directory, survey: Survey, text: PublicText, { world, appendix }: ExportOptions) {
    this.#directory = directory;
    this.#survey = survey;
    this.#text = text;
    this.#world = world ? directory.ofKind('front') : [];
    this.#listsNotes = appendix && survey.hasRecord;
  }

  /** Those met by the end of the book. If that is the journal's end, it is everyone whom no secret alone names. */
  async among(owners: readonly Owner[]): Promise<Owner[]> {
    return owners.length === 0 ? [] : without(owners, await this.#unmet());
  }

  /** Those who take part in the entries of the book. */
  async inRange(owners: readonly Owner[]): Promise<Owner[]> {
    const { range } = this.#survey;
    if (range.length === this.#directory.ofKind('entry').length) return this.among(owners);
    return without(owners, await this.#unnamed(owners, range));
  }

  readonly #unmet = once(() => {
    const { range, earlier, links } = this.#survey;
    const stopsEarly = range.length > 0 && range.at(-1)?.path !== this.#directory.ofKind('entry').at(-1)?.path;
    // Links settle most of them, without the pages being read again.
    const linked = new Set([...links].flatMap((link) => this.#directory.owner(link)?.path ?? []));
    const unsure = stopsEarly ? this.#directory.pages.filter(isOwner) : without(this.#namedInSecret(), linked);
    const listed = unsure.filter(({ kind }) => kind === 'character' || this.#listsNotes);
    return this.#unnamed(listed, [...this.#world, ...earlier, ...range]);
  });

  /** An aside on someone's own page does not make a secret of them. */
  #namedInSecret(): Owner[] {
    return [...this.#survey.unsaid].flatMap(([page, text]) => this.#namedIn(text).filter(({ path }) => path !== page));
  }

  #namedIn(text: string): Owner[] {
    return mentionedIn(withWikiLinks(text), Names.of(this.#directory));
  }

  /** The paths of those whom none of `pages` names. A lone character need not be named. */
  async #unnamed(owners: readonly Owner[], pages: readonly Page[]): Promise<Set<string>> {
    const isLone = this.#directory.ofKind('character').length < 2;
    const sought = owners.filter(({ kind }) => !(isLone && kind === 'character'));
    const unnamed = new Set(sought.map(({ path }) => path));
    for (const page of pages) {
      if (unnamed.size === 0) break;
      this.#text.expect(1);
      for (const { path } of this.#namedIn(await this.#text.body(page))) unnamed.delete(path);
    }
    return unnamed;
  }
}

function without(owners: readonly Owner[], paths: ReadonlySet<string>): Owner[] {
  return owners.filter(({ path }) => !paths.has(path));
}
