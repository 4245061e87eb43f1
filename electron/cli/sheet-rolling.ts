/** Dice on the command line that name things on a sheet, or say what they must reach. */
import type { Dice } from '#shared/dice/roll.ts';
import { readTypedDice, type TypedDice } from '#shared/engine/typed-dice.ts';
import { Lacking } from '#shared/engine/scope.ts';
import { Ledger } from '#shared/game/ledger.ts';
import { playMove, sheetsFor, usesSheet, type MoveMarks, type Occasion } from '#shared/game/moves.ts';
import type { Owner } from '#shared/pages/directory.ts';
import { holder, livingIn } from './moving.ts';
import { readPlay } from './playing.ts';

export interface SheetOptions {
  readonly campaign?: string;
  readonly who?: string;
}

export type SheetRoll = Extract<TypedDice, { rolls: unknown }> | { readonly play: (dice: Dice) => MoveMarks };

/** Unless one is named, the sheet is that of the only character in the story, or else the world's. */
function rollerOf(occasion: Occasion, name: string | undefined): Owner | null {
  if (name !== undefined) return holder(occasion, name);
  const [only = null, another] = livingIn(occasion);
  return another ? null : only;
}

export async function readSheetRoll(text: string, options: SheetOptions): Promise<SheetRoll> {
  const { ledger } = options.campaign === undefined ? { ledger: new Ledger() } : await readPlay(options.campaign);
  const occasion = { games: ledger.games, state: ledger.latest(), directory: ledger.directory };
  const who = rollerOf(occasion, options.who);
  try {
    const typed = readTypedDice(text, () => sheetsFor({ ...occasion, who }));
    if ('rolls' in typed) return typed;
    const { check: move, purpose: words } = typed;
    return {
      play: (dice) => playMove({ ...occasion, move, who: usesSheet(occasion, move) ? who : null, words }, dice),
    };
  } catch (error) {
    if (who || !(error instanceof Lacking)) throw error;
    throw new Error(`${error.message} To roll against a character’s sheet, give --campaign FOLDER and --who NAME.`, {
      cause: error,
    });
  }
}
