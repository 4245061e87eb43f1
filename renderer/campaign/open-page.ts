import { isolateHistory } from '@codemirror/commands';
import { Annotation, ChangeSet, Transaction, type EditorState, type TransactionSpec } from '@codemirror/state';
import type { Host, TextChange } from '#shared/api.ts';
import { frontMatterChange } from '#shared/pages/front-matter.ts';

/** On a transaction that brings in what happened to the page elsewhere. */
export const fromOutside = Annotation.define<true>();

export interface PageKeeper {
  /** Must end in `page.take(transactions)`. */
  dispatch(page: OpenPage, transaction: Transaction): void;
  /** Something was sent, acknowledged or refused. */
  progressed(): void;
}

const RETRY_MS = 1000;

/** A page's editor state, kept in step with the host's text whether or not it is on screen. */
export class OpenPage {
  /** Why the host refused the last changes. They are kept, and sent again. */
  refusal: string | null = null;

  readonly #host: Pick<Host, 'call'>;
  readonly #keeper: PageKeeper;
  #revision: number;
  #unsent: ChangeSet;
  #syncing: Promise<void> | null = null;
  #behind = false;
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

  dispatch(spec: TransactionSpec): void {
    if (this.state.readOnly && spec.changes) throw new Error('This window can look at the campaign but not change it.');
    this.#keeper.dispatch(this, this.state.update(spec));
  }

  /** Sets one value of the front matter, or removes it when `value` is undefined. */
  setFrontMatter(keys: readonly string[], value: unknown): void {
    const changes = frontMatterChange(this.state.doc.toString(), keys, value);
    this.dispatch({ changes, filter: false, annotations: Transaction.addToHistory.of(false) });
  }

  take(transactions: readonly Transaction[]): void {
    for (const tr of transactions) {
      this.state = tr.state;
      if (tr.docChanged && !tr.annotation(fromOutside)) this.#unsent = this.#unsent.compose(tr.changes);
    }
    if (!this.#unsent.empty) void this.#sync();
  }

  /** Sends what is unsent and fetches what was missed. Resolves when that is done or refused. */
  catchUp(): Promise<void> {
    this.#behind = true;
    return this.#sync();
  }

  close(): void {
    clearTimeout(this.#retry);
  }

  #sync(): Promise<void> {
    if (!this.#syncing) {
      this.#syncing = this.#exchange();
      this.#keeper.progressed();
    }
    return this.#syncing;
  }

  async #exchange(): Promise<void> {
    clearTimeout(this.#retry);
    do {
      const sent = this.#unsent;
      this.#unsent = ChangeSet.empty(sent.newLength);
      this.#behind = false;
      const request = { path: this.path, revision: this.#revision, changes: listChanges(sent) };
      const reply = await this.#host.call('page.sync', request).catch((error: Error) => error);
      this.refusal = reply instanceof Error ? reply.message : null;
      if (reply instanceof Error) {
        this.#unsent = sent.compose(this.#unsent);

        if (!this.#unsent.empty) this.#retry = setTimeout(() => void this.#sync(), RETRY_MS);
        break;
      }
      this.#revision = reply.revision;
      if (reply.missed.length > 0) this.#bringIn(ChangeSet.of(reply.missed, sent.newLength));
    } while (this.#behind || !this.#unsent.empty);
    this.#syncing = null;
    this.#keeper.progressed();
  }

  #bringIn(missed: ChangeSet): void {
    const changes = missed.map(this.#unsent);
    this.#unsent = this.#unsent.map(missed, true);
    const annotations = [fromOutside.of(true), Transaction.remote.of(true), isolateHistory.of('full')];
    this.#keeper.dispatch(this, this.state.update({ changes, annotations, filter: false }));
  }
}

function listChanges(changes: ChangeSet): TextChange[] {
  const list: TextChange[] = [];
  changes.iterChanges((from, to, _fromB, _toB, inserted) => list.push({ from, to, insert: inserted.toString() }));
  return list;
}
