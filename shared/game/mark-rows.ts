/** Which neighbouring marks are drawn together. The editor and every book ask this. */
import type { Owned } from '../marks/drawing/mark.ts';
import type { MarkBase } from '../marks/kind.ts';
import { kindOf, showMark } from './marks.ts';
import { stampedTogether } from './unit.ts';

/** More would be a wall of small print, and one line that the editor must draw whole. */
const LONGEST_ROW = 24;

/** `mark` is absent from a line that only looks like one, such as Iron Vault's. */
export interface InRun {
  readonly mark?: MarkBase;
}

/** Every kind of mark gets every field, in one order, which makes the result quicker to copy and read. */
export function showOwned(mark: MarkBase): Owned & InRun {
  const shown = showMark(mark);
  return {
    mark,
    owner: mark.owner && `[[${mark.owner}]]`,
    role: shown.role,
    label: shown.label,
    subject: shown.subject,
    lead: shown.lead,
    small: shown.small,
    under: shown.under,
    isImplied: shown.isImplied,
    picture: shown.picture,
    notes: shown.notes,
    dice: shown.dice,
    working: shown.working,
    result: shown.result,
    fell: shown.fell,
    upshot: shown.upshot,
    says: shown.says,
    tone: shown.tone,
  } satisfies Record<keyof (Owned & InRun), unknown>;
}

function isBroughtBy(row: readonly InRun[], next: MarkBase): boolean {
  const last = row.at(-1)?.mark ?? {};
  return row.some(
    ({ mark }) =>
      mark &&
      kindOf(mark).brings?.(mark, next, {
        together: stampedTogether(mark, next) || stampedTogether(last, next),
        adjacent: mark === last,
      }),
  );
}

/**
 * Parts a run of marks, which have only blank lines between them, into rows. A row is a roll with the bookkeeping that
 * it brought about, or bookkeeping alone.
 */
export function rowsOf<Item extends InRun>(run: readonly Item[], isBookkeeping: (item: Item) => boolean): Item[][] {
  const rows: Item[][] = [];
  for (const item of run) {
    const row = rows.at(-1);
    const joins =
      row?.[0] &&
      row.length < LONGEST_ROW &&
      isBookkeeping(item) &&
      (isBookkeeping(row[0]) || (item.mark && isBroughtBy(row, item.mark)));
    if (joins) row.push(item);
    else rows.push([item]);
  }
  return rows;
}
