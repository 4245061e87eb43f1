import type { Desk } from '../campaign/desk.svelte.ts';
import type { LiveLedger } from '../campaign/live-ledger.svelte.ts';

const LONGEST = 100;

/** The pages that the player has come by. */
export class Trail {
  readonly #desk: Desk;
  readonly #ledger: LiveLedger;
  #paths: string[] = [];

  constructor(desk: Desk, ledger: LiveLedger) {
    this.#desk = desk;
    this.#ledger = ledger;
    $effect(() => {
      if (desk.path !== null && desk.path !== this.#paths.at(-1))
        this.#paths = [...this.#paths.slice(-LONGEST), desk.path];
    });
  }

  async back(): Promise<void> {
    const earlier = this.#paths.slice(0, -1).filter((path) => this.#ledger.directory.at(path));
    const last = earlier.at(-1);
    if (last === undefined) return;
    this.#paths = earlier;
    await this.#desk.open(last);
  }
}
