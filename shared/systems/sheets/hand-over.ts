import { sameOwner } from '../../ledger/key.ts';
import type { Owner } from '../../pages/directory.ts';
import { figure } from '../../text/figures.ts';
import { afterChange, newItem, rowChange } from './changes.ts';
import type { DropMark } from './drop.ts';
import { isFoe, namedOn } from './holder.ts';
import { isCounted, rowCalled, type Play, type Row } from './sheet.ts';
import type { StatMark } from './stat.ts';
import type { TrackMark } from './track.ts';

/** A link follows a rename, and lets an export hold back a true name. */
const called = (owner: Owner | null): string =>
  !owner ? 'the world' : isFoe(owner) ? owner.name : `[[${owner.link}]]`;

/** A game's starting kit is for characters, so a note or a foe has none of an item until a mark says so. */
function receiving(play: Play, owner: Owner | null, name: string): Row {
  const row = rowCalled(play, owner, name) ?? newItem(owner, name);
  return owner?.kind === 'note' && row.kind === 'item' && !row.place ? { ...row, value: 0 } : row;
}

/** The marks with which some of an item changes hands. The last of it leaves the giver's sheet. Throws if it cannot. */
export function handOverMarks(
  play: Play,
  from: Owner | null,
  to: Owner | null,
  name: string,
  count: number,
): (TrackMark | StatMark | DropMark)[] {
  const given = rowCalled(play, from, name);
  const giver = from?.name ?? 'The world';
  if (sameOwner(from, to)) throw new Error(`${giver} has it already. Name someone else.`);
  if (count < 1) throw new Error('Hand over 1 or more.');
  if (!given || !isCounted(given) || !given.value) throw new Error(`${giver} has no ${given?.name ?? name}.`);
  const had = Number(given.value);
  if (count > had) throw new Error(`${giver} has only ${figure(had)} ${given.name}.`);
  const taken = receiving(play, to, given.name);
  const room = afterChange(taken, { by: count }) - Number(taken.value);
  if (room < count) throw new Error(`${to?.name ?? 'The world'} has room for only ${figure(room)} more ${taken.name}.`);

  const isLast = count === had && given.kind === 'item' && !given.given;
  const reason = `to ${called(to)}`;
  return [
    ...(isLast
      ? [{ kind: 'drop', from: 'tracks', ...namedOn(from, given.name), reason } as const]
      : rowChange(play, given, { by: -count, reason })),
    ...rowChange(play, taken, { by: count, reason: `from ${called(from)}` }),
  ];
}
