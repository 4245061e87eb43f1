import { linkTo, readLink } from '../markdown/links.ts';
import { nameKey } from './names.ts';
import { KIND, kindKey, MENTIONS } from './note-kinds.ts';
import { byReadingOrder, entryNumber, fileStem, pageKind, pathName, type PageKind } from './paths.ts';

interface Traits {
  /** What a note is about: `person`, `place`, or any other word in lower case. */
  readonly noteKind?: string;
  /** Its names are no mention without brackets. */
  readonly needsLink?: true;
}

/** What a page's front matter says that it is, and is called. */
export interface Naming extends Traits {
  readonly title: string | null;
  readonly aliases: readonly string[];
}

export function namingOf(frontMatter: Readonly<Record<string, unknown>>): Naming {
  const field = (name: RegExp): unknown => Object.entries(frontMatter).find(([key]) => name.test(key))?.[1];
  const texts = (value: unknown): string[] =>
    [value].flat().flatMap((each) => (typeof each === 'string' && each.trim() ? each.trim() : []));
  const first = (key: string): string => texts(field(new RegExp(`^${key}$`, 'i')))[0] ?? '';
  const noteKind = kindKey(first(KIND));
  return {
    title: first('title') || null,
    aliases: texts(field(/^alias(es)?$/i)),
    ...(noteKind && { noteKind }),
    ...(/^(?:false|no|off|none)$/i.test(first(MENTIONS)) && { needsLink: true }),
  };
}

export interface Page extends Traits {
  readonly path: string;
  readonly kind: PageKind;
  readonly name: string;
  readonly aliases: readonly string[];
  /** An entry's number, if it has one. */
  readonly number: number | null;
  /** What goes between the brackets of a link to it. */
  readonly link: string;
}

/** A character or a note: a page that can have Facts, skills and tracks. The world is the owner `null`. */
export type Owner = Page;

export function isOwner(page: Page): boolean {
  return page.kind === 'character' || page.kind === 'note';
}

/** Whose a mark is that names no owner: that of the page it stands on, or else the world's. */
export function ownerOfPage(page: Page | undefined): Owner | null {
  return page && isOwner(page) ? page : null;
}

function pageAt(path: string, naming: Naming | undefined): Page | [] {
  const kind = pageKind(path);
  if (!kind) return [];
  const { title = null, aliases = [], noteKind, needsLink } = naming ?? {};
  // The front page's title names the campaign, not the page.
  const name = (kind === 'front' ? null : title) ?? pathName(path);
  const traits = { ...(kind === 'note' && noteKind && { noteKind }), ...(needsLink && { needsLink }) };
  return { path, kind, name, aliases, number: entryNumber(path), link: linkTo(fileStem(path), name), ...traits };
}

/** A campaign's pages in reading order, and the page that each name leads to. */
export class Directory {
  readonly pages: readonly Page[];
  readonly #positions = new Map<string, number>();
  readonly #ofKind = new Map<PageKind, Page[]>();
  /** Apart, since a fold asks only for owners and most pages are not. */
  readonly #owners = new NameIndex(() => [...this.ofKind('character'), ...this.ofKind('note')]);
  readonly #others = new NameIndex(() => this.pages.filter((page) => !isOwner(page)));

  /** `kept` are more pages, which an earlier directory has worked out and which have not changed. */
  constructor(
    paths: Iterable<string>,
    naming: (path: string) => Naming | undefined = () => undefined,
    kept: readonly Page[] = [],
  ) {
    this.pages = [...kept, ...[...paths].flatMap((path) => pageAt(path, naming(path)))].sort(byReadingOrder);
    for (const [position, page] of this.pages.entries()) {
      this.#positions.set(page.path, position);
      addTo(this.#ofKind, page.kind, page);
    }
  }

  ofKind(kind: PageKind): Page[] {
    return [...(this.#ofKind.get(kind) ?? [])];
  }

  /** Where the page stands in `pages`, or -1. */
  position(path: string): number {
    return this.#positions.get(path) ?? -1;
  }

  at(path: string): Page | undefined {
    return this.pages[this.position(path)];
  }

  /** The page that a link leads to, given what stands between its brackets. Owners come before other pages. */
  find(link: string): Page | undefined {
    return this.owner(link) ?? this.#others.matches(link)[0];
  }

  /** The pages whose files have a name, in any folder. */
  filedAs(stem: string): Page[] {
    return [this.#owners, this.#others].flatMap((index) => index.namesOf('file').get(nameKey(stem)) ?? []);
  }

  /** Every character or note that a link could mean. More than one is a problem. */
  owners(link: string): readonly Page[] {
    return this.#owners.matches(link);
  }

  /** The first character or note that a link could mean. Null, which is the world, for no link or no such page. */
  owner(link = ''): Owner | null {
    return this.owners(link)[0] ?? null;
  }

  /**
   * Whose a mark on `page` is: the owner that it names, else that page's, else the world's. Undefined when it names no
   * owner that the campaign has, or more than one.
   */
  ownerOfMark({ owner }: { readonly owner?: string }, page: Page | undefined): Owner | null | undefined {
    if (owner === undefined) return ownerOfPage(page);
    const owners = this.owners(owner);
    return owners.length === 1 ? owners[0] : undefined;
  }
}

const NAMES = {
  file: (page: Page): readonly string[] => [fileStem(page.path)],
  path: (page: Page): readonly string[] => [fileStem(page.path), page.path.slice(0, -'.md'.length)],
  title: (page: Page): readonly string[] => [page.name],
  alias: (page: Page): readonly string[] => page.aliases,
};

type Tier = keyof typeof NAMES;

/** Finds some pages by what a link calls them. It reads each sort of name only when that is first needed. */
class NameIndex {
  readonly #pages: () => readonly Page[];
  readonly #found = new Map<string, readonly Page[]>();
  readonly #tiers: Partial<Record<Tier, Map<string, Page[]>>> = {};

  constructor(pages: () => readonly Page[]) {
    this.#pages = pages;
  }

  /** A file's name wins over a title, and a title over an alias. */
  matches(link: string): readonly Page[] {
    let pages = this.#found.get(link);
    if (!pages) {
      const key = nameKey(readLink(link).target);
      const among = (tier: Tier): Page[] | undefined => {
        const names = this.namesOf(tier);
        return names.get(key) ?? names.get(key.replace(/\.md$/, ''));
      };
      pages = among(key.includes('/') ? 'path' : 'file') ?? among('title') ?? among('alias') ?? [];
      this.#found.set(link, pages);
    }
    return pages;
  }

  namesOf(tier: Tier): ReadonlyMap<string, Page[]> {
    return (this.#tiers[tier] ??= byName(this.#pages(), NAMES[tier]));
  }
}

function byName(pages: readonly Page[], namesOf: (page: Page) => readonly string[]): Map<string, Page[]> {
  const names = new Map<string, Page[]>();
  for (const page of pages) for (const name of namesOf(page)) addTo(names, nameKey(name), page);
  return names;
}

function addTo<Key>(lists: Map<Key, Page[]>, key: Key, page: Page): void {
  const pages = lists.get(key);
  if (!pages) lists.set(key, [page]);
  else if (pages.at(-1) !== page) pages.push(page);
}
