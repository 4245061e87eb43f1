import { Ledger } from '#shared/game/ledger.ts';
import { summariseForPlay } from '#shared/game/summary.ts';
import { LIBRARY, pageKind } from '#shared/pages/paths.ts';
import { defaultHome, libraryIn } from '../storage/app-folder/home.ts';
import type { CampaignReader } from '../storage/read.ts';
import { putDataswornInPlay } from '../transfer/games.ts';
import { readAndWarn } from './reading.ts';

const isSharedTable = (path: string): boolean => path.startsWith(LIBRARY) && pageKind(path) === 'table';

/** A campaign with its pages in its ledger, and the library's games. The library's tables are read only when rolled. */
export async function readPlay(folder: string): Promise<{ campaign: CampaignReader; ledger: Ledger }> {
  const campaign = readAndWarn(folder, libraryIn(defaultHome()));
  return { campaign, ledger: await ledgerOf(campaign) };
}

export async function ledgerOf(campaign: CampaignReader): Promise<Ledger> {
  const ledger = new Ledger();
  for (const path of campaign.paths) {
    const page = isSharedTable(path) ? null : campaign.page(path);
    if (page) ledger.set(path, summariseForPlay(page));
  }
  await putDataswornInPlay(campaign, ledger);
  return ledger;
}
