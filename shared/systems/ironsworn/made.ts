/** A Move mark as its rulebook sees it, and burning momentum on it. */
import type { Owner } from '../../pages/directory.ts';
import { sameName } from '../../pages/names.ts';
import { chosenOn, type MoveMark } from '../moves/move.ts';
import { BURN } from '../sheets/track.ts';
import { spentBy } from './carried.ts';
import type { Made } from './follow-ups.ts';
import { meterMarks, MOMENTUM, momentumOf } from './meters.ts';
import { resultOf, withOutcome } from './outcome.ts';
import type { IronMark, IronPlay } from './play.ts';
import { costOf, MATCH, SCORE } from './rolls.ts';
import { RESULTS, type BookMove, type Result, type Rulebook } from './rulebook.ts';
import { givenFor, suffered } from './suffering.ts';

const BURN_NOTE = 'momentum burned';

export const isBurned = ({ notes }: MoveMark): boolean => notes?.includes(BURN_NOTE) ?? false;

export function bookMoveOf({ moves }: Rulebook, mark: MoveMark): BookMove | undefined {
  return moves.find(({ name }) => sameName(name, mark.move));
}

/** Undefined where the book has nothing to say of the result, as of a Yes. */
export function madeOf(
  rulebook: Rulebook,
  mark: MoveMark,
  play: IronPlay,
  who: Owner | null,
  brought: readonly IronMark[] = [],
): Made | undefined {
  const [move, result] = [bookMoveOf(rulebook, mark), resultOf(mark)];
  if (!move || (mark.result && !result)) return undefined;
  return {
    rulebook,
    move,
    play,
    who,
    result,
    isMatch: mark.also.includes(MATCH),
    chosen: mark.choices[0]?.value,
    brought,
  };
}

/**
 * The same outcome at the same cost for the same roller, on the same thread or meter. Which of the stats was rolled
 * changes nothing.
 */
export function comesToSame({ stats }: Rulebook, move: BookMove, was: MoveMark, is: MoveMark): boolean {
  const upshot = (mark: MoveMark): string => {
    const {
      owner,
      choices: [chosen],
      result,
      also,
    } = mark;
    const rolledOn = stats.some((stat) => sameName(stat, chosen?.value ?? '')) ? '' : chosen?.value;
    const cost = Number(givenFor(costOf(move)?.name ?? '', chosenOn(mark)) ?? 0);
    return JSON.stringify([owner, rolledOn, cost, result, also, isBurned(mark)]);
  };
  return upshot(was) === upshot(is);
}

/** All that a move has cost and used up, with the reset of any momentum that it burned. */
export function paidFor(move: BookMove, mark: MoveMark, start: IronPlay, who: Owner | null): IronMark[] {
  const { play, marks: lost } = suffered(move, start, who, chosenOn(mark));
  const resetting = isBurned(mark)
    ? meterMarks(play, who, MOMENTUM.name, { to: momentumOf(play, who).reset, reason: BURN.reason })
    : [];
  return [...lost, ...spentBy(move, play, who), ...resetting];
}

export interface Burn {
  readonly momentum: number;
  readonly result: Result;
  /** The move with momentum as its score, and then the reset. */
  readonly marks: readonly [MoveMark, ...IronMark[]];
}

/** `start` is the game just before the move. Undefined unless burning betters an action roll. */
export function burning(rulebook: Rulebook, mark: MoveMark, start: IronPlay, who: Owner | null): Burn | undefined {
  const [before, challenge] = [resultOf(mark), mark.throws.find(({ dice }) => dice === '2d10')?.faces];
  const move = bookMoveOf(rulebook, mark);
  if (move?.roll !== 'action' || !before || !challenge) return undefined;
  const { play } = suffered(move, start, who, chosenOn(mark));
  const { value } = momentumOf(play, who);
  const momentum = isBurned(mark) ? 0 : (mark.numbers.find(({ name }) => name === MOMENTUM.name)?.value ?? value);
  const result = RESULTS[challenge.filter((face) => face >= momentum).length];
  if (!result || RESULTS.indexOf(result) >= RESULTS.indexOf(before)) return undefined;
  const { fell: _, ...rolled } = mark;
  const numbers = mark.numbers.map((each) => (each.name === SCORE ? { ...each, value: momentum } : each));
  const notes = [...(mark.notes ?? []), BURN_NOTE];
  const burned = withOutcome(move, { ...rolled, numbers, notes, result });
  return { momentum, result, marks: [burned, ...paidFor(move, burned, start, who)] };
}
