/** Follows what other programs do to the campaign's files. Nothing here may run during a save or a batch. */
import { setTimeout as pause } from 'node:timers/promises';
import { merge } from '#shared/merge/merge.ts';
import { removals, type Removal } from '#shared/merge/removals.ts';
import { changesBetween } from '#shared/text/changes.ts';
import { inParallel, inSlices } from '../disk/concurrency.ts';
import { NotHere } from '../disk/downloads.ts';
import { ifPossible, Refusal } from '../disk/failure.ts';
import { fetchDoubtful, separateCopies, writeConflictCopy } from '../folder/conflict-copies.ts';
import { isGitsWork, isInGit } from '../folder/git.ts';
import { makeMoves, type FileMove } from '../folder/moves.ts';
import { decodePage, encodePage } from '../folder/page-bytes.ts';
import { isInTrash, trashPathFor } from '../history/trash.ts';
import { historyFolder } from '../history/versions.ts';
import { textFrom, type LoadedPage } from '../pages/loaded-page.ts';
import type { Workspace } from '../pages/workspace.ts';
import { commonBase } from './common-base.ts';

/** How often a file may be found still changing before it is taken as it is. */
const MOST_WAITS = 10;

export const sameBytes = (one: Buffer | null, other: Buffer | null): boolean =>
  one && other ? one.equals(other) : one === other;

export class OutsideEdits {
  private readonly workspace: Workspace;
  private readonly settleMs: number;
  /** The fingerprints of the files that `settle` last found to have stopped changing. */
  private rested = new Map<LoadedPage, string>();

  /** A file must rest for `settleMs` before it is believed: a program that writes in place empties it first. */
  constructor(workspace: Workspace, settleMs: number) {
    this.workspace = workspace;
    this.settleMs = settleMs;
  }

  /** Looks at the hinted paths, or with null at everything. */
  async look(hints: ReadonlySet<string> | null): Promise<void> {
    const { workspace } = this;
    const suspects = hints ?? new Set([...workspace.fingerprints.keys(), ...workspace.pages.keys()]);
    let relist = hints === null;
    const touched = new Map<string, string>();
    await inSlices(suspects, (path) => {
      const fingerprint = workspace.paths.has(path) ? this.fingerprintOf(path) : '';
      if (!fingerprint) relist = true;
      // An edit straight after a save may not change the fingerprint, so an open page's bytes are always compared.
      else if (fingerprint !== workspace.fingerprints.get(path) || workspace.pages.get(path)?.fault === null)
        touched.set(path, fingerprint);
    });
    if (relist) await this.relist();
    const changed: string[] = [];
    try {
      await inParallel(touched, async ([path, fingerprint]) => {
        const page = workspace.pages.get(path);
        if (page && !(await this.catchUpIfHere(page))) return;
        if (!page || page.fault) changed.push(path);
        workspace.fingerprints.set(path, fingerprint);
      });
    } finally {
      workspace.announce({ changed: changed.filter((path) => workspace.paths.has(path)) });
    }
  }

