import type { System } from '../../ledger/system.ts';
import { unlink } from '../../markdown/links.ts';
import { curatedLists, list, type CuratedList, type ListsState } from './list.ts';

function withEntries(state: ListsState): CuratedList[] {
  return curatedLists(state)
    .map(({ title, entries }) => ({ title, entries: entries.filter(({ weight }) => weight > 0) }))
    .filter(({ entries }) => entries.length > 0);
}

export const lists = {
  switch: { key: 'lists', title: 'Lists to roll' } as const,
  kinds: [list],
  start: (): ListsState => ({ listEntries: new Map() }),

  listings: (state, owner) =>
    (owner ? [] : withEntries(state)).map(({ title, entries }) => ({
      title: `List: ${title}`,
      lines: entries.map(({ name, weight }) => (weight > 1 ? `${name} (weight ${weight})` : name)),
    })),

  report: (state) => ({
    lists: withEntries(state).map(({ title, entries }) => ({
      name: title,
      entries: entries.map(({ name, weight }) => ({ name: unlink(name), weight })),
    })),
  }),
} satisfies System<ListsState>;
