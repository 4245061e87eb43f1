/** The decks that need no table: the two packs, and parts of them. */
import { named } from '../../marks/named.ts';
import { once } from '../../once.ts';
import { nameKey } from '../../pages/names.ts';
import { isJoker, PACK_NAMES, packCard, PACKS, PLAYING_CARDS, SUITS, TAROT, type Pack, type PackCard } from './card.ts';
import { cardsNamed } from './spelling.ts';

export interface BuiltInDeck {
  readonly name: string;
  readonly pack: Pack;
  /** With the jokers, for the whole pack of playing cards. */
  readonly cards: readonly PackCard[];
}

const PARTS: Record<Pack, readonly string[]> = {
  [PLAYING_CARDS]: [...SUITS[PLAYING_CARDS], 'Face cards', 'Number cards'],
  [TAROT]: ['Major Arcana', 'Minor Arcana', ...SUITS[TAROT]],
};

function partOf(pack: Pack, name: string): BuiltInDeck {
  const cards = once(() => cardsNamed(pack, name));
  return {
    name,
    pack,
    get cards(): readonly PackCard[] {
      return cards();
    },
  };
}

export const BUILT_IN: readonly BuiltInDeck[] = [
  ...PACK_NAMES.map((pack) => ({ name: pack, pack, cards: PACKS[pack] })),
  ...PACK_NAMES.flatMap((pack) => PARTS[pack].map((name) => partOf(pack, name))),
];

const NAMES = BUILT_IN.map(({ name }) => name);

export function builtInDeck(typed: string): BuiltInDeck | undefined {
  const name = named(NAMES, typed);
  return (name && BUILT_IN.find((deck) => deck.name === name)) || undefined;
}

/** The one card of a pack that some words name. A bare `Joker` is either of the two. */
export function cardsMeant(typed: string, packs: readonly Pack[] = PACK_NAMES): readonly PackCard[] {
  const exact = packCard(typed);
  if (exact && packs.includes(exact.pack)) return [exact];
  const named = packs.map((pack) => cardsNamed(pack, typed));
  return named.find((cards) => cards.length === 1 || (cards.length > 0 && cards.every(isJoker))) ?? [];
}

/** What a card is known by, however it is spelled. */
export function cardKey(name: string): string {
  const [card, another] = cardsMeant(name);
  return card && !another ? card.name : nameKey(name);
}
