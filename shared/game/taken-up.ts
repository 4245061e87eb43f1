import type { InUse } from '../ledger/system.ts';
import type { TakenUp } from '../marks/uptake.ts';
import { kindOf, type Scan } from './marks.ts';
import { SYSTEMS } from './systems.ts';

/** The kinds whose unstamped lines count in a campaign. */
export function takenUpIn(campaign: InUse): TakenUp {
  const systems = SYSTEMS.filter((system) => system.isTakenUp?.(campaign));
  return new Set(systems.flatMap(({ kinds }) => kinds.map(({ kind }) => kind)));
}

/** The kinds that a page takes up by its own marks, as a card that is drawn takes up the rest of cards. */
export function takenUpBy({ marks }: Scan): string[] {
  const sure = new Set(
    marks.filter(({ mark, needs }) => !needs && kindOf(mark).takesUp).map(({ mark }) => kindOf(mark)),
  );
  if (sure.size === 0) return [];
  return SYSTEMS.flatMap(({ kinds }) => (kinds.some((kind) => sure.has(kind)) ? kinds.map(({ kind }) => kind) : []));
}

/** Whether a page has a line that is not in `takenUp`, but that a mark on another page could take up. */
export function awaitsMarks({ marks }: Scan, takenUp: TakenUp): boolean {
  const canBeTakenUp = (needs: string): boolean =>
    SYSTEMS.some(({ kinds }) => kinds.some(({ kind }) => kind === needs) && kinds.some(({ takesUp }) => takesUp));
  return marks.some(({ needs }) => needs && !takenUp.has(needs) && canBeTakenUp(needs));
}
