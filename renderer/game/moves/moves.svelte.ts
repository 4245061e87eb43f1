import { createContext } from 'svelte';
import type { Needs } from '../../core/core.ts';
import type { Cast } from '../common/sheet/cast.svelte.ts';
import type { Tables } from '../common/tables/tables.ts';
import type { MoveActs } from './acts.ts';
import { isNobodys, occasionAt } from './attempts.ts';
import { listMoves, type Listed } from './listed.ts';

export type Given = Needs<
  'commands' | 'dice' | 'journal' | 'ledger' | 'memory' | 'moment' | 'panes' | 'pen' | 'settings' | 'stage' | 'store'
> & { readonly cast: Cast; readonly tables: Tables };

/** The moves of the games in play, and the way to their forms and odds, which are loaded once there is a game. */
export class Moves {
  readonly #core: Given;
  readonly listed: readonly Listed[] = $derived.by(() => listMoves(this.#core.ledger.games));
  /** Those that a character makes, and so are on a sheet. */
  readonly personal: readonly Listed[] = $derived.by(() =>
    this.listed.filter(({ move }) => !isNobodys(occasionAt(this.#core, this.#core.moment.state), move)),
  );
  /** Undefined until they are loaded. */
  acts: MoveActs | undefined = $state.raw();

  constructor(core: Given) {
    this.#core = core;
    $effect(() => {
      if (this.listed.length > 0) core.stage.attempt(() => this.#load());
    });
  }

  /** Runs `act` at once if it can, so that its form has the keyboard before the next key arrives. */
  act(act: (acts: MoveActs) => unknown): unknown {
    const { stage } = this.#core;
    const where = stage.acting;
    return this.acts ? act(this.acts) : this.#load().then((acts) => stage.at(where, () => act(acts)));
  }

  async #load(): Promise<MoveActs> {
    const { MoveActs } = await import('./acts.ts');
    return (this.acts ??= new MoveActs(this.#core));
  }
}

export const [useMoves, provideMoves] = createContext<Moves>();
