import { figure } from '../../text/figures.ts';
import type { Held, SheetsState } from './state.ts';

export const whose = ({ owner }: Held): string => owner?.name ?? 'The world';

/** What has gone from one of the sheets' lists, come back to it, or changed in its description. */
export function changes<Each extends Held>(
  before: ReadonlyMap<string, Each>,
  after: ReadonlyMap<string, Each>,
  describe: (each: Each) => string,
): string[] {
  const changed = [...before].flatMap(([key, was]) => {
    const now = after.get(key);
    if (!now) return `${whose(was)} loses ${was.name}`;
    return describe(now) === describe(was) ? [] : `${whose(was)}’s ${was.name} is now ${describe(now)}`;
  });
  const restored = [...after].flatMap(([key, now]) => (before.has(key) ? [] : `${whose(now)} has ${now.name} again`));
  return [...changed, ...restored];
}

export function sheetLosses(before: SheetsState, after: SheetsState): string[] {
  const returned = [...before.departures].filter(([path]) => !after.departures.has(path));
  const lacking = (one: SheetsState, other: SheetsState): string[] =>
    [...one.foes].flatMap(([path, { owner }]) => (other.foes.has(path) ? [] : owner.name));
  // What comes and goes with a foe needs no telling.
  const stays = ({ owner }: Held): boolean => before.foes.has(owner?.path ?? '') === after.foes.has(owner?.path ?? '');
  const kept = <Each extends Held>(list: Map<string, Each>): Map<string, Each> =>
    new Map([...list].filter(([, held]) => stays(held)));
  return [
    ...lacking(before, after).map((name) => `${name} is out of the fight`),
    ...lacking(after, before).map((name) => `${name} is back in the fight`),
    ...changes(kept(before.stats), kept(after.stats), ({ value }) => figure(value)),
    ...changes(kept(before.tracks), kept(after.tracks), ({ value }) => figure(value)),
    ...changes(kept(before.details), kept(after.details), ({ written }) => `“${written}”`),
    ...returned.map(([, { owner, fate }]) => `${owner.name} is no longer ${fate.toLowerCase()}`),
  ];
}
