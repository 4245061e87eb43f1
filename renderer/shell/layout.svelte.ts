import { createContext } from 'svelte';
import type { Session } from '../campaign/session.svelte.ts';

export const TABS = ['Now', 'History', 'Links'] as const;

type Side = 'leftPanel' | 'rightPanel';

/** Which parts of the window are showing. */
export class Layout {
  tab: (typeof TABS)[number] = $state('Now');
  /** Focus mode leaves only the page. */
  isFocused = $state(false);
  /** The page has been painted. Until then the parts around it are only their frames. */
  isDrawn = $state(false);

  readonly #session: Session;

  constructor(session: Session) {
    this.#session = session;
  }

  shows(side: Side): boolean {
    return !this.isFocused && this.#session.preferences[side];
  }

  toggle(side: Side): void {
    this.#session.prefer({ [side]: !this.shows(side) });
    this.isFocused = false;
    this.#session.stage.returnFocus();
  }

  show(tab: Layout['tab']): void {
    this.tab = tab;
    if (!this.shows('rightPanel')) this.toggle('rightPanel');
  }
}

export const [useLayout, provideLayout] = createContext<Layout>();
