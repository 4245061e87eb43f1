/** A game as plain data, whether it was read from a page or from anything else. Lines count from 1, and are 0 off a page. */
import type { Unit } from '../text/durations.ts';
import type { Condition, Name, Term } from './term.ts';

export interface Game {
  readonly name: string;
  /** The page or file that it was read from. */
  readonly path: string;
  /** What each character has, and what the world has. */
  readonly sheet: readonly Field[];
  readonly world: readonly Field[];
  readonly moves: readonly Move[];
  readonly charts: readonly Chart[];
  /** The random tables on its page. */
  readonly tableNames?: readonly string[];
  /** What could not be read. Those that depend on the campaign, such as an unknown name, come from `problemsOf`. */
  readonly problems: readonly GameProblem[];
}

export interface GameProblem {
  readonly line: number;
  readonly message: string;
}

export const FIELD_KINDS = ['stat', 'derived', 'track', 'item', 'text', 'condition'] as const;

/** One row of a Sheet or World. */
export interface Field {
  readonly name: string;
  readonly kind: (typeof FIELD_KINDS)[number];
  /** Its game draws it in a place of its own, so a sheet does not list it. */
  readonly hidden?: boolean;
  /** The card that it is drawn on, such as an asset. Only those who hold the card have any use for it. */
  readonly card?: string;
  /** The conditions that keep a track from rising. */
  readonly stoppedBy?: readonly string[];
  /** Its value until it has a mark, which may be dice; for a derived value, always. With none, it starts at 0. */
  readonly start?: Term;
  /** The same as it was written. It is all that a text has. */
  readonly written: string;
  readonly min?: Term;
  readonly max?: Term;
  /** Its game's charts, which `fieldsOf` adds. */
  readonly charts?: readonly Chart[];
  readonly line: number;
}

export interface Move {
  readonly name: string;
  /** The rule in the game's own words, as markdown. */
  readonly text: string;
  /** The heading that it stands under, where a game has many moves. */
  readonly group?: string;
  readonly inputs: readonly Input[];
  /** In the order that their dice fall. */
  readonly roll: readonly Part[];
  /** With none, the outcome is the last value rolled. */
  readonly outcomes: readonly Outcome[];
  /** It reads or changes something of a target's, so the form asks for one. */
  readonly hasTarget: boolean;
  /** Why it cannot be rolled, if some of it could not be read. */
  readonly fault?: GameProblem;
  /** Its heading. */
  readonly line: number;
}

/** `Choose:` and `Oracle:` give options, and `Ask:` a number. */
export type Input = { readonly name: string; readonly line: number } & (
  | { readonly type: 'choose' | 'oracle'; readonly options: readonly Option[] }
  | { readonly type: 'ask'; readonly usual: Term }
);

/** `Likely 2`, or `Cool`, whose value is that name. The first of a choice is its default. */
export interface Option {
  readonly label: string;
  readonly value: Term;
}

/** `total = die + Might bonus` */
export interface Part {
  readonly name?: string;
  readonly value: Term;
  readonly line: number;
}

export interface Outcome {
  readonly name: string;
  /** Absent for `otherwise`. */
  readonly when?: Condition;
  /** It is added to the outcome whenever it fits. */
  readonly also: boolean;
  readonly effects: readonly Effect[];
  /** What the game says of it, as markdown. */
  readonly text?: string;
  readonly line: number;
}

export type Effect =
  /** `Stress +1`, `Target's Health -d8`, `Momentum = 2` */
  | { readonly type: 'change'; readonly of: Name; readonly how: 'by' | 'to'; readonly amount: Term }
  | { readonly type: 'condition'; readonly of: Name; readonly gained: boolean }
  | { readonly type: 'table'; readonly name: string }
  /** `d4 hours pass` */
  | { readonly type: 'time'; readonly amount: Term; readonly unit: Unit }
  /** With no deck named, it is the playing cards. */
  | { readonly type: 'card'; readonly deck?: string; readonly count: number };

/** A grid whose rows and columns are found by a choice's label, or by a number. */
export interface Chart {
  readonly name: string;
  readonly columns: readonly ChartHeading[];
  /** A cell is null where it is empty. */
  readonly rows: readonly (ChartHeading & { readonly cells: readonly (Term | null)[] })[];
  readonly line: number;
}

export interface ChartHeading {
  readonly label: string;
  /** The numbers that it takes, when it is a number or a range. An open end is absent. */
  readonly range?: { readonly min?: number; readonly max?: number };
}
