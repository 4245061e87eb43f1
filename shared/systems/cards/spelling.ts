/** Cards as players spell them: `7 of Hearts`, `seven of hearts`, `7H`, `7♥`, `Any 7`, `2-10 of Cups`, `XVI The Tower`. */
import {
  isJoker,
  isRed,
  MAJOR_ARCANA,
  numeral,
  PACKS,
  PLAYING_CARDS,
  RANKS,
  SUITS,
  TAROT,
  type Pack,
  type PackCard,
} from './card.ts';

/** What one word says of a card: its rank or else its suit. Words of one sort are alternatives. */
interface Term {
  readonly sort: 'rank' | 'suit';
  readonly rank?: number;
  fits(card: PackCard): boolean;
}

const LONGEST_SPELLING = 200;
const SIGNS = [
  [/[♥♡❤]/g, 'hearts'],
  [/[♦♢◆◇]/g, 'diamonds'],
  [/[♣♧]/g, 'clubs'],
  [/[♠♤]/g, 'spades'],
] as const;
const NUMBER_WORDS = 'one two three four five six seven eight nine ten'.split(' ');
const FILLERS = new Set('any all every an the of in or and card cards suit suits arcana other others else'.split(' '));
const EVERY_CARD = /^(?:(?:any|all|every)(?:thing)?(?: others?| else)?(?: cards?)?|others?|otherwise|default)$/;
const ARTICLE =
  /\ba (?=(?:heart|diamond|club|spade|wand|cup|sword|pentacle|jack|page|knight|queen|king|joker|face|court|red|black)\b)/g;

/** `2 of clubs-10 of clubs` */
const SUIT_AT_BOTH_ENDS = /(?: of)? ([a-z]+)-(\w+)(?: of)? \1\b/g;

const OTHER_NAMES: Readonly<Record<string, string>> = {
  Wands: 'staff stave rod baton',
  Cups: 'chalice',
  Pentacles: 'coin disk disc',
  '2': 'deuce',
  Jack: 'j knave',
  Page: 'knave princess pg',
  Knight: 'kn prince',
  Queen: 'q',
  King: 'k',
  Ace: 'a',
  'The Magician': 'magus',
  'The High Priestess': 'priestess',
  'The Hierophant': 'pope',
  'The Lovers': 'lover',
  Strength: 'fortitude',
  'Wheel of Fortune': 'wheel',
  Judgement: 'judgment',
  'The World': 'universe',
};

const spellingsOf = (name: string): string[] => [name.toLowerCase(), ...(OTHER_NAMES[name]?.split(' ') ?? [])];

const ofRanks = (test: (rank: number) => boolean, rank?: number): Term => ({
  sort: 'rank',
  rank,
  fits: (card) => card.suit !== undefined && test(card.rank),
});

const ofSuits = (fits: Term['fits']): Term => ({ sort: 'suit', fits });

function vocabularyOf(pack: Pack): Map<string, Term> {
  const terms = new Map<string, Term>();
  const add = (words: readonly string[], term: Term): void => {
    for (const word of words) terms.set(word, term);
  };
  for (const [index, name] of RANKS[pack].entries()) {
    const words = [...spellingsOf(name), String(index + 1), ...NUMBER_WORDS.slice(index, index + 1)];
    add(
      index === 9 ? [...words, 't'] : words,
      ofRanks((rank) => rank === index + 1, index + 1),
    );
  }
  for (const suit of SUITS[pack]) {
    const [name = '', ...others] = spellingsOf(suit);
    add(
      [name.slice(0, -1), name.charAt(0), ...others],
      ofSuits((card) => card.suit === suit),
    );
  }
  add(
    ['face', 'court', 'royal', 'picture'],
    ofRanks((rank) => rank > 10),
  );
  add(
    ['number', 'numbered', 'pip'],
    ofRanks((rank) => rank <= 10),
  );
  add(
    ['odd'],
    ofRanks((rank) => rank <= 10 && rank % 2 === 1),
  );
  add(
    ['even'],
    ofRanks((rank) => rank <= 10 && rank % 2 === 0),
  );
  if (pack === TAROT) {
    add(
      ['major', 'trump'],
      ofSuits(({ suit }) => !suit),
    );
    add(
      ['minor'],
      ofSuits(({ suit }) => suit !== undefined),
    );
  } else {
    add(['red'], ofSuits(isRed));
    add(
      ['black'],
      ofSuits((card) => !isRed(card)),
    );
    add(['joker'], { sort: 'rank', fits: isJoker });
  }
  return terms;
}

const VOCABULARY = { [PLAYING_CARDS]: vocabularyOf(PLAYING_CARDS), [TAROT]: vocabularyOf(TAROT) };

const withoutThe = (words: string): string => words.replace(/^the /, '');

const MAJORS = new Map(
  MAJOR_ARCANA.flatMap((name, rank) =>
    [...spellingsOf(name), numeral(rank).toLowerCase()].map((word) => [withoutThe(word), rank] as const),
  ),
);

