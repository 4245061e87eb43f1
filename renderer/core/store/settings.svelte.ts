import type { OpenedCampaign } from '#shared/api.ts';
import { switchSettings, type Switch } from '#shared/game/switches.ts';
import { frontMatterSpan } from '#shared/markdown/front-matter.ts';
import { chapterNamesIn, type ChapterNames } from '#shared/pages/chapters.ts';
import { namingOf } from '#shared/pages/directory.ts';
import { readFrontMatter } from '#shared/pages/front-matter.ts';
import { kindKey, TEMPLATES, templatesIn } from '#shared/pages/note-kinds.ts';
import { FRONT_PAGE } from '#shared/pages/paths.ts';
import { readSettings, type SettingsSection } from '#shared/pages/settings.ts';
import type { PageStore } from './page-store.svelte.ts';

/** The campaign's settings, which live in the front matter of `campaign.md`. Everything here is reactive. */
export class Settings {
  readonly #store: PageStore;
  readonly #folderName: string;
  #source = $state('');
  readonly #read = $derived({ data: readFrontMatter(this.#source).data, sections: new Map<object, object>() });

  readonly #asText = $derived(readFrontMatter(this.#source, true));

  readonly campaignName: string = $derived.by(() => namingOf(this.#asText.data).title ?? this.#folderName);
  readonly chapterNames: ChapterNames = $derived(chapterNamesIn(this.#asText.data));
  /** What a new note starts with, by its kind. */
  readonly templates: ReadonlyMap<string, string> = $derived(templatesIn(this.#asText.data));
  /** Why the front matter cannot be read, or changed. */
  readonly fault: string | undefined = $derived(this.#asText.fault);

  constructor(store: PageStore, opened: OpenedCampaign) {
    this.#store = store;
    this.#folderName = opened.folder.split(/[\\/]/).findLast(Boolean) ?? opened.name;
    this.#take(opened.front);
    store.onEdit((page) => {
      if (page.path === FRONT_PAGE) this.#take(page.state.doc.toString());
    });
  }

  of<Values extends object>(section: SettingsSection<Values>): Values {
    const { data, sections } = this.#read;
    if (!sections.has(section)) sections.set(section, readSettings(section, data).values);
    return sections.get(section) as Values;
  }

  async set<Values extends object>(section: SettingsSection<Values>, changes: Partial<Values>): Promise<void> {
    const page = await this.#store.load(FRONT_PAGE);
    for (const [name, value] of Object.entries(changes)) {
      page.setFrontMatter([section.key, name], $state.snapshot(value));
    }
  }

  /** An empty template is taken away. */
  async setTemplate(kind: string, template: string): Promise<void> {
    const page = await this.#store.load(FRONT_PAGE);
    const spelled = Object.keys(this.#asText.data[TEMPLATES] ?? {}).find((each) => kindKey(each) === kind);
    page.setFrontMatter([TEMPLATES, spelled ?? kind], template || undefined);
  }

  isOn(system: Switch): boolean {
    return this.of(switchSettings)[system];
  }

  #take(text: string): void {
    this.#source = text.slice(0, frontMatterSpan(text)?.end ?? 0);
  }
}
