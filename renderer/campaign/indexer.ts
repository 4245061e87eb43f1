import { wrap, type Remote } from 'comlink';
import type { Events, FileStat, Host } from '#shared/api.ts';
import type { PageSummary } from '#shared/pages/summary.ts';
import type { PageCache } from './cache.ts';
import type { Desk } from './desk.svelte.ts';
import type { LiveLedger } from './live-ledger.svelte.ts';
import { marksField } from './marks-field.ts';
import type { OpenPage } from './open-page.ts';

export interface PageWords {
  readonly path: string;
  readonly text: string;
}

export interface TextChanges {
  readonly changed: readonly PageWords[];
  readonly removed: readonly string[];
}

/** Small enough that taking one in never holds up a key. */
const PAGES_A_TURN = 40;
const TYPING_PAUSE_MS = 700;

/** Reads every page into the ledger, through the cache and off the main thread, and keeps it up to date. */
export class Indexer {
  readonly #host: Host;
  readonly #folder: string;
  readonly #ledger: LiveLedger;
  readonly #desk: Desk;
  readonly #listeners = new Set<(changes: TextChanges) => void>();
  readonly #edited = new Set<OpenPage>();
  #worker: Worker | undefined;
  #remote: Remote<PageCache> | undefined;
  #work: Promise<unknown> = Promise.resolve();
  #pause: ReturnType<typeof setTimeout> | undefined;

  constructor(host: Host, folder: string, ledger: LiveLedger, desk: Desk) {
    this.#host = host;
    this.#folder = folder;
    this.#ledger = ledger;
    this.#desk = desk;
    desk.onEdit((page) => {
      this.#edited.add(page);
      clearTimeout(this.#pause);
      this.#pause = setTimeout(() => void this.settle(), TYPING_PAUSE_MS);
    });
  }

  /** Reads the whole campaign, after which the ledger is whole. */
  readAll(): Promise<void> {
    return this.#inTurn(async () => {
      const cache = this.#cache;
      const files = await this.#host.call('pages.stat');
      await eachTurn(files, async (some) => {
        const stored = await cache.lookUp('summaries', some);
        this.#file(some, stored, true);
        await this.#read(
          some.filter((_, index) => stored[index] === null).map((file) => file.path),
          true,
        );
      });
      await this.#ledger.becomeWhole();
      void cache.keepOnly(files.map((file) => file.path));
    });
  }

  /** Resolves when every page's summary, and every `onText` listener, has caught up with the typing. */
  settle(): Promise<void> {
    return this.#inTurn(async () => {
      const changed = [...this.#edited].map((page) => ({ path: page.path, text: page.state.doc.toString() }));
      this.#edited.clear();
      if (changed.length === 0) return;
      this.#file(changed, await Promise.all(changed.map(({ path, text }) => this.#cache.preview(path, text))), false);
      this.#tell({ changed, removed: [] });
    });
  }

  /** Hands over the present text of every page, a few at a time. */
  async texts(take: (pages: PageWords[]) => unknown): Promise<void> {
    await eachTurn(await this.#host.call('pages.stat'), async (some) => {
      const stored = await this.#cache.lookUp('texts', some);
      const known = some.map(({ path }, index) => ({
        path,
        text: this.#desk.peek(path)?.state.doc.toString() ?? stored[index],
      }));
      const read = await this.read(known.filter(({ text }) => typeof text !== 'string').map(({ path }) => path));
      await take([...known.filter((page): page is PageWords => typeof page.text === 'string'), ...read]);
    });
  }

  /** The present text of some pages. Those that are gone or cannot be read are left out. */
  async read(paths: readonly string[]): Promise<PageWords[]> {
    if (paths.length === 0) return [];
    await this.#desk.flush();
    const pages = await this.#host.call('pages.read', { paths });
    return pages.flatMap((page) => ('text' in page ? { path: page.path, text: page.text } : []));
  }

  /** Hears of pages' new texts: outside edits at once, and typing when it pauses. Returns the function that stops. */
  onText(listener: (changes: TextChanges) => void): () => void {
    this.#listeners.add(listener);
    return () => this.#listeners.delete(listener);
  }

  follow({ added, changed, removed, moved }: Events['pages.changed']): void {
    void this.#inTurn(async () => {
      this.#tell({ changed: [], removed: [...removed, ...moved.map((move) => move.path)] });
      const paths = new Set([...added, ...changed, ...moved.map((move) => move.to)]);
      const many = paths.size > PAGES_A_TURN;
      await eachTurn([...paths], (some) => this.#read(some, many));
      if (many && this.#ledger.isWhole) await this.#ledger.becomeWhole();
    });
  }

  close(): void {
    clearTimeout(this.#pause);
    this.#worker?.terminate();
  }

  get #cache(): Remote<PageCache> {
    this.#worker ??= new Worker(new URL('./cache.worker.ts', import.meta.url), { type: 'module', name: this.#folder });
    return (this.#remote ??= wrap<PageCache>(this.#worker));
  }

  #inTurn(job: () => Promise<void>): Promise<void> {
    const done = this.#work.then(job);
    this.#work = done.catch(() => undefined);
    return done;
  }

  async #read(paths: readonly string[], quietly: boolean): Promise<void> {
    if (paths.length === 0) return;
    const pages = await this.#host.call('pages.read', { paths });
    this.#file(pages, await this.#cache.digest(pages), quietly);
    this.#tell({ changed: pages.filter((page) => 'text' in page), removed: [] });
  }

  /** An open page's marks come from its editor, which is never behind. */
  #file(pages: readonly Pick<FileStat, 'path'>[], summaries: readonly (string | null)[], quietly: boolean): void {
    const entries = pages.flatMap(({ path }, index) => {
      const json = summaries[index];
      if (!json) return [];
      const summary = JSON.parse(json) as PageSummary;
      const { marks, unreadable } = this.#desk.peek(path)?.state.field(marksField).meaning ?? summary;
      return [[path, { ...summary, marks, unreadable }] as const];
    });
    this.#ledger.setSummaries(entries, quietly);
  }

  #tell(changes: TextChanges): void {
    if (changes.changed.length + changes.removed.length === 0) return;
    for (const listener of this.#listeners) listener(changes);
  }
}

/** Works through `all` a few at a time, with three turns under way so that the host, the worker and we overlap. */
async function eachTurn<Item>(all: readonly Item[], work: (some: Item[]) => Promise<void>): Promise<void> {
  let next = 0;
  const lane = async (): Promise<void> => {
    while (next < all.length) await work(all.slice(next, (next += PAGES_A_TURN)));
  };
  await Promise.all([lane(), lane(), lane()]);
}
