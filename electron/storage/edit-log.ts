/**
 * What the files do not hold yet, kept in the application folder. Each line is a list of records that count together
 * or, if the line was cut short, not at all. A log's first line restates all that is unsaved, so only the newest log
 * with a whole first line matters.
 */
import { join } from 'node:path';
import type { TextChange } from '#shared/api.ts';
import { changesBetween } from '#shared/merge/changes.ts';
import type { Disk } from './disk.ts';
import { ifPossible } from './failure.ts';
import type { MovePlan } from './moves.ts';
import type { Page } from './page.ts';
import { makeFolders, syncFolders } from './safe-write.ts';

export type LogRecord =
  | {
      readonly type: 'page';
      readonly id: number;
      readonly path: string;
      readonly base: string | null;
      /** From the base to the present text. */
      readonly changes: readonly TextChange[];
      readonly offered?: string;
      readonly versions: readonly { text: string; reason: string }[];
    }
  | { readonly type: 'typed'; readonly id: number; readonly changes: readonly TextChange[] }
  | { readonly type: 'edited'; readonly id: number; readonly changes: readonly TextChange[]; readonly reason?: string }
  | { readonly type: 'renamed'; readonly id: number; readonly path: string }
  | { readonly type: 'writing' | 'written'; readonly id: number }
  | { readonly type: 'moves'; readonly plan: MovePlan | null };

/** With everything saved, a log longer than this is thrown away. */
const LONG_ENOUGH = 2_000_000;
const LOG_NAME = /^edits-(\d+)\.log$/;

function snapshotOf(page: Page): LogRecord {
  return {
    type: 'page',
    id: page.id,
    path: page.path,
    base: page.base?.toString() ?? null,
    changes: page.unsaved ? changesBetween(page.baseText(), page.text.toString()) : [],
    offered: page.offered?.toString(),
    versions: page.versions.map(({ text, reason }) => ({ text: text.toString(), reason })),
  };
}

export class EditLog {
  private readonly disk: Disk;
  private readonly folder: string;
  private readonly unsaved: () => { pages: Page[]; plan: MovePlan | null };
  /** Oldest first. */
  private logs: number[];
  /** Null before the first record, and after a failure, since a line may then be torn. */
  private open: { file: string; length: number; pages: Set<number>; folders: string[] } | null = null;

  constructor(disk: Disk, folder: string, unsaved: EditLog['unsaved']) {
    this.disk = disk;
    this.folder = folder;
    this.unsaved = unsaved;
    const numbers = disk.list(folder).map(({ name }) => Number(LOG_NAME.exec(name)?.[1]));
    this.logs = numbers.filter((number) => number > 0).sort((a, b) => a - b);
  }

  /** What an earlier run left. */
  read(): LogRecord[] {
    for (const number of [...this.logs].reverse()) {
      const lines: LogRecord[][] = [];
      try {
        const whole = this.disk.read(this.fileOf(number)).toString().split('\n').slice(0, -1);
        for (const line of whole) lines.push(JSON.parse(line) as LogRecord[]);
      } catch (error) {
        if (!(error instanceof SyntaxError)) throw error;
      }
      if (lines.length > 0) return lines.flat();
    }
    return [];
  }

  /** Adds `records`, which are about `pages` and have not been applied to them yet. It does not wait for the device. */
  append(pages: readonly Page[], records: readonly LogRecord[]): void {
    const log = this.open ?? this.begin();
    this.open = null;
    const strangers = pages.filter((page) => !log.pages.has(page.id));
    const line = `${JSON.stringify([...strangers.map(snapshotOf), ...records])}\n`;
    this.disk.append(log.file, line);
    for (const page of strangers) log.pages.add(page.id);
    log.length += line.length;
    this.open = log;
  }

  /** As `append`, for what goes ahead with or without the log. False if it could not be written. */
  tryAppend(pages: readonly Page[], records: readonly LogRecord[]): boolean {
    ifPossible(() => this.append(pages, records));
    return this.open !== null;
  }

  /** Notes that a page's base or path has been changed from outside. */
  restate(page: Page): void {
    const known = this.open ? this.open.pages.delete(page.id) : this.logs.length > 0;
    if (known || page.unsaved) this.tryAppend([page], []);
  }

  /** Makes all that was appended outlast a power cut. */
  async sync(): Promise<void> {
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

  /** Call when everything is saved. */
  tidy(closing: boolean): void {
    if (!closing && this.open && this.open.length < LONG_ENOUGH) return;
    this.open = null;
    ifPossible(() => this.remove(this.logs));
  }

  private begin(): NonNullable<EditLog['open']> {
    const { pages, plan } = this.unsaved();
    const number = (this.logs.at(-1) ?? 0) + 1;
    const file = this.fileOf(number);
    const line = `${JSON.stringify([...pages.map(snapshotOf), { type: 'moves', plan }])}\n`;
    // The application folder itself may be new, and not synced by whoever made it.
    const above = ['.', '..', '../..', '../../..'].map((up) => join(this.folder, up));
    const folders = [...makeFolders(this.disk, this.folder), ...above];
    this.logs.push(number);
    try {
      this.disk.append(file, line);
    } catch (error) {
      ifPossible(() => this.remove([number]));
      throw error;
    }
    return (this.open = { file, length: line.length, pages: new Set(pages.map((page) => page.id)), folders });
  }

  private remove(numbers: readonly number[]): void {
    for (const number of numbers) {
      this.disk.remove(this.fileOf(number));
      this.logs = this.logs.filter((each) => each !== number);
    }
  }

  private fileOf(number: number): string {
    return join(this.folder, `edits-${number}.log`);
  }
}
