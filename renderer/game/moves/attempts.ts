/** What the forms and the marks' menus share in making a move. */
import type { Game, Move } from '#shared/engine/game.ts';
import { readCheck } from '#shared/engine/parse.ts';
import { keyOf, type Name, type Term } from '#shared/engine/term.ts';
import { fieldsOf } from '#shared/engine/values.ts';
import {
  attemptOf,
  findMove,
  gameOf,
  holderCalled,
  usesSheet,
  type Attempt,
  type Occasion,
} from '#shared/game/moves.ts';
import type { Mark, State } from '#shared/game/systems.ts';
import type { Owner } from '#shared/pages/directory.ts';
import { foeOn, type MoveMark } from '#shared/systems/moves/move.ts';
import type { MarkAt } from '../../core/feature.ts';
import { openingOn } from '../common/sheet/draft.svelte.ts';
import type { Given } from './moves.svelte.ts';

export function occasionAt({ ledger }: Pick<Given, 'ledger'>, state: State): Occasion {
  return { games: ledger.games, state, directory: ledger.directory };
}

export const isOracle = ({ inputs }: Move): boolean => inputs.some(({ type }) => type === 'oracle');

/** An oracle, or a move of a game with no sheets, is nobody's unless it reads or changes a character. */
export function isNobodys(occasion: Occasion, move: Move): boolean {
  return (isOracle(move) || !gameOf(occasion.games, move)?.sheet.length) && !usesSheet(occasion, move);
}

export function usualRoller({ cast }: Pick<Given, 'cast'>, occasion: Occasion, move: Move): Owner | null {
  return isNobodys(occasion, move) ? null : cast.inHand;
}

/** Whether an amount is written with a plus, as in `Health +d6`. */
function isGain(amount: Term): boolean {
  if (amount.type !== 'operation') return amount.type !== 'negative';
  return amount.left.type === 'number' && amount.left.value === 0 ? amount.operator === '+' : isGain(amount.left);
}

/** Whether it raises something of its target's that starts above nothing, such as Health, and lowers nothing. */
export function mendsTarget({ games }: Occasion, { outcomes }: Move): boolean {
  const changes = outcomes.flatMap(({ effects }) =>
    effects.flatMap((effect) => (effect.type === 'change' && effect.of.target ? effect : [])),
  );
  const startsFull = ({ key }: Name): boolean =>
    fieldsOf(games, 'sheet').some(({ name, start, written }) => keyOf(name) === key && start && Number(written) !== 0);
  return changes.length > 0 && changes.every(({ of, amount }) => isGain(amount) && startsFull(of));
}

export function callsTables({ outcomes }: Move): boolean {
  return outcomes.some(({ effects }) => effects.some(({ type }) => type === 'table' || type === 'card'));
}

/**
 * Runs `act` once the attempt has any tables that it may call: at once if it can, and else at the same moment. Any
 * cards among the marks that are being `replaced` can be drawn again.
 */
export function withTables(
  { stage, tables }: Pick<Given, 'stage' | 'tables'>,
  attempt: Attempt,
  act: (attempt: Attempt) => unknown,
  replaced: readonly Mark[] = [],
): unknown {
  if (!callsTables(attempt.move)) return act(attempt);
  const where = stage.acting;
  return tables.whenLoaded((live) =>
    stage.at(where, () =>
      act({ ...attempt, catalogue: () => live.catalogue(), deal: live.decks.dealAt(attempt.state, replaced) }),
    ),
  );
}

/** A check that was typed as dice is its own rule, so it needs no page. */
function gameOfCheck(typed: string): Game[] {
  try {
    const check = readCheck(typed);
    return check ? [{ name: '', path: '', sheet: [], world: [], moves: [check], charts: [], problems: [] }] : [];
  } catch {
    return [];
  }
}

/** What a mark tried, in the state just before it. Null if its move is no longer in play. */
export function attemptAt(core: Pick<Given, 'ledger'>, at: MarkAt<MoveMark>): Attempt | null {
  const { mark } = at;
  const occasion = occasionAt(core, core.ledger.stateBefore(at));
  const foe = foeOn(mark);
  const who = (foe && holderCalled(occasion, foe)) || openingOn(core, at).owner;
  const games = findMove(occasion.games, mark.move) ? occasion.games : [...occasion.games, ...gameOfCheck(mark.move)];
  return attemptOf(mark, { ...occasion, games }, who);
}
