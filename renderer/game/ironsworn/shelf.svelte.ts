import { untrack } from 'svelte';
import { gamesNamed } from '#shared/engine/in-play.ts';
import { FRONT_PAGE } from '#shared/pages/paths.ts';
import { bundledFor } from '#shared/systems/ironsworn/in-play.ts';
import type { Loaded } from '#shared/systems/ironsworn/load.ts';
import type { Needs } from '../../core/core.ts';
import type { Common, Given, play } from './playing.svelte.ts';

const LARGEST_FILE = 10_000_000;

/** Keeps in play the Datasworn games that `campaign.md` names or `games/` holds. With none, it loads nothing. */
export class Shelf {
  readonly #core: Given & Needs<'features' | 'host'>;
  /** Strings compare by value, so nothing is read again until one of these two says something else. */
  readonly #bundled = $derived.by(() =>
    bundledFor(gamesNamed(this.#core.ledger.summary(FRONT_PAGE).front ?? {})).join(),
  );
  #files = $state('');
  #loaded: (Loaded & { play: typeof play }) | undefined = $state.raw();

  constructor(core: Given & Needs<'features' | 'host'>, common: Common) {
    this.#core = core;
    $effect(() => {
      const look = (): void => core.stage.attempt(() => this.#look());
      look();
      return core.host.on('games.changed', look);
    });
    $effect(() => {
      const [bundled, files] = [this.#bundled, this.#files];
      const isWanted = (): boolean => bundled === this.#bundled && files === this.#files;
      if (!bundled && !files) this.#loaded = undefined;
      else untrack(() => core.stage.attempt(() => this.#load(bundled.split(',').filter(Boolean), isWanted)));
    });
    $effect(() => {
      const loaded = this.#loaded;
      return loaded && untrack(() => loaded.play(core, common, loaded));
    });
  }

  /** Copies a player's file into the campaign, unless it is no Datasworn package. */
  async add(file: File): Promise<void> {
    if (file.size > LARGEST_FILE) throw new Error(`“${file.name}” is larger than 10 MB, the most that Sortes reads.`);
    const [{ readPackage }, text] = await Promise.all([
      import('#shared/systems/ironsworn/datasworn/package.ts'),
      file.text(),
    ]);
    const { name } = readPackage(text);
    await this.#core.host.call('games.add', { name: file.name, text });
    await this.#look();
    this.#core.stage.notify(`${name} is in play.`);
  }

  async #look(): Promise<void> {
    const files = await this.#core.host.call('games.list');
    this.#files = files.length > 0 ? JSON.stringify(files) : '';
  }

  async #load(bundled: readonly string[], isWanted: () => boolean): Promise<void> {
    const [{ loadRulebook }, { play }, files] = await Promise.all([
      import('#shared/systems/ironsworn/load.ts'),
      import('./playing.svelte.ts'),
      this.#core.host.call('games.read'),
    ]);
    const loaded = await loadRulebook(bundled, files);
    if (isWanted()) this.#loaded = { ...loaded, play };
  }
}
