import {
  EditorSelection,
  EditorState,
  type Extension,
  type SelectionRange,
  type StateEffect,
  type Transaction,
} from '@codemirror/state';
import { EditorView } from '@codemirror/view';
import { createContext, flushSync, onDestroy, untrack } from 'svelte';
import type { Events } from '#shared/api.ts';
import type { Page } from '#shared/pages/directory.ts';
import { featureSlot, type Binding } from './bindings.ts';
import { whenIdle } from '../store/idle.ts';
import type { LiveLedger } from '../store/live-ledger.svelte.ts';
import { marksField, showSource } from '../text/marks-field.ts';
import type { OpenPage } from '../store/open-page.ts';
import { PAGE_FIELDS, type PageStore } from '../store/page-store.svelte.ts';

/** Where the cursor goes on opening a page: a line, a stretch of the text, or its end. */
export type Destination = { readonly line: number } | { readonly from: number; readonly to?: number } | 'end';

/** What a pane tells those who arrange it. */
export interface PaneEvents {
  /** It is about to show another page, or none. */
  turning(pane: Pane): void;
  focused(): void;
  /** Its page has gone to the trash. */
  emptied(): void;
  /** Another pane that this page opens in. */
  homeOf?(path: string): Pane | undefined;
}

/** The end of the story is shown low on the page, under as much as fits of what led there. */
const LOW = { y: 'end', yMargin: 40 } as const;
const LOCKED = [EditorState.readOnly.of(true), EditorState.changeFilter.of((tr) => !tr.docChanged)];

/** One place on screen that shows a page, with its editor. */
export class Pane {
  path: string | null = $state(null);
  /** Why the page cannot be edited, if its file is bad. */
  fault: string | null = $state(null);
  /** The page's text. Null while there is none to edit. */
  shown: OpenPage | null = $state.raw(null);
  /** The page was opened at a place in its text. */
  isAtPlace = $state(false);
  /** The editor's state, as of its last change of text or cursor. Whatever reads this wakes on every key: see `track`. */
  editorState: EditorState | null = $state.raw(null);

