import { createContext, flushSync, type Component } from 'svelte';
import { messageOf } from '#shared/errors.ts';
import type { Place } from '#shared/marks/kind.ts';

/** The moment of the story that an act is meant for: the end of the open entry, the cursor, or a mark. */
export type Where = 'end' | 'cursor' | Place;

export interface MenuItem {
  readonly title: string;
  /** Shown beside the title, spelled as CodeMirror does. */
  readonly key?: string;
  run(): unknown;
}

/** A component with the props to mount it with. */
export interface Piece {
  readonly component: Component<Record<string, unknown>>;
  readonly props: Record<string, unknown>;
  /** A form keeps the moment of the act that opened it. */
  readonly where?: Where;
}

export interface Notice {
  readonly text: string;
  readonly action?: MenuItem;
  readonly isError?: boolean;
}

export interface OpenMenu {
  readonly label: string;
  readonly anchor: HTMLElement;
  /** Groups of items, drawn with a rule between them. */
  readonly groups: readonly (readonly MenuItem[])[];
}

const MOST_NOTICES = 3;

/** What comes and goes around the page: the form at the cursor, a dialog, a menu and notices. */
export class Stage {
  openForm: Piece | null = $state.raw(null);
  openDialog: Piece | null = $state.raw(null);
  openMenu: OpenMenu | null = $state.raw(null);
  notices: readonly Notice[] = $state.raw([]);
  /** What a screen reader was last told. */
  announcement: { readonly text: string } = $state.raw({ text: '' });

  /** Gives the keyboard back to the text. */
  returnFocus: () => void = () => undefined;

  /** Types into the text, at its cursor. */
  typeOn: (text: string) => void = () => undefined;

  #acting: Where | undefined;

  /** The moment of the act that is running, if it has one. */
  get acting(): Where | undefined {
    return this.#acting;
  }

  /** Runs an act that is meant for one moment. The pen writes there, and so does any form that it opens. */
  at<Result>(where: Where | undefined, act: () => Result): Result {
    const outer = this.#acting;
    this.#acting = where;
    try {
      return act();
    } finally {
      this.#acting = outer;
    }
  }

  /** Opens a component built on `Form` at the cursor. It has the keyboard before the next key arrives. */
  form<Props extends Record<string, unknown>>(component: Component<Props>, props: NoInfer<Props>): void {
    this.openForm = { component, props, where: this.#acting } as Piece;
    flushSync();
  }

  closeForm(): void {
    if (!this.openForm) return;
    this.openForm = null;
    this.returnFocus();
  }

  /** Opens a component built on `Dialog`: `stage.dialog(import('./Export.svelte'), {})`. */
  async dialog<Props extends Record<string, unknown>>(
    module: Promise<{ default: Component<Props> }> | { default: Component<Props> },
    props: NoInfer<Props>,
  ): Promise<void> {
    const { default: component } = module instanceof Promise ? await module : module;
    this.openDialog = { component, props } as Piece;
    flushSync();
  }

  closeDialog(): void {
    if (!this.openDialog) return;
    this.openDialog = null;
    flushSync();
    if (!this.openForm) this.returnFocus();
  }

  menu(label: string, anchor: HTMLElement, ...groups: readonly (readonly MenuItem[])[]): void {
    this.openMenu = { label, anchor, groups: groups.filter((group) => group.length > 0) };
  }

  /** Takes away everything that is open. */
  clear(): void {
    this.openForm = this.openDialog = this.openMenu = null;
    this.notices = [];
  }

  /** Says something in passing, without taking the keyboard. */
  notify(text: string, action?: MenuItem): void {
    this.#show({ text, action });
  }

  dismiss(notice: Notice): void {
    this.notices = this.notices.filter((each) => each !== notice);
  }

  announce(text: string): void {
    this.announcement = { text };
  }

  /** Runs `act` now, and shows the player whatever it throws, at once or later. */
  attempt(act: () => unknown): void {
    const fail = (error: unknown): void => this.#show({ text: messageOf(error), isError: true });
    try {
      Promise.resolve(act()).catch(fail);
    } catch (error) {
      fail(error);
    }
  }

  #show(notice: Notice): void {
    this.notices = [...this.notices.filter((each) => each.text !== notice.text), notice].slice(-MOST_NOTICES);
  }
}

export const [useStage, provideStage] = createContext<Stage>();
