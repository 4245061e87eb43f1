import { Dexie, type Table } from 'dexie';
import type { FileStat, PageText } from '#shared/api.ts';
import type { Owner } from '#shared/pages/directory.ts';
import { carryOver } from '#shared/pages/mentions/carry-over.ts';
import { RollCall, type Present } from '#shared/pages/mentions/roll-call.ts';

interface Row {
  readonly path: string;
  /** The parser's version with the file's size and time. A row counts only while all three hold. */
  readonly version: string;
  readonly value: string;
}

const TABLES = ['summaries', 'texts', 'mentions'] as const;
type CacheTable = (typeof TABLES)[number];

/** The row among the mentions that holds whom the last few roll calls looked for. It is no page's. */
const OWNERS: FileStat = { path: '', size: 0, modified: 0 };
/** A roll call that another cuts short leaves most pages as the one before had them. */
const CALLS_KEPT = 4;

/**
 * What has been read of one campaign's pages: each summary as JSON, each text for search, and whom each page speaks of.
 * All of it can be made again, so a store that fails is treated as an empty one.
 */
export class PageCache {
  readonly #db: Dexie;
  readonly #parser: string;
  #storing = Promise.resolve();
  #call = new RollCall([]);
  #earlier: readonly { readonly call: RollCall; readonly carry: ReturnType<typeof carryOver> }[] = [];

  constructor(folder: string, parser: string) {
    this.#parser = parser;
    this.#db = new Dexie(`sortes ${folder}`, { chromeTransactionDurability: 'relaxed' });
    this.#db.version(2).stores({ summaries: 'path', texts: 'path', mentions: 'path' });
  }

  /** What is stored for each file as it is now, or null. */
  async lookUp(store: CacheTable, files: readonly FileStat[]): Promise<(string | null)[]> {
    return this.#present(store, files, await this.#rows(store, files));
  }

  /** The same for files that are neighbours in the order of `<` on their paths, which takes one request for them all. */
  async lookUpRun(store: CacheTable, files: readonly FileStat[]): Promise<(string | null)[]> {
    const run = this.#table(store).where('path').between(files[0]?.path, files.at(-1)?.path, true, true);
    return this.#present(store, files, await run.toArray().catch(() => []));
  }

  /** Says whom to look for from now on. */
  async lookFor(owners: readonly Owner[]): Promise<void> {
    const call = (this.#call = new RollCall(owners));
    const [row] = await this.#rows('mentions', [OWNERS]);
    const lists = row?.version.startsWith(`${this.#parser} `) ? (JSON.parse(row.value) as Owner[][]) : [];
    const others = lists.map((list) => new RollCall(list)).filter(({ key }) => key !== call.key);
    this.#earlier = others.map((other) => ({ call: other, carry: carryOver(other, call) }));
    this.#put('mentions', [
      [OWNERS, JSON.stringify([call, ...others].slice(0, CALLS_KEPT).map((each) => each.owners))],
    ]);
  }

  /** Whom each file speaks of, as it is stored or else from its stored text. Null where neither is. */
  async mentions(files: readonly FileStat[]): Promise<(Present | null)[]> {
    const rows = await this.#rows('mentions', files);
    const byPath = new Map(rows.map((row) => [row?.path, row]));
    const storedFor = (call: RollCall, file: FileStat): Present | null => {
      const row = byPath.get(file.path);
      return row?.version === this.#version('mentions', file, call) ? (JSON.parse(row.value) as Present) : null;
    };
    const stored = files.map((file) => storedFor(this.#call, file));
    const unread = files.filter((_, index) => stored[index] === null);
    const texts = await this.lookUp('texts', unread);
    const read = unread.flatMap((page, index) => {
      const text = texts[index];
      if (typeof text !== 'string') return [];
      const [carried] = this.#earlier.flatMap(({ call, carry }) => {
        const before = storedFor(call, page);
        return (before && carry(text, before)) ?? [];
      });
      return { page, present: carried ?? this.#call.take(text) };
    });
    const found = new Map(this.#keepMentions(read));
    return files.map(({ path }, index) => stored[index] ?? found.get(path) ?? null);
  }

  /** Finds whom pages speak of, and stores that without making anyone wait. */
  callRoll(pages: readonly PageText[]): [path: string, Present][] {
    return this.#keepMentions(
      pages.flatMap((page) => ('text' in page ? { page, present: this.#call.take(page.text) } : [])),
    );
  }

  /** Summarises pages, and stores them without making anyone wait. */
  async digest(pages: readonly PageText[]): Promise<string[]> {
    // Most of the worker's code, which a campaign that has not changed never needs.
    const { summarise } = await import('#shared/game/summary.ts');
    const summaries = pages.map((page) => JSON.stringify(summarise(page)));
    // A fault may pass while the file stays the same, as when it was only locked.
    const sound = pages.flatMap((page, index) => ('text' in page ? { page, summary: summaries[index] ?? '' } : []));
    this.#put(
      'summaries',
      sound.map(({ page, summary }) => [page, summary]),
    );
    this.#put(
      'texts',
      sound.map(({ page }) => [page, page.text]),
    );
    return summaries;
  }

  /** Resolves when everything digested is stored, or has failed to be. */
  async settled(): Promise<void> {
    await this.#storing;
  }

  keepOnly(paths: readonly string[]): void {
    const kept = new Set([...paths, OWNERS.path]);
    for (const table of TABLES.map((store) => this.#table(store))) {
      const stored = table.toCollection().primaryKeys();
      this.#write(stored.then((all) => table.bulkDelete(all.filter((path) => !kept.has(path)))));
    }
  }

  #present(store: CacheTable, files: readonly FileStat[], rows: readonly (Row | undefined)[]): (string | null)[] {
    const byPath = new Map(rows.map((row) => [row?.path, row]));
    return files.map((file) => {
      const row = byPath.get(file.path);
      return row?.version === this.#version(store, file) ? row.value : null;
    });
  }

  #keepMentions(read: readonly { page: FileStat; present: Present }[]): [path: string, Present][] {
    this.#put(
      'mentions',
      read.map(({ page, present }) => [page, JSON.stringify(present)]),
    );
    return read.map(({ page, present }) => [page.path, present]);
  }

  #rows(store: CacheTable, files: readonly FileStat[]): Promise<(Row | undefined)[]> {
    return this.#table(store)
      .bulkGet(files.map((file) => file.path))
      .catch(() => []);
  }

  #put(store: CacheTable, values: readonly (readonly [FileStat, string])[]): void {
    const rows = values.map(([file, value]): Row => ({ path: file.path, version: this.#version(store, file), value }));
    if (rows.length > 0) this.#write(this.#table(store).bulkPut(rows));
  }

  #write(writing: Promise<unknown>): void {
    this.#storing = Promise.allSettled([this.#storing, writing]).then(() => undefined);
  }

  #table(store: CacheTable): Table<Row, string> {
    return this.#db.table(store);
  }

  #version(store: CacheTable, { size, modified }: FileStat, call = this.#call): string {
    return `${this.#parser} ${size} ${modified}${store === 'mentions' ? ` ${call.key}` : ''}`;
  }
}