  /** Brings the list of pages and conflict copies up to date. */
  private async relist(): Promise<void> {
    const { workspace } = this;
    const { folder } = workspace;
    if (workspace.plan) return;
    let all = new Set(folder.list().paths);
    const isMissing = (path: string): boolean => !all.has(path);
    // An editor that saves by deleting and renaming leaves a gap.
    if (this.settleMs > 0 && [...workspace.paths].some(isMissing)) {
      await pause(this.settleMs);
      all = new Set(folder.list().paths);
    }
    folder.insistOnBeingThere();

    const fresh = [...all].filter((path) => !workspace.paths.has(path) && !workspace.copies.has(path));
    await Promise.all([fetchDoubtful(folder, fresh, all), workspace.notes.refresh()]);
    // One of the new files may be an open page under another name.
    const sizes = new Set(
      [...workspace.pages.values()].filter(({ path }) => isMissing(path)).map(({ base }) => base?.length),
    );
    if (sizes.size > 0)
      await Promise.all(
        fresh.filter((path) => sizes.has(workspace.stat(path)?.size)).map((path) => folder.fetch(path)),
      );
    const { pages: found, conflicts } = separateCopies(folder, fresh, all);
    for (const copy of [...workspace.copies.keys()].filter(isMissing)) workspace.copies.delete(copy);
    for (const { copy, path } of conflicts) workspace.copies.set(copy, path);

    const added = new Set(found);
    const removed: string[] = [];
    const moved: FileMove[] = [];
    for (const path of [...workspace.paths].filter(isMissing)) {
      const page = workspace.pages.get(path);
      const to = page && this.newPathOf(page, added);
      if (!to && page?.unsaved) continue;
      workspace.paths.delete(path);
      workspace.fingerprints.delete(path);
      if (page && to) {
        added.delete(to);
        workspace.pages.delete(path);
        workspace.pages.set((page.path = to), page);
        workspace.log.restate(page);
        moved.push({ path, to });
      } else removed.push(path);
    }
    for (const path of found) workspace.paths.add(path);
    workspace.announce({ added: [...added], removed, moved, byOthers: true });

    await this.keepTraces(removed, moved);
    const returned = [...added, ...moved.map(({ to }) => to)].flatMap((path) => workspace.pages.get(path) ?? []);
    await inParallel(returned, async (page) => void (await this.catchUpIfHere(page)));
  }

  /** False if the file is still on its way. It is looked at again when it comes. */
  private async catchUpIfHere(page: LoadedPage): Promise<boolean> {
    try {
      await this.catchUp(page);
      return true;
    } catch (error) {
      if (error instanceof NotHere) return false;
      throw error;
    }
  }

  /** Waits for the files of many pages at once, so that `catchUp` need not wait for each, nor list the folder for each. */
  async settle(pages: readonly LoadedPage[]): Promise<void> {
    this.rested = new Map();
    if (pages.length < 2) return;
    const touched = pages.filter(({ path }) => this.fingerprintOf(path) !== this.workspace.fingerprints.get(path));
    const rested = await this.untilSettled(touched);
    if ([...rested.values()].includes('')) await this.relist();
    this.rested = rested;
  }

  /** Merges the page's file into its text, if that has changed. Returns what the file holds, or null for no file. */
  async catchUp(page: LoadedPage): Promise<Buffer | null> {
    const { folder } = this.workspace;
    const read = async (): Promise<Buffer | null> => {
      await folder.fetch(page.path);
      return folder.read(page.path)?.bytes ?? null;
    };
    let bytes: Buffer | null;
    let theirs: string;
    try {
      if (!page.fault && sameBytes(await read(), page.base)) return page.base;
      const hasRested = this.rested.get(page) === this.fingerprintOf(page.path);
      this.rested.delete(page);
      if (!hasRested) await this.untilSettled([page]);
      bytes = await read();
      if (!bytes && !hasRested && !isInTrash(page.path)) {
        await this.relist();
        bytes = await read();
      }
      if (!bytes || (!page.fault && sameBytes(bytes, page.base))) return bytes;
      theirs = decodePage(bytes);
    } catch (error) {
      if (!(error instanceof Refusal)) throw error;
      if (!page.fault) await this.giveUp(page, error.message);
      return null;
    }
    await this.takeIn(page, bytes, theirs);
    return bytes;
  }

  private async takeIn(page: LoadedPage, bytes: Buffer, theirs: string): Promise<void> {
    const { workspace } = this;
    const { text: base, isOutdated } = commonBase(workspace.folder, page, theirs);
    let merged = merge(base, page.text.toString(), theirs);
    if (merged.overlaps) {
      const copy = await writeConflictCopy(workspace.folder, page.path, bytes);
      if (!isInTrash(copy)) workspace.copies.set(copy, page.path);
      // The player has gone on typing.
      merged = merge(base, page.text.toString(), theirs);
    }
    const before = page.text.toString();
    const untyped = page.earlierTexts()[0]?.toString() ?? before;
    const changes = changesBetween(before, merged.text);
    const isNews = (changes.length > 0 || page.fault !== null) && workspace.paths.has(page.path);
    page.tookIn(bytes, changes);
    if (isOutdated) page.keep('As another program saved it', textFrom(theirs));
    workspace.log.restate(page);
    if (page.isSeen) workspace.offers.noteEdit(page, this.wordsToOffer(page, before, untyped));
    if (isOutdated) workspace.offers.noteOutdated(page, theirs);
    workspace.announce({ changed: isNews ? [page.path] : [] });
  }

