/** One player's computer for a test: a disk, real or simulated, with a campaign on it, and storage running. */
import { mkdirSync, mkdtempSync, realpathSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { dirname, join, resolve } from 'node:path';
import { onTestFinished, vi } from 'vitest';
import type { StorageEvents } from '#shared/api.ts';
import type { Disk } from '../disk/disk.ts';
import { realDisk } from '../disk/real-disk.ts';
import { openStorage, type Storage } from '../index.ts';
import { TIMING, type Timing } from '../saving/scheduler.ts';
import { Editor, type Call } from './editor.ts';
import { SimulatedDisk, type Ending } from './simulated-disk.ts';

export const FRONT = '---\nsortes: 1\n---\n';

type Files = Record<string, string | Uint8Array>;

export function temporaryFolder(): string {
  const folder = realpathSync(mkdtempSync(join(tmpdir(), 'sortes-test-')));
  onTestFinished(() => rmSync(folder, { recursive: true, force: true }));
  return folder;
}

abstract class Machine {
  readonly root: string;
  readonly home: string;
  readonly folder: string;
  storage!: Storage;
  heard: { [Name in keyof StorageEvents]: StorageEvents[Name][] } = hearing();

  constructor(root: string) {
    this.root = root;
    this.home = join(root, 'home');
    this.folder = join(root, 'The Salt Road');
  }

  abstract write(path: string, content: string | Uint8Array): void;

  readonly call: Call = async (name, ...params) =>
    (this.storage.handlers[name] as (...all: unknown[]) => never)(...params);

  path = (path: string) => resolve(this.folder, path);
  open = () => this.call('campaign.open', { folder: this.folder });
  edit = (path: string) => Editor.open(this.call, path);
  flush = () => this.call('pages.flush');

  get state() {
    return this.heard['save.state'].at(-1);
  }

  /** Every page's text, as the app would show it. */
  async texts(): Promise<Record<string, string>> {
    const paths = (await this.call('pages.stat')).map(({ path }) => path);
    const pages = await this.call('pages.read', { paths });
    return Object.fromEntries(pages.map((page) => [page.path, 'text' in page ? page.text : `fault: ${page.fault}`]));
  }

  async versions(path: string): Promise<string[]> {
    const versions = await this.call('history.list', { path });
    return Promise.all(versions.map(({ id }) => this.call('history.read', { path, id })));
  }

  protected furnish(files: Files): void {
    for (const [path, content] of Object.entries({ 'campaign.md': FRONT, ...files })) this.write(path, content);
  }

  protected run(disk: Disk, timing: Timing, reserveBytes = 0): void {
    const heard = (this.heard = hearing());
    const { home, root: documents } = this;
    this.storage = openStorage({
      home,
      documents,
      disk,
      timing,
      reserveBytes,
      emit: (name, event) => heard[name].push(event),
    });
  }
}

const hearing = () => ({
  'pages.changed': [],
  'save.state': [],
  'offers.changed': [],
  'conflicts.changed': [],
  'games.changed': [],
  'mends.changed': [],
  'renames.changed': [],
  'downloads.changed': [],
});

/** Its timers are fake: nothing is saved until a test flushes or lets time pass. */
export class SimulatedMachine extends Machine {
  readonly disk = new SimulatedDisk();
  /** For the next start. */
  reserveBytes = 0;

  constructor(files: Files = {}) {
    super(resolve('/player'));
    if (!vi.isFakeTimers()) {
      // With a real `performance`, long work would yield wherever the computer happened to be slow.
      vi.useFakeTimers({ toFake: ['setTimeout', 'clearTimeout', 'Date', 'performance'] });
      onTestFinished(() => void vi.useRealTimers());
    }
    this.furnish(files);
    this.start();
  }

  start(): void {
    this.run(this.disk.process(), { ...TIMING, settleMs: 0 }, this.reserveBytes);
  }

  restart(ending: Ending) {
    this.disk.end(ending);
    this.start();
    return this.open();
  }

  write(path: string, content: string | Uint8Array): void {
    this.disk.put(this.path(path), content);
  }

  read = (path: string) => this.disk.plain.read(this.path(path)).toString();

  /** The campaign's files, less the history and the trash. */
  files(): Record<string, string> {
    return Object.fromEntries(
      Object.entries(this.disk.files(this.folder)).filter(([path]) => !path.startsWith('.sortes/')),
    );
  }

  /** Lets the watcher fire, and waits for storage to follow. */
  async notice(): Promise<void> {
    this.disk.hint();
    vi.advanceTimersByTime(1);
    await this.flush();
  }
}

export class RealMachine extends Machine {
  constructor(files: Files = {}) {
    super(temporaryFolder());
    this.furnish(files);
    this.run(realDisk, TIMING);
    onTestFinished(() => this.storage.close());
  }

  write(path: string, content: string | Uint8Array): void {
    mkdirSync(dirname(this.path(path)), { recursive: true });
    writeFileSync(this.path(path), content);
  }

  read = (path: string) => realDisk.read(this.path(path)).toString();
}

export async function opened(files: Files): Promise<SimulatedMachine> {
  const machine = new SimulatedMachine(files);
  await machine.open();
  return machine;
}
