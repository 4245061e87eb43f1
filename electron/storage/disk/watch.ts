/** One watch of the system's for each folder, and none for its files: a save must not cost more in a long journal. */
import { lstatSync, readdirSync, statSync, unwatchFile, watch as watchFolder, watchFile } from 'node:fs';
import type { FSWatcher, Stats } from 'node:fs';
import { basename, join, sep } from 'node:path';
import type { Hint } from './disk.ts';
import { codeOf, ifPossible } from './failure.ts';

/** The campaign is on screen and its ledger whole before every file is looked at. */
const startAfterMs = (files: number): number => Math.min(300 + files, 3000);
const POLL_EVERY_MS = 3000;
const CHECK_TOP_EVERY_MS = 1000;
/** The folder is gone or closed to us. Any other failure means that the system cannot watch it. */
const NOTHING_TO_SEE = ['ENOENT', 'ENOTDIR', 'EACCES', 'EPERM'];

/**
 * A new folder can reuse a deleted one's inode, so the times of creation are compared too. A file system that keeps none
 * reports the time of the last change in its place, which proves nothing.
 */
function isAnother(was: Stats | undefined, now: Stats): boolean {
  const isYounger = now.birthtimeMs !== was?.birthtimeMs && now.birthtimeMs !== now.ctimeMs;
  return now.dev !== was?.dev || now.ino !== was.ino || isYounger;
}

/**
 * Falls back on polling if the system has no watches left. A watch stays with a folder and not with its path, so when
 * another folder takes the place of one, that is watched afresh.
 */
export function watch(
  tops: readonly string[],
  wanted: (path: string) => boolean,
  hint: Hint,
  files: number,
): () => void {
  const watchers = new Map<string, FSWatcher>();
  const seenTops = new Map<string, Stats>();
  let polling: NodeJS.Timeout | undefined;

  function fail(error: unknown): void {
    if (!NOTHING_TO_SEE.includes(codeOf(error) ?? '')) polling ??= setInterval(() => hint(null), POLL_EVERY_MS).unref();
  }

  function forget(folder: string): void {
    for (const [path, watcher] of watchers) {
      if (path !== folder && !path.startsWith(folder + sep)) continue;
      watcher.close();
      watchers.delete(path);
    }
  }

  /** The watch comes before the listing, so that no new folder slips between them. */
  function follow(folder: string): void {
    try {
      const watcher = watchFolder(folder, (event, name) => {
        if (name) hear(event, join(folder, name));
        else hint(null);
        // A watch tells of its own folder's end under that folder's name. The next one may not look like another.
        if (event === 'rename' && name === basename(folder) && seenTops.delete(folder)) checkTops();
      });
      watchers.get(folder)?.close();
      watchers.set(folder, watcher.on('error', fail));
      for (const each of readdirSync(folder, { withFileTypes: true })) {
        if (each.isDirectory() && wanted(join(folder, each.name))) follow(join(folder, each.name));
      }
    } catch (error) {
      fail(error);
    }
  }

  function renew(folder: string): void {
    forget(folder);
    follow(folder);
    hint(null);
  }

  function hear(event: 'rename' | 'change', path: string): void {
    if (!wanted(path)) return;
    let isFolder = false;
    if (event === 'rename') ifPossible(() => (isFolder = lstatSync(path).isDirectory()));
    if (isFolder) renew(path);
    else if (!watchers.has(path)) hint(path);
    else if (event === 'rename') {
      forget(path);
      hint(null);
    }
  }

  // No watched folder holds these, so nothing tells when they appear, or when any above them is replaced.
  function checkTops(): void {
    for (const top of tops) {
      ifPossible(() => {
        const now = statSync(top);
        if (!isAnother(seenTops.get(top), now)) return;
        seenTops.set(top, now);
        renew(top);
      });
    }
  }

  const starting = setTimeout(() => {
    for (const top of tops) watchFile(top, { interval: CHECK_TOP_EVERY_MS, persistent: false }, checkTops);
    checkTops();
  }, startAfterMs(files)).unref();
  return () => {
    clearTimeout(starting);
    clearInterval(polling);
    for (const top of tops) unwatchFile(top, checkTops);
    for (const top of tops) forget(top);
  };
}
