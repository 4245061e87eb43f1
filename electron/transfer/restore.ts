/** Reads a backup. All of its list is checked before a byte is unpacked, and each file as it comes. */
import { parse } from 'node:path';
import { promisify } from 'node:util';
// @ts-expect-error -- Its types describe only the CommonJS build.
import crc32 from 'buffer-crc32';
import yauzl, { type Entry, type Options, type ZipFile } from 'yauzl';
import { FRONT_PAGE } from '#shared/pages/paths.ts';
import { freePath, pathKey } from '../storage/disk/path-rules.ts';
import type { FolderFile } from '../storage/disk/safe-write.ts';
import { insistOnLimits } from './walk.ts';

export interface SizedFile extends FolderFile {
  readonly size: number;
}

/** A campaign that is copied as it stands. */
export interface WholeCampaign {
  readonly name: string;
  readonly files: readonly SizedFile[];
  readonly folders: readonly string[];
  readonly notes: readonly string[];
}

const FILE_TYPE = 0o170000;
const LINK_TYPE = 0o120000;

/** The files can be read only while `use` runs. */
export async function withBackup<Result>(
  file: string,
  use: (backup: WholeCampaign) => Promise<Result>,
): Promise<Result> {
  const damaged = (error: unknown): never => {
    const { message, syscall } = error as NodeJS.ErrnoException;
    if (syscall) throw error;
    const outside = /^(?:invalid relative path|absolute path): (.*)/s.exec(message)?.[1];
    if (outside) throw new Error(`${file} is refused: “${outside}” points outside its folder.`);
    throw new Error(`${file} is damaged, or is not a zip: ${message.replace(/\..*/s, '')}.`);
  };
  const open = promisify<string, Options, ZipFile>(yauzl.open);
  const zip = await open(file, { lazyEntries: true, autoClose: false }).catch(damaged);
  try {
    insistOnLimits(file, zip.entryCount, 0);
    const entries = (await listOf(zip).catch(damaged)).filter(({ fileName }) => !fileName.startsWith('__MACOSX/'));
    refuseHazards(file, entries);
    const top = topFolder(file, entries);
    const named = entries
      .map((entry) => ({ entry, path: entry.fileName.slice(top.length) }))
      .filter(({ path }) => path);
    return await use({
      name: top.slice(0, -1) || parse(file).name,
      ...withSpareNames(
        named.flatMap(({ entry, path }) =>
          path.endsWith('/') ? [] : { path, size: entry.uncompressedSize, content: unpack(zip, entry, damaged) },
        ),
      ),
      folders: named.flatMap(({ path }) => (path.endsWith('/') ? path.slice(0, -1) : [])),
    });
  } finally {
    zip.close();
  }
}

/** Linux can hold both `Map.png` and `map.png`. Windows and macOS cannot, and there the second needs another name. */
export function withSpareNames(all: readonly SizedFile[]): Pick<WholeCampaign, 'files' | 'notes'> {
  const taken = new Set(all.map(({ path }) => pathKey(path)));
  const firsts = new Map<string, string>();
  const notes: string[] = [];
  const files = all.map((file) => {
    const first = firsts.get(pathKey(file.path));
    if (first === undefined) {
      firsts.set(pathKey(file.path), file.path);
      return file;
    }
    const spare = freePath(file.path, (each) => taken.has(pathKey(each)));
    taken.add(pathKey(spare));
    notes.push(`${file.path} becomes ${spare} if the disk cannot tell it from ${first}.`);
    return { ...file, spare };
  });
  return { files, notes };
}

function listOf(zip: ZipFile): Promise<Entry[]> {
  const entries: Entry[] = [];
  return new Promise((resolve, reject) => {
    zip.on('error', reject).on('end', () => resolve(entries));
    zip.on('entry', (entry: Entry) => {
      entries.push(entry);
      zip.readEntry();
    });
    zip.readEntry();
  });
}

function refuseHazards(file: string, entries: readonly Entry[]): void {
  insistOnLimits(
    file,
    entries.length,
    entries.reduce((sum, entry) => sum + entry.uncompressedSize, 0),
  );
  for (const entry of entries) {
    if (entry.isEncrypted()) throw new Error(`${file} is locked with a password. Unpack it, and import the folder.`);
    if (((entry.externalFileAttributes >>> 16) & FILE_TYPE) === LINK_TYPE) {
      throw new Error(`${file} is refused: “${entry.fileName}” is a link, which could point outside its folder.`);
    }
  }
}

/** The one folder that holds everything, with its slash, or nothing if the campaign is at the top. */
function topFolder(file: string, entries: readonly Entry[]): string {
  const names = entries.map(({ fileName }) => fileName);
  const top = names.includes(FRONT_PAGE) ? '' : `${names[0]?.split('/')[0]}/`;
  if (names.includes(top + FRONT_PAGE) && names.every((name) => name.startsWith(top))) return top;
  throw new Error(`${file} is not a backup: it has no ${FRONT_PAGE}. To import other markdown, unpack it first.`);
}

/** The zip library holds a file to its stated size, but leaves the checksum to us. */
async function* unpack(zip: ZipFile, entry: Entry, damaged: (error: unknown) => never): AsyncGenerator<Uint8Array> {
  try {
    let sum = 0;
    for await (const chunk of await promisify<Entry, NodeJS.ReadableStream>(zip.openReadStream.bind(zip))(entry)) {
      sum = crc32.unsigned(chunk, sum);
      yield chunk as Buffer;
    }
    if (sum !== entry.crc32) throw new Error('a file does not match its checksum');
  } catch (error) {
    damaged(error);
  }
}
