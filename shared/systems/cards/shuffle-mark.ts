import type { MarkBase, MarkKind, SmallPrint } from '../../marks/kind.ts';
import { named } from '../../marks/named.ts';
import { escapeWords } from '../../marks/words.ts';
import { builtInDeck } from './built-in.ts';
import { readDeck } from './lines.ts';
import { changePile, isHeld, pileOf, type CardsState } from './state.ts';

const EXTENTS = ['discards', 'put away', 'everything', 'all', 'discards only', 'the discards'] as const;

/** Every card goes back into the deck, unless `how` says `discards`. A deck that is `put away` leaves the panel too. */
export interface ShuffleMark extends MarkBase {
  readonly kind: 'shuffle';
  readonly deck: string;
  readonly how?: 'discards' | 'put away';
}

function smallPrint({ deck, how }: ShuffleMark): SmallPrint {
  if (how === 'discards') return ['Discards shuffled into ', deck];
  return ['', deck, ` ${how ?? 'shuffled'}`];
}

export function foldShuffle(state: CardsState, { deck, how }: ShuffleMark): void {
  changePile(state, deck, how === 'discards' ? pileOf(state, deck).taken.filter(isHeld) : [], how === 'put away');
}

export const shuffleKind: MarkKind<ShuffleMark, CardsState> = {
  kind: 'shuffle',
  form: 'quote',
  labels: ['Shuffle'],
  isNew: true,
  takesUp: true,
  example: '> **Shuffle:** Playing cards',
  read({ subject, whole, detail = '', result }) {
    const extent = named(EXTENTS, result ?? detail);
    if (!extent && (result || (detail && builtInDeck(subject)))) {
      return 'A shuffle takes in every card, unless it ends in “(discards)”.';
    }
    const deck = readDeck(extent && !result ? subject : whole);
    if (!deck) return 'Name the deck that is shuffled.';
    const how = extent?.includes('discards') ? 'discards' : extent === 'put away' && extent;
    return { kind: 'shuffle', deck, ...(how && { how }) };
  },
  write: ({ deck, how }) => ({ label: 'Shuffle', subject: escapeWords(deck), detail: how }),
  show: (mark) => ({
    role: 'change',
    label: 'Shuffle',
    subject: mark.deck,
    notes: mark.how ? [mark.how] : [],
    small: smallPrint(mark),
  }),
  fold: foldShuffle,
};
