import type { State } from '#shared/game/systems.ts';
import type { Play } from '#shared/systems/sheets/sheet.ts';
import type { Needs } from '../../../core/core.ts';

/** What the sheets follow from in some state of the campaign. */
export function playOf({ ledger }: Needs<'ledger'>, state: State): Play & { state: State } {
  return { games: ledger.games, state };
}
