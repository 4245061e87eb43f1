/**
 * A batch changes several pages as one act, such as a rename with its links. It is one line of the edit log: once that
 * is written the workspace shows all of it, and the files follow.
 */
import type { BatchStep, TextChange } from '#shared/api.ts';
import { FRONT_PAGE, folderOf } from '#shared/pages/paths.ts';
import { changesBetween } from '#shared/text/changes.ts';
import { inSlices } from '../disk/concurrency.ts';
import { NotHere } from '../disk/downloads.ts';
import { isHopeless, Refusal } from '../disk/failure.ts';
import { copyPathBeside, lookalike, OWN_PAGES, ownPages, ownPagesText } from '../folder/conflict-copies.ts';
import { MOVING, planMoves, type FileMove } from '../folder/moves.ts';
import type { Origins } from '../history/move-notes.ts';
import { isInTrash } from '../history/trash.ts';
import { historyFolder } from '../history/versions.ts';
import type { LogRecord } from '../pages/edit-log.ts';
import type { LoadedPage } from '../pages/loaded-page.ts';
import type { Workspace } from '../pages/workspace.ts';
import { mergedEdit, planBatch, type Outcome } from './plan.ts';

interface Edit {
  readonly page: LoadedPage;
  readonly changes: readonly TextChange[];
}

/** Changes all or, if it throws, nothing. Returns the steps that undo it. No moves may be under way. */
export async function applyBatch(
  workspace: Workspace,
  reason: string,
  steps: readonly BatchStep[],
  origins?: Origins,
): Promise<BatchStep[]> {
  const outcomes = await planBatch(workspace, steps);
  const moves = outcomes.flatMap(({ from, path }) =>
    from === null || from === path ? [] : [{ path: from, to: path }],
  );
  if (moves.some(({ path }) => path === FRONT_PAGE)) throw new Refusal(`A campaign cannot do without ${FRONT_PAGE}.`);
  const copies = copiesFollowing(workspace, moves);
  const histories = await inSlices(moves, (move) => historyFollowing(workspace, move));
  const plan = planMoves([...moves, ...copies, ...histories.flat()]);
  checkFolders(workspace, outcomes);
  await claimLookalikes(workspace, outcomes);
  const notes = await workspace.notes.draft(workspace.computer, workspace.paths, outcomes, origins);
  const drafts = await inSlices(outcomes, ({ edit }) => edit && changesBetween(edit.before, edit.after));

  const isWide = plan !== null || outcomes.length > 1;
  if (isWide) await workspace.log.tie.advance().catch((error: unknown) => isHopeless(error) || Promise.reject(error));

  // The pages' present texts may run to many megabytes, so they are logged first, a line each. Alone they change nothing.
  await inSlices(outcomes, ({ from, edit }) => from !== null && edit && workspace.log.append([edit.page], []));

  // Nothing is awaited from here on, so no keystroke can come between.
  const edits = outcomes.flatMap(({ path, edit }, index): Edit[] => {
    if (!edit) return [];
    const now = edit.page.editing ? edit.page.text.toString() : edit.before;
    const changes =
      now === edit.before ? (drafts[index] ?? []) : changesBetween(now, mergedEdit(path, edit.before, now, edit.after));
    return [{ page: edit.page, changes }];
  });
  const renames = outcomes.flatMap(({ from, path, edit }) => {
    const page = edit?.page ?? workspace.pages.get(from ?? path);
    return page ? [{ page, path }] : [];
  });
  const records: LogRecord[] = [
    ...edits.map(({ page, changes }) => ({ type: 'edited' as const, id: page.id, changes, reason })),
    ...renames.map(({ page, path }) => ({ type: 'renamed' as const, id: page.id, path })),
    { type: 'moves', plan },
    { type: 'placed', notes },
  ];
  workspace.log.append(
    edits.map(({ page }) => page),
    records,
  );

  for (const { page, changes } of edits) {
    if (changes.length > 0) page.keep(reason);
    page.change(changes);
  }
  for (const { path } of moves) workspace.pages.delete(path);
  for (const { path } of outcomes) workspace.pages.delete(path);
  for (const { page, path } of renames) workspace.pages.set((page.path = path), page);
  workspace.setPlan(plan);
  workspace.unfinished.isDue ||= isWide;
  workspace.notes.take(notes);
  updatePaths(workspace, outcomes, copies);
  return undoing(outcomes);
}

