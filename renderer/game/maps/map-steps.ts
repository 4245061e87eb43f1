import type { Needs } from '../../core/core.ts';
import type { ShownMap } from './shown-map.svelte.ts';

interface Change {
  /** The page that it was written on. */
  readonly path: string;
  /** How many marks the map had before it. */
  readonly count: number;
}

/** Undo and Redo on a map. Its changes go to its own page and to entries, and each page has a history of its own. */
export class MapSteps {
  readonly #core: Needs<'journal' | 'store'>;
  readonly #map: ShownMap;
  #done: Change[] = [];
  #undone: Change[] = [];

  constructor(core: Needs<'journal' | 'store'>, map: ShownMap) {
    [this.#core, this.#map] = [core, map];
  }

  /** Call this just before a change is written. */
  note(path: string): void {
    this.#catchUp();
    this.#done.push({ path, count: this.#map.whole.length });
    this.#undone = [];
  }

  /** With no change of the map's own to go to, the step is the journal's. */
  take(step: 'undo' | 'redo'): void {
    const { journal, store } = this.#core;
    this.#catchUp();
    const path = (step === 'undo' ? this.#done : this.#undone).at(-1)?.path ?? journal.path;
    if (path === null || path === journal.path) journal.step(step);
    else store.peek(path)?.step(step);
  }

  /** The map's marks say which changes stand, wherever they were undone or redone from. */
  #catchUp(): void {
    const all = [...this.#done, ...this.#undone.toReversed()];
    const { length } = this.#map.whole;
    this.#done = all.filter(({ count }) => count < length);
    this.#undone = all.filter(({ count }) => count >= length).reverse();
  }
}
