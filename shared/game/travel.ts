/** One move of the party over a map, with the time that it takes and what that uses up. */
import type { Game } from '../engine/game.ts';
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

export interface Journey {
  readonly travel: TravelMark;
  readonly time: Duration;
  /** The table to roll on arriving. */
  readonly roll?: string;
}

function terrainAt({ terrain, geometry }: Scene, spot: string): string | undefined {
  const cell = cellOf(spot, geometry);
  return cell ? terrain.get(cellName(cell)) : undefined;
}

function stepInto(scene: Scene, spot: string): Step {
  const { step, terrain } = scene.settings;
  const own = terrain.find(({ name }) => sameName(name, terrainAt(scene, spot) ?? ''));
  return { time: own?.time ?? step.time, roll: own?.roll ?? step.roll };
}

/** The straight way to a spot, where each cell that is entered is a step. Putting the party on the map costs nothing. */
export function journeyTo(scene: Scene, to: string): Journey {
  const from = scene.trail.at(-1);
  const [start, end] = [readCell(from ?? ''), readCell(to)];
  const by = start && end ? scene.geometry.line(start, end).slice(1, -1).map(cellName) : [];
  const steps = from === undefined ? [] : [...by, to].map((spot) => stepInto(scene, spot));
  const sums = UNITS.map((unit) => [unit, steps.reduce((sum, { time }) => sum + (time?.[unit] ?? 0), 0)] as const);
  const pin = scene.pins.find(({ at }) => at === to);
  const notes = [pin && `at ${pin.name}`, terrainAt(scene, to)?.toLowerCase()].filter((note) => note !== undefined);
  return {
    travel: { kind: 'travel', to, by, notes },
    time: Object.fromEntries(sums.filter(([, count]) => count > 0)),
    roll: steps.at(-1)?.roll,
  };
}

/** What a journey's time brings about. Each new day uses one of `uses`: the world's if it has any, or else everyone's. */
export function costMarks(
  { time }: Journey,
  uses: string | undefined,
  play: { readonly games: readonly Game[]; readonly state: State },
  party: readonly Owner[],
): Mark[] {
  if (Object.keys(time).length === 0) return [];
  const { time: now } = todayIn(play.state);
  const days = dayNumber(later(play.state.calendar, now, time)) - dayNumber(now);
  const rowsOf = (owners: readonly (Owner | null)[]): NonNullable<ReturnType<typeof rowCalled>>[] =>
    owners.flatMap((owner) => (uses && rowCalled(play, owner, uses)) || []);
  const stores = rowsOf([null]).length > 0 ? rowsOf([null]) : rowsOf(party);
  return [passingMark(play.state, time), ...stores.flatMap((row) => rowChange(play, row, { by: -days }))];
}
