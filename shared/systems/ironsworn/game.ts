/** A rulebook as a game like any other. */
import type { Move } from '../../engine/game.ts';
import { sameName } from '../../pages/names.ts';
import { sheetsOf } from './fields.ts';
import { fitMove } from './fit.ts';
import type { IronGame, IronMove } from './in-play.ts';
import { burning, comesToSame, isBurned, paidFor } from './made.ts';
import { withCancelling, withOutcome } from './outcome.ts';
import { oracleOf } from './rolls.ts';
import type { BookMove, Rulebook } from './rulebook.ts';
import { suffered } from './suffering.ts';
import { tablesOf, type Surroundings } from './tables.ts';

export interface AtHand extends Surroundings {
  /** The assets whose own moves are offered. With none given, all are. */
  readonly assets?: readonly string[];
}

export function gameOf(rulebook: Rulebook, atHand: AtHand): IronGame {
  const tables = rulebook.oracles.flatMap((set) => set.tables);
  const plain = (book: BookMove): Move => {
    const columns = book.roll === 'none' ? tables.filter(({ name }) => name.startsWith(`${book.name}: `)) : [];
    return oracleOf(book, columns);
  };
  const isOffered = ({ from }: BookMove): boolean =>
    !from || (atHand.assets?.some((name) => sameName(name, from.asset)) ?? true);
  return {
    name: rulebook.name,
    path: 'campaign.md',
    rulebook,
    ...sheetsOf(rulebook),
    moves: rulebook.moves.filter(isOffered).map((book): IronMove => {
      const move = plain(book);
      return {
        ...move,
        before: (play, who, set) => suffered(book, play, who, set).play,
        fit: (play, who, set) => fitMove(move, book, play, who, set),
        finish: (mark, play, who) => [withOutcome(book, withCancelling(mark)), ...paidFor(book, mark, play, who)],
        burnedAgain: (was, is, play, who) =>
          isBurned(was) && sameName(was.owner ?? '', is.owner ?? '')
            ? burning(rulebook, is, play, who)?.marks
            : undefined,
        comesToSame: (was, is) => comesToSame(rulebook, book, was, is),
      };
    }),
    tables: tablesOf(rulebook, atHand),
    charts: [],
    problems: [],
  };
}
