/** How someone stands in a fight, at a glance. */
import { isFoe } from './holder.ts';
import { isCounted, type Row } from './sheet.ts';

/** The track that stands for a whole sheet: its first. Of a foe's, only those that it was given count. */
export function mainRow(rows: readonly Row[]): Row | undefined {
  const own = rows.filter(({ owner, place }) => place ?? !isFoe(owner));
  return own.find(({ kind }) => kind === 'track') ?? own.find((row) => isFoe(row.owner) && isCounted(row));
}

/** Whether these are the rows of a foe whose main track has run out. */
export function isDown(rows: readonly Row[]): boolean {
  const main = mainRow(rows);
  return main?.value === 0 && isFoe(main.owner) && main.given?.written !== '0' && main.max !== undefined;
}