  readonly page: Page | undefined = $derived.by(() => this.#ledger.directory.at(this.path ?? ''));

  readonly #store: PageStore;
  readonly #ledger: LiveLedger;
  readonly #binding: Binding;
  readonly #events: PaneEvents;
  readonly #scrolls = new WeakMap<OpenPage, StateEffect<unknown>>();
  readonly #trackers = new Set<(state: EditorState | null) => void>();
  #view: EditorView | undefined;
  #extensions: Extension = [];
  #stopWatching: (() => void) | undefined;
  /** The page last asked for, which wins over any that is still loading. */
  #wanted: string | null = null;
  #stopReadingAhead: (() => void) | undefined;

  constructor(store: PageStore, ledger: LiveLedger, binding: Binding, events: PaneEvents) {
    this.#store = store;
    this.#ledger = ledger;
    this.#binding = binding;
    this.#events = events;
  }

  get view(): EditorView {
    return (this.#view ??= new EditorView({
      state: this.#emptyState(),
      dispatchTransactions: (transactions, view): void => {
        if (this.shown) this.#binding.fromEditor(this.shown, transactions, (taken) => this.#draw(taken));
        else view.update(transactions);
      },
    }));
  }

  /** The path of the page that it shows, or of the one that is being read to take its place. */
  get wanted(): string | null {
    return this.#wanted;
  }

  /** What the page scrolls in. */
  get frame(): Element | null {
    return this.view.dom.closest('[data-page-scroller]');
  }

  /** True if another program has deleted the page. */
  get isDeleted(): boolean {
    return this.shown !== null && this.#store.deleted.includes(this.shown);
  }

  /**
   * A reactive value of the editor's state. A `$derived` would have each key walk through all that depends on it, and
   * this wakes nothing until it changes. `read` may use only the state. Call it while a component starts.
   */
  track<Value>(read: (state: EditorState | null) => Value): () => Value {
    let value = $state.raw(read(untrack(() => this.editorState)));
    const tracker = (state: EditorState | null): void => void (value = read(state));
    this.#trackers.add(tracker);
    onDestroy(() => this.#trackers.delete(tracker));
    return () => value;
  }

  /** Gives the editor what the features add to it. */
  equip(extensions: Extension): void {
    this.#extensions = [extensions, this.#store.readOnly ? LOCKED : []];
    if (this.shown) this.view.dispatch({ effects: featureSlot.reconfigure(this.#extensions) });
  }

  /** Shows a page and puts the keyboard in it: at `to`, else where the cursor last was, else at the end. */
  async open(path: string, to?: Destination): Promise<void> {
    const pane = (to === undefined && this.#events.homeOf?.(path)) || this;
    await pane.show(path, to, () => pane.focus());
  }

  /** Shows a page, and leaves the keyboard where it is. A page that is open already is there before this returns. */
  async show(path: string, to?: Destination, onShown?: () => void): Promise<void> {
    this.#wanted = path;
    const page = this.#store.peek(path) ?? (await this.#store.load(path).catch((error: Error) => error));
    if (this.#wanted !== path) return;
    const isNew = page !== this.shown;
    if (isNew) this.#leave();
    // Images and links are drawn from the path.
    this.path = page instanceof Error ? path : page.path;
    if (isNew) this.#enter(page instanceof Error ? null : page);
    this.fault = page instanceof Error ? page.message : null;
    this.isAtPlace = to !== undefined;
    // The page's head is drawn first, since it decides where the text lies.
    flushSync();
    if (page instanceof Error) return onShown?.();

    const { view } = this;
    const scroll = isNew ? this.#scrolls.get(page) : undefined;
    // Any page but the latest entry is first seen from its head, though the cursor waits at its end.
    if (to || (!scroll && this.path === this.#ledger.latestEntry?.path)) {
      const selection = to ? selectionAt(view.state, to) : view.state.selection.main;
      const effects = EditorView.scrollIntoView(selection, to === 'end' ? LOW : { y: 'center' });
      view.dispatch({
        selection,
        effects,
        userEvent: typeof to === 'object' && 'line' in to ? 'select.line' : undefined,
      });
    } else if (isNew) view.dispatch({ effects: scroll ?? EditorView.scrollIntoView(0) });
    onShown?.();
  }

  /** In spare time, gets ready a page that is likely to be shown next. What is wrong with it is said only if it is. */
  readAhead(path: string): void {
    this.#stopReadingAhead?.();
    this.#stopReadingAhead = whenIdle(async () => {
      const page = await this.#store.load(path, true).catch(() => null);
      if (page?.watchers.size === 0) this.#binding.prepare?.(page, this.#extensions);
    });
  }

  /** Gives the function that scrolls back to the cursor, or else to the top line, after the text has been reflowed. */
  markPlace(): () => void {
    const { view, frame } = this;
    const { head } = view.state.selection.main;
    const top = view.documentTop + view.lineBlockAt(head).top - (frame?.getBoundingClientRect().top ?? 0);
    const isInView = top >= 0 && top < (frame?.clientHeight ?? 0);
    const effects = isInView ? EditorView.scrollIntoView(head) : topLine(view, frame);
    return () => view.dispatch({ effects });
  }

  /** Shows nothing. */
  clear(): void {
    this.#leave();
    this.#enter(null);
    this.path = this.fault = this.#wanted = null;
  }

  /** Takes the keyboard: in the text, or on whatever stands in its place. */
  focus(): void {
    // A click in a dialog moves the browser's selection, and this event would come too late: CodeMirror would think the
    // caret still in place, and then follow it to the top of the page.
    if (!this.view.hasFocus) document.dispatchEvent(new Event('selectionchange'));
    (this.frame?.querySelector<HTMLElement>('[data-fault], [data-takes-keys]') ?? this.view).focus();
    this.#events.focused();
  }

  step(step: 'undo' | 'redo'): void {
    if (this.shown && !this.#store.readOnly) this.#binding.step(this.shown, step);
  }

  /** Keeps to its page through a change of the folder, which the store has already followed. */
  follow({ added, changed, removed, moved }: Events['pages.changed']): void {
    const path = moved.find((move) => move.path === this.path)?.to ?? this.path;
    if (path === null) return;
    if (this.#wanted === this.path) this.#wanted = path;
    this.path = path;
    if (this.shown && this.#store.peek(path) === this.shown) return;
    if (changed.includes(path) || added.includes(path)) void this.show(path);
    else if (removed.includes(path)) this.#events.emptied();
  }

  destroy(): void {
    this.#stopReadingAhead?.();
    this.#view?.destroy();
  }

  #emptyState(): EditorState {
    return EditorState.create({ extensions: [PAGE_FIELDS, this.#extensions, LOCKED] });
  }

  #leave(): void {
    const { view } = this;
    if (this.shown) {
      this.#scrolls.set(this.shown, topLine(view, this.frame));
      if (view.state.field(marksField).editing !== null) view.dispatch({ effects: showSource.of(false) });
    }
    this.#events.turning(this);
    this.#stopWatching?.();
    this.frame?.scrollTo(0, 0);
  }

  #enter(page: OpenPage | null): void {
    const { view } = this;
    const state = page && this.#binding.stateFor(page, this.#extensions);
    this.shown = page;
    this.#publish(state);
    view.setState(state ?? this.#emptyState());
    this.#stopWatching = page
      ? this.#store.watch(page, (transactions) => this.#binding.fromPage(transactions, view, (own) => this.#draw(own)))
      : undefined;
  }

  #draw(transactions: readonly Transaction[]): void {
    this.view.update(transactions);
    if (transactions.some((tr) => tr.docChanged || tr.selection)) this.#publish(this.view.state);
  }

  #publish(state: EditorState | null): void {
    this.editorState = state;
    for (const tracker of this.#trackers) tracker(state);
  }
}

/** The pane that a component stands in. */
export const [usePane, providePane] = createContext<Pane>();

function selectionAt({ doc }: EditorState, to: Destination): SelectionRange {
  if (to === 'end') return EditorSelection.cursor(doc.length);
  if ('line' in to) return EditorSelection.cursor(doc.line(Math.max(1, Math.min(to.line, doc.lines))).to);
  return EditorSelection.range(Math.min(to.from, doc.length), Math.min(to.to ?? to.from, doc.length));
}

/** The effect that scrolls back to what is on screen now. */
function topLine(view: EditorView, frame: Element | null): StateEffect<unknown> {
  const frameTop = frame?.getBoundingClientRect().top ?? 0;
  const block = view.lineBlockAtHeight(frameTop - view.documentTop);
  return EditorView.scrollIntoView(block.from, { y: 'start', yMargin: view.documentTop + block.top - frameTop });
}
