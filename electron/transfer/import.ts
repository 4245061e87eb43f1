/** Turns a markdown folder, a backup or another campaign into a new campaign. The source is only ever read. */
import { createReadStream, existsSync, statSync } from 'node:fs';
import { mkdir, readFile } from 'node:fs/promises';
import { basename, join, resolve } from 'node:path';
import { asFrontPage } from '#shared/game/new-campaign.ts';
import { MARKDOWN_FILE } from '#shared/import/describe.ts';
import type { CarriedOver } from '#shared/import/iron-vault/carry-over.ts';
import type { ImportKind } from '#shared/import/kinds.ts';
import { sayDoubt } from '#shared/import/link-check.ts';
import { arrange, type Arrangement } from '#shared/import/plan.ts';
import { Rewriter } from '#shared/import/rewrite.ts';
import { stamper } from '#shared/marks/stamps.ts';
import { entryNumber, FOLDERS, FRONT_PAGE, pagePath } from '#shared/pages/paths.ts';
import type { ImportSource } from '#shared/transfer-api.ts';
import { partsOf } from '../storage/disk/path-rules.ts';
import { makeWholeFolder, type FolderFile } from '../storage/disk/safe-write.ts';
import { lookalike, OWN_PAGES, ownPagesText } from '../storage/folder/conflict-copies.ts';
import { encodePage } from '../storage/folder/page-bytes.ts';
import { readFront } from '../storage/read.ts';
import type { Job } from './job.ts';
import { sortOutLibrary } from './library.ts';
import { readMarkdownFolder, textOf, type MarkdownFolder } from './markdown-folder.ts';
import { placeIn } from './places.ts';
import { withBackup, withSpareNames, type WholeCampaign } from './restore.ts';
import { walk } from './walk.ts';

/** The entry that takes an Iron Vault campaign's marks, if it has no last entry to take them. */
const CARRIED_OVER = 'Where things stand';

async function* bytesOf(file: string): AsyncGenerator<Uint8Array> {
  yield* createReadStream(file);
}

async function withSource<Result>(
  source: string,
  job: Job,
  use: (found: WholeCampaign | MarkdownFolder) => Promise<Result>,
): Promise<Result> {
  const stat = statSync(source, { throwIfNoEntry: false });
  if (!stat) throw new Error(`There is no folder or backup at ${source}.`);
  if (stat.isFile() && !MARKDOWN_FILE.test(source)) return withBackup(source, use);
  if (!stat.isDirectory()) throw new Error(`${source} is a single file. Choose the folder that holds it.`);
  if (!(await isCampaign(source))) return use(await readMarkdownFolder(source, job));
  const { files, folders, notes } = await walk(source, job);
  const copies = withSpareNames(files.map(({ path, size }) => ({ path, size, content: bytesOf(join(source, path)) })));
  return use({ name: basename(resolve(source)), files: copies.files, folders, notes: [...notes, ...copies.notes] });
}

async function isCampaign(folder: string): Promise<boolean> {
  if (!existsSync(join(folder, FRONT_PAGE))) return false;
  return /^sortes *:/im.test(await readFront(folder));
}

export function lookAt(source: string, library: string, job: Job): Promise<ImportSource> {
  return withSource<ImportSource>(source, job, async (found) => {
    if ('plan' in found) {
      const carried = found.records.length > 0 ? (await arranged(found, {})).carried : undefined;
      const plan = { ...found.plan, notes: [...(carried?.notes ?? []), ...found.plan.notes] };
      return { kind: 'folder', name: carried?.name || basename(resolve(source)), plan };
    }
    const { name, files, notes } = await sortOutLibrary(found, library, job);
    return { kind: 'whole', name, files: files.length, notes };
  });
}

export interface Importing {
  readonly source: string;
  readonly folder: string;
  /** The folder of the pages that campaigns share. */
  readonly library: string;
  /** The campaign's name, where the folder's cannot be the same. A backup keeps its own. */
  readonly title?: string;
  readonly kinds?: Readonly<Record<string, ImportKind>>;
  readonly job: Job;
}

