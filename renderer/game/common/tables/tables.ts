import { createContext } from 'svelte';
import { LIBRARY } from '#shared/pages/paths.ts';
import type { Roll } from '#shared/systems/rolls/roll.ts';
import type { RollableTable } from '#shared/tables/catalogue.ts';
import { makeRolls, type Faces } from '../rolls.ts';
import type { Needs } from '../../../core/core.ts';
import type { Pane } from '../../../core/panes/pane.svelte.ts';
import type { LiveCatalogue } from './live-catalogue.ts';

type Given = Needs<'dice' | 'index' | 'ledger' | 'panes' | 'pen' | 'settings' | 'stage' | 'store'>;

/** The way to the tables, which with their readers and Ironsworn's oracles are loaded on first need. */
export class Tables {
  /** Undefined until they are loaded. */
  catalogue: LiveCatalogue | undefined;
  /** For each pane that shows a table page, what test-rolls it. */
  readonly testRolls = new Map<Pane, () => void>();
  readonly #core: Given;
  #loading: Promise<LiveCatalogue> | undefined;

  constructor(core: Given) {
    this.#core = core;
  }

  load(): Promise<LiveCatalogue> {
    return (this.#loading ??= this.#fetch());
  }

  /** Runs `act` at once if it can, so that a roll keeps its place among the keys around it. */
  whenLoaded(act: (catalogue: LiveCatalogue) => unknown): unknown {
    return this.catalogue ? act(this.catalogue) : this.load().then(act);
  }

  /** Rolls a loaded table, and tells the player of any gap or missing table that it met. */
  roll(catalogue: LiveCatalogue, name: string, faces: Faces): Roll[] {
    let remarks: readonly string[] = [];
    const rolls = makeRolls(
      this.#core,
      (dice) => {
        const rolled = catalogue.roll(name, dice);
        remarks = rolled.remarks;
        return [{ throws: rolled.throws, result: rolled.result }];
      },
      faces,
    );
    if (remarks.length > 0) this.#core.stage.notify(remarks.join(' '));
    return rolls;
  }

  async #fetch(): Promise<LiveCatalogue> {
    const whole = this.#core.ledger.whole();
    try {
      const [{ LiveCatalogue }] = await Promise.all([import('./live-catalogue.ts'), whole]);
      return (this.catalogue = await new LiveCatalogue(this.#core).load());
    } catch (error) {
      this.#loading = undefined;
      throw error;
    }
  }
}

/** The tables' own feature provides them, to components and to the features that are listed after it. */
export const [useTables, provideTables] = createContext<Tables>();

/** Where a table is from and what it is rolled with: `Library · Harbour · d20`. */
export function whereFrom({ name, set, dice }: RollableTable): string {
  const pieces = [set.path?.startsWith(LIBRARY) && 'Library', set.name !== name && set.name, dice !== 'd1' && dice];
  return pieces.filter(Boolean).join(' · ');
}
