/**
 * The one contract between the renderer and the process that owns the files. Every path is relative to the open
 * campaign, with `/` between its parts. Text always has `\n` line ends and no BOM.
 */
import type { BatchStep, FileStat, GameFile, PageText } from './pages/files.ts';
import type { Mend, Suspects } from './pages/mends.ts';
import type { Renaming } from './pages/renaming.ts';
import type { Preferences } from './preferences.ts';
import type { TextChange } from './text/changes.ts';
import type { TransferEvents, TransferRequests } from './transfer-api.ts';

export type { BatchStep, FileStat, PageText, TextChange };

export interface RecentCampaign {
  readonly folder: string;
  readonly name: string;
}

export interface OpenedCampaign extends RecentCampaign {
  /** Every markdown page, the table library's too, in no order. Conflict copies are left out. */
  readonly paths: readonly string[];
  /** The text of `campaign.md`. */
  readonly front: string;
  /** What `memory.set` last stored for this campaign on this machine. */
  readonly memory: Readonly<Record<string, unknown>>;
}

export interface NewFile {
  readonly path: string;
  readonly content: string | Uint8Array;
}

/** How far the disk has caught up. `saved` means that every acknowledged change is synced in its page. */
export type SaveState =
  | { readonly state: 'saved' | 'saving' }
  /** `atRisk` when the edit log cannot be written either, so that the latest words are only in memory. */
  | { readonly state: 'failing'; readonly cause: string; readonly atRisk?: true };

/** How many of the campaign's pages have had their links rewritten after the rename of the one at `path`. */
export interface RenameProgress {
  readonly path: string;
  readonly done: number;
  readonly total: number;
  readonly isBeingUndone?: true;
  /** Why it is held up. It is tried again. */
  readonly cause?: string;
}

/** Words that are out of their page by no act of the player's. */
export interface WordOffer {
  readonly id: string;
  readonly path: string;
  /**
   * `removed` by another program. `outdated`: another program saved an older copy, which was merged and can be had as it
   * was. `unsaved`: a crash left them in the edit log of a folder that has since been replaced.
   */
  readonly cause: 'removed' | 'outdated' | 'unsaved';
  /** The start of them. */
  readonly words: string;
}

/** Another version of `path`, kept whole in the file `copy` until the player resolves it. */
export interface Conflict {
  readonly path: string;
  readonly copy: string;
}

/** The page or the copy, and what is known of where it came from. */
export type ConflictSide = ({ readonly text: string } | { readonly fault: string }) & {
  readonly modified: number;
  /** True if Sortes is known to have saved this very text on this computer. */
  readonly writtenHere: boolean;
  /** The computer that the sync tool has named it after. */
  readonly computer: string | null;
};

export interface Version {
  readonly id: string;
  readonly time: number;
  readonly reason: string;
}

export interface Trashed {
  readonly id: string;
  readonly path: string;
  readonly time: number;
}

/** A command as the native menu needs it. `key` is spelled as CodeMirror does: `Mod-Shift-k`. */
export interface MenuCommand {
  readonly id: string;
  readonly title: string;
  readonly menu: 'File' | 'Edit' | 'Format' | 'Play' | 'View' | 'Help';
  readonly group?: string;
  readonly key?: string;
}

export interface Start {
  readonly host: 'desktop' | 'browser';
  /** True in a second browser tab, which may look but not write. */
  readonly readOnly: boolean;
  readonly preferences: Preferences;
  readonly recent: readonly RecentCampaign[];
  /** The folder named on the command line, else the one last open. */
  readonly folder: string | null;
  /** Where new campaigns go unless the player picks a place. */
  readonly home: string;
}

/** Requests about the open campaign's files and the application folder: the same under every host. */
export interface StorageRequests {
  'preferences.set'(changes: Partial<Preferences>): void;
  /** Remembers a small JSON value for the open campaign, outside its folder. */
  'memory.set'(request: { key: string; value: unknown }): void;

  /** Makes the folder `name` inside `parent`, whole or not at all, and returns it. It is not opened. */
  'campaign.create'(request: { parent: string; name: string; files: readonly NewFile[] }): string;
  /** The folder of the player's copy of the sample, which is made from `files` if there is none. It is not opened. */
  'campaign.sample'(request: { name: string; files: readonly NewFile[] }): string;
  /** Closes the campaign that was open, replays any edit log, and starts watching. */
  'campaign.open'(request: { folder: string }): OpenedCampaign;
  'campaign.close'(): void;
  'campaign.forget'(request: { folder: string }): void;
  /** Writes the open campaign, unsaved text included, to a new folder inside `parent`, and returns it. */
  'campaign.rescue'(request: { parent: string }): string;
  /** Adds a page to a campaign that is not open. Refuses to replace one. */
  'campaign.give'(request: { folder: string; files: readonly NewFile[] }): void;

  'pages.stat'(): FileStat[];
  /** The present text of each page, unsaved changes included. Pages that are gone are left out. */
  'pages.read'(request: { paths: readonly string[] }): PageText[];
  /** Starts editing a page. Throws its fault if it has one. `isAhead` if the player has not asked for it yet. */
  'page.open'(request: { path: string; isAhead?: boolean }): { text: string; revision: number };
  /** The player has come to a page that was opened ahead. */
  'page.seen'(request: { path: string }): void;
  /**
   * Applies `changes`, made on `revision`, and answers once they are in the edit log. `missed` is what else has
   * happened to the page since `revision`, counted from the sender's text after its own changes.
   *
   * An editor need not wait for an answer: `after` says how many syncs it has already sent on this revision, and the
   * changes then count from its text after those. If one of them was refused, so is this.
   */
  'page.sync'(request: { path: string; revision: number; changes: readonly TextChange[]; after?: number }): {
    revision: number;
    missed: TextChange[];
  };
  /** Writes an open page again that another program has deleted. */
  'page.putBack'(request: { path: string }): void;
  /** Writes everything now. Throws if the disk will not take it. */
  'pages.flush'(): void;