  /** What an outside edit has taken out of the text `before`, less what the player has plainly meant to go. */
  private wordsToOffer(page: LoadedPage, before: string, untyped: string): Removal[] {
    const { folder, log } = this.workspace;
    const lost = removals(before, page.text.toString(), untyped);
    if (lost.length === 0 || (isGitsWork(folder, page.path) && isInGit(folder, before))) return [];
    return log.tie.isAnotherUnderWay() ? lost.filter(({ words }) => !untyped.includes(words)) : lost;
  }

  /** The file must not be written any more, so any unsaved text goes into a conflict copy. */
  private async giveUp(page: LoadedPage, fault: string): Promise<void> {
    const { workspace } = this;
    page.fault = fault;
    try {
      if (page.unsaved) {
        const copy = await writeConflictCopy(workspace.folder, page.path, encodePage(page.text.toString(), page.base));
        workspace.copies.set(copy, page.path);
      }
    } catch (error) {
      page.fault = null;
      throw error;
    }
    page.keep('Before an outside edit');
    page.change(changesBetween(page.text.toString(), page.baseText()));
    page.base ??= Buffer.alloc(0);
    page.offered = null;
    page.unsaved = false;
    workspace.log.restate(page);
    workspace.announce({ changed: [page.path] });
  }

  /** A page that is gone has been renamed if another computer has noted that, or a new file holds exactly what it did. */
  private newPathOf({ path: old, base }: LoadedPage, added: ReadonlySet<string>): string | undefined {
    const { folder, pages, notes } = this.workspace;
    const home = notes.identities.homeOf(old);
    if (added.has(home) && !pages.get(home)?.unsaved) return home;
    return [...added].find((path) => {
      let same = false;
      ifPossible(() => (same = folder.holds(path, base)));
      return same && !pages.get(path)?.unsaved;
    });
  }

  /** An open page that was deleted goes to the trash, and one that was renamed takes its history along. */
  private async keepTraces(removed: readonly string[], moved: readonly FileMove[]): Promise<void> {
    const { folder, pages } = this.workspace;
    const histories = moved.map(({ path, to }) => ({ path: historyFolder(path), to: historyFolder(to) }));
    await Promise.allSettled([
      histories.length > 0 && makeMoves(folder, histories),
      inParallel(removed, async (path) => {
        const bytes = pages.get(path)?.base;
        if (bytes?.length) await folder.write(trashPathFor(path), bytes);
      }),
    ]);
  }

  private fingerprintOf(path: string): string {
    try {
      return this.workspace.folder.stat(path)?.fingerprint ?? '';
    } catch (error) {
      if (error instanceof Refusal) return '';
      throw error;
    }
  }

  /** Waits until the files stop changing, and returns the last fingerprint of each. */
  private async untilSettled(pages: readonly LoadedPage[]): Promise<Map<LoadedPage, string>> {
    const fingerprints = new Map(pages.map((page) => [page, this.fingerprintOf(page.path)]));
    let restless = pages;
    for (let waits = 0; waits < MOST_WAITS && this.settleMs > 0 && restless.length > 0; waits++) {
      await pause(this.settleMs);
      restless = restless.filter((page) => {
        const [before, now] = [fingerprints.get(page), this.fingerprintOf(page.path)];
        fingerprints.set(page, now);
        return now !== before || (now !== '' && this.workspace.folder.stat(page.path)?.size === 0);
      });
    }
    return fingerprints;
  }
}
