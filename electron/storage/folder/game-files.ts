/** The JSON files in `games/`. They are no pages: Sortes reads them, and never changes one. */
import type { FileStat, GameFile } from '#shared/pages/files.ts';
import { safeFileName } from '#shared/pages/names.ts';
import { FOLDERS } from '#shared/pages/paths.ts';
import { causeOf, Refusal } from '../disk/failure.ts';
import type { CampaignFolder } from './campaign-folder.ts';
import { decodePage } from './page-bytes.ts';

/** Whether a change at `path` could be to one of these files. */
export function mayHoldGameFiles(path: string): boolean {
  return path.toLowerCase().split('/')[0] === FOLDERS.game && !/\.md$/i.test(path);
}

export function listGameFiles(folder: CampaignFolder): FileStat[] {
  const paths = folder.namesIn(FOLDERS.game).length > 0 ? folder.attachments(FOLDERS.game) : [];
  return paths
    .filter((path) => /\.json$/i.test(path))
    .sort()
    .flatMap((path) => {
      const stat = folder.stat(path);
      return stat ? { path, size: stat.size, modified: stat.modified } : [];
    });
}

export function readGameFiles(folder: CampaignFolder): GameFile[] {
  return listGameFiles(folder).flatMap(({ path }): GameFile[] => {
    try {
      const file = folder.read(path);
      return file ? [{ path, text: decodePage(file.bytes) }] : [];
    } catch (error) {
      return [{ path, fault: causeOf(error) }];
    }
  });
}

/** Resolves when they are all on this computer, however long that takes. */
export async function fetchGameFiles(folder: CampaignFolder): Promise<void> {
  await Promise.all(listGameFiles(folder).map(({ path }) => folder.fetch(path, { untilHere: true })));
}

export async function addGameFile(folder: CampaignFolder, name: string, text: string): Promise<void> {
  const path = `${FOLDERS.game}/${safeFileName(name.replace(/\.json$/i, ''))}.json`;
  if (folder.stat(path)) throw new Refusal(`The campaign already has ${path}. To replace it, delete that file first.`);
  await folder.write(path, text);
}
