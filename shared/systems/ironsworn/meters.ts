/** Momentum, the meters and impacts, of which supply and being unprepared are the whole party's. */
import { ownedKey } from '../../ledger/key.ts';
import type { Owner } from '../../pages/directory.ts';
import { sameName } from '../../pages/names.ts';
import { conditionMarks, rowChange, tickMarks, type Change } from '../sheets/changes.ts';
import { conditionOn, rowCalled, type Row } from '../sheets/sheet.ts';
import { BURN } from '../sheets/track.ts';
import { rulebookOf } from './in-play.ts';
import type { IronMark, IronPlay } from './play.ts';

export const MOMENTUM = { name: BURN.name, start: 2, least: -6, top: 10, resetName: 'Momentum reset' } as const;
export const EXPERIENCE = 'Experience';

export function momentumOf(play: IronPlay, owner: Owner | null): { value: number; top: number; reset: number } {
  const { value = 0, max = MOMENTUM.top } = rowCalled(play, owner, MOMENTUM.name) ?? {};
  return { value: Number(value), top: max, reset: Number(rowCalled(play, owner, MOMENTUM.resetName)?.value ?? 0) };
}

/**
 * The rows that a meter stands in, the one to roll first. What is shared is the world's, unless the characters keep it
 * on their own sheets. Then they all change together.
 */
export function meterRows(play: IronPlay, owner: Owner | null, name: string): Row[] {
  const isShared = rulebookOf(play.games)?.meters.some((meter) => meter.shared && sameName(meter.name, name));
  const row = rowCalled(play, isShared ? null : owner, name);
  if (!isShared || !row) return row ? [row] : [];
  const { tracks, departures } = play.state;
  const kept = [...tracks.values()].filter(
    (track) => sameName(track.name, name) && track.owner?.kind !== 'note' && !departures.has(track.owner?.path ?? ''),
  );
  const own = tracks.get(ownedKey(owner, name));
  const stop = row.given?.stoppedBy?.find((impact) => hasImpact(play, owner, impact));
  return (kept.length > 0 ? [...new Set([...(own ? [own] : []), ...kept])] : [{}]).map((track) => ({
    ...row,
    ...track,
    stoppedBy: stop,
  }));
}

export function meterMarks(play: IronPlay, owner: Owner | null, name: string, change: Change): IronMark[] {
  return meterRows(play, owner, name).flatMap((row) => rowChange(play, row, change));
}

const isSharedImpact = ({ games }: IronPlay, name: string): boolean =>
  rulebookOf(games)?.impacts.some((impact) => impact.shared && sameName(impact.name, name)) ?? false;

export function hasImpact(play: IronPlay, owner: Owner | null, name: string): boolean {
  return [owner, ...(isSharedImpact(play, name) ? [null] : [])].some((each) => conditionOn(play.state, each, name));
}

/** Marks or clears an impact. Momentum comes down with its top. */
export function impactMarks(play: IronPlay, owner: Owner | null, name: string, gained: boolean): IronMark[] {
  if (hasImpact(play, owner, name) === gained) return [];
  if (!gained)
    return [owner, null].flatMap((each) =>
      each === owner || isSharedImpact(play, name) ? conditionMarks(play, each, name, false) : [],
    );
  return tickMarks(play, isSharedImpact(play, name) ? null : owner, name, true);
}
