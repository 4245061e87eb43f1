/**
 * While a change to several files is being made, the campaign holds all that is needed to finish it, so that it can be
 * finished wherever the folder goes. The file's name ends with how many halves of its moves are still to be made.
 */
import { gunzipSync } from 'node:zlib';
import * as z from 'zod/mini';
import { folderOf, LIBRARY } from '#shared/pages/paths.ts';
import { inSlices } from '../disk/concurrency.ts';
import { isHopeless } from '../disk/failure.ts';
import { gzipped } from '../disk/gzip.ts';
import { mayHoldPages, type CampaignFolder } from '../folder/campaign-folder.ts';
import type { FileMove, MovePlan } from '../folder/moves.ts';
import { snapshotOf } from './edit-log.ts';
import type { LoadedPage } from './loaded-page.ts';
import type { LogTie, Tie } from './log-tie.ts';
import { replay } from './replay.ts';

export const UNFINISHED = '.sortes/unfinished';
const NAME = /^([0-9a-f]{16})-(\d{1,9})-([012])\.json\.gz$/;
const LARGEST = 500_000_000;

const Moves = z.array(z.object({ path: z.string(), to: z.string() }));
const Stored = z.object({
  halves: z.array(Moves).check(z.maxLength(2)),
  /** The size of each file that was to move in the first half. */
  sizes: z.record(z.string(), z.number()),
  pages: z.array(
    z.object({
      path: z.string(),
      base: z.nullable(z.string()),
      changes: z.array(z.object({ from: z.int(), to: z.int(), insert: z.string() })),
    }),
  ),
});

/** A file in `.sortes/unfinished/`, as its name describes it. */
export interface UnfinishedFile extends Tie {
  readonly file: string;
  readonly halvesLeft: number;
}

const halvesOf = (plan: MovePlan | null): (readonly FileMove[])[] =>
  [plan?.now ?? [], plan?.next ?? []].filter((half) => half.length > 0);

/** The latest first. */
export function unfinishedIn(folder: CampaignFolder): UnfinishedFile[] {
  return folder
    .namesIn(UNFINISHED)
    .flatMap((name) => {
      const [, id, step, left] = NAME.exec(name) ?? [];
      return id ? [{ id, step: Number(step), halvesLeft: Number(left), file: `${UNFINISHED}/${name}` }] : [];
    })
    .sort((a, b) => b.step - a.step || a.halvesLeft - b.halvesLeft);
}

/** What is left of the change, and all of its moves. Null if it cannot be read, or asks what no batch would. */
export async function readUnfinished(
  folder: CampaignFolder,
  { file, halvesLeft }: UnfinishedFile,
): Promise<{ pages: LoadedPage[]; plan: MovePlan | null; halves: FileMove[][] } | null> {
  try {
    await folder.fetch(file, { largest: LARGEST });
    const json = gunzipSync(folder.read(file, LARGEST)?.bytes ?? '', { maxOutputLength: LARGEST }).toString();
    const stored = Stored.parse(JSON.parse(json));
    // The folder may come from a stranger, so it may not change the table library.
    const isOwn = (path: string): boolean => !path.toLowerCase().startsWith(LIBRARY);
    const halves = stored.halves.map((half) => half.filter(({ path, to }) => isOwn(path) && isOwn(to)));
    const snapshots = stored.pages.filter(({ path }) => isOwn(path));
    const paths = [...snapshots.map(({ path }) => path), ...halves.flat().flatMap(({ path, to }) => [path, to])];
    if (!paths.every(isForBatches) || halves.flat().some(({ path, to }) => `${to}/`.startsWith(`${path}/`)))
      return null;
    for (const path of paths) folder.locate(path);
    for (const place of new Set(paths.map(folderOf))) folder.insistOnRoomIn(place);

    const { pages } = replay(snapshots.map((page, id) => ({ ...page, type: 'page', id, versions: [] })));
    // Any of them may have been written already.
    for (const page of pages) page.offered = page.text;
    const left = halvesLeft === 2 && hasReachedSecondHalf(folder, stored) ? 1 : halvesLeft;
    const [now, next = []] = left > 0 ? halves.slice(-left) : [];
    return { pages, plan: now ? { now, next } : null, halves };
  } catch {
    return null;
  }
}

