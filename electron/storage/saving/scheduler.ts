import type { SaveState } from '#shared/api.ts';
import { Queue } from '../disk/concurrency.ts';
import { causeOf, ifPossible } from '../disk/failure.ts';
import { mayHoldPages } from '../folder/campaign-folder.ts';
import { mayHoldGameFiles } from '../folder/game-files.ts';
import { leadsToMoveNotes } from '../history/move-notes.ts';
import { OutsideEdits } from '../outside/outside-edits.ts';
import type { Workspace, Emit } from '../pages/workspace.ts';
import { save } from './save.ts';

export interface Timing {
  /** From a change to the write that saves it, and so also the least time between two writes. */
  readonly saveMs: number;
  /** Between tries while the disk is failing. */
  readonly retryMs: number;
  /** How long a file that another program has touched must rest. */
  readonly settleMs: number;
}

export const TIMING: Timing = { saveMs: 1000, retryMs: 2000, settleMs: 30 };

/** A flush gives up after outside edits have overtaken it this many times running. */
const MOST_PASSES = 20;

/** Decides when to save and when to look for outside changes, and tells the renderer the save state. Idle, it has no timer. */
export class Scheduler {
  private readonly outside: OutsideEdits;
  /** Everything that writes to the campaign, or compares its files with the workspace, runs as a job of this queue. */
  readonly queue = new Queue();
  private readonly workspace: Workspace;
  private readonly timing: Timing;
  private readonly emit: Emit;
  private readonly afterLook: (hasNewFiles: boolean) => Promise<void>;
  private told: SaveState = { state: 'saved' };
  private failure: string | null = null;
  private timer: NodeJS.Timeout | null = null;
  private looking: NodeJS.Timeout | null = null;
  /** Paths to look at, or null for all of them. */
  private hints: Set<string> | null = new Set();
  private unwatch: (() => void) | null = null;
  private stopped = false;

  /** `afterLook` follows each look that the watcher asks for, in the same job of the queue. */
  constructor(workspace: Workspace, timing: Timing, emit: Emit, afterLook: Scheduler['afterLook']) {
    this.afterLook = afterLook;
    this.workspace = workspace;
    this.timing = timing;
    this.emit = emit;
    this.outside = new OutsideEdits(workspace, timing.settleMs);
  }

  watch(): void {
    const { folder, paths } = this.workspace;
    const wanted = (file: string): boolean => {
      const path = folder.pathOf(file);
      return !path || mayHoldPages(path) || leadsToMoveNotes(path);
    };
    const hint = (file: string | null): void => this.lookSoon(file && folder.pathOf(file));
    this.unwatch = folder.disk.watch([folder.root, folder.library ?? []].flat(), wanted, hint, paths.size);
  }

  /** Notes that `path` may have changed, or with null that any might have. */
  lookSoon(path: string | null): void {
    if (path) this.hints?.add(path);
    else this.hints = null;
    this.looking ??= setTimeout(() => {
      this.looking = null;
      void this.queue.run(async () => {
        const hasNewFiles = !this.hints || [...this.hints].some((each) => !this.workspace.paths.has(each));
        if (!this.hints || [...this.hints].some(mayHoldGameFiles)) this.emit('games.changed', null);
        await this.look();
        if (this.stopped || this.failure !== null) return;
        await this.afterLook(hasNewFiles);
        this.saveIfDue();
      });
    }, this.timing.settleMs);
  }

  /** Call when the workspace has changed. */
  saveSoon(afterMs = this.timing.saveMs): void {
    if (this.stopped) return;
    this.timer ??= setTimeout(() => {
      this.timer = null;
      this.queue.run(() => this.stopped || this.pass()).catch(() => undefined);
    }, afterMs);
    this.tell();
  }

  /** Saves all that has been changed so far, or throws why not. Call it in a job of the scheduler's queue. */
  async flush(): Promise<void> {
    for (let passes = 0; passes < MOST_PASSES; passes++) if (await this.pass()) return;
    throw new Error('Another program keeps changing a page, so it could not be saved.');
  }

  /** Sends the save state even if it has not changed, for a renderer that has just started. */
  retell(): void {
    this.emit('save.state', this.told);
  }

  async stop(): Promise<void> {
    this.stopped = true;
    clearTimeout(this.timer ?? undefined);
    this.unwatch?.();
    clearTimeout(this.looking ?? undefined);
  }

  /** Follows the hints that have come in, and any `more`. Call it in a job of the scheduler's queue. */
  async look(more?: string): Promise<void> {
    if (more) this.hints?.add(more);
    if (this.stopped || this.workspace.plan) return;
    const { hints } = this;
    this.hints = new Set();
    try {
      await this.outside.look(hints);
      this.saveIfDue();
    } catch (error) {
      this.fail(error);
    }
  }

  private saveIfDue(): void {
    if ([...this.workspace.pages.values()].some((page) => page.unsaved || page.versions.length > 0)) this.saveSoon();
  }

  private async pass(): Promise<boolean> {
    const { workspace } = this;
    clearTimeout(this.timer ?? undefined);
    this.timer = null;
    let whole: boolean;
    try {
      whole = await save(workspace, this.outside);
      if (this.failure !== null) await this.recover();
    } catch (error) {
      this.fail(error);
      throw new Error(causeOf(error), { cause: error });
    }
    if (workspace.isSaved()) ifPossible(() => workspace.log.tidy(false));
    else this.saveSoon();
    this.tell();
    return whole;
  }

  /** After a failure, looks at every file and watches again, since a watch ends when its disk is unplugged. */
  private async recover(): Promise<void> {
    await this.outside.look(null);
    this.failure = null;
    void this.workspace.log.reserve.fill();
    if (!this.unwatch || this.stopped) return;
    this.unwatch();
    this.watch();
  }

  private fail(error: unknown): void {
    this.failure = causeOf(error);
    this.saveSoon(this.timing.retryMs);
  }

  private tell(): void {
    const now: SaveState =
      this.failure === null
        ? { state: this.workspace.isSaved() ? 'saved' : 'saving' }
        : { state: 'failing', cause: this.failure, ...(this.workspace.log.isBehind && { atRisk: true }) };
    if (JSON.stringify(now) === JSON.stringify(this.told)) return;
    this.told = now;
    this.retell();
  }
}
