/** Does to a campaign what the window does when a player writes, renames, reorders or answers a question. */
import type { BatchStep } from '#shared/api.ts';
import { Ledger } from '#shared/game/ledger.ts';
import { everyTarget, summarise } from '#shared/game/summary.ts';
import { wideRename } from '#shared/game/wide-rename.ts';
import { both } from '#shared/merge/both.ts';
import { newPage, relink, renamed, reordered } from '#shared/pages/arranging.ts';
import type { Directory } from '#shared/pages/directory.ts';
import type { Move } from '#shared/pages/link-mending.ts';
import { suspectsIn } from '#shared/pages/mends.ts';
import type { Renaming } from '#shared/pages/renaming.ts';
import { Editor, type Call } from './editor.ts';

export class Player {
  readonly call: Call;

  constructor(call: Call) {
    this.call = call;
  }

  async read() {
    const paths = (await this.call('pages.stat')).map(({ path }) => path);
    const pages = await this.call('pages.read', { paths });
    const ledger = new Ledger(pages.map((page) => [page.path, summarise(page)] as const));
    const texts = Object.fromEntries(pages.map((page) => [page.path, 'text' in page ? page.text : '']));
    return { ledger, texts, linksOf: (path: string) => everyTarget(ledger.summary(path)!) };
  }

  /** Adds a paragraph at the end of the page. */
  async write(path: string, paragraph: string): Promise<void> {
    const editor = await Editor.open(this.call, path);
    await editor.type(`${/^$|\n\n$/.test(editor.text) ? '' : editor.text.endsWith('\n') ? '\n' : '\n\n'}${paragraph}`);
  }

  async replace(path: string, old: string, fresh: string): Promise<void> {
    const editor = await Editor.open(this.call, path);
    const from = editor.text.indexOf(old);
    if (from < 0) throw new Error(`“${old}” is no longer in ${path}.`);
    await editor.type(fresh, from, from + old.length);
  }

  async addEntry(name: string, text: string): Promise<string> {
    const page = newPage((await this.read()).ledger.directory, { kind: 'entry', name, text: '' });
    await this.apply([{ op: 'create', ...page }]);
    await this.write(page.path, text);
    return page.path;
  }

  async rename(path: string, name: string) {
    const { ledger, texts } = await this.read();
    const move = renamed(ledger.directory, pageAt(ledger.directory, path), name);
    const wide = wideRename(ledger, move);
    if (!wide) return this.move(() => [move]);
    return this.apply(wide.steps(wide.paths.map((each) => ({ path: each, text: texts[each]! }))), wide.renaming);
  }

  reorder(path: string, position: number, folder?: string) {
    return this.move((directory) => reordered(directory, pageAt(directory, path), position, folder));
  }

  trash(path: string) {
    return this.apply([{ op: 'trash', path }]);
  }

  async mends() {
    const { ledger, linksOf } = await this.read();
    return this.call('mends.list', suspectsIn(ledger.directory, linksOf));
  }

  /** Clicks the mend of the first question, and returns its kind. Nothing if no question is open. */
  async answer(): Promise<string | undefined> {
    const [conflict] = await this.call('conflicts.list');
    if (conflict) {
      const sides = await this.call('conflict.read', conflict);
      const [page = '', copy = ''] = [sides.page, sides.copy].map((side) => (side && 'text' in side ? side.text : ''));
      await this.call('conflict.resolve', { ...conflict, text: both(page, copy), from: page });
      return 'versions';
    }
    const [mend] = (await this.mends()).mends;
    if (mend) await this.call('mend.apply', mend);
    return mend?.kind;
  }

  private async move(plan: (directory: Directory) => Move[]) {
    const { ledger, texts, linksOf } = await this.read();
    const { paths, steps } = relink(ledger.directory, plan(ledger.directory), linksOf);
    return this.apply(steps(paths.map((path) => ({ path, text: texts[path]! }))));
  }

  private apply(steps: BatchStep[], renaming?: Renaming) {
    return this.call('batch.apply', { label: 'Arrange', steps, renaming });
  }
}

function pageAt(directory: Directory, path: string) {
  const page = directory.at(path);
  if (!page) throw new Error(`“${path}” is no longer in the campaign.`);
  return page;
}