/** Makes `folder`, whole or not at all, and returns the notes on what was left out. */
export function importTo(importing: Importing): Promise<string[]> {
  const { source, folder, library, job } = importing;
  async function* inTurn(files: readonly FolderFile[]): AsyncGenerator<FolderFile> {
    for (const [index, file] of files.entries()) {
      await job.pause(index, files.length);
      yield file;
    }
  }
  return withSource(source, job, async (found) => {
    if (placeIn(source, folder) !== null)
      throw new Error('The campaign cannot go inside its source. Choose another place.');
    if ('plan' in found) {
      const { files, notes } = await converted(found, importing);
      await makeWholeFolder(folder, inTurn(files));
      return [...found.plan.notes, ...notes, ...(found.plan.doubts ?? []).map(sayDoubt)];
    }
    const whole = await sortOutLibrary(found, library, job);
    const empty = whole.folders.map(partsOf);
    await makeWholeFolder(folder, inTurn(whole.files));
    for (const parts of empty) await mkdir(join(folder, ...parts), { recursive: true });
    await whole.addToLibrary(folder);
    return [...whole.notes];
  });
}

/** Where the files go, and what an Iron Vault campaign brings besides. */
async function arranged(
  { plan, resolver, records, datasworn }: MarkdownFolder,
  kinds: Readonly<Record<string, ImportKind>>,
): Promise<Arrangement & { rewriter: Rewriter; carried?: CarriedOver }> {
  const arrangement = arrange(plan, kinds);
  const rewriter = new Rewriter(arrangement.pages, arrangement.others, resolver);
  if (records.length === 0) return { ...arrangement, rewriter };
  const { carryOver } = await import('#shared/import/iron-vault/carry-over.ts');
  const carried = await carryOver({
    records,
    datasworn,
    sources: plan.pages,
    moves: arrangement.pages,
    relink: (source, words) =>
      rewriter.page({ source, path: pagePath(FOLDERS.entry, CARRIED_OVER), kind: 'entry' }, words),
    stamp: stamper(Date.now),
  });
  const final = arrange(plan, kinds, carried.games);
  return { ...final, rewriter: new Rewriter(final.pages, final.others, resolver), carried };
}

async function converted(
  found: MarkdownFolder,
  { source, title, kinds = {} }: Importing,
): Promise<{ files: FolderFile[]; notes: readonly string[] }> {
  const { pages, others, notes, rewriter, carried } = await arranged(found, kinds);
  const asFront = (text: string): string => asFrontPage(carried?.asFront(text) ?? text, title);
  const foot = carried?.foot ?? '';
  const lastEntry = pages.findLast(({ kind }) => kind === 'entry');
  const hasRoom = lastEntry !== undefined && !found.unread.has(lastEntry.source);
  const nextEntry = pagePath(FOLDERS.entry, CARRIED_OVER, (entryNumber(lastEntry?.path ?? '') ?? 0) + 1);
  async function* pageBytes(page: (typeof pages)[number]): AsyncGenerator<Uint8Array> {
    const bytes = await readFile(join(source, page.source));
    const read = textOf(bytes);
    if ('fault' in read) return yield bytes;
    let text = rewriter.page(page, read.text);
    if (page.kind === 'front') text = asFront(text);
    if (page === lastEntry && foot) text += (text.endsWith('\n') ? '\n' : '\n\n') + foot;
    yield text === read.text ? bytes : encodePage(text, bytes);
  }
  const paths = new Set(pages.map(({ path }) => path));
  // The player has seen each of these in the plan, as a page.
  const own = [...paths].filter((path) => lookalike(path, paths));
  const files = [
    ...(own.length > 0 ? [{ path: OWN_PAGES, content: ownPagesText(own) }] : []),
    ...(pages.some(({ kind }) => kind === 'front') ? [] : [{ path: FRONT_PAGE, content: asFront('') }]),
    ...pages.map((page) => ({ path: page.path, content: pageBytes(page) })),
    ...(foot && !hasRoom ? [{ path: nextEntry, content: foot }] : []),
    ...others.map((other) => ({ path: other.path, content: bytesOf(join(source, other.source)) })),
  ];
  return { files, notes: [...(carried?.notes ?? []), ...notes] };
}
