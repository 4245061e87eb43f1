import {
  chapterCalled,
  chapterFolder,
  chapterName,
  chapterOf,
  CHAPTERS,
  withChapterName,
} from '#shared/pages/chapters.ts';
import type { Page } from '#shared/pages/directory.ts';
import { FRONT_PAGE } from '#shared/pages/paths.ts';
import type { Needs } from '../../core/core.ts';
import NameForm from '../../ui/NameForm.svelte';

type Given = Needs<'arranger' | 'ledger' | 'settings' | 'stage' | 'store'>;

/** What the player can do with the journal's chapters. */
export class ChapterActs {
  readonly #core: Given;

  constructor(core: Given) {
    this.#core = core;
  }

  join(entry: Page): void {
    const { arranger, ledger, settings, stage } = this.#core;
    const entries = ledger.directory.ofKind('entry');
    const before = entries[entries.findIndex(({ path }) => path === entry.path) - 1];
    stage.form(NameForm, {
      title: `Put “${entry.name}” in a chapter`,
      label: 'Chapter',
      submit: 'Move',
      value: this.#nameOf(chapterOf(entry) || chapterOf(before ?? entry)),
      hint: 'New entries join the chapter of the latest.',
      onsubmit: async (name) => {
        const chapter = chapterCalled(name, ledger.directory, settings.chapterNames);
        if (this.#entriesOf(chapter).length === 0) await this.#call(chapter, name);
        await arranger.refile(`Put “${entry.name}” in “${this.#nameOf(chapter)}”`, [entry], chapterFolder(chapter));
      },
    });
  }

  leave(entry: Page): Promise<void> {
    return this.#core.arranger.refile(`Took “${entry.name}” out of its chapter`, [entry], chapterFolder(''));
  }

  rename(chapter: string): void {
    const { arranger, ledger, settings, stage } = this.#core;
    const old = this.#nameOf(chapter);
    stage.form(NameForm, {
      title: `Rename “${old}”`,
      submit: 'Rename',
      value: old,
      onsubmit: async (name) => {
        const to = chapterCalled(name, ledger.directory, settings.chapterNames);
        if (to !== chapter && this.#entriesOf(to).length > 0) {
          throw new Error(`There is already a chapter called “${this.#nameOf(to)}”.`);
        }
        await this.#call(to, name);
        await arranger.refile(`Renamed “${old}” to “${name}”`, this.#entriesOf(chapter), chapterFolder(to));
      },
    });
  }

  openMenu(chapter: string, anchor: HTMLElement): void {
    const { arranger, stage, store } = this.#core;
    if (store.readOnly) return;
    const name = this.#nameOf(chapter);
    stage.menu(name, anchor, [
      { title: 'Rename…', key: 'F2', run: () => this.rename(chapter) },
      {
        title: 'Take all its entries out',
        run: () => arranger.refile(`Took the entries out of “${name}”`, this.#entriesOf(chapter), chapterFolder('')),
      },
    ]);
  }

  #nameOf(chapter: string): string {
    return chapterName(chapter, this.#core.settings.chapterNames);
  }

  #entriesOf(chapter: string): Page[] {
    return this.#core.ledger.directory.ofKind('entry').filter((entry) => chapterOf(entry) === chapter);
  }

  async #call(chapter: string, name: string): Promise<void> {
    const { ledger, settings, store } = this.#core;
    const names = withChapterName(settings.chapterNames, ledger.directory, chapter, name);
    if (names || settings.chapterNames.size > 0) (await store.load(FRONT_PAGE)).setFrontMatter([CHAPTERS], names);
  }
}
