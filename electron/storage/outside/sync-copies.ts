/** A sync tool names a conflict copy after a path. This works out which page it is of, and whether it is a question. */
import type { Conflict } from '#shared/api.ts';
import { likeliest, onlyAdds } from '#shared/merge/likeness.ts';
import { freePath, pathKey } from '../disk/path-rules.ts';
import { certainOriginal, writeConflictCopy } from '../folder/conflict-copies.ts';
import { fetchText } from '../pages/page-texts.ts';
import type { Workspace } from '../pages/workspace.ts';
import { copyFitter } from './conflicts.ts';
import { homesOf, type Apply } from './duplicates.ts';

export class SyncCopies {
  private readonly workspace: Workspace;
  private readonly apply: Apply;
  /** The state of each copy when it was compared with its page. It is not compared again merely because of typing. */
  private readonly compared = new Map<string, string>();

  constructor(workspace: Workspace, apply: Apply) {
    this.workspace = workspace;
    this.apply = apply;
  }

  /** Call it in a job of the scheduler's queue. */
  async look(): Promise<void> {
    const { workspace, compared } = this;
    for (const copy of compared.keys()) if (!workspace.copies.has(copy)) compared.delete(copy);
    for (const { path: named, copy } of workspace.conflicts()) {
      const path = workspace.paths.has(named) ? named : homesOf(workspace.notes.identities, named, workspace.paths)[0];
      if (!path || workspace.copies.get(copy) !== named) continue;
      workspace.copies.set(copy, path);
      if (certainOriginal(copy) !== null && workspace.folder.stat(path)) await this.compare({ path, copy });
    }
    workspace.announce({});
  }

  private async compare({ path, copy }: Conflict): Promise<void> {
    const { workspace, compared } = this;
    const { identities } = workspace.notes;
    const named = certainOriginal(copy) ?? path;
    const homes = homesOf(identities, named, workspace.paths).filter((home) => home !== path);
    const fingerprints = [copy, ...homes].map((each) => workspace.folder.stat(each)?.fingerprint);
    const state = [path, identities.idsAt(path).length, ...fingerprints].join('\n');
    if (compared.get(copy) === state) return;
    const texts = new Map<string, string | null>();
    for (const each of [copy, path, ...homes]) texts.set(each, await fetchText(workspace, each));
    const [page = null, text = null] = [texts.get(path), texts.get(copy)];
    // If the two are the same, the page's own new text may be still on its way.
    if (page === null || text === null || page === text) return;
    compared.set(copy, state);

    const textOf = (each: string): string => texts.get(each) ?? '';
    const owner = likeliest(text, [path, ...homes], textOf);
    if (owner) {
      workspace.copies.set(copy, owner);
      // Where entries take each other's paths, the file that holds these words may be about to be replaced.
      const isShared = [named, path].some((each) => identities.idsAt(each).length > 1);
      return isShared ? undefined : this.dropIfRedundant({ path, copy }, page, text);
    }
    if (named !== path) return;
    const home = likeliest(page, homes, textOf);
    return home ? this.changePlaces({ path, copy }, home, page, text) : this.partIfMadeTwice({ path, copy }, text);
  }

  /** Nothing is left to choose if the two differ only in links that have been mended, or the page was merged here. */
  private async dropIfRedundant(conflict: Conflict, before: string, text: string): Promise<void> {
    const { computer, pages } = this.workspace;
    const { path, copy } = conflict;
    const fit = copyFitter(this.workspace, conflict);
    const after = fit(before);
    const isMerged =
      computer.wrote(text) && (pages.get(path)?.unsaved || computer.wrote(before)) && onlyAdds(text, before);
    if (!isMerged && after !== fit(text, copy)) return;
    await this.apply('Resolve a conflict', [
      { op: 'edit', path, before, after },
      { op: 'trash', path: copy },
    ]);
  }

  /** The copy is the page that belongs at its path, and what stands there is a version of the page at `home`. */
  private async changePlaces({ path, copy }: Conflict, home: string, page: string, text: string): Promise<void> {
    const { workspace } = this;
    workspace.copies.set(await writeConflictCopy(workspace.folder, home, Buffer.from(page)), home);
    await this.apply('Resolve a conflict', [
      { op: 'edit', path, before: page, after: text },
      { op: 'trash', path: copy },
    ]);
  }

  /** The computer that wrote the copy makes it a page of its own, beside the other's. */
  private async partIfMadeTwice({ path, copy }: Conflict, text: string): Promise<void> {
    const { computer, notes, paths, copies } = this.workspace;
    const { identities } = notes;
    const here = identities.belongingAt(path);
    const [id, another] = here.filter((each) => identities.placingsOf(each)[0]?.by === computer.tag);
    if (!path.startsWith('journal/') || here.length !== 2 || !id || another || !computer.wrote(text)) return;
    const taken = new Set([...paths, ...copies.keys()].map(pathKey));
    const to = freePath(path, (each) => taken.has(pathKey(each)));
    await this.apply('Keep apart', [{ op: 'move', path: copy, to }], new Map([[to, { id, from: path }]]));
  }
}
