/** Progress tracks and clocks as marks. */
import type { Mark } from '../../game/systems.ts';
import { named } from '../../marks/named.ts';
import type { Owner } from '../../pages/directory.ts';
import { SORTS } from '../../systems/ironsworn/datasworn/moves.ts';
import { MOST_SEGMENTS } from '../../systems/threads/clock.ts';
import { MOST_TICKS, RANKS, readRanked } from '../../systems/threads/rank.ts';
import { textOf } from '../../tables/read/fields.ts';
import { isTicked, numberOf, wordsOf, type VaultRecord } from './record.ts';

/** The tags say. Only where they do not is `complete:` asked, which Iron Vault does not keep up. */
export function isComplete({ fields }: VaultRecord): boolean {
  const tags = [fields.tags ?? fields.tag].flat().flatMap((each) =>
    textOf(each)
      .toLowerCase()
      .split(/[\s,;#]+/),
  );
  return !tags.includes('incomplete') && (tags.includes('complete') || isTicked(fields.complete));
}

/** `whose` is asked only of a vow or a connection. The whole party shares the rest. */
export function progressTrackMarks(record: VaultRecord, name: string, whose: () => Owner | undefined): Mark[] {
  const { fields } = record;
  const typed = wordsOf(fields.rank ?? fields.difficulty);
  const rank = named(RANKS, typed);
  if (!rank) throw new Error(`its rank is “${typed}”, and not one of ${RANKS.join(', ')}`);
  const ticks = Math.min(MOST_TICKS, numberOf(fields.progress, 'progress', 0) ?? 0);
  const type = wordsOf(fields.tracktype).toLowerCase().replace(/[-_]/g, ' ');
  const ranked = readRanked(`${rank} ${SORTS.get(type) ?? type}`.trim()) ?? { rank, about: type };
  const about = { name, owner: ranked.sort === 'vow' || ranked.sort === 'connection' ? whose()?.link : undefined };
  const marks: Mark[] = [{ kind: 'thread', ...about, status: 'Open', ranked }];
  if (ticks > 0) marks.push({ kind: 'progress', ...about, change: ticks, now: ticks });
  if (isComplete(record)) marks.push({ kind: 'thread', ...about, status: 'Resolved' });
  return marks;
}

export function clockMarks(record: VaultRecord, name: string): Mark[] {
  const segments = numberOf(record.fields.segments, 'number of segments', 1, MOST_SEGMENTS);
  if (!segments) throw new Error('it does not say how many segments it has');
  const now = Math.min(segments, numberOf(record.fields.progress, 'progress', 0) ?? 0);
  const started: Mark = { kind: 'clock', name, now, segments };
  return isComplete(record) ? [started, { kind: 'clock-end', name }] : [started];
}
