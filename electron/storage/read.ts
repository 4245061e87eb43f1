/** Reads a campaign without opening it, for export and the command line. */
import { existsSync, realpathSync } from 'node:fs';
import { basename, dirname } from 'node:path';
import type { Conflict, PageText } from '#shared/api.ts';
import type { GameFile } from '#shared/pages/files.ts';
import { FRONT_PAGE, inReadingOrder, pageKind, pathName } from '#shared/pages/paths.ts';
import { namingIn } from '#shared/pages/former.ts';
import { respeller } from '#shared/pages/renaming.ts';
import { noteFilesIn, readNote } from './batches/rename-notes.ts';
import { Downloads } from './disk/downloads.ts';
import { realDisk } from './disk/real-disk.ts';
import { CampaignFolder } from './folder/campaign-folder.ts';
import { separateCopies } from './folder/conflict-copies.ts';
import { readGameFiles } from './folder/game-files.ts';
import { fetchImage, readImage, type Image } from './folder/images.ts';
import { MoveNotes } from './history/move-notes.ts';
import { findDuplicates } from './outside/duplicates.ts';
import { unfinishedIn } from './pages/unfinished-change.ts';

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
  /** Text files that stand among the pages, and are none. */
  readonly otherTexts: readonly string[];
  /** What is left of a change to several pages. While `moves` are, some pages may be nowhere to be found. */
  readonly unfinished: 'moves' | 'edits' | null;
  /** Null if the page is gone. */
  page(path: string): PageText | null;
  /** A page's text as it will be once its links have followed every rename. `page` gives it so. */
  respelled(page: PageText): PageText;
  /** Null unless `path` is an image inside the campaign. */
  image(path: string): Image | null;
  gameFiles(): GameFile[];
  /** Resolves when the page or image is on this computer, however long that takes. */
  arrival(path: string): Promise<void>;
}

/** The text of `campaign.md`, however long it takes to come. Throws as `readCampaign` does. */
export async function readFront(path: string): Promise<string> {
  const folder = new CampaignFolder(realDisk, path, null, new Downloads(realDisk, () => {}));
  await folder.fetch(FRONT_PAGE, { untilHere: true });
  return folder.front();
}

/** An image anywhere on the disk. Null if it is missing, too large or no image. */
export function readImageFile(file: string): Image | null {
  if (!existsSync(file)) return null;
  const real = realpathSync(file);
  return readImage(new CampaignFolder(realDisk, dirname(real)), basename(real));
}

/** Takes no lock and writes nothing. Throws if the folder is missing, is not a campaign or is in a newer format. */
export function readCampaign(path: string, downloads?: Downloads, library: string | null = null): CampaignReader {
  const folder = new CampaignFolder(realDisk, path, library, downloads);
  const front = folder.front();
  const { paths, otherTexts } = folder.list();
  const all = new Set(paths);
  const { pages, conflicts } = separateCopies(folder, all, all);
  const textOf = (each: string): string | null => {
    const page = folder.page(each);
    return page && 'text' in page ? page.text : null;
  };
  const duplicates = findDuplicates(new MoveNotes(folder).read(), new Set(pages), textOf);
  const respellers = noteFilesIn(folder).flatMap((note) => {
    const renaming = readNote(folder, note);
    const text = renaming && all.has(renaming.to) ? textOf(renaming.to) : null;
    return (renaming && text !== null && respeller(renaming, namingIn(text).title ?? pathName(renaming.to), all)) || [];
  });
  const respelled = (page: PageText): PageText =>
    'text' in page
      ? { ...page, text: respellers.reduce((text, respell) => respell(text, page.path), page.text) }
      : page;
  const [change] = unfinishedIn(folder);
  return {
    folder: folder.root,
    name: folder.name(front),
    front,
    paths: inReadingOrder(pages.filter((each) => !duplicates.some(({ copy }) => copy === each))),
    conflicts: [...conflicts, ...duplicates],
    otherTexts,
    unfinished: change ? (change.halvesLeft > 0 ? 'moves' : 'edits') : null,
    page(each) {
      const page = folder.page(each);
      return page && respelled(page);
    },
    respelled,
    image: (each) => readImage(folder, each),
    gameFiles: () => readGameFiles(folder),
    arrival: (each) => (pageKind(each) ? folder.fetch(each, { untilHere: true }) : fetchImage(folder, each)),
  };
}
