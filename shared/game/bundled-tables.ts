import type { Game } from '../engine/game.ts';
import { isIronGame } from '../systems/ironsworn/in-play.ts';
import type { TableSet } from '../tables/catalogue.ts';
import { ironswornTables } from '../tables/ironsworn.ts';

let usual: TableSet | undefined;

/** The tables that are on no page: those of a Datasworn game, and Ironsworn's unless that game can inspire by itself. */
export function bundledTables(games: readonly Game[]): TableSet[] {
  const own = games.filter(isIronGame).flatMap(({ tables }) => tables);
  const inspires = own.some(({ tables }) => tables.some(({ name }) => name === 'Inspire'));
  return inspires ? own : [...own, (usual ??= ironswornTables())];
}
