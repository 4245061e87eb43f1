/** The marks with which a foe comes into a fight and leaves it. `holder.ts` says how other marks name one. */
import { ownedKey, sameOwner } from '../../ledger/key.ts';
import type { MarkBase, MarkKind } from '../../marks/kind.ts';
import { bracketed } from '../../marks/small-print.ts';
import { escapeTerm, escapeWords, terms, undivided, words } from '../../marks/words.ts';
import type { Owner } from '../../pages/directory.ts';
import { foeOwner } from './holder.ts';
import { notesOf, NUMBER, numberIn } from './named.ts';
import type { Held, SheetsState } from './state.ts';
import { trackFigure } from './tally.ts';

/** `Armour 13` is a stat. `Health 9 of 9` is a track, and so is `Gold 3 with no limit`, whose `most` is 0. */
export interface Figure {
  readonly name: string;
  readonly value: number;
  readonly most?: number;
}

export interface FoeMark extends MarkBase {
  readonly kind: 'foe';
  readonly name: string;
  /** The link to the note that it was made from. */
  readonly note?: string;
  readonly figures: readonly Figure[];
}

export interface FoeLeavesMark extends MarkBase {
  readonly kind: 'foe leaves';
  readonly name: string;
}

const FIGURE = new RegExp(`^(.*?[^\\s:=])[ :=]{1,3}${NUMBER}(?: ?(?:of|/) ?${NUMBER}| (with no limit))?$`, 'i');
const NOTE = /^(?:from )?\[\[([^[\]]+)\]\]$/i;

/** Reads a masked list such as `Health 9 of 9, Armour 13`. It gives the cause if it cannot. */
function readFigures(listed: readonly string[]): Figure[] | string {
  const figures: Figure[] = [];
  for (const term of listed) {
    const [, name, value, most, noLimit] = FIGURE.exec(term) ?? [];
    if (!name) return `“${words(term)}” needs a name and a number, as in Armour 13 or Health 9 of 9.`;
    figures.push({ name: words(name), value: numberIn(value), ...((most ?? noLimit) && { most: numberIn(most) }) });
  }
  return figures;
}

export function figureWords({ name, value, most }: Figure): string {
  return `${name} ${trackFigure(value, most || undefined)}${most === 0 ? ' with no limit' : ''}`;
}

function clearSheet({ stats, tracks, details }: SheetsState, owner: Owner): void {
  const lists: Map<string, Held>[] = [stats, tracks, details];
  for (const list of lists) for (const [key, held] of list) if (sameOwner(held.owner, owner)) list.delete(key);
}

export const foeKind: MarkKind<FoeMark, SheetsState> = {
  kind: 'foe',
  form: 'quote',
  labels: ['Foe'],
  isNew: true,
  example: '> **Foe:** Wight (Health 9 of 9, Armour 13)',

  read({ subject, detail = '', result }) {
    const name = words(subject);
    if (!name || result) return 'A foe needs a name, with any figures in brackets after it.';
    const listed = terms(detail.replaceAll(';', ','));
    const note = NOTE.exec(listed[0] ?? '')?.[1];
    const figures = readFigures(listed.slice(note ? 1 : 0));
    return typeof figures === 'string' ? figures : { kind: 'foe', name, ...(note && { note: words(note) }), figures };
  },

  write: ({ name, note, figures }) => ({
    label: 'Foe',
    subject: escapeWords(name),
    detail: notesOf(
      note && `from [[${note}]]`,
      ...figures.map((each) => figureWords({ ...each, name: escapeTerm(each.name) })),
    ).join(', '),
  }),

  show: ({ name, figures }) => ({
    role: 'change',
    label: 'Foe',
    subject: name,
    notes: figures.map(figureWords),
    result: 'Joins the fight',
    small: ['', name, ` joins the fight${bracketed(...figures.map(figureWords))}`],
    tone: 'accent',
  }),

  fold(state, { name, note, figures }, { place }) {
    const owner = foeOwner(name);
    if (state.foes.has(owner.path)) clearSheet(state, owner);
    state.foes.set(owner.path, { owner, note, place });
    for (const { name, value, most } of figures) {
      if (most === undefined) state.stats.set(ownedKey(owner, name), { owner, name, value, place });
      else state.tracks.set(ownedKey(owner, name), { owner, name, value, most: most || undefined, place });
    }
  },
};

export const foeLeavesKind: MarkKind<FoeLeavesMark, SheetsState> = {
  kind: 'foe leaves',
  form: 'quote',
  labels: ['Foe leaves'],
  isNew: true,
  example: '> **Foe leaves:** Wight',

  read: (parts) => (parts.whole ? { kind: 'foe leaves', name: words(undivided(parts)) } : 'This mark names no foe.'),
  write: ({ name }) => ({ label: 'Foe leaves', subject: escapeWords(name) }),
  show: ({ name }) => ({
    role: 'change',
    label: 'Foe',
    subject: name,
    result: 'Leaves the fight',
    small: ['', name, ' leaves the fight'],
    tone: 'accent',
  }),

  fold(state, { name }, { problem }) {
    const owner = foeOwner(name);
    if (state.foes.delete(owner.path)) clearSheet(state, owner);
    else problem(`No foe called “${name}” is in the fight at this point.`);
  },

  changes: () => 'the fight',
  /** The end of its conditions. */
  brings: (_, next, { together }) => together && next.kind === 'fact ends',
};
