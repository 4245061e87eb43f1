import type { Directory, Owner } from '../pages/directory.ts';
import type { SettingsSection } from '../pages/settings.ts';

/** What every mark has. The scanner reads and prints the owner and the stamp, so no kind has to. */
export interface MarkBase {
  readonly kind: string;
  /** What stands between the brackets of a leading `[[X]]:`. */
  readonly owner?: string;
  /** The mark's identity: the moment of its making, in ISO form. Absent when typed by hand. */
  readonly stamp?: string;
}

/** A mark, or part of one, while `read` fills it in. Setting an optional field is far quicker than spreading it. */
export type Draft<Part> = { -readonly [Field in keyof Part]: Part[Field] };

/**
 * A mark's line, taken apart. Pieces that were read are masked (see `words`); pieces to print are escaped.
 *
 *     quote     > **label:** subject (detail) → ~~fell~~ **result**
 *     heading   ## label (detail): subject
 *     inline    [result](#roll "detail")
 */
export interface Parts {
  /** One of the kind's labels, spelled as the kind spells it. */
  readonly label: string;
  readonly subject?: string;
  readonly detail?: string;
  readonly result?: string;
  /** What the dice said, when the player has overruled it. */
  readonly fell?: string;
}

export type Form = 'quote' | 'heading' | 'inline';

export interface ReadParts extends Parts {
  readonly subject: string;
  /** The subject with its brackets, for when they prove to be only words: `The mill (ruined)`. */
  readonly whole: string;
}

export interface Die {
  readonly sides: number | 'F';
  readonly face: number;
  /** Drawn filled: a die that counts towards the result. */
  readonly lit?: boolean;
  readonly dropped?: boolean;
  /** It takes a success away. */
  readonly failed?: boolean;
  /** What it counts as, where a least or a greatest face changed that. */
  readonly countsAs?: number;
  readonly aspect?: { readonly name: string; readonly colour: string };
}

/** Bookkeeping as a short phrase, with its middle part in bold: `['Pike’s Health ', '−4', ', now 2']`. */
export type SmallPrint = readonly [before: string, strong: string, after?: string];

/** A small picture at the head of a mark's line, such as a card. */
export interface Picture {
  /** What a screen reader calls it. */
  readonly name: string;
  /** One `<svg>` element that is well-formed XML, with a `viewBox` and no `style`. A player's words in it are escaped. */
  svg(): string;
  /** The player's own picture, which is drawn instead. `source` is its address in the window, or in an export. */
  readonly image?: { readonly path: string; readonly source: string; readonly isReversed: boolean };
}

/** A mark as a reader meets it, in plain words with any `[[links]]`. The editor, search and every export use it. */
export interface Shown {
  /** A `change` is bookkeeping, and is drawn as small print. Any other has a line of its own. */
  readonly role: 'question' | 'action' | 'dice' | 'table' | 'change' | 'scene';
  readonly label: string;
  readonly subject: string;
  /** The player's own words, where they are not the subject. They lead the line, and the subject follows as a note. */
  readonly lead?: string;
  /** How a `change` reads, naming its owner if it has one. Without it, the label, subject and result are used. */
  readonly small?: SmallPrint;
  /** The same under a roll of the same owner that brought it about, where less needs saying: `+18 XP`. */
  readonly under?: SmallPrint;
  /** The change after it says all that it does, so under a roll it is not drawn. */
  readonly isImplied?: boolean;
  readonly picture?: Picture;
  /** The circumstances: `Likely`, `smoke +2`. */
  readonly notes?: readonly (string | { readonly struck: string })[];
  readonly dice?: readonly Die[];
  /** Arithmetic, such as `57 − 10 = 47`. */
  readonly working?: string;
  readonly result?: string;
  readonly fell?: string;
  /** The one of its notes that is part of the outcome, and so is kept where the others are left out. */
  readonly upshot?: string;
  /** What the rules say of the result, in a sentence or two. */
  readonly says?: string;
  readonly tone?: 'yes' | 'no' | 'twist' | 'accent';
}

