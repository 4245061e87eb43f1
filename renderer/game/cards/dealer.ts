import { messageOf } from '#shared/errors.ts';
import { foldApart } from '#shared/game/marks.ts';
import { unlink } from '#shared/markdown/links.ts';
import { nameKey, sameName } from '#shared/pages/names.ts';
import { BUILT_IN } from '#shared/systems/cards/built-in.ts';
import { isHeaded } from '#shared/systems/cards/card-table.ts';
import { PACK_NAMES } from '#shared/systems/cards/card.ts';
import { titlesOf, type DrawMark, type InlineDrawMark } from '#shared/systems/cards/draw-mark.ts';
import { isColumn, type Deck } from '#shared/systems/cards/decks.ts';
import { cardsLeft, countLeft, overdrawn, type Drawing } from '#shared/systems/cards/draw.ts';
import { pileOf, pilesInUse, type CardsState } from '#shared/systems/cards/state.ts';
import type { Needs } from '../../core/core.ts';
import type { MarkAt } from '../../core/feature.ts';
import { writeInSentence } from '../common/rolls.ts';
import type { LiveCatalogue } from '../common/tables/live-catalogue.ts';
import { usualShuffle } from './acts.ts';

type Given = Needs<'journal' | 'ledger' | 'pen'>;

export type DrawAt = MarkAt<DrawMark | InlineDrawMark>;

export interface AboutDeck {
  /** Absent if there is no such deck, and then a problem says why. */
  readonly left?: number;
  /** What its table is called now, if that has been renamed since its marks were written. */
  readonly newName?: string;
  readonly hasPrompts?: boolean;
  /** What to say of the first card that is out, and that its table cannot account for. */
  readonly stray?: string;
  readonly problems: readonly string[];
}

const MOST_LISTED = 40;

/** Draws from the campaign's decks and writes the marks. It is loaded with the tables, on first need. */
export class Dealer {
  readonly #core: Given;
  readonly #tables: LiveCatalogue;

  constructor(core: Given, tables: LiveCatalogue) {
    this.#core = core;
    this.#tables = tables;
  }

  describe(name: string, state: CardsState): AboutDeck {
    try {
      const decks = this.#tables.decks.around(name);
      const deck = decks.get(name, state);
      const { table, problems } = deck;
      const newName = table && !sameName(table.name, name) ? table.name : undefined;
      const stray = table && strayWords(deck, state);
      return { left: cardsLeft(deck, state).length, newName, stray, problems, hasPrompts: decks.hasPrompts(deck) };
    } catch (error) {
      return { problems: [messageOf(error)] };
    }
  }

  count(name: string, state: CardsState): number | undefined {
    return countLeft(this.#tables.decks.around(name), name, state);
  }

  /** The names of decks to choose from: the latest used first, and any table once something is typed. */
  search(typed: string, state: CardsState): string[] {
    const decks = this.#tables.decks.present;
    const inUse = pilesInUse(state).flatMap(({ name }) => {
      const { left, newName = name } = this.describe(name, state);
      return left === undefined ? [] : [newName];
    });
    const usual = [...inUse.reverse(), ...PACK_NAMES, ...decks.ownDecks, ...BUILT_IN.map(({ name }) => name)];
    const key = nameKey(typed);
    const tables = (key ? this.#tables.search(typed) : [])
      .map((table) => table.modified?.table ?? table)
      .filter((table) => !(isColumn(table) && isHeaded({ ...table, ...table.source, dice: table.dice })))
      .map(({ name }) => name);
    const names = [...usual, ...tables].filter((name, index) => index >= usual.length || nameKey(name).includes(key));
    names.sort((a, b) => Number(nameKey(b) === key) - Number(nameKey(a) === key));
    return [...new Map(names.map((name) => [nameKey(name), name])).values()].slice(0, MOST_LISTED);
  }

  draw(drawing: Drawing, inline: boolean): void {
    const { pen } = this.#core;
    const marks = this.#tables.decks.draw(pen.state(), drawing);
    if (inline)
      writeInSentence(
        this.#core,
        marks.map((mark) => ({ ...inSentence(mark), stamp: pen.stamp() })),
      );
    else pen.write(marks);
  }

  shuffle(name: string): void {
    const { pen } = this.#core;
    const state = pen.state();
    const deck = this.#tables.decks.present.get(name, state).name;
    pen.write([{ kind: 'shuffle', deck, how: usualShuffle(pileOf(state, deck)) }]);
  }

  /** Puts other cards in the place of some that were drawn at once: those that are `typed`, or else as many new ones. */
  redraw(run: readonly [DrawAt, ...DrawAt[]], typed?: string): void {
    const old = run.map(({ mark }) => mark);
    const { deck, kept, owner, kind } = run[0].mark;
    const drawing = { deck, kept, typed, count: old.flatMap(({ cards }) => cards).length };
    const marks = this.#tables.decks.draw(this.#stateBefore(run[0]), drawing, old).map((mark, index) => {
      // A card that is typed as it was keeps its prompt, with whatever was rolled for that.
      const was = old[index];
      const isSame = typed && was && titlesOf([was]) === titlesOf([mark]);
      return { ...mark, owner, ...(isSame && { prompt: was.prompt }) };
    });
    if (kind === 'inline draw' && marks.length > 1) throw new Error('A draw in a sentence is of one card.');
    const written = kind === 'draw' ? marks : marks.map(inSentence);
    const last = run.length - 1;
    this.#core.pen.replace(
      ...run.map((at, index) => [at, written.slice(index, index < last ? index + 1 : undefined)] as const),
    );
  }

  /** A line may hold other draws before this one, which the ledger's places do not tell apart. */
  #stateBefore(at: DrawAt): CardsState {
    const { ledger } = this.#core;
    const before = ledger.stateBefore(at);
    const state = { ...before, piles: new Map(before.piles) };
    for (const { line, columns, mark, owner } of at.columns ? ledger.counted(at.page) : []) {
      if (line !== at.line || mark.kind !== 'inline draw' || (columns?.[0] ?? 0) >= (at.columns?.[0] ?? 0)) continue;
      foldApart(state, mark, { place: at, owner, directory: ledger.directory });
    }
    return state;
  }
}

function inSentence({ image, ...mark }: DrawMark): InlineDrawMark {
  return { ...mark, kind: 'inline draw', words: titlesOf([mark]) };
}

function strayWords(deck: Deck, state: CardsState): string | undefined {
  const card = overdrawn(deck, state);
  if (!card) return undefined;
  return deck.cards.some(({ key }) => key === card.key)
    ? `“${unlink(card.name)}” has been drawn more often than the deck holds it. Draw again at its second line.`
    : `“${unlink(card.name)}” was drawn, but its table has no such card now.`;
}
