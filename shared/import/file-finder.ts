import { fileName } from '../export/addresses.ts';
import { nameKey } from '../pages/names.ts';
import { folderOf } from '../pages/paths.ts';

function decoded(address: string): string {
  try {
    return decodeURIComponent(address);
  } catch {
    return address;
  }
}

/** Null if it climbs out of the top folder. */
function normal(path: string): string | null {
  const parts: string[] = [];
  for (const part of path.split(/[/\\]/)) {
    if (part === '..' && parts.pop() === undefined) return null;
    if (!['', '.', '..'].includes(part)) parts.push(part);
  }
  return parts.join('/');
}

/** Finds the file that an address means, as Obsidian does: from the page, from the top, and then by its name alone. */
export class FileFinder {
  readonly #byPath = new Map<string, string>();
  readonly #byName = new Map<string, string>();

  constructor(paths: readonly string[]) {
    for (const path of [...paths].sort((a, b) => b.length - a.length)) {
      this.#byPath.set(nameKey(path), path);
      this.#byName.set(nameKey(fileName(path)), path);
    }
    for (const path of paths) this.#byPath.set(`=${path}`, path);
  }

  find(page: string, address: string): string | undefined {
    if (/^(?:[a-z][a-z+.-]+:\S|\/\/)/i.test(address)) return undefined;
    const spellings = [address, decoded(address.replace(/[?#].*/, ''))];
    const paths = spellings.flatMap((path) => [normal(`${folderOf(page)}/${path}`), normal(path)]);
    return [
      ...paths.map((path) => path && (this.#byPath.get(`=${path}`) ?? this.#byPath.get(nameKey(path)))),
      ...paths.map((path) => path && this.#byName.get(nameKey(fileName(path)))),
    ].find((path): path is string => !!path);
  }
}
