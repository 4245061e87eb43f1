import type { Needs } from '../../core/core.ts';
import type { Pane } from '../../core/panes/pane.svelte.ts';
import type { LiveLedger } from '../../core/store/live-ledger.svelte.ts';

const LONGEST = 100;

/** The pages that the player has come by in one pane. */
export class Trail {
  readonly #pane: Pane;
  readonly #ledger: LiveLedger;
  #paths: string[] = [];

  constructor(pane: Pane, { host, ledger }: Needs<'host' | 'ledger'>) {
    this.#pane = pane;
    this.#ledger = ledger;
    $effect(() =>
      host.on('pages.changed', ({ moved }) => {
        const moves = new Map(moved.map(({ path, to }) => [path, to]));
        this.#paths = this.#paths.map((path) => moves.get(path) ?? path);
      }),
    );
    $effect(() => {
      if (pane.path !== null && pane.path !== this.#paths.at(-1))
        this.#paths = [...this.#paths.slice(-LONGEST), pane.path];
    });
  }

  async back(): Promise<void> {
    const earlier = this.#paths.slice(0, -1).filter((path) => this.#ledger.directory.at(path));
    const last = earlier.at(-1);
    if (last === undefined) return;
    this.#paths = earlier;
    await this.#pane.open(last);
  }
}
