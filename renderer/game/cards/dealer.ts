import { messageOf } from '#shared/errors.ts';
import { nameKey } from '#shared/pages/names.ts';
import { BUILT_IN } from '#shared/systems/cards/built-in.ts';
import { PACK_NAMES } from '#shared/systems/cards/card.ts';
import { inlineDrawKind, type DrawMark, type InlineDrawMark } from '#shared/systems/cards/draw-mark.ts';
import { cardsLeft, type Drawing } from '#shared/systems/cards/draw.ts';
import { cardTitle, pilesInUse, type CardsState } from '#shared/systems/cards/state.ts';
import type { Needs } from '../../core/core.ts';
import type { MarkAt } from '../../core/feature.ts';
import { writeInSentence } from '../common/rolls.ts';
import type { LiveCatalogue } from '../common/tables/live-catalogue.ts';

type Given = Needs<'journal' | 'ledger' | 'pen'>;

export type DrawAt = MarkAt<DrawMark | InlineDrawMark>;

export interface AboutDeck {
  /** Absent if there is no such deck, and then a problem says why. */
  readonly left?: number;
  readonly hasPrompts?: boolean;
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
      const decks = this.#tables.decks.present;
      const deck = decks.get(name, state);
      return { left: cardsLeft(deck, state).length, problems: deck.problems, hasPrompts: decks.hasPrompts(deck) };
    } catch (error) {
      return { problems: [messageOf(error)] };
    }
  }

  /** The names of decks to choose from: the latest used first, and any table once something is typed. */
  search(typed: string, state: CardsState): string[] {
    const decks = this.#tables.decks.present;
    const inUse = pilesInUse(state).map(({ name }) => name);
    const usual = [...inUse.reverse(), ...PACK_NAMES, ...decks.ownDecks, ...BUILT_IN.map(({ name }) => name)];
    const key = nameKey(typed);
    const tables = key ? this.#tables.search(typed).map((table) => (table.modified?.table ?? table).name) : [];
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

  /** Puts other cards in the place of a mark's: those that are `typed`, or else as many new ones. */
  redraw(at: DrawAt, typed?: string): void {
    const { deck, cards, kept, owner, kind } = at.mark;
    const drawn = this.#tables.decks.draw(this.#stateBefore(at), { deck, kept, typed, count: cards.length }, 1);
    const marks = drawn.map((mark) => ({ ...mark, owner }));
    if (kind === 'inline draw' && marks.length > 1) throw new Error('A draw in a sentence is of one card.');
    this.#core.pen.replace([at, kind === 'draw' ? marks : marks.map(inSentence)]);
  }

  /** A line may hold other draws before this one, which the ledger's places do not tell apart. */
  #stateBefore(at: DrawAt): CardsState {
    const { ledger } = this.#core;
    const state = { piles: new Map(ledger.stateBefore(at).piles) };
    for (const { line, columns, mark, owner } of at.columns ? ledger.counted(at.page) : []) {
      if (line !== at.line || mark.kind !== 'inline draw' || (columns?.[0] ?? 0) >= (at.columns?.[0] ?? 0)) continue;
      inlineDrawKind.fold?.(state, mark, { place: at, owner, directory: ledger.directory, problem: () => undefined });
    }
    return state;
  }
}

function inSentence({ image, ...mark }: DrawMark): InlineDrawMark {
  return { ...mark, kind: 'inline draw', words: mark.cards.map(cardTitle).join(', ') };
}
