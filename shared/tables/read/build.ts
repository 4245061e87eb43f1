/** Every reader ends here: rows as they were typed become a table, with all that is wrong with it named. */
import { LIMITS } from '../../dice/expression.ts';
import { evenDie } from '../../dice/print.ts';
import { counted, figure } from '../../text/figures.ts';
import { facesIn, NEVER, printRange, quoted, type Range, type Row, type Table } from '../table.ts';
import { coverageProblems, diceFor, sizeOf, totalsOf } from './coverage.ts';
import { looksLikeDate, readRanges, type TypedRange } from './range.ts';
import type { Title } from './title.ts';

/** A row as typed. One with no `range` has a weight instead, which is 1 if that is left out too. */
export interface Entry {
  readonly range?: string;
  readonly weight?: string;
  readonly results: readonly string[];
}

/** All that a reader knows of a table but its rows. */
export interface TableHeading
  extends Title, Pick<Table, 'columns' | 'note' | 'id' | 'span' | 'guesses' | 'diceless' | 'ofCards'> {
  /** Its name, should nothing else give one. */
  readonly otherwise?: string;
  /** What the reader has already found wrong. */
  readonly problems?: readonly string[];
}

const MOST_PROBLEMS = 20;

/** A column that is about its row, and no part of the result. It is kept, and can be rolled by itself. */
const ASIDE = /^(?:notes?|remarks?|comments?|pages?|source|ref(?:erence)?|id|tags?)$/i;

function joiner({ columns = [] }: TableHeading): (entry: Entry) => string {
  const asides = columns.map((column) => ASIDE.test(column));
  return ({ results }) =>
    results.filter((cell, index) => cell && !(asides[index] && asides.includes(false))).join(', ');
}

export function unrollable({ name, otherwise = '', id, span }: TableHeading, problem: string): Table {
  return { name: name || otherwise, dice: null, rows: [], problems: [problem], id, span };
}

export function buildTable(heading: TableHeading, typed: readonly Entry[]): Table {
  const textOf = joiner(heading);
  const entries = typed.filter((entry) => entry.range || textOf(entry));
  const ranged = entries.some((entry) => entry.range);
  const placed = ranged ? byRange(entries) : byWeight(entries, heading.dice);
  const columns = (heading.columns?.length ?? 0) > 1 ? heading.columns : undefined;
  const wordsOf = (entry: Entry): Omit<Row, keyof Range> => ({
    text: textOf(entry),
    ...(columns && { cells: columns.map((_, column) => entry.results[column] ?? '') }),
  });
  const strays = entries.flatMap((entry, index) =>
    placed.ranges[index] ? [] : { range: entry.range ?? entry.weight ?? '', ...wordsOf(entry) },
  );
  const all = placed.ranges.flatMap((ranges) => ranges ?? []);
  if (all.length === 0) {
    return { ...unrollable(heading, strays[0] ? placed.complaint(strays[0]) : 'It has no rows yet.'), columns, strays };
  }
  if (all.some(({ min, max }) => [min, max].some((end) => Number.isFinite(end) && Math.abs(end) >= LIMITS.number))) {
    return unrollable(heading, `Its ranges or weights must stay below ${figure(LIMITS.number)}.`);
  }

  const { name, otherwise = '', note, id, span, diceless, ofCards } = heading;
  const dice = placed.dice ?? heading.dice ?? diceFor(all);
  const guessed = !placed.dice && !heading.dice && all.some(({ min, max }) => !Number.isFinite(max - min));
  const close = closer(dice);
  const rows = entries
    .flatMap((entry, index) =>
      (placed.ranges[index] ?? []).map((range): Row => ({ ...close(range), ...wordsOf(entry) })),
    )
    .sort((a, b) => a.min - b.min);
  const guesses = [
    ...firstFew(heading.guesses ?? []),
    ...(guessed
      ? [`It names no dice, so it is rolled with ${dice}. To change that, head the ranges with the dice.`]
      : []),
  ];
  const faults = [
    ...(heading.problems ?? []),
    ...strays.filter(isLost).map(placed.complaint),
    ...rows.filter((row) => !row.text).map((row) => `The row ${printRange(row)} has no result.`),
    ...coverageProblems(dice, rows),
  ];
  const problems = [...guesses, ...firstFew(faults)];
  const diceFrom = dice === heading.dice ? undefined : ranged ? 'ranges' : 'rows';
  return {
    name: name || otherwise,
    dice,
    rows,
    problems,
    guesses,
    diceFrom,
    diceless,
    ofCards,
    columns,
    strays,
    note,
    id,
    span,
  };
}

