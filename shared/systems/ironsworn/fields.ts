/** The sheets of a rulebook, as a game's page would give them. */
import type { Field } from '../../engine/game.ts';
import { nameCalled } from '../../engine/parse.ts';
import type { Term } from '../../engine/term.ts';
import { sameName } from '../../pages/names.ts';
import { EXPERIENCE, MOMENTUM } from './meters.ts';
import type { Control, Meter, Rulebook } from './rulebook.ts';

export const numberTerm = (value: number): Term => ({ type: 'number', value });

const field = (name: string, kind: Field['kind'], more?: Partial<Field>): Field => ({
  name,
  kind,
  written: '',
  line: 0,
  ...more,
});

const track = (name: string, start: number, min: number, max?: number): Field =>
  field(name, max === undefined ? 'item' : 'track', {
    start: numberTerm(start),
    written: String(start),
    min: numberTerm(min),
    max: max === undefined ? undefined : numberTerm(max),
  });

/** The conditions that each lower the top of momentum, and its reset. */
export function impactNames({ impacts, assets }: Rulebook): string[] {
  // A vehicle's troubles count only for those aboard, who mark the impact of that name on their own sheets.
  const onCards = assets
    .flatMap(({ controls }) => controls)
    .filter(({ isImpact, label }) => isImpact && !impacts.some(({ name }) => sameName(name, label)));
  return [...impacts, ...assets.filter(({ isImpact }) => isImpact), ...onCards].map(({ name }) => name);
}

export function sheetsOf(rulebook: Rulebook): { sheet: Field[]; world: Field[] } {
  const { stats, meters, impacts, assets } = rulebook;
  const meter = ({ name, start, min, max }: Meter): Field => ({
    ...track(name, start, min, max),
    stoppedBy: impacts.filter(({ stops }) => stops.includes(name)).map((impact) => impact.name),
  });
  const control = ({ name, kind, start, max }: Control, _: number, others: readonly Control[]): Field => {
    const stoppedBy = others.filter(({ key }) => key === 'battered').map((other) => other.name);
    return kind === 'track' ? { ...track(name, start, 0, max), stoppedBy } : field(name, kind);
  };
  const heldImpacts = assets.filter(({ isImpact }) => isImpact);
  // A shared impact is the world's, and counts as well where a character has it. Their own would hide the world's name.
  const shared = impacts.filter((impact) => impact.shared).map(({ name }) => name);
  const partys = (name: string): string => `Party ${name}`;
  const counts = (name: string): Term =>
    shared.includes(name) ? { type: 'max', of: [name, partys(name)].map(nameCalled) } : nameCalled(name);
  const lessImpacts = (from: number): Term =>
    impactNames(rulebook).reduce<Term>(
      (left, name) => ({ type: 'operation', operator: '-', left, right: counts(name) }),
      numberTerm(from),
    );
  const hidden = [
    field(MOMENTUM.resetName, 'derived', { start: { type: 'max', of: [numberTerm(0), lessImpacts(MOMENTUM.start)] } }),
    ...assets.flatMap(({ name, controls }) => controls.map(control).map((each) => ({ ...each, card: name }))),
    ...[...heldImpacts.map(({ name }) => name), ...shared].map((name) => field(name, 'condition')),
  ];
  const sheet = (isShared: boolean): Field[] => [
    ...meters.filter((each) => each.shared === isShared).map(meter),
    ...impacts.filter((each) => each.shared === isShared).map(({ name }) => field(name, 'condition')),
  ];
  return {
    sheet: [
      ...stats.map((name) => field(name, 'stat', { start: numberTerm(0), written: '0' })),
      ...sheet(false),
      { ...track(MOMENTUM.name, MOMENTUM.start, MOMENTUM.least, MOMENTUM.top), max: lessImpacts(MOMENTUM.top) },
      track(EXPERIENCE, 0, 0),
      ...hidden.map((each) => ({ ...each, hidden: true })),
    ],
    world: [
      ...sheet(true),
      ...shared.map((name) => field(partys(name), 'derived', { start: nameCalled(name), hidden: true })),
    ],
  };
}