/** A page's unresolved conflict copies move with it. */
function copiesFollowing(workspace: Workspace, moves: readonly FileMove[]): (FileMove & { page: string })[] {
  const targets = new Map(moves.map(({ path, to }) => [path, to]));
  const taken = new Set(workspace.copies.keys());
  return [...workspace.copies].flatMap(([copy, original]) => {
    const page = targets.get(original);
    if (page === undefined || isInTrash(page) || targets.has(copy)) return [];
    const to = copyPathBeside(page, { path: original, copy }, (each) => taken.has(each));
    taken.add(to);
    return [{ path: copy, to, page }];
  });
}

function historyFollowing({ folder }: Workspace, { path, to }: FileMove): FileMove[] {
  try {
    if (folder.stat(historyFolder(path))?.kind !== 'folder') return [];
    for (const each of [path, to]) folder.insistOnRoomIn(historyFolder(each));
    return [{ path: historyFolder(path), to: historyFolder(to) }];
  } catch (error) {
    if (error instanceof Refusal) return [];
    throw error;
  }
}

/** What could never be done is refused now, since once logged it would be tried for ever. */
function checkFolders({ folder }: Workspace, outcomes: readonly Outcome[]): void {
  folder.insistOnBeingThere();
  const folders = outcomes.flatMap(({ from, path }) => (from === path ? [] : [from ?? path, path].map(folderOf)));
  if (outcomes.some(({ from, path }) => from !== null && from !== path)) folders.push(MOVING);
  for (const path of new Set(folders)) folder.insistOnRoomIn(path);
}

/** “Old Mill 2” is never taken for a copy of “Old Mill” once the player has given either page its name. */
async function claimLookalikes(workspace: Workspace, outcomes: readonly Outcome[]): Promise<void> {
  const named = new Set(
    outcomes.filter(({ from, path }) => from !== path || workspace.copies.has(path)).map((o) => o.path),
  );
  if (named.size === 0) return;
  const all = new Set(workspace.paths);
  for (const { from } of outcomes) all.delete(from ?? '');
  for (const { path } of outcomes) if (!isInTrash(path)) all.add(path);
  const claimed = [...all].filter((path) => {
    const original = lookalike(path, all)?.original;
    return original !== undefined && (named.has(path) || named.has(original));
  });
  if (claimed.length === 0) return;
  await workspace.folder.fetch(OWN_PAGES);
  if (workspace.folder.isAwaited(OWN_PAGES)) throw new NotHere();
  const own = ownPages(workspace.folder);
  if (claimed.every((path) => own.has(path))) return;
  await workspace.folder.write(OWN_PAGES, ownPagesText([...own, ...claimed]));
}

/** Brings the workspace's lists into line, and tells the renderer. */
function updatePaths(
  workspace: Workspace,
  outcomes: readonly Outcome[],
  copies: readonly (FileMove & { page: string })[],
): void {
  const news = { added: [] as string[], changed: [] as string[], removed: [] as string[], moved: [] as FileMove[] };
  for (const { from, path, edit } of outcomes) {
    const was = from !== null && workspace.paths.delete(from);
    if (from !== null) workspace.copies.delete(from);
    if (from !== null && from !== path) workspace.fingerprints.delete(from);
    if (isInTrash(path)) {
      if (was) news.removed.push(from);
    } else if (!was) news.added.push(path);
    else {
      if (from !== path) news.moved.push({ path: from, to: path });
      if (edit && edit.after !== edit.before) news.changed.push(path);
    }
  }
  for (const { path } of outcomes) if (!isInTrash(path)) workspace.paths.add(path);
  for (const { path } of copies) workspace.copies.delete(path);
  for (const { to, page } of copies) workspace.copies.set(to, page);
  workspace.announce(news);
}

function undoing(outcomes: readonly Outcome[]): BatchStep[] {
  const edits: BatchStep[] = [];
  const moves: BatchStep[] = [];
  for (const { from, path, edit } of outcomes) {
    if (from !== null && edit) edits.push({ op: 'edit', path, before: edit.after, after: edit.before });
    if (from === null || isInTrash(from)) moves.push({ op: 'trash', path });
    else if (from !== path) moves.push({ op: 'move', path, to: from });
  }
  return [...edits, ...moves];
}
