import type { Dice } from '#shared/dice/roll.ts';
import type { Throw } from '#shared/dice/throw.ts';
import type { Game } from '#shared/engine/game.ts';
import { bundledTables } from '#shared/game/bundled-tables.ts';
import { campaignTables } from '#shared/game/campaign-tables.ts';
import { secretsOfLists } from '#shared/game/secrets.ts';
import { pageTables, tablePages } from '#shared/game/page-tables.ts';
import type { State } from '#shared/game/systems.ts';
import type { Directory } from '#shared/pages/directory.ts';
import { isRules, pageKind, pathName } from '#shared/pages/paths.ts';
import { Catalogue, type TableSet, type RollableTable } from '#shared/tables/catalogue.ts';
import { checked, noSuchTable } from '#shared/tables/links.ts';
import { modifierOf, withModifier } from '#shared/tables/modifier.ts';
import { rollTable, type TableRoll } from '#shared/tables/roll.ts';
import { searchOf, type Search } from '#shared/tables/search.ts';
import type { Table } from '#shared/tables/table.ts';
import type { Needs } from '../../../core/core.ts';
import { LiveDecks } from './live-decks.ts';

type Given = Needs<'dice' | 'index' | 'ledger' | 'panes' | 'pen' | 'settings' | 'store'>;

const PAGES_A_TURN = 40;

/** Every table within the campaign's reach, kept up with its pages. */
export class LiveCatalogue {
  readonly decks: LiveDecks;
  readonly #core: Given;
  readonly #sets = new Map<string, TableSet>();
  /** Pages to read again before the next use, and how to get their text. */
  readonly #stale = new Map<string, () => string>();
  #own: TableSet = { name: '', tables: [] };
  #ownFrom: { readonly state: State; readonly directory: Directory; readonly revision: number } | undefined;
  #directory: Directory | undefined;
  #games: readonly Game[] = [];
  #catalogue: Catalogue | undefined;
  #search: Search | undefined;

  constructor(core: Given) {
    this.#core = core;
    this.decks = new LiveDecks(core, this);
  }

  /** Reads the table pages a few at a time, so that typing goes on meanwhile. */
  async load(): Promise<this> {
    const { index, ledger, store } = this.#core;
    store.onEdit((page) => this.#note(page.path, () => page.state.doc.toString()));
    index.onText(({ changed, removed }) => {
      for (const path of removed) for (const pages of [this.#sets, this.#stale]) pages.delete(path);
      for (const { path, text } of changed) this.#note(path, () => store.peek(path)?.state.doc.toString() ?? text);
    });
    const paths = ledger.directory.pages.flatMap(({ kind, path }) => (isRules(kind) ? path : []));
    for (let next = 0; next < paths.length; next += PAGES_A_TURN) {
      for (const { path, text } of await index.read(paths.slice(next, next + PAGES_A_TURN))) this.#read(path, text);
    }
    this.catchUp();
    return this;
  }

  /** Takes in the page being written, and the threads, characters and notes as they stand at the cursor. */
  catchUp(): void {
    const [state, { directory, revision }] = [this.#core.pen.state(), this.#core.ledger];
    if (
      state !== this.#ownFrom?.state ||
      directory !== this.#ownFrom.directory ||
      revision !== this.#ownFrom.revision
    ) {
      const own = campaignTables(state, directory, secretsOfLists(this.#core.ledger));
      if (JSON.stringify(own) !== JSON.stringify(this.#own)) [this.#own, this.#catalogue] = [own, undefined];
      this.#ownFrom = { state, directory, revision };
    }
    this.#readStale();
  }

  /** Every table as it is now, for whatever rolls or draws from them by itself. */
  catalogue(): Catalogue {
    this.catchUp();
    return this.#fresh();
  }

  /** The same, but with the campaign's own lists as they last were. Keeping those up takes long in a long campaign. */
  ofPages(): Catalogue {
    this.#readStale();
    return this.#fresh();
  }

  search(typed: string): readonly RollableTable[] {
    const catalogue = this.#fresh();
    return (this.#search ??= searchOf(catalogue))(typed);
  }

  find(name: string): RollableTable | undefined {
    return this.#fresh().find({ name });
  }

  /** What to ask for to make a throw again: its table, with the modifier that it had. */
  calledFor(thrown: Throw): string {
    const { table = '' } = thrown;
    return withModifier(table, modifierOf(thrown, this.find(table)?.dice ?? ''));
  }

  roll(name: string, dice: Dice): TableRoll {
    this.catchUp();
    const table = this.find(name);
    if (!table) throw new Error(noSuchTable(name));
    return rollTable(table, this.#fresh(), dice);
  }

  /** What a page holds: the tables that can be rolled, and every table with its problems. */
  onPage(path: string): { rollable: RollableTable[]; all: Table[] } {
    const catalogue = this.ofPages();
    const set = this.#sets.get(path);
    return { rollable: catalogue.tables.filter((table) => table.set === set), all: set ? checked(set, catalogue) : [] };
  }

  #note(path: string, text: () => string): void {
    if (isRules(pageKind(path))) this.#stale.set(path, text);
  }

  #read(path: string, text: string): void {
    const name = this.#core.ledger.directory.at(path)?.name ?? pathName(path);
    this.#sets.set(path, { name, path, tables: pageTables(path, text, name) });
    this.#catalogue = undefined;
  }

  #readStale(but?: string | null): void {
    for (const [path, text] of this.#stale) if (path !== but && this.#stale.delete(path)) this.#read(path, text());
  }

  /** The page on screen is left as it was last read, so that searching from within it does not read it at each key. */
  #fresh(): Catalogue {
    this.#readStale(this.#core.panes.active.path);
    const { directory, games } = this.#core.ledger;
    if (this.#catalogue && directory === this.#directory && games === this.#games) return this.#catalogue;

    const pages = tablePages({ directory, games });
    // The directory may learn of a page's aliases after its text has been read here.
    for (const { path, aliases } of pages) {
      const set = this.#sets.get(path);
      if (set) this.#sets.set(path, { ...set, aliases });
    }
    const sets = pages.flatMap((page) => this.#sets.get(page.path) ?? []);
    [this.#directory, this.#games, this.#search] = [directory, games, undefined];
    return (this.#catalogue = new Catalogue([...sets, this.#own, ...bundledTables(games)]));
  }
}
