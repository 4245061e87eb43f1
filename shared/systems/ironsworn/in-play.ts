import type { Game, Move } from '../../engine/game.ts';
import { keyOf } from '../../engine/term.ts';
import type { Owner } from '../../pages/directory.ts';
import type { TableSet } from '../../tables/catalogue.ts';
import type { MoveMark } from '../moves/move.ts';
import type { Given, IronMark, IronPlay } from './play.ts';
import type { Rulebook } from './rulebook.ts';

/** A game that was read from Datasworn. */
export interface IronGame extends Game {
  readonly rulebook: Rulebook;
  readonly tables: readonly TableSet[];
}

export interface IronMove extends Move {
  /** The game as it stands for the roll, once any harm that the move is about has been suffered. */
  before<Play extends IronPlay>(play: Play, who: Owner | null, set?: Given): Play;
  /** The move as this character has it now. `set` is what the player has chosen so far. */
  fit(play: IronPlay, who: Owner | null, set?: Given): Move;
  /** Its mark with the words of the outcome, and then whatever the move has cost and used up. */
  finish(mark: MoveMark, play: IronPlay, who: Owner | null): [MoveMark, ...IronMark[]];
  /** The marks of `is` with momentum burned, if its roller had burned it on `was` and that still betters the roll. */
  burnedAgain(
    was: MoveMark,
    is: MoveMark,
    play: IronPlay,
    who: Owner | null,
  ): readonly [MoveMark, ...IronMark[]] | undefined;
  /** Whether all that the player took after `was` is still theirs when it is edited to `is`. */
  comesToSame(was: MoveMark, is: MoveMark): boolean;
}

export const isIronMove = (move: Move): move is IronMove => 'fit' in move;

export const isIronGame = (game: Game): game is IronGame => 'rulebook' in game;

export function rulebookOf(games: readonly Game[]): Rulebook | undefined {
  return games.find(isIronGame)?.rulebook;
}

const BUNDLED = new Map([
  ['ironsworn', ['classic', 'delve']],
  ['ironswornclassic', ['classic', 'delve']],
  ['delve', ['classic', 'delve']],
  ['ironsworndelve', ['classic', 'delve']],
  ['starforged', ['starforged']],
  ['ironswornstarforged', ['starforged']],
]);

/** The ids of the bundled packages that these names, from `game:`, put in play. */
export function bundledFor(names: readonly string[]): string[] {
  return [...new Set(names.flatMap((name) => BUNDLED.get(keyOf(name.replace(/[:-]/g, ' '))) ?? []))];
}
