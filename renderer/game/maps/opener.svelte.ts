import { createContext } from 'svelte';
import type { Needs } from '../../core/core.ts';

/** Opens a map, and tells its view where to look. */
export class MapOpener {
  /** The view takes this when it has drawn the map. */
  wanted: { readonly path: string; readonly spot?: string } | null = $state.raw(null);
  readonly #core: Needs<'panes'>;

  constructor(core: Needs<'panes'>) {
    this.#core = core;
  }

  async open(path: string, spot?: string): Promise<void> {
    this.wanted = { path, spot };
    // The view is fetched while the pane opens and the page is read.
    await Promise.all([import('./MapView.svelte'), this.#core.panes.openBeside(path)]);
  }
}

export const [useMapOpener, provideMapOpener] = createContext<MapOpener>();
