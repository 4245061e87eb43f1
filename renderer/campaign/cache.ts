import { Dexie, type Table } from 'dexie';
import type { FileStat, PageText } from '#shared/api.ts';
import { summarise } from '#shared/pages/summary.ts';

interface Row {
  readonly path: string;
  /** The parser's version with the file's size and time. A row counts only while all three hold. */
  readonly version: string;
  readonly value: string;
}

type Store = 'summaries' | 'texts';

/**
 * What has been read of one campaign's pages: each summary as JSON, and each text for search. All of it can be made
 * again, so a store that fails is treated as an empty one.
 */
export class PageCache {
  readonly #db: Dexie;
  readonly #parser: string;

  constructor(folder: string, parser: string) {
    this.#parser = parser;
    this.#db = new Dexie(`sortes ${folder}`, { chromeTransactionDurability: 'relaxed' });
    this.#db.version(1).stores({ summaries: 'path', texts: 'path' });
  }

  /** What is stored for each file as it is now, or null. */
  async lookUp(store: Store, files: readonly FileStat[]): Promise<(string | null)[]> {
    const rows = await this.#table(store)
      .bulkGet(files.map((file) => file.path))
      .catch(() => []);
    return files.map((file, index) => (rows[index]?.version === this.#version(file) ? rows[index].value : null));
  }

  /** Summarises pages, and stores them without making anyone wait. */
  digest(pages: readonly PageText[]): string[] {
    const summaries = pages.map((page) => JSON.stringify(summarise(page)));
    // A fault may pass while the file stays the same, as when it was only locked.
    const sound = pages.flatMap((page, index) => ('text' in page ? { page, summary: summaries[index] ?? '' } : []));
    const row = (page: FileStat, value: string): Row => ({ path: page.path, version: this.#version(page), value });
    this.#store(
      'summaries',
      sound.map(({ page, summary }) => row(page, summary)),
    );
    this.#store(
      'texts',
      sound.map(({ page }) => row(page, page.text)),
    );
    return summaries;
  }

  /** Summarises text that is not yet in its file. */
  preview(path: string, text: string): string {
    return JSON.stringify(summarise({ path, text }));
  }

  async keepOnly(paths: readonly string[]): Promise<void> {
    const kept = new Set(paths);
    for (const table of [this.#table('summaries'), this.#table('texts')]) {
      const stored = await table
        .toCollection()
        .primaryKeys()
        .catch(() => []);
      await table.bulkDelete(stored.filter((path) => !kept.has(path))).catch(() => undefined);
    }
  }

  #store(store: Store, rows: Row[]): void {
    this.#table(store)
      .bulkPut(rows)
      .catch(() => undefined);
  }

  #table(store: Store): Table<Row, string> {
    return this.#db.table(store);
  }

  #version({ size, modified }: FileStat): string {
    return `${this.#parser} ${size} ${modified}`;
  }
}
