import { ownedKey } from '../../ledger/key.ts';
import type { Going, MarkKind } from '../../marks/kind.ts';
import { whose } from '../../marks/small-print.ts';
import { sameName } from '../../pages/names.ts';
import { figure, signed } from '../../text/figures.ts';
import { changedBy, holderOf } from './holder.ts';
import { isAboutSame, nameAmong, NUMBER, numberIn, opening, renamingOn, type Named } from './named.ts';
import type { SheetsState, Track } from './state.ts';
import { tally, type TallyMark } from './tally.ts';

export interface TrackMark extends TallyMark<'track'> {
  /** How low it can go, from here on. */
  readonly least?: number;
}

/** The reason on the mark that gives a track its game's starting value, just before its first change. */
const STARTING_VALUE = 'starting value';

/** The track and the reason of the mark that resets momentum after it is burned. */
export const BURN = { name: 'Momentum', reason: 'burned' } as const;

/** Its `now` is what it is meant to bring about, so a sum that differs is a problem and no stale figure. */
const isBurn = ({ name, reason }: TrackMark): boolean => reason === BURN.reason && sameName(name, BURN.name);

const LEAST = opening(`lowest ${NUMBER}`);

/** The mark that changes a track from how it stood `before`, or starts one. */
export function trackMark(
  named: Omit<Named, 'kind'>,
  before: Pick<Track, 'value' | 'most'> | undefined,
  change: number,
): TrackMark {
  return { ...named, kind: 'track', change, now: (before?.value ?? 0) + change, most: before?.most };
}

/** The mark, if one is needed, that makes a track's marks add up to the value that its game starts it at. */
export function startMarks(named: Omit<Named, 'kind'>, value: number): TrackMark[] {
  return value === 0 ? [] : [trackMark({ ...named, reason: STARTING_VALUE }, undefined, value)];
}

function readLeast(named: Pick<Named, 'name' | 'reason'>): Pick<TrackMark, 'name' | 'reason' | 'least'> {
  const found = named.reason ? LEAST.exec(named.reason) : null;
  if (!found) return named;
  const reason = found.input.slice(found[0].length);
  return { name: named.name, least: numberIn(found[1]), ...(reason && { reason }) };
}

/** A starting value stays when the change that it came with goes, if later changes count from it. */
function startLeftBy(written: TrackMark, going: Going<SheetsState>): TrackMark | undefined {
  if (written.reason !== STARTING_VALUE) return undefined;
  const isStart = (other: TrackMark): boolean => other.reason === STARTING_VALUE;
  if (going.replacedBy.some((other) => isAboutSame<TrackMark>(written, other, 'track') && isStart(other)))
    return undefined;
  const below = going.below();
  const [owner, { name }] = holderOf(below, written, going.owner);
  const [here, last] = [below, going.latest()].map(({ tracks }) => tracks.get(ownedKey(owner, name)));
  const goesAlone = here?.value === written.change;
  const changesLater = last?.place.page !== here?.place.page || last?.place.line !== here?.place.line;
  return changesLater && !goesAlone ? written : undefined;
}

const asTally = tally<TrackMark>('track', 'Track', {
  read: readLeast,
  write: ({ least }) => (least === undefined ? undefined : `lowest ${figure(least)}`),
});

export const trackKind: MarkKind<TrackMark, SheetsState> = {
  ...asTally,
  show(mark) {
    const shown = asTally.show(mark);
    if (mark.reason !== STARTING_VALUE) return { ...shown, under: asTally.show({ ...mark, owner: undefined }).small };
    // A starting value is no gain, and must not read as one.
    return { ...shown, small: [`${whose(mark, mark.name)} starts at `, figure(mark.change)], isImplied: true };
  },
  example: '> **Track:** [[Synthia]]: Coin (now 5) → **−2**',
  renamed: renamingOn('tracks'),
  changes: changedBy,
  leaves: startLeftBy,

  recounted(written, after, at) {
    if (written.reason === STARTING_VALUE || isBurn(written)) return written;
    const [owner, mark] = holderOf(after, written, at.owner);
    const track = after.tracks.get(ownedKey(owner, nameAmong(after.tracks, owner, mark)));
    return track && written.now !== undefined ? { ...written, now: track.value } : written;
  },

  fold(state, written, at) {
    const { tracks } = state;
    const [owner, mark] = holderOf(state, written, at.owner);
    const name = nameAmong(tracks, owner, mark);
    const key = ownedKey(owner, name);
    const track = tracks.get(key) ?? { owner, name, value: 0, most: undefined, least: undefined };
    const most = (mark.most ?? track.most) || undefined;
    const least = mark.least ?? track.least;
    const isStart = mark.reason === STARTING_VALUE;
    // A first change that is made further up, or on another computer, brings a starting value of its own.
    if (isStart && tracks.get(key)?.hasStart) return;
    const value = track.value + mark.change;
    if (isBurn(mark) && mark.now !== undefined && mark.now !== value) {
      const [burned, had, mended] = [
        figure(mark.now - mark.change),
        figure(track.value),
        signed(mark.now - track.value),
      ];
      at.problem(
        `This burns ${burned} momentum, but there is ${had} at this line. Reroll the move, or change this to ${mended}.`,
      );
    }
    const changed = { ...track, value, most, least, place: at.place };
    tracks.set(key, isStart ? { ...changed, hasStart: true } : changed);
  },
};
