import { Ledger } from '#shared/game/ledger.ts';
import { summarise } from '#shared/game/summary.ts';
import type { CampaignReader } from '../storage/read.ts';
import { readAndWarn } from './reading.ts';

/** A campaign with every page in its ledger. */
export async function readPlay(folder: string): Promise<{ campaign: CampaignReader; ledger: Ledger }> {
  const campaign = readAndWarn(folder);
  const ledger = new Ledger();
  for (const path of campaign.paths) {
    const page = campaign.page(path);
    if (page) ledger.set(path, summarise(page));
  }
  return { campaign, ledger };
}
