import { Dexie, type Table } from 'dexie';
import type { FileStat, PageText } from '#shared/api.ts';
import { summarise } from '#shared/game/summary.ts';
import type { Owner } from '#shared/pages/directory.ts';
import { RollCall, type Present } from '#shared/pages/mentions/roll-call.ts';

interface Row {
  readonly path: string;
  /** The parser's version with the file's size and time. A row counts only while all three hold. */
  readonly version: string;
  readonly value: string;
}

const TABLES = ['summaries', 'texts', 'mentions'] as const;
type CacheTable = (typeof TABLES)[number];

/**
 * What has been read of one campaign's pages: each summary as JSON, each text for search, and whom each page speaks of.
 * All of it can be made again, so a store that fails is treated as an empty one.
 */
export class PageCache {
  readonly #db: Dexie;
  readonly #parser: string;
  #storing = Promise.resolve();
  #call = new RollCall([]);

  constructor(folder: string, parser: string) {
    this.#parser = parser;
    this.#db = new Dexie(`sortes ${folder}`, { chromeTransactionDurability: 'relaxed' });
    this.#db.version(2).stores({ summaries: 'path', texts: 'path', mentions: 'path' });
  }

  /** What is stored for each file as it is now, or null. */
  async lookUp(store: CacheTable, files: readonly FileStat[]): Promise<(string | null)[]> {
    const rows = await this.#table(store)
      .bulkGet(files.map((file) => file.path))
      .catch(() => []);
    return files.map((file, index) => (rows[index]?.version === this.#version(store, file) ? rows[index].value : null));
  }

  /** Says whom to look for from now on. */
  lookFor(owners: readonly Owner[]): void {
    this.#call = new RollCall(owners);
  }

  /** Whom each file speaks of, as it is stored or else from its stored text. Null where neither is. */
  async mentions(files: readonly FileStat[]): Promise<(Present | null)[]> {
    const stored = await this.lookUp('mentions', files);
    const unread = files.filter((_, index) => stored[index] === null);
    const texts = await this.lookUp('texts', unread);
    const pages = unread.flatMap((file, index) => (texts[index] === null ? [] : { ...file, text: texts[index] ?? '' }));
    const found = new Map(this.callRoll(pages));
    return files.map(({ path }, index) => found.get(path) ?? (JSON.parse(stored[index] ?? 'null') as Present | null));
  }

  /** Finds whom pages speak of, and stores that without making anyone wait. */
  callRoll(pages: readonly PageText[]): [path: string, Present][] {
    const read = pages.flatMap((page) => ('text' in page ? { page, present: this.#call.take(page.text) } : []));
    this.#put(
      'mentions',
      read.map(({ page, present }) => [page, JSON.stringify(present)]),
    );
    return read.map(({ page, present }) => [page.path, present]);
  }

  /** Summarises pages, and stores them without making anyone wait. */
  digest(pages: readonly PageText[]): string[] {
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
    const kept = new Set(paths);
    for (const table of TABLES.map((store) => this.#table(store))) {
      const stored = table.toCollection().primaryKeys();
      this.#write(stored.then((all) => table.bulkDelete(all.filter((path) => !kept.has(path)))));
    }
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

  #version(store: CacheTable, { size, modified }: FileStat): string {
    return `${this.#parser} ${size} ${modified}${store === 'mentions' ? ` ${this.#call.key}` : ''}`;
  }
}
