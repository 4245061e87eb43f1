/** The cards that come with the app. */

export const PLAYING_CARDS = 'Playing cards';
export const TAROT = 'Tarot';

export type Pack = typeof PLAYING_CARDS | typeof TAROT;

export const SUITS = {
  [PLAYING_CARDS]: ['Hearts', 'Diamonds', 'Clubs', 'Spades'],
  [TAROT]: ['Wands', 'Cups', 'Swords', 'Pentacles'],
} as const;

export type Suit = (typeof SUITS)[Pack][number];

export interface PackCard {
  readonly name: string;
  readonly pack: Pack;
  /** A joker and a card of the major arcana have none. */
  readonly suit?: Suit;
  /** In a suit, from 1 for the ace. In the major arcana, its number. */
  readonly rank: number;
}

const NUMBERS = ['Ace', '2', '3', '4', '5', '6', '7', '8', '9', '10'];

export const RANKS: Record<Pack, readonly string[]> = {
  [PLAYING_CARDS]: [...NUMBERS, 'Jack', 'Queen', 'King'],
  [TAROT]: [...NUMBERS, 'Page', 'Knight', 'Queen', 'King'],
};

export const MAJOR_ARCANA = [
  'The Fool',
  'The Magician',
  'The High Priestess',
  'The Empress',
  'The Emperor',
  'The Hierophant',
  'The Lovers',
  'The Chariot',
  'Strength',
  'The Hermit',
  'Wheel of Fortune',
  'Justice',
  'The Hanged Man',
  'Death',
  'Temperance',
  'The Devil',
  'The Tower',
  'The Star',
  'The Moon',
  'The Sun',
  'Judgement',
  'The World',
] as const;

const suited = (pack: Pack): PackCard[] =>
  SUITS[pack].flatMap((suit) =>
    RANKS[pack].map((rank, index) => ({ name: `${rank} of ${suit}`, pack, suit, rank: index + 1 })),
  );

const unsuited = (pack: Pack, names: readonly string[]): PackCard[] =>
  names.map((name, rank) => ({ name, pack, rank }));

export const PACKS: Record<Pack, readonly PackCard[]> = {
  [PLAYING_CARDS]: [...suited(PLAYING_CARDS), ...unsuited(PLAYING_CARDS, ['Red Joker', 'Black Joker'])],
  [TAROT]: [...unsuited(TAROT, MAJOR_ARCANA), ...suited(TAROT)],
};

export const PACK_NAMES: readonly Pack[] = [PLAYING_CARDS, TAROT];

const BY_NAME = new Map(PACK_NAMES.flatMap((pack) => PACKS[pack].map((card) => [card.name, card] as const)));

/** The card with just this name. */
export const packCard = (name: string): PackCard | undefined => BY_NAME.get(name);

const ORDER = new Map([...BY_NAME.keys()].map((name, index) => [name, index]));

/** By suit and rank, and then the player's own cards as they stand. */
export function inPackOrder<Each extends { readonly name: string }>(cards: readonly Each[]): Each[] {
  const place = ({ name }: Each): number => ORDER.get(name) ?? ORDER.size;
  return [...cards].sort((a, b) => place(a) - place(b));
}

export const isJoker = ({ pack, suit }: PackCard): boolean => pack === PLAYING_CARDS && !suit;

export const isRed = ({ suit, name }: PackCard): boolean =>
  suit === 'Hearts' || suit === 'Diamonds' || name === 'Red Joker';

/** The number on a card of the major arcana: `0`, `XIV`. */
export function numeral(rank: number): string {
  const ones = ['', 'I', 'II', 'III', 'IV', 'V', 'VI', 'VII', 'VIII', 'IX'];
  return 'X'.repeat(Math.floor(rank / 10)) + ones[rank % 10] || '0';
}
