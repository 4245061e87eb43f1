/** What each deck holds when it is whole, and what its cards mean. */
import { sameName } from '../../pages/names.ts';
import { LIBRARY, pageKind } from '../../pages/paths.ts';
import type { Catalogue, RollableTable } from '../../tables/catalogue.ts';
import { figure } from '../../text/figures.ts';
import { builtInDeck, cardKey } from './built-in.ts';
import { asCards, isHeaded, type CardRow, type CardTable, type Meaning } from './card-table.ts';
import { isJoker, packCard, type PackCard } from './card.ts';
import type { CardSettings } from './settings.ts';
import { pileOf, pilesInUse, type Card, type CardsState, type Pile } from './state.ts';

export const MOST_CARDS = 10_000;

export interface DeckCard {
  readonly name: string;
  readonly key: string;
  /** A card of the player's own has its meaning on its row. */
  readonly row?: CardRow;
}

export interface Deck {
  readonly name: string;
  /** A twin is listed once for each. */
  readonly cards: readonly DeckCard[];
  /** Absent for a built-in deck. */
  readonly table?: RollableTable;
  /** The rows of its prompt tables that name no card. */
  readonly problems: readonly string[];
}

/** The decks within a campaign's reach. */
export class Decks {
  readonly catalogue: Catalogue;
  readonly settings: CardSettings;
  /** The tables headed `Card` that are there to be drawn from, and not only to give prompts. */
  readonly ownDecks: readonly string[];
  /** A table of the library gives prompts only when it is the deck, as other campaigns play other games. */
  readonly #prompts: readonly CardTable[];
  readonly #holders = new WeakMap<Pile, readonly RollableTable[]>();

  constructor(catalogue: Catalogue, settings: CardSettings) {
    this.catalogue = catalogue;
    this.settings = settings;
    const isShared = ({ table }: CardTable): boolean =>
      Boolean(table.set.path?.startsWith(LIBRARY) && pageKind(table.set.path) === 'table');
    const tables = catalogue.tables.filter(isHeaded).map(asCards);
    this.#prompts = tables.filter((each) => each.packs.length > 0 && !isShared(each));
    const onlyPrompts = (each: CardTable): boolean => this.#prompts.includes(each) && each.rows.some(hasMeaning);
    this.ownDecks = tables.flatMap((each) => (onlyPrompts(each) ? [] : each.table.name));
  }

