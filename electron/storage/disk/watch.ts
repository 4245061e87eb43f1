import type { FSWatcher } from 'chokidar';
import { statSync, unwatchFile, watchFile, type Stats } from 'node:fs';
import { resolve } from 'node:path';
import type { Hint } from './disk.ts';
import { ifPossible } from './failure.ts';

/** The campaign is on screen and its ledger whole before the watcher starts to look at every file. */
const startAfterMs = (files: number): number => Math.min(300 + files, 3000);
const POLL_EVERY_MS = 3000;
const CHECK_TOP_EVERY_MS = 1000;

/**
 * A new folder can reuse a deleted one's inode, so the times of creation are compared too. A file system that keeps none
 * reports the time of the last change in its place, which proves nothing.
 */
function isAnother(was: Stats | undefined, now: Stats): boolean {
  const isYounger = now.birthtimeMs !== was?.birthtimeMs && now.birthtimeMs !== now.ctimeMs;
  return now.dev !== was?.dev || now.ino !== was.ino || isYounger;
}

/**
 * Uses the system's watches, and falls back on polling if it has none left. A watch stays with a folder and not with its
 * path, so when another folder takes the place of one, the watching starts again.
 */
export function watch(
  folders: readonly string[],
  wanted: (path: string) => boolean,
  hint: Hint,
  files: number,
): () => Promise<void> {
  const watched = new Map<string, Stats>();
  let watcher: Promise<FSWatcher | undefined> | undefined;
  let polling: NodeJS.Timeout | undefined;
  let starting: NodeJS.Timeout | undefined;
  let stopped = false;

  const poll = (): undefined => {
    polling ??= setInterval(() => hint(null), POLL_EVERY_MS).unref();
  };
  const start = async (old: typeof watcher): Promise<FSWatcher> => {
    const chokidar = await import('chokidar');
    await (await old)?.close();
    watched.clear();
    for (const folder of folders) ifPossible(() => watched.set(folder, statSync(folder)));
    const ignored = (found: string, stats?: Stats): boolean => {
      const path = resolve(found);
      if (!wanted(path)) return true;
      if (stats?.isDirectory() && !watched.has(path)) watched.set(path, stats);
      return false;
    };
    return chokidar
      .watch([...folders], { ignored, ignoreInitial: true, followSymlinks: false, ignorePermissionErrors: true })
      .on('all', (_event, path) => hint(resolve(path)))
      .on('raw', (_event, name, details) =>
        check(resolve((details as { watchedPath: string }).watchedPath, name ?? '')),
      )
      .on('ready', () => hint(null))
      .on('error', poll);
  };
  const startSoon = (): void => {
    if (stopped) return;
    starting ??= setTimeout(() => {
      starting = undefined;
      watcher = start(watcher).catch(poll);
    }, startAfterMs(files)).unref();
  };
  const check = (path: string): void => {
    if (!watched.has(path) && !folders.includes(path)) return;
    ifPossible(() => isAnother(watched.get(path), statSync(path)) && startSoon());
  };

  // No watched folder holds these, so nothing tells when they, or any above them, are replaced.
  const checkTops = (): void => folders.forEach(check);
  for (const folder of folders) watchFile(folder, { interval: CHECK_TOP_EVERY_MS, persistent: false }, checkTops);
  startSoon();
  return async () => {
    stopped = true;
    clearTimeout(starting);
    for (const folder of folders) unwatchFile(folder, checkTops);
    await (await watcher)?.close();
    clearInterval(polling);
  };
}
