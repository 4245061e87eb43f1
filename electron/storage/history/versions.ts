/** Each version is a gzipped text, at `.sortes/history/<the page's path>/<time> <reason>.gz`. */
import { gunzipSync } from 'node:zlib';
import type { Version } from '#shared/api.ts';
import { safeFileName } from '#shared/pages/names.ts';
import { ifPossible, isHopeless, Refusal } from '../disk/failure.ts';
import { gzipped } from '../disk/gzip.ts';
import { underSortes, type CampaignFolder } from '../folder/campaign-folder.ts';
import { decodePage, LARGEST_PAGE, storable } from '../folder/page-bytes.ts';
import { isInTrash } from './trash.ts';

const VERSION = /^(\d{1,15}) ([^/]+)\.gz$/;
const HOUR = 3_600_000;
const DAY = 24 * HOUR;
const ALWAYS_KEPT = 20;

/** Up to each age, one version is kept for each stretch of time. */
const THINNING = [
  { age: HOUR, every: 60_000 },
  { age: DAY, every: HOUR },
  { age: 30 * DAY, every: DAY },
  { age: 365 * DAY, every: 30 * DAY },
  { age: Infinity, every: 365 * DAY },
];

export function historyFolder(path: string): string {
  return isInTrash(path) ? `${path}.history` : underSortes('history', path);
}

/** Newest first. */
export function listVersions(folder: CampaignFolder, path: string): Version[] {
  const place = historyFolder(path);
  return folder
    .filesUnder(place)
    .flatMap((file) => {
      const [id, time, reason] = VERSION.exec(file.slice(place.length + 1)) ?? [];
      return id && reason ? [{ id, time: Number(time), reason }] : [];
    })
    .sort((a, b) => b.time - a.time);
}

export async function readVersion(folder: CampaignFolder, path: string, id: string): Promise<string> {
  if (VERSION.test(id)) await folder.fetch(`${historyFolder(path)}/${id}`);
  const file = VERSION.test(id) && folder.read(`${historyFolder(path)}/${id}`);
  if (!file) throw new Refusal('That version is no longer in the history.');
  try {
    return decodePage(gunzipSync(file.bytes, { maxOutputLength: LARGEST_PAGE }));
  } catch {
    throw new Refusal('That version is damaged and cannot be read.');
  }
}

/** Adds a version, unless it is empty or the newest one is the same, and thins out the rest. Returns the folders to sync. */
export async function keepVersion(
  folder: CampaignFolder,
  path: string,
  text: string,
  reason: string,
): Promise<string[]> {
  if (text.trim() === '') return [];
  const versions = listVersions(folder, path);
  const [newest] = versions;
  if (newest && (await readVersion(folder, path, newest.id).catch(() => null)) === text) return [];
  const time = Math.max(Date.now(), (newest?.time ?? 0) + 1);
  const name = `${time} ${safeFileName(reason.slice(0, 60))}.gz`;
  const folders = await folder.replace(`${historyFolder(path)}/${name}`, await gzipped(storable(text)));
  for (const { id } of surplus(versions, time)) {
    ifPossible(() => folder.disk.remove(folder.locate(`${historyFolder(path)}/${id}`)));
  }
  return folders;
}

/** A history that can never be written, as when `.sortes` is a link, does not stand in the way of saving. */
export function keepVersionIfAllowed(...version: Parameters<typeof keepVersion>): Promise<string[]> {
  return keepVersion(...version).catch((error: unknown) => (isHopeless(error) ? [] : Promise.reject(error)));
}

/** The reason for the version that is kept before the change called `label`. */
export function reasonBefore(label: string): string {
  return `Before “${label.slice(0, 50)}”`;
}

/** Of `versions`, newest first, those to delete. The oldest of each stretch of time stays, as any mistake came after it. */
export function surplus(versions: readonly Version[], now: number): Version[] {
  const stretchOf = ({ time }: Version): string => {
    const { every = 1 } = THINNING.find(({ age }) => now - time < age) ?? {};
    return `${every} ${Math.floor(time / every)}`;
  };
  return versions.filter((version, index) => {
    const older = versions[index + 1];
    return index >= ALWAYS_KEPT && older !== undefined && stretchOf(older) === stretchOf(version);
  });
}
