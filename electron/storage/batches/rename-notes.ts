/** While links are still to follow a rename, the campaign holds a note of it, so that any computer can finish it. */
import { randomBytes } from 'node:crypto';
import * as z from 'zod/mini';
import type { Renaming } from '#shared/pages/renaming.ts';
import { ifPossible, isHopeless } from '../disk/failure.ts';
import { TEMPORARY } from '../disk/safe-write.ts';
import type { CampaignFolder } from '../folder/campaign-folder.ts';

export const RENAMING = '.sortes/renaming';
const NAME = /^\d{1,15}-[0-9a-f]{8}\.json$/;

const words = z.string().check(z.minLength(1), z.maxLength(4096));
const StoredRenaming = z.object({ to: words, formers: z.array(z.object({ path: words, name: words })) });

export function newNoteFile(): string {
  return `${RENAMING}/${Date.now()}-${randomBytes(4).toString('hex')}.json`;
}

/** Oldest first. */
export function noteFilesIn(folder: CampaignFolder): string[] {
  const names = folder.namesIn(RENAMING).filter((name) => NAME.test(name));
  return names.sort().map((name) => `${RENAMING}/${name}`);
}

/** Null if it cannot be read. Its links then stay as they are, and still lead there. */
export function readNote(folder: CampaignFolder, file: string): Renaming | null {
  try {
    return StoredRenaming.parse(JSON.parse(folder.read(file)?.bytes.toString() ?? ''));
  } catch {
    return null;
  }
}

/** A note that can never be written, as when `.sortes` is a link, does not stand in the way of the rename. */
export async function writeNote(folder: CampaignFolder, file: string, renaming: Renaming): Promise<void> {
  await folder.write(file, JSON.stringify(renaming)).catch((error: unknown) => {
    if (!isHopeless(error)) throw error;
  });
}

/** It is synced, since a note that came back would rewrite links that the player has typed since. */
export async function removeNote(folder: CampaignFolder, file: string): Promise<void> {
  folder.insistOnBeingThere();
  if (!noteFilesIn(folder).includes(file)) return;
  folder.disk.remove(folder.locate(file));
  await folder.disk.syncFolder(folder.locate(RENAMING));
}

export function removeHalfWrittenNotes(folder: CampaignFolder): void {
  for (const name of folder.namesIn(RENAMING)) {
    if (TEMPORARY.test(name)) ifPossible(() => folder.disk.remove(folder.locate(`${RENAMING}/${name}`)));
  }
}
