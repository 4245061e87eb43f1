import type { MarkBase } from '#shared/marks/kind.ts';
import { nameKey } from '#shared/pages/names.ts';
import { builtInDeck } from '#shared/systems/cards/built-in.ts';
import { Decks } from '#shared/systems/cards/decks.ts';
import type { DrawMark } from '#shared/systems/cards/draw-mark.ts';
import { drawCards, drawForMove, drawnLater, isOfDeck, type Deal, type Drawing } from '#shared/systems/cards/draw.ts';
import { cardSettings } from '#shared/systems/cards/settings.ts';
import { pileOf, pilesInUse, type CardsState } from '#shared/systems/cards/state.ts';
import type { Catalogue } from '#shared/tables/catalogue.ts';
import type { Needs } from '../../../core/core.ts';

type Given = Needs<'dice' | 'ledger' | 'settings'>;

interface Tables {
  catalogue(): Catalogue;
  ofPages(): Catalogue;
}

/** The campaign's decks, kept up with its tables and settings. */
export class LiveDecks {
  readonly #core: Given;
  readonly #tables: Tables;
  #decks: Decks | undefined;

  constructor(core: Given, tables: Tables) {
    this.#core = core;
    this.#tables = tables;
  }

  get present(): Decks {
    return this.#decksOf(this.#tables.catalogue());
  }

  /** The same, for asking about this deck alone. A built-in one owes nothing to the lists that change with the story. */
  around(name: string): Decks {
    return builtInDeck(name) ? this.#decksOf(this.#tables.ofPages()) : this.present;
  }

  /** `replaced` are the marks that follow `state` and are making way. */
  draw(state: CardsState, drawing: Drawing, replaced: readonly MarkBase[] = []): DrawMark[] {
    return drawCards(
      this.present,
      this.#withLaterDecks(state),
      this.#core.dice,
      this.#placed(state, drawing, replaced),
    );
  }

  /** How a move that is made in the state `before` gets its cards. */
  dealAt(before: CardsState, replaced: readonly MarkBase[]): Deal {
    return (state, drawing) =>
      drawForMove(this.present, this.#withLaterDecks(state), this.#core.dice, this.#placed(before, drawing, replaced));
  }

  #decksOf(catalogue: Catalogue): Decks {
    const [known, settings] = [this.#decks, this.#core.settings.of(cardSettings)];
    return known?.catalogue === catalogue && known.settings === settings
      ? known
      : (this.#decks = new Decks(catalogue, settings));
  }

  /** A renamed table is drawn from under the name that its marks have, even above the first of them. */
  #withLaterDecks(state: CardsState): CardsState {
    const piles = new Map(state.piles);
    for (const { name } of pilesInUse(this.#core.ledger.latest())) {
      piles.set(nameKey(name), { ...pileOf(state, name), isPutAway: false });
    }
    return { piles };
  }

  #placed(state: CardsState, drawing: Drawing, replaced: readonly MarkBase[]): Drawing {
    const { ledger } = this.#core;
    const deck = this.present.get(drawing.deck, this.#withLaterDecks(state)).name;
    const passed = pileOf(state, deck).marks + replaced.filter((mark) => isOfDeck(mark, deck)).length;
    if (passed >= pileOf(ledger.latest(), deck).marks) return drawing;
    return {
      ...drawing,
      spokenFor: drawnLater(
        ledger.counted().map(({ mark }) => mark),
        deck,
        passed,
      ),
    };
  }
}
