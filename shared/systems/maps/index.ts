import type { System } from '../../ledger/system.ts';
import { unlink } from '../../markdown/links.ts';
import { pin, route, terrain, travel, veil } from './kinds.ts';
import { pinsOf } from './pins.ts';
import { logOf, type MapsState } from './state.ts';

export const maps = {
  switch: { key: 'maps', title: 'Maps' } as const,
  kinds: [travel, pin, route, terrain, veil],
  start: (): MapsState => ({ maps: new Map(), partyMap: null }),
  isTakenUp: ({ hasMaps }) => hasMaps,

  report(state, directory) {
    const told = directory.ofKind('map').map(({ name, path }) => {
      const log = logOf(state, path);
      const party = log.flatMap(({ mark }) => (mark.kind === 'travel' ? mark.to : [])).at(-1) ?? null;
      return {
        name,
        party,
        pins: [...pinsOf(log, directory).values()].map((each) => ({ name: unlink(each.name), at: each.at })),
      };
    });
    return told.length > 0 ? { maps: told } : {};
  },
} satisfies System<MapsState>;
