import { unlink } from '../../markdown/links.ts';
import type { MarkBase, MarkKind, Place } from '../../marks/kind.ts';
import { escapeWords, words } from '../../marks/words.ts';
import { nameKey } from '../../pages/names.ts';

/** Puts something on a list that can be rolled, or gives it a new weight. A weight of 0 takes it off. */
export interface ListMark extends MarkBase {
  readonly kind: 'list';
  readonly list: string;
  readonly name: string;
  readonly weight: number;
}

export interface ListEntry extends Pick<ListMark, 'list' | 'name' | 'weight'> {
  /** The mark that last changed it. */
  readonly place: Place;
}

export interface ListsState {
  /** By `entryKey`. Those that were taken off stay, since they may be on a list that the campaign keeps by itself. */
  readonly listEntries: Map<string, ListEntry>;
}

export const MOST_WEIGHT = 99;

/** A name is the same entry with a link and without. */
export function entryKey(list: string, name: string): string {
  return `${nameKey(list)}\n${nameKey(unlink(name))}`;
}

const resultOf = (weight: number): string => (weight === 0 ? 'Removed' : `Weight ${weight}`);

function readWeight(result: string): number | undefined {
  if (/^(?:removed|off)$/i.test(result)) return 0;
  const digits = /^(?:weight:? ?|[x×] ?)?(\d{1,9})$/i.exec(result)?.[1];
  return digits === undefined || Number(digits) > MOST_WEIGHT ? undefined : Number(digits);
}

export const list: MarkKind<ListMark, ListsState> = {
  kind: 'list',
  form: 'quote',
  labels: ['List'],
  isNew: true,
  takesUp: true,
  example: '> **List:** The ferryman (People) → **Weight 2**',

  read({ subject, detail = '', result }) {
    const [name, title] = [words(subject), words(detail)];
    if (!name || !title) return 'Say what goes on the list, and then in brackets which list.';
    const weight = result ? readWeight(words(result)) : 1;
    if (weight === undefined) return `After its arrow comes a weight of at most ${MOST_WEIGHT}, or Removed.`;
    return { kind: 'list', list: title, name, weight };
  },

  write: (mark) => ({
    label: 'List',
    subject: escapeWords(mark.name),
    detail: escapeWords(mark.list),
    result: resultOf(mark.weight),
  }),

  show: (mark) => ({
    role: 'change',
    label: 'List',
    subject: mark.name,
    notes: [mark.list],
    result: resultOf(mark.weight),
    small:
      mark.weight === 0
        ? ['', mark.name, ` leaves ${mark.list}`]
        : [`${mark.list}: `, mark.name, mark.weight > 1 ? `, weight ${mark.weight}` : ''],
  }),

  fold({ listEntries }, mark, { place }) {
    listEntries.set(entryKey(mark.list, mark.name), { list: mark.list, name: mark.name, weight: mark.weight, place });
  },
};

export interface CuratedList {
  readonly title: string;
  readonly entries: readonly ListEntry[];
}

/** The lists that marks have touched, each under its first spelling and with those entries that were taken off. */
export function curatedLists({ listEntries }: ListsState): CuratedList[] {
  const lists = new Map<string, { title: string; entries: ListEntry[] }>();
  for (const entry of listEntries.values()) {
    const key = nameKey(entry.list);
    if (!lists.get(key)?.entries.push(entry)) lists.set(key, { title: entry.list, entries: [entry] });
  }
  return [...lists.values()];
}
