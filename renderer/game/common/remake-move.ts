import type { Mark } from '#shared/game/systems.ts';
import { ownedKey } from '#shared/ledger/key.ts';
import type { Needs } from '../../core/core.ts';
import type { MarkAt } from '../../core/feature.ts';
import { ownerOf } from '../../core/owners.ts';
import { amendUnit } from '../../core/units.ts';

/**
 * Amends a move's unit. A vow or a fight that was opened with it stays whatever the outcome now is: the player typed
 * its name, and later marks build on it.
 */
export function remakeMove(
  core: Needs<'ledger' | 'pen' | 'settings' | 'store'>,
  at: MarkAt,
  remake: (brought: readonly Mark[]) => readonly Mark[],
): void {
  const { threads } = core.ledger.stateBefore(at);
  const opensThread = (mark: Mark): boolean =>
    mark.kind === 'thread' &&
    mark.status === 'Open' &&
    threads.get(ownedKey(ownerOf(core, { ...at, mark }), mark.name))?.status !== 'Open';
  amendUnit(core, at, (brought) => [...new Set([...remake(brought), ...brought.filter(opensThread)])]);
}
