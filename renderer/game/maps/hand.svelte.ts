/** The tool in the player's hand, and what a click or a key does with it. */
import { unlink } from '#shared/markdown/links.ts';
import type { Pin } from '#shared/systems/maps/pins.ts';
import { cellName, pointName, type Cell, type Point } from '#shared/systems/maps/rules/spots.ts';
import { cellOf, isSeen, unveiledPart, type Scene } from '#shared/systems/maps/scene.ts';
import type { Needs } from '../../core/core.ts';
import type { MenuItem } from '../../ui/stage.svelte.ts';
import { KEY_HINTS } from './directions.ts';
import type { MapActs, Paint } from './map-acts.svelte.ts';
import type { ShownMap } from './shown-map.svelte.ts';

export type Tool = 'Travel' | 'Pin' | 'Terrain' | 'Veil';

type Given = Needs<'journal' | 'panes' | 'stage'>;

export class Hand {
  tool: Tool = $state('Travel');
  terrain: string | null = $state('Forest');
  lifts = $state(true);
  /** The cell that the keyboard is on. */
  cursor: Cell | null = $state.raw(null);
  /** The spot of a new pin that is being named, or the pin that is getting a new name. */
  naming: string | Pin | null = $state.raw(null);
  /** A pin that waits for a second click. */
  held: { readonly pin: Pin; readonly to: 'move' | 'join' } | null = $state.raw(null);

  readonly #core: Given;
  readonly #map: ShownMap;
  readonly #acts: MapActs;

  #hasSetUp = $state(false);

  /** Setting a map up, the player sees through its veil, and goes on doing so until the party has been put on it. */
  readonly seesAll = $derived.by(() => {
    const isPlacing = this.#hasSetUp && this.#map.scene.trail.length === 0;
    return this.#acts.isBeforePlay && (this.tool !== 'Travel' || isPlacing);
  });
  readonly scene: Scene = $derived.by(() => (this.seesAll ? this.#map.scene : unveiledPart(this.#map.scene)));
  readonly paint: Paint | null = $derived(
    this.tool === 'Terrain' ? { terrain: this.terrain } : this.tool === 'Veil' ? { lifts: this.lifts } : null,
  );

  /** What is under the cursor, in words. */
  readonly told: string = $derived.by(() => {
    const { cursor, scene } = this;
    if (!cursor) return '';
    const name = cellName(cursor);
    const hasParty = scene.trail.slice(-1).some((spot) => this.#isUnderCursor(spot));
    const pins = this.#pinsHere.map((pin) => unlink(pin.name) + (this.#map.isPrivate(pin) ? ' (private)' : ''));
    const there = [scene.terrain.get(name), ...pins, hasParty && 'the party'];
    return [scene.settings.grid && name, !isSeen(scene, name) && 'veiled', ...there].filter(Boolean).join(' · ');
  });

  /** What to do with the tool in hand. */
  readonly hint: string = $derived.by(() => {
    const { held, tool } = this;
    if (held)
      return `Choose ${held.to === 'move' ? 'the new place of' : 'the pin to join to'} ${unlink(held.pin.name)}`;
    if (tool === 'Pin') return 'Click where a pin goes';
    if (tool !== 'Travel') return 'Drag; Shift paints wide';
    if (!this.#map.now.some(({ mark }) => mark.kind === 'travel')) return 'Click to place the party';
    return `Click, or ${KEY_HINTS[this.#map.settings.grid ?? 'square']}`;
  });

  constructor(core: Given, map: ShownMap, acts: MapActs) {
    [this.#core, this.#map, this.#acts] = [core, map, acts];
  }

  take(tool: Tool): void {
    this.#hasSetUp ||= this.seesAll;
    [this.tool, this.held, this.naming] = [tool, null, null];
  }

  /** A click on the ground, or Enter. */
  actAt(point: Point): unknown {
    const { geometry, settings } = this.#map;
    const { held, paint } = this;
    const cell = geometry.cellAt(point);
    if (!cell) return undefined;
    const spot = settings.grid ? cellName(cell) : pointName(point);
    [this.cursor, this.held, this.naming] = [cell, null, null];
    if (held) return held.to === 'move' && this.#acts.move(held.pin, spot);
    if (paint) return this.#acts.paint([cell], paint);
    return this.tool === 'Travel' ? this.#acts.travel(spot) : (this.naming = spot);
  }

  /** A pin offers its menu, unless it is the far end of a route. */
  actOnPin(pin: Pin, anchor: HTMLElement): unknown {
    const { held } = this;
    this.cursor = cellOf(pin.at, this.#map.geometry);
    if (held?.to === 'move') return this.actAt(this.#map.geometry.pointOf(pin.at));
    this.held = null;
    if (held) return this.#acts.route(held.pin, pin);
    const { journal, panes, stage } = this.#core;
    const { page, name } = pin;
    const go: MenuItem[] = [
      ...(page ? [{ title: `Open ${page.name}`, run: () => journal.open(page.path) }] : []),
      { title: 'Travel here', run: () => this.#acts.travel(pin.at) },
    ];
    return stage.menu(unlink(name), anchor, go, [
      { title: 'Draw or remove a route…', run: () => (this.held = { pin, to: 'join' }) },
      { title: 'Move…', run: () => (this.held = { pin, to: 'move' }) },
      { title: 'Rename…', run: () => (this.naming = pin) },
      { title: 'Remove the pin', run: () => this.#acts.move(pin, null) },
      { title: 'Go to its line', run: () => panes.go(pin.place) },
    ]);
  }

  /** The pin that Enter is meant for. */
  get pinAtCursor(): Pin | undefined {
    return this.paint ? undefined : this.#pinsHere.find(({ key }) => key !== this.held?.pin.key);
  }

  /** Puts the cursor on the next pin, or with -1 the one before. */
  toNextPin(step: number): void {
    const { pins, geometry } = this.scene;
    const here = step > 0 ? this.#pinsHere.at(-1) : this.#pinsHere[0];
    const next = pins.at(here ? (pins.indexOf(here) + step) % pins.length : Math.min(step, 0));
    if (next) this.cursor = cellOf(next.at, geometry);
  }

  /** One step of the party, or with another tool of the cursor. */
  stepToward(degrees: number): unknown {
    const { geometry, now } = this.#map;
    const party = now.flatMap(({ mark }) => (mark.kind === 'travel' ? mark.to : [])).at(-1);
    const isTravelling = this.tool === 'Travel' && party !== undefined && !this.held;
    const from = isTravelling ? cellOf(party, geometry) : this.cursor;
    const next = from && geometry.toward(from, degrees);
    if (!next) throw new Error('The map ends here.');
    return isTravelling ? this.actAt(geometry.centre(next)) : (this.cursor = next);
  }

  get #pinsHere(): Pin[] {
    return this.scene.pins.filter(({ at }) => this.#isUnderCursor(at));
  }

  #isUnderCursor(spot: string): boolean {
    const cell = cellOf(spot, this.#map.geometry);
    return cell !== null && cell.col === this.cursor?.col && cell.row === this.cursor.row;
  }
}
