import { CONTENTS } from './pages.ts';
import type { Target } from './document.ts';

export interface Visit extends Target {
  /** The words of the search that led here, which are marked on the page. */
  readonly terms?: readonly string[];
  /** How far down the page the reader was on leaving it. */
  readonly scroll?: number;
}

const FIRST: Visit = { path: CONTENTS };

/** The places that the reader has been, for going back. */
export class Trail {
  #visits: readonly Visit[];

  constructor(earlier: readonly Visit[]) {
    this.#visits = $state.raw(earlier.length > 0 ? earlier : [FIRST]);
  }

  get here(): Visit {
    return this.#visits.at(-1) ?? FIRST;
  }

  get canGoBack(): boolean {
    return this.#visits.length > 1;
  }

  /** The visits so far, with the last one left at `scroll`. */
  leftAt(scroll: number): Visit[] {
    return [...this.#visits.slice(0, -1), { ...this.here, scroll }];
  }

  go(visit: Visit, scroll: number): void {
    this.#visits = [...this.leftAt(scroll), visit];
  }

  back(): void {
    if (this.canGoBack) this.#visits = this.#visits.slice(0, -1);
  }
}
