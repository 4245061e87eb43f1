import type { DiceSource } from '../../dice/source.ts';
import type { MarkBase } from '../../marks/kind.ts';
import { sameName } from '../../pages/names.ts';
import { piecesOf, plainWords, rollsAgain } from '../../tables/calls.ts';
import { rollTable } from '../../tables/roll.ts';
import { evenTable } from '../../tables/table.ts';
import { counted } from '../../text/figures.ts';
import { cardKey } from './built-in.ts';
import { packCard, TAROT } from './card.ts';
import type { Deck, DeckCard, Decks } from './decks.ts';
import { isDraw, type DrawMark } from './draw-mark.ts';
import { foldShuffle, type ShuffleMark } from './shuffle-mark.ts';
import { wayUp } from './spelling.ts';
import { alreadyTaken, pileOf, type Card, type CardsState, type Taken } from './state.ts';
import { typedCards } from './typed-cards.ts';

const MOST_AT_ONCE = 100;

export interface Drawing {
  readonly deck: string;
  readonly count?: number;
  /** The real cards that the player drew, as they typed them. They take the place of `count`. */
  readonly typed?: string;
  /** Into the hand. */
  readonly kept?: boolean;
  /** The keys of cards that later marks have drawn. They are passed over, so that none is doubled. */
  readonly spokenFor?: readonly string[];
}

/** `cards` without one for each of `keys`. */
function without<Keyed extends { readonly key: string }>(cards: readonly Keyed[], keys: readonly string[]): Keyed[] {
  const counts = new Map<string, number>();
  for (const key of keys) counts.set(key, (counts.get(key) ?? 0) + 1);
  return cards.filter(({ key }) => {
    const count = counts.get(key) ?? 0;
    if (count > 0) counts.set(key, count - 1);
    return count === 0;
  });
}

/** The cards that the marks have not taken. */
export function cardsLeft(deck: Deck, state: CardsState): DeckCard[] {
  return without(
    deck.cards,
    pileOf(state, deck.name).taken.map(({ key }) => key),
  );
}

/** The first card that is out more often than the deck holds it, as when two computers have each drawn it. */
export function overdrawn(deck: Deck, state: CardsState): Taken | undefined {
  const held = deck.cards.map(({ key }) => key);
  return without(pileOf(state, deck.name).taken, held).at(0);
}

/** How many cards are left. Undefined for a deck whose table has gone, or has grown too large. */
export function countLeft(decks: Decks, name: string, state: CardsState): number | undefined {
  try {
    return cardsLeft(decks.get(name, state), state).length;
  } catch {
    return undefined;
  }
}

export const isOfDeck = (mark: MarkBase, deck: string): boolean => 'deck' in mark && sameName(String(mark.deck), deck);

/** The keys of what is drawn from a deck after its first `passed` marks, until it is next shuffled whole. */
export function drawnLater(marks: readonly MarkBase[], deck: string, passed: number): string[] {
  const later = marks.filter((mark) => isOfDeck(mark, deck)).slice(passed);
  const end = later.findIndex((mark) => mark.kind === 'shuffle' && (mark as ShuffleMark).how !== 'discards');
  return later
    .slice(0, end < 0 ? undefined : end)
    .flatMap((mark) => (isDraw(mark) ? mark.cards.map(({ name }) => cardKey(name)) : []));
}

/** One mark for each card, with its prompt. A hand of a pack's cards with no prompts is dealt on one line. */
export function drawCards(decks: Decks, state: CardsState, dice: DiceSource, drawing: Drawing): DrawMark[] {
  const deck = decks.get(drawing.deck, state);
  const left = cardsLeft(deck, state);
  const stock = { deck, left, free: without(left, drawing.spokenFor ?? []) };
  const typed = drawing.typed?.trim();
  const drawn = typed ? realCards(stock, state, typed) : chosenCards(decks, stock, dice, drawing.count);
  const marks = drawn.map(([from, card], index): DrawMark => {
    const { prompt: source, image } = decks.meaningOf(deck, from, card);
    const prompt = filledIn(source || (from.row && hasCalls(from.name) ? from.name : ''), decks, deck, dice);
    const draw = { deck: deck.name, cards: [card], left: left.length - index - 1 };
    return {
      kind: 'draw',
      ...draw,
      ...(drawing.kept && { kept: true }),
      ...(prompt && { prompt }),
      ...(image && { image }),
    };
  });
  const last = marks.at(-1);
  const isDealt = drawing.kept && !deck.table && marks.every(({ prompt, image }) => !prompt && !image);
  return isDealt && last ? [{ ...last, cards: marks.flatMap(({ cards }) => cards) }] : marks;
}

