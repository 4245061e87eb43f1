import { isolateHistory, redo, undo } from '@codemirror/commands';
import { ChangeSet, Transaction, type ChangeSpec, type EditorState, type TransactionSpec } from '@codemirror/state';
import type { Host, Reply } from '#shared/api.ts';
import { holdsOwnNote, movingAside } from '#shared/game/own-notes.ts';
import { frontMatterChange } from '#shared/pages/front-matter.ts';
import { FRONT_PAGE } from '#shared/pages/paths.ts';
import { listChanges } from '#shared/text/change-sets.ts';

/** What a page asks of the store that keeps it. */
export interface PageKeeper {
  /** The page's state has moved on by these transactions. */
  took(page: OpenPage, transactions: readonly Transaction[]): void;
  isReadOnly(): boolean;
  /** True while what comes in is the player's own act. Undo in the text takes back nothing else. */
  isUndoable(): boolean;
  /** Something was sent, acknowledged or refused. */
  progressed(): void;
}

interface Sent {
  readonly changes: ChangeSet;
  readonly answer: Promise<Reply<'page.sync'> | Error>;
}

/** Waking the host at once would take the processor from the frame that shows the key. */
const AFTER_PAINT_MS = 10;
const RETRY_MS = 1000;

/**
 * A page's editor state, kept in step with the host's text whether or not it is on screen.
 *
 * Typing never waits for the host. Each sync names the last revision that the host confirmed, and how many syncs have
 * been sent on that revision already, so several can be on their way at once. Together they are the chain:
 *
 *     confirmed revision → sync 1 → sync 2 → … → unsent changes → the editor's text
 *
 * The host's text may change meanwhile, by another program or a rename. Each answer holds all such missed changes,
 * already moved to fit after the syncs so far. So only the last answer is needed. When it has come, the missed changes
 * are moved past the unsent ones and applied here, and the unsent ones are moved past the missed. Both sides then reach
 * the same text, and the next sync starts a new chain. If the host refuses a sync it refuses the later ones too, and
 * their changes go back to the front of the unsent ones.
 */
export class OpenPage {
  /** Why the host refused the last changes. They are kept, and sent again. */
  refusal: string | null = null;
  /** The panes that show it. Each hears of every transaction. */
  readonly watchers = new Set<(transactions: readonly Transaction[]) => void>();

  readonly #host: Pick<Host, 'call'>;
  readonly #keeper: PageKeeper;
  #revision: number;
  /** What has just been typed, after anything that the host has refused. */
  #unsent: ChangeSet;
  /** The syncs made on this revision, while any of them waits for its answer. */
  #chain: Sent[] = [];
  #syncing: Promise<void> | null = null;
  #sending: ReturnType<typeof setTimeout> | undefined;
  #retry: ReturnType<typeof setTimeout> | undefined;

  constructor(
    host: Pick<Host, 'call'>,
    keeper: PageKeeper,
    public path: string,
    public state: EditorState,
    revision: number,
  ) {
    this.#host = host;
    this.#keeper = keeper;
    this.#revision = revision;
    this.#unsent = ChangeSet.empty(state.doc.length);
  }

  /** True when the host has acknowledged all that is in the editor. */
  get isSent(): boolean {
    return !this.#syncing && this.#unsent.empty;
  }

  get isReadOnly(): boolean {
    return this.#keeper.isReadOnly();
  }

  dispatch(...specs: TransactionSpec[]): void {
    if (this.isReadOnly && specs.some((spec) => spec.changes))
      throw new Error('This window can look at the campaign but not change it.');
    const [first] = specs;
    this.take([first instanceof Transaction ? first : this.state.update(...specs)]);
  }

  /** Takes a step in the undo history. `extend` can add transactions to that step's own. */
  step(step: 'undo' | 'redo', extend = (tr: Transaction): Transaction[] => [tr]): void {
    (step === 'undo' ? undo : redo)({ state: this.state, dispatch: (tr) => this.take(extend(tr)) });
  }

  /** Sets one value of the front matter, or removes it when `value` is undefined. */
  setFrontMatter(keys: readonly string[], value: unknown): void {
    const [key = ''] = keys;
    if (this.path === FRONT_PAGE && holdsOwnNote(this.state.doc.toString(), key)) this.moveAside(key);
    this.#changeQuietly(frontMatterChange(this.state.doc.toString(), keys, value));
  }

  /** Keeps what the player has under a key of the front matter, but frees the key. */
  moveAside(key: string): void {
    this.#changeQuietly(movingAside(this.state.doc.toString(), key));
  }

  #changeQuietly(changes: ChangeSpec): void {
    this.dispatch({ changes, filter: false, annotations: Transaction.addToHistory.of(false) });
  }

  /** Applies transactions that start from the page's state, and sends the player's own changes soon after. */
  take(transactions: readonly Transaction[]): void {
    this.state = transactions.at(-1)?.state ?? this.state;
    const own = transactions.filter((tr) => tr.docChanged && !tr.annotation(Transaction.remote));
    for (const { changes } of own) this.#unsent = this.#unsent.compose(changes);
    if (own.length > 0) {
      this.#sending ??= setTimeout(() => void this.catchUp(), AFTER_PAINT_MS);
      this.#keeper.progressed();
    }
    this.#keeper.took(this, transactions);
    for (const watcher of this.watchers) watcher(transactions);
  }

  /** Sends what is unsent, at once, and fetches what was missed. Resolves when that is done or refused. */
  catchUp(): Promise<void> {
    this.stop();
    const changes = this.#unsent;
    this.#unsent = ChangeSet.empty(changes.newLength);
    const request = {
      path: this.path,
      revision: this.#revision,
      changes: listChanges(changes),
      after: this.#chain.length,
    };
    this.#chain.push({ changes, answer: this.#host.call('page.sync', request).catch((error: Error) => error) });
    if (!this.#syncing) {
      this.#syncing = this.#hearAnswers();
      this.#keeper.progressed();
    }
    return this.#syncing;
  }

  /** Calls off any sending that is still to come. */
  stop(): void {
    clearTimeout(this.#sending);
    clearTimeout(this.#retry);
    this.#sending = undefined;
  }

  /** Waits for the whole chain, which may grow meanwhile, and then takes in the last good answer. */
  async #hearAnswers(): Promise<void> {
    let good: Reply<'page.sync'> | undefined;
    let refused: ChangeSet | undefined;
    let refusal: string | undefined;
    for (const { changes, answer } of this.#chain) {
      const reply = await answer;
      if (reply instanceof Error) {
        refused = refused?.compose(changes) ?? changes;
        refusal ??= reply.message;
      } else good = reply;
    }
    this.#chain = [];
    this.#syncing = null;
    this.#unsent = refused?.compose(this.#unsent) ?? this.#unsent;
    this.refusal = refusal ?? null;
    this.#revision = good?.revision ?? this.#revision;
    if (good?.missed.length) this.#bringIn(ChangeSet.of(good.missed, this.#unsent.length));
    if (refused && !this.#unsent.empty) this.#retry = setTimeout(() => void this.catchUp(), RETRY_MS);
    this.#keeper.progressed();
  }

  /** Where both sides inserted at one place, ours comes first, as it does at the host. */
  #bringIn(missed: ChangeSet): void {
    const changes = missed.map(this.#unsent);
    this.#unsent = this.#unsent.map(missed, true);
    const annotations = [
      Transaction.remote.of(true),
      isolateHistory.of('full'),
      Transaction.addToHistory.of(this.#keeper.isUndoable()),
    ];
    this.take([this.state.update({ changes, annotations, filter: false })]);
  }
}
