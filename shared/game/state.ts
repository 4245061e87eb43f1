import type { Game } from '../engine/game.ts';
import type { Front } from '../ledger/summary.ts';
import type { Listing } from '../ledger/system.ts';
import type { Directory, Owner } from '../pages/directory.ts';
import { SYSTEMS, type State } from './systems.ts';

export function startState(front: Front = {}): State {
  return Object.assign({}, ...SYSTEMS.map((system) => system.start(front))) as State;
}

/** What the player should hear when a deletion turns `before` into `after`. */
export function losses(before: State, after: State): string[] {
  return SYSTEMS.flatMap((system) => system.losses?.(before, after) ?? []);
}

/** What a listing needs of a ledger besides a state. */
export interface Pages {
  readonly directory: Directory;
  readonly games: readonly Game[];
}

/** All that an owner, or the world, has in every system. No listing is empty. */
export function listingsOf(state: State, owner: Owner | null, { directory, games }: Pages): Listing[] {
  const all = SYSTEMS.flatMap((system) => system.listings?.(state, owner, directory, games) ?? []);
  const placedBelow = (title?: string): Listing[] =>
    all.filter(({ below }) => below === title).flatMap(({ title, lines }) => [{ title, lines }, ...placedBelow(title)]);
  return placedBelow().filter(({ lines }) => lines.length > 0);
}
