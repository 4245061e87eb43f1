import { join } from 'node:path';
import type { NewFile } from '#shared/api.ts';
import { readFrontMatter } from '#shared/pages/front-matter.ts';
import { FRONT_PAGE } from '#shared/pages/paths.ts';
import type { Disk } from './disk/disk.ts';
import { makeWholeFolder } from './disk/safe-write.ts';
import { pageText } from './folder/page-bytes.ts';

/** The player's copy of the sample in `parent`, known by `sample: true`. With none, one is made under a free name. */
export async function sampleIn(parent: string, name: string, files: readonly NewFile[], disk: Disk): Promise<string> {
  const isSample = (folder: string): boolean => {
    const front = join(folder, FRONT_PAGE);
    const text = disk.stat(front)?.kind === 'file' ? pageText(disk.read(front).toString()) : '';
    return readFrontMatter(text).data.sample === true;
  };
  const namesakes = disk.list(parent).filter((each) => each.kind === 'folder' && each.name.startsWith(name));
  const copy = namesakes.map((each) => join(parent, each.name)).find(isSample);
  if (copy) return disk.realPath(copy);

  let folder = join(parent, name);
  for (let tries = 2; disk.stat(folder); tries++) folder = join(parent, `${name} ${tries}`);
  await makeWholeFolder(folder, files, disk);
  return disk.realPath(folder);
}
