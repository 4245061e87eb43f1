import { readCampaign, type CampaignReader } from '../storage/read.ts';

/** Reads a campaign, and says on standard error what the app says in a banner: which copies do not count. */
export function readAndWarn(folder: string): CampaignReader {
  const campaign = readCampaign(folder);
  for (const { path, copy } of campaign.conflicts) {
    console.error(`sortes: ${copy} is left out, as it seems to be a conflict copy of ${path}. Settle it in the app.`);
  }
  return campaign;
}
