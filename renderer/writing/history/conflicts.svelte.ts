import { createContext, onMount } from 'svelte';
import type { Conflict } from '#shared/api.ts';
import { both, disputedMarks, disputedSettings } from '#shared/merge/both.ts';
import type { Needs } from '../../core/core.ts';
import { textOf } from './sides.ts';

type Given = Needs<'host' | 'stage' | 'store'>;

/** A sync that is under way makes conflicts that pass, and those are not shown. */
const LASTING_MS = 400;

/** The pages that have two versions. Made during a component's set-up, it follows them for as long as that lives. */
export class Conflicts {
  #all: readonly Conflict[] = $state.raw([]);
  readonly pages: readonly string[] = $derived([...new Set(this.#all.map(({ path }) => path))]);

  readonly #core: Given;

  constructor(core: Given) {
    this.#core = core;
    const { host, stage } = core;
    onMount(() => {
      let timer: ReturnType<typeof setTimeout> | undefined;
      stage.attempt(async () => (this.#all = await host.call('conflicts.list')));
      const stop = host.on('conflicts.changed', (now) => {
        clearTimeout(timer);
        this.#all = this.#all.filter(({ copy }) => now.some((each) => each.copy === copy));
        timer = setTimeout(() => (this.#all = now), LASTING_MS);
      });
      return () => (stop(), clearTimeout(timer));
    });
  }

  /** Keeps the words of both versions of each page. False if any is left, as it needs the player to choose. */
  async joinAll(): Promise<boolean> {
    const { host, store } = this.#core;
    for (const conflict of await host.call('conflicts.list')) {
      await store.undoably(async () => {
        const { page, copy } = await host.call('conflict.read', conflict);
        const [one, other] = [textOf(page), textOf(copy)];
        if (one === null || other === null) return;
        if (disputedMarks(one, other).length + disputedSettings(one, other).length > 0) return;
        await host.call('conflict.resolve', { ...conflict, text: both(one, other), from: one });
      });
    }
    return (await host.call('conflicts.list')).length === 0;
  }
}

export const [useConflicts, provideConflicts] = createContext<Conflicts>();
