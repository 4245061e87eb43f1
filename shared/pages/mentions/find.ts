/** Where a page speaks of a character or a note: by a link, or by a name with no brackets. */
import { ADDRESS } from '../../markdown/addresses.ts';
import { CODE_SPAN } from '../../markdown/code.ts';
import { proseSpans, readLayout } from '../../markdown/layout.ts';
import { findLinks, LINK } from '../../markdown/links.ts';
import { QUOTE_LABEL } from '../../markdown/mark-syntax.ts';
import { spanAt, type Span } from '../../markdown/span.ts';
import type { Owner } from '../directory.ts';
import type { Match, Names } from './names.ts';

export interface Mention extends Span {
  readonly page: Owner;
  readonly isLink: boolean;
}

/** Links, code, addresses and tags. */
const NOT_PROSE = new RegExp(
  [
    LINK.source,
    CODE_SPAN.source,
    String.raw`\]${ADDRESS}|\]\(#roll "(?:\\.|[^"\\])*"\)|https?://\S+|</?[a-z][^<>]{0,200}>`,
  ].join('|'),
  'g',
);

/** “O’Neil” is not Neil, “Mary-Ann” is neither Mary nor Ann, and “don’t” is not Don. */
const JOINED_BEFORE = /(?:\bO['’]|\p{Lu}\p{Ll}+-)$/u;
const JOINED_AFTER = /^(?:['’](?!(?:[sdSD]|ll|ve)\b)\p{Script=Latin}|-\p{Lu})/u;

const SENTENCE_START = /(?:(?:^|[.!?…:→|>+—–-])[\s*_"”’')\]]*|["“‘'«([][*_]*)$/;
const POSSESSIVE = /^['’]s\b/;
const SPEAKS = /^ (?:says|said|asks|asked|replies|replied)\b/;
const ACTS = /^ (?!(?:is|was|has|as|his|its|this|us)\b)\p{Ll}+(?:s|ed)\b/u;
const STARTS_A_CLAUSE =
  /^ (?:\p{Lu}|(?:you|he|she|it|we|they|me|him|her|us|them|the|an?|this|that|these|those|there|my|your|his|its|our|their|so|not|for|of|(?:any|some|every)\w*)\b)/u;

/** Where another editor has wrapped a long line between two words. */
const WRAP = /\n(?=\p{L})(?<=.{50}\p{L}\n)/gu;

const REACH = 24;

/**
 * How sure it is that the words are a name. An everyday word has its capital anyway at the start of a sentence, and
 * there it is `likely`: a name only on a page that surely speaks of the same person.
 */
function certainty(line: string, { name, from, to, last }: Match): 'sure' | 'likely' | 'no' {
  const after = line.slice(to, to + REACH);
  const before = (at: number): string => line.slice(Math.max(0, at - REACH), at);
  if (name.page.needsLink || JOINED_BEFORE.test(before(from)) || JOINED_AFTER.test(after)) return 'no';
  if (!name.isCommon || !(line.startsWith('#') || SENTENCE_START.test(before(last)))) return 'sure';
  const isPerson = name.page.kind === 'character' || name.page.noteKind === 'person';
  if (POSSESSIVE.test(after) || SPEAKS.test(after) || (isPerson && ACTS.test(after))) return 'sure';
  return STARTS_A_CLAUSE.test(after) ? 'no' : 'likely';
}

function proseMatches(line: string, names: Names): Match[] {
  const matches = names.matches(line);
  if (matches.length === 0) return matches;
  const start = QUOTE_LABEL.exec(line)?.[0].length ?? 0;
  const others = [...line.matchAll(NOT_PROSE)].map(({ 0: all, index }) => ({ from: index, to: index + all.length }));
  return matches.filter(({ from, to }) => from >= start && !spanAt(others, from) && !spanAt(others, to - 1));
}

/** Every mention of a page, in order: those in marks and asides too, but none in code or front matter. */
export function findMentions(text: string, names: Names): Mention[] {
  const layout = readLayout(text);
  const sure = findLinks(text, layout).flatMap(({ target, from, to }): Mention[] => {
    const page = names.directory.owner(target);
    return page ? [{ page, from, to, isLink: true }] : [];
  });
  const likely: Mention[] = [];
  for (const span of proseSpans(text, layout)) {
    let at = span.from;
    for (const line of text.slice(span.from, span.to).replace(WRAP, ' ').split('\n')) {
      for (const match of proseMatches(line, names)) {
        const mention = { page: match.name.page, from: at + match.from, to: at + match.to, isLink: false };
        ({ sure, likely, no: undefined })[certainty(line, match)]?.push(mention);
      }
      at += line.length + 1;
    }
  }
  const present = new Set(sure.map(({ page }) => page));
  return [...sure, ...likely.filter(({ page }) => present.has(page))].sort((one, other) => one.from - other.from);
}

/** The characters and notes that a text speaks of, in the order that they are met. */
export function mentionedIn(text: string, names: Names): Owner[] {
  return [...new Set(findMentions(text, names).map(({ page }) => page))];
}