  /** Whether any card of a deck has a prompt or an image. */
  hasPrompts({ cards, table }: Deck): boolean {
    const names = new Set(cards.flatMap(({ name, row }) => (row ? [] : name)));
    const rows = [...(table ? [asCards(table)] : []), ...this.#prompts].flatMap(({ rows }) => rows.filter(hasMeaning));
    return (
      cards.some(({ row }) => row && hasMeaning(row)) ||
      rows.some((row) => row.cards.some(({ name }) => names.has(name)))
    );
  }

  /**
   * A built-in deck, or else a table. Throws if that is too large to be a deck. A table keeps the name under which
   * `state` has it in use, so that renaming it shuffles nothing.
   */
  find(name: string, state?: CardsState): Deck | undefined {
    const builtIn = builtInDeck(name);
    if (!builtIn) {
      const table = this.#tableOf(name, state);
      const piles = state
        ? [...pilesInUse(state).filter((pile) => sameName(pile.name, name)), ...pilesInUse(state)]
        : [];
      const inUse = piles.find((pile) => !builtInDeck(pile.name) && this.#tableOf(pile.name, state) === table)?.name;
      return table && { ...this.#ofTable(table), ...(inUse && !sameName(inUse, table.name) && { name: inUse }) };
    }
    const cards = builtIn.cards.filter((card) => this.settings.jokers || !isJoker(card));
    const problems = this.#prompts.flatMap(({ packs, problems }) => (packs.includes(builtIn.pack) ? problems : []));
    return { name: builtIn.name, cards: cards.map(asDeckCard), problems };
  }

  /** The same, for a deck that must be there. */
  get(name: string, state?: CardsState): Deck {
    const deck = this.find(name, state);
    if (deck) return deck;
    throw new Error(`No deck or table is called “${name}”. Playing cards and Tarot are built in.`);
  }

  /** The row that names the fewest cards gives the prompt, and of two such the first. The deck's own table comes first. */
  meaningOf({ table }: Deck, { row }: DeckCard, { name, reversed = false }: Card): Meaning {
    const card = packCard(name);
    if (row || !card) return row ?? { prompt: '' };
    const rowsIn = (tables: readonly CardTable[]): CardRow[] =>
      tables
        .flatMap(({ rows }) => rows)
        .filter((each) => each.cards.includes(card) && (each.reversed ?? reversed) === reversed)
        .sort((a, b) => breadth(a, card) - breadth(b, card));
    const rows = [...rowsIn(table ? [asCards(table)] : []), ...rowsIn(this.#prompts)];
    return { prompt: rows.find(({ prompt }) => prompt)?.prompt ?? '', image: rows.find(({ image }) => image)?.image };
  }

  /** A heading keeps no old name. So a deck whose name has gone is the one free table that has every card drawn from it. */
  #tableOf(name: string, state?: CardsState): RollableTable | undefined {
    const named = this.#tableCalled(name);
    if (named || !state) return named;
    const inUse = pilesInUse(state).map((pile) => this.#tableCalled(pile.name));
    const [only, another] = this.#holding(pileOf(state, name)).filter((table) => !inUse.includes(table));
    return another ? undefined : only;
  }

  /** The player's tables that have all the cards which were last out of a deck. */
  #holding(pile: Pile): readonly RollableTable[] {
    const holds = (table: RollableTable): boolean => {
      if (!table.set.path || isColumn(table)) return false;
      const keys = new Set(asCards(table).rows.map(({ name }) => cardKey(name)));
      return pile.lastOut.every(({ key }) => keys.has(key));
    };
    const holders = this.#holders.get(pile) ?? (pile.lastOut.length > 0 ? this.catalogue.tables.filter(holds) : []);
    this.#holders.set(pile, holders);
    return holders;
  }

  #tableCalled(name: string): RollableTable | undefined {
    const table = this.catalogue.find({ name });
    return table?.modified?.table ?? table;
  }

  #ofTable(table: RollableTable): Deck {
    const { rows, packs, problems } = asCards(table);
    const whole = rows.filter(({ isPart }) => !isPart);
    if (whole.reduce((sum, { copies }) => sum + copies, 0) > MOST_CARDS) {
      throw new Error(`“${table.name}” cannot be a deck, which has at most ${figure(MOST_CARDS)} cards.`);
    }
    // A row for one card is that card, each time that it stands. A wider row adds only those that no other has.
    const inPack = ({ cards }: CardRow): PackCard[] => cards.filter(({ pack }) => pack === (packs[0] ?? pack));
    const isSingle = (row: CardRow): boolean => inPack(row).length < 2 && row.reversed !== true;
    const listed = new Set(whole.filter(isSingle).flatMap(inPack));
    const cards = whole.flatMap((row) => {
      const hasJokers = this.settings.jokers || inPack(row).every(isJoker);
      const named = inPack(row).filter((card) => isSingle(row) || (!listed.has(card) && (hasJokers || !isJoker(card))));
      for (const card of named) listed.add(card);
      const own = row.cards.length === 0 || (packs.length === 0 && row.prompt);
      const once = own ? [{ name: named[0]?.name ?? row.name, key: cardKey(row.name), row }] : named.map(asDeckCard);
      return Array.from({ length: row.copies }, () => once).flat();
    });
    return { name: table.name, cards, table, problems };
  }
}

/** Whether it is one column of a wider table, which the catalogue lists too. */
export const isColumn = ({ rows, source }: RollableTable): boolean => rows !== source.rows;

const hasMeaning = ({ prompt, image }: Meaning): boolean => Boolean(prompt || image);

const asDeckCard = ({ name }: PackCard): DeckCard => ({ name, key: name });

/** A row that says which way up is the more exact of two that name the same cards. */
function breadth({ cards, reversed }: CardRow, { pack }: PackCard): number {
  return cards.filter((card) => card.pack === pack).length * 2 + Number(reversed === undefined);
}
