/** What a player does to a map. Each act is one undo step, in the story or on the map's own page. */
import { untrack } from 'svelte';
import type { Mark } from '#shared/game/systems.ts';
import { costMarks, journeyTo } from '#shared/game/travel.ts';
import type { Pin } from '#shared/systems/maps/pins.ts';
import { blocksOf, type Cell } from '#shared/systems/maps/rules/spots.ts';
import type { MapMark } from '#shared/systems/maps/state.ts';
import { markOf, type Roll } from '#shared/systems/rolls/roll.ts';
import type { Needs } from '../../core/core.ts';
import type { Pane } from '../../core/panes/pane.svelte.ts';
import { usualFaces } from '../common/rolls.ts';
import { rollOrAsk } from '../common/rolls/roll-or-ask.ts';
import { useCast } from '../common/sheet/cast.svelte.ts';
import { playOf } from '../common/sheet/play.ts';
import { useTables } from '../common/tables/tables.ts';
import type { ShownMap } from './shown-map.svelte.ts';

type Given = Needs<'dice' | 'journal' | 'ledger' | 'panes' | 'pen' | 'settings' | 'stage'>;

/** What a brush lays: a terrain by its name, or one of these. */
export type Paint = { readonly terrain: string | null } | { readonly lifts: boolean };

/** Keeps a mark's line well within its limit. */
const MOST_BLOCKS = 1000;

export class MapActs {
  /** Changes go on the map's own page, as how it always was. A map starts so until the party has been on it. */
  isBeforePlay: boolean;

  readonly #core: Given;
  readonly #map: ShownMap;
  readonly #tables = useTables();
  readonly #cast = useCast();
  #lastWritten: Pane;

  constructor(core: Given, map: ShownMap) {
    [this.#core, this.#map] = [core, map];
    this.isBeforePlay = $state(untrack(() => map.whole.length === map.setUp));
    this.#lastWritten = core.journal;
  }

  /** The pane whose page the last change went to. */
  get undoPane(): Pane {
    return this.#lastWritten;
  }

  /** Runs `act` at once if it can. While the map's tables are still loading, acts wait in the order that they came. */
  inTurn(act: () => unknown): unknown {
    const { step, terrain } = this.#map.settings;
    return [step, ...terrain].some(({ roll }) => roll !== undefined) ? this.#tables.whenLoaded(act) : act();
  }

  /** Moves the party, and writes the time that it takes, what that uses up, and what the map's table says is there. */
  travel(to: string): unknown {
    return this.inTurn(() => this.#core.stage.at('end', () => this.#travel(to)));
  }

  pin(name: string, at: string | null): void {
    this.#write([{ kind: 'pin', name, at }]);
  }

  route(from: Pin, to: Pin): void {
    const isRemoved = this.#map.scene.routes.some((ends) =>
      [from, to].every(({ key }) => ends.some((end) => end.key === key)),
    );
    if (from.key !== to.key) this.#write([{ kind: 'route', from: from.name, to: to.name, isRemoved }]);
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
    this.#map.leaveReplay();
    const { scene, settings } = this.#map;
    if (scene.trail.at(-1) === to) throw new Error('The party is there already.');
    const journey = journeyTo(scene, to);
    const write = (rolls: readonly Roll[]): void => {
      const costs = costMarks(journey, settings.uses, playOf(core, core.pen.now()), this.#cast.party);
      this.isBeforePlay = false;
      this.#record([this.#named(journey.travel), ...costs, ...rolls.map((roll) => markOf(roll, false))]);
    };
    const [{ catalogue }, { roll: table }, faces] = [this.#tables, journey, usualFaces(core)];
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

  #named(mark: MapMark): MapMark {
    return { ...mark, map: this.#map.page?.link };
  }

  #record(marks: readonly Mark[]): void {
    this.#lastWritten = this.#core.journal;
    this.#core.pen.record(marks);
  }

  #write(marks: readonly MapMark[]): void {
    const { panes, pen, stage } = this.#core;
    this.#map.leaveReplay();
    if (!this.isBeforePlay) return this.#record(marks.map((mark) => this.#named(mark)));
    this.#lastWritten = panes.beside;
    stage.attempt(() => pen.append(this.#map.path, marks));
  }
}
