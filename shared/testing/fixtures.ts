import { fileURLToPath } from 'node:url';
import { readCampaign } from '../../electron/storage/read.ts';
import { Ledger } from '../game/ledger.ts';
import { summarise } from '../game/summary.ts';

export const fixturePath = (name: string) => fileURLToPath(new URL(`../game/fixtures/${name}`, import.meta.url));

/** One of the frozen campaigns. */
export function openFixture(name: string) {
  const campaign = readCampaign(fixturePath(name));
  const pages = campaign.paths.map((path) => campaign.page(path)!);
  return { campaign, pages, ledger: new Ledger(pages.map((page) => [page.path, summarise(page)] as const)) };
}
