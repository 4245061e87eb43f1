/** What an export calls each page. A note that the story knows only by another name keeps its true one secret. */
import { LINK, linkText, readLink } from '../markdown/links.ts';
import { capitalised } from '../marks/words.ts';
import type { Directory, Page } from '../pages/directory.ts';
import { isCommon } from '../pages/mentions/common-words.ts';
import { findMentions } from '../pages/mentions/find.ts';
import { Names, spellingsOf } from '../pages/mentions/names.ts';
import { nameKey, sameName } from '../pages/names.ts';
import { fileStem } from '../pages/paths.ts';
import { asPattern } from '../text/pattern.ts';
import { ownWords } from './own-words.ts';

export class StoryNames {
  readonly #directory: Directory;
  readonly #disguises: ReadonlyMap<string, string>;
  /** By what stands between a link's brackets. */
  readonly #words = new Map<string, string>();
  readonly #secretWord: RegExp | undefined;
  /** Finds each secret name where prose could doubt that it is one, with the name to use for it. */
  readonly #unsure: readonly (readonly [trueName: RegExp, name: string])[];

  /** `disguises` are the names to use in place of the true ones, by path. */
  constructor(directory: Directory, disguises: ReadonlyMap<string, string> = new Map()) {
    this.#directory = directory;
    this.#disguises = disguises;
    const secrets = [...disguises.keys()].flatMap((path) => directory.at(path)?.name.match(/[\p{L}\p{N}]+/gu) ?? []);
    this.#secretWord = secrets.length > 0 ? new RegExp(secrets.join('|'), 'iu') : undefined;
    this.#unsure = [...disguises].flatMap(([path, name]) =>
      unsureForms(directory.at(path)?.name ?? path).map((form) => [form, name] as const),
    );
  }

  of(page: Page): string {
    return this.#disguises.get(page.path) ?? page.name;
  }

  /** The words that a reader sees for a link: the page's name, where the link could only give its file's. */
  linkWords(inner: string): string {
    let words = this.#words.get(inner);
    if (words === undefined) this.#words.set(inner, (words = this.#wordsOf(inner)));
    return words;
  }

  #wordsOf(inner: string): string {
    const { target, label } = readLink(inner);
    const page = target ? this.#directory.find(inner) : undefined;
    const isItsFile = page && label === null && fileStem(page.path) === fileStem(target);
    const words = isItsFile ? page.name : label === null && target.endsWith('.md') ? fileStem(target) : linkText(inner);
    return page && isTrueName(words, page) ? (this.#disguises.get(page.path) ?? words) : words;
  }

  /** A mark's plain words, with each link replaced by its own. */
  unlink(words: string): string {
    const text = this.disguise(words);
    return text.includes('[[') ? text.replace(LINK, (_, inner: string) => this.linkWords(inner)) : text;
  }

  /** Whether a text holds a word of any true name that is kept secret. */
  mayTell(text: string): boolean {
    return this.#secretWord?.test(text) ?? false;
  }

  /** A mark can hold a true name with no brackets, as a foe's does. `spell` writes the name that takes its place. */
  disguise(mark: string, spell = (name: string): string => name): string {
    if (!this.mayTell(mark)) return mark;
    const told = findMentions(mark, Names.of(this.#directory)).reduceRight((text, { page, from, to, isLink }) => {
      const name = !isLink && isTrueName(text.slice(from, to), page) && this.#disguises.get(page.path);
      return name ? text.slice(0, from) + spell(name) + text.slice(to) : text;
    }, mark);
    if (!this.mayTell(told)) return told;
    return this.#unsure.reduce((text, [trueName, name]) => text.replace(trueName, () => spell(name)), told);
  }
}

function unsureForms(name: string): RegExp[] {
  const word = name.toLowerCase();
  return /^\p{L}+$/u.test(word) && !isCommon(word)
    ? [standingAlone(name), inSmallLetters(word)]
    : [standingAlone(name)];
}

