import { ownedKey } from '../../ledger/key.ts';
import type { MarkKind } from '../../marks/kind.ts';
import { bracketed, whose } from '../../marks/small-print.ts';
import { figure, readFigure } from '../../text/figures.ts';
import { changedBy, holderOf } from './holder.ts';
import { renamingOn, lacksColon, nameOrNew, notesOf, readNamed, writeNamed, type Named } from './named.ts';
import type { SheetsState } from './state.ts';

export interface StatMark extends Named {
  readonly kind: 'stat';
  /** The score from here on. Stating a stat again replaces it. */
  readonly value: number;
}

export const statKind: MarkKind<StatMark, SheetsState> = {
  kind: 'stat',
  form: 'quote',
  labels: ['Stat'],
  example: '> **Stat:** [[Synthia]]: Dexterity → **2**',

  read(parts) {
    const { result, detail, ...bare } = parts;
    const value = readFigure(result ?? detail ?? '');
    if (value === null) return 'A stat needs its value after the arrow: a whole number.';
    const { named } = readNamed(result === undefined ? bare : parts);
    return named.name ? { kind: 'stat', ...named, value } : 'This mark does not name its stat.';
  },

  write: (mark) => ({ label: 'Stat', ...writeNamed(mark), result: figure(mark.value) }),

  show: (mark) => ({
    role: 'change',
    label: 'Stat',
    subject: mark.name,
    notes: notesOf(mark.reason),
    result: figure(mark.value),
    small: [`${whose(mark, mark.name)} is `, figure(mark.value), bracketed(mark.reason)],
    tone: 'accent',
  }),

  renamed: renamingOn('stats'),
  changes: changedBy,

  fold(state, written, at) {
    if (lacksColon(written, at)) return;
    const [{ stats }, { place }] = [state, at];
    const [owner, mark] = holderOf(state, written, at.owner);
    const name = nameOrNew(stats, owner, mark);
    const key = ownedKey(owner, name);
    stats.set(key, { owner, name, ...stats.get(key), value: mark.value, place });
  },
};
