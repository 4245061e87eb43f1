/** The few file operations that storage needs, so that tests can make any one of them fail. */

type Chunk = string | Uint8Array;
export type Content = Chunk | Iterable<Chunk> | AsyncIterable<Chunk>;

export type EntryKind = 'file' | 'folder' | 'link' | 'other';

export interface DiskStat {
  readonly kind: EntryKind;
  readonly size: number;
  readonly modified: number;
  /** Differs after any write to the file, even one that puts its size and time back. */
  readonly fingerprint: string;
  readonly mode: number;
  /** It has a size and takes no room, so its bytes are probably in the cloud. */
  readonly isPlaceholder: boolean;
}

/**
 * Failures carry Node's error codes. Only what waits for the device is asynchronous, so a check and the rename that
 * depends on it have nothing between them.
 */
export interface Disk {
  /** Describes a link itself, not its target. Null if nothing is there. */
  stat(path: string): DiskStat | null;
  realPath(path: string): string;
  isWritable(path: string): boolean;
  /** Empty if the folder is not there. */
  list(folder: string): { name: string; kind: EntryKind }[];
  read(file: string): Buffer;
  /** Reads a file or lists a folder in the background, so that doing so again is quick. It may never end, and holds up no other. */
  fetch(path: string, kind: EntryKind): Promise<void>;
  /** Makes a new file and syncs its bytes. Its name lasts only once its folder is synced. */
  create(file: string, content: Content, mode?: number): Promise<void>;
  /** Outlives the process at once, and a power cut after `syncFile`. */
  append(file: string, text: string): void;
  /** Cuts a file down to `size` bytes. */
  truncate(file: string, size: number): void;
  syncFile(file: string): Promise<void>;
  syncFolder(folder: string): Promise<void>;
  /** Its parent must exist. */
  makeFolder(folder: string): void;
  rename(from: string, to: string): void;
  /** Removes a file, or a folder with all that it holds, if it is there. */
  remove(path: string): void;
  /** Takes the lock called `name` until the returned function is called or the process dies. Null if it is taken. */
  lock(name: string): Promise<(() => Promise<void>) | null>;
  /**
   * Calls `hint` with each path under `folders` that may have changed, and with null when any might have. It starts
   * later the more `files` there are.
   */
  watch(folders: readonly string[], wanted: (path: string) => boolean, hint: Hint, files: number): () => void;
}

export type Hint = (path: string | null) => void;
