import type { Place } from '../../marks/kind.ts';
import type { Owner } from '../../pages/directory.ts';
import { nameKey } from '../../pages/names.ts';

export interface Card {
  readonly name: string;
  readonly reversed?: boolean;
}

/** A card that is out of its deck: in a hand, or else among the discards. */
export interface Taken extends Card {
  /** Its `cardKey`. */
  readonly key: string;
  /** Whose hand it is in. The player's own is null, and a discard has none. */
  readonly hand?: Owner | null;
  /** The player's own picture of it. */
  readonly image?: string;
  /** The mark that drew it. */
  readonly place: Place;
}

/** What the marks have done to one deck. No order is stored: the deck is whatever has not been taken. */
export interface Pile {
  readonly name: string;
  /** In the order that they were drawn, or last moved. */
  readonly taken: readonly Taken[];
  /** Those, or with none the cards that were out last. A table that has been renamed is known by them. */
  readonly lastOut: readonly Taken[];
  /** How many marks have named it. */
  readonly marks: number;
  readonly isPutAway: boolean;
}

export interface CardsState {
  /** By `nameKey`. The deck that was last used is last. */
  readonly piles: Map<string, Pile>;
}

export const wholePile = (name: string): Pile => ({ name, taken: [], lastOut: [], marks: 0, isPutAway: false });

export function pileOf({ piles }: CardsState, deck: string): Pile {
  return piles.get(nameKey(deck)) ?? wholePile(deck);
}

/** Records one more mark of a deck. */
export function changePile(state: CardsState, deck: string, taken: readonly Taken[], isPutAway = false): void {
  const { name, marks, lastOut } = pileOf(state, deck);
  state.piles.delete(nameKey(deck));
  state.piles.set(nameKey(deck), {
    name,
    taken,
    lastOut: taken.length > 0 ? taken : lastOut,
    marks: marks + 1,
    isPutAway,
  });
}

export function pilesInUse({ piles }: CardsState): Pile[] {
  return [...piles.values()].filter(({ isPutAway }) => !isPutAway);
}

export const isHeld = ({ hand }: Taken): boolean => hand !== undefined;

/** `The Tower (reversed)` */
export const cardTitle = ({ name, reversed }: Card): string => (reversed ? `${name} (reversed)` : name);

/** Why a card cannot be drawn: `7 of Hearts has gone already.` */
export function alreadyTaken({ name, hand }: Taken): string {
  if (hand === undefined) return `“${name}” has gone already, and is among the discards.`;
  return `“${name}” has gone already, and is in ${hand ? `${hand.name}’s` : 'your'} hand.`;
}
