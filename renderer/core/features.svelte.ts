import type { Extension } from '@codemirror/state';
import { untrack } from 'svelte';
import type { PageKind } from '#shared/pages/paths.ts';
import type { Stage } from '../ui/stage.svelte.ts';
import type { Feature, MarkAction, MarkAt, PageView, Panel, PanelPlace, SettingsPage, SheetPart } from './feature.ts';
import type { Pane } from './panes/pane.svelte.ts';
import type { Settings } from './store/settings.svelte.ts';

/** What the features that are switched on add up to. */
export class Features {
  all: readonly Feature[] = $state.raw([]);

  readonly #settings: Settings;
  readonly #stage: Stage;
  readonly #on = $derived.by(() => this.all.filter((each) => !each.switch || this.#settings.isOn(each.switch)));

  readonly settingsPages: readonly SettingsPage[] = $derived(this.#on.flatMap((feature) => feature.settings ?? []));
  readonly sheetParts: readonly SheetPart[] = $derived(
    this.#on.flatMap((feature) => feature.sheet ?? []).sort((a, b) => (a.order ?? 0) - (b.order ?? 0)),
  );
  readonly oddsTabs = $derived(this.#on.flatMap((feature) => feature.odds ?? []));
  readonly setUpFields = $derived(this.#on.flatMap((feature) => feature.setUp ?? []));
  readonly presets = $derived(this.all.flatMap((feature) => feature.presets ?? []).sort((a, b) => a.order - b.order));
  readonly recapParts = $derived(this.#on.flatMap((feature) => feature.recap ?? []).sort((a, b) => a.order - b.order));

  constructor(settings: Settings, stage: Stage) {
    this.#settings = settings;
    this.#stage = stage;
  }

  /** Takes in a feature that was loaded after the campaign opened. Returns the function that takes it out again. */
  add(feature: Feature): () => void {
    this.all = [...untrack(() => this.all), feature];
    return () => (this.all = untrack(() => this.all).filter((each) => each !== feature));
  }

  /** Makes each feature's part of a pane's editor. What it returns is reactive, and gives those that are switched on. */
  editorFor(pane: Pane): () => Extension {
    const made = new WeakMap(this.all.map((feature) => [feature, feature.editor?.(pane) ?? []]));
    const partOf = (feature: Feature): Extension => {
      if (!made.has(feature)) made.set(feature, untrack(() => feature.editor?.(pane)) ?? []);
      return made.get(feature) ?? [];
    };
    return () => this.#on.map(partOf);
  }

  /** The view that names this kind of page, or else the one that names none. */
  viewFor(kind: PageKind | undefined): PageView | undefined {
    const views = this.#on.flatMap((feature) => feature.views ?? []);
    return views.find((view) => view.kind === kind) ?? views.find((view) => !view.kind);
  }

  panels(place: PanelPlace): Panel[] {
    const panels = this.#on.flatMap((feature) => feature.panels ?? []);
    return panels.filter((panel) => panel.place === place).sort((a, b) => a.order - b.order);
  }

  markActions(at: MarkAt): MarkAction[] {
    const actions = this.#on.flatMap((feature) => feature.markActions?.(at) ?? []);
    return actions.map((action) => ({ ...action, run: () => this.#stage.at(at, () => action.run()) }));
  }

  isListed(path: string): boolean {
    return !this.#on.some((feature) => feature.unlisted?.(path));
  }
}
