/** Makes links follow their page's rename, a few pages at a time between the scheduler's other jobs. */
import type { BatchStep, RenameProgress } from '#shared/api.ts';
import { merge } from '#shared/merge/merge.ts';
import { LIBRARY } from '#shared/pages/paths.ts';
import { respeller, reversed, type Renaming, type Respell } from '#shared/pages/renaming.ts';
import type { Queue } from '../disk/concurrency.ts';
import { NotHere } from '../disk/downloads.ts';
import { causeOf, Refusal } from '../disk/failure.ts';
import { nameOf } from '../pages/page-texts.ts';
import type { Emit, Workspace } from '../pages/workspace.ts';
import { newNoteFile, noteFilesIn, readNote, removeHalfWrittenNotes, removeNote, writeNote } from './rename-notes.ts';
import { rewritePages, type Rewriting } from './rewrite.ts';

/** Few enough that a save or a new page hardly waits behind them. */
const PAGES_A_TURN = 16;
/** The renderer folds the campaign again whenever it hears of changed pages, so it hears of many at once. */
const PAGES_AN_ANNOUNCEMENT = 500;

/** One rename's way through the pages. */
export class Rename {
  readonly note: string;
  readonly renaming: Renaming;
  readonly label: string;
  /** The pages still to be looked at, in order, and how many there were. */
  left = new Set<string>();
  total = 0;
  /** What each rewritten page said before, and how it was rewritten, for an undo. */
  originals = new Map<string, { readonly text: string; readonly respell: Respell }>();
  /** The unfinished renames of the same page that this one has taken over. */
  earlier: readonly Rename[] = [];
  isBeingUndone = false;

  constructor(note: string, renaming: Renaming, label = `Renamed “${renaming.formers[0]?.name}”`) {
    this.note = note;
    this.renaming = renaming;
    this.label = label;
  }

  goThrough(paths: Iterable<string>): void {
    this.left = new Set(paths);
    this.total = this.left.size;
  }

  /** `moved` has where each page that has moved is now. */
  follow(moved: ReadonlyMap<string, string>): void {
    this.left = new Set([...this.left].map((path) => moved.get(path) ?? path));
    this.originals = new Map([...this.originals].map(([path, original]) => [moved.get(path) ?? path, original]));
  }
}

interface Surroundings {
  readonly queue: Queue;
  readonly retryMs: number;
  readonly emit: Emit;
  readonly apply: Rewriting['apply'];
  /** Makes any moves that the files do not show yet. */
  finishMoves(): Promise<void>;
}

export class Renames {
  private readonly workspace: Workspace;
  private readonly around: Surroundings;
  /** Oldest first. */
  private readonly pending = new Set<Rename>();
  private readonly unannounced = new Set<string>();
  private failure: string | undefined;
  private isWorking = false;
  private retry: NodeJS.Timeout | undefined;
  private stopped = false;

  constructor(workspace: Workspace, around: Surroundings) {
    this.workspace = workspace;
    this.around = around;
  }

  /** Takes up the renames that were left unfinished, here or on another computer. */
  async resume(): Promise<void> {
    const { folder } = this.workspace;
    removeHalfWrittenNotes(folder);
    for (const note of noteFilesIn(folder)) {
      await folder.fetch(note);
      const renaming = readNote(folder, note);
      if (renaming) this.start(new Rename(note, renaming));
    }
  }

  /** Call it just before the rename's batch, in the same job of the queue. If the batch fails, this comes to nothing. */
  async begin({ to, formers }: Renaming, label?: string): Promise<Rename> {
    const earlier = [...this.pending].filter(({ renaming }) => formers.some(({ path }) => path === renaming.to));
    const renaming = { to, formers: [...formers, ...earlier.flatMap((each) => each.renaming.formers)] };
    const rename = new Rename(newNoteFile(), renaming, label);
    rename.earlier = earlier;
    await writeNote(this.workspace.folder, rename.note, renaming);
    this.start(rename);
    return rename;
  }

  /**
   * Puts back the links that have been rewritten, and only then undoes the batch, so that both names lead to the page
   * meanwhile. If it fails or the process ends, the rename is finished instead. `undoBatch` is run in a job of the queue.
   */
  async undo(rename: Rename, undoBatch: () => Promise<unknown>): Promise<void> {
    const { workspace } = this;
    const { to, formers } = rename.renaming;
    const [former] = formers;
    if (!former || rename.isBeingUndone || !workspace.paths.has(to)) {
      throw new Refusal('The page has been changed since, so its rename can no longer be undone.');
    }
    const respellBack = reversed(former, to, nameOf(workspace, to));
    const rewrite = (now: string, path: string): string => {
      const original = rename.originals.get(path);
      const merged = original && merge(original.respell(original.text, path), now, original.text);
      return merged && !merged.overlaps ? merged.text : respellBack(now, path);
    };
    rename.isBeingUndone = true;
    try {
      await this.inTurn(async () => {
        await writeNote(workspace.folder, rename.note, rename.renaming);
        rename.goThrough(rename.originals.keys());
        this.pending.add(rename);
      });
      while (rename.left.size > 0) {
        const paths = await this.fetchNext(rename);
        await this.inTurn(() => this.rewrite(rename, paths, `Undo: ${rename.label}`, rewrite));
      }
      await this.inTurn(async () => {
        this.announce();
        await undoBatch();
        for (const earlier of rename.earlier) {
          this.start(earlier);
          await writeNote(workspace.folder, earlier.note, earlier.renaming);
        }
      });
    } finally {
      rename.isBeingUndone = false;
      this.start(rename);
    }
  }

