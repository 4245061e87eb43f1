import { history } from '@codemirror/commands';
import { EditorState, Transaction } from '@codemirror/state';
import { untrack } from 'svelte';
import type { Events, Host, SaveState } from '#shared/api.ts';
import { NONE_TAKEN_UP, type TakenUp } from '#shared/marks/uptake.ts';
import { FRONT_PAGE } from '#shared/pages/paths.ts';
import { aheadField } from '../text/cursor-place.ts';
import { firstTakenUp, marksField, takeUp } from '../text/marks-field.ts';
import { OpenPage, type PageKeeper } from './open-page.ts';

/** `isOwn` is false for text that came from the file: an outside edit, or `campaign.md` on being read. */
type EditListener = (page: OpenPage, isOwn: boolean) => void;

/** Hears that a page's marks are new or have changed, and by which transactions. */
export type MarksListener = (page: OpenPage, transactions: readonly Transaction[]) => void;

const MOST_OPEN_PAGES = 60;

/** What every state of a page knows of its text, whichever pane shows it. */
export const PAGE_FIELDS = [marksField, aheadField];

/** The pages that are open, each kept in step with the host. It knows no editor: a pane watches the page that it shows. */
export class PageStore {
  readOnly: boolean;
  disk: SaveState = $state.raw({ state: 'saved' });
  /** The watched pages that another program has deleted. They stay open, and a change to one brings it back. */
  deleted: readonly OpenPage[] = $state.raw([]);

