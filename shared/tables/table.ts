import { evenDie } from '../dice/print.ts';
import type { Span } from '../markdown/span.ts';

/** The totals from `min` to `max`, both included. */
export interface Range {
  readonly min: number;
  readonly max: number;
}

export interface Row extends Range {
  /** Markdown. With several result columns, their cells joined. */
  readonly text: string;
  /** One for each of the table's `columns`. */
  readonly cells?: readonly string[];
}

/** What a player can say about how a table is to be read. */
export interface ReadingChoices {
  /** One of the reading's `rolls`. */
  readonly roll?: string;
  /** Whether the first row is a heading. */
  readonly heading?: boolean;
}

/** How a grid or a run of lines was read. The tables that came from it share one. */
export interface TableReading extends ReadingChoices {
  readonly roll: string;
  readonly rolls: readonly string[];
  readonly again: (choices: ReadingChoices) => Table[];
}

export interface Table {
  readonly name: string;
  /** Null, with no rows, for something that looks like a table and cannot be rolled. A problem says why. */
  readonly dice: string | null;
  /** In order of their ranges. */
  readonly rows: readonly Row[];
  readonly problems: readonly string[];
  /** Those of its problems that only say what was assumed, where the source could be read in two ways. */
  readonly guesses?: readonly string[];
  /** What its dice follow from, when the source names none. */
  readonly diceFrom?: 'ranges' | 'rows';
  /** Several columns with no dice may be there only to be read, so any other table has first claim to a name. */
  readonly diceless?: boolean;
  /** Its first column is headed `Card`. */
  readonly ofCards?: boolean;
  readonly reading?: TableReading;
  /** Where it stands in its markdown page. */
  readonly span?: Span;
  /** The headings of its result columns, when there are several. */
  readonly columns?: readonly string[];
  /** Rows that no roll reaches, for want of a range that can be read. They are kept so that an import loses nothing. */
  readonly strays?: readonly (Omit<Row, keyof Range> & { readonly range: string })[];
  /** What the source says about the table. */
  readonly note?: string;
  /** Obsidian's `^block-id`. */
  readonly id?: string;
}

export const isCardHeading = (heading = ''): boolean =>
  /^[*_ ]*(?:playing |tarot )?cards?(?: drawn)?[*_: ]*$/i.test(heading);

export const COPIES_HEADING = /^(?:copies|count|qty|quantity|how many)$/i;
export const PICTURE_HEADING = /^(?:image|picture|art)$/i;

/** Where a deck's cards stand among its headings, or -1. Only what is said of a card may come before them. */
export function cardColumn(headings: readonly string[] = []): number {
  const isOfCard = (heading: string): boolean =>
    [COPIES_HEADING, PICTURE_HEADING, /^(?:prompt|meaning)s?$/i].some((pattern) => pattern.test(heading));
  const at = headings.findIndex((heading) => !isOfCard(heading));
  return isCardHeading(headings[at]) ? at : -1;
}

/** In place of a range, as books print it: the row is not meant to come up. */
export const NEVER = '—';

/** A table in which each result is as likely as the next. */
export function evenTable(name: string, texts: readonly string[]): Table {
  const rows = texts.map((text, index) => ({ min: index + 1, max: index + 1, text }));
  return { name, dice: evenDie(rows.length), rows, problems: [] };
}

/** Tables in the order of their claim to a name. */
export function byClaim<Each extends Pick<Table, 'diceless'>>(tables: readonly Each[]): Each[] {
  return [...tables].sort((a, b) => Number(a.diceless ?? false) - Number(b.diceless ?? false));
}

export function facesIn({ min, max }: Range): number[] {
  return Array.from({ length: max - min + 1 }, (_, step) => min + step);
}

/** `3`, `1–20`, `−4 to −2` */
export function printRange({ min, max }: Range): string {
  return (min === max ? String(min) : `${min}${min < 0 ? ' to ' : '–'}${max}`).replaceAll('-', '−');
}

/** A row's words, short enough for a message. */
export function quoted(text: string): string {
  return `“${text.length > 40 ? `${text.slice(0, 39)}…` : text}”`;
}

/** A d10 or d100 shows 0 for its last face. A table that starts at 0 and stops short of that face counts it as zero. */
export function zeroFace(dice: string, rows: readonly Range[]): number | null {
  const top = Number(/^1?d(10{1,3})$/.exec(dice)?.[1] ?? 0);
  return top > 0 && rows[0]?.min === 0 && rows.every((row) => row.max < top) ? top : null;
}
