import fs from 'node:fs';
import { open, writeFile } from 'node:fs/promises';
import { BackgroundReads } from './background-reads.ts';
import type { Content, Disk, EntryKind } from './disk.ts';
import { codeOf } from './failure.ts';
import { lock } from './lock.ts';
import { watch } from './watch.ts';

/** NTFS keeps a file up to this size inside its own record, where it takes no room. */
const RESIDENT_BYTES = process.platform === 'win32' ? 511 : 0;

function kindOf(entry: fs.Stats | fs.Dirent): EntryKind {
  if (entry.isFile()) return 'file';
  if (entry.isDirectory()) return 'folder';
  return entry.isSymbolicLink() ? 'link' : 'other';
}

function unlessAbsent<Found>(look: () => Found): Found | undefined {
  try {
    return look();
  } catch (error) {
    if (codeOf(error) === 'ENOENT' || codeOf(error) === 'ENOTDIR') return undefined;
    throw error;
  }
}

async function sync(path: string, flags: string): Promise<void> {
  const handle = await open(path, flags);
  await handle.sync().finally(() => handle.close());
}

const background = new BackgroundReads();

const isWhole = (content: Content): content is string | Uint8Array =>
  typeof content === 'string' || ArrayBuffer.isView(content);

/** Each piece must be written before the next is asked for. A new buffer for each would keep the garbage collector busy. */
async function* inOneBuffer(pieces: Exclude<Content, string | Uint8Array>): AsyncGenerator<Uint8Array> {
  let buffer = Buffer.alloc(0);
  for await (const piece of pieces) {
    if (typeof piece !== 'string') yield piece;
    else {
      if (buffer.length < 3 * piece.length) buffer = Buffer.allocUnsafe(4 * piece.length);
      yield buffer.subarray(0, buffer.write(piece));
    }
  }
}

export const realDisk: Disk = {
  stat(path) {
    const found = unlessAbsent(() => fs.lstatSync(path, { throwIfNoEntry: false }));
    if (!found) return null;
    const { size, mtimeMs, ctimeMs, ino, mode, blocks } = found;
    return {
      kind: kindOf(found),
      size,
      modified: mtimeMs,
      fingerprint: `${ino} ${size} ${ctimeMs}`,
      mode: mode & 0o777,
      isPlaceholder: found.isFile() && blocks === 0 && size > RESIDENT_BYTES,
    };
  },
  realPath(path) {
    try {
      return fs.realpathSync.native(path);
    } catch {
      // Windows cannot name the volume of a RAM disk or of some cloud drives. Any real fault is met again here.
      return fs.realpathSync(path);
    }
  },
  isWritable(path) {
    try {
      fs.accessSync(path, fs.constants.W_OK);
      const found = fs.statSync(path);
      // An administrator may write anywhere, but the owner's wish still counts. Windows gives folders no such bit.
      return (found.mode & 0o222) !== 0 || (process.platform === 'win32' && found.isDirectory());
    } catch {
      return false;
    }
  },
  list(folder) {
    const entries = unlessAbsent(() => fs.readdirSync(folder, { withFileTypes: true })) ?? [];
    return entries.map((entry) => {
      // OneDrive's files are reparse points, which a Windows listing reports as links.
      const exact = entry.isSymbolicLink() && fs.lstatSync(`${folder}/${entry.name}`, { throwIfNoEntry: false });
      return { name: entry.name, kind: kindOf(exact || entry) };
    });
  },
  read: (file) => fs.readFileSync(file),
  fetch: (path, kind) => background.read(path, kind === 'folder'),
  async create(file, content, mode) {
    const handle = await open(file, 'wx');
    try {
      // Some file systems, such as a memory stick's, have no permissions to keep.
      if (mode !== undefined) await handle.chmod(mode).catch(() => undefined);
      await writeFile(handle, isWhole(content) ? content : inOneBuffer(content));
      await handle.sync();
    } finally {
      await handle.close();
    }
  },
  append: (file, text) => fs.appendFileSync(file, text, { mode: 0o600 }),
  truncate: (file, size) => fs.truncateSync(file, size),
  syncFile: (file) => sync(file, 'r+'),
  async syncFolder(folder) {
    // Windows and some network drives cannot sync a folder, and need not.
    if (process.platform === 'win32') return;
    await sync(folder, 'r').catch((error: unknown) => {
      if (codeOf(error) !== 'EINVAL' && codeOf(error) !== 'ENOTSUP') throw error;
    });
  },
  makeFolder: (folder) => fs.mkdirSync(folder),
  rename: (from, to) => fs.renameSync(from, to),
  remove: (path) => fs.rmSync(path, { recursive: true, force: true }),
  lock,
  watch,
};
