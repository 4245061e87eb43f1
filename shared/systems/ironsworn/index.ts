/** Only the marks are here. The games themselves are loaded by the campaigns that play them: see `load.ts`. */
import type { System } from '../../ledger/system.ts';
import { bracketed } from '../../marks/small-print.ts';
import { moves } from '../moves/index.ts';
import { heldBy } from '../sheets/state.ts';
import { progressWords } from '../threads/rank.ts';
import { assetEndKind, assetKind, cardWords } from './asset.ts';
import { progressKind } from './progress.ts';
import { ironswornSettings } from './settings.ts';
import type { IronswornState } from './state.ts';

export const ironsworn = {
  switch: moves.switch,
  kinds: [progressKind, assetKind, assetEndKind],
  isTakenUp: moves.isTakenUp,
  settings: ironswornSettings,
  start: (): IronswornState => ({ legacies: new Map(), assets: new Map() }),

  losses: (before, after) => [
    ...[...before.assets].flatMap(([key, { owner, name }]) =>
      after.assets.has(key) ? [] : `${owner?.name ?? 'The world'} loses ${name}`,
    ),
    ...[...before.legacies].flatMap(([key, { name, ticks }]) => {
      const now = after.legacies.get(key)?.ticks ?? 0;
      return now === ticks ? [] : `${name} is back at ${progressWords(now)}`;
    }),
  ],

  listings: ({ assets, legacies }, owner) => [
    { title: 'Assets', lines: heldBy(assets, owner).map((asset) => asset.name + bracketed(...cardWords(asset))) },
    { title: 'Legacies', lines: heldBy(legacies, owner).map(({ name, ticks }) => `${name}: ${progressWords(ticks)}`) },
  ],

  onSheets: ({ assets, legacies }) => ({
    assets: [...assets.values()].map(({ owner, name, abilities, options }) => ({ owner, name, abilities, options })),
    legacies: [...legacies.values()].map(({ owner, name, ticks }) => ({ owner, name, ticks })),
  }),
} satisfies System<IronswornState>;
