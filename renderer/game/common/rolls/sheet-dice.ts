import { explain } from '#shared/dice/explain.ts';
import { printExpression } from '#shared/dice/print.ts';
import { mistakeIn } from '#shared/dice/parse.ts';
import type { Move } from '#shared/engine/game.ts';
import { oddsOf } from '#shared/engine/odds.ts';
import type { Setup } from '#shared/engine/play.ts';
import { readTypedDice, type TypedDice } from '#shared/engine/typed-dice.ts';
import { setupFor, sheetsFor, usesSheet, type Attempt, type Occasion } from '#shared/game/moves.ts';
import type { State } from '#shared/game/systems.ts';
import { percent } from '#shared/text/figures.ts';
import type { Needs } from '../../../core/core.ts';
import type { Cast } from '../sheet/cast.svelte.ts';

export type Reading = TypedDice | { readonly error: Error };

/** Reads typed dice against the sheet of whoever is in hand. Plain dice touch no sheet. */
export class SheetDice {
  readonly #core: Needs<'ledger'>;
  readonly #cast: Cast;
  readonly #state: () => State;

  constructor(core: Needs<'ledger'>, cast: Cast, state: () => State) {
    this.#core = core;
    this.#cast = cast;
    this.#state = state;
  }

  read(text: string): Reading {
    try {
      return readTypedDice(text, () => sheetsFor({ ...this.#occasion(), who: this.#cast.inHand }));
    } catch (error) {
      return { error: error as Error };
    }
  }

  /** A check that names nothing on a character's sheet is nobody's. */
  attempt(check: Move, words?: string): Attempt {
    const occasion = this.#occasion();
    return { ...occasion, move: check, who: usesSheet(occasion, check) ? this.#cast.inHand : null, words };
  }

  setup(check: Move): Setup {
    return setupFor(this.attempt(check));
  }

  /** What has been understood, where the text does not say it all. */
  meaning(text: string, reading: Reading): string {
    if ('error' in reading) return reading.error.message;
    if ('check' in reading) return this.#chance(reading.check);
    const filledIn = mistakeIn(text) && reading.rolls.map(printExpression).join(', ');
    return [filledIn, explain(reading.rolls)].filter(Boolean).join(' · ');
  }

  #chance(check: Move): string {
    const { who } = this.attempt(check);
    const [success] = oddsOf(this.setup(check))?.outcomes ?? [];
    return success ? `${percent(success.chance)} chance${who ? ` for ${who.name}` : ''}` : 'passes or fails';
  }

  #occasion(): Occasion {
    const { ledger } = this.#core;
    if (!ledger.isWhole) throw new Error('The sheets are still being read. Try again in a moment.');
    return { games: ledger.games, state: this.#state(), directory: ledger.directory };
  }
}
