/** The feature that a campaign gains while it plays a Datasworn game. */
import { untrack } from 'svelte';
import { gameOf, type AtHand } from '#shared/systems/ironsworn/game.ts';
import type { Loaded } from '#shared/systems/ironsworn/load.ts';
import type { Rulebook } from '#shared/systems/ironsworn/rulebook.ts';
import { ironswornSettings } from '#shared/systems/ironsworn/settings.ts';
import { sitesOf } from '#shared/systems/ironsworn/tables.ts';
import type { Needs } from '../../core/core.ts';
import type { Feature } from '../../core/feature.ts';
import type { Cast } from '../common/sheet/cast.svelte.ts';
import type { Tables } from '../common/tables/tables.ts';
import { Aftermath } from './aftermath.svelte.ts';
import { aftermathCommands, characterCommand, threadCommands, wholeCommands } from './commands.ts';
import { ASSETS_PANEL, sheetCommands, sheetPart } from './sheet/index.ts';
import { underMove } from './under-move.svelte.ts';

export type Given = Needs<
  'commands' | 'dice' | 'journal' | 'ledger' | 'moment' | 'pen' | 'settings' | 'stage' | 'store'
>;

/** What other features keep, which can be asked for only while the campaign opens. */
export interface Common {
  readonly cast: Cast;
  readonly tables: Tables;
}

/** Puts what was loaded in play. Call it in an effect, and give that the function which it returns. */
export function play(core: Given & Needs<'features'>, common: Common, { rulebook, unread }: Loaded): () => void {
  const { ledger, settings } = core;
  // As a string, it is the same until an asset, a site or the region changes, and only then is the game made anew.
  const atHand = $derived.by(() => {
    const state = ledger.latest();
    const assets = [...state.assets.values()].map(({ name }) => name);
    return JSON.stringify({ ...settings.of(ironswornSettings), assets, sites: sitesOf(state) } satisfies AtHand);
  });
  $effect(() => {
    const games = rulebook ? [gameOf(rulebook, JSON.parse(atHand) as AtHand), ...unread] : unread;
    untrack(() => ledger.setOtherGames(games));
  });
  const remove = rulebook && core.features.add(featureOf(core, common, rulebook));
  return () => {
    remove?.();
    ledger.setOtherGames([]);
  };
}

function featureOf(core: Given, common: Common, rulebook: Rulebook): Feature {
  const aftermath = new Aftermath(core, common.tables, rulebook);
  const card = underMove(core, aftermath);
  return {
    group: rulebook.name,
    commands: [
      ...threadCommands(core, common.cast, rulebook),
      ...sheetCommands(core, common.cast, rulebook),
      characterCommand(core, rulebook),
      ...wholeCommands(core, rulebook),
      ...aftermathCommands(aftermath),
    ],
    panels: [ASSETS_PANEL],
    sheet: sheetPart(core, rulebook),
    editor: (pane) => (pane === core.journal ? card : []),
    markActions: (at) => aftermath.actionsFor(at),
  };
}
