import { ChangeSet } from '@codemirror/state';
import type { Conflict, FileStat, PageText, Params, Reply, StorageEvents } from '#shared/api.ts';
import { listChanges } from '#shared/text/change-sets.ts';
import type { Reserve } from '../app-folder/reserve.ts';
import type { ThisComputer } from '../app-folder/this-computer.ts';
import { causeOf, ifPossible, Refusal } from '../disk/failure.ts';
import { mayHoldPages, type CampaignFolder } from '../folder/campaign-folder.ts';
import { fetchDoubtful, separateCopies } from '../folder/conflict-copies.ts';
import { fileLocator, type MovePlan } from '../folder/moves.ts';
import { decodePage, LARGEST_PAGE } from '../folder/page-bytes.ts';
import { MoveNotes } from '../history/move-notes.ts';
import { isInTrash } from '../history/trash.ts';
import { EditLog } from './edit-log.ts';
import { LoadedPage } from './loaded-page.ts';
import { UnfinishedChange } from './unfinished-change.ts';
import { WordOffers } from './word-offers.ts';

export type Emit = <Name extends keyof StorageEvents>(name: Name, event: StorageEvents[Name]) => void;

/**
 * The open campaign as the player sees it: its files, plus the edits and moves that have not been written yet. Typing
 * and batches change this and the edit log at once, and the files follow when `saving/` gets to them.
 */
export class Workspace {
  readonly folder: CampaignFolder;
  readonly log: EditLog;
  readonly unfinished: UnfinishedChange;
  readonly notes: MoveNotes;
  readonly computer: ThisComputer;
  readonly paths = new Set<string>();
  /** Each conflict copy, with the page that it is a copy of. */
  readonly copies = new Map<string, string>();
  /** The pages whose text is in memory, by path. */
  readonly pages = new Map<string, LoadedPage>();
  /** Each file's fingerprint from when the renderer first asked about it, or was last told that it had changed. */
  readonly fingerprints = new Map<string, string>();
  readonly offers = new WordOffers((offers) => this.emit('offers.changed', offers));
  /** Moves that `paths` already shows, and that are still to be made on the disk. */
  plan: MovePlan | null = null;
  /** Where the file for a path is, until the plan is done. */
  fileOf = (path: string): string => path;
  private readonly emit: Emit;
  private conflictsTold = '[]';

  constructor(folder: CampaignFolder, logFolder: string, reserve: Reserve, computer: ThisComputer, emit: Emit) {
    this.folder = folder;
    this.emit = emit;
    this.log = new EditLog(folder, logFolder, reserve, () => ({
      pages: this.unsavedPages(),
      plan: this.plan,
      notes: this.notes.unwritten,
    }));
    this.unfinished = new UnfinishedChange(folder, this.log.tie);
    this.notes = new MoveNotes(folder);
    this.computer = computer;
  }

  /** Lists the pages as they will be once all is saved, and removes the temporary files that a crash left. */
  async listPages(): Promise<void> {
    const { paths, temporaries } = this.folder.list();
    for (const path of temporaries) ifPossible(() => this.folder.disk.remove(this.folder.locate(path)));
    const all = new Set(paths);
    for (const half of [this.plan?.now ?? [], this.plan?.next ?? []]) {
      for (const { path } of half) all.delete(path);
      for (const { to } of half) if (mayHoldPages(to)) all.add(to);
    }
    await fetchDoubtful(this.folder, all, all);
    const { pages, conflicts } = separateCopies(this.folder, all, all);
    for (const { copy, path } of conflicts) if (!this.pages.has(copy)) this.copies.set(copy, path);
    for (const path of [...pages, ...this.unsavedPages().map((page) => page.path)])
      if (!isInTrash(path)) this.paths.add(path);
  }

  setPlan(plan: MovePlan | null): void {
    this.plan = plan;
    this.fileOf = plan ? fileLocator(this.folder, plan) : (path) => path;
  }

  unsavedPages(): LoadedPage[] {
    return [...this.pages.values()].filter((page) => page.unsaved);
  }

  isSaved(): boolean {
    return this.plan === null && this.unsavedPages().length === 0;
  }

  conflicts(): Conflict[] {
    return [...this.copies].map(([copy, path]) => ({ path, copy })).sort((a, b) => (a.copy < b.copy ? -1 : 1));
  }

  stat(path: string): FileStat | null {
    const page = this.pages.get(path);
    // No file has a negative time, so a cache cannot mistake unsaved text for a file.
    if (page?.unsaved) return { path, size: page.text.length, modified: -page.revision };
    try {
      const stat = this.folder.stat(this.fileOf(path));
      if (stat && !this.fingerprints.has(path)) this.fingerprints.set(path, stat.fingerprint);
      return stat && { path, size: stat.size, modified: stat.modified };
    } catch {
      return { path, size: -1, modified: 0 };
    }
  }

