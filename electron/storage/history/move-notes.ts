/**
 * To a sync tool a rename is one file deleted and another made. So each computer notes the pages that it makes and
 * moves, a line each, in a file of its own that travels with the folder and that no other writes.
 */
import { randomBytes } from 'node:crypto';
import * as z from 'zod/mini';
import { Identities, type Placing } from '#shared/pages/identities.ts';
import { entryNumber, folderOf, inReadingOrder, LIBRARY } from '#shared/pages/paths.ts';
import type { ThisComputer } from '../app-folder/this-computer.ts';
import { ifPossible } from '../disk/failure.ts';
import type { CampaignFolder } from '../folder/campaign-folder.ts';
import { isInTrash } from './trash.ts';

const MOVE_NOTES = '.sortes/moves';

/** True for the notes, and for the folders that must be watched to hear of them. */
export const leadsToMoveNotes = (path: string): boolean =>
  `${MOVE_NOTES}/`.startsWith(`${path}/`) || (folderOf(path) === MOVE_NOTES && path.endsWith('.jsonl'));

/** Of one computer's notes, the latest stay. */
const MOST_NOTES = 10_000;

const Note = z.object({
  id: z.string(),
  from: z.nullable(z.string()),
  to: z.string(),
  time: z.number(),
  by: z.string(),
  after: z.optional(z.string()),
  knew: z.number(),
});

/** A file that a batch makes or moves. */
export interface Change {
  readonly from: string | null;
  readonly path: string;
}

/** Which page a file is, and where that was, by the path that it is moving to. For files whose own path does not tell. */
export type Origins = ReadonlyMap<string, Pick<Placing, 'id' | 'from'>>;

/** After a crash the log gives back notes that may have been written already. */
function joined(written: readonly Placing[], more: readonly Placing[]): Placing[] {
  const keyOf = ({ id, to, time }: Placing): string => `${time} ${id} ${to}`;
  const lacking = new Map(more.map((note) => [keyOf(note), note]));
  if (lacking.size > 0) for (const note of written) lacking.delete(keyOf(note));
  return [...written, ...lacking.values()];
}

const fileOf = ({ tag }: ThisComputer): string => `${MOVE_NOTES}/${tag}.jsonl`;

function asLines(notes: readonly Placing[]): string {
  const latest = [...notes].sort((a, b) => a.time - b.time).slice(-MOST_NOTES);
  return latest.map((note) => `${JSON.stringify(note)}\n`).join('');
}

export class MoveNotes {
  identities = new Identities();
  /** Notes that count already, though their file may not have them yet. */
  unwritten: readonly Placing[] = [];
  private readonly folder: CampaignFolder;
  private files = new Map<string, { readonly fingerprint: string; readonly notes: readonly Placing[] }>();

  constructor(folder: CampaignFolder) {
    this.folder = folder;
  }

  /** Reads the files that have changed, once they are on this computer. */
  async refresh(): Promise<void> {
    await Promise.all(this.list().map((path) => this.folder.fetch(path)));
    this.read();
  }

  /** A file that cannot be read now counts as it last did. */
  read(): Identities {
    const files: MoveNotes['files'] = new Map();
    for (const path of this.list()) {
      const known = this.files.get(path);
      if (known) files.set(path, known);
      ifPossible(() => {
        const fingerprint = this.folder.stat(path)?.fingerprint ?? '';
        if (fingerprint !== known?.fingerprint) files.set(path, { fingerprint, notes: this.notesIn(path) });
      });
    }
    const isSame = files.size === this.files.size && [...files].every(([path, file]) => this.files.get(path) === file);
    this.files = files;
    if (!isSame) this.gather();
    return this.identities;
  }

  /** The notes of what is about to happen to the pages `paths`. */
  async draft(
    computer: ThisComputer,
    paths: ReadonlySet<string>,
    changes: readonly Change[],
    origins?: Origins,
  ): Promise<Placing[]> {
    const counts = ({ from, path }: Change): boolean =>
      !path.startsWith(LIBRARY) && (from !== null && paths.has(from) ? from !== path : !isInTrash(path));
    const noted = changes.filter(counts);
    if (noted.length === 0) return [];
    await Promise.all([this.refresh(), computer.keepTag()]);
    const time = Math.max(Date.now(), (this.identities.placings.at(-1)?.time ?? 0) + 1);
    const knew = this.identities.placings.findLast(({ by }) => by !== computer.tag)?.time ?? 0;
    const order = noted.some(({ path }) => isInTrash(path)) ? inReadingOrder(paths) : [];
    return noted.map(({ from, path: to }): Placing => {
      const note = { ...(origins?.get(to) ?? this.identify(from, paths)), to, time, by: computer.tag, knew };
      if (from === null || !isInTrash(to) || entryNumber(from) === null) return note;
      const before = order[order.indexOf(from) - 1] ?? '';
      return { ...note, after: entryNumber(before) === null ? '' : this.identities.idOf(before) };
    });
  }

  /** Counts these notes from now on. */
  take(notes: readonly Placing[]): void {
    if (notes.length === 0) return;
    this.unwritten = [...this.unwritten, ...notes];
    this.gather();
  }

  /** Call it once the changes are sure to happen. It never fails: what the disk refuses waits for the next call. */
  async write(computer: ThisComputer): Promise<void> {
    const due = new Set(this.unwritten);
    if (due.size === 0) return;
    const file = fileOf(computer);
    await computer.keepTag();
    try {
      await this.folder.write(file, asLines(joined(this.notesIn(file), [...due])));
    } catch {
      return;
    }
    this.unwritten = this.unwritten.filter((note) => !due.has(note));
    this.read();
  }

  /** This computer's file as it will be once it is written. Null if it lacks nothing. */
  dueFile(computer: ThisComputer): { path: string; content: string } | null {
    if (this.unwritten.length === 0) return null;
    const path = fileOf(computer);
    return { path, content: asLines(joined(this.files.get(path)?.notes ?? [], this.unwritten)) };
  }

  private gather(): void {
    const written = [...this.files.values()].flatMap(({ notes }) => notes);
    this.identities = new Identities(joined(written, this.unwritten));
  }

  /** A file is a page of its own if the one that was at its path lives on elsewhere. */
  private identify(from: string | null, paths: ReadonlySet<string>): Pick<Placing, 'id' | 'from'> {
    const home = from === null ? null : this.identities.homeOf(from);
    if (from !== null && (paths.has(from) || isInTrash(from)) && (home === from || !paths.has(home ?? ''))) {
      return { id: this.identities.idOf(from), from };
    }
    return { id: randomBytes(6).toString('hex'), from: from !== null && paths.has(from) ? from : null };
  }

  private list(): string[] {
    let paths = [...this.files.keys()];
    ifPossible(() => (paths = this.folder.filesUnder(MOVE_NOTES).filter((path) => path.endsWith('.jsonl'))));
    return paths;
  }

  /** A damaged line costs only itself. */
  private notesIn(path: string): Placing[] {
    const notes: Placing[] = [];
    for (const line of this.folder.read(path)?.bytes.toString().split('\n') ?? []) {
      if (line) ifPossible(() => notes.push(Note.parse(JSON.parse(line))));
    }
    return notes;
  }
}
