/** Real cards, as a player types them: `7H QS`, `tower reversed and the sun`, `crow, dry well`. */
import { nameKey } from '../../pages/names.ts';
import { cardKey, cardsMeant } from './built-in.ts';
import { PACK_NAMES, packCard, PLAYING_CARDS } from './card.ts';
import type { Deck } from './decks.ts';
import { wayUp } from './spelling.ts';

export interface TypedCard {
  readonly name: string;
  /** The cards of the deck that it can be. Only a bare `Joker` has two. */
  readonly keys: readonly string[];
}

/** It is kept between the pieces, as a card's own name may hold one. */
const SEPARATOR = /([,;](?! ?rev)| and )/i;
const MOST_SEPARATORS_IN_NAME = 8;

/** Throws if any names no card of the deck, or could be several. */
export function typedCards(deck: Deck, typed: string): TypedCard[] {
  const inDeck = new Set(deck.cards.map(({ key }) => key));
  const packs = PACK_NAMES.filter((pack) => deck.cards.some(({ name }) => packCard(name)?.pack === pack));
  const keysOf = (name: string): string[] => {
    const upright = wayUp(name).name;
    const keys = [cardKey(name), ...cardsMeant(upright, packs).map((card) => card.name), cardKey(upright)];
    return keys.filter((key) => inDeck.has(key));
  };
  const own = new Set(deck.cards.flatMap(({ name, row }) => (row ? nameKey(name) : [])));
  const isOwn = (text: string): boolean => own.has(nameKey(text)) || own.has(nameKey(wayUp(text).name));
  return listed(typed, isOwn).flatMap((name) => {
    const splits = isOwn(name) ? [[name]] : [name.split(/ +/), [name]];
    const readings = splits.map((names) => names.map((name) => ({ name, keys: keysOf(name) })));
    const exact = readings.find((cards) => cards.every(({ keys }) => keys.length > 0));
    return exact ?? { name, keys: [keyByWords(deck, name)] };
  });
}

/** The items of a list. Neighbours that make one name between them stay together. */
function listed(typed: string, isName: (text: string) => boolean): string[] {
  const pieces = typed.split(SEPARATOR);
  const items: string[] = [];
  for (let start = 0; start < pieces.length;) {
    const upTo = (end: number): string => pieces.slice(start, end).join('').trim();
    let end = Math.min(pieces.length, start + 1 + 2 * MOST_SEPARATORS_IN_NAME);
    while (end > start + 1 && !isName(upTo(end))) end -= 2;
    items.push(upTo(end));
    start = end + 1;
  }
  return items.filter(Boolean);
}

const wordsOf = (text: string): string =>
  ` ${nameKey(text)
    .replace(/[^\p{L}\p{N}]+/gu, ' ')
    .trim()} `;

/** The one card of the player's own that has these words in its name. */
function keyByWords(deck: Deck, typed: string): string {
  const words = wordsOf(wayUp(typed).name);
  const fitting = deck.cards.filter(({ name, row }) => row && wordsOf(name).includes(words));
  const [card] = fitting;
  const another = fitting.find(({ key }) => key !== card?.key);
  if (card && another) throw new Error(`“${typed}” could be “${card.name}” or “${another.name}”.`);
  if (card) return card.key;
  const isJoker = deck.name === PLAYING_CARDS && cardsMeant(typed, [PLAYING_CARDS]).length > 0;
  throw new Error(`“${typed}” is no card of ${deck.name}.${isJoker ? ' Tick “With jokers” to add them.' : ''}`);
}
