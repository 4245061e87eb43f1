/** What a player does to a map. Each act is one undo step, in the story or on the map's own page. */
import { untrack } from 'svelte';
import { isPrivateLine } from '#shared/game/secrets.ts';
import type { Mark } from '#shared/game/systems.ts';
import { costMarks, goingWithout, journeyTo, shortage, storesOf } from '#shared/game/travel.ts';
import type { Pin } from '#shared/systems/maps/pins.ts';
import { blocksOf, type Cell } from '#shared/systems/maps/rules/spots.ts';
import type { MapMark } from '#shared/systems/maps/state.ts';
import { markOf, type Roll } from '#shared/systems/rolls/roll.ts';
import { noSuchTable } from '#shared/tables/links.ts';
import type { Needs } from '../../core/core.ts';
import { usualFaces } from '../common/rolls.ts';
import { rollOrAsk } from '../common/rolls/roll-or-ask.ts';
import { useCast } from '../common/sheet/cast.svelte.ts';
import { playOf } from '../common/sheet/play.ts';
import { useTables } from '../common/tables/tables.ts';
import { renamePin } from './editing.ts';
import { MapSteps } from './map-steps.ts';
import type { ShownMap } from './shown-map.svelte.ts';

type Given = Needs<'arranger' | 'dice' | 'journal' | 'ledger' | 'pen' | 'settings' | 'stage' | 'store'>;

/** What a brush lays: a terrain by its name, or one of these. */
export type Paint = { readonly terrain: string | null } | { readonly lifts: boolean };

/** Keeps a mark's line well within its limit. */
const MOST_BLOCKS = 1000;

export class MapActs {
  /** Changes go on the map's own page, as how it always was. A map starts so until the party has been on it. */
  isBeforePlay: boolean;
  readonly steps: MapSteps;

  readonly #core: Given;
  readonly #map: ShownMap;
  readonly #tables = useTables();
  readonly #cast = useCast();
  /** A mule may rightly carry no bread, so this is not said at every step. */
  #toldWithout: string | undefined;

  constructor(core: Given, map: ShownMap) {
    [this.#core, this.#map] = [core, map];
    this.isBeforePlay = $state(untrack(() => map.whole.length === map.setUp));
    this.steps = new MapSteps(core, map);
  }

  /** Moves the party, and writes the time that it takes, what that uses up, and what the map's table says is there. */
  travel(to: string): void {
    this.#map.leaveReplay();
    this.#core.stage.at('end', () => this.#travel(to));
  }

  openSettings(): Promise<void> {
    return this.#core.stage.dialog(import('./MapDialog.svelte'), { path: this.#map.path });
  }

  pin(name: string, at: string | null, isPrivate: boolean): void {
    this.#write([{ kind: 'pin', name, at }], isPrivate);
  }

  /** Null takes the pin away. */
  move(pin: Pin, to: string | null): void {
    this.pin(pin.name, to, this.#map.isPrivate(pin));
  }

  rename(pin: Pin, name: string): Promise<void> {
    return renamePin(this.#core, this.#map.path, pin.name, name);
  }

  route(from: Pin, to: Pin): void {
    const isRemoved = this.#map.scene.routes.some((ends) =>
      [from, to].every(({ key }) => ends.some((end) => end.key === key)),
    );
    const isPrivate = [from, to].some((pin) => this.#map.isPrivate(pin));
    if (from.key !== to.key) this.#write([{ kind: 'route', from: from.name, to: to.name, isRemoved }], isPrivate);
  }

  paint(cells: readonly Cell[], paint: Paint): void {
    const all = blocksOf(cells);
    const marks = Array.from({ length: Math.ceil(all.length / MOST_BLOCKS) }, (_, part): MapMark => {
      const blocks = all.slice(part * MOST_BLOCKS, (part + 1) * MOST_BLOCKS);
      return 'lifts' in paint ? { kind: 'veil', blocks, isLifted: paint.lifts } : { kind: 'terrain', blocks, ...paint };
    });
    if (marks.length > 0) this.#write(marks);
  }

  #travel(to: string): void {
    const core = this.#core;
    const { scene, settings } = this.#map;
    if (scene.trail.at(-1) === to) throw new Error('The party is there already.');
    const journey = journeyTo(scene, to, (line) => isPrivateLine(core.ledger, line));
    const [{ catalogue }, { roll: table }, faces] = [this.#tables, journey, usualFaces(core)];
    if (table !== undefined && !catalogue?.find(table)) return this.#blame(`${noSuchTable(table)} The party waits.`);
    const write = (rolls: readonly Roll[]): void => {
      const [play, { party }, { uses }] = [playOf(core, core.pen.now()), this.#cast, settings];
      const costs = costMarks(journey, uses, play, party);
      if (uses && costs.length > 0) {
        const stores = storesOf(uses, play, party);
        if (stores.length === 0) this.#blame(`Nobody has any “${uses}” for the road.`);
        const short = shortage(journey, stores, play);
        if (short) core.stage.notify(short);
        const without = goingWithout(stores, party);
        if (without && without !== this.#toldWithout) core.stage.notify(without);
        this.#toldWithout = without;
      }
      this.isBeforePlay = false;
      this.#record([this.#named(journey.travel), ...costs, ...rolls.map((roll) => markOf(roll, false))]);
    };
    if (!catalogue || table === undefined) write([]);
    else if (faces.source === 'formula') write(this.#tables.roll(catalogue, table, faces));
    else
      rollOrAsk(
        core,
        table,
        (dice) => catalogue.roll(table, dice),
        ({ throws, result }) => write([{ throws, result }]),
      );
  }

  /** Tells of a name in the map's settings that leads nowhere. */
  #blame(words: string): void {
    this.#core.stage.notify(words, { title: 'Map settings', run: () => this.openSettings() });
  }

  #named(mark: MapMark): MapMark {
    return { ...mark, map: this.#map.page?.link };
  }

  #record(marks: readonly Mark[], isPrivate = false): void {
    const { journal, ledger, pen } = this.#core;
    const path = pen.isInEntry ? journal.path : ledger.latestEntry?.path;
    if (path) this.steps.note(path);
    pen.record(marks, isPrivate);
  }

  #write(marks: readonly MapMark[], isPrivate = false): void {
    const { pen, stage } = this.#core;
    this.#map.leaveReplay();
    if (!this.isBeforePlay)
      return this.#record(
        marks.map((mark) => this.#named(mark)),
        isPrivate,
      );
    this.steps.note(this.#map.path);
    stage.attempt(() => pen.append(this.#map.path, marks, isPrivate));
  }
}
