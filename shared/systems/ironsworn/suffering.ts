/** The moves that cost something before their roll, such as the harm that Endure Harm is about. */
import { keyOf } from '../../engine/term.ts';
import { ownedKey } from '../../ledger/key.ts';
import type { Owner } from '../../pages/directory.ts';
import { sameName } from '../../pages/names.ts';
import { afterChange, rowChange } from '../sheets/changes.ts';
import { rowCalled, type Row } from '../sheets/sheet.ts';
import { cardsAtHand } from './cards.ts';
import { MOMENTUM } from './meters.ts';
import type { Given, IronMark, IronPlay } from './play.ts';
import { costOf, STAT, type Cost } from './rolls.ts';
import type { BookMove } from './rulebook.ts';

export const givenFor = (name: string, set: Given): string | number | undefined =>
  Object.entries(set).findLast(([each]) => keyOf(each) === keyOf(name))?.[1];

/** The roller's own meter, or that of the companion or vehicle which is rolled, or else of the first at hand. */
function meterFor({ meter, isOnCard }: Cost, play: IronPlay, who: Owner | null, set: Given): Row | undefined {
  if (!isOnCard) return rowCalled(play, who, meter);
  const rows = cardsAtHand(play, who).flatMap(({ asset, held }) =>
    (asset?.controls ?? []).flatMap(({ key, name }) => (key === meter && rowCalled(play, held.owner, name)) || []),
  );
  return rows.find(({ name }) => sameName(name, String(givenFor(STAT, set)))) ?? rows[0];
}

/** The marks of what a move costs first, and the game as they leave it. What the meter cannot take is lost as momentum. */
export function suffered<Play extends IronPlay>(
  book: BookMove,
  play: Play,
  who: Owner | null,
  set: Given = {},
): { marks: IronMark[]; play: Play } {
  const cost = costOf(book);
  let left = cost ? Number(givenFor(cost.name, set)) : 0;
  const meter = cost && Number.isInteger(left) && left > 0 ? meterFor(cost, play, who, set) : undefined;
  if (!cost || !meter) return { marks: [], play };

  const marks: IronMark[] = [];
  const tracks = new Map(play.state.tracks);
  for (const row of [meter, rowCalled(play, who, MOMENTUM.name) ?? []].flat()) {
    const { owner, name, place = { page: '', line: 0 } } = row;
    const change = { by: -left, reason: cost.name.toLowerCase() };
    const value = afterChange(row, change);
    marks.push(...rowChange(play, row, change));
    tracks.set(ownedKey(owner, name), { ...tracks.get(ownedKey(owner, name)), owner, name, place, value });
    left -= Number(row.value) - value;
  }
  return { marks, play: { ...play, state: { ...play.state, tracks } } };
}
