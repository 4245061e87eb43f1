/** Which Facts a panel shows first, and which it folds away. */
import type { Owner } from '#shared/pages/directory.ts';
import type { Fact } from '#shared/systems/facts/fact.ts';

/** Up to this many are all shown. */
export const FEW = 14;

/** Of more, this many of an owner's are shown, and about this many in all. */
export const MOST_IN_GROUP = 5;
const MOST_UNFOLDED = 12;

export interface Group {
  readonly owner: Owner | null;
  readonly facts: readonly Fact[];
}

export interface Arrangement {
  readonly pinned: readonly Fact[];
  readonly open: readonly Group[];
  readonly folded: readonly Group[];
}

/** The world first, then the characters and then the notes, by name. Pinned Facts lead their group. */
function byOwner(facts: readonly Fact[]): Group[] {
  const groups = new Map<string, { owner: Owner | null; facts: Fact[] }>();
  for (const fact of facts.toSorted((a, b) => Number(b.pinned) - Number(a.pinned))) {
    const group = groups.get(fact.owner?.path ?? '') ?? { owner: fact.owner, facts: [] };
    group.facts.push(fact);
    groups.set(fact.owner?.path ?? '', group);
  }
  return [...groups].sort(([a], [b]) => a.localeCompare(b)).map(([, group]) => group);
}

/** Among many, the pinned ones come first, then those of whoever is named while there is room, then the world's. */
export function arrange(facts: readonly Fact[], isNamed: (owner: Owner) => boolean): Arrangement {
  if (facts.length <= FEW) return { pinned: [], open: byOwner(facts), folded: [] };
  const groups = byOwner(facts.filter((fact) => !fact.pinned));
  const pinned = facts.filter((fact) => fact.pinned);
  const world = groups.find(({ owner }) => !owner);
  const rowsOf = (group?: Group): number => Math.min(group?.facts.length ?? 0, MOST_IN_GROUP);
  let rows = pinned.length + rowsOf(world);
  const open: Group[] = [];
  for (const group of groups.filter(({ owner }) => owner && isNamed(owner))) {
    rows += rowsOf(group);
    if (open.length === 0 || rows <= MOST_UNFOLDED) open.push(group);
  }
  if (world) open.push(world);
  return { pinned, open, folded: groups.filter((group) => !open.includes(group)) };
}