/** “Does ember yield?” speaks of Ember, and “Is the ember alight?” does not. */
function inSmallLetters(word: string): RegExp {
  const determiner = String.raw`\b(?:[Tt]he|[Aa]n?|[Tt]his|my|his|its|our|their|any|some|no)`;
  return new RegExp(String.raw`(?<=^|[\s(“"])(?<!${determiner} )${word}(?![\p{L}\p{N}]|\.\w)`, 'gu');
}

/** A name as a whole part of a mark, perhaps with escapes. There even “Rose” is a name, though prose could doubt it. */
function standingAlone(name: string): RegExp {
  const written = name.replace(/[^\p{L}\p{N} ]/gu, (sign) => String.raw`\\?${asPattern(sign)}`);
  return new RegExp(
    String.raw`(?<=^|\*\* ?|\(|[,:] |\b(?:at|by|to|from) )${written}(?=(?: \d+)?(?:$|’s|: | [(→]|[,)*]))`,
    'g',
  );
}

export function isTrueName(words: string, page: Page): boolean {
  return sameName(words, page.name) || sameName(words, fileStem(page.path));
}

/**
 * The name that the story uses for each note whose true name it never gives. `links` are those of the prose so far.
 * They settle most notes, and `story`, the public text of every page so far, is read only for the others.
 */
export async function disguisesOf(
  directory: Directory,
  links: ReadonlySet<string>,
  story: AsyncIterable<string>,
): Promise<Map<string, string>> {
  const names = new StoryNames(directory);
  const used = new Map<Page, string[]>(directory.ofKind('note').map((note) => [note, []]));
  for (const inner of links) {
    const page = directory.find(inner);
    if (page) used.get(page)?.push(names.linkWords(inner));
  }
  const open = [...used].filter(
    ([note, words]) => words.length + note.aliases.length > 0 && !words.some((each) => isTrueName(each, note)),
  );
  const { phrases, revealed } = await namesSaid(
    open.map(([note]) => note),
    story,
    directory,
  );
  return new Map(
    open.flatMap(([note, words]) => {
      const alias = note.aliases.find((each) => spellingsOf(each).some((phrase) => phrases.has(nameKey(phrase))));
      // The longest of a link's labels is likelier to be a name than "him" is.
      const name = alias ?? words.sort((one, other) => other.length - one.length)[0];
      return name && !revealed.has(note.path) ? [[note.path, capitalised(name)] as const] : [];
    }),
  );
}

/**
 * The keys of these notes' names and aliases that stand in the story's prose in any way, and the paths of those whose
 * true name stands there as a name: “it will rain” does not give away Will.
 */
async function namesSaid(
  notes: readonly Page[],
  story: AsyncIterable<string>,
  directory: Directory,
): Promise<{ phrases: Set<string>; revealed: Set<string> }> {
  const [phrases, revealed] = [new Set<string>(), new Set<string>()];
  if (notes.length === 0) return { phrases, revealed };
  const names = new StoryNames(directory);
  const secrets = new Set(notes.map(({ name }) => nameKey(name)));
  const patterns = notes
    .flatMap(({ name, aliases }) => [name, ...aliases.flatMap(spellingsOf)])
    .sort((one, other) => other.length - one.length)
    .map((phrase) =>
      asPattern(phrase)
        .replace(/['‘’"“”]/g, '.')
        .replaceAll(' ', '\\s'),
    );
  const any = new RegExp(`(?<![a-z\\d])(?:${patterns.join('|')})(?![a-z\\d])`, 'gi');
  for await (const body of story) {
    const prose = ownWords(body);
    const keys = [...new Set(names.unlink(prose).match(any))].map(nameKey);
    for (const key of keys) phrases.add(key);
    if (!keys.some((key) => secrets.has(key))) continue;
    for (const { page, from, to } of findMentions(prose, Names.of(directory))) {
      if (!isTrueName(names.unlink(prose.slice(from, to)), page)) continue;
      revealed.add(page.path);
      secrets.delete(nameKey(page.name));
    }
  }
  return { phrases, revealed };
}
