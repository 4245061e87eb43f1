import { sameOwner } from '../../ledger/key.ts';
import type { MarkBase, MarkKind } from '../../marks/kind.ts';
import { named } from '../../marks/named.ts';
import { forWhom } from '../../marks/small-print.ts';
import { escapeWords } from '../../marks/words.ts';
import { cardKey } from './built-in.ts';
import { printCards, readCards, readDeck } from './lines.ts';
import { changePile, isHeld, pileOf, type Card, type CardsState, type Taken } from './state.ts';

const FATES = ['Kept', 'Played', 'Discarded', 'Put back'] as const;

/** What becomes of cards that have been drawn: they go to the owner's hand, to the discards, or back into the deck. */
export interface HandMark extends MarkBase {
  readonly kind: 'card';
  readonly deck: string;
  readonly cards: readonly Card[];
  readonly fate: (typeof FATES)[number];
}

export const handKind: MarkKind<HandMark, CardsState> = {
  kind: 'card',
  form: 'quote',
  labels: ['Card'],
  isNew: true,
  example: '> **Card:** 7 of Hearts (Playing cards) → **Kept**',
  read({ subject, detail, result = '' }) {
    const fate = named(FATES, result);
    if (!fate) return 'A card is Kept, Played, Discarded or Put back.';
    if (!detail) return 'Name the card’s deck, in brackets.';
    const deck = readDeck(detail);
    const cards = readCards(deck, subject);
    return typeof cards === 'string' ? cards : { kind: 'card', deck, cards, fate };
  },
  write: ({ deck, cards, fate }) => ({
    label: 'Card',
    subject: printCards(cards),
    detail: escapeWords(deck),
    result: fate,
  }),
  show(mark) {
    const { deck, cards, fate } = mark;
    const subject = cards.map(({ name }) => name).join(', ');
    const whom = fate === 'Kept' ? forWhom(mark) : mark.owner ? ` by [[${mark.owner}]]` : '';
    const small = ['', subject, ` ${fate.toLowerCase()}${whom}`] as const;
    return { role: 'change', label: 'Card', subject, notes: [deck], result: fate, small };
  },
  fold(state, { deck, cards, fate }, { owner, problem }) {
    let { taken } = pileOf(state, deck);
    const isOwn = (card: Taken): boolean => isHeld(card) && sameOwner(card.hand ?? null, owner);
    for (const { name } of cards) {
      const key = cardKey(name);
      const twins = taken.filter((each) => each.key === key || (name === 'Joker' && each.name.endsWith(' Joker')));
      // Of twins, a discard is the one to keep, and any other fate is for the one in hand.
      const card = twins.findLast(fate === 'Kept' ? (each) => !isHeld(each) : isOwn) ?? twins.at(-1);
      if (!card) problem(`“${name}” is still in ${deck} at this line. It must be drawn first.`);
      else {
        const moved = fate === 'Put back' ? [] : [{ ...card, hand: fate === 'Kept' ? owner : undefined }];
        taken = [...taken.filter((each) => each !== card), ...moved];
      }
    }
    changePile(state, deck, taken);
  },
};
