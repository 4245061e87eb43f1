/** The names of a campaign's characters and notes, as a tree of words. One pass over a line finds them all. */
import { takeAsides } from '../../markdown/private.ts';
import type { Span } from '../../markdown/span.ts';
import { once } from '../../once.ts';
import { UNSPACED_LETTER } from '../../text/fold.ts';
import { isOwner, type Directory, type Owner } from '../directory.ts';
import { nameKey, singleSpaced } from '../names.ts';
import { isCommon } from './common-words.ts';

/** One way to call a page. */
export interface Name {
  readonly page: Owner;
  readonly text: string;
  /** It is one word with a capital, or an everyday word, and is no name in lower case. */
  readonly needsCapital: boolean;
  /** It is an everyday word, with or without an article. */
  readonly isCommon: boolean;
}

/** A name's words in a line, which may yet be only words. */
export interface Match extends Span {
  readonly name: Name;
  /** Where its last word starts. */
  readonly last: number;
}

interface Branch {
  name?: Name;
  /** By what stands between the words, and then the next word. */
  next?: Map<string, Branch>;
}

interface Patterns {
  readonly words: RegExp;
  /** What stands between a word and the next, and that word. */
  readonly nextWord: RegExp;
}

function patternsOf(letters: string, word: string): Patterns {
  return { words: new RegExp(word, 'gu'), nextWord: new RegExp(`([^${letters}]{0,4})(${word})`, 'uy') };
}

const LETTERS = String.raw`\p{L}\p{M}\p{N}`;
const anyScript = once(() =>
  patternsOf(LETTERS, `(?:[a-zA-Z0-9]|(?!${UNSPACED_LETTER})[${LETTERS}])+|${UNSPACED_LETTER}`),
);
const ENGLISH = patternsOf('a-zA-Z0-9', '[a-zA-Z0-9]+');
/** Anything but ASCII, punctuation, arrows and mathematical signs. */
const OTHER_LETTER = /[^\0-~\xa0«·»×\u2000-\u206f\u2190-\u22ff]/;

/** Those for any script are slow to compile and to run. */
const patternsFor = (text: string): Patterns => (OTHER_LETTER.test(text) ? anyScript() : ENGLISH);

const ARTICLE = /^(?:the|an?) (?=.)/i;

const keyOf = (word: string): string => (/[^ -~]/.test(word) ? nameKey(word) : word.toLowerCase());
const gapKey = (gap: string): string =>
  gap === ' ' ? gap : singleSpaced(gap).replace(/[‘’]/g, "'").replace(/[“”]/g, '"');

/** “The Salt Guild” is also “Salt Guild”. */
export function spellingsOf(name: string): string[] {
  const rest = name.replace(ARTICLE, '');
  return rest !== name && /^\p{Lu}/u.test(rest) ? [name, rest] : [name];
}

const OF_DIRECTORY = new WeakMap<Directory, Names>();

export class Names {
  readonly directory: Directory;
  /** Those that count in prose. */
  readonly all: Name[] = [];
  readonly #first = new Map<string, Branch>();

  static of(directory: Directory): Names {
    const names = OF_DIRECTORY.get(directory) ?? new Names(directory);
    OF_DIRECTORY.set(directory, names);
    return names;
  }

  /** Where two pages share a name, a page's own wins over an alias, and that over “Salt Guild” for “The Salt Guild”. */
  private constructor(directory: Directory) {
    this.directory = directory;
    const owners = directory.pages.filter(isOwner);
    for (const page of owners) this.#add(page, page.name);
    for (const page of owners) for (const alias of page.aliases) this.#add(page, alias);
    for (const page of owners) {
      for (const name of [page.name, ...page.aliases]) {
        for (const short of spellingsOf(name).slice(1)) this.#add(page, short);
      }
    }
  }

  /** The longest name at each place of a line, in order. A name inside another is passed over. */
  matches(line: string): Match[] {
    const found: Match[] = [];
    const { words, nextWord } = patternsFor(line);
    words.lastIndex = 0;
    for (let word = words.exec(line); word; word = words.exec(line)) {
      const branch = this.#first.get(keyOf(word[0]));
      const match = branch && longest(line, nextWord, branch, word.index, words.lastIndex);
      if (!match) continue;
      found.push(match);
      words.lastIndex = match.to;
    }
    return found;
  }

  #add(page: Owner, spelled: string): void {
    const text = takeAsides(spelled).words;
    const words = [...text.matchAll(patternsFor(text).words)];
    if (!/\p{L}.|.\p{L}/u.test(text)) return;
    let branch: Branch = { next: this.#first };
    let end: number | undefined;
    for (const { 0: word, index } of words) {
      const key = gapKey(text.slice(end ?? index, index)) + keyOf(word);
      const next = branch.next?.get(key) ?? {};
      (branch.next ??= new Map()).set(key, next);
      [branch, end] = [next, index + word.length];
    }
    if (branch.name) return;
    const last = words.at(-1)?.[0] ?? '';
    const common = words.length === (ARTICLE.test(text) ? 2 : 1) && isCommon(keyOf(last));
    const needsCapital = common || (words.length === 1 && /^\p{Lu}/u.test(last));
    branch.name = { page, text, needsCapital, isCommon: common };
    if (!page.needsLink) this.all.push(branch.name);
  }
}

function longest(line: string, nextWord: RegExp, first: Branch, from: number, firstEnd: number): Match | undefined {
  let match: Match | undefined;
  let [last, to] = [from, firstEnd];
  for (let branch: Branch | undefined = first; branch;) {
    const { name } = branch;
    if (name && !(name.needsCapital && /^\p{Ll}/u.test(line.slice(last, to)))) match = { name, from, to, last };
    nextWord.lastIndex = to;
    const [, gap = '', word = '']: readonly string[] = (branch.next && nextWord.exec(line)) ?? [];
    branch = branch.next?.get(gapKey(gap) + keyOf(word));
    last = to + gap.length;
    to = last + word.length;
  }
  return match;
}
