/** What is asked of the host before the window's code has run. It must import none of that code. */
import type { OpenedCampaign } from '#shared/api.ts';
import type { Connection } from './index.ts';

/** The key in a campaign's memory of its `LastPlace`. */
export const LAST_PLACE = 'stop';

export interface LastPlace {
  readonly path: string;
  /** Null for the end of the page, wherever that has come to be. */
  readonly cursor: number | null;
}

/** Opens a campaign, and resolves when the page where the player stopped can be drawn with no wait for the host. */
export async function openWithHeadStart(host: Connection, folder: string): Promise<OpenedCampaign> {
  const opened = await host.call('campaign.open', { folder });
  const last = opened.memory[LAST_PLACE] as LastPlace | undefined;
  if (last) await host.askAhead('page.open', { path: last.path, isAhead: false });
  void host.askAhead('pages.stat');
  return opened;
}
