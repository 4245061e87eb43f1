import { messageOf } from '#shared/errors.ts';
import { isPrivateLine } from '#shared/game/secrets.ts';
import type { Page } from '#shared/pages/directory.ts';
import { pageKind } from '#shared/pages/paths.ts';
import type { Pin } from '#shared/systems/maps/pins.ts';
import { Geometry } from '#shared/systems/maps/rules/geometry.ts';
import type { MapSettings } from '#shared/systems/maps/rules/settings.ts';
import { sceneOf, type Scene } from '#shared/systems/maps/scene.ts';
import { standInFor } from '#shared/systems/maps/stand-in.ts';
import { logOf, type MapLog } from '#shared/systems/maps/state.ts';
import type { Needs } from '../../core/core.ts';
import { Picture } from './picture.ts';

/** One map as it stands at the panels' moment, or wherever its slider has been put. */
export class ShownMap {
  readonly path: string;
  readonly #core: Needs<'ledger' | 'moment'>;
  /** Null while the image is being read, or the cause if it cannot be. */
  #image: Picture | string | null | undefined = $state.raw(null);
  #readings = $state(0);

  // Text compares by value, so what follows these is left alone by changes that are not this map's.
  readonly #settingsText: string = $derived.by(() => JSON.stringify(this.#core.ledger.summary(this.path).map));
  readonly settings: MapSettings = $derived(JSON.parse(this.#settingsText) as MapSettings);
  readonly #imagePath = $derived(this.settings.image);

  readonly page: Page | undefined = $derived.by(() => this.#core.ledger.directory.at(this.path));
  readonly picture = $derived(this.#image instanceof Picture ? this.#image : undefined);
  readonly fault = $derived(typeof this.#image === 'string' ? this.#image : undefined);
  readonly isReady = $derived(this.#image !== null);
  readonly geometry: Geometry = $derived.by(
    () => new Geometry(this.settings, this.fault ? standInFor(this.settings, this.whole) : this.picture),
  );

  /** Every mark of the map, to the end of the story. */
  readonly whole: readonly MapLog[] = $derived.by(() => logOf(this.#core.ledger.latest(), this.path));
  /** How many of them were made before play. */
  readonly setUp = $derived.by(() => {
    const firstInPlay = this.whole.findIndex(({ place }) => pageKind(place.page) === 'entry');
    return firstInPlay < 0 ? this.whole.length : firstInPlay;
  });
  #lastNow: readonly MapLog[] = [];
  readonly now: readonly MapLog[] = $derived.by(() => {
    const log = logOf(this.#core.moment.state, this.path);
    const isSame = log.length === this.#lastNow.length && log.every(({ mark }, at) => mark === this.#lastNow[at]?.mark);
    return isSame ? this.#lastNow : (this.#lastNow = log);
  });
  /** How many marks are shown. The slider sets it, and it goes back to the moment's own when that changes. */
  count: number = $derived.by(() => (void this.#core.moment.asOf, this.now.length));
  readonly isReplay = $derived(this.count !== this.now.length);
  readonly scene: Scene = $derived.by(() => {
    const log = this.isReplay ? this.whole.slice(0, this.count) : this.now;
    return sceneOf(log, this.settings, this.geometry, this.#core.ledger.directory);
  });

  constructor(core: Needs<'ledger' | 'moment'>, path: string) {
    [this.#core, this.path] = [core, path];
    $effect(() => {
      void this.#readings;
      this.#image = this.#imagePath === undefined ? undefined : null;
      if (this.#imagePath === undefined) return;
      let isWanted = true;
      const loading = Picture.load(this.#imagePath);
      void loading.catch(messageOf).then((image) => isWanted && (this.#image = image));
      return () => {
        isWanted = false;
        loading.then((picture) => picture.close()).catch(() => undefined);
      };
    });
  }

  /** Whether a pin's line stands in an aside, so that no export has it. */
  isPrivate({ place }: Pin): boolean {
    return isPrivateLine(this.#core.ledger, place);
  }

  /** Shows an image that could not be read, if now it can. Until then the view stays as it is. */
  async retry(): Promise<void> {
    const picture = this.fault && this.#imagePath && (await Picture.load(this.#imagePath).catch(() => undefined));
    if (!picture) return;
    picture.close();
    this.#readings++;
  }

  leaveReplay(): void {
    this.count = this.now.length;
  }
}
