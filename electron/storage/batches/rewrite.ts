/**
 * Rewrites pages one by one, for a change that leaves the campaign whole after each and can be made again after a crash.
 * A page that is not in memory therefore needs no line in the edit log, and goes straight to its file.
 */
import { dirname } from 'node:path';
import type { BatchStep } from '#shared/api.ts';
import { inParallel } from '../disk/concurrency.ts';
import { isHopeless, Refusal } from '../disk/failure.ts';
import { syncFolders } from '../disk/safe-write.ts';
import { decodePage, encodePage } from '../folder/page-bytes.ts';
import { keepVersionIfAllowed, reasonBefore } from '../history/versions.ts';
import { refuseIfTooLarge, type Workspace } from '../pages/workspace.ts';

export interface Rewriting {
  readonly label: string;
  /** The page's new text. */
  rewrite(text: string, path: string): string;
  /** Runs a batch inside the scheduler's job that is under way. */
  apply(label: string, steps: readonly BatchStep[]): Promise<unknown>;
  /** The page has changed from the text `before`. Unless it `isAnnounced`, the renderer has yet to hear of that. */
  changed(path: string, before: string, isAnnounced: boolean): void;
}

/** The page was opened, or another program wrote its file, while its replacement was being made. */
const overtaken = (): Error => new Error('A page was being written in.');

/**
 * Call it in a job of the scheduler's queue, with no moves under way. Returns the pages to try again, each with its
 * failure. One that can never be read or written is passed over.
 */
export async function rewritePages(
  workspace: Workspace,
  paths: readonly string[],
  rewriting: Rewriting,
): Promise<Map<string, unknown>> {
  const failures = new Map<string, unknown>();
  const attempt = (path: string, work: Promise<unknown>): Promise<unknown> =>
    work.catch((error: unknown) => {
      if (!isHopeless(error)) failures.set(path, error);
    });

  const inMemory = new Set(paths.filter((path) => workspace.pages.has(path)));
  for (const path of inMemory) await attempt(path, rewriteInMemory(workspace, path, rewriting));
  const folders: string[] = [];
  await inParallel(paths, async (path) => {
    if (!inMemory.has(path)) await attempt(path, rewriteFile(workspace, path, rewriting, folders));
  });
  await syncFolders(workspace.folder.disk, folders);
  return failures;
}

async function rewriteInMemory(workspace: Workspace, path: string, rewriting: Rewriting): Promise<void> {
  const before = workspace.load(path).text.toString();
  const after = rewriting.rewrite(before, path);
  if (after === before) return;
  await rewriting.apply(rewriting.label, [{ op: 'edit', path, before, after }]).catch((error: unknown) => {
    // The player may have typed in the same place.
    throw error instanceof Refusal && workspace.load(path).text.toString() !== before ? overtaken() : error;
  });
  rewriting.changed(path, before, true);
}

async function rewriteFile(workspace: Workspace, path: string, rewriting: Rewriting, folders: string[]): Promise<void> {
  const { folder } = workspace;
  const file = folder.read(path);
  if (!file) return folder.insistOnBeingThere();
  const before = decodePage(file.bytes);
  const after = rewriting.rewrite(before, path);
  if (after === before) {
    // An earlier try may have replaced it, and failed before it synced the folder.
    folders.push(dirname(folder.locate(path)));
    return;
  }
  if (!folder.disk.isWritable(folder.locate(path))) {
    if (folder.disk.isWritable(folder.root)) return;
    throw new Error('The folder is read-only.');
  }
  refuseIfTooLarge(path, after);
  folders.push(...(await keepVersionIfAllowed(folder, path, before, reasonBefore(rewriting.label))));
  const check = (): void => {
    if (workspace.pages.has(path) || !folder.holds(path, file.bytes)) throw overtaken();
  };
  folders.push(...(await folder.replace(path, encodePage(after, file.bytes), check)));
  workspace.noteOwnWrite(path);
  workspace.computer.saved(before, after);
  rewriting.changed(path, before, false);
}
