/**
 * What the files do not hold yet, kept in the application folder. Each line is a list of records that count together
 * or, if the line was cut short, not at all. A log's first line restates all that is unsaved.
 */
import { dirname, join } from 'node:path';
import type { TextChange } from '#shared/api.ts';
import type { Placing } from '#shared/pages/identities.ts';
import { changesBetween } from '#shared/text/changes.ts';
import type { Reserve } from '../app-folder/reserve.ts';
import type { Disk } from '../disk/disk.ts';
import { ifPossible } from '../disk/failure.ts';
import { makeFolders, syncFolders } from '../disk/safe-write.ts';
import type { CampaignFolder } from '../folder/campaign-folder.ts';
import type { MovePlan } from '../folder/moves.ts';
import type { LoadedPage } from './loaded-page.ts';
import { LogTie, type Tie } from './log-tie.ts';

/** By path. */
export type Fingerprints = Readonly<Record<string, string>>;

export type LogRecord =
  | {
      readonly type: 'page';
      readonly id: number;
      readonly path: string;
      readonly base: string | null;
      /** From the base to the present text. */
      readonly changes: readonly TextChange[];
      readonly offered?: string;
      readonly isTyped?: boolean;
      readonly versions: readonly { text: string; reason: string }[];
    }
  | { readonly type: 'typed'; readonly id: number; readonly changes: readonly TextChange[] }
  | { readonly type: 'edited'; readonly id: number; readonly changes: readonly TextChange[]; readonly reason?: string }
  | { readonly type: 'renamed'; readonly id: number; readonly path: string }
  | { readonly type: 'writing' | 'written'; readonly id: number }
  | { readonly type: 'moves'; readonly plan: MovePlan | null }
  /** Without its note, a page that comes to a path which another has left would pass for a sync's copy of that one. */
  | { readonly type: 'placed'; readonly notes: readonly Placing[] }
  | { readonly type: 'tied'; readonly tie: Tie & { readonly folder: string } }
  /** The campaign has been saved elsewhere, and with `wasLeft` the player has gone on there. */
  | { readonly type: 'rescued'; readonly fingerprints: Fingerprints; readonly wasLeft: boolean };

/** With everything saved, a log longer than this is thrown away. */
const LONG_ENOUGH = 2_000_000;
const LOG_NAME = /^edits-(\d+)\.log$/;

const numberOf = (file: string): number => Number(/(\d+)\.log$/.exec(file)?.[1] ?? 0);

/** Oldest first. */
export function logsIn(disk: Disk, folder: string): string[] {
  const names = disk.list(folder).flatMap(({ name }) => (LOG_NAME.test(name) ? name : []));
  return names.sort((a, b) => numberOf(a) - numberOf(b)).map((name) => join(folder, name));
}

/** The records of a log's whole lines. */
export function readLog(disk: Disk, file: string): LogRecord[] {
  const lines: LogRecord[][] = [];
  const whole = disk.read(file).toString().split('\n').slice(0, -1);
  ifPossible(() => whole.forEach((line) => lines.push(JSON.parse(line) as LogRecord[])));
  return lines.flat();
}

export function snapshotOf(page: LoadedPage): LogRecord {
  const changes = page.unsaved ? changesBetween(page.baseText(), page.text.toString()) : [];
  // A file that has the text already may not have been synced, so its write still counts as under way.
  const offered = page.offered ?? (page.unsaved && changes.length === 0 ? page.text : null);
  return {
    type: 'page',
    id: page.id,
    path: page.path,
    base: page.base?.toString() ?? null,
    changes,
    offered: offered?.toString(),
    isTyped: page.isTyped,
    versions: page.versions.map(({ text, reason }) => ({ text: text.toString(), reason })),
  };
}

interface OpenLog {
  readonly file: string;
  bytes: number;
  /** The pages that it has a snapshot of, and the tie that it last stated. */
  readonly pages: Set<number>;
  tie?: Tie;
  /** Those still to be synced. */
  folders: string[];
}

export class EditLog {
  readonly tie: LogTie;
  readonly reserve: Reserve;
  /** True while some typing is in no log. */
  isBehind = false;
  /** The files' fingerprints from when the campaign was saved elsewhere, if it has been since they last caught up. */
  rescued: Fingerprints | null = null;
  /** True if that was in this run, and not only read from a log. */
  private isJustRescued = false;
  private readonly campaign: CampaignFolder;
  private readonly disk: Disk;
  private readonly folder: string;
  private readonly unsaved: () => { pages: LoadedPage[]; plan: MovePlan | null; notes: readonly Placing[] };
  /** Oldest first. */
  private logs: string[];
  /** Null before the first record, and after a failure, since a line may then be torn. */
  private open: OpenLog | null = null;

  constructor(campaign: CampaignFolder, folder: string, reserve: Reserve, unsaved: EditLog['unsaved']) {
    this.campaign = campaign;
    this.disk = campaign.disk;
    this.folder = folder;
    this.reserve = reserve;
    this.unsaved = unsaved;
    this.tie = new LogTie(campaign);
    this.logs = logsIn(this.disk, folder);
  }

