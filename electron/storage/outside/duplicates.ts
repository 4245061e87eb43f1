/**
 * A page that one computer moved while another wrote in it comes out of the sync twice: at its new path, and as a
 * duplicate at the old one. The duplicate is merged into the page where that is sure to lose nothing, and otherwise
 * counts as a conflict copy of it.
 *
 * Files and notes arrive in any order, so a duplicate may be only half of a move that is still arriving. One that
 * brings nothing new is therefore never touched: its deletion is likely on the way.
 */
import type { BatchStep, Conflict } from '#shared/api.ts';
import { bodyOf } from '#shared/markdown/front-matter.ts';
import { likeliest } from '#shared/merge/likeness.ts';
import { rejoin } from '#shared/merge/rejoin.ts';
import type { Identities, Placing } from '#shared/pages/identities.ts';
import { pageKind } from '#shared/pages/paths.ts';
import { changesBetween } from '#shared/text/changes.ts';
import type { Fit } from '../batches/fitting.ts';
import { movedSinceVersion, pathBefore } from '../batches/restoring.ts';
import { inSlices } from '../disk/concurrency.ts';
import { makeMoves } from '../folder/moves.ts';
import type { Origins } from '../history/move-notes.ts';
import { historyFolder, listVersions, readVersion } from '../history/versions.ts';
import type { LoadedPage } from '../pages/loaded-page.ts';
import { fetchText, textNow } from '../pages/page-texts.ts';
import type { Workspace } from '../pages/workspace.ts';
import { copyFitter } from './conflicts.ts';

/** How far back a page's history is searched for the text that the other computer started from. */
const MOST_VERSIONS = 30;
/** Texts shorter than this can be one page's without having a phrase in common. */
const SHORT = 200;

/** Runs a batch inside the scheduler's job that is under way. */
export type Apply = (label: string, steps: readonly BatchStep[], origins?: Origins) => Promise<unknown>;

/** The files among `paths` that stand where a page no longer belongs, each with where it does. */
export function findDuplicates(
  identities: Identities,
  paths: ReadonlySet<string>,
  textOf: (path: string) => string | null,
  suspects: Iterable<string> = suspectsAmong(identities, paths),
): Conflict[] {
  return [...suspects].flatMap((copy) => {
    const homes = homesOf(identities, copy, paths);
    const text = homes.length > 0 && identities.vacated().has(copy) ? textOf(copy) : null;
    if (text === null) return [];
    const likely = likeliest(text, homes, (home) => textOf(home) ?? '');
    if (likely) return [{ path: likely, copy }];
    // Entries of one name take each other's paths, and there the notes may be ahead of the files.
    const [path = ''] = homes;
    const page = [copy, path].every((each) => identities.idsAt(each).length === 1) ? textOf(path) : null;
    return page !== null && (pageKind(copy) === 'entry' || mayBeOnePage(text, page)) ? [{ path, copy }] : [];
  });
}

const suspectsAmong = (identities: Identities, paths: ReadonlySet<string>): string[] =>
  [...identities.vacated().keys()].filter((path) => paths.has(path));

/** Where the pages that have left `path` are, the latest to leave first. */
export function homesOf(identities: Identities, path: string, paths: ReadonlySet<string>): string[] {
  const homes = identities.idsAt(path).map((id) => identities.pathOf(id));
  return homes.filter((home) => home !== path && paths.has(home) && pageKind(home) === pageKind(path));
}

/** Another program may well make a new note under a name that has been given up. */
function mayBeOnePage(duplicate: string, page: string): boolean {
  const [length, other] = [bodyOf(duplicate).trim().length, bodyOf(page).trim().length];
  return length === 0 ? other === 0 : Math.min(length, other) < SHORT;
}

export class Duplicates {
  private readonly workspace: Workspace;
  private readonly apply: Apply;
  /** The duplicates that are listed among the conflict copies, and the state of each when it was last compared. */
  private readonly aside = new Map<string, string>();

