/** A disk in memory that keeps apart what has been synced from what has not, and can fail at any operation. */
import { basename, dirname, resolve, sep } from 'node:path';
import type { Content, Disk, Hint } from '../disk/disk.ts';

interface File {
  readonly kind: 'file';
  bytes: Buffer;
  synced: Buffer;
  mode: number;
  changed: number;
  isPlaceholder?: boolean;
}

interface Folder {
  readonly kind: 'folder';
  names: Map<string, Entry>;
  readonly synced: Map<string, Entry>;
}

type Entry = File | Folder;

/** One change of names, which a power cut keeps whole or not at all. An absent entry removes the name. */
type Naming = { folder: Folder; name: string; entry?: Entry }[];

/** What is left after the end: everything (a kill), or what was synced, with or without the names and torn bytes. */
export type Ending = 'kill' | 'power cut' | 'power cut that keeps names';

/** The operations that change nothing. */
const READS = ['stat', 'list', 'read', 'realPath', 'fetch'];

export const failure = (code: string): Error => Object.assign(new Error(code), { code });

const newFolder = (): Folder => ({ kind: 'folder', names: new Map(), synced: new Map() });

async function bytesOf(content: Content): Promise<Buffer> {
  if (typeof content === 'string' || content instanceof Uint8Array) return Buffer.from(content);
  const chunks = [];
  for await (const chunk of content) chunks.push(Buffer.from(chunk));
  return Buffer.concat(chunks);
}

export class SimulatedDisk {
  /** Runs before each operation of a process. It may throw, change files, end the process or return a delay. */
  before: (operation: keyof Disk, path: string) => unknown = () => {};
  /** Renames into or out of this folder fail as they do between two disks. */
  otherDisk: string | null = null;
  /** How many bytes all the files together may hold. */
  capacity = Infinity;
  private readonly root = newFolder();
  private unsynced: Naming[] = [];
  private readonly locks = new Set<string>();
  private readonly hints = new Set<Hint>();
  private clock = 0;
  /** The time, and never the same twice. */
  private readonly tick = () => (this.clock = Math.max(this.clock + 1, Date.now()));
  private life = 0;

  /** The disk as one process sees it, until `end`. */
  process(): Disk {
    const { life } = this;
    return this.access((operation, path) => {
      const delay = life === this.life && this.before(operation, path);
      if (life !== this.life) throw failure('EIO');
      return delay;
    });
  }

  /** The disk as a test or another program sees it. */
  readonly plain = this.access(() => {});

  /** Has `strike` run before the nth write from now on. Returns the function that says whether it has. */
  atWrite(nth: number, strike: () => unknown, withReads = false): () => boolean {
    let count = 0;
    this.before = (operation) => (withReads || !READS.includes(operation)) && ++count === nth && strike();
    return () => count >= nth;
  }

  endAtWrite(nth: number, ending: Ending): () => boolean {
    return this.atWrite(nth, () => this.end(ending));
  }

  end(ending: Ending): void {
    this.life++;
    this.locks.clear();
    this.hints.clear();
    if (ending === 'kill') return;
    if (ending === 'power cut that keeps names') this.unsynced.forEach(commit);
    this.unsynced = [];
    const revert = (entry: Entry): void => {
      if (entry.kind === 'folder') return (entry.names = new Map(entry.synced)).forEach(revert);
      const torn = ending === 'power cut' ? 0 : (entry.bytes.length - entry.synced.length) >> 1;
      entry.bytes = entry.synced = entry.bytes.subarray(0, entry.synced.length + torn);
    };
    revert(this.root);
  }

  /** Writes a file for good, as another program would. */
  put(file: string, content: string | Uint8Array): void {
    let folder = this.root;
    const link = (name: string, entry: Entry): void => {
      const naming = [{ folder, name, entry }];
      this.name(naming);
      this.sync(folder);
    };
    for (const name of partsOf(dirname(file))) {
      if (!folder.names.has(name)) link(name, newFolder());
      folder = folder.names.get(name) as Folder;
    }
    const bytes = Buffer.from(content);
    link(basename(file), { kind: 'file', bytes, synced: bytes, mode: 0o644, changed: this.tick() });
  }

  /** Leaves only the file's name and size, as iCloud and OneDrive do, until it is fetched. */
  evict(file: string): void {
    (this.find(file) as File).isPlaceholder = true;
  }

  /** Copies the files of one folder into another, as `cp -a from/. to` does. */
  copy(from: string, to: string): void {
    for (const path of Object.keys(this.files(from))) this.put(resolve(to, path), this.plain.read(resolve(from, path)));
  }

  /** The text of every file under `folder`, by relative path. */
  files(folder: string): Record<string, string> {
    return Object.fromEntries(
      this.plain.list(folder).flatMap(({ name, kind }) => {
        const path = resolve(folder, name);
        if (kind === 'file') return [[name, this.plain.read(path).toString()]];
        return Object.entries(this.files(path)).map(([inner, text]) => [`${name}/${inner}`, text]);
      }),
    );
  }

  get used(): number {
    const sizeOf = (entry: Entry): number =>
      entry.kind === 'file'
        ? entry.bytes.length
        : [...entry.names.values()].reduce((sum, each) => sum + sizeOf(each), 0);
    return sizeOf(this.root);
  }

  private get room(): number {
    return this.capacity === Infinity ? Infinity : Math.max(0, this.capacity - this.used);
  }

  /** Tells the watchers that anything may have changed. */
  hint(): void {
    for (const hint of this.hints) hint(null);
  }

