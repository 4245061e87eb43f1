import { sameOwner } from '../../ledger/key.ts';
import type { System } from '../../ledger/system.ts';
import { counted } from '../../text/figures.ts';
import { overlapKind, pinKind } from './arranged.ts';
import { withValue, type Fact, type FactsState, type Sort } from './fact.ts';
import { changeKind, endKind, factKind, labelOf } from './stated.ts';

const SORTS: readonly Sort[] = ['Fact', 'Theme'];

const ofSort = (state: FactsState, sort: Sort): Fact[] =>
  [...state.facts.values()].filter((fact) => fact.sort === sort);

/** The Facts of `one` that `other` lacks. */
function lacking(one: FactsState, other: FactsState, sort: Sort): number {
  return [...one.facts].filter(([key, fact]) => fact.sort === sort && !other.facts.has(key)).length;
}

function losses(before: FactsState, after: FactsState): string[] {
  const said = SORTS.flatMap((sort) => {
    const [removed, back] = [lacking(before, after, sort), lacking(after, before, sort)];
    return [removed > 0 && `${counted(removed, sort)} removed`, back > 0 && `${counted(back, sort)} restored`];
  });
  for (const [key, was] of before.facts) {
    const now = after.facts.get(key) ?? was;
    said.push(
      now.value !== was.value && `“${now.name}” goes back to ${now.value}`,
      now.pinned !== was.pinned && `“${now.name}” is ${now.pinned ? 'pinned again' : 'unpinned'}`,
      !now.group !== !was.group && `“${now.name}” ${now.group ? 'overlaps again' : 'no longer overlaps'}`,
    );
  }
  return said.filter((each) => each !== false);
}

export const facts = {
  switch: { key: 'facts', title: 'Facts and Themes' } as const,
  kinds: [factKind, endKind, changeKind, pinKind, overlapKind],
  isTakenUp: ({ games }) => games.length > 0,
  start: (): FactsState => ({ facts: new Map() }),
  losses,
  listings: (state, owner) =>
    [...SORTS, 'Condition'].flatMap((label) => {
      const owned = [...state.facts.values()].filter((fact) => labelOf(fact) === label && sameOwner(fact.owner, owner));
      return owned.length > 0 ? { title: `${label}s`, lines: owned.map(withValue) } : [];
    }),
  report(state) {
    const rows = (sort: Sort): object[] =>
      ofSort(state, sort).map(({ owner, name, value }) => ({ owner: owner?.name ?? null, name, value }));
    return { facts: rows('Fact'), themes: rows('Theme') };
  },
} satisfies System<FactsState>;
