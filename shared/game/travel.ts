/** One move of the party over a map, with the time that it takes and what that uses up. */
import type { Game } from '../engine/game.ts';
import type { Place } from '../marks/kind.ts';
import type { Owner } from '../pages/directory.ts';
import { sameName } from '../pages/names.ts';
import { dayNumber, later } from '../systems/calendar/rules/calendar.ts';
import { todayIn } from '../systems/calendar/state.ts';
import { passingMark } from '../systems/calendar/time.ts';
import type { Step } from '../systems/maps/rules/settings.ts';
import { cellName, readCell } from '../systems/maps/rules/spots.ts';
import { cellOf, type Scene } from '../systems/maps/scene.ts';
import type { TravelMark } from '../systems/maps/state.ts';
import { rowChange } from '../systems/sheets/changes.ts';
import { rowCalled } from '../systems/sheets/sheet.ts';
import { UNITS, type Duration } from '../text/durations.ts';
import type { Mark, State } from './systems.ts';
import { listed } from '../text/figures.ts';

export interface Journey {
  readonly travel: TravelMark;
  readonly time: Duration;
  /** The table to roll on arriving. */
  readonly roll?: string;
}

type Play = { readonly games: readonly Game[]; readonly state: State };
type Store = NonNullable<ReturnType<typeof rowCalled>>;

function cellNameOf({ geometry }: Scene, spot: string): string {
  const cell = cellOf(spot, geometry);
  return cell ? cellName(cell) : '';
}

const terrainAt = (scene: Scene, spot: string): string | undefined => scene.terrain.get(cellNameOf(scene, spot));

function stepInto(scene: Scene, spot: string): Step {
  const { step, terrain } = scene.settings;
  const own = terrain.find(({ name }) => sameName(name, terrainAt(scene, spot) ?? ''));
  return { time: own?.time ?? step.time, roll: own?.roll ?? step.roll };
}

/**
 * The straight way to a spot, where each cell that is entered is a step. Putting the party on the map costs nothing.
 * A pin or a terrain whose line `isPrivate` is not named.
 */
export function journeyTo(scene: Scene, to: string, isPrivate: (line: Place) => boolean = () => false): Journey {
  const from = scene.trail.at(-1);
  const [start, end] = [readCell(from ?? ''), readCell(to)];
  const by = start && end ? scene.geometry.line(start, end).slice(1, -1).map(cellName) : [];
  const steps = from === undefined ? [] : [...by, to].map((spot) => stepInto(scene, spot));
  const sums = UNITS.map((unit) => [unit, steps.reduce((sum, { time }) => sum + (time?.[unit] ?? 0), 0)] as const);
  const pin = scene.pins.find(({ at }) => at === to);
  const [terrain, painted] = [terrainAt(scene, to), scene.painted.get(cellNameOf(scene, to))];
  const notes = [
    ...(pin && !isPrivate(pin.place) ? [`at ${pin.name}`] : []),
    ...(terrain && painted && !isPrivate(painted) ? [terrain.toLowerCase()] : []),
  ];
  return {
    travel: { kind: 'travel', to, by, notes },
    time: Object.fromEntries(sums.filter(([, count]) => count > 0)),
    roll: steps.at(-1)?.roll,
  };
}

/** The rows that a day on the road takes from: the world's if it has one of this name, or else everyone's. */
export function storesOf(uses: string, play: Play, party: readonly Owner[]): Store[] {
  const rowsOf = (owners: readonly (Owner | null)[]): Store[] =>
    owners.flatMap((owner) => rowCalled(play, owner, uses) ?? []);
  return rowsOf([null]).length > 0 ? rowsOf([null]) : rowsOf(party);
}

function daysOf({ time }: Pick<Journey, 'time'>, { state }: Play): number {
  const { time: now } = todayIn(state);
  return dayNumber(later(state.calendar, now, time)) - dayNumber(now);
}

/** What a journey's time brings about. Each new day uses one of `uses`. */
export function costMarks(
  journey: Pick<Journey, 'time'>,
  uses: string | undefined,
  play: Play,
  party: readonly Owner[],
): Mark[] {
  if (Object.keys(journey.time).length === 0) return [];
  const by = -daysOf(journey, play);
  const stores = uses ? storesOf(uses, play, party) : [];
  return [passingMark(play.state, journey.time), ...stores.flatMap((row) => rowChange(play, row, { by }))];
}

/** Says who of the party has no row of the kind that the others take `stores` from, if anyone has none. */
export function goingWithout(stores: readonly Store[], party: readonly Owner[]): string | undefined {
  if (!stores[0]?.owner) return undefined;
  const names = party.map(({ name }) => name).filter((name) => !stores.some(({ owner }) => owner?.name === name));
  if (names.length === 0) return undefined;
  const [have, use] = names.length > 1 ? ['have', 'use'] : ['has', 'uses'];
  return `${listed(names)} ${have} no “${stores[0].name}”, and so ${use} none on the road.`;
}

/** Says who has too little of `stores` for a journey, if anyone has. */
export function shortage(journey: Journey, stores: readonly Store[], play: Play): string | undefined {
  const days = daysOf(journey, play);
  const short = stores.filter(({ value, min = 0 }) => days > 0 && Number(value) - days < min);
  if (!short[0]) return undefined;
  const names = short.map(({ owner }) => owner?.name ?? 'The party');
  return `${listed(names)} ${short.length > 1 ? 'run' : 'runs'} out of ${short[0].name} on the way.`;
}