/** Whether a row that never comes up was meant to. */
export const isLost = ({ range }: { range: string }): boolean => ![NEVER, '–', '-'].includes(range);

export function firstFew(problems: readonly string[]): readonly string[] {
  if (problems.length <= MOST_PROBLEMS + 1) return problems;
  return [...problems.slice(0, MOST_PROBLEMS), `And ${counted(problems.length - MOST_PROBLEMS, 'more problem')}.`];
}

interface Placed {
  /** For each entry, its ranges or null. */
  readonly ranges: readonly (readonly Range[] | null)[];
  readonly dice?: string;
  readonly complaint: (stray: { range: string; text: string }) => string;
}

function byRange(entries: readonly Entry[]): Placed {
  const typed = entries.map((entry) => readRanges(entry.range ?? ''));
  const all = typed.flatMap((ranges) => ranges ?? []);
  const highest = all.reduce((most, { max }) => Math.max(most, max), 0);
  // A lone 00 is zero when it leads the table up from the bottom, and otherwise the face after 99.
  const settle = (range: TypedRange): Range => {
    const leads = range === all[0] && (all[1]?.min ?? 1) < Math.max(2, highest / 2);
    if (!range.orTop || leads || all.some(({ min }) => min < 0)) return range;
    const top = Math.max(range.orTop, 10 ** String(highest).length);
    return highest === top - 1 || range.orTop > 10 ? { min: top, max: top } : range;
  };
  return {
    ranges: typed.map((ranges) => ranges?.map(settle) ?? null),
    complaint: ({ range, text }) => {
      if (!text) return `${quoted(range)} is no row, and never comes up.`;
      if (!range) return `The row ${quoted(text)} has no range, so it never comes up.`;
      const start = `The row ${quoted(text)} never comes up: ${quoted(range)}`;
      return looksLikeDate(range)
        ? `${start} looks like a range that a spreadsheet turned into a date. Format that column as text and type it again.`
        : `${start} is not a range such as 3 or 1-20.`;
    },
  };
}

/** Zero if it cannot be read. */
export function readWeight(typed: string): number {
  const digits = /^[x×]? ?(\d{0,9}(?:[.,]\d{1,9})?) ?[x×%]?$/i.exec(typed.replaceAll('*', ''))?.[1];
  return typed === '' ? 1 : Number(digits?.replace(',', '.') || 0);
}

function byWeight(entries: readonly Entry[], named: string | undefined): Placed {
  const weights = entries.map((entry) => readWeight(entry.weight ?? ''));
  const scale = [1, 10, 100].find((by) => weights.every((each) => Number.isInteger(+(each * by).toFixed(6)))) ?? 1000;
  let total = 0;
  const ranges = weights.map((weight) => {
    const min = total + 1;
    total += Math.ceil(+(weight * scale).toFixed(6));
    return total >= min ? [{ min, max: total }] : null;
  });
  const complaint: Placed['complaint'] = ({ range, text }) =>
    `The row ${quoted(text)} never comes up: its weight ${quoted(range)} is not a number above zero.`;

  // Eleven rows under 2d6, or 36 under d66, are that roll's totals in order.
  const runs = (named && total === entries.length && totalsOf(named)) || [];
  if (runs.length === 0 || sizeOf(runs) !== total) {
    return { ranges, dice: evenDie(total), complaint };
  }
  const totals = runs.flatMap(facesIn);
  return { ranges: totals.map((each) => [{ min: each, max: each }]), dice: named, complaint };
}

/** Ends an open range such as `12+` where the dice do. */
function closer(dice: string): (range: Range) => Range {
  const totals = totalsOf(dice);
  return ({ min, max }) => ({
    min: Number.isFinite(min) ? min : Math.min(max, totals?.[0]?.min ?? max),
    max: Number.isFinite(max) ? max : Math.max(min, totals?.at(-1)?.max ?? min),
  });
}
