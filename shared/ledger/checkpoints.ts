const MOST_EVENLY_SPACED = 16;
const MOST_ASKED = 4;
const CLOSEST = 16;

/**
 * The states that a ledger keeps, each from before the page at a position. Some are evenly spaced through the campaign.
 * The others lead up to the last few positions asked for, closer and closer together, so that turning back a page folds
 * about as much in a long campaign as in a short one.
 */
export class Checkpoints<S> {
  readonly #states = new Map<number, S>();
  #asked: number[] = [];
  #stride = 1;

  get isEmpty(): boolean {
    return this.#states.size === 0;
  }

  /** Notes that `position` is wanted, of `pages` in all. Gives the last state at or before it. */
  ask(position: number, pages: number): { readonly position: number; readonly state: S | undefined } {
    // A power of two, so that a growing campaign keeps every other checkpoint when the spacing changes.
    this.#stride = 2 ** Math.max(0, Math.ceil(Math.log2(pages / MOST_EVENLY_SPACED)));
    this.#asked = [position, ...this.#asked.filter((asked) => asked !== position)].slice(0, MOST_ASKED);
    const nearest = Math.max(0, ...[...this.#states.keys()].filter((known) => known <= position));
    const state = this.#states.get(nearest);
    for (const known of this.#states.keys()) if (!this.wants(known)) this.#states.delete(known);
    return { position: nearest, state };
  }

  wants(position: number): boolean {
    if (position % this.#stride === 0 || this.#asked.includes(position)) return true;
    // The greatest power of two that divides it: 96 serves up to 127, and 112 within that.
    const reach = position & -position;
    return reach >= CLOSEST && this.#asked.some((asked) => asked > position && asked - position < reach);
  }

  keep(position: number, state: S): void {
    this.#states.set(position, state);
  }

  forgetFrom(position: number): void {
    for (const known of this.#states.keys()) if (known >= position) this.#states.delete(known);
  }
}
