/** What the Datasworn packages in play say, as plain data. Texts are markdown, with the links of `links.ts`. */
import type { TableSet } from '../../tables/catalogue.ts';
import type { Table } from '../../tables/table.ts';
import type { Rank } from '../threads/rank.ts';

export interface Rulebook {
  /** The id of its ruleset: `classic`, `starforged`. */
  readonly id: string;
  readonly name: string;
  readonly stats: readonly string[];
  readonly meters: readonly Meter[];
  readonly impacts: readonly Impact[];
  /** The progress tracks that every character has: `Quests legacy`, `Bonds track`. */
  readonly legacies: readonly string[];
  /** Those that assets give are among them. */
  readonly moves: readonly BookMove[];
  readonly assets: readonly Asset[];
  readonly truths: readonly Truth[];
  readonly oracles: readonly TableSet[];
  readonly themes: readonly SiteCard[];
  readonly domains: readonly SiteCard[];
  readonly foes: readonly { readonly name: string; readonly rank: Rank }[];
}

export interface Meter {
  readonly name: string;
  readonly start: number;
  readonly min: number;
  readonly max: number;
  /** The whole party has one. */
  readonly shared: boolean;
}

export interface Impact {
  readonly name: string;
  /** `Misfortunes` */
  readonly group: string;
  readonly text: string;
  /** The meters that cannot rise while it is marked. */
  readonly stops: readonly string[];
  readonly shared: boolean;
}

/** What can be added to a roll. */
export type Way =
  | { readonly type: 'sheet' | 'legacy'; readonly name: string }
  | { readonly type: 'highest' | 'lowest'; readonly names: readonly string[] }
  | { readonly type: 'number'; readonly label: string; readonly value: number }
  /** A meter of the assets whose ids fit. With none, of the asset that offers it, or else of any. */
  | {
      readonly type: 'control';
      readonly key: string;
      readonly assets: readonly string[];
      /** It or the move's stat is rolled, whichever is higher. */
      readonly isIfHigher?: true;
    }
  /** The stat that was chosen for an option of the asset that offers it. */
  | { readonly type: 'option'; readonly key: string };

export const RESULTS = ['Strong hit', 'Weak hit', 'Miss'] as const;
export type Result = (typeof RESULTS)[number];

export interface BookMove {
  readonly id: string;
  readonly name: string;
  readonly group: string;
  readonly text: string;
  readonly roll: 'action' | 'progress' | 'none';
  readonly ways: readonly Way[];
  /** The sort of thread that a progress roll ends: `vow`. */
  readonly sort?: string;
  readonly outcomes?: Readonly<Record<Result, string>>;
  /** The asset that gives it, and which of its abilities does, from 1. */
  readonly from?: { readonly asset: string; readonly ability: number };
}

export interface Asset {
  readonly id: string;
  readonly name: string;
  /** `Path`, `Companion` */
  readonly category: string;
  /** What it takes to have it. */
  readonly text: string;
  readonly abilities: readonly Ability[];
  readonly options: readonly AssetOption[];
  readonly controls: readonly Control[];
  /** Allies can use it too. */
  readonly shared: boolean;
  /** While it is held, a condition of its name is marked, and counts as an impact. */
  readonly isImpact: boolean;
}

export interface Ability {
  readonly name: string;
  readonly text: string;
  /** It comes with the asset. */
  readonly isFirst: boolean;
  /** The moves that it bears on, by ids that may hold `*`, and any further way to roll them. No ids means any move. */
  readonly helps: readonly { readonly moves: readonly string[]; readonly ways: readonly Way[] }[];
}

/** Something to write or choose on a card, such as a ship's name. */
export interface AssetOption {
  readonly key: string;
  /** What an Asset mark calls it. */
  readonly label: string;
  /** With none, it takes any words. */
  readonly choices: readonly { readonly label: string; readonly stat?: string }[];
}

/** A meter or a tick box on a card. It is a track or a condition of the holder's. */
export interface Control {
  readonly key: string;
  readonly label: string;
  /** The name of that track or condition: `Starship integrity`. */
  readonly name: string;
  readonly kind: 'track' | 'condition';
  readonly start: number;
  readonly max?: number;
  readonly isImpact: boolean;
}

export interface Truth {
  readonly name: string;
  readonly options: readonly {
    /** In a sentence. */
    readonly summary: string;
    readonly text: string;
    readonly questStarter: string;
    /** What its text leaves to a further roll. */
    readonly table?: Table;
  }[];
}

/** A theme or a domain of Delve's. Their rows fit together into one roll of a d100. */
export interface SiteCard {
  readonly name: string;
  readonly text: string;
  readonly features: Table;
  readonly dangers: Table;
}