  /** Call it after every batch, with the steps that undo that. `finished` are the renames that can still be undone. */
  follow(undoing: readonly BatchStep[], finished: readonly Rename[]): void {
    const moved = new Map(undoing.flatMap((step) => (step.op === 'move' ? [[step.to, step.path] as const] : [])));
    if (moved.size > 0) for (const rename of new Set([...this.pending, ...finished])) rename.follow(moved);
  }

  /** Call it in a job of the queue. What is left is done at the next opening. */
  stop(): void {
    this.stopped = true;
    clearTimeout(this.retry);
  }

  private start(rename: Rename): void {
    const paths = [...this.workspace.paths].filter((path) => !path.startsWith(LIBRARY));
    rename.goThrough(paths);
    this.pending.add(rename);
    this.tell();
    void this.work();
  }

  private async work(): Promise<void> {
    if (this.isWorking) return;
    this.isWorking = true;
    clearTimeout(this.retry);
    const next = (): Rename | undefined => [...this.pending].find(({ isBeingUndone }) => !isBeingUndone);
    try {
      for (let rename = next(); rename; rename = next()) await this.advance(rename);
    } catch (error) {
      this.failure = causeOf(error);
      this.announce();
      this.tell();
      if (!this.stopped) this.retry = setTimeout(() => void this.work(), this.around.retryMs);
    } finally {
      this.isWorking = false;
    }
  }

  private async advance(rename: Rename): Promise<void> {
    const { workspace } = this;
    const { to } = rename.renaming;
    await workspace.fetch(to);
    const paths = await this.fetchNext(rename);
    await this.inTurn(async () => {
      if (rename.isBeingUndone) return;
      const isThere = rename.left.size > 0 && workspace.paths.has(to);
      if (isThere && workspace.folder.isAwaited(to)) throw new NotHere();
      const respell = isThere && respeller(rename.renaming, nameOf(workspace, to), workspace.paths);
      if (respell) {
        const keep = (path: string, text: string): unknown => rename.originals.set(path, { text, respell });
        return this.rewrite(rename, paths, rename.label, respell, keep);
      }
      this.announce();
      await removeNote(workspace.folder, rename.note);
      this.pending.delete(rename);
    });
  }

  /** The pages that the player has opened come first. */
  private async fetchNext({ left }: Rename): Promise<string[]> {
    const open = [...this.workspace.pages.keys()].filter((path) => left.has(path));
    const paths = [...new Set([...open, ...left])].slice(0, PAGES_A_TURN);
    await Promise.all(paths.map((path) => this.workspace.fetch(path)));
    return paths;
  }

  /** Throws if none of the pages could be dealt with. Those that fail go behind the rest. */
  private async rewrite(
    { left }: Rename,
    wanted: readonly string[],
    label: string,
    rewrite: Respell,
    keep?: (path: string, before: string) => unknown,
  ): Promise<void> {
    const { workspace } = this;
    const paths = wanted.filter((path) => left.has(path));
    const changed: Rewriting['changed'] = (path, before, isAnnounced) => {
      keep?.(path, before);
      if (!isAnnounced) this.unannounced.add(path);
    };
    const there = paths.filter((path) => workspace.paths.has(path));
    const failures = await rewritePages(workspace, there, { label, rewrite, apply: this.around.apply, changed });
    for (const path of paths) left.delete(path);
    for (const path of failures.keys()) left.add(path);
    if (this.unannounced.size >= PAGES_AN_ANNOUNCEMENT) this.announce();
    if (failures.size > 0 && failures.size === paths.length) throw [...failures.values()][0];
  }

  private inTurn(job: () => Promise<void>): Promise<void> {
    return this.around.queue.run(async () => {
      if (this.stopped) throw new Refusal('The campaign has been closed.');
      await this.around.finishMoves();
      await job();
      this.failure = undefined;
      this.tell();
    });
  }

  private announce(): void {
    const changed = [...this.unannounced].filter((path) => this.workspace.paths.has(path));
    this.unannounced.clear();
    this.workspace.announce({ changed });
  }

  /** Sends the renderer how far each has come. */
  tell(): void {
    const progress = [...this.pending].map(({ renaming, left, total, isBeingUndone }): RenameProgress => ({
      path: renaming.to,
      done: total - left.size,
      total,
      ...(isBeingUndone && { isBeingUndone }),
      ...(this.failure !== undefined && { cause: this.failure }),
    }));
    this.around.emit('renames.changed', progress);
  }
}
