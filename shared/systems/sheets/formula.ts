import { readTerm } from '../../engine/parse.ts';
import { Lacking } from '../../engine/scope.ts';
import { allIn, hasDice, keyOf } from '../../engine/term.ts';
import { rollStart } from '../../engine/values.ts';
import { ownedKey } from '../../ledger/key.ts';
import type { Owner } from '../../pages/directory.ts';
import { rowsOf, sheetOf, type Play } from './sheet.ts';

/**
 * What a derived value would come to on a sheet. Undefined if it needs something that is still to be rolled. Throws if
 * it cannot be read, holds dice, names what is on no sheet, or goes round in a circle.
 */
export function tryFormula(
  { games, state }: Play,
  owner: Owner | null,
  name: string,
  written: string,
): number | undefined {
  if (!written.trim()) throw new Error('Type its formula, such as (Might - 10) / 2.');
  const term = readTerm(written);
  if (hasDice(term)) throw new Error('A derived value cannot hold dice.');
  const detail = { owner, name, sort: 'derived', written, place: { page: '', line: 0 } } as const;
  const play = { games, state: { ...state, details: new Map(state.details).set(ownedKey(owner, name), detail) } };
  const rows = [...rowsOf(play, owner), ...rowsOf(play, null)];
  const used = allIn(term).flatMap((each) => (each.type === 'name' ? each : []));
  const unknown = used.find(({ key }) => !rows.some((row) => keyOf(row.name) === key));
  if (unknown) throw new Error(`Nothing on this sheet, or on the world’s, is called “${unknown.name}”.`);
  const isUnrolled = rows.some(({ kind, value }) => kind !== 'derived' && value === undefined);
  try {
    return rollStart(sheetOf(play, owner), name, () => 0, sheetOf(play, null)).value;
  } catch (error) {
    if (isUnrolled && error instanceof Lacking) return undefined;
    throw error;
  }
}
