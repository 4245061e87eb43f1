/** What a player does to a map. Each act is one undo step, in the story or on the map's own page. */
import { untrack } from 'svelte';
import type { Mark } from '#shared/game/systems.ts';
import { costMarks, journeyTo, linesAt, storesOf } from '#shared/game/travel.ts';
import type { Place } from '#shared/marks/kind.ts';
import type { Pin } from '#shared/systems/maps/pins.ts';
import { blocksOf, type Cell } from '#shared/systems/maps/rules/spots.ts';
import type { MapMark } from '#shared/systems/maps/state.ts';
import { markOf, type Roll } from '#shared/systems/rolls/roll.ts';
import { stuckWords } from '#shared/systems/sheets/changes.ts';
import { noSuchTable } from '#shared/tables/links.ts';
import type { Needs } from '../../core/core.ts';
import { asidesIn } from '../../core/text/layout-field.ts';
import { usualFaces } from '../common/rolls.ts';
import { rollOrAsk } from '../common/rolls/roll-or-ask.ts';
import { useCast } from '../common/sheet/cast.svelte.ts';
import { playOf } from '../common/sheet/play.ts';
import { useTables } from '../common/tables/tables.ts';
import { MapSteps } from './map-steps.ts';
import type { ShownMap } from './shown-map.svelte.ts';

type Given = Needs<'dice' | 'journal' | 'ledger' | 'panes' | 'pen' | 'settings' | 'stage' | 'store'>;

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
  /** An act that waits for a page to be read. */
  #waiting: Promise<unknown> | undefined;

  constructor(core: Given, map: ShownMap) {
    [this.#core, this.#map] = [core, map];
    this.isBeforePlay = $state(untrack(() => map.whole.length === map.setUp));
    this.steps = new MapSteps(core, map);
  }

  /** Runs `act` at once if it can. While tables or pages are still loading, acts wait in the order that they came. */
  inTurn(act: () => unknown): unknown {
    if (this.#waiting) return this.#waiting.then(() => this.inTurn(act));
    const { step, terrain } = this.#map.settings;
    return [step, ...terrain].some(({ roll }) => roll !== undefined) ? this.#tables.whenLoaded(act) : act();
  }

  /** Moves the party, and writes the time that it takes, what that uses up, and what the map's table says is there. */
  travel(to: string): unknown {
    return this.inTurn(() => {
      this.#map.leaveReplay();
      return this.#withPagesOf(linesAt(this.#map.scene, to), () => this.#core.stage.at('end', () => this.#travel(to)));
    });
  }

  openSettings(): Promise<void> {
    return this.#core.stage.dialog(import('./MapDialog.svelte'), { path: this.#map.path });
  }

  pin(name: string, at: string | null): void {
    this.#write([{ kind: 'pin', name, at }]);
  }

  /** Null takes the pin away. */
  move(pin: Pin, to: string | null): unknown {
    return this.#ifPublic([pin], () => this.pin(pin.name, to));
  }

  route(from: Pin, to: Pin): unknown {
    const isRemoved = this.#map.scene.routes.some((ends) =>
      [from, to].every(({ key }) => ends.some((end) => end.key === key)),
    );
    if (from.key === to.key) return undefined;
    return this.#ifPublic([from, to], () => this.#write([{ kind: 'route', from: from.name, to: to.name, isRemoved }]));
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
    const journey = journeyTo(scene, to, (line) => this.#isPrivate(line));
    const [{ catalogue }, { roll: table }, faces] = [this.#tables, journey, usualFaces(core)];
    if (table !== undefined && !catalogue?.find(table)) return this.#blame(`${noSuchTable(table)} The party waits.`);
    const write = (rolls: readonly Roll[]): void => {
      const [play, { party }, { uses }] = [playOf(core, core.pen.now()), this.#cast, settings];
      const costs = costMarks(journey, uses, play, party);
      if (uses && costs.length > 0) {
        const stores = storesOf(uses, play, party);
        if (stores.length === 0) this.#blame(`Nobody has any “${uses}” for the road.`);
        for (const store of stores) if (store.value === 0) core.stage.notify(stuckWords(store, -1));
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

  /** Runs `act` once the pages of these lines are open, so that `#isPrivate` can tell. */
  #withPagesOf(lines: readonly Place[], act: () => unknown): unknown {
    const { store } = this.#core;
    const closed = lines.filter(({ page }) => !store.peek(page));
    if (closed.length === 0) return act();
    const loading = Promise.all(closed.map(({ page }) => store.load(page)));
    const acting = loading.finally(() => (this.#waiting = undefined)).then(act);
    this.#waiting = acting.catch(() => undefined);
    return acting;
  }

  #isPrivate({ page, line }: Place): boolean {
    const state = this.#core.store.peek(page)?.state;
    if (!state || line > state.doc.lines) return true;
    const { from } = state.doc.line(line);
    return asidesIn(state, { from, to: from + 1 }).length > 0;
  }

  /** A new mark is public, so it must not name a pin that stands in an aside. */
  #ifPublic(pins: readonly Pin[], act: () => void): unknown {
    const lines = pins.map(({ place }) => place);
    return this.#withPagesOf(lines, () => {
      const line = lines.find((each) => this.#isPrivate(each));
      if (!line) return act();
      const { panes, stage } = this.#core;
      stage.notify('That pin is private, so it is changed in its aside.', { title: 'Show', run: () => panes.go(line) });
    });
  }

  /** Tells of a name in the map's settings that leads nowhere. */
  #blame(words: string): void {
    this.#core.stage.notify(words, { title: 'Map settings', run: () => this.openSettings() });
  }

  #named(mark: MapMark): MapMark {
    return { ...mark, map: this.#map.page?.link };
  }

  #record(marks: readonly Mark[]): void {
    const { journal, ledger, pen } = this.#core;
    const path = pen.isInEntry ? journal.path : ledger.latestEntry?.path;
    if (path) this.steps.note(path);
    pen.record(marks);
  }

  #write(marks: readonly MapMark[]): void {
    const { pen, stage } = this.#core;
    this.#map.leaveReplay();
    if (!this.isBeforePlay) return this.#record(marks.map((mark) => this.#named(mark)));
    this.steps.note(this.#map.path);
    stage.attempt(() => pen.append(this.#map.path, marks));
  }
}
