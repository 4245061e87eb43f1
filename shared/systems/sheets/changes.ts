/** The marks that change a sheet. Each function gives none where nothing would change. */
import { ownedKey } from '../../ledger/key.ts';
import type { Owner } from '../../pages/directory.ts';
import { factKey, type Fact } from '../facts/fact.ts';
import { conditionMark, endMark, type FactEndMark, type FactMark } from '../facts/stated.ts';
import type { FoeLeavesMark } from './foe.ts';
import { namedOn } from './holder.ts';
import { conditionAsFact, conditionOn, isCounted, rowCalled, rowsOf, type Play, type Row } from './sheet.ts';
import type { StatMark } from './stat.ts';
import { startMarks, trackMark, type TrackMark } from './track.ts';

export type Change = ({ readonly by: number } | { readonly to: number }) & {
  readonly reason?: string;
  /** It is written even if it changes nothing, so that a reroll of its dice can tell whom they were for. */
  readonly isAlwaysWritten?: boolean;
};

/** Something that an owner is about to count for the first time. */
export const newItem = (owner: Owner | null, name: string): Row => ({ owner, name, kind: 'item', value: 0, min: 0 });

/** A row's number. Throws, saying why, if it has none. */
function numberOf({ owner, name, kind, value }: Row): number {
  const what = `${owner?.name ?? 'The world'}’s ${name}`;
  if (kind === 'derived') throw new Error(`${what} is worked out from the rest of the sheet, so it cannot be changed.`);
  if (kind === 'text' || kind === 'condition') throw new Error(`${what} is not a number.`);
  if (typeof value !== 'number') throw new Error(`${what} has no value yet. Fill it in on the sheet first.`);
  return value;
}

/** What a change comes to within a row's limits. One that is outside them already may only come back towards them. */
export function afterChange(row: Row, change: Change): number {
  const value = numberOf(row);
  const wanted = 'to' in change ? change.to : value + change.by;
  const { min = -Infinity, max = Infinity } = row;
  return Math.max(Math.min(min, value), Math.min(wanted, row.stoppedBy ? value : Math.max(max, value)));
}

/** The marks that change a track, an item or a stat. A track's first change writes its starting value too. */
export function rowChange({ state }: Play, row: Row, change: Change): (TrackMark | StatMark)[] {
  const { owner, name } = row;
  const after = 'to' in change && row.value === undefined ? change.to : afterChange(row, change);
  if (after === row.value && !change.isAlwaysWritten) return [];
  const named = { ...namedOn(owner, name), ...(change.reason && { reason: change.reason }) };
  // On a Stat mark that brings a new name, a reason would be read as part of it.
  if (!isCounted(row)) return [{ kind: 'stat', ...(row.place ? named : namedOn(owner, name)), value: after }];

  const value = Number(row.value ?? 0);
  const track = state.tracks.get(ownedKey(owner, name));
  const start = track ? [] : startMarks(named, value);
  return [...start, trackMark(named, { value, most: track?.most }, after - value)];
}

/** Says why a change of this sign did nothing. */
export function stuckWords({ owner, name, kind, value, max, stoppedBy }: Row, by: number): string {
  const who = owner?.name ?? 'The world';
  if (by < 0 && kind === 'item' && value === 0) return `${who} has no ${name} left.`;
  if (by < 0) return `${who}’s ${name} is at its lowest.`;
  const isStopped = stoppedBy && Number(value) < (max ?? Infinity);
  return `${who}’s ${name} ${isStopped ? `cannot rise until ${stoppedBy} is cleared` : 'is at its top'}.`;
}

/** The same by name. What the sheet lacks is a new item. Throws for a text, a derived value or unrolled dice. */
export function changeMarks(play: Play, owner: Owner | null, name: string, change: Change): (TrackMark | StatMark)[] {
  return rowChange(play, rowCalled(play, owner, name) ?? newItem(owner, name), change);
}

/** The mark that gains or loses a condition: a Fact begins or ends. */
export function conditionMarks(
  { state }: Pick<Play, 'state'>,
  owner: Owner | null,
  name: string,
  gained: boolean,
): (FactMark | FactEndMark)[] {
  const standing = conditionOn(state, owner, name);
  if (!gained) return standing ? [endMark({ ...standing, isCondition: true })] : [];
  const fact = conditionAsFact(owner, name);
  return standing ? [] : [conditionMark(fact.owner, fact.name)];
}

/** The same, and then any track comes down whose top the condition has lowered. The world's can lower anyone's. */
export function tickMarks(
  play: Play,
  owner: Owner | null,
  name: string,
  gained: boolean,
): (FactMark | FactEndMark | TrackMark | StatMark)[] {
  const marks = conditionMarks(play, owner, name, gained);
  if (!gained || marks.length === 0) return marks;
  const { state } = play;
  const place = { page: '', line: 0 };
  const fact: Fact = { ...conditionAsFact(owner, name), sort: 'Fact', value: 1, place, pinned: false, group: null };
  const after = { ...play, state: { ...state, facts: new Map(state.facts).set(factKey(fact), fact) } };
  const owners = owner ? [owner] : new Set([null, ...[...state.tracks.values()].map((track) => track.owner)]);
  const isLowered = ({ owner: whose, name: track, value, max = Infinity }: Row): boolean =>
    Number(value) > max && max < (rowCalled(play, whose, track)?.max ?? Infinity);
  const lowered = [...owners].flatMap((each) => rowsOf(after, each).filter(isLowered));
  return [...marks, ...lowered.flatMap((row) => rowChange(after, row, { to: row.max ?? 0 }))];
}

/** The marks with which a foe leaves the fight, and its conditions with it. */
export function leavingMarks(play: Play, foe: Owner): (FoeLeavesMark | FactMark | FactEndMark)[] {
  const conditions = rowsOf(play, foe).filter(({ kind }) => kind === 'condition');
  return [
    { kind: 'foe leaves', name: foe.name },
    ...conditions.flatMap(({ name }) => conditionMarks(play, foe, name, false)),
  ];
}

/** The marks with which every foe leaves, and then those that end their conditions. */
export function fightEndMarks(play: Play): ReturnType<typeof leavingMarks> {
  const each = [...play.state.foes.values()].map(({ owner }) => leavingMarks(play, owner));
  return [...each.flatMap((marks) => marks.slice(0, 1)), ...each.flatMap((marks) => marks.slice(1))];
}
