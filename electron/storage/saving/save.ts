/** Writes the workspace's unsaved pages and moves to the files. One pass runs at a time. */
import { basename } from 'node:path';
import { inParallel, inSlices } from '../disk/concurrency.ts';
import { causeOf } from '../disk/failure.ts';
import { pathKey } from '../disk/path-rules.ts';
import { syncFolders } from '../disk/safe-write.ts';
import { makeMoves } from '../folder/moves.ts';
import { encodePage } from '../folder/page-bytes.ts';
import { keepVersionIfAllowed } from '../history/versions.ts';
import { sameBytes, type OutsideEdits } from '../outside/outside-edits.ts';
import { textFrom, type LoadedPage } from '../pages/loaded-page.ts';
import type { Workspace } from '../pages/workspace.ts';

/** While a page is being written in, a version is kept this often. */
const VERSION_EVERY_MS = 10 * 60_000;

/** Another program wrote the file while its replacement was being made. */
class Overtaken extends Error {}

/** False if an outside edit got in the way and another pass is needed. Throws, having saved all that it can. */
export async function save(workspace: Workspace, outside: OutsideEdits): Promise<boolean> {
  const failures: unknown[] = [];
  if (workspace.unfinished.isDue || workspace.notes.unwritten.length > 0)
    await commit(workspace).catch(() => undefined);
  await recordUnfinished(workspace);
  await finishMoves(workspace).catch((error: unknown) => failures.push(error));
  const moving = [...(workspace.plan?.now ?? []), ...(workspace.plan?.next ?? [])];
  const held = new Set(moving.flatMap(({ path, to }) => [pathKey(path), pathKey(to)]));
  // While moves are unfinished, no new file is written, nor any that they touch: a retry could move the wrong one.
  const isFree = ({ path, base }: LoadedPage): boolean =>
    !workspace.plan || (base !== null && !held.has(pathKey(path)));
  const attempt = (page: LoadedPage, work: (page: LoadedPage) => Promise<void>): Promise<void> =>
    work(page).catch((error: unknown) => void failures.push(withPageName(page, error)));
  const each = (pages: LoadedPage[], work: (page: LoadedPage) => Promise<void>): Promise<void> =>
    inParallel(pages, (page) => attempt(page, work));

  // Comparing can list the folder again, so it is done page by page.
  const found = new Map<LoadedPage, Buffer | null>();
  const due = workspace.unsavedPages().filter(isFree);
  await outside.settle(due).catch((error: unknown) => failures.push(error));
  await inSlices(due, (page) =>
    attempt(page, async () => {
      const bytes = await outside.catchUp(page);
      if (page.unsaved) found.set(page, bytes);
    }),
  );

  if (found.size > 0) {
    const pages = [...found.keys()];
    workspace.log.tryAppend(
      pages,
      pages.map(({ id }) => ({ type: 'writing', id })),
    );
    for (const page of pages) page.offered = page.text;
    // The log must not be older than the file after a power cut. Without a log, the file matters all the more.
    await workspace.log.sync().catch(() => undefined);

    const written = new Map<LoadedPage, Buffer>();
    const folders: string[] = [];
    await each(pages, async (page) => {
      const bytes = encodePage(page.offered?.toString() ?? '', page.base);
      folders.push(...(await write(workspace, page, bytes, found.get(page) ?? null)));
      written.set(page, bytes);
    });
    for (const page of pages) if (!written.has(page)) page.offered = null;
    await syncFolders(workspace.folder.disk, folders);
    finish(workspace, written);
  }

  const waiting = [...workspace.pages.values()].filter(
    (page) => isFree(page) && !page.unsaved && page.versions.length > 0,
  );
  const histories: string[] = [];
  await each(waiting, async (page) => void histories.push(...(await keepVersions(workspace, page))));
  await syncFolders(workspace.folder.disk, histories);
  for (const page of workspace.pages.values()) {
    if (!page.editing && !page.unsaved && page.versions.length === 0) workspace.pages.delete(page.path);
  }
  const failure = failures.find((error) => !(error instanceof Overtaken));
  if (failure) throw failure;
  if (failures.length === 0) await workspace.unfinished.finish();
  return failures.length === 0;
}

/**
 * Makes the planned moves, one half at a time. A half is synced to the log and to `.sortes/unfinished/` before it starts,
 * and so is its end before anything else is done.
 */
export async function finishMoves(workspace: Workspace): Promise<void> {
  while (workspace.plan) {
    const { now, next } = workspace.plan;
    await commit(workspace);
    await recordUnfinished(workspace);
    await makeMoves(workspace.folder, now);
    const plan = next.length > 0 ? { now: next, next: [] } : null;
    workspace.log.append([], [{ type: 'moves', plan }]);
    // Made twice, the finished moves would undo the next ones, so nothing is left to do if the sync fails.
    workspace.setPlan({ now: [], next });
    for (const { to } of now) if (workspace.paths.has(to)) workspace.noteOwnWrite(to);
    await workspace.log.sync();
    await recordUnfinished(workspace);
    workspace.setPlan(plan);
  }
}

/**
 * Syncs the log, and then writes the notes of its moves. In that order, a power cut cannot leave the campaign's folder
 * with word of a change that the log lacks.
 */
async function commit({ log, notes, computer }: Workspace): Promise<void> {
  await log.sync();
  await notes.write(computer);
}

const recordUnfinished = (workspace: Workspace): Promise<void> =>
  workspace.unfinished.update(workspace.plan, workspace.unsavedPages());

async function write(workspace: Workspace, page: LoadedPage, bytes: Buffer, found: Buffer | null): Promise<string[]> {
  const { folder } = workspace;
  if (sameBytes(bytes, found)) return folder.makeRoomFor(page.path);
  if (found && !folder.disk.isWritable(folder.locate(page.path))) {
    throw new Error(folder.disk.isWritable(folder.root) ? 'The file is read-only.' : 'The folder is read-only.');
  }
  if (page.versions.length === 0 && Date.now() - page.keptAt > VERSION_EVERY_MS) {
    page.keep(page.keptAt === 0 ? 'Before this sitting' : 'While writing', textFrom(page.baseText()));
  }
  const histories = await keepVersions(workspace, page);
  const folders = await folder.replace(page.path, bytes, () => {
    if (!sameBytes(folder.read(page.path)?.bytes ?? null, found)) throw new Overtaken();
  });
  workspace.noteOwnWrite(page.path);
  return [...histories, ...folders];
}

function finish(workspace: Workspace, written: ReadonlyMap<LoadedPage, Buffer>): void {
  const pages = [...written.keys()];
  workspace.log.tryAppend(
    pages,
    pages.map(({ id }) => ({ type: 'written', id })),
  );
  for (const [page, bytes] of written) {
    const before = page.baseText();
    page.saved(bytes);
    workspace.computer.saved(before, page.baseText());
  }
}

async function keepVersions(workspace: Workspace, page: LoadedPage): Promise<string[]> {
  const folders: string[] = [];
  for (const { text, reason } of [...page.versions]) {
    folders.push(...(await keepVersionIfAllowed(workspace.folder, page.path, text.toString(), reason)));
    page.versions.shift();
    page.keptAt = Date.now();
  }
  return folders;
}

function withPageName(page: LoadedPage, error: unknown): unknown {
  if (error instanceof Overtaken) return error;
  return new Error(`“${basename(page.path)}” could not be saved. ${causeOf(error)}`);
}
