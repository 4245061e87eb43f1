import type { MarkBase, MarkKind } from '../marks/kind.ts';
import type { Directory, Owner } from '../pages/directory.ts';
import type { SettingsSection } from '../pages/settings.ts';
import type { Front } from './summary.ts';

/** A titled list in plain words. */
export interface Listing {
  readonly title: string;
  readonly lines: readonly string[];
  /** The title of another system's listing that it stands just below. */
  readonly below?: string;
}

/** Lists on the sheets, by their key in `sortes state --json`. A row's other fields are printed there. */
export type SheetRows = Readonly<Record<string, readonly { readonly owner: Owner | null }[]>>;

/** A rules system as the ledger sees it: its kinds of mark, and its own fields `S` of the campaign's state. */
export interface System<S extends object, Games = unknown> {
  /** Its key under `systems` in `campaign.md`, and its label in Settings. Switched off, its old marks still count. */
  readonly switch: { readonly key: string; readonly title: string };
  readonly kinds: readonly MarkKind<MarkBase, S>[];
  readonly settings?: SettingsSection<object>;
  /** The settings that are written into a new campaign, where they are not the defaults. */
  readonly firstSettings?: Readonly<Record<string, unknown>>;
  /** Whether a campaign with these games in play uses it, so that its kinds that are new count with no stamp. */
  isTakenUp?(campaign: InUse): boolean;
  /** The state before any mark. Each field is a Map or a read-only value. */
  start(front: Front): S;
  /** What is wrong with its keys in the front matter, beyond its `settings`. */
  problems?(front: Front): string[];
  /** What the player should hear when a deletion turns `before` into `after`: "Synthia loses 54 XP". */
  losses?(before: S, after: S): string[];
  /** What an owner (or the world) has now, for the export's appendix and `sortes state`. A listing may be empty. */
  listings?(state: S, owner: Owner | null, directory: Directory, games: Games): Listing[];
  /** The lists that it adds to the sheets. */
  onSheets?(state: S): SheetRows;
  /** Its keys in `sortes state --json`. `added` is what every system adds to the sheets. */
  report?(state: S, directory: Directory, added: SheetRows, games: Games): Record<string, unknown>;
  /** What is in play in the story, as lists by their titles. Each becomes a table of “This campaign”. */
  inPlay?(state: S): Record<string, readonly string[]>;
  /** Whether a character is out of the story, and so of those tables. */
  hasLeft?(state: S, character: Owner): boolean;
}

/** What tells which systems a campaign uses. */
export interface InUse {
  readonly front: Front;
  /** The names of the games in play. */
  readonly games: readonly string[];
  readonly hasMaps: boolean;
}
