import type { FSWatcher } from 'chokidar';
import { resolve } from 'node:path';
import type { Hint } from './disk.ts';

/** The first page is on screen before the watcher starts to look at every file. */
const START_AFTER_MS = 300;
const POLL_EVERY_MS = 3000;

/** Uses one system watch for each folder, none for files. If the system has none left, it falls back on polling. */
export function watch(folders: readonly string[], wanted: (path: string) => boolean, hint: Hint): () => Promise<void> {
  let watcher: Promise<FSWatcher | undefined> | undefined;
  let polling: NodeJS.Timeout | undefined;
  const poll = (): undefined => {
    polling ??= setInterval(() => hint(null), POLL_EVERY_MS).unref();
  };
  const start = async (): Promise<FSWatcher> => {
    const chokidar = await import('chokidar');
    const ignored = (path: string): boolean => !wanted(resolve(path));
    return chokidar
      .watch([...folders], { ignored, ignoreInitial: true, followSymlinks: false, ignorePermissionErrors: true })
      .on('all', (_event, path) => hint(resolve(path)))
      .on('ready', () => hint(null))
      .on('error', poll);
  };
  const starting = setTimeout(() => (watcher = start().catch(poll)), START_AFTER_MS).unref();
  return async () => {
    clearTimeout(starting);
    await (await watcher)?.close();
    clearInterval(polling);
  };
}
