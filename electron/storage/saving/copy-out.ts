/** Writing to folders other than the open campaign's. */
import { join } from 'node:path';
import type { NewFile } from '#shared/api.ts';
import { FRONT_PAGE, LIBRARY, pageKind } from '#shared/pages/paths.ts';
import { ifPossible, Refusal } from '../disk/failure.ts';
import { freePath, pathKey } from '../disk/path-rules.ts';
import { makeWholeFolder, type FolderFile } from '../disk/safe-write.ts';
import type { CampaignFolder } from '../folder/campaign-folder.ts';
import { destinations, MOVING } from '../folder/moves.ts';
import { encodePage } from '../folder/page-bytes.ts';
import { LOG_TIES } from '../pages/log-tie.ts';
import { UNFINISHED } from '../pages/unfinished-change.ts';
import type { Workspace } from '../pages/workspace.ts';

/** The copy has every change whole, and no log belongs to it. */
const LEFT_BEHIND = ['.git', MOVING, LOG_TIES, UNFINISHED, LIBRARY];

/** Copies the campaign, with the workspace's text, to a new folder in `parent`. Files that cannot be read are left out. */
export async function rescue(workspace: Workspace, parent: string, name: string, front: string): Promise<string> {
  const { folder } = workspace;
  if (folder.pathOf(parent) !== null) throw new Refusal('Choose a place outside the campaign’s own folder.');
  const target = join(
    parent,
    freePath(`${name} (rescued)`, (each) => folder.disk.stat(join(parent, each)) !== null),
  );
  const others = otherFiles(workspace);
  const notes = workspace.notes.dueFile(workspace.computer);
  if (notes) others.delete(notes.path);
  const unsavedTables = workspace.unsavedPages().filter(({ path }) => path.startsWith(LIBRARY));
  const pages = [...workspace.paths].filter((path) => !path.startsWith(LIBRARY));

  const paths = new Set([
    FRONT_PAGE,
    ...pages,
    ...workspace.copies.keys(),
    ...others.keys(),
    ...unsavedTables.map((page) => page.path),
  ]);
  await Promise.all([...paths].map((path) => folder.fetch(others.get(path) ?? path, { largest: Infinity })));

  function* files(): Generator<FolderFile> {
    if (notes) yield notes;
    const taken = new Set<string>();
    for (const path of paths) {
      const page = workspace.pages.get(path);
      let content: Buffer | string | undefined;
      if (!page?.unsaved)
        ifPossible(() => (content = folder.read(others.get(path) ?? workspace.fileOf(path), Infinity)?.bytes));
      content ??= page ? encodePage(page.text.toString(), page.base) : path === FRONT_PAGE ? front : undefined;
      if (content === undefined) continue;
      const free = freePath(path.replace(`${LIBRARY}/`, 'tables/'), (each) => taken.has(pathKey(each)));
      taken.add(pathKey(free));
      yield { path: free, content };
    }
  }
  await makeWholeFolder(target, files(), folder.disk);
  if (!workspace.isSaved()) workspace.log.noteRescue(fingerprintsOf(workspace));
  return target;
}

/** The files that are no pages, such as the trash and the history, by where the unfinished moves will leave them. */
function otherFiles({ folder, plan }: Workspace): Map<string, string> {
  const destinationOf = destinations(plan);
  const others = new Map<string, string>();
  ifPossible(() => {
    for (const file of folder.filesUnder('')) {
      const path = destinationOf(file);
      if (!pageKind(path) && !LEFT_BEHIND.some((each) => path.startsWith(`${each}/`))) others.set(path, file);
    }
  });
  return others;
}

/** Enough to tell later whether the copy has been put in the campaign's place. An unplugged disk is as last seen. */
function fingerprintsOf(workspace: Workspace): Record<string, string> {
  const fingerprints: Record<string, string> = {};
  for (const path of [FRONT_PAGE, ...workspace.unsavedPages().map((page) => page.path)]) {
    fingerprints[path] = workspace.fingerprints.get(path) ?? '';
    ifPossible(
      () => workspace.folder.isThere() && (fingerprints[path] = workspace.folder.stat(path)?.fingerprint ?? ''),
    );
  }
  return fingerprints;
}

/** Adds files to a campaign, replacing none. An image that is there already, byte for byte, is passed over. */
export async function give(folder: CampaignFolder, files: readonly NewFile[]): Promise<void> {
  await folder.fetchOutline();
  await Promise.all(files.map(({ path }) => folder.fetch(path, { largest: Infinity })));
  const name = folder.name(folder.front());
  const present = [...folder.list().paths, ...folder.filesUnder('images')];
  const taken = new Map(present.map((path) => [pathKey(path), path]));
  const missing = files.filter(({ path, content }) => {
    folder.locate(path);
    const belongs = path.startsWith('images/') || (pageKind(path) !== null && !path.startsWith(LIBRARY));
    if (!belongs) throw new Refusal(`“${path}” is not a place for a page or an image.`);
    const other = taken.get(pathKey(path));
    if (other === undefined) return true;
    if (!pageKind(path) && folder.holds(other, Buffer.from(content))) return false;
    throw new Refusal(`${name} already has “${other}”, so nothing was added.`);
  });
  for (const { path, content } of missing) await folder.write(path, content);
}
