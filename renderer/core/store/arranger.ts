import type { BatchStep, Host, Trashed } from '#shared/api.ts';
import type { CountedMark } from '#shared/game/ledger.ts';
import { rewriteMarks } from '#shared/game/rewrite.ts';
import { losses } from '#shared/game/state.ts';
import { everyTarget, summarise, type PageSummary } from '#shared/game/summary.ts';
import type { Mark } from '#shared/game/systems.ts';
import { wideRename, type WideRename } from '#shared/game/wide-rename.ts';
import { newPage, refiled, relink, renamed, reordered, type PageWords } from '#shared/pages/arranging.ts';
import { isOwner, type Page } from '#shared/pages/directory.ts';
import type { Move } from '#shared/pages/link-mending.ts';
import { sameName } from '#shared/pages/names.ts';
import { fileStem, FRONT_PAGE, type FOLDERS } from '#shared/pages/paths.ts';
import { reversed, type Renaming } from '#shared/pages/renaming.ts';
import type { Stage } from '../../ui/stage.svelte.ts';
import type { PageStore } from './page-store.svelte.ts';
import type { Indexer } from './indexer.ts';
import type { LiveLedger } from './live-ledger.svelte.ts';
import { Renames } from './renames.svelte.ts';

type Undo = () => Promise<void>;

/** Changes to whole pages, and to several at once. Each is one batch, with an Undo of its own. */
export class Arranger {
  readonly renames = new Renames();
  readonly #host: Host;
  readonly #ledger: LiveLedger;
  readonly #store: PageStore;
  readonly #index: Indexer;
  readonly #stage: Stage;

  constructor(host: Host, ledger: LiveLedger, store: PageStore, index: Indexer, stage: Stage) {
    this.#host = host;
    this.#ledger = ledger;
    this.#store = store;
    this.#index = index;
    this.#stage = stage;
  }

