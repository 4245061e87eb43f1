import { ownedKey } from '../../ledger/key.ts';
import type { Folding, MarkKind } from '../../marks/kind.ts';
import { bracketed, whose } from '../../marks/small-print.ts';
import { changedBy, holderOf } from './holder.ts';
import { nameAmong, notesOf, readNamed, renamingOn, writeNamed, type Named } from './named.ts';
import type { SheetsState } from './state.ts';

/** Takes something off one of a sheet's lists, which `from` names as the state does. */
export interface Drop<Kind extends string = string, List extends string = string> extends Named {
  readonly kind: Kind;
  readonly from: List;
}

export type DropMark = Drop<'drop', 'stats' | 'tracks'>;
export type DetailDropMark = Drop<'detail drop', 'details'>;

/** How such a mark is read, written, shown and renamed, given the label for each list. */
export function dropping<M extends Drop>(
  kind: M['kind'],
  labels: Record<M['from'], string>,
): Omit<MarkKind<M>, 'example' | 'fold'> {
  const lists = Object.keys(labels) as M['from'][];
  const labelOf = (list: M['from']): string => labels[list];
  return {
    kind,
    form: 'quote',
    labels: lists.map(labelOf),

    read(parts) {
      const from = lists.find((list) => labelOf(list) === parts.label);
      const { named } = readNamed(parts);
      return from && named.name ? ({ kind, from, ...named } as M) : 'This mark does not name what ends.';
    },

    write: (mark) => ({ label: labelOf(mark.from), ...writeNamed(mark) }),
    show: (mark) => ({
      role: 'change',
      label: labelOf(mark.from),
      subject: mark.name,
      notes: notesOf(mark.reason),
      small: [whose(mark, ''), mark.name, ` is gone${bracketed(mark.reason)}`],
    }),
    renamed: (mark, change) => renamingOn(mark.from)(mark, change),
  };
}

/** Deletes what `mark` names from `list`, and returns its key. It is a problem if the list lacks it. */
export function takeOff(list: Map<string, unknown>, mark: Drop, { owner, problem }: Folding): string {
  const key = ownedKey(owner, nameAmong(list, owner, mark));
  if (!list.delete(key)) {
    problem(`“${mark.name}” cannot end: it is not among the ${mark.from} of ${owner?.name ?? 'the world'} here.`);
  }
  return key;
}

export const dropKind: MarkKind<DropMark, SheetsState> = {
  ...dropping<DropMark>('drop', { stats: 'Stat ends', tracks: 'Track ends' }),
  example: '> **Track ends:** [[Synthia]]: Rope (left in the well)',
  changes: changedBy,
  fold: foldDrop,
};

export const detailDropKind: MarkKind<DetailDropMark, SheetsState> = {
  ...dropping<DetailDropMark>('detail drop', { details: 'Sheet ends' }),
  isNew: true,
  example: '> **Sheet ends:** [[Synthia]]: Calling',
  fold: foldDrop,
};

function foldDrop(state: SheetsState, written: DropMark | DetailDropMark, at: Folding): void {
  const [owner, mark] = holderOf(state, written, at.owner);
  takeOff(state[mark.from], mark, { ...at, owner });
}
