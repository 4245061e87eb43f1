import { wrap, type Remote } from 'comlink';
import type { Events, FileStat, Host, PageText } from '#shared/api.ts';
import { summarise, type PageSummary } from '#shared/game/summary.ts';
import type { PageWords } from '#shared/pages/arranging.ts';
import type { Present, RollCall } from '#shared/pages/mentions/roll-call.ts';
import { isRules } from '#shared/pages/paths.ts';
import type { PageCache } from './cache.ts';
import type { PageStore } from './page-store.svelte.ts';
import type { LiveLedger } from './live-ledger.svelte.ts';
import { marksField } from '../text/marks-field.ts';
import type { OpenPage } from './open-page.ts';
import { eachTurn, type Pace } from './turns.ts';
import { Typing } from './typing.ts';

export interface TextChanges {
  readonly changed: readonly PageWords[];
  readonly removed: readonly string[];
}

type Cache = Remote<PageCache>;

/** Three turns are under way, so that the host, the worker and this thread overlap. */
const BRISK: Pace = { size: 40, atOnce: 3 };
/** While the player types: as much as fits between two keys. */
const GENTLE: Pace = { size: 30, atOnce: 1 };
/** Stored summaries cost little, and this many wait ready while the first page is drawn. */
const AHEAD: Pace = { size: 80, atOnce: 10 };
/** No more than this many are summarised sooner here than a worker could start. */
const A_FEW = 10;
const TYPING_PAUSE_MS = 700;

/** Reads every page into the ledger, through the cache and off the main thread, and keeps it up to date. */
export class Indexer {
  readonly #host: Host;
  readonly #folder: string;
  readonly #ledger: LiveLedger;
  readonly #store: PageStore;
  readonly #listeners = new Set<(changes: TextChanges) => void>();
  readonly #edited = new Set<OpenPage>();
  readonly #workers = new Set<Worker>();
  #work: Promise<unknown> = Promise.resolve();
  #isClosed = false;
  #pause: ReturnType<typeof setTimeout> | undefined;
  readonly #typing = new Typing();
  readonly #pace = (): Promise<Pace> => this.#typing.gap().then(() => (this.#typing.isUnderWay ? GENTLE : BRISK));

  constructor(host: Host, folder: string, ledger: LiveLedger, store: PageStore) {
    this.#host = host;
    this.#folder = folder;
    this.#ledger = ledger;
    this.#store = store;
    store.onEdit((page, isOwn) => {
      this.#edited.add(page);
      if (isOwn) this.#typing.typed();
      clearTimeout(this.#pause);
      this.#pause = setTimeout(() => void this.settle(), TYPING_PAUSE_MS);
    });
  }

  /** Reads the whole campaign, after which the ledger is whole. This thread's share of the work waits for `drawn`. */
  readAll(drawn?: Promise<void>): Promise<void> {
    return this.#inTurn(() =>
      this.#withCache(async (cache) => {
        const files = await this.#whileOpen(this.#host.call('pages.stat'));
        files.sort((one, other) => (one.path < other.path ? -1 : 1));
        const unread: string[] = [];
        const takeStored = async (some: FileStat[]): Promise<void> => {
          const [stored] = await Promise.all([cache.lookUpRun('summaries', some), drawn]);
          this.#fileQuietly(some, stored);
          unread.push(...pathsOf(some.filter((_, index) => stored[index] === null)));
        };
        await eachTurn(files, () => (this.#typing.isUnderWay ? BRISK : AHEAD), takeStored);
        await eachTurn(unread, this.#pace, (some) => this.#digest(cache, some));
        await this.#ledger.becomeWhole();
        void cache.keepOnly(pathsOf(files));
      }),
    );
  }

  /** Resolves when every page's summary, and every `onText` listener, has caught up with the typing. */
  settle(): Promise<void> {
    return this.#inTurn(async () => {
      const edited = [...this.#edited].map((page) => ({ path: page.path, text: page.state.doc.toString() }));
      this.#edited.clear();
      this.#summarise(edited);
    });
  }