function isForBatches(path: string): boolean {
  return (
    /\.md(?:\.history)?$/i.test(path) && (mayHoldPages(path) || /^\.sortes\/(?:history|trash|moving)\//.test(path))
  );
}

/** A sync tool can bring the moved files before this file's new name, and the first half must not be made twice. */
function hasReachedSecondHalf(folder: CampaignFolder, { halves, sizes }: z.infer<typeof Stored>): boolean {
  const sources = new Map(halves[0]?.map(({ path, to }) => [to, path]));
  const verdicts = (halves[1] ?? []).map(({ path, to }) => {
    const [coming, leaving] = [sizes[sources.get(path) ?? ''], sizes[to]];
    const size = coming === leaving ? null : folder.stat(to)?.size;
    return size === coming ? 1 : size === leaving ? -1 : 0;
  });
  return verdicts.includes(1) && !verdicts.includes(-1);
}

/** Keeps the file in `.sortes/unfinished/` in step with the change that is under way. */
export class UnfinishedChange {
  /** Set when a change has been logged. No file may show any of it before `update`. */
  isDue = false;
  private readonly folder: CampaignFolder;
  private readonly tie: LogTie;
  /** The files that this process must remove. The last is the one in force. */
  private files: string[] = [];
  private isSynced = true;

  constructor(folder: CampaignFolder, tie: LogTie) {
    this.folder = folder;
    this.tie = tie;
  }

  /** Takes over the files that an earlier run left, the one in force last. */
  adopt(files: readonly string[]): void {
    this.files.push(...files);
  }

  async update(plan: MovePlan | null, pages: readonly LoadedPage[]): Promise<void> {
    const { folder } = this;
    const { id, step } = this.tie.current;
    const halves = halvesOf(plan);
    const file = `${UNFINISHED}/${id}-${step}-${halves.length}.json.gz`;
    const last = this.files.at(-1);
    if (this.isDue || (last !== undefined && last !== file && !folder.stat(last))) {
      const sizes = halves.length < 2 ? [] : await inSlices(halves[0] ?? [], ({ path }) => sizeOf(folder, path));
      const snapshots = await inSlices(pages, (page) => ({ ...snapshotOf(page), offered: undefined, versions: [] }));
      const json = JSON.stringify({ halves, sizes: Object.fromEntries(sizes.flat()), pages: snapshots });
      if (!this.files.includes(file)) this.files.push(file);
      await folder.write(file, await gzipped(json, { level: 1 })).catch((error: unknown) => {
        if (!isHopeless(error)) throw error;
        this.files = [];
      });
      this.isDue = false;
    } else if (last !== undefined && last !== file) {
      folder.disk.rename(folder.locate(last), folder.locate(file));
      this.files.splice(-1, 1, file);
      this.isSynced = false;
    }
    await this.keepOnly(1);
  }

  /** Call when all of the change is in the files. */
  finish(): Promise<void> {
    return this.keepOnly(0);
  }

  private async keepOnly(count: number): Promise<void> {
    const { folder } = this;
    while (this.files.length > count) {
      folder.insistOnBeingThere();
      folder.disk.remove(folder.locate(this.files[0] ?? ''));
      this.files.shift();
      this.isSynced = false;
    }
    if (!this.isSynced && folder.stat(UNFINISHED)) await folder.disk.syncFolder(folder.locate(UNFINISHED));
    this.isSynced = true;
  }
}

function sizeOf(folder: CampaignFolder, path: string): [string, number][] {
  const stat = folder.stat(path);
  return stat?.kind === 'file' ? [[path, stat.size]] : [];
}
