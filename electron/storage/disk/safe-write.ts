import { randomBytes } from 'node:crypto';
import { basename, dirname, join } from 'node:path';
import { setTimeout as pause } from 'node:timers/promises';
import { inParallel, Overlap } from './concurrency.ts';
import type { Content, Disk } from './disk.ts';
import { codeOf, ifPossible, Refusal } from './failure.ts';
import { partsOf, pathKey } from './path-rules.ts';
import { realDisk } from './real-disk.ts';

export const TEMPORARY = /^\.sortes-[0-9a-f]{12}\.tmp$/;

function temporaryBeside(path: string): string {
  return join(dirname(path), `.sortes-${randomBytes(6).toString('hex')}.tmp`);
}

/** Leaves `file` wholly old or wholly new, whatever fails and whenever the power goes. Its folder must exist. */
export async function writeSafely(file: string, content: Content, disk: Disk = realDisk): Promise<void> {
  await replaceFile(disk, file, content);
  await disk.syncFolder(dirname(file));
}

/** The safe write, less the sync of the folder. `check` runs just before the rename, and stops it by throwing. */
export async function replaceFile(disk: Disk, file: string, content: Content, check?: () => void): Promise<void> {
  const temporary = temporaryBeside(file);
  try {
    const old = disk.stat(file);
    await disk.create(temporary, content, old?.kind === 'file' ? old.mode : undefined);
    await renamePatiently(disk, temporary, file, check);
  } catch (error) {
    ifPossible(() => disk.remove(temporary));
    throw error;
  }
}

/** On Windows a virus scanner or a sync tool holds a file for a moment after each write. */
export async function renamePatiently(disk: Disk, from: string, to: string, check?: () => void): Promise<void> {
  for (let wait = 10; ; wait *= 2) {
    check?.();
    try {
      return disk.rename(from, to);
    } catch (error) {
      const code = codeOf(error);
      const held = code === 'EBUSY' || (process.platform === 'win32' && (code === 'EPERM' || code === 'EACCES'));
      if (!held || wait > 1000) throw error;
    }
    await pause(wait);
  }
}

/** Makes `folder` and any missing above it, and returns the folders to sync for that to last. */
export function makeFolders(disk: Disk, folder: string): string[] {
  const parent = dirname(folder);
  if (parent === folder || disk.stat(folder)) return [];
  const changed = makeFolders(disk, parent);
  disk.makeFolder(folder);
  return [...changed, parent];
}

export function syncFolders(disk: Disk, folders: Iterable<string>): Promise<void> {
  return inParallel(new Set(folders), (folder) => disk.syncFolder(folder));
}

export interface FolderFile {
  /** Relative to the new folder, with `/` between its parts. */
  readonly path: string;
  readonly content: Content;
  /** Where it goes if this disk cannot tell its path from an earlier file's. */
  readonly spare?: string;
}

/**
 * Makes `folder` with all of `files`, or nothing. It may already exist if it is empty. Refuses a path that leads
 * outside it, and two that differ only in case unless the second has a spare.
 */
export async function makeWholeFolder(
  folder: string,
  files: Iterable<FolderFile> | AsyncIterable<FolderFile>,
  disk: Disk = realDisk,
): Promise<void> {
  const refuseIfTaken = (): void => {
    const found = disk.stat(folder);
    if (found && (found.kind !== 'folder' || disk.list(folder).length > 0)) {
      throw new Refusal(`“${basename(folder)}” already exists in ${dirname(folder)}. Choose another name or place.`);
    }
  };
  refuseIfTaken();
  const draft = temporaryBeside(folder);
  const creating = new Overlap();
  try {
    const changed = new Set(makeFolders(disk, draft));
    const written = new Set<string>();
    for await (const { path, content, spare } of files) {
      if (spare !== undefined) await creating.finish();
      const isTwin = spare !== undefined && disk.stat(join(draft, ...partsOf(path))) !== null;
      const file = join(draft, ...partsOf(isTwin ? spare : path));
      if (written.has(pathKey(path)) && spare === undefined)
        throw new Refusal(`Two files would both be called “${path}”.`);
      written.add(pathKey(path));
      for (const each of [...makeFolders(disk, dirname(file)), dirname(file)]) changed.add(each);
      await creating.add(() => disk.create(file, content));
    }
    await creating.finish();
    await syncFolders(disk, changed);
    await renamePatiently(disk, draft, folder, () => {
      refuseIfTaken();
      disk.remove(folder);
    });
  } catch (error) {
    await creating.finish().catch(() => undefined);
    ifPossible(() => disk.remove(draft));
    throw error;
  }
  await disk.syncFolder(dirname(folder));
}
