import type { PageText } from '#shared/api.ts';
import { inReadingOrder } from '#shared/pages/paths.ts';
import { CampaignFolder } from './campaign-folder.ts';
import { sortOut } from './conflict-copies.ts';
import { libraryIn } from './home.ts';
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
  /** Null if the page is gone. */
  page(path: string): PageText | null;
  /** Null unless `path` is an image inside the campaign. */
  image(path: string): Image | null;
  /** Every ordinary file in the folder, hidden ones too, and no link. */
  files(): string[];
  /** The absolute path of a file that exists. Throws if it leads outside the campaign. */
  resolve(path: string): string;
}

/**
 * Takes no lock and writes nothing. Throws if the folder is missing, is not a campaign or is in a newer format.
 * Given the application folder `home`, the table library's pages are included.
 */
export function readCampaign(path: string, home?: string): CampaignReader {
  const folder = new CampaignFolder(realDisk, path, home === undefined ? null : libraryIn(home));
  const front = folder.front();
  const all = new Set(folder.list().paths);
  return {
    folder: folder.root,
    name: folder.name(front),
    front,
    paths: inReadingOrder(sortOut(folder, all, all).pages),
    page: (each) => folder.page(each),
    image: (each) => readImage(folder, each),
    files: () => folder.filesUnder(''),
    resolve: (each) => folder.follow(each),
  };
}
