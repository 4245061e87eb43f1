import type { Conflict, PageText } from '#shared/api.ts';
import { inReadingOrder } from '#shared/pages/paths.ts';
import { CampaignFolder } from './campaign-folder.ts';
import { sortOut } from './conflict-copies.ts';
import { readImage, type Image } from './images.ts';
import { realDisk } from './real-disk.ts';

/** A campaign as its files stand. */
export interface CampaignReader {
  /** Absolute, with links resolved. */
  readonly folder: string;
  readonly name: string;
  /** The text of `campaign.md`. */
  readonly front: string;
  /** Every page, in reading order. Conflict copies are left out. */
  readonly paths: readonly string[];
  readonly conflicts: readonly Conflict[];
  /** Null if the page is gone. */
  page(path: string): PageText | null;
  /** Null unless `path` is an image inside the campaign. */
  image(path: string): Image | null;
}

/** Takes no lock and writes nothing. Throws if the folder is missing, is not a campaign or is in a newer format. */
export function readCampaign(path: string): CampaignReader {
  const folder = new CampaignFolder(realDisk, path);
  const front = folder.front();
  const all = new Set(folder.list().paths);
  const { pages, conflicts } = sortOut(folder, all, all);
  return {
    folder: folder.root,
    name: folder.name(front),
    front,
    paths: inReadingOrder(pages),
    conflicts,
    page: (each) => folder.page(each),
    image: (each) => readImage(folder, each),
  };
}
