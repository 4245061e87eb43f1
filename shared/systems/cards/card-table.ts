/** A table read as cards: the player's own, or prompts for those of a pack. */
import { ADDRESS, IMAGE_FILE } from '../../markdown/addresses.ts';
import { readLink } from '../../markdown/links.ts';
import { imagePlaces } from '../../pages/image-places.ts';
import { plainWords } from '../../tables/calls.ts';
import type { RollableTable } from '../../tables/catalogue.ts';
import { cardColumn, COPIES_HEADING, PICTURE_HEADING, printRange, quoted, type Row } from '../../tables/table.ts';
import { readFigure } from '../../text/figures.ts';
import { cardsMeant } from './built-in.ts';
import { PACK_NAMES, type Pack, type PackCard, type Suit } from './card.ts';
import { cardsNamed, wayUp } from './spelling.ts';

/** What a table says of a card. The prompt is markdown, which may call for dice and tables. */
export interface Meaning {
  readonly prompt: string;
  readonly image?: string;
}

export interface CardRow extends Meaning {
  readonly name: string;
  readonly copies: number;
  /** It stands for one column of its row, and adds no card to the deck. */
  readonly isPart?: boolean;
  /** The cards of the packs that it names. None for a card of the player's own. */
  readonly cards: readonly PackCard[];
  /** Present if it speaks only for cards that fall reversed, or only for those that do not. */
  readonly reversed?: boolean;
}

export interface CardTable {
  readonly table: RollableTable;
  readonly rows: readonly CardRow[];
  /** The packs that it gives prompts for: it is headed `Card`, and most of its rows name their cards. */
  readonly packs: readonly Pack[];
  readonly problems: readonly string[];
}

const IMAGE = new RegExp(String.raw`!\[\[([^[\]]+)\]\]|!\[[^[\]]*\]${ADDRESS}`);

/** The first image in some cells of a page, by its path in the campaign. A bare name is in `images/`. */
function imageIn(cells: readonly string[], columns: readonly string[], page = ''): string | undefined {
  const [, linked, address] = IMAGE.exec(cells.join(' ')) ?? [];
  const bare = cells.find((cell, index) => PICTURE_HEADING.test(columns[index] ?? '') && IMAGE_FILE.test(cell));
  const typed = (linked ? readLink(linked).target : (address?.replace(/^<|>$/g, '') ?? bare)) ?? '';
  const isFromPage = address !== undefined && !/^\/?images\//.test(typed);
  const places = imagePlaces(typed, isFromPage ? page : '');
  return IMAGE_FILE.test(typed) ? places.at(isFromPage || typed.includes('/') ? 0 : -1) : undefined;
}

const withoutImages = (text: string): string => text.replace(new RegExp(IMAGE, 'g'), '').trim();

/** A row's card, and its other cells under their headings. */
interface Typed {
  readonly name: string;
  readonly copies: number;
  /** What stands for its copies, if that is no number. */
  readonly unread?: string;
  readonly image?: string;
  readonly cells: readonly (readonly [heading: string, text: string])[];
}

/** Whether its Card column holds only ranks from 1 to 14, which were read as its ranges. */
const isNumbered = ({ ofCards, diceFrom, rows }: RollableTable): boolean =>
  Boolean(ofCards) && diceFrom === 'ranges' && rows.every(({ min, max }) => min >= 1 && max <= 14);

/** An import puts a column of dice before the one that is headed `Card`. */
export const isHeaded = (table: RollableTable): boolean =>
  cardColumn(table.columns) >= 0 || isNumbered(table) || (Boolean(table.ofCards) && table.diceFrom === 'rows');

/** `3`, `×3`, `3 copies`, `3.0` */
function readCopies(typed: string): number | null {
  const copies = readFigure(typed.normalize('NFKC').replace(/^[x×]|(?:\.0+|[ ×]*\p{L}*)$/giu, ''));
  return copies !== null && copies >= 0 ? copies : null;
}

function typedRow(table: RollableTable, row: Row): Typed {
  const { diceFrom, columns: headings = [] } = table;
  const texts = row.cells ?? [row.text];
  const [columns, all] = isNumbered(table)
    ? [
        ['Card', ...headings],
        [printRange(row), ...texts],
      ]
    : [headings, texts];
  const image = imageIn(all, columns, table.set.path);
  // A weight gives twins. A range is only the odds of a roll.
  const weight = diceFrom === 'rows' ? row.max - row.min + 1 : 1;
  if (!isHeaded(table)) {
    const text = image ? all.map(withoutImages).filter(Boolean).join(', ') : row.text;
    return { name: plainWords(text), copies: weight, image, cells: [] };
  }
  const cells = all.map((cell, index) => [columns[index] ?? '', withoutImages(cell)] as const);
  const [card] = cells.splice(Math.max(0, cardColumn(columns)), 1);
  const count = plainWords(cells.find(([heading]) => COPIES_HEADING.test(heading))?.[1] ?? '');
  const copies = readCopies(count);
  return {
    name: plainWords(card?.[1] ?? ''),
    copies: copies ?? weight,
    unread: copies === null && /[^-–—]/.test(count) ? count : undefined,
    image,
    cells: cells.filter(([heading, text]) => text && !COPIES_HEADING.test(heading) && !PICTURE_HEADING.test(heading)),
  };
}

const joined = (cells: Typed['cells']): string => cells.map(([, text]) => text).join(' — ');

