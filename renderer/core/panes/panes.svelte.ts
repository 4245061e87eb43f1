import { flushSync, untrack, type Component } from 'svelte';
import type { Events } from '#shared/api.ts';
import type { Place } from '#shared/marks/kind.ts';
import { FRONT_PAGE, pageKind } from '#shared/pages/paths.ts';
import type { Piece, Stage } from '../../ui/stage.svelte.ts';
import { byCopy, direct } from './bindings.ts';
import type { LiveLedger } from '../store/live-ledger.svelte.ts';
import type { PageStore } from '../store/page-store.svelte.ts';
import { Pane, type Destination } from './pane.svelte.ts';

/** The journal's pane, where rolls go, and the one that can be opened beside it. */
export class Panes {
  readonly journal: Pane;
  readonly beside: Pane;
  isSplit = $state(false);
  /** What stands beside the journal in place of a page. */
  guest: (Piece & { readonly title: string }) | null = $state.raw(null);
  /** The pane that has the keyboard, or had it last. */
  active: Pane;

  /** The pane that shows the open form. A roll or a change is made in the journal's, and a mark is amended where it is. */
  readonly withForm: Pane | null = $derived.by(() => {
    const { openForm } = this.#stage;
    if (!openForm) return null;
    const { where } = openForm;
    if (typeof where === 'string') return this.journal;
    return untrack(() => (where ? this.showing(where.page) : this.active) ?? this.journal);
  });

  readonly #stage: Stage;

  constructor(store: PageStore, ledger: LiveLedger, stage: Stage) {
    this.#stage = stage;
    const turning = (pane: Pane): void => {
      if (pane === this.withForm) stage.closeForm();
    };
    this.journal = new Pane(store, ledger, direct, {
      turning,
      focused: () => (this.active = this.journal),
      emptied: () => void this.journal.open(ledger.latestEntry?.path ?? FRONT_PAGE),
      // The party's moves are written in the journal, so a map never takes its place.
      homeOf: (path) => (pageKind(path) === 'map' ? this.split() : undefined),
    });
    this.beside = new Pane(store, ledger, byCopy, {
      turning: (pane) => {
        turning(pane);
        this.#showGuest(null);
      },
      focused: () => (this.active = this.beside),
      emptied: () => this.closeBeside(),
    });
    this.active = $state.raw(this.journal);
  }

  get shown(): Pane[] {
    return this.isSplit && !this.guest ? [this.journal, this.beside] : [this.journal];
  }

  /** Gives the keyboard back to the text. */
  focus(): void {
    this.active.focus();
  }

  /** Opens the line that made something, in the pane that shows its page if one does. */
  go({ page, line }: Place): Promise<void> {
    return (this.showing(page) ?? this.journal).open(page, { line });
  }

  /** The pane that shows a page: the active one, if both do. */
  showing(path: string): Pane | undefined {
    return [this.active, ...this.shown].find((pane) => pane.path === path);
  }

  /** The pane beside the journal's, on screen and ready for a page. */
  split(): Pane {
    if (!this.isSplit) this.#setSplit(true);
    return this.beside;
  }

  openBeside(path: string, to?: Destination): Promise<void> {
    return this.split().open(path, to);
  }

  /** Shows a component beside the journal, until a page is opened there or the pane is closed. */
  lendBeside<Props extends Record<string, unknown>>(
    title: string,
    component: Component<Props>,
    props: NoInfer<Props>,
  ): void {
    this.split().clear();
    this.active = this.journal;
    this.#showGuest({ title, component, props } as Panes['guest']);
  }

  closeBeside(): void {
    this.beside.clear();
    this.#setSplit(false);
    this.journal.focus();
  }

  follow(change: Events['pages.changed']): void {
    for (const pane of this.shown) pane.follow(change);
  }

  destroy(): void {
    this.journal.destroy();
    this.beside.destroy();
  }

  #showGuest(guest: Panes['guest']): void {
    if (guest === this.guest) return;
    this.guest = guest;
    flushSync();
  }

  #setSplit(isSplit: boolean): void {
    const keepPlace = this.journal.markPlace();
    this.isSplit = isSplit;
    flushSync();
    keepPlace();
  }
}
