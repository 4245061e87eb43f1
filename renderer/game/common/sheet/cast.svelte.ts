import { createContext, untrack } from 'svelte';
import type { Owner } from '#shared/pages/directory.ts';
import { partyOf, partySettings } from '#shared/systems/sheets/party.ts';
import { givenFields } from '#shared/systems/sheets/sheet.ts';
import type { Departure } from '#shared/systems/sheets/state.ts';
import type { Command } from '../../../core/command.ts';
import type { Needs } from '../../../core/core.ts';
import { ACTIVE, activeCharacter, lastToRoll } from '../active-character.ts';

type Given = Needs<'ledger' | 'memory' | 'moment' | 'panes' | 'settings' | 'stage'>;

/** The campaign's characters as the panels show them, and the one who is being played. */
export class Cast {
  readonly #core: Given;

  readonly departed: readonly Departure[] = $derived.by(() => [...this.#core.moment.state.departures.values()]);
  readonly #characters = $derived.by(() => this.#core.ledger.directory.ofKind('character'));
  // A string compares by value, so what follows it is left alone by the marks that bring no death.
  readonly #departedPaths = $derived(this.departed.map(({ owner }) => owner.path).join('\n'));
  readonly #gone = $derived(new Set(this.#departedPaths.split('\n')));

  readonly living: readonly Owner[] = $derived(this.#characters.filter(({ path }) => !this.#gone.has(path)));

  // So does a number: the journal is read again only when a check comes or goes, or a page does.
  readonly #checks = $derived.by(() =>
    [...this.#core.ledger.latest().skills.values()].reduce((sum, { checks }) => sum + checks, 0),
  );
  readonly #lastToRoll = $derived.by(() =>
    this.#checks > 0 && this.#characters.length > 1 ? untrack(() => lastToRoll(this.#core)) : null,
  );

  /** Null when there is no one, and checks are then the world's. */
  readonly active: Owner | null = $derived.by(() =>
    activeCharacter(this.#core, this.#core.moment.state, () => this.#lastToRoll),
  );

  /** In the player's order. A character with nothing on a sheet is in it only if the player has put them there. */
  readonly party: readonly Owner[] = $derived.by(() => {
    const { ledger, moment, settings } = this.#core;
    const { stats, tracks } = moment.state;
    const holders = new Set([...stats.values(), ...tracks.values()].map(({ owner }) => owner?.path));
    const hasSheet = (owner: Owner): boolean => holders.has(owner.path) || givenFields(ledger.games, owner).length > 0;
    return partyOf(settings.of(partySettings), ledger.directory, ({ path }) => !this.#gone.has(path), hasSheet);
  });

  readonly foes: readonly Owner[] = $derived.by(() =>
    [...this.#core.moment.state.foes.values()].map(({ owner }) => owner),
  );

  /** One character alone is no party. */
  readonly showsParty: boolean = $derived.by(
    () => this.#core.settings.isOn('sheets') && this.#characters.length > 1 && this.party.length > 1,
  );

  /** A game in play gives each character a sheet, which is then what play turns on. */
  readonly hasGameSheets: boolean = $derived.by(() => this.#core.ledger.games.some(({ sheet }) => sheet.length > 0));

  constructor(core: Given) {
    this.#core = core;
  }

  /** Whom a command is about: the character whose page is open, else the active one. */
  get inHand(): Owner | null {
    const { page } = this.#core.panes.active;
    return page?.kind === 'character' ? page : this.active;
  }

  /** A command that opens a form about whoever is in hand, to change their sheet. */
  command(id: string, title: string, slash: string, open: (owner: Owner | null) => unknown): Command {
    return { id, title, slash, menu: 'Play', needsState: true, isChange: true, run: () => open(this.inHand) };
  }

  hasDeparted(path: string): boolean {
    return this.#gone.has(path);
  }

  activate(owner: Owner): void {
    this.#core.memory.set(ACTIVE, owner.link);
  }

  /** Whoever is played for want of a choice becomes the choice, so that no new name can come before theirs. */
  settle(): void {
    if (this.active && !this.#core.memory.get(ACTIVE, '')) this.activate(this.active);
  }

  activateNext(): void {
    const { living, party, active } = this;
    const turns = [...new Set([...party.filter(({ kind }) => kind === 'character'), ...living])];
    const next = turns[(turns.findIndex(({ path }) => path === active?.path) + 1) % turns.length];
    if (!next) return;
    this.activate(next);
    this.#core.stage.notify(`Playing ${next.name}`);
  }
}

export const [useCast, provideCast] = createContext<Cast>();