  /** Takes over a log that was kept for this campaign in another place. */
  async adopt(file: string): Promise<void> {
    const { disk } = this;
    const place = dirname(file);
    const next = this.nextFile();
    const older = place !== this.folder && logsIn(disk, place).includes(file) ? logsIn(disk, place) : [];
    for (const each of older) if (each !== file) disk.remove(each);
    await syncFolders(disk, makeFolders(disk, this.folder));
    disk.rename(file, next);
    this.logs.push(next);
    await syncFolders(disk, [place, this.folder]);
  }

  /** Adds `records`, which are about `pages` and have not been applied to them yet. It does not wait for the device. */
  append(pages: readonly LoadedPage[], records: readonly LogRecord[]): void {
    const log = this.open ?? this.begin();
    this.open = null;
    this.write(log, pages, records);
    this.open = log;
  }

  /** As `append`, for what goes ahead with or without the log. False if it could not be written. */
  tryAppend(pages: readonly LoadedPage[], records: readonly LogRecord[]): boolean {
    ifPossible(() => this.append(pages, records));
    this.isBehind ||= this.open === null && records.some(({ type }) => type === 'typed');
    return this.open !== null;
  }

  /** Notes that a page's base or path has been changed from outside. */
  restate(page: LoadedPage): void {
    const known = this.open ? this.open.pages.delete(page.id) : this.logs.length > 0;
    if (known || page.unsaved) this.tryAppend([page], []);
  }

  noteRescue(fingerprints: Fingerprints): void {
    this.rescued = fingerprints;
    this.isJustRescued = true;
    this.tryAppend([], [{ type: 'rescued', fingerprints, wasLeft: false }]);
  }

  /**
   * Call on closing with something unsaved. If the player is going on in a copy, a log that cannot say so must go, or it
   * would bring back what they delete there.
   */
  leave(): void {
    if (!this.rescued || !this.isJustRescued) return;
    const isNoted = this.tryAppend([], [{ type: 'rescued', fingerprints: this.rescued, wasLeft: true }]);
    if (!isNoted) ifPossible(() => this.discard());
  }

  /** Makes all that was appended outlast a power cut. */
  async sync(): Promise<void> {
    // If the campaign's disk is failing, the log matters all the more.
    await this.tie.sync().catch(() => undefined);
    if (this.open && this.tie.isTied && this.open.tie !== this.tie.current) this.append([], []);
    const log = this.open ?? this.begin();
    const older = this.logs.slice(0, -1);
    try {
      await this.disk.syncFile(log.file);
      await syncFolders(this.disk, log.folders);
      log.folders = [];
      this.remove(older);
    } catch (error) {
      if (this.open === log) this.open = null;
      throw error;
    }
  }

  /** Call when everything is saved. Throws the log away, unless more can usefully be added to it. */
  tidy(closing: boolean): void {
    this.isBehind = false;
    if (!closing && this.open && !this.rescued && this.open.bytes < LONG_ENOUGH) return;
    ifPossible(() => this.discard());
    // Notes that the campaign's disk has refused are nowhere else, so a new log begins with them.
    if (this.unsaved().notes.length > 0) this.tryAppend([], []);
  }

  discard(): void {
    this.open = this.rescued = null;
    this.remove(this.logs);
    this.tie.end();
  }

  private begin(): OpenLog {
    const { pages, plan, notes } = this.unsaved();
    const file = this.nextFile();
    ifPossible(() => this.tie.hold());
    // The application folder itself may be new, and not synced by whoever made it.
    const folders = ['.', '..', '../../..', '../../../..'].map((up) => join(this.folder, up));
    this.reserve.spendOn(0, () => folders.push(...makeFolders(this.disk, this.folder)));
    const log = { file, bytes: 0, pages: new Set<number>(), folders };
    const rescue = this.rescued ? [{ type: 'rescued' as const, fingerprints: this.rescued, wasLeft: false }] : [];
    this.logs.push(file);
    try {
      this.write(log, pages, [{ type: 'moves', plan }, { type: 'placed', notes }, ...rescue]);
    } catch (error) {
      ifPossible(() => this.remove([file]));
      throw error;
    }
    this.isBehind = false;
    return (this.open = log);
  }

  /** Adds one line, which first states whatever the log does not know yet. */
  private write(log: OpenLog, pages: readonly LoadedPage[], records: readonly LogRecord[]): void {
    const { disk } = this;
    const tie = this.tie.isTied ? this.tie.current : undefined;
    const tied = tie && tie !== log.tie ? [{ type: 'tied', tie: { ...tie, folder: this.campaign.root } }] : [];
    const unlogged = pages.filter((page) => !log.pages.has(page.id));
    const line = `${JSON.stringify([...tied, ...unlogged.map(snapshotOf), ...records])}\n`;
    const bytes = Buffer.byteLength(line);
    this.reserve.spendOn(bytes, (isRetry) => {
      if (isRetry && (disk.stat(log.file)?.size ?? 0) > log.bytes) disk.truncate(log.file, log.bytes);
      disk.append(log.file, line);
    });
    for (const page of unlogged) log.pages.add(page.id);
    log.bytes += bytes;
    log.tie = tie;
  }

  private remove(files: readonly string[]): void {
    for (const file of files) {
      this.disk.remove(file);
      this.logs = this.logs.filter((each) => each !== file);
    }
  }

  private nextFile(): string {
    return join(this.folder, `edits-${numberOf(this.logs.at(-1) ?? '') + 1}.log`);
  }
}
