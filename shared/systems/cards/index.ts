import { sameOwner } from '../../ledger/key.ts';
import type { System } from '../../ledger/system.ts';
import { nameKey } from '../../pages/names.ts';
import { entryOf, isOwnNote, readSettings } from '../../pages/settings.ts';
import { counted } from '../../text/figures.ts';
import { builtInDeck } from './built-in.ts';
import { drawKind, inlineDrawKind } from './draw-mark.ts';
import { handKind } from './hand-mark.ts';
import { cardSettings } from './settings.ts';
import { shuffleKind } from './shuffle-mark.ts';
import { cardTitle, pileOf, pilesInUse, wholePile, type CardsState } from './state.ts';

export const cards = {
  switch: { key: 'cards', title: 'Cards' } as const,
  kinds: [drawKind, inlineDrawKind, handKind, shuffleKind],
  settings: cardSettings,
  isTakenUp: ({ front }) => !isOwnNote(entryOf(front, cardSettings.key), Object.keys(cardSettings.schema)),

  start(front): CardsState {
    const { deck } = readSettings(cardSettings, front).values;
    const name = builtInDeck(deck)?.name ?? deck.trim();
    return { piles: new Map(name ? [[nameKey(name), wholePile(name)]] : []) };
  },

  losses(before, after) {
    return pilesInUse(before).flatMap(({ name, taken }) => {
      const back = taken.length - pileOf(after, name).taken.length;
      if (back > 0) return `${counted(back, 'card')} ${back === 1 ? 'goes' : 'go'} back into ${name}`;
      return back < 0 ? `${name} has ${counted(-back, 'card')} fewer` : [];
    });
  },

  listings(state, owner) {
    const piles = pilesInUse(state);
    const held = piles.flatMap(({ taken }) => taken.filter(({ hand }) => hand !== undefined && sameOwner(hand, owner)));
    const decks = owner
      ? []
      : piles.map(({ name, taken }) => `${name}: ${counted(taken.length, 'card')} out of the deck`);
    return [
      { title: 'Decks', lines: decks },
      { title: 'Cards in hand', lines: held.map(cardTitle) },
    ];
  },
} satisfies System<CardsState>;
