import { messageOf } from '#shared/errors.ts';
import { editedAgain, type RowEdit } from '#shared/tables/edit-again.ts';
import { typedRows, withRow, type TypedRow } from '#shared/tables/edit.ts';
import { LONGEST_SOURCE, namedApart, TOO_LONG } from '#shared/tables/read/page.ts';
import { notText, readSource, type Source } from '#shared/tables/read/source.ts';
import type { ReadingChoices, TableReading } from '#shared/tables/table.ts';
import { rewriteTables, writeTables } from '#shared/tables/write.ts';

/** A file or a paste, as the page that it would become. */
export interface Offered extends Source {
  readonly label: string;
  readonly fault?: string;
  readonly edits?: readonly (RowEdit & { readonly reading?: TableReading; readonly isUnplaced?: boolean })[];
}

const UNNAMED = 'Pasted table';

const refused = (label: string, fault: string): Offered => ({ label, name: label, tables: [], fault });

export function fromPaste(text: string): Offered {
  const label = 'Pasted text';
  try {
    return { label, ...readSource(text, `${UNNAMED}.txt`) };
  } catch (error) {
    return refused(label, messageOf(error));
  }
}

/** A paste under the name that was `typed` for it. With none, the page is called after its first table. */
export function named(paste: Offered, typed: string): Offered {
  const isAlone = paste.tables.length === 1 && paste.markdown === undefined;
  const nameOf = (own: string): string => (typed && isAlone ? typed : own.replace(UNNAMED, () => typed || UNNAMED));
  const tables = paste.tables.map((table) => ({ ...table, name: nameOf(table.name) }));
  return { ...paste, name: typed || (tables[0]?.name ?? UNNAMED), tables };
}

export async function fromFile(file: File): Promise<Offered> {
  const label = file.name;
  if (file.size > LONGEST_SOURCE) return refused(label, TOO_LONG);
  try {
    return { label, ...readSource(new TextDecoder('utf-8', { fatal: true }).decode(await file.arrayBuffer()), label) };
  } catch (error) {
    return refused(label, error instanceof TypeError ? notText(label) : messageOf(error));
  }
}

/** Reads again the grid or the lines that the table at `index` came from, and makes the player's changes once more. */
export function reread(offered: Offered, index: number, choices: ReadingChoices): Offered {
  const { reading, span } = offered.tables[index] ?? {};
  if (!reading) return offered;
  let fresh = reading.again(choices);
  const edits = offered.edits?.map((edit) => {
    if (edit.reading !== reading) return edit;
    const again = editedAgain(fresh, edit);
    fresh = again ?? fresh;
    return { ...edit, reading: fresh[0]?.reading, isUnplaced: !again };
  });
  const tables = offered.tables.flatMap((table, at) => (at === index ? fresh : table.reading === reading ? [] : table));
  const changed = [...(offered.changed ?? []), span?.from];
  return { ...offered, tables: namedApart(tables, offered.name), changed, edits };
}

export function edited(offered: Offered, index: number, row: number, after: TypedRow | null): Offered {
  const old = offered.tables[index];
  if (!old) return offered;
  const { reading, span } = old;
  const table = offered.tables.filter((each) => each.reading === reading).indexOf(old);
  return {
    ...offered,
    tables: offered.tables.map((each) => (each === old ? withRow(old, row, after) : each)),
    changed: [...(offered.changed ?? []), span?.from],
    edits: [...(offered.edits ?? []), { before: typedRows(old)[row], after, table, reading }],
  };
}

/** How many of the player's changes fit no row as the tables are now read. */
export function unplaced({ edits = [] }: Offered): number {
  return edits.filter(({ isUnplaced }) => isUnplaced).length;
}

/** Null when nothing in it can be rolled. */
export function pageOf({ name, tables, markdown, changed = [] }: Offered): string | null {
  if (!tables.some((table) => table.dice)) return null;
  if (markdown === undefined) return writeTables(tables, name);
  return rewriteTables(markdown, tables, ({ span }) => changed.includes(span?.from));
}