  constructor(workspace: Workspace, apply: Apply) {
    this.workspace = workspace;
    this.apply = apply;
  }

  /** Call it in a job of the scheduler's queue. Returns the pages that have been made one again. */
  async look(): Promise<string[]> {
    const { workspace, aside } = this;
    const { identities } = workspace.notes;
    for (const page of [...workspace.pages.values()]) await this.followIfGone(page);
    for (const path of aside.keys()) if (!workspace.copies.has(path)) aside.delete(path);
    const suspects = new Set([...aside.keys(), ...suspectsAmong(identities, workspace.paths)]);
    const files = [...suspects].flatMap((path) => [path, ...homesOf(identities, path, workspace.paths)]);
    await Promise.all(files.map((path) => workspace.fetch(path)));
    const duplicates = findDuplicates(identities, workspace.paths, (path) => textNow(workspace, path), suspects);

    const freed = [...aside.keys()].filter((path) => !duplicates.some(({ copy }) => copy === path));
    for (const path of freed) this.takeAsPage(path);
    workspace.announce({ added: freed });
    const joined = await inSlices(duplicates, async (duplicate) =>
      (await this.settle(duplicate)) ? duplicate.path : [],
    );
    return joined.flat();
  }

  private takeAsPage(path: string): void {
    this.aside.delete(path);
    this.workspace.copies.delete(path);
    this.workspace.paths.add(path);
  }

  /** An open page that seemed deleted goes on at its new path, when the note of its move comes after the files. */
  private async followIfGone(page: LoadedPage): Promise<void> {
    const { workspace } = this;
    const home = workspace.paths.has(page.path) ? undefined : workspace.notes.identities.vacated().get(page.path);
    if (
      !home ||
      !page.editing ||
      workspace.copies.has(page.path) ||
      !workspace.paths.has(home) ||
      workspace.pages.has(home)
    )
      return;
    const text = await fetchText(workspace, home);
    if (text !== null && !page.unsaved && !workspace.pages.has(home)) this.carry(page, home, text);
  }

  /** True if the duplicate had something new, and that is now in the page. */
  private async settle(duplicate: Conflict): Promise<boolean> {
    const { workspace, aside } = this;
    const { path, copy } = duplicate;
    const fingerprints = [
      path,
      workspace.folder.stat(copy)?.fingerprint,
      listVersions(workspace.folder, path).length,
    ].join('\n');
    if (aside.get(copy) === fingerprints && !workspace.paths.has(copy)) return false;
    const fit = copyFitter(workspace, duplicate);
    const earlier = await this.earlierTexts(duplicate, fit);

    // Nothing is awaited until the duplicate is set aside, so no keystroke can come between.
    const [before, text] = [textNow(workspace, path), textNow(workspace, copy)];
    if (before === null || text === null || !workspace.paths.has(path)) return false;
    const [ledToPage, ledToDuplicate] = [this.ancestryOf(path, before), this.ancestryOf(copy, text)];
    const fitted = fit(before);
    const bases = [{ text: before, fitted }, ...earlier].map((each) => ({
      text: each.fitted,
      ledToPage: ledToPage(each.text),
      ledToDuplicate: ledToDuplicate(each.text),
    }));
    const merged = rejoin(fitted, fit(text, copy), bases);
    const open = this.pageInUse(duplicate);
    // Words that the page will not have must be in the duplicate's file first. Saving them brings another look.
    if (open && (!workspace.folder.holds(copy, open.base) || (merged === null && open.unsaved))) return false;
    if (open) this.carry(open, path, merged !== null && merged !== fitted ? merged : before);
    this.setAside(duplicate, fingerprints);

    const isNews = merged !== null && merged !== fitted;
    if (merged === null || !(isNews || wasMovedByBoth(workspace.notes.identities, duplicate))) return false;
    await this.retire(duplicate, open ? [] : [{ op: 'edit', path, before, after: merged }]);
    return isNews;
  }

