/** The library's pages on their way into a backup, where they stand under `~library/`, and out of one. */
import { existsSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { Readable } from 'node:stream';
import { buffer } from 'node:stream/consumers';
import { libraryPagesUsed, namesClaimedBy, type Text } from '#shared/game/library-use.ts';
import { FOLDERS, LIBRARY, pageKind, pathName } from '#shared/pages/paths.ts';
import { freePath, partsOf, pathKey } from '../storage/disk/path-rules.ts';
import { realDisk } from '../storage/disk/real-disk.ts';
import { makeFolders, writeSafely, type FolderFile } from '../storage/disk/safe-write.ts';
import { CampaignFolder } from '../storage/folder/campaign-folder.ts';
import { LARGEST_PAGE } from '../storage/folder/page-bytes.ts';
import { readCampaign } from '../storage/read.ts';
import type { Job } from './job.ts';
import { textOf } from './markdown-folder.ts';
import type { SizedFile, WholeCampaign } from './restore.ts';

interface LibraryPage extends Text {
  readonly bytes: Buffer;
}

const isLibraryPage = (path: string): boolean => path.startsWith(`${LIBRARY}/`) && pageKind(path) !== null;
const withinLibrary = (path: string): string => path.slice(LIBRARY.length + 1);

function pageOf(path: string, bytes: Buffer): LibraryPage {
  const read = textOf(bytes);
  return { path, bytes, text: 'text' in read ? read.text : '' };
}

/** `unread` are the pages that are too large or cannot be opened. */
async function readLibrary(library: string, job: Job): Promise<{ pages: LibraryPage[]; unread: string[] }> {
  const [pages, unread] = [[] as LibraryPage[], [] as string[]];
  const folder = existsSync(library) && new CampaignFolder(realDisk, library, library);
  if (!folder) return { pages, unread };
  for (const path of folder.list().paths.filter(isLibraryPage).sort()) {
    await job.pause(0, 0);
    try {
      const file = folder.read(path, LARGEST_PAGE);
      if (file) pages.push(pageOf(path, file.bytes));
    } catch {
      unread.push(path);
    }
  }
  return { pages, unread };
}

/** The library's pages that the campaign in `folder` uses, with notes on those that could not be looked at. */
export async function pagesToTakeAlong(
  folder: string,
  library: string,
  job: Job,
): Promise<{ pages: LibraryPage[]; notes: string[] }> {
  const { pages, unread } = await readLibrary(library, job);
  const notes = unread.map((path) => `The library’s page ${withinLibrary(path)} is left out, as it cannot be read.`);
  if (pages.length === 0) return { pages, notes };
  async function* texts(): AsyncGenerator<Text> {
    const campaign = readCampaign(folder);
    for (const path of campaign.paths) {
      await job.pause(0, 0);
      const page = campaign.page(path);
      if (page && 'text' in page) yield page;
    }
  }
  const used = await libraryPagesUsed(pages, texts());
  return { pages: pages.filter(({ path }) => used.has(path)), notes };
}

/** A backup whose library pages have been given their places. */
export interface Homecoming extends Omit<WholeCampaign, 'files'> {
  readonly files: readonly FolderFile[];
  /** Adds the pages that the library lacks, once the campaign is at `folder`. */
  addToLibrary(folder: string): Promise<void>;
}

/**
 * No page of the library is changed, and no name comes to mean something else to the other campaigns. So a page that
 * the library holds is dropped, and one that would clash with it becomes the campaign's own, which comes first there.
 */
export async function sortOutLibrary(backup: WholeCampaign, library: string, job: Job): Promise<Homecoming> {
  const isBrought = ({ path, size }: SizedFile): boolean => isLibraryPage(path) && size <= LARGEST_PAGE;
  const brought = backup.files.filter(isBrought);
  const files: FolderFile[] = backup.files.filter((file) => !isBrought(file));
  const present = brought.length > 0 ? (await readLibrary(library, job)).pages : [];
  const claimed = new Set(present.flatMap(namesClaimedBy));
  const taken = new Set(files.map(({ path }) => pathKey(path)));
  const notes = [...backup.notes];
  const added: { file: string; ownPath: string; bytes: Buffer }[] = [];
  for (const { path, content } of brought) {
    await job.pause(0, 0);
    const page = pageOf(path, await buffer(Readable.from(content)));
    const isSame = (other: LibraryPage): boolean =>
      other.text === page.text && pathName(other.path) === pathName(path) && pageKind(other.path) === pageKind(path);
    if (present.some(isSame)) continue;
    const within = withinLibrary(path);
    const file = join(library, ...partsOf(within));
    const wanted = pageKind(path) === 'game' ? within : `${FOLDERS.table}/${within}`;
    const ownPath = freePath(wanted, (each) => taken.has(pathKey(each)));
    taken.add(pathKey(ownPath));
    if (existsSync(file) || namesClaimedBy(page).some((name) => claimed.has(name))) {
      files.push({ path: ownPath, content: page.bytes });
      notes.push(`“${pathName(path)}” clashes with a page of your library, so the campaign gets it as ${ownPath}.`);
    } else {
      added.push({ file, ownPath, bytes: page.bytes });
      notes.push(`“${pathName(path)}” is added to your library.`);
    }
  }
  return {
    ...backup,
    files,
    notes,
    folders: backup.folders.filter((path) => path.split('/')[0] !== LIBRARY),
    async addToLibrary(folder) {
      for (const { file, ownPath, bytes } of added) {
        // A library that cannot take the page is no reason to lose it.
        await writeNew(file, bytes).catch(() => writeNew(join(folder, ownPath), bytes));
      }
    },
  };
}

async function writeNew(file: string, bytes: Buffer): Promise<void> {
  if (existsSync(file)) throw new Error(`${file} is already there.`);
  makeFolders(realDisk, dirname(file));
  await writeSafely(file, bytes);
}
