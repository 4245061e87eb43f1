import { once } from 'node:events';
import { createReadStream } from 'node:fs';
import { basename, join } from 'node:path';
import { Readable } from 'node:stream';
import { IMAGE_FILE } from '#shared/markdown/addresses.ts';
import { safeFileName } from '#shared/pages/names.ts';
import { codeOf } from '../storage/disk/failure.ts';
import { writeSafely } from '../storage/disk/safe-write.ts';
import { LOG_TIES } from '../storage/pages/log-tie.ts';
import type { Job } from './job.ts';
import { pagesToTakeAlong } from './library.ts';
import { insistOnRoomForFile, placeIn } from './places.ts';
import { walk } from './walk.ts';
import { zipped } from './zip-writer.ts';

/**
 * Writes the whole of `folder`, history and trash too, to the zip `to`, with the pages of `library` that it uses.
 * Returns the notes on what was left out.
 */
export async function backUp(folder: string, library: string, to: string, job: Job): Promise<string[]> {
  if (placeIn(folder, to) !== null)
    throw new Error('A backup cannot be kept inside its campaign. Choose another place.');
  insistOnRoomForFile(to);
  const { folders, notes, ...found } = await walk(folder, job);
  const shared = await pagesToTakeAlong(folder, library, job);
  const sharedPaths = new Set(shared.pages.map(({ path }) => path));
  // No edit log belongs to a backup. One that was unpacked by hand still holds older copies of the library's pages.
  const files = found.files.filter(({ path }) => !path.startsWith(`${LOG_TIES}/`) && !sharedPaths.has(path));
  const top = safeFileName(basename(folder));
  const zip = zipped(async (zip, add) => {
    for (const path of folders) zip.addEmptyDirectory(`${top}/${path}`);
    for (const [index, { path, modified }] of files.entries()) {
      await job.pause(index, files.length);
      const content = createReadStream(join(folder, path));
      try {
        await once(content, 'ready');
      } catch (error) {
        // History is thinned while the campaign is open.
        if (codeOf(error) === 'ENOENT' && path.startsWith('.sortes/')) continue;
        throw error;
      }
      const isPacked = IMAGE_FILE.test(path) || path.endsWith('.gz');
      await add(`${top}/${path}`, content, { mtime: new Date(modified), compress: !isPacked });
    }
    for (const { path, bytes } of shared.pages) await add(`${top}/${path}`, Readable.from(bytes));
  });
  await writeSafely(to, zip).finally(() => zip.destroy());
  return [...notes, ...shared.notes];
}