  /** To be awaited before `read` or `load`. */
  async fetch(path: string): Promise<void> {
    let file = path;
    ifPossible(() => (file = this.fileOf(path)));
    if (!this.pages.get(path)?.unsaved) await this.folder.fetch(file);
  }

  read(path: string): PageText | null {
    const page = this.pages.get(path);
    if (!this.fingerprints.has(path)) this.stat(path);
    const file = page?.unsaved ? null : this.folder.page(this.fileOf(path));
    if (file) return { ...file, path };
    if (!page || !(page.unsaved || this.paths.has(path))) return null;
    return { path, size: page.text.length, modified: -page.revision, text: page.text.toString() };
  }

  /** The page at `path`, read from its file if it is not in memory yet. It is not added to `pages`. Throws its fault. */
  load(path: string): LoadedPage {
    const owned = this.pages.get(path);
    if (owned && !owned.fault && (this.paths.has(path) || isInTrash(path))) return owned;
    try {
      this.stat(path);
      const file = this.folder.read(this.fileOf(path));
      if (!file) throw new Refusal('It is no longer in the campaign.');
      decodePage(file.bytes);
      return new LoadedPage(path, file.bytes);
    } catch (error) {
      throw new Refusal(`“${path}” cannot be opened. ${causeOf(error)}`);
    }
  }

  /**
   * Takes an editor's changes, and answers with the changes that it lacks. An editor does not wait for one answer before
   * it sends more, so it names the last `revision` that it heard of, and `after` counts the requests that it has already
   * sent on that revision. `logged` is false if the changes are only in memory.
   */
  sync({ path, revision, changes, after = 0 }: Params<'page.sync'>[0]): Reply<'page.sync'> & { logged: boolean } {
    const { page, since } = this.pageAt(path, revision, after);
    // If this one is refused, so are those sent after it.
    page.chain = null;
    if (page.fault) throw new Refusal(`“${page.path}” cannot be saved. ${page.fault}`);
    const fits = changes.every(
      ({ from, to }, index) => from >= (changes[index - 1]?.to ?? 0) && from <= to && to <= since.length,
    );
    if (!fits) throw new Refusal(`The changes do not fit “${path}”. Open the page again.`);
    const typed = ChangeSet.of(changes, since.length);
    // Where both add at one place the typing comes first, so that it stays with the word that it continues.
    const rebased = typed.map(since, true);
    const missed = since.map(typed);
    const logged = rebased.empty || this.type(page, rebased);
    page.chain = { revision, count: after + 1, missed, at: page.revision };
    return { revision: page.revision, missed: listChanges(missed), logged };
  }

  private type(page: LoadedPage, rebased: ChangeSet): boolean {
    if (rebased.newLength * 3 > LARGEST_PAGE) refuseIfTooLarge(page.path, rebased.apply(page.text).toString());
    const list = listChanges(rebased);
    const logged = this.log.tryAppend([page], [{ type: 'typed', id: page.id, changes: list }]);
    page.type(list);
    this.putBack(page);
    return logged;
  }

  /** Undoes an outside delete, if there has been one. */
  putBack(page: LoadedPage): void {
    if (this.paths.has(page.path) || isInTrash(page.path)) return;
    page.unsaved = true;
    this.paths.add(page.path);
    this.announce({ added: [page.path] });
  }

  /** Notes a file as this process has just left it, so that the watcher does not report that write as an outside edit. */
  noteOwnWrite(path: string): void {
    this.fingerprints.delete(path);
    ifPossible(() => this.fingerprints.set(path, this.folder.stat(path)?.fingerprint ?? ''));
  }

  /** Tells the renderer what has happened to the pages, and of any change in the conflict copies. */
  announce(news: Partial<StorageEvents['pages.changed']>): void {
    const { added = [], changed = [], removed = [], moved = [] } = news;
    if (added.length + changed.length + removed.length + moved.length > 0) {
      this.emit('pages.changed', { ...news, added, changed, removed, moved });
    }
    const conflicts = this.conflicts();
    const telling = JSON.stringify(conflicts);
    if (telling !== this.conflictsTold) this.emit('conflicts.changed', conflicts);
    this.conflictsTold = telling;
  }

  /** The page may have moved since the editor sent its changes, so the revision decides. */
  private pageAt(path: string, revision: number, after: number): { page: LoadedPage; since: ChangeSet } {
    const named = this.pages.get(path);
    const direct = named?.missedBy(revision, after);
    if (named && direct) return { page: named, since: direct };
    for (const page of this.pages.values()) {
      const since = page.missedBy(revision, after);
      if (since) return { page, since };
    }
    throw new Refusal(`“${path}” is not open at that revision. Open the page again.`);
  }
}

export function refuseIfTooLarge(path: string, text: string): void {
  if (Buffer.byteLength(text) > LARGEST_PAGE) {
    throw new Refusal(`“${path}” would be larger than ${LARGEST_PAGE / 1e6} MB, the most that a page can hold.`);
  }
}