  readonly #host: Host;
  readonly #onMarks: MarksListener;
  /** A Map keeps the order of insertion, and the page that was used longest ago comes first. */
  readonly #pages = new Map<string, OpenPage>();
  readonly #loading = new Map<string, Promise<OpenPage>>();
  /** Those opened ahead, and not shown since. */
  readonly #ahead = new WeakSet<OpenPage>();
  readonly #listeners = new Set<EditListener>();
  readonly #keeper: PageKeeper = {
    took: (page, transactions) => untrack(() => this.#tell(page, transactions)),
    isReadOnly: () => this.readOnly,
    isUndoable: () => this.#ownActs > 0,
    progressed: () => untrack(() => this.#noteProgress()),
  };
  #ownActs = 0;
  #takenUp = NONE_TAKEN_UP;
  #sending = $state(false);
  #refusal: string | null = $state(null);

  constructor(host: Host, readOnly: boolean, onMarks: MarksListener) {
    this.#host = host;
    this.readOnly = $state(readOnly);
    this.#onMarks = onMarks;
  }

  /** `saved` only when every word is in its file. */
  get saving(): SaveState {
    if (this.#refusal) return { state: 'failing', cause: this.#refusal, atRisk: true };
    return this.disk.state === 'saved' && this.#sending ? { state: 'saving' } : this.disk;
  }

  /** Opens a page, if it is not open yet. Throws if its file is bad. One opened `isAhead` may never be shown. */
  load(path: string, isAhead = false): Promise<OpenPage> {
    const open = this.#pages.get(path);
    if (open) return Promise.resolve(open);
    const loading = this.#loading.get(path) ?? this.#fetch(path, isAhead).finally(() => this.#loading.delete(path));
    this.#loading.set(path, loading);
    return loading;
  }

  /** The page if it is open, on screen or not. */
  peek(path: string): OpenPage | undefined {
    return this.#pages.get(path);
  }

  /** Passes on each transaction of a page, and keeps the page open meanwhile. Returns the function that stops. */
  watch(page: OpenPage, watcher: (transactions: readonly Transaction[]) => void): () => void {
    page.watchers.add(watcher);
    if (this.#ahead.delete(page)) this.#host.call('page.seen', { path: page.path }).catch(() => undefined);
    if (this.#pages.delete(page.path)) this.#pages.set(page.path, page);
    return () => {
      page.watchers.delete(watcher);
      if (page.watchers.size > 0 || !this.deleted.includes(page)) return;
      this.deleted = this.deleted.filter((each) => each !== page);
      this.#drop(page.path);
    };
  }

  /** Hears of each change to the text of any open page. Returns the function that stops listening. */
  onEdit(listener: EditListener): () => void {
    this.#listeners.add(listener);
    return () => this.#listeners.delete(listener);
  }

  /** Resolves when the host has had every change. Returns the pages that it would not take. */
  async flush(): Promise<OpenPage[]> {
    await Promise.all(this.unsent().map((page) => page.catchUp()));
    return this.unsent();
  }

  /** Runs a change to several pages. It has an Undo of its own, so it stays out of each page's. */
  async batch<Result>(run: () => Promise<Result>): Promise<Result> {
    await this.flush();
    return run().finally(() => this.flush());
  }

  /** Runs a change that the host makes to a page for the player, such as a restore. Undo in the text takes it back. */
  async undoably<Result>(run: () => Promise<Result>): Promise<Result> {
    await this.flush();
    this.#ownActs++;
    return this.batch(run).finally(() => this.#ownActs--);
  }

  /** The pages with changes that the host has not acknowledged. */
  unsent(): OpenPage[] {
    return [...this.#pages.values()].filter((page) => !page.isSent);
  }

  follow({ added, changed, removed, moved, byOthers }: Events['pages.changed']): void {
    const moving = moved.flatMap(({ path, to }) => {
      const page = this.#pages.get(path);
      this.#pages.delete(path);
      return page ? [[to, page] as const] : [];
    });
    // The next words are meant for a page that is on screen, so no other may take its place unasked.
    const gone = byOthers && !this.readOnly ? removed.flatMap((path) => this.#pages.get(path) ?? []) : [];
    this.deleted = [...this.deleted, ...gone.filter((page) => page.watchers.size > 0)].filter(
      (page) => !added.includes(page.path) && this.#pages.get(page.path) === page,
    );
    for (const path of removed) if (!this.deleted.some((page) => page.path === path)) this.#drop(path);
    for (const [to, page] of moving) this.#pages.set((page.path = to), page);
    for (const path of [...added, ...changed, ...moved.map((move) => move.to)]) void this.#pages.get(path)?.catchUp();
    // The settings are read from it, so it stays open. If it cannot be, that is listed among the problems.
    if ([...added, ...changed].includes(FRONT_PAGE)) this.load(FRONT_PAGE).catch(() => undefined);
  }

  /** Has every page read its unstamped lines by what the campaign has now taken up. */
  takeUp(kinds: TakenUp): void {
    if (kinds === this.#takenUp) return;
    this.#takenUp = kinds;
    for (const page of this.#pages.values()) page.dispatch({ effects: takeUp.of(kinds) });
  }

  close(): void {
    for (const page of this.#pages.values()) page.stop();
  }

  async #fetch(path: string, isAhead: boolean): Promise<OpenPage> {
    const { text, revision } = await this.#host.call('page.open', { path, isAhead });
    const extensions = [PAGE_FIELDS, firstTakenUp.of(this.#takenUp), history({ minDepth: 500 })];
    const state = EditorState.create({ doc: text, extensions, selection: { anchor: text.length } });
    const page = new OpenPage(this.#host, this.#keeper, path, state, revision);
    this.#pages.set(path, page);
    if (isAhead) this.#ahead.add(page);
    this.#onMarks(page, []);
    if (path === FRONT_PAGE) for (const listener of this.#listeners) listener(page, false);
    const spare = [...this.#pages.values()].find(
      (each) => each.isSent && each.watchers.size === 0 && each.path !== FRONT_PAGE,
    );
    if (spare && this.#pages.size > MOST_OPEN_PAGES) this.#drop(spare.path);
    return page;
  }

  /** A page with words that the host has not had stays open, whatever became of its file. */
  #drop(path: string): void {
    const page = this.#pages.get(path);
    if (!page?.isSent) return;
    page.stop();
    this.#pages.delete(path);
  }

  #tell(page: OpenPage, transactions: readonly Transaction[]): void {
    const before = transactions[0]?.startState ?? page.state;
    if (page.state.field(marksField).meaning !== before.field(marksField).meaning) this.#onMarks(page, transactions);
    const edits = transactions.filter((tr) => tr.docChanged);
    const isOwn = edits.some((tr) => !tr.annotation(Transaction.remote));
    if (edits.length > 0) for (const listener of this.#listeners) listener(page, isOwn);
  }

  #noteProgress(): void {
    const unsent = this.unsent();
    this.#sending = unsent.length > 0;
    this.#refusal = unsent.find((page) => page.refusal)?.refusal ?? null;
  }
}
