import { gamesNamed } from '#shared/engine/in-play.ts';
import { Ledger } from '#shared/game/ledger.ts';
import { summarise } from '#shared/game/summary.ts';
import { FRONT_PAGE, LIBRARY, pageKind } from '#shared/pages/paths.ts';
import { readSettings } from '#shared/pages/settings.ts';
import { bundledFor } from '#shared/systems/ironsworn/in-play.ts';
import { ironswornSettings } from '#shared/systems/ironsworn/settings.ts';
import { defaultHome, libraryIn } from '../storage/app-folder/home.ts';
import type { CampaignReader } from '../storage/read.ts';
import { readAndWarn } from './reading.ts';

const isSharedTable = (path: string): boolean => path.startsWith(LIBRARY) && pageKind(path) === 'table';

/** A campaign with its pages in its ledger, and the library's games. The library's tables are read only when rolled. */
export async function readPlay(folder: string): Promise<{ campaign: CampaignReader; ledger: Ledger }> {
  const campaign = readAndWarn(folder, libraryIn(defaultHome()));
  const ledger = new Ledger();
  for (const path of campaign.paths) {
    const page = isSharedTable(path) ? null : campaign.page(path);
    if (page) ledger.set(path, summarise(page));
  }
  await putDataswornInPlay(campaign, ledger);
  return { campaign, ledger };
}

async function putDataswornInPlay(campaign: CampaignReader, ledger: Ledger): Promise<void> {
  const front = ledger.summary(FRONT_PAGE)?.front ?? {};
  const [bundled, files] = [bundledFor(gamesNamed(front)), campaign.gameFiles()];
  if (bundled.length + files.length === 0) return;
  const [{ loadRulebook }, { gameOf }, { sitesOf }] = await Promise.all([
    import('#shared/systems/ironsworn/load.ts'),
    import('#shared/systems/ironsworn/game.ts'),
    import('#shared/systems/ironsworn/tables.ts'),
  ]);
  const { rulebook, unread } = await loadRulebook(bundled, files);
  const atHand = { ...readSettings(ironswornSettings, front).values, sites: sitesOf(ledger.latest()) };
  ledger.setOtherGames(rulebook ? [gameOf(rulebook, atHand), ...unread] : unread);
}
