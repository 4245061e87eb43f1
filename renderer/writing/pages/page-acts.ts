import { createContext } from 'svelte';
import { renamed } from '#shared/pages/arranging.ts';
import { chapterOf } from '#shared/pages/chapters.ts';
import type { Page } from '#shared/pages/directory.ts';
import { folderOf, FOLDERS } from '#shared/pages/paths.ts';
import type { Needs } from '../../core/core.ts';
import NameForm from '../../ui/NameForm.svelte';
import type { MenuItem } from '../../ui/stage.svelte.ts';
import { ChapterActs } from './chapter-acts.ts';

type Given = Needs<'arranger' | 'commands' | 'host' | 'journal' | 'ledger' | 'panes' | 'settings' | 'stage' | 'store'>;

export type Act = 'rename' | 'earlier' | 'later' | 'toChapter' | 'outOfChapter' | 'trash';

const TITLES: Record<Act, string> = {
  rename: 'Rename…',
  earlier: 'Move earlier',
  later: 'Move later',
  toChapter: 'Put in a chapter…',
  outOfChapter: 'Take out of its chapter',
  trash: 'Move to the trash',
};

const FIRST_ROWS = '| d6 | Result |\n|---|---|\n| 1-3 | Something |\n| 4-6 | Something else |\n';

/** What the player can do to a page as a whole. */
export class PageActs {
  readonly chapters: ChapterActs;
  readonly #core: Given;

  constructor(core: Given) {
    this.chapters = new ChapterActs(core);
    this.#core = core;
  }

  create(kind: keyof typeof FOLDERS): void {
    const { arranger, commands, journal, stage } = this.#core;
    // Where a game gives starting values, its form takes the name too.
    if (kind === 'character' && (commands.run('ironsworn.character') || commands.run('character.make'))) return;
    if (kind === 'map' && commands.run('page.newMap')) return;
    stage.form(NameForm, {
      title: `New ${kind}`,
      submit: 'Make',
      value: kind === 'entry' ? 'Untitled' : '',
      onsubmit: async (name) =>
        journal.open(await arranger.create(kind, name, kind === 'table' ? FIRST_ROWS : ''), 'end'),
    });
  }

  can(act: Act, page: Page): boolean {
    if (page.kind === 'front' || this.#core.store.readOnly) return false;
    if (act === 'rename' || act === 'trash') return true;
    if (act === 'outOfChapter' && chapterOf(page) === '') return false;
    const { directory } = this.#core.ledger;
    const neighbour =
      directory.pages[directory.position(page.path) + (act === 'earlier' ? -1 : act === 'later' ? 1 : 0)];
    return page.kind === 'entry' && neighbour?.kind === 'entry';
  }

  rename(page: Page): void {
    const { arranger, ledger, stage } = this.#core;
    const hint = 'Every link and mark follows.';
    stage.form(NameForm, {
      title: `Rename “${page.name}”`,
      submit: 'Rename',
      value: page.name,
      hint,
      onsubmit(name): void {
        // A name that cannot be used is refused here. The rest can take a while, and must not hold the keyboard.
        renamed(ledger.directory, page, name);
        stage.attempt(() => arranger.rename(page, name));
      },
    });
  }

  earlier(page: Page): Promise<void> {
    return this.moveTo(page, this.#position(page) - 1);
  }

  later(page: Page): Promise<void> {
    return this.moveTo(page, this.#position(page) + 1);
  }

  /** An entry joins the chapter of the one whose place it takes. */
  moveTo(page: Page, position: number): Promise<void> {
    const { arranger, ledger } = this.#core;
    const displaced = ledger.directory.ofKind('entry')[position];
    return arranger.reorder(page, position, displaced && folderOf(displaced.path));
  }

  toChapter(page: Page): void {
    this.chapters.join(page);
  }

  outOfChapter(page: Page): Promise<void> {
    return this.chapters.leave(page);
  }

  trash(page: Page): Promise<void> {
    return this.#core.arranger.trash(page);
  }

  openMenu(page: Page, anchor: HTMLElement): void {
    const { host, stage } = this.#core;
    const items = (...acts: Act[]): MenuItem[] =>
      acts.filter((act) => this.can(act, page)).map((act) => ({ title: TITLES[act], run: () => this[act](page) }));
    const reveal = { title: 'Show in folder', run: () => host.call('page.reveal', { path: page.path }) };
    const beside = { title: 'Open beside', key: 'Shift-Enter', run: () => this.#core.panes.openBeside(page.path) };
    stage.menu(
      page.name,
      anchor,
      [beside],
      [...items('rename', 'earlier', 'later', 'toChapter', 'outOfChapter'), reveal],
      items('trash'),
    );
  }

  #position(page: Page): number {
    return this.#core.ledger.directory.ofKind('entry').findIndex((entry) => entry.path === page.path);
  }
}

export const [usePageActs, providePageActs] = createContext<PageActs>();
