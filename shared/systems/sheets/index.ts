import type { System } from '../../ledger/system.ts';
import { detailKind } from './detail.ts';
import { detailDropKind, dropKind } from './drop.ts';
import { foeKind, foeLeavesKind } from './foe.ts';
import { fateKind, successorKind } from './life.ts';
import { reportSheets, sheetListings } from './listings.ts';
import { sheetLosses } from './losses.ts';
import { partySettings } from './party.ts';
import type { Play } from './sheet.ts';
import { statKind } from './stat.ts';
import type { SheetsState } from './state.ts';
import { trackKind } from './track.ts';

export const sheets = {
  switch: { key: 'sheets', title: 'Stats, tracks and fates' } as const,
  kinds: [statKind, trackKind, dropKind, detailKind, detailDropKind, foeKind, foeLeavesKind, fateKind, successorKind],
  isTakenUp: ({ games }) => games.length > 0,
  start: (): SheetsState => ({
    stats: new Map(),
    tracks: new Map(),
    details: new Map(),
    foes: new Map(),
    departures: new Map(),
    lineages: new Map(),
  }),
  settings: partySettings,
  losses: sheetLosses,
  listings: sheetListings,
  report: reportSheets,
  hasLeft: ({ departures }, { path }) => departures.has(path),
} satisfies System<SheetsState, Play['games']>;