  /**
   * Runs the steps in order as one logged change, and sends its `pages.changed` before the answer. Moves that follow
   * one another happen at once, so pages may swap names. A page being edited keeps its revisions when it moves.
   * With `renaming`, the remaining links to a page that the steps rename are rewritten after the answer.
   */
  'batch.apply'(request: { label: string; steps: readonly BatchStep[]; renaming?: Renaming }): { id: string };
  'batch.undo'(request: { id: string }): void;

  /** Stores an image in `images/` under a free, safe name and returns its path. */
  'image.add'(request: { name: string; bytes: Uint8Array }): string;

  /** The campaign's images and attachments: every file that is no page and is not hidden. */
  'files.list'(): string[];

  /** The JSON files in `games/`. */
  'games.list'(): FileStat[];
  'games.read'(): GameFile[];
  /** Refuses to replace one. */
  'games.add'(request: { name: string; text: string }): void;

  'history.list'(request: { path: string }): Version[];
  'history.read'(request: { path: string; id: string }): string;
  'history.restore'(request: { path: string; id: string }): void;
  'trash.list'(): Trashed[];
  'trash.read'(request: { id: string }): string;
  /** Returns the path that the page came back to. */
  'trash.restore'(request: { id: string }): string;
  /** Newest first. */
  'offers.list'(): WordOffer[];
  /** Returns the page that the words are now in, or null if they were no longer on offer. */
  'offer.restore'(request: { id: string }): string | null;
  'offer.dismiss'(request: { id: string }): void;
  'conflicts.list'(): Conflict[];
  /** A side is null if its file is gone. `asPage` is where the copy can be moved to become a page of its own. */
  'conflict.read'(request: Conflict): { page: ConflictSide | null; copy: ConflictSide | null; asPage: string };
  /** Gives the page `text`, merging if it has moved on from `from`, and moves the copy to the trash. */
  'conflict.resolve'(request: Conflict & { text: string; from?: string }): void;
  /** The open questions, and the pages that have been made one again, unasked, since the last call. */
  'mends.list'(request: Suspects): { mends: Mend[]; joined: string[] };
  /** Returns the batch, if the mend is one and so can be undone. */
  'mend.apply'(request: Mend): { id: string } | null;
}

/** Requests that each host answers in its own way. */
export interface HostRequests {
  'app.start'(): Start;
  /** Shows the system's picker. Null when cancelled, and always in a browser, where the player types a path. */
  'path.pick'(request: { title: string; want: 'folder' | 'file' | 'new file'; suggested?: string }): string | null;
  'menu.set'(request: { commands: readonly MenuCommand[] }): void;
  /** Greys the commands out while a dialog covers the page, or brings them back. */
  'menu.enable'(request: { enabled: boolean }): void;
  /** Opens an http, https or mailto address in the system's own program. */
  'link.open'(request: { url: string }): void;
  'page.reveal'(request: { path: string }): void;
  /** The campaign's names, which the spell checker should accept. */
  'spelling.know'(request: { words: readonly string[] }): void;
  /** The answer to `closing`. With `unsent` the host asks the player before it closes. */
  'app.readyToClose'(request: { unsent: boolean }): void;
}

export type Requests = StorageRequests & HostRequests & TransferRequests;

export interface StorageEvents {
  /** Pages changed by anything but `page.sync`. An editor catches up by syncing, with no changes if it has none. */
  'pages.changed': {
    readonly added: readonly string[];
    readonly changed: readonly string[];
    readonly removed: readonly string[];
    readonly moved: readonly { readonly path: string; readonly to: string }[];
    /** True if it was another program that removed those pages. */
    readonly byOthers?: boolean;
  };
  'save.state': SaveState;
  /** The renames whose links are still being rewritten. */
  'renames.changed': readonly RenameProgress[];
  'offers.changed': readonly WordOffer[];
  'conflicts.changed': readonly Conflict[];
  /** `games.list` may have another answer. */
  'games.changed': null;
  /** `mends.list` may have another answer, though no page has changed. */
  'mends.changed': null;
  /** The names of the files that are wanted and have not come from the cloud yet. */
  'downloads.changed': readonly string[];
}

export interface HostEvents {
  /** A native menu item was chosen. */
  command: { readonly id: string };
  /** A second launch named a campaign. */
  'open.folder': { readonly folder: string };
  /** The window is about to close: send what is left, then `app.readyToClose`. */
  closing: null;
  /** The browser host can no longer be reached. Raised on the renderer's side. */
  lost: null;
}

export type Events = StorageEvents & HostEvents & TransferEvents;

export type Params<Name extends keyof Requests> = Parameters<Requests[Name]>;
export type Reply<Name extends keyof Requests> = ReturnType<Requests[Name]>;

/** One side's answers to a group of requests. A failure is an Error whose message is written for the player. */
export type Handlers<Group> = {
  [Name in keyof Group]: Group[Name] extends (...params: infer P) => infer R ? (...params: P) => R | Promise<R> : never;
};

/** The renderer's end. Requests reach the host in the order that they were made. */
export interface Host {
  call<Name extends keyof Requests>(name: Name, ...params: Params<Name>): Promise<Reply<Name>>;
  /** Returns the function that stops listening. */
  on<Name extends keyof Events>(name: Name, listener: (event: Events[Name]) => void): () => void;
}
