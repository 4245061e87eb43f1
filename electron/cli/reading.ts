import { readCampaign, type CampaignReader } from '../storage/read.ts';

/** Reads a campaign, and says on standard error what the app says in a banner: which files do not count. */
export function readAndWarn(folder: string, library: string | null = null): CampaignReader {
  const campaign = readCampaign(folder, undefined, library);
  if (campaign.unfinished === 'moves') {
    throw new Error('Some pages are only half moved. Open the campaign in the app, which will finish that.');
  }
  if (campaign.unfinished) console.error('sortes: The last change to several pages has reached only some of them.');
  for (const { path, copy } of campaign.conflicts) {
    console.error(`sortes: ${copy} is left out, as it seems to be a conflict copy of ${path}. Settle it in the app.`);
  }
  for (const path of campaign.otherTexts) {
    console.error(`sortes: ${path} is left out, as only a file that ends in .md is a page.`);
  }
  return campaign;
}
