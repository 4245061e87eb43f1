import type { Folding, MarkBase, MarkKind, Recounting, Shown } from '../../marks/kind.ts';
import { escapeTerm, escapeWords, terms, words } from '../../marks/words.ts';
import { figure, readFigure } from '../../text/figures.ts';
import { pictureOf } from './art/picture.ts';
import { builtInDeck, cardKey, cardsMeant } from './built-in.ts';
import { PACK_NAMES, SUITS } from './card.ts';
import { printCards, readCards, readDeck } from './lines.ts';
import { alreadyTaken, cardTitle, changePile, pileOf, type Card, type CardsState } from './state.ts';

export interface Draw {
  readonly deck: string;
  readonly cards: readonly Card[];
  /** Only for the reader: the ledger counts for itself. */
  readonly left?: number;
  /** They go into the owner's hand, and not to the discards. */
  readonly kept?: boolean;
  readonly prompt?: string;
  /** The player's own picture of the card, by its path in the campaign. */
  readonly image?: string;
}

export interface DrawMark extends Draw, MarkBase {
  readonly kind: 'draw';
}

/** A draw in mid-sentence. Its `words` are the player's to change, so the card is named apart from them. */
export interface InlineDrawMark extends Draw, MarkBase {
  readonly kind: 'inline draw';
  readonly words: string;
}

export function isDraw(mark: MarkBase): mark is DrawMark | InlineDrawMark {
  return mark.kind === 'draw' || mark.kind === 'inline draw';
}

/** `7 of Hearts, The Tower (reversed)` */
export function titlesOf(draws: readonly Draw[]): string {
  return draws.flatMap(({ cards }) => cards.map(cardTitle)).join(', ');
}

type Circumstances = Pick<Draw, 'left' | 'kept' | 'image'>;

/** `37 left, kept, ![[crow.png]]`. Null for brackets that are part of the deck's name. */
function readCircumstances(masked: string): Circumstances | null {
  const read = terms(masked).map((term): Circumstances | null => {
    const left = /^none left$/i.test(term)
      ? 0
      : readFigure(/^([\d,]+)(?: cards?)? (?:left|remain\w*)$/i.exec(term)?.[1] ?? '');
    const image = /^!\[\[(.+)\]\]$/.exec(term)?.[1];
    if (left !== null) return { left };
    if (image) return { image: words(image) };
    return /^(?:kept|(?:in|to) hand)$/i.test(term) ? { kept: true } : null;
  });
  return read.includes(null) ? null : Object.assign({}, ...read);
}

function notesOf({ left, kept }: Draw): string[] {
  return [left === undefined ? '' : `${figure(left)} left`, kept ? 'kept' : ''].filter(Boolean);
}

function printCircumstances(draw: Draw): string[] {
  return draw.image ? [...notesOf(draw), `!${escapeTerm(`[[${draw.image}]]`)}`] : notesOf(draw);
}

function show(draw: Draw): Shown {
  const { deck, cards, prompt, image } = draw;
  return {
    role: 'table',
    label: 'Draw',
    // Under a prompt, a card of a whole pack or of one suit needs no more said of where it is from.
    subject: prompt && PACK_NAMES.some((pack) => [pack, ...SUITS[pack]].some((name) => name === deck)) ? '' : deck,
    ...(prompt && { lead: prompt }),
    notes: notesOf(draw),
    result: titlesOf([draw]),
    picture: pictureOf(cards, image),
    tone: 'twist',
  };
}

function fold(state: CardsState, { deck, cards, kept, image }: Draw, { owner, place, problem }: Folding): void {
  const taken = [...pileOf(state, deck).taken];
  for (const card of cards) {
    // Only its table knows how many twins a player's own card has.
    const isSingle = builtInDeck(deck) !== undefined;
    const names = isSingle ? cardsMeant(card.name).map(({ name }) => name) : [card.name];
    const name = names.find((each) => !isSingle || !taken.some(({ key }) => key === each));
    const twin = taken.find(({ key }) => key === names[0]);
    if (name) taken.push({ ...card, name, key: cardKey(name), image, place, ...(kept && { hand: owner }) });
    else if (twin) problem(`${alreadyTaken(twin)} Draw again here, or shuffle above this line.`);
  }
  changePile(state, deck, taken);
}

function recounted<M extends Draw>(draw: M, _after: CardsState, { leftOf }: Recounting): M {
  return draw.left === undefined ? draw : { ...draw, left: leftOf(draw.deck) ?? draw.left };
}

export const drawKind: MarkKind<DrawMark, CardsState> = {
  kind: 'draw',
  form: 'quote',
  labels: ['Draw'],
  isNew: ({ left }) => left === undefined,
  takesUp: true,
  example: '> **Draw:** Playing cards (51 left) → **7 of Hearts**',
  read({ subject, whole, detail = '', result }) {
    const circumstances = readCircumstances(detail);
    const deck = readDeck(circumstances || builtInDeck(subject) ? subject : whole);
    if (!deck || !result) return 'A draw needs its deck, and then its card after an arrow.';
    if (!circumstances && builtInDeck(deck)) return 'A draw’s brackets read like “51 left” or “51 left, kept”.';
    const [, named = result, prompt = ''] = /^([^:]*): ?(.*)$/.exec(result) ?? [];
    const cards = readCards(deck, named.trim());
    if (typeof cards === 'string') return cards;
    return { kind: 'draw', deck, cards, ...circumstances, ...(prompt && { prompt: words(prompt) }) };
  },
  write: (mark) => ({
    label: 'Draw',
    subject: escapeWords(mark.deck),
    detail: printCircumstances(mark).join(', '),
    result: printCards(mark.cards) + (mark.prompt ? `: ${escapeWords(mark.prompt)}` : ''),
  }),
  show,
  fold,
  recounted,
  comesInRuns: true,
  // Once a card has been answered, those below the answer stand on their own.
  brings: ({ deck }, next, { together, adjacent }) => together && adjacent && isDraw(next) && next.deck === deck,
};

export const inlineDrawKind: MarkKind<InlineDrawMark, CardsState> = {
  kind: 'inline draw',
  form: 'inline',
  labels: ['roll'],
  takesUp: true,
  example: '[7 of Hearts](#roll "drew 7 of Hearts, from Playing cards, 51 left")',
  read({ detail = '', result = '' }) {
    const [, named, from, rest = '', prompt] =
      /^drew ([^,]+), from ([^,:]+)(?:, ([^:]*))?(?:: (.*))?$/i.exec(detail) ?? [];
    const circumstances = readCircumstances(rest);
    if (!named || !from || !circumstances) return null;
    const deck = readDeck(from);
    const cards = readCards(deck, named);
    if (typeof cards === 'string') return cards;
    const draw = { deck, cards, ...circumstances, ...(prompt && { prompt: words(prompt) }) };
    return { kind: 'inline draw', ...draw, words: words(result) };
  },
  write(mark) {
    const named = mark.cards.map(({ name, reversed }) => cardTitle({ name: escapeTerm(name), reversed })).join(' and ');
    const detail = [`drew ${named}`, `from ${escapeTerm(mark.deck)}`, ...notesOf(mark)].join(', ');
    return {
      label: 'roll',
      detail: detail + (mark.prompt ? `: ${escapeWords(mark.prompt)}` : ''),
      result: escapeWords(mark.words),
    };
  },
  show,
  fold,
  recounted,
};