/** A line of a page, counted from 1. */
export interface Place {
  readonly page: string;
  readonly line: number;
}

export interface Folding {
  readonly place: Place;
  /** Null for the world. A mark whose owner is unknown is never folded. */
  readonly owner: Owner | null;
  readonly directory: Directory;
  problem(message: string): void;
}

export interface Recounting {
  readonly owner: Owner | null;
  /** How many are left of something whose size no mark gives, such as a deck. Undefined while that is not known. */
  leftOf(name: string): number | undefined;
}

/** The campaign just before a mark, and whose that mark is. */
export interface Before<S> {
  readonly state: S;
  readonly owner: Owner | null;
  settings<Values extends object>(section: SettingsSection<Values>): Values;
}

/** How a later mark stands to an earlier one that may have brought it about. */
export interface Bond<S> {
  /** Their stamps say that they were written in one act. */
  readonly together: boolean;
  /** Only blank lines lie between them. */
  readonly adjacent: boolean;
  /** Folds the page up to the earlier mark, so ask only when nothing else decides. Absent when marks are only drawn. */
  before?(): Before<S>;
}

/** A mark that is being taken off its page. */
export interface Going<S> {
  readonly owner: Owner | null;
  /** The marks that take the place of its unit. */
  readonly replacedBy: readonly MarkBase[];
  /** The state just below all that goes, and at the campaign's end. Each folds pages, so ask only when it matters. */
  below(): S;
  latest(): S;
}

/** A new name for something on one of a sheet's lists, such as `tracks`. */
export interface NameChange {
  readonly list: string;
  readonly from: string;
  readonly to: string;
}

export interface MarkKind<M extends MarkBase, S = object> {
  readonly kind: M['kind'];
  readonly form: Form;
  /** The words that start it. An inline kind has the one label `roll`. */
  readonly labels: readonly string[];
  /** What a search calls all its marks, where that is not the label of each. */
  readonly title?: string;
  /**
   * Its label may already stand in old journals as prose, so with no stamp it counts only where its system is taken up
   * (see `uptake.ts`). A function says which of its marks could be such prose; the rest count anywhere.
   */
  isNew?: true | { could(mark: M): boolean }['could'];
  /** The same for only some labels of an old kind. */
  readonly newLabels?: readonly string[];
  /** A mark of it that counts anywhere takes up its system, for the whole campaign. */
  readonly takesUp?: true;
  /** For an old kind with a new reading: what an unstamped mark meant before, where that differs. */
  formerly?(mark: M, parts: ReadParts): M | null;
  /** Its marks are for the player alone, so an export prints them only when asked to. */
  readonly toSelf?: true;
  /** A whole good line, shown to a player whose own cannot be read. */
  readonly example: string;
  /** The mark; or the cause, if it cannot be read; or null, to pass it to the next kind with this label. */
  read(parts: ReadParts): M | string | null;
  write(mark: M): Parts;
  show(mark: M): Shown;
  /** Sets fields of `state` and entries of its Maps. The values in them are shared, so replace and never alter them. */
  fold?(state: S, mark: M, at: Folding): void;
  /** The mark with the figure that it gives its reader, such as `now 4`, as it stands in the state just `after` it. */
  recounted?(mark: M, after: S, at: Recounting): M;
  /** The mark with the new name in it. Null if it does not hold the old one. */
  renamed?(mark: M, change: NameChange): M | null;
  /** Whether `mark` brought about `next`, further down its page. If so they are one unit: see `game/unit.ts`. */
  brings?(mark: M, next: MarkBase, bond: Bond<S>): boolean;
  /** One act can write several in a row, as when three cards are drawn. The first heads the unit. */
  readonly comesInRuns?: true;
  /** What it changes. Neighbours that change the same thing in one act, such as a meal for all, are deleted as one. */
  changes?(mark: M): string | undefined;
  /** What must stay in the place of `mark` when it goes, because later marks build on it. */
  leaves?(mark: M, going: Going<S>): MarkBase | undefined;
}
