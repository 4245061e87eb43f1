import { FileFinder } from '../pages/file-finder.ts';
import { nameKey } from '../pages/names.ts';
import { fileStem, withoutMd } from '../pages/paths.ts';
import type { TableReference } from './calls.ts';
import { splitModifier, withModifier } from './modifier.ts';
import { byClaim, type Table } from './table.ts';

/** Tables that stand together: a page's, or a set that comes with the app. */
export interface TableSet {
  readonly name: string;
  readonly path?: string;
  /** The page's other names, such as those that it had before it was renamed. */
  readonly aliases?: readonly string[];
  readonly tables: readonly Table[];
  /** Whose they are, for a set that is not the player's: `By Shawn Tomkin, CC BY 4.0`. */
  readonly credit?: string;
}

/** A table that can be rolled, under a name that leads to no other. */
export interface RollableTable extends Table {
  readonly dice: string;
  readonly set: TableSet;
  /** The table as it was read. Each of its columns, when it has several, is listed as well. */
  readonly source: Table;
  /** Present when it was called with a modifier, which its name then ends in. */
  readonly modified?: { readonly table: RollableTable; readonly by: number };
}

export function modified(table: RollableTable, by: number): RollableTable {
  return by === 0 ? table : { ...table, name: withModifier(table.name, by), modified: { table, by } };
}

/** Every table within reach. When two have one name, the earlier set's keeps it and the other's gains its set's. */
export class Catalogue {
  readonly tables: RollableTable[] = [];
  readonly #found = new Map<string, RollableTable>();
  readonly #positions = new Map<TableSet, number>();
  #pages: FileFinder | undefined;

  constructor(sets: readonly TableSet[]) {
    for (const [position, set] of sets.entries()) this.#positions.set(set, position);
    const sources = sets.flatMap((set) => set.tables.map((source) => ({ set, source, diceless: source.diceless })));
    for (const { set, source } of byClaim(sources)) {
      for (const table of withColumns(source)) this.#add(table, source, set);
    }
    for (const table of this.tables) {
      for (const page of pageNames(table.set)) this.#claim(['page', page], table);
      for (const alias of table.set.aliases ?? []) this.#claim(['alias', alias], table);
    }
  }

  /** The table that a reference leads to. One in the same set as `from` comes first. */
  find({ name, page, part, column }: TableReference, from?: TableSet): RollableTable | undefined {
    const near = String(from && this.#positions.get(from));
    const get = (...keys: string[]): RollableTable | undefined => this.#found.get(keyOf(keys));
    const called = (key: string): RollableTable | undefined =>
      get('in', near, key) ?? get('name', key) ?? get('page', key) ?? get('alias', key);
    if (page === undefined) {
      const split = splitModifier(name);
      const unmodified = split && called(split.name);
      return called(name) ?? (unmodified ? modified(unmodified, split.modifier) : undefined);
    }
    const stem = this.#pageCalled(page, from) ?? fileStem(page);
    const table = part
      ? (get('on', stem, part) ?? get('in', near, part) ?? get('id', part))
      : (get('page', stem) ?? get('name', stem) ?? get('alias', stem));
    return (table && column && this.find({ name: `${table.source.name}: ${column}` }, table.set)) || table;
  }

  /** The path of the page that a link means. An import may have dropped the first of the folders that the link gives. */
  #pageCalled(link: string, from?: TableSet): string | undefined {
    this.#pages ??= new FileFinder([...this.#positions.keys()].flatMap(({ path }) => path ?? []));
    for (const parts = `${withoutMd(link)}.md`.split('/'); parts.length > 0; parts.shift()) {
      const found = this.#pages.find(from?.path ?? '', parts.join('/'));
      if (found) return withoutMd(found.path);
    }
    return undefined;
  }

  #add(table: Table, source: Table, set: TableSet): void {
    if (!table.dice) return;
    const free = (name: string): boolean => !this.#found.has(keyOf(['name', name]));
    const name = [table.name, `${set.name}: ${table.name}`].find(free) ?? `${set.path}: ${table.name}`;
    const rollable = { ...table, name, dice: table.dice, set, source };
    this.tables.push(rollable);
    this.#claim(['name', name], rollable);
    if (table.id) this.#claim(['id', table.id], rollable);
    for (const part of table.id ? [table.name, table.id] : [table.name]) {
      this.#claim(['in', String(this.#positions.get(set)), part], rollable);
      for (const page of pageNames(set)) this.#claim(['on', page, part], rollable);
    }
  }

  #claim(keys: readonly string[], table: RollableTable): void {
    const key = keyOf(keys);
    if (!this.#found.has(key)) this.#found.set(key, table);
  }
}

const keyOf = (keys: readonly string[]): string => keys.map(nameKey).join('\n');

const pageNames = ({ name, path }: TableSet): string[] => (path ? [name, fileStem(path), withoutMd(path)] : []);

function withColumns(table: Table): Table[] {
  const { name, dice, rows, columns = [] } = table;
  const tableOfColumn = (column: string, index: number): Table => ({
    name: `${name}: ${column}`,
    dice,
    rows: rows.map(({ min, max, cells }) => ({ min, max, text: cells?.[index] ?? '' })),
    problems: [],
  });
  return [table, ...columns.map(tableOfColumn)];
}
