import type { Extension } from '@codemirror/state';
import type { Component } from 'svelte';
import type { FoundMark } from '#shared/game/marks.ts';
import type { Switch } from '#shared/game/switches.ts';
import type { Mark, State } from '#shared/game/systems.ts';
import type { Place } from '#shared/marks/kind.ts';
import type { Owner } from '#shared/pages/directory.ts';
import type { Row } from '#shared/systems/sheets/sheet.ts';
import type { MenuItem } from '../ui/stage.svelte.ts';
import type { PageKind } from '#shared/pages/paths.ts';
import type { Command } from './command.ts';
import type { Pane } from './panes/pane.svelte.ts';
import type { Preset } from './preset.ts';

/** A mark on the open page. */
export interface MarkAt<M extends Mark = Mark> extends FoundMark, Place {
  readonly mark: M;
}

export interface MarkAction extends MenuItem {
  /** Also shown as a button on the mark, while the cursor is on it or just below it. */
  readonly offer?: boolean;
}

/**
 * `top` is the strip above the page and, in either pane, `head` and `foot` lie above and below its text. `now`, `history`
 * and `links` are the tabs at the right, `left` is under the page lists, and `status` is at the end of the bar under the page.
 */
export type PanelPlace = 'top' | 'head' | 'foot' | 'now' | 'history' | 'links' | 'left' | 'status';

export interface Panel {
  readonly place: PanelPlace;
  /** Lower comes first. In `now`: the party 5, Facts 10, Themes 20, the character 30, threads 40. Under a game with sheets those two lead. */
  readonly order: number;
  readonly component: Component;
}

/** What a pane shows for a kind of page, under its head. One with no kind shows any other. */
export interface PageView {
  readonly kind?: PageKind;
  /** It takes the whole of the pane beside the journal, with no head. Opened at a place, the page is shown as text. */
  readonly fills?: boolean;
  readonly component: Component;
}

/** What a feature keeps on the sheet of a character, a note or the world (which is the owner `null`). */
export interface SheetPart {
  /** Its lists, each a `ul`. One of the class `columns` gets as many columns as there is room for. */
  readonly lists: Component<{ owner: Owner | null; isOnPage?: boolean }>;
  /** Lower comes first, and most are 0. */
  readonly order?: number;
  /** What stands above all the lists on the owner's own page. */
  readonly heading?: Component<{ owner: Owner }>;
  /** What is said of it on an empty sheet. */
  readonly hint: string;
  /** What can be added, by its name in the singular, and how. */
  readonly additions: Readonly<Record<string, (owner: Owner | null) => unknown>>;
  /** Rarer things, which are offered only in a menu. */
  readonly moreAdditions?: SheetPart['additions'];
  holds(owner: Owner | null): boolean;
  /** Whether it draws this row of a game's in its own way, so that the plain lists leave it out. */
  draws?(row: Row): boolean;
  /** What more there is to see, and what can be done to a character. */
  views?(owner: Owner): MenuItem[];
  acts?(character: Owner): MenuItem[];
}

/** A page of the settings dialog. */
export interface SettingsPage {
  readonly title: string;
  /** The names of its settings, by which the palette finds it. */
  readonly holds: readonly string[];
  /** Also offered under “Adjust” when a campaign is set up. */
  readonly atSetUp?: boolean;
  load(): Promise<{ default: Component }>;
}

/** A tab of the odds dialog. It also shows how the campaign's own rolls fell. */
export interface OddsTab {
  readonly title: string;
  load(): Promise<{ default: Component }>;
}

/** A line that set-up asks about the first character. */
export interface SetUpField {
  /** Its name in the remembered draft of the set-up. */
  readonly key: string;
  readonly label: string;
  readonly hint: string;
  readonly example: string;
  /** A setting that is worth choosing at the same time. */
  below?(): Promise<{ default: Component }>;
  /** The marks that the answer puts on the character's page. */
  marks(answer: string): Mark[];
}

/** A line of “Previously…”, which leads to its mark. */
export interface RecapItem {
  readonly text: string;
  readonly note?: string;
  readonly place: Place;
}

/** What a feature tells in “Previously…”, from the states before and after the last entry. */
export interface RecapPart {
  /** Lower comes first. */
  readonly order: number;
  open?(after: State): RecapItem[];
  changed?(before: State, after: State): RecapItem[];
}

/** What a folder of the renderer adds to the app. Its components reach the campaign through `useCore()`. */
export interface Feature {
  /** With this switched off, everything here leaves the interface. */
  readonly switch?: Switch;
  /** The menu group of those of its commands that name none. */
  readonly group?: string;
  readonly commands?: readonly Command[];
  /** Its part of one pane's editor. Completion sources go in through `completing`. */
  editor?(pane: Pane): Extension;
  readonly views?: readonly PageView[];
  readonly panels?: readonly Panel[];
  readonly sheet?: SheetPart;
  readonly settings?: readonly SettingsPage[];
  readonly odds?: readonly OddsTab[];
  readonly setUp?: readonly SetUpField[];
  /** Offered whether or not it is switched on. */
  readonly presets?: readonly Preset[];
  readonly recap?: RecapPart;
  /** What can be done to a mark, besides showing its source, copying it and deleting it. Must be quick. */
  markActions?(at: MarkAt): MarkAction[];
  /** Pages that the list at the left leaves out, because a panel of this feature shows them. */
  unlisted?(path: string): boolean;
}
