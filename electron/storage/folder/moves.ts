/**
 * Moves many files as one change that can be taken up again from any point. A file whose new name another is leaving
 * waits in `.sortes/moving` until all have left. The log says which of the two halves is under way.
 */
import { randomBytes } from 'node:crypto';
import { folderOf, LIBRARY } from '#shared/pages/paths.ts';
import { inSlices } from '../disk/concurrency.ts';
import { codeOf, ifPossible } from '../disk/failure.ts';
import { pathKey } from '../disk/path-rules.ts';
import { renamePatiently, syncFolders } from '../disk/safe-write.ts';
import { underSortes, type CampaignFolder } from './campaign-folder.ts';
import { conflictCopyPath } from './conflict-copies.ts';

export const MOVING = '.sortes/moving';

export interface FileMove {
  readonly path: string;
  readonly to: string;
}

/** The renames of the half that is under way, and of the half after it. */
export interface MovePlan {
  readonly now: readonly FileMove[];
  readonly next: readonly FileMove[];
}

export function planMoves(moves: readonly FileMove[]): MovePlan | null {
  const leaving = new Set(moves.map(({ path }) => pathKey(path)));
  const tag = randomBytes(4).toString('hex');
  const next: FileMove[] = [];
  const now = moves.map(({ path, to }, index) => {
    if (!leaving.has(pathKey(to))) return { path, to };
    const library = to.startsWith(`${LIBRARY}/`) ? `${LIBRARY}/` : '';
    const waiting = underSortes('moving', `${library}${tag}-${index}.md`);
    next.push({ path: waiting, to });
    return { path, to: waiting };
  });
  return now.length > 0 ? { now, next } : null;
}

/** Tells where a file is while a plan is under way, given the path that it will end at. */
export function fileLocator(folder: CampaignFolder, { now, next }: MovePlan): (path: string) => string {
  const sources = (moves: readonly FileMove[]): Map<string, string> => new Map(moves.map(({ path, to }) => [to, path]));
  const [first, second] = [sources(now), sources(next)];
  return (path) => {
    const after = second.get(path) ?? path;
    const before = first.get(after);
    return before !== undefined && folder.stat(before) ? before : after;
  };
}

/** Tells where a file will be once a plan is done, given where it is now. It may be in a folder that moves. */
export function destinations(plan: MovePlan | null): (file: string) => string {
  const halves = [plan?.now ?? [], plan?.next ?? []].map((half) => new Map(half.map(({ path, to }) => [path, to])));
  const follow = (file: string, targets: ReadonlyMap<string, string>): string => {
    for (let place = file; place; place = folderOf(place)) {
      const to = targets.get(place);
      if (to !== undefined) return to + file.slice(place.length);
    }
    return file;
  };
  return (file) => halves.reduce(follow, file);
}

/** Makes the renames that are still to be made, and syncs them all. */
export async function makeMoves(folder: CampaignFolder, moves: readonly FileMove[]): Promise<void> {
  const { disk } = folder;
  const due = await inSlices(moves, ({ path, to }) => (folder.stat(path) ? folder.makeRoomFor(to) : []));
  // A file must not leave for a folder that a power cut could still take away.
  await syncFolders(disk, due.flat());
  await inSlices(moves, (move) => makeMove(folder, move));
  // A file that seemed to have moved already may only have been unplugged.
  folder.insistOnBeingThere();
  const changed = [...new Set(moves.flatMap(({ path, to }) => [folderOf(path), folderOf(to)]))];
  const places = changed.map((path) => (path ? folder.locate(path) : folder.root));
  await syncFolders(
    disk,
    places.filter((place) => disk.stat(place)),
  );
  for (const left of new Set(moves.map(({ path }) => folderOf(path)))) ifPossible(() => prune(folder, left));
}

async function makeMove(folder: CampaignFolder, { path, to }: FileMove): Promise<void> {
  const { disk } = folder;
  const [source, target] = [folder.locate(path), folder.locate(to)];
  const found = disk.stat(source);
  if (!found) return folder.insistOnBeingThere();
  const oneByOne = (): Promise<void> =>
    makeMoves(
      folder,
      folder.filesUnder(path).map((file) => ({ path: file, to: to + file.slice(path.length) })),
    );
  const occupant = disk.stat(target);
  if (occupant?.kind === 'folder' && found.kind === 'folder') return oneByOne();
  const bytes = async (): Promise<Buffer> => {
    await Promise.all([path, to].map((each) => folder.fetch(each, { largest: Infinity })));
    const file = folder.read(path, Infinity);
    if (!file) throw new Error(`“${path}” was taken away while it was being moved.`);
    return file.bytes;
  };
  // Something has taken the place meanwhile, and it is never overwritten unless it is a copy of this same file.
  if (occupant && !folder.holds(to, found.kind === 'file' ? await bytes() : null)) {
    await renamePatiently(disk, target, folder.locate(conflictCopyPath(to, (each) => folder.stat(each) !== null)));
  }
  try {
    await renamePatiently(disk, source, target);
  } catch (error) {
    // The table library may be on another disk.
    if (codeOf(error) !== 'EXDEV') throw error;
    if (found.kind === 'folder') return oneByOne();
    if (found.kind === 'file') await folder.write(to, await bytes());
    disk.remove(source);
  }
}

/** Removes a chapter, or a place in the trash or the history, that has nothing left in it. */
function prune(folder: CampaignFolder, path: string): void {
  if (!path.includes('/') || folder.disk.list(folder.locate(path)).length > 0) return;
  folder.disk.remove(folder.locate(path));
  prune(folder, folderOf(path));
}