  /**
   * Makes a page and returns its path, by when it is in the ledger. An entry takes the next number. Throws if a
   * character or note would share its name with another. Links that led elsewhere by that name still do.
   */
  async create(kind: keyof typeof FOLDERS, name: string, text = '', folder?: string): Promise<string> {
    // An entry can take over no link but one by an alias of another entry, so it does not wait for every page.
    if (kind !== 'entry') await this.#whole();
    await this.#afterRenameOf(this.#ledger.directory.find(name));
    const page = newPage(this.#ledger.directory, { kind, name, text, folder });
    const rival = this.#ledger.directory.find(name);
    const steps = rival ? await this.#relinked([], page) : [{ op: 'create', ...page } as const];
    await this.apply(`Make “${name}”`, steps);
    if (rival && steps.length > 1) {
      this.#stage.notify(`The links that said “${name}” still lead to the ${rival.kind} “${rival.name}”.`);
    }
    return page.path;
  }

  /**
   * Renames a page, in every link and mark too, and keeps its old name as an alias. Where many pages link to it, most
   * are rewritten after this has returned.
   */
  async rename(page: Page, name: string): Promise<void> {
    if (name.trim() === page.name) return;
    await this.#whole();
    const label = `Renamed “${page.name}” to “${name.trim()}”`;
    const move = (): Move => renamed(this.#ledger.directory, page, name);
    const wide = wideRename(this.#ledger, move());
    if (!wide) await this.#afterRenameOf(page, this.#ledger.directory.find(name));
    const made = move();
    const before = new Map(this.#ledger.directory.pages.map(({ path }) => [path, this.#ledger.summary(path)]));
    const undo = await (wide ? this.#renameWidely(label, page, wide) : this.apply(label, await this.#relinked([made])));
    const run = isOwner(page) ? (): Promise<void> => this.#undoRename(made, before, undo) : undo;
    this.#stage.notify(label, { title: 'Undo', run });
  }

  /** Puts an entry at `position` among the entries, counted from 0. */
  async reorder(entry: Page, position: number, folder?: string): Promise<void> {
    await this.#whole();
    const moves = reordered(this.#ledger.directory, entry, position, folder);
    if (moves.length > 0) await this.#move(`Moved “${entry.name}”`, moves);
  }

  /** Puts entries in a folder of the journal. `label` says what was done. */
  async refile(label: string, entries: readonly Page[], folder: string): Promise<void> {
    await this.#whole();
    const moves = refiled(this.#ledger.directory, entries, folder);
    if (moves.length > 0) await this.#move(label, moves);
  }

  async trash(page: Page): Promise<void> {
    await this.#whole();
    await this.#afterRenameOf(page);
    const before = this.#ledger.latest();
    const label = `Moved “${page.name}” to the trash`;
    const undo = await this.apply(label, [{ op: 'trash', path: page.path }]);
    const lost = losses(before, this.#ledger.latest());
    this.#stage.notify(lost.length > 0 ? `${label}: ${lost.join('; ')}` : label, { title: 'Undo', run: undo });
  }

  /** Brings a page back from the trash, and returns its path. */
  async restore({ id, path }: Trashed): Promise<string> {
    await this.#afterRenameOf(this.#ledger.directory.find(fileStem(path)));
    const restored = await this.#store.batch(() => this.#host.call('trash.restore', { id }));
    await this.#index.settle();
    return restored;
  }

  /**
   * Fixes something everywhere. `fix` is shown each mark that counts, and returns what it should be, or nothing to
   * leave it. Copies follow their originals. `label` says what was done: "Renamed Strong to Mighty". `fixFront`
   * changes `campaign.md` in the same batch.
   */
  async rewriteMarks(
    label: string,
    fix: (counted: CountedMark) => Mark | null | undefined,
    fixFront?: (text: string) => string,
  ): Promise<void> {
    await this.renames.finished();
    await this.#whole();
    const { paths, rewrite } = rewriteMarks(this.#ledger, fix);
    const pages = await this.#index.read(fixFront ? [...new Set([FRONT_PAGE, ...paths])] : paths);
    const steps = pages.map(({ path, text }): BatchStep => ({
      op: 'edit',
      path,
      before: text,
      after: fixFront && path === FRONT_PAGE ? fixFront(rewrite(path, text)) : rewrite(path, text),
    }));
    if (steps.length > 0) this.#stage.notify(label, { title: 'Undo', run: await this.apply(label, steps) });
  }

  /** Runs a batch, waits until the ledger has followed, and returns the function that undoes it. */
  async apply(label: string, steps: readonly BatchStep[]): Promise<Undo> {
    const undo = await this.#run(label, steps);
    await this.#index.settle();
    return undo;
  }

  async #run(label: string, steps: readonly BatchStep[], renaming?: Renaming): Promise<Undo> {
    const { id } = await this.#store.batch(() => this.#host.call('batch.apply', { label, steps, renaming }));
    return () => this.#store.batch(() => this.#host.call('batch.undo', { id }));
  }

  async #move(label: string, moves: readonly Move[]): Promise<void> {
    const undo = await this.apply(label, await this.#relinked(moves));
    this.#stage.notify(label, { title: 'Undo', run: undo });
  }

  /** It does not wait for pages to be read again: the ledger has the new name, and the host is busy with the links. */
  async #renameWidely(label: string, page: Page, { paths, steps, renaming }: WideRename): Promise<Undo> {
    const batch = steps(await this.#index.read(paths));
    const apply = (): Promise<Undo> => this.#run(label, batch, renaming);
    const own = batch.find(({ path }) => path === page.path);
    const summary = own?.op === 'edit' && summarise({ path: renaming.to, text: own.after });
    return summary ? this.#ledger.expecting(renaming.to, summary, apply) : apply();
  }

  /**
   * Undoes the rename of a character or note. Play has gone on, so the links that were written since by the new name take
   * the old one too. `before` has the summaries from before the rename, when such a link meant something else.
   */
  async #undoRename({ page, to, name }: Move, before: ReadonlyMap<string, PageSummary>, undo: Undo): Promise<void> {
    const isNewcomer = ({ path }: Page): boolean => path !== to && (path === page.path || !before.has(path));
    const heir = this.#ledger.directory.owners(page.name).find(isNewcomer);
    if (heir && this.#ledger.directory.at(to)) {
      throw new Error(`There is now another ${heir.kind} called “${page.name}”, so the rename cannot be undone.`);
    }
    await undo();
    await this.#whole();
    const { directory } = this.#ledger;
    if (directory.owner(name)) return;
    const isNew = (target: string): boolean => sameName(target, name) || sameName(target, fileStem(to));
    const hasNew = (summary?: PageSummary): boolean => summary !== undefined && everyTarget(summary).some(isNew);
    const since = directory.pages.filter(({ path }) => hasNew(this.#ledger.summary(path)) && !hasNew(before.get(path)));
    const respell = reversed(page, to, name);
    const pages = await this.#index.read(since.map(({ path }) => path));
    const steps = pages.map(({ path, text }): BatchStep => ({
      op: 'edit',
      path,
      before: text,
      after: respell(text, path),
    }));
    if (steps.length > 0) await this.apply(`Renamed “${name}” back to “${page.name}”`, steps);
  }

  async #relinked(moves: readonly Move[], made?: PageWords): Promise<BatchStep[]> {
    const linksOf = (path: string): string[] => everyTarget(this.#ledger.summary(path));
    const { paths, steps } = relink(this.#ledger.directory, moves, linksOf, made);
    return steps(await this.#index.read(paths));
  }

  /** Links by a page's old name must be rewritten before it goes, or before another page takes that name. */
  async #afterRenameOf(...pages: (Page | undefined)[]): Promise<void> {
    if (!this.renames.underWay.some(({ path }) => pages.some((page) => page?.path === path))) return;
    this.#stage.notify('This will be done as soon as the links have their new name.');
    await this.renames.finished();
    await this.#whole();
  }

  async #whole(): Promise<void> {
    await this.#ledger.whole();
    await this.#index.settle();
  }
}
