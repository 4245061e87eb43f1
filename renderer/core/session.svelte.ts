import { createContext } from 'svelte';
import { messageOf } from '#shared/errors.ts';
import type { Host, NewFile, OpenedCampaign, Start } from '#shared/api.ts';
import type { Preferences } from '#shared/preferences.ts';
import { Stage } from '../ui/stage.svelte.ts';
import type { PageStore } from './store/page-store.svelte.ts';

/** What outlasts a campaign in this window: the host, the player's preferences, and which campaign is open. */
export class Session {
  readonly stage = new Stage();
  start: Start;
  preferences: Preferences;
  opened: OpenedCampaign | null = $state.raw(null);
  /** Why the last folder did not open. */
  failure = $state('');
  /** True from the making of an empty campaign until its set-up is offered. */
  isNew = false;
  /** The browser host has gone, so nothing more can be saved. */
  isLost = $state(false);
  /** The names of the files that have not come from the cloud yet. */
  downloads: readonly string[] = $state.raw([]);

  #store: PageStore | null = null;
  /** The folder last asked for, until it opens. */
  #wanted: string | null = null;

  constructor(
    readonly host: Host,
    start: Start,
  ) {
    this.start = $state.raw(start);
    this.preferences = $state.raw(start.preferences);
    host.on(
      'open.folder',
      ({ folder }) => folder !== this.opened?.folder && this.stage.attempt(() => this.open(folder)),
    );
    host.on('downloads.changed', (names) => {
      const hasArrived = names.length === 0 || this.downloads.some((name) => !names.includes(name));
      this.downloads = names;
      const folder = this.failure ? this.#wanted : null;
      if (hasArrived && folder !== null) this.stage.attempt(() => this.open(folder));
    });
    host.on('lost', () => {
      this.isLost = true;
      if (this.#store) this.#store.readOnly = true;
    });
    host.on('closing', () =>
      this.stage.attempt(async () => {
        const unsent = (await this.#store?.flush()) ?? [];
        await host.call('app.readyToClose', { unsent: unsent.length > 0 });
      }),
    );
  }

  /** Names the store whose words must be saved before the campaign or the window closes. */
  attend(store: PageStore): void {
    this.#store = store;
  }

  prefer(changes: Partial<Preferences>): void {
    this.preferences = { ...this.preferences, ...changes };
    this.stage.attempt(() => this.host.call('preferences.set', changes));
  }

  /** Throws if the open campaign has words that cannot be saved. A folder that will not open is told in `failure`. */
  async open(folder: string): Promise<void> {
    await this.close();
    this.#wanted = folder;
    try {
      this.opened = await this.host.call('campaign.open', { folder });
      this.failure = '';
      this.#wanted = null;
    } catch (error) {
      this.failure = messageOf(error);
    }
  }

  async create(parent: string, name: string, files: readonly NewFile[]): Promise<void> {
    const folder = await this.host.call('campaign.create', { parent, name, files });
    this.isNew = true;
    await this.open(folder);
  }

  async close(): Promise<void> {
    this.stage.closeDialog();
    if (!this.opened) return;
    const [unsent] = (await this.#store?.flush()) ?? [];
    if (unsent) throw new Error(`This campaign has words that are not saved yet. ${unsent.refusal ?? ''}`);
    await this.host.call('campaign.close');
    this.stage.clear();
    this.opened = this.#store = null;
    await this.refresh();
  }

  /** Reads the list of recent campaigns again. */
  async refresh(): Promise<void> {
    this.start = await this.host.call('app.start');
  }
}

export const [useSession, provideSession] = createContext<Session>();
