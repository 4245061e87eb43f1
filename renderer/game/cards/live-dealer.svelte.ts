import { createContext, untrack } from 'svelte';
import { isRules, pageKind } from '#shared/pages/paths.ts';
import { cardSettings } from '#shared/systems/cards/settings.ts';
import { pilesInUse } from '#shared/systems/cards/state.ts';
import type { Needs } from '../../core/core.ts';
import type { Tables } from '../common/tables/tables.ts';
import type { Dealer } from './dealer.ts';

type Given = Needs<'index' | 'journal' | 'ledger' | 'moment' | 'pen' | 'settings' | 'stage'>;

/** The way to the dealer, which a campaign with no cards never loads. */
export class LiveDealer {
  readonly #core: Given;
  readonly #tables: Tables;
  #loading: Promise<Dealer> | undefined;
  #dealer: Dealer | undefined = $state.raw();
  #version = $state(0);

  readonly isInUse: boolean = $derived.by(
    () => this.#core.ledger.isWhole && pilesInUse(this.#core.moment.end).length > 0,
  );

  constructor(core: Given, tables: Tables) {
    this.#core = core;
    this.#tables = tables;
  }

  /** Lets the ledger count the cards left, in a campaign that uses any. Call it while a component starts. */
  countForLedger(): void {
    const { ledger, stage } = this.#core;
    const isNeeded = $derived(ledger.isWhole && ledger.takenUp.has('draw'));
    $effect(() => {
      if (!isNeeded) return;
      untrack(() => stage.attempt(() => this.load()));
      this.see((dealer) => ledger.knowDecks((name, state) => dealer.count(name, state)));
    });
  }

  /** What `read` makes of the dealer, once it is loaded. It is reactive to the tables and the settings. */
  see<Seen>(read: (dealer: Dealer) => Seen): Seen | undefined {
    void [this.#version, this.#core.settings.of(cardSettings)];
    const dealer = this.#dealer;
    return dealer && untrack(() => read(dealer));
  }

  load(): Promise<Dealer> {
    return (this.#loading ??= this.#fetch());
  }

  /** Runs `act` at once if it can, so that a draw keeps its place among the keys around it, and else at the same moment of the story. */
  whenLoaded(act: (dealer: Dealer) => unknown): unknown {
    const { stage } = this.#core;
    const { acting } = stage;
    return this.#dealer ? act(this.#dealer) : this.load().then((dealer) => stage.at(acting, () => act(dealer)));
  }

  async #fetch(): Promise<Dealer> {
    try {
      const [{ Dealer }, catalogue] = await Promise.all([import('./dealer.ts'), this.#tables.load()]);
      this.#core.index.onText(({ changed, removed }) => {
        if ([...removed, ...changed.map(({ path }) => path)].some((path) => isRules(pageKind(path)))) this.#version++;
      });
      return (this.#dealer = new Dealer(this.#core, catalogue));
    } catch (error) {
      this.#loading = undefined;
      throw error;
    }
  }
}

export const [useDealer, provideDealer] = createContext<LiveDealer>();