  /** Hands over the present text of every page, a few at a time. */
  texts(take: (pages: PageWords[]) => unknown): Promise<void> {
    return this.#withCache(async (cache) =>
      eachTurn(await this.#whileOpen(this.#host.call('pages.stat')), this.#pace, async (some) => {
        const stored = await cache.lookUp('texts', some);
        const known = some.map(({ path }, index) => ({
          path,
          text: this.#store.peek(path)?.state.doc.toString() ?? stored[index],
        }));
        const read = await this.read(pathsOf(known.filter(({ text }) => typeof text !== 'string')));
        await take([...known.filter((page): page is PageWords => typeof page.text === 'string'), ...read]);
      }),
    );
  }

  /** Hands over whom each page of the story speaks of, from the latest back, for as long as that `isWanted`. */
  async callRoll(call: RollCall, take: (pages: [string, Present][]) => void, isWanted: () => boolean): Promise<void> {
    await this.#store.flush();
    const stats = new Map((await this.#whileOpen(this.#host.call('pages.stat'))).map((file) => [file.path, file]));
    const files = this.#ledger.directory.pages
      .flatMap(({ kind, path }) => (isRules(kind) ? [] : (stats.get(path) ?? [])))
      .reverse();
    await this.#withCache(async (cache) => {
      await cache.lookFor(call.owners);
      await eachTurn(files, this.#pace, async (some) => {
        if (!isWanted()) return;
        // The file of an open page may be behind its text.
        const closed = some.filter(({ path }) => !this.#store.peek(path));
        const stored = await cache.mentions(closed);
        const known = new Map(closed.flatMap(({ path }, index) => (stored[index] ? [[path, stored[index]]] : [])));
        const read = await this.#fetch(pathsOf(some).filter((path) => !known.has(path)));
        take([...known, ...(await cache.callRoll(read))]);
      });
    });
  }

  /** The present text of some pages. Those that are gone or cannot be read are left out. */
  async read(paths: readonly string[]): Promise<PageWords[]> {
    await this.#store.flush();
    return (await this.#fetch(paths)).flatMap((page) => ('text' in page ? { path: page.path, text: page.text } : []));
  }

  /** Hears of pages' new texts: outside edits at once, and typing when it pauses. Returns the function that stops. */
  onText(listener: (changes: TextChanges) => void): () => void {
    this.#listeners.add(listener);
    return () => this.#listeners.delete(listener);
  }

  follow({ added, changed, removed, moved }: Events['pages.changed']): void {
    void this.#inTurn(async () => {
      this.#tell({ changed: [], removed: [...removed, ...pathsOf(moved)] });
      const paths = [...new Set([...added, ...changed, ...moved.map((move) => move.to)])];
      if (paths.length <= A_FEW) return this.#summarise(await this.#fetch(paths));
      await this.#withCache((cache) => eachTurn(paths, this.#pace, (some) => this.#digest(cache, some)));
      if (this.#ledger.isWhole) await this.#ledger.becomeWhole();
    });
  }

  close(): void {
    this.#isClosed = true;
    clearTimeout(this.#pause);
    for (const worker of this.#workers) worker.terminate();
  }

  /** Work ends with its campaign. A later answer is a refusal or is about the next campaign, so it is never heard. */
  #whileOpen<Answer>(request: Promise<Answer>): Promise<Answer> {
    return request.finally(() => (this.#isClosed ? new Promise(() => {}) : undefined));
  }

  /** A worker lasts only as long as its job, since it holds a copy of the parser and of what it has read. */
  async #withCache(job: (cache: Cache) => Promise<void>): Promise<void> {
    const worker = new Worker(new URL('./cache.worker.ts', import.meta.url), { type: 'module', name: this.#folder });
    const cache = wrap<PageCache>(worker);
    this.#workers.add(worker);
    try {
      await job(cache);
    } finally {
      void cache.settled().finally(() => this.#workers.delete(worker) && worker.terminate());
    }
  }

  #inTurn(job: () => Promise<void>): Promise<void> {
    const done = this.#work.then(job);
    this.#work = done.catch(() => undefined);
    return done;
  }

  async #fetch(paths: readonly string[]): Promise<PageText[]> {
    return paths.length === 0 ? [] : this.#whileOpen(this.#host.call('pages.read', { paths }));
  }

  #summarise(pages: readonly (PageWords | PageText)[]): void {
    if (pages.length === 0) return;
    this.#ledger.setSummaries(pages.map((page) => this.#withLiveMarks(page.path, summarise(page))));
    this.#tell({ changed: pages.filter((page) => 'text' in page), removed: [] });
  }

  async #digest(cache: Cache, paths: readonly string[]): Promise<void> {
    const pages = await this.#fetch(paths);
    this.#fileQuietly(pages, await cache.digest(pages));
    this.#tell({ changed: pages.filter((page) => 'text' in page), removed: [] });
  }

  #fileQuietly(pages: readonly { readonly path: string }[], summaries: readonly (string | null)[]): void {
    const entries = pages.flatMap(({ path }, index) => {
      const json = summaries[index];
      return json ? [this.#withLiveMarks(path, JSON.parse(json) as PageSummary)] : [];
    });
    this.#ledger.setSummaries(entries, true);
  }

  /** An open page's marks come from its editor, which is never behind. */
  #withLiveMarks(path: string, summary: PageSummary): [string, PageSummary] {
    return [path, { ...summary, ...this.#store.peek(path)?.state.field(marksField).meaning }];
  }

  #tell(changes: TextChanges): void {
    if (changes.changed.length + changes.removed.length === 0) return;
    for (const listener of this.#listeners) listener(changes);
  }
}

const pathsOf = (pages: readonly { readonly path: string }[]): string[] => pages.map((page) => page.path);
