/** Decides what to recover after a crash, when a campaign opens. A log is replayed only into its own campaign. */
import { randomBytes } from 'node:crypto';
import { basename, dirname, join } from 'node:path';
import { FOLDERS, FRONT_PAGE, pagePath, pathName } from '#shared/pages/paths.ts';
import { changesBetween } from '#shared/text/changes.ts';
import { inSlices } from '../disk/concurrency.ts';
import type { Disk } from '../disk/disk.ts';
import { ifPossible } from '../disk/failure.ts';
import { freePath, pathKey } from '../disk/path-rules.ts';
import { TEMPORARY } from '../disk/safe-write.ts';
import { CampaignFolder } from '../folder/campaign-folder.ts';
import { MOVING, planMoves, fileLocator } from '../folder/moves.ts';
import { isMostlyKept } from '../outside/common-base.ts';
import { logsIn, readLog } from '../pages/edit-log.ts';
import type { LoadedPage } from '../pages/loaded-page.ts';
import { heldBy, tiesIn, untie } from '../pages/log-tie.ts';
import { replay, type Replayed } from '../pages/replay.ts';
import { readUnfinished, UNFINISHED, unfinishedIn } from '../pages/unfinished-change.ts';
import type { Workspace } from '../pages/workspace.ts';

/** A log that did not fit the folder at its path waits for its own. Its words are `offered` there until they are `seen`. */
const SET_ASIDE = /^(offered|seen)-\w+\.log$/;

/** A log that an earlier run left behind. */
interface OldLog extends Replayed {
  readonly file: string;
}

export async function recover(workspace: Workspace, own: string): Promise<void> {
  const { folder, log } = workspace;
  let old = newestIn(folder.disk, own);
  if (old && !(await fits(folder, old))) {
    await setAside(workspace, old);
    old = undefined;
  }
  if (!old) {
    old = await findElsewhere(folder, own);
    if (old) await log.adopt(old.file);
  }
  const tie = old?.tie && heldBy(folder, old.tie);
  if (tie) log.tie.resume(tie);
  log.rescued = old?.rescued ?? null;
  for (const page of old?.pages ?? []) workspace.pages.set(page.path, page);
  workspace.setPlan(old?.plan ?? null);
  if (old && old.notes.length > 0) {
    await workspace.notes.refresh();
    workspace.notes.take(old.notes);
  }

  await takeUpUnfinished(workspace, old);
  if (!workspace.plan) gatherOrphans(workspace);
  for (const { name } of folder.disk.list(own))
    if (name.startsWith('offered-')) await offer(workspace, join(own, name));
}

/** A log's first line restates all that is unsaved, so only the newest log with a whole first line matters. */
function newestIn(disk: Disk, place: string): OldLog | undefined {
  for (const file of logsIn(disk, place).reverse()) {
    const records = readLog(disk, file);
    if (records.length > 0) return { file, ...replay(records) };
  }
  return undefined;
}

async function fits(folder: CampaignFolder, old: OldLog): Promise<boolean> {
  const { tie, rescued, pages } = old;
  // The copy that was saved elsewhere has these words already, and may have been copied over this folder since.
  const isReplaced = (path: string): boolean =>
    rescued?.[path] !== undefined && rescued[path] !== (folder.stat(path)?.fingerprint ?? '');
  if ([FRONT_PAGE, ...pages.map(({ path }) => path)].some(isReplaced)) return false;
  return tie ? heldBy(folder, tie) !== undefined : holdsItsMoves(folder, old) || looksLikeItsOwn(folder, old);
}

/** Files in `.sortes/moving/` have random names, so one that the log names proves that this is the log's folder. */
function holdsItsMoves(folder: CampaignFolder, { plan }: OldLog): boolean {
  const waiting = new Set(folder.namesIn(MOVING).map((name) => `${MOVING}/${name}`));
  return !!plan?.now.some(({ path, to }) => waiting.has(path) || waiting.has(to));
}

/** Sortes 0.1 tied no log, and a full disk may not allow it. Then every page must be there, and most of them alike. */
async function looksLikeItsOwn(folder: CampaignFolder, { pages, plan }: OldLog): Promise<boolean> {
  const fileOf = plan ? fileLocator(folder, plan) : (path: string): string => path;
  const existing = pages.filter(({ base }) => base !== null);
  if (existing.some(({ path }) => !folder.stat(fileOf(path)))) return false;
  const votes = [
    ...(await inSlices(existing, (page) => isAlike(folder, fileOf(page.path), page))),
    ...(plan?.now ?? []).map(({ path, to }) => !!(folder.stat(path) ?? folder.stat(to))),
  ];
  return votes.filter(Boolean).length * 2 > votes.length;
}

async function isAlike(folder: CampaignFolder, file: string, page: LoadedPage): Promise<boolean> {
  const text = await textIn(folder, file);
  // What cannot be read says nothing against it.
  if (text === null) return true;
  const known = [page.baseText(), (page.offered ?? page.text).toString()];
  return known.some((each) => each === text || isMostlyKept(each, text));
}

async function textIn(folder: CampaignFolder, path: string): Promise<string | null> {
  await folder.fetch(path);
  const page = folder.page(path);
  return page && 'text' in page ? page.text : null;
}

