import type { TextChange } from '../api.ts';
import { applyChanges, lineChanges, shifted, wordChanges } from './changes.ts';

interface Merged {
  /** Where the two overlap, this has `mine`. */
  readonly text: string;
  /** True if something of `theirs` had to be left out, and so must be kept elsewhere. */
  readonly overlaps: boolean;
}

/** A stretch of the base that one side changed, or both. */
interface Stretch {
  readonly from: number;
  to: number;
  readonly mine: TextChange[];
  readonly theirs: TextChange[];
}

/** Merges two texts that both grew from `base`: by lines, and by words where both changed the same lines. */
export function merge(base: string, mine: string, theirs: string): Merged {
  if (mine === base || mine === theirs) return { text: theirs, overlaps: false };
  return combine(base, lineChanges(base, mine), lineChanges(base, theirs), (old, ours, others) => {
    if (old === '') return bothInserted(ours, others, true);
    const words = combine(old, wordChanges(old, ours), wordChanges(old, others), (was, one, other, at) =>
      was === '' ? bothInserted(one, other, at === 0 || old[at - 1] === '\n') : null,
    );
    // Half of their sentence inside half of mine would be nobody's, so an overlap keeps my lines whole.
    return words.overlaps ? null : words.text;
  });
}

type Settle = (base: string, mine: string, theirs: string, at: number) => string | null;

function combine(base: string, mine: TextChange[], theirs: TextChange[], settle: Settle): Merged {
  let overlaps = false;
  const changes = stretches(mine, theirs).map(({ from, to, ...sides }) => {
    const old = base.slice(from, to);
    const ours = applyChanges(old, shifted(sides.mine, -from));
    const others = applyChanges(old, shifted(sides.theirs, -from));
    const insert = ours === old ? others : others === old || others === ours ? ours : settle(old, ours, others, from);
    overlaps ||= insert === null;
    return { from, to, insert: insert ?? ours };
  });
  return { text: applyChanges(base, changes), overlaps };
}

function stretches(mine: readonly TextChange[], theirs: readonly TextChange[]): Stretch[] {
  const all = [
    ...mine.map((change) => ({ change, side: 'mine' as const })),
    ...theirs.map((change) => ({ change, side: 'theirs' as const })),
  ].sort((a, b) => a.change.from - b.change.from || a.change.to - b.change.to);
  const found: Stretch[] = [];
  let lastInsert = '';
  for (const { change, side } of all) {
    let last = found.at(-1);
    // Changes that only touch are apart, unless both add at one place, or the second would run on from the first.
    const touches = last?.to === change.from && change.from === change.to;
    const joins = touches && (last?.from === last?.to || runsOn(lastInsert, change.insert));
    if (!last || (change.from >= last.to && !joins)) {
      found.push((last = { from: change.from, to: change.to, mine: [], theirs: [] }));
    }
    last.to = Math.max(last.to, change.to);
    last[side].push(change);
    lastInsert = change.insert;
  }
  return found;
}

function runsOn(first: string, second: string): boolean {
  return first !== '' && !first.endsWith('\n') && /^[^\s\p{P}]/u.test(second);
}

/** Two additions at one place are both kept if each can have its own line. Different words in one gap overlap. */
function bothInserted(mine: string, theirs: string, atLineStart: boolean): string | null {
  if (mine.startsWith(theirs)) return mine;
  if (theirs.startsWith(mine) && /\s/.test(mine.slice(-1) + theirs.charAt(mine.length))) return theirs;
  if (theirs.startsWith('\n')) return mine + theirs;
  if (mine.startsWith('\n') && !atLineStart) return theirs + mine;
  if (!atLineStart) return null;
  if (mine.endsWith('\n')) return mine + theirs;
  return theirs.endsWith('\n') ? `${mine}\n${theirs}` : null;
}
