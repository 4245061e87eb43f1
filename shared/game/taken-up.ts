import { gamesNamed } from '../engine/in-play.ts';
import type { Front } from '../ledger/summary.ts';
import type { TakenUp } from '../marks/uptake.ts';
import { LIBRARY, pageKind, pathName } from '../pages/paths.ts';
import { SYSTEMS } from './systems.ts';

/** The kinds whose unstamped lines count in a campaign. `otherGames` names those in play that are not pages. */
export function takenUpIn(front: Front, paths: Iterable<string>, otherGames: readonly string[] = []): TakenUp {
  const own = [...paths].filter((path) => pageKind(path) === 'game' && !path.startsWith(LIBRARY));
  const games = [...own.map(pathName), ...gamesNamed(front), ...otherGames];
  const systems = SYSTEMS.filter((system) => system.isTakenUp?.({ front, games }));
  return new Set(systems.flatMap(({ kinds }) => kinds.map(({ kind }) => kind)));
}
