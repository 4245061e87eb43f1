/** Whom each page speaks of, in a form that is small enough to keep for a whole campaign and to send from a worker. */
import { Directory, type Owner } from '../directory.ts';
import { findMentions } from './find.ts';
import { Names } from './names.ts';

/** Each number is a position among the owners that were looked for. */
export interface Present {
  readonly named: readonly number[];
  /** Those of each paragraph that names more than one. */
  readonly together: readonly (readonly number[])[];
}

/** Looks for some characters and notes in any number of pages. */
export class RollCall {
  readonly owners: readonly Owner[];
  /** Differs between two roll calls that could find different things. */
  readonly key: string;
  readonly #positions: ReadonlyMap<string, number>;
  #names: Names | undefined;

  constructor(owners: readonly Owner[]) {
    this.owners = owners;
    this.key = digest(JSON.stringify(owners));
    this.#positions = new Map(owners.map(({ path }, position) => [path, position]));
  }

  /** -1 for a page that is not looked for. */
  position(path: string): number {
    return this.#positions.get(path) ?? -1;
  }

  take(text: string): Present {
    const paragraphs: Set<number>[] = [];
    let lineEnd = -1;
    for (const { page, from } of findMentions(text, (this.#names ??= this.#namesOfOwners()))) {
      if (from > lineEnd) {
        paragraphs.push(new Set());
        lineEnd = (text.indexOf('\n', from) + 1 || text.length + 1) - 1;
      }
      paragraphs.at(-1)?.add(this.position(page.path));
    }
    const lists = paragraphs.map((each) => [...each]);
    return { named: [...new Set(lists.flat())], together: lists.filter((each) => each.length > 1) };
  }

  #namesOfOwners(): Names {
    const directory = new Directory(this.#positions.keys(), (path) => {
      const owner = this.owners[this.position(path)];
      return owner && { ...owner, title: owner.name };
    });
    return Names.of(directory);
  }
}

/** FNV-1a, with the text's length. */
function digest(text: string): string {
  let hash = 0x811c9dc5;
  for (let at = 0; at < text.length; at++) hash = Math.imul(hash ^ text.charCodeAt(at), 0x01000193);
  return `${text.length}.${hash >>> 0}`;
}