  private access(step: (operation: keyof Disk, path: string) => unknown): Disk {
    const file = (path: string): File => {
      const entry = this.find(path);
      if (entry?.kind !== 'file') throw failure(entry ? 'EISDIR' : 'ENOENT');
      return entry;
    };
    const add = <Made extends Entry>(path: string, entry: Made): Made => {
      if (this.find(path)) throw failure('EEXIST');
      this.name([{ ...this.placeOf(path), entry }]);
      return entry;
    };
    const empty = (mode = 0o644): File => ({ kind: 'file', bytes: Buffer.of(), synced: Buffer.of(), mode, changed: 0 });
    // A write is two operations, so that a failure can leave half of it.
    const write = (operation: keyof Disk, path: string, entry: File, bytes: Buffer): void => {
      entry.changed = this.tick();
      const { room } = this;
      entry.bytes = Buffer.concat([entry.bytes, bytes.subarray(0, Math.min(room, bytes.length >> 1))]);
      if (bytes.length > room) throw failure('ENOSPC');
      step(operation, path);
      entry.bytes = Buffer.concat([entry.bytes, bytes.subarray(bytes.length >> 1)]);
    };
    return {
      stat: (path) => {
        step('stat', path);
        const entry = this.find(path);
        if (entry?.kind !== 'file')
          return entry
            ? { kind: 'folder', size: 0, modified: 0, fingerprint: '', mode: 0o755, isPlaceholder: false }
            : null;
        const { bytes, changed, mode, isPlaceholder = false } = entry;
        return {
          kind: 'file',
          size: bytes.length,
          modified: changed,
          fingerprint: String(changed),
          mode,
          isPlaceholder,
        };
      },
      realPath: (path) => {
        step('realPath', path);
        if (!this.find(path)) throw failure('ENOENT');
        return path;
      },
      isWritable: (path) => {
        const entry = this.find(path);
        return entry?.kind === 'folder' || ((entry?.mode ?? 0) & 0o222) !== 0;
      },
      list: (path) => {
        step('list', path);
        const entry = this.find(path);
        return entry?.kind === 'folder' ? [...entry.names].map(([name, { kind }]) => ({ name, kind })) : [];
      },
      read: (path) => (step('read', path), file(path).bytes),
      fetch: async (path) => {
        await step('fetch', path);
        const entry = this.find(path);
        if (entry?.kind === 'file') entry.isPlaceholder = false;
      },
      create: async (path, content, mode) => {
        await step('create', path);
        const entry = add(path, empty(mode));
        write('create', path, entry, await bytesOf(content));
        await step('syncFile', path);
        entry.synced = entry.bytes;
      },
      append: (path, text) => {
        step('append', path);
        write('append', path, this.find(path) ? file(path) : add(path, empty()), Buffer.from(text));
      },
      truncate: (path, size) => {
        step('truncate', path);
        const entry = file(path);
        entry.bytes = entry.bytes.subarray(0, size);
        entry.synced = entry.synced.subarray(0, size);
      },
      syncFile: async (path) => {
        const { bytes } = file(path);
        await step('syncFile', path);
        file(path).synced = bytes;
      },
      syncFolder: async (path) => {
        await step('syncFolder', path);
        const folder = this.find(path);
        if (folder?.kind !== 'folder') throw failure('ENOENT');
        this.sync(folder);
      },
      makeFolder: (path) => (step('makeFolder', path), void add(path, newFolder())),
      rename: (from, to) => {
        step('rename', to);
        const entry = this.find(from);
        if (!entry) throw failure('ENOENT');
        if (this.otherDisk && from.startsWith(this.otherDisk) !== to.startsWith(this.otherDisk)) throw failure('EXDEV');
        this.name([this.placeOf(from), { ...this.placeOf(to), entry }]);
      },
      remove: (path) => {
        step('remove', path);
        if (this.find(path)) this.name([this.placeOf(path)]);
      },
      lock: async (name) => {
        if (this.locks.has(name)) return null;
        this.locks.add(name);
        return async () => void this.locks.delete(name);
      },
      watch: (_folders, _wanted, hint) => {
        this.hints.add(hint);
        return () => void this.hints.delete(hint);
      },
    };
  }

  private find(path: string): Entry | undefined {
    let entry: Entry | undefined = this.root;
    for (const name of partsOf(path)) entry = entry?.kind === 'folder' ? entry.names.get(name) : undefined;
    return entry;
  }

  private placeOf(path: string): { folder: Folder; name: string } {
    const folder = this.find(dirname(path));
    if (folder?.kind !== 'folder') throw failure(folder ? 'ENOTDIR' : 'ENOENT');
    return { folder, name: basename(path) };
  }

  private name(naming: Naming): void {
    for (const { folder, name, entry } of naming) setName(folder.names, name, entry);
    this.unsynced.push(naming);
  }

  /** Keeps the folder's changes, and with a rename what came before it in the other folder. */
  private sync(folder: Folder): void {
    const folders = new Set([folder]);
    const due = new Set<Naming>();
    for (const naming of [...this.unsynced].reverse()) {
      if (!naming.some((each) => folders.has(each.folder))) continue;
      due.add(naming);
      for (const each of naming) folders.add(each.folder);
    }
    this.unsynced.filter((naming) => due.has(naming)).forEach(commit);
    this.unsynced = this.unsynced.filter((naming) => !due.has(naming));
  }
}

const knownParts = new Map<string, readonly string[]>();

/** Every drive of Windows is this one disk. The same few paths are asked for millions of times. */
function partsOf(path: string): readonly string[] {
  let parts = knownParts.get(path);
  if (!parts) knownParts.set(path, (parts = resolve(path).split(sep).slice(1).filter(Boolean)));
  return parts;
}

function setName(names: Map<string, Entry>, name: string, entry?: Entry): void {
  if (entry) names.set(name, entry);
  else names.delete(name);
}

function commit(naming: Naming): void {
  for (const { folder, name, entry } of naming) setName(folder.synced, name, entry);
}
