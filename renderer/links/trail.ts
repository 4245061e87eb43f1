import type { Destination } from '../campaign/desk.svelte.ts';
import { findLinks, linkTo, readLink } from '#shared/pages/links.ts';
import type { Play } from '../campaign/play.ts';
import NewPage from './NewPage.svelte';

const LONGEST_TRAIL = 100;

/** Follows links, makes the pages that they lack, and remembers the way back. */
export class Trail {
  readonly #play: Play;
  #behind: { readonly path: string; readonly at: Destination }[] = [];

  constructor(play: Play) {
    this.#play = play;
  }

  get canGoBack(): boolean {
    return this.#behind.length > 0;
  }

  async follow(inner: string): Promise<void> {
    const { desk, ledger } = this.#play;
    const { target, anchor } = readLink(inner);
    // Until every page is read, an alias may yet turn up.
    if (target && !ledger.directory.find(inner)) await new Promise<void>((resolve) => ledger.whenWhole(resolve));
    const page = target ? ledger.directory.find(inner) : desk.page;
    if (!page) return this.#offerPage(target);
    if (!anchor) return this.#visit(page.path);
    const [{ anchorLine }, { state }] = await Promise.all([import('./anchors.ts'), desk.load(page.path)]);
    const line = anchorLine(state.doc.toString(), anchor);
    await this.#visit(page.path, line === undefined ? undefined : { line });
  }

  async #visit(path: string, to?: Destination): Promise<void> {
    const { desk } = this.#play;
    const here = desk.path && { path: desk.path, at: { from: desk.view.state.selection.main.head } };
    if (here) this.#behind = [...this.#behind, here].slice(-LONGEST_TRAIL);
    await desk.open(path, to);
  }

  async goBack(): Promise<void> {
    const { desk, ledger } = this.#play;
    this.#behind = this.#behind.filter(({ path }) => ledger.directory.at(path));
    const last = this.#behind.pop();
    if (last) await desk.open(last.path, last.at);
  }

  #offerPage(target: string): void {
    const { desk, stage } = this.#play;
    if (desk.readOnly) throw new Error(`No page is called “${target}”.`);
    const name = target.replace(/^(?:characters|notes)\/|\.md$/gi, '');
    const kind = /^characters\//i.test(target) ? 'character' : 'note';
    stage.form(NewPage, { name, kind, make: (chosen) => this.#make(chosen, name, target) });
  }

  async #make(kind: 'character' | 'note', name: string, target: string): Promise<void> {
    const { desk, ledger, shelf } = this.#play;
    const path = await shelf.create(kind, name);
    const stem = readLink(ledger.directory.at(path)?.link ?? name).target;

    // A name that no file can have is linked by its file, so that other programs follow the link too.
    const changes = findLinks(desk.view.state.doc.toString())
      .filter((link) => link.target === target && stem !== target)
      .map(({ from, to, anchor, label }) => ({ from, to, insert: `[[${linkTo(stem + anchor, label ?? name)}]]` }));
    if (changes.length > 0) desk.view.dispatch({ changes });
    await this.#visit(path);
  }
}
