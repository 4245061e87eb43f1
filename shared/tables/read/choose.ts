/** Where a source can be read in several ways, each is scored by how whole a table it makes, and the best is taken. */
import type { ReadingChoices, Table } from '../table.ts';
import { isLost } from './build.ts';
import { coverageOf, sizeOf } from './coverage.ts';

/** One way to read a source. */
export interface Candidate {
  /** Its name in the list that the player chooses from. Candidates of one name differ in ways not worth asking about. */
  readonly label: string;
  /** What speaks for it before its rows are seen, on the scale of `wholeness`. */
  readonly prior: number;
  readonly read: () => Table[];
  /** A sentence for when it is taken and another came close. */
  readonly taken: string;
  /** A sentence for when it came close. */
  readonly passed: string;
}

/** A prior that leaves a candidate for the player to choose. */
export const ONLY_IF_ASKED = -Infinity;

const CLOSE = 0.12;
const MOST_TRIED = 8;

/** 1 for rows that cover their dice once. It falls towards 0 with each gap, overlap, and empty or lost row. */
function wholeness({ dice, rows, strays = [] }: Table): number {
  if (!dice) return 0;
  const { totals, gaps, overlaps, beyond } = coverageOf(dice, rows);
  const lost = strays.filter(isLost).length;
  const faults = overlaps.length + beyond.length / 2 + rows.filter((row) => !row.text).length + lost * 2;
  return (1 - sizeOf(gaps) / sizeOf(totals)) * Math.max(0, 1 - faults / (rows.length + lost));
}

export interface Chosen {
  readonly label: string;
  readonly tables: Table[];
}

/** The best candidate, or the best of those that are `wanted`. If another comes close, its first table says so. */
export function choose(candidates: readonly Candidate[], wanted?: string): Chosen {
  const asked = candidates.filter(({ label }) => label === wanted);
  const likeliest = [...(asked.length > 0 ? asked : candidates)].sort((a, b) => b.prior - a.prior || 0);
  const tried: (Candidate & { tables: Table[]; score: number })[] = [];
  for (const candidate of likeliest.slice(0, MOST_TRIED)) {
    if (tried[0] && candidate.prior + 1 <= tried[0].score - CLOSE) break;
    const tables = candidate.read();
    const fit = tables.reduce((sum, table) => sum + wholeness(table), 0) / Math.max(1, tables.length);
    tried.push({ ...candidate, tables, score: candidate.prior + fit });
    tried.sort((a, b) => b.score - a.score || 0);
  }
  const [best] = tried;
  if (!best) return { label: '', tables: [] };
  const rival = tried.find(({ label, score }) => label !== best.label && score > best.score - CLOSE);
  const guess = rival && `${best.taken} ${rival.passed}`;
  const tables = best.tables.map((table, index) =>
    guess && index === 0
      ? { ...table, guesses: [guess, ...(table.guesses ?? [])], problems: [guess, ...table.problems] }
      : table,
  );
  return { label: best.label, tables };
}

/** Chooses among the candidates for the roll, and notes on each table how to choose again. */
export function chooseRoll(
  candidates: readonly Candidate[],
  { roll, heading }: ReadingChoices,
  again: (choices: ReadingChoices) => Table[],
): Table[] {
  const { label, tables } = choose(candidates, roll);
  const reading = { roll: label, rolls: [...new Set(candidates.map((each) => each.label))], heading, again };
  return tables.map((table) => ({ ...table, reading }));
}

/** Chooses whether the `first` row is a heading. `prior` is what speaks for that. */
export function chooseHeading(
  first: { readonly asHeading: string; readonly asRow: string; readonly prior: number },
  wanted: boolean | undefined,
  read: (heading: boolean) => Table[],
): Table[] {
  if (wanted !== undefined) return read(wanted);
  const { asHeading, asRow, prior } = first;
  return choose([
    { label: 'row', prior: 0, read: () => read(false), taken: asRow, passed: 'It could be a row.' },
    { label: 'heading', prior, read: () => read(true), taken: asHeading, passed: 'It could be a heading.' },
  ]).tables;
}

/** The reading that every source has, in which nothing is a roll and each row keeps all its words. */
export function evenly(prior: number, read: () => Table[]): Candidate {
  const [taken, passed] = ['Every row is taken as equally likely.', 'Every row could be equally likely instead.'];
  return { label: 'None: every row is equally likely', prior, read, taken, passed };
}