const oneSuit = (cards: readonly PackCard[]): Suit | undefined =>
  cards.every(({ suit }) => suit === cards[0]?.suit) ? cards[0]?.suit : undefined;

/** The one suit that a title names, as in `Hearts: people`. Null if it names none. */
function suitIn(title: string, packs: readonly Pack[]): readonly PackCard[] | null {
  const words = title.match(/^\p{L}{3,}$|\p{L}{3,}s\b|[♥♡❤♦♢♣♧♠♤]/giu) ?? [];
  const named = words.flatMap((word) => packs.map((pack) => cardsNamed(pack, word)));
  const suits = named.filter((cards) => cards.length > 10 && oneSuit(cards));
  return new Set(suits.map((cards) => cards[0]?.suit)).size === 1 ? (suits[0] ?? null) : null;
}

/** The packs that the most rows can be read as. Ranks alone fit both. */
function packsOf(names: readonly string[]): Pack[] {
  const counts = PACK_NAMES.map((pack) => names.filter((name) => cardsNamed(pack, name).length > 0).length);
  const most = Math.max(...counts);
  return most * 2 > names.length ? PACK_NAMES.filter((_, index) => counts[index] === most) : [];
}

/** A row gives one prompt, or one for each column that is headed with a suit, `Upright` or `Reversed`. */
function packRows(typed: Typed, named: readonly PackCard[], suits: Map<string, readonly PackCard[] | null>): CardRow[] {
  const { name, copies, image, cells } = typed;
  const isParticular = ([heading]: Typed['cells'][number]): boolean =>
    Boolean(suits.get(heading)) || wayUp(heading).reversed !== undefined;
  const common = cells.filter((cell) => !isParticular(cell));
  const row = { name, copies, image, cards: named, prompt: joined(common), reversed: wayUp(name).reversed };
  const particular = cells.filter(isParticular).map((cell): CardRow => {
    const suit = suits.get(cell[0]);
    const cards = suit ? named.filter((card) => suit.includes(card)) : named;
    return {
      ...row,
      isPart: true,
      cards,
      prompt: joined([...common, cell]),
      reversed: wayUp(cell[0]).reversed ?? row.reversed,
    };
  });
  return [...particular, row];
}

/** `Hearts (people)` and `Spades: the sea` are only the suits. */
function withoutGloss(name: string): string {
  const [head = name] = name.split(/ \(|: | [-–—=] /, 1);
  const names = (words: string): PackCard[][] => PACK_NAMES.map((pack) => cardsNamed(pack, words));
  if (head === name || names(name).some((cards) => cards.length > 0)) return name;
  return names(head).some((cards) => cards.length === 1 || oneSuit(cards)) ? head : name;
}

/** The words that name each row's cards. `2s` is every 2, and no spade, unless the table has rows such as `2h`. */
function spellingsIn(rows: readonly Typed[]): (name: string) => string {
  const hasSuitLetters = rows.some(({ name }) => /\b(?:\d\d?[hdcwp]|[ajqk][hdcwp])\b/i.test(name));
  return (name) => {
    const words = withoutGloss(wayUp(name).name);
    return hasSuitLetters ? words : words.replace(/\b(\d\d?)s\b/g, '$1');
  };
}

/** In a plain list, `King`, `Red` or `Sun` is only a word. */
function plainCard(name: string): readonly PackCard[] {
  const [card, another] = cardsMeant(name);
  return card && !another && (card.suit || card.name === name) ? [card] : [];
}

function read(table: RollableTable): CardTable {
  const typed = table.rows.map((row) => typedRow(table, row)).filter(({ name, copies }) => name && copies > 0);
  const spelled = spellingsIn(typed);
  const packs = isHeaded(table) ? packsOf(typed.map(({ name }) => spelled(name))) : [];
  const isRank = ({ name }: Typed): boolean =>
    packs.every((pack) => oneSuit(cardsNamed(pack, spelled(name))) === undefined);
  const within = typed.every(isRank) ? suitIn(table.name, packs) : null;
  const suits = new Map(table.columns?.map((heading) => [heading, suitIn(heading, packs)]));
  const cardsOf = (name: string): readonly PackCard[] => {
    if (packs.length === 0) return plainCard(name);
    const named = packs.flatMap((pack) => cardsNamed(pack, spelled(name)));
    const inSuit = named.filter((card) => within?.includes(card));
    return inSuit.length > 0 ? inSuit : named;
  };
  const rows = typed.flatMap((row): CardRow[] => {
    const cards = cardsOf(row.name);
    return cards.length > 0 ? packRows(row, cards, suits) : [{ ...row, cards, prompt: joined(row.cells) }];
  });
  const unread = packs.length > 0 ? rows.filter(({ cards }) => cards.length === 0) : [];
  const problems = [
    ...unread.map(({ name }) => `${quoted(name)} names no card of ${packs.join(' or ')}`),
    ...typed.flatMap((row) =>
      row.unread ? `${quoted(row.name)} has one copy, as ${quoted(row.unread)} is no whole number` : [],
    ),
  ].map((problem) => `In “${table.name}”, ${problem}.`);
  return { table, rows, packs, problems };
}

const known = new WeakMap<RollableTable, CardTable>();

export function asCards(table: RollableTable): CardTable {
  const cards = known.get(table) ?? read(table);
  known.set(table, cards);
  return cards;
}