  /** The duplicate, if it is open and has been in use later than the page. */
  private pageInUse({ path, copy }: Conflict): LoadedPage | null {
    const [page, duplicate] = [this.workspace.pages.get(path), this.workspace.pages.get(copy)];
    const isLater =
      !page || (!page.unsaved && !!duplicate && (duplicate.unsaved || duplicate.revision > page.revision));
    return duplicate?.editing && !duplicate.fault && this.workspace.paths.has(copy) && isLater ? duplicate : null;
  }

  /** Moves an open page onto the file at `to`, which is there already, and gives it `text`. */
  private carry(page: LoadedPage, to: string, text: string): void {
    const { workspace } = this;
    const { path } = page;
    const bytes = workspace.folder.read(to)?.bytes ?? Buffer.alloc(0);
    workspace.paths.delete(path);
    workspace.fingerprints.delete(path);
    workspace.pages.delete(path);
    workspace.pages.set((page.path = to), page);
    page.tookIn(bytes, changesBetween(page.text.toString(), text));
    workspace.log.restate(page);
    workspace.noteOwnWrite(to);
    workspace.announce({ moved: [{ path, to }], changed: [to] });
  }

  private setAside({ path, copy }: Conflict, fingerprints: string): void {
    const { workspace } = this;
    this.aside.set(copy, fingerprints);
    workspace.copies.set(copy, path);
    workspace.fingerprints.delete(copy);
    workspace.announce({ removed: workspace.paths.delete(copy) ? [copy] : [] });
  }

  /** The duplicate goes to the trash, and its history to the page. */
  private async retire({ path, copy }: Conflict, edits: readonly BatchStep[]): Promise<void> {
    const { notes, computer } = this.workspace;
    const loser = losingMove(notes.identities, { path, copy });
    // A note, timed just after the losing move, takes the page away from that path, so that it can go there again later.
    if (loser) {
      notes.take([{ ...loser, from: copy, to: path, time: loser.time + 0.5 }]);
      await notes.write(computer);
    }
    await makeMoves(this.workspace.folder, [{ path: historyFolder(copy), to: historyFolder(path) }]);
    await this.apply('Join two versions', [...edits, { op: 'trash', path: copy }]);
  }

  private async earlierTexts(duplicate: Conflict, fit: Fit): Promise<{ text: string; fitted: string }[]> {
    const { folder, notes } = this.workspace;
    const texts = await inSlices(listVersions(folder, duplicate.path).slice(0, MOST_VERSIONS), async (version) => {
      const text = await readVersion(folder, duplicate.path, version.id).catch(() => null);
      const from = pathBefore(movedSinceVersion(notes.identities, version), duplicate.path);
      return text === null ? [] : { text, fitted: fit(text, from) };
    });
    return texts.flat();
  }

  /** Tells whether a page's `text` is known to have grown out of an earlier one. Unsaved text goes by its file's. */
  private ancestryOf(path: string, text: string): (earlier: string) => boolean {
    const page = this.workspace.pages.get(path);
    const saved = this.workspace.computer.ancestryOf(page?.unsaved ? page.baseText() : text);
    return (earlier) => earlier === text || saved(earlier);
  }
}

/** The move that put the page at the duplicate's path, if no later one took it away from there. */
function losingMove(identities: Identities, { path, copy }: Conflict): Placing | undefined {
  const last = identities.placingsOf(identities.idOf(path)).findLast(({ from, to }) => from === copy || to === copy);
  return last?.to === copy ? last : undefined;
}

/** True if two computers each moved the page, so that neither file's deletion or replacement can be on the way. */
function wasMovedByBoth(identities: Identities, duplicate: Conflict): boolean {
  const placings = identities.placingsOf(identities.idOf(duplicate.path));
  const [loser, winner] = [losingMove(identities, duplicate), placings.at(-1)];
  if (!loser || !winner || winner.by === loser.by || winner.knew >= loser.time) return false;
  const wasLeft = placings.some(({ from, by }) => from === duplicate.path && by !== winner.by);
  return !wasLeft && [duplicate.path, duplicate.copy].every((path) => identities.idsAt(path).length === 1);
}
