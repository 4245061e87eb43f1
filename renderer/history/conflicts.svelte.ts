import { createContext, onMount } from 'svelte';
import type { Conflict } from '#shared/api.ts';
import type { Play } from '../campaign/play.ts';

/** The pages that have two versions. Made during a component's set-up, it follows them for as long as that lives. */
export class Conflicts {
  #all: readonly Conflict[] = $state.raw([]);
  readonly pages: readonly string[] = $derived([...new Set(this.#all.map(({ path }) => path))]);

  constructor({ host, stage }: Play) {
    onMount(() => {
      stage.attempt(async () => (this.#all = await host.call('conflicts.list')));
      return host.on('conflicts.changed', (now) => (this.#all = now));
    });
  }
}

export const [useConflicts, provideConflicts] = createContext<Conflicts>();