async function setAside({ folder, log }: Workspace, { file, pages, plan, wasLeft }: OldLog): Promise<void> {
  if (!wasLeft && (plan || pages.some(({ unsaved }) => unsaved))) {
    // Without its last lines, it might fit the folder after all.
    await folder.disk.syncFile(file);
    // Any older log goes first, or a crash could leave it to be taken for the newest.
    for (const each of logsIn(folder.disk, dirname(file))) if (each !== file) folder.disk.remove(each);
    folder.disk.rename(file, join(dirname(file), `offered-${randomBytes(6).toString('hex')}.log`));
    await folder.disk.syncFolder(dirname(file));
  }
  log.discard();
}

/** The folder may have been moved since the crash, or have been away from its path for a while. */
async function findElsewhere(folder: CampaignFolder, own: string): Promise<OldLog | undefined> {
  const { disk } = folder;
  if (tiesIn(folder).length === 0 && folder.namesIn(MOVING).length === 0) return undefined;
  for (const place of disk.list(dirname(own)).map(({ name }) => join(dirname(own), name))) {
    const aside = disk.list(place).flatMap(({ name }) => (SET_ASIDE.test(name) ? join(place, name) : []));
    const logs = [newestIn(disk, place) ?? [], aside.map((file) => ({ file, ...replay(readLog(disk, file)) }))].flat();
    for (const old of logs) {
      if (old.tie ? isStillAtHome(folder, old) : !holdsItsMoves(folder, old)) continue;
      if (await fits(folder, old)) return old;
    }
  }
  return undefined;
}

/** True if `folder` is only a copy, and the campaign that the log was written for is where it was. */
function isStillAtHome(folder: CampaignFolder, { tie }: OldLog): boolean {
  let held = false;
  if (tie && tie.folder !== folder.root && heldBy(folder, tie)) {
    ifPossible(() => (held = !!heldBy(new CampaignFolder(folder.disk, tie.folder), tie)));
  }
  return held;
}

/** Resumes a change in `.sortes/unfinished/`. If the log has that change too, the log is followed, since it is newer. */
async function takeUpUnfinished(workspace: Workspace, old: OldLog | undefined): Promise<void> {
  const { folder, log, unfinished } = workspace;
  for (const name of folder.namesIn(UNFINISHED)) {
    if (TEMPORARY.test(name)) ifPossible(() => folder.disk.remove(folder.locate(`${UNFINISHED}/${name}`)));
  }
  const all = unfinishedIn(folder);
  const found = all.find(({ id }) => id === old?.tie?.id) ?? all[0];
  const isLogged = !!found && found.id === old?.tie?.id && found.step <= old.tie.step;
  const change = found && !isLogged && !workspace.plan ? await readUnfinished(folder, found) : null;
  if (found && (isLogged || change)) {
    unfinished.adopt(all.flatMap(({ id, file }) => (id === found.id ? file : [])).reverse());
  }
  if (!found || !change) {
    const isAccountedFor = isLogged && found.step === old?.tie?.step;
    unfinished.isDue = !isAccountedFor && (workspace.plan !== null || workspace.unsavedPages().length > 1);
    return;
  }
  // The log that began the change, perhaps on another computer, must not make its moves a second time.
  if (found.id !== log.tie.current.id) untie(folder, found.id);
  const typed = [...workspace.pages.values()];
  for (const half of change.halves) {
    const targets = new Map(half.map(({ path, to }) => [path, to]));
    for (const page of typed) page.path = targets.get(page.path) ?? page.path;
  }
  workspace.pages.clear();
  for (const page of [...change.pages, ...typed]) workspace.pages.set(page.path, page);
  workspace.setPlan(change.plan);
  // The change is filed under this log's tie before it is logged. A failure is met again, and shown, on saving.
  await log.tie.advance().catch(() => undefined);
  await unfinished.update(change.plan, change.pages).catch(() => undefined);
}

/** Pages in mid-move that nothing accounts for, as Sortes 0.1 left them on another computer, go to `notes/Recovered/`. */
function gatherOrphans(workspace: Workspace): void {
  const { folder } = workspace;
  const orphans = folder.namesIn(MOVING).filter((name) => folder.stat(`${MOVING}/${name}`)?.kind === 'file');
  if (orphans.length === 0 || tiesIn(folder).length + unfinishedIn(folder).length > 0) return;
  const moves = orphans.map((name) => ({ path: `${MOVING}/${name}`, to: `${FOLDERS.note}/Recovered/${name}` }));
  workspace.setPlan(planMoves(moves.filter(({ path }) => path.endsWith('.md'))));
}

/** Nobody can tell whether these words belong in this folder, so the player is asked. */
async function offer(workspace: Workspace, file: string): Promise<void> {
  const { folder } = workspace;
  const seen = (): void =>
    ifPossible(() => folder.disk.rename(file, join(dirname(file), basename(file).replace('offered', 'seen'))));
  let waiting = 0;
  for (const page of replay(readLog(folder.disk, file)).pages) {
    const text = page.text.toString();
    if (!page.isTyped || !page.unsaved || text === (await textIn(folder, page.path))) continue;
    const passages = changesBetween(page.baseText(), text).flatMap(({ insert }) => insert.trim() || []);
    if (passages.length === 0) continue;
    const name = pagePath(FOLDERS.note, `${pathName(page.path)} (unsaved)`);
    const isTaken = (path: string): boolean => [...workspace.paths].some((each) => pathKey(each) === pathKey(path));
    waiting++;
    workspace.offers.add({
      cause: 'unsaved',
      page,
      passages,
      steps: () => [{ op: 'create', path: freePath(name, isTaken), text }],
      settled: () => void (--waiting === 0 && seen()),
    });
  }
  if (waiting === 0) seen();
}