/** How a move gets its cards. They come by chance of their own, even where the player types the faces of the dice. */
export type Deal = (state: CardsState, drawing: Drawing) => (ShuffleMark | DrawMark)[];

/** A move that has been rolled must not fail for want of cards, so the discards are shuffled in when too few are left. */
export function drawForMove(decks: Decks, state: CardsState, dice: DiceSource, drawing: Drawing): ReturnType<Deal> {
  const deck = decks.get(drawing.deck, state);
  const { count = 1, spokenFor = [] } = drawing;
  if (without(cardsLeft(deck, state), spokenFor).length >= count) return drawCards(decks, state, dice, drawing);
  const shuffled = { piles: new Map(state.piles) };
  const shuffle: ShuffleMark = { kind: 'shuffle', deck: deck.name, how: 'discards' };
  foldShuffle(shuffled, shuffle);
  return [shuffle, ...drawCards(decks, shuffled, dice, drawing)];
}

type Drawn = readonly [from: DeckCard, card: Card];

interface Stock {
  readonly deck: Deck;
  readonly left: readonly DeckCard[];
  /** Those of them that no later mark has drawn. */
  readonly free: readonly DeckCard[];
}

function chosenCards(decks: Decks, { deck, left, free }: Stock, dice: DiceSource, count = 1): Drawn[] {
  if (!Number.isInteger(count) || count < 1 || count > MOST_AT_ONCE) {
    throw new Error(`Draw from 1 to ${MOST_AT_ONCE} cards at a time.`);
  }
  if (left.length < count) {
    const has = left.length === 0 ? 'no cards' : `only ${counted(left.length, 'card')}`;
    throw new Error(`“${deck.name}” has ${has} left. Shuffle it to draw more.`);
  }
  if (free.length < count) throw new Error(`The rest of “${deck.name}” is drawn further on in the journal.`);
  const pool = [...free];
  return Array.from({ length: count }).flatMap(() =>
    pool.splice(pool.length > 1 ? dice(pool.length) - 1 : 0, 1).map((from): Drawn => {
      const reversed = decks.settings.reversals && packCard(from.name)?.pack === TAROT && dice(2) === 2;
      return [from, { name: from.name, ...(reversed && { reversed }) }];
    }),
  );
}

function realCards({ deck, left, free }: Stock, state: CardsState, typed: string): Drawn[] {
  const pool = [...free];
  const cards = typedCards(deck, typed);
  if (cards.length === 0 || cards.length > MOST_AT_ONCE) throw new Error(`Type from 1 to ${MOST_AT_ONCE} cards.`);
  return cards.map(({ name, keys }) => {
    const fits = ({ key }: { key: string }): boolean => keys.includes(key);
    const index = pool.findIndex(fits);
    const [from] = index < 0 ? [] : pool.splice(index, 1);
    if (from)
      return [from, { name: from.name, ...(!sameName(name, from.name) && wayUp(name).reversed && { reversed: true }) }];
    const later = left.filter(fits).slice(free.filter(fits).length).at(0);
    if (later) throw new Error(`“${later.name}” is drawn further on in the journal.`);
    const gone = pileOf(state, deck.name).taken.find(fits);
    throw new Error(gone ? alreadyTaken(gone) : `You have typed “${name}” twice.`);
  });
}

const hasCalls = (text: string): boolean => !rollsAgain(text) && piecesOf(text).length > 1;

/** A prompt as plain words, with the dice and tables that it calls for rolled. */
function filledIn(prompt: string, { catalogue }: Decks, { name, table }: Deck, dice: DiceSource): string {
  if (!hasCalls(prompt)) return plainWords(prompt);
  const source = evenTable(name, [prompt]);
  return rollTable({ ...source, dice: 'd1', source, set: table?.set ?? { name, tables: [] } }, catalogue, dice).result;
}
