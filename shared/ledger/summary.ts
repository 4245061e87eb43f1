import type { ScanOf } from '../marks/scan.ts';
import type { Naming } from '../pages/directory.ts';

/** The front matter of `campaign.md`, with every value as text. */
export type Front = Readonly<Record<string, unknown>>;

/** All that the campaign needs of a page without its text. It can always be made again, so it may be cached. */
export interface SummaryOf<M> extends ScanOf<M>, Naming {
  /** The target of each link, once. */
  readonly links: readonly string[];
  /** Those of the links in front matter and of the form `[text](file.md)`, which only a rename follows. */
  readonly otherTargets: readonly string[];
  readonly words: number;
  /** What is wrong with the file as a whole. */
  readonly faults: readonly string[];
  /** Where the front matter goes wrong, if it does. */
  readonly faultLine?: number;
  /** An entry's summary in the player's own words, with any asides. */
  readonly gist?: string;
  /** Only `campaign.md` has this. */
  readonly front?: Front;
}

export const EMPTY_SUMMARY: SummaryOf<never> = {
  title: null,
  aliases: [],
  marks: [],
  unreadable: [],
  links: [],
  otherTargets: [],
  words: 0,
  faults: [],
};