/** In lower case, with suits as words, `-` in a range and `,` between alternatives, and no other punctuation. */
function plain(typed: string): string {
  let text = typed.normalize('NFKC').toLowerCase();
  for (const [sign, suit] of SIGNS) text = text.replace(sign, ` ${suit} `);
  return text
    .replace(/['’]s\b|\p{M}/gu, '')
    .replace(/ (?:to|through) |[–—−]|\.{2,}/g, '-')
    .replace(/[/;&]/g, ',')
    .replace(/[^\p{L}\d,-]+/gu, ' ')
    .replace(/ ?([,-]) ?/g, '$1')
    .trim();
}

/** The cards of a pack that some words name. None, unless every word is understood. */
export function cardsNamed(pack: Pack, typed: string): PackCard[] {
  if (typed.length > LONGEST_SPELLING) return [];
  const text = plain(typed);
  if (EVERY_CARD.test(text)) return [...PACKS[pack]];
  const majors = pack === TAROT ? text.split(/,| or | and /).flatMap(majorsNamed) : [undefined];
  if (!majors.includes(undefined)) return PACKS[pack].filter(({ suit, rank }) => !suit && majors.includes(rank));
  const groups = groupsOf(termsIn(pack, text));
  const fitsSort = (card: PackCard, terms: readonly Term[]): boolean =>
    terms.length === 0 || terms.some((term) => term.fits(card));
  return PACKS[pack].filter((card) => groups.some(({ rank, suit }) => fitsSort(card, rank) && fitsSort(card, suit)));
}

/** One card, or a range of numerals: `I-V`. */
function majorsNamed(text: string): (number | undefined)[] {
  const [from, to] = /^(0|[ivx]+)-([ivx]+)$/.exec(text)?.slice(1).map(majorNamed) ?? [];
  if (from === undefined || to === undefined) return [majorNamed(text)];
  return [...MAJOR_ARCANA.keys()].slice(Math.min(from, to), Math.max(from, to) + 1);
}

/** Packs differ in how they number Strength and Justice, so a name counts before the number beside it. */
function majorNamed(text: string): number | undefined {
  const name = text.replace(/^(?:\d{1,2}|[ivx]{1,5})[ -]|[ -](?:\d{1,2}|[ivx]{1,5})$/, '');
  return MAJORS.get(withoutThe(name));
}

function termsIn(pack: Pack, text: string): Term[] {
  const words = text
    .replace(ARTICLE, '')
    .replace(/\b((?:any|all) \d+)s\b/g, '$1')
    .replace(/-of-/g, ' ')
    .replace(SUIT_AT_BOTH_ENDS, '-$2 $1')
    .split(/[ ,]/)
    .filter((word) => word && !FILLERS.has(word));
  const terms = words.map((word) => termsOf(pack, word));
  return terms.some((each) => each.length === 0) ? [] : terms.flat();
}

/** One word, which may be a range, a plural, or a rank and a suit run together. */
function termsOf(pack: Pack, word: string): Term[] {
  const known = (each: string): Term | undefined => VOCABULARY[pack].get(each);
  const whole =
    known(word) ?? (word.length > 3 ? (known(word.replace(/s$/, '')) ?? known(word.replace(/es$/, ''))) : undefined);
  if (whole) return [whole];
  if (word.includes('-')) {
    const [first = [], last = [], extra] = word.split('-').map((end) => termsOf(pack, end));
    const [from, to] = [first, last].map((end) => end.find(({ rank }) => rank)?.rank);
    if (extra || first.length === 0 || last.length === 0) return [];
    if (!from || !to) return [...first, ...last];
    // The ace may end a range as well as start one.
    const range = ofRanks((rank) => (to === 1 ? rank >= from || rank === 1 : rank >= from && rank <= to));
    return [range, ...[...first, ...last].filter(({ sort }) => sort === 'suit')];
  }
  const splits =
    word.length > 3 ? [] : [word.length - 1, 1].map((at) => [word.slice(0, at), word.slice(at)].map(known));
  const [one, other] = splits.find(([a, b]) => a && b && a.sort !== b.sort) ?? [];
  return one && other ? [one, other] : [];
}

/** `Jack, Queen of Hearts, 2 of Clubs` is two groups: one ends when a word of the sort that began it comes round again. */
function groupsOf(terms: readonly Term[]): Record<Term['sort'], Term[]>[] {
  const groups: Record<Term['sort'], Term[]>[] = [];
  for (const [index, term] of terms.entries()) {
    if (term.sort === terms[0]?.sort && terms[index - 1]?.sort !== term.sort) groups.push({ rank: [], suit: [] });
    groups.at(-1)?.[term.sort].push(term);
  }
  return groups;
}

const WAY_UP = /[ ,(-]*\b(?:(reversed?|rev|inverted|upside[ -]down|(?<=\()r(?=\)))|upright)\b[.)]*/i;

/** Takes “reversed” or “upright” out of a card's name. `reversed` is absent if it says neither. */
export function wayUp(typed: string): { readonly name: string; readonly reversed?: boolean } {
  const found = typed.length > LONGEST_SPELLING ? null : WAY_UP.exec(typed);
  return found ? { name: typed.replace(WAY_UP, ' ').trim(), reversed: Boolean(found[1]) } : { name: typed };
}
