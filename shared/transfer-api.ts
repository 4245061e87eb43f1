/** The part of the contract that moves whole campaigns in and out: export, import and backup. */
import type { LineInDoubt } from './export/doubts.ts';
import type { ExportOptions } from './export/options.ts';
import type { ImportKind } from './import/kinds.ts';
import type { ImportPlan } from './import/plan.ts';

/** `to` is a full path. Something that is already there is kept, unless `replace` is set. */
export interface Destination {
  readonly to: string;
  readonly replace: boolean;
  /** For a file: what to call it if `to` is a folder. Otherwise `to` is given this name's ending if it lacks it. */
  readonly name?: string;
}

/** `notes` tell the player what was left out, and why. */
export type TransferOutcome =
  | { readonly state: 'done'; readonly path: string; readonly notes: readonly string[] }
  | { readonly state: 'exists'; readonly path: string }
  | { readonly state: 'cancelled' };

/** Nothing was written, since these lines leave it unclear what is private. */
export interface Stopped {
  readonly state: 'stopped';
  readonly doubts: readonly LineInDoubt[];
}

export interface Preview {
  /** Markdown for that format, and a whole HTML document for the others. */
  readonly text: string;
  /** How many entries it shows, and how many the export will have. */
  readonly shown: number;
  readonly entries: number;
  readonly notes: readonly string[];
}

export interface CopiedEntry {
  readonly markdown: string;
  readonly html: string;
}

export type ImportSource = { readonly name: string } & (
  | { readonly kind: 'folder'; readonly plan: ImportPlan }
  | { readonly kind: 'whole'; readonly files: number; readonly notes: readonly string[] }
);

export interface TransferRequests {
  /** The export of the first few entries of the range. Null if a later preview has overtaken it. */
  'export.preview'(options: ExportOptions): Preview | null;
  /** One entry, for the clipboard. */
  'export.entry'(request: { path: string; options: ExportOptions }): CopiedEntry | Stopped;
  'export.write'(request: Destination & { options: ExportOptions }): TransferOutcome | Stopped;
  /** A game's page as one file. Throws where it is unclear what is private. */
  'export.game'(request: Destination & { path: string }): TransferOutcome;
  'backup.write'(request: Destination): TransferOutcome;
  /** What importing would make. A backup, or a folder that is a campaign already, is taken `whole`. Null if cancelled. */
  'import.look'(request: { source: string }): ImportSource | null;
  /** Makes the campaign `name` inside `parent`. `kinds` are the player's changes to the plan, by source path. */
  'import.run'(request: {
    source: string;
    parent: string;
    name: string;
    kinds: Readonly<Record<string, ImportKind>>;
  }): TransferOutcome;
  /** Stops the export, backup or import that is running. It leaves nothing behind. */
  'transfer.cancel'(): void;
}

export interface TransferEvents {
  'transfer.progress': { readonly done: number; readonly total: number };
}
