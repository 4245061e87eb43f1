/** Plain text, typed or pasted from a PDF: rows that wrap, page numbers, columns side by side. */
import { tidy } from '../../marks/words.ts';
import type { Range, Table } from '../table.ts';
import { buildTable, type Heading } from './build.ts';
import { headedAs } from './columns.ts';
import { readList } from './list.ts';
import { readRanges, splitLeadingRange } from './range.ts';
import { unfold, type TypedRow } from './side-by-side.ts';
import { readTitle } from './title.ts';

interface Line {
  readonly text: string;
  readonly afterBlank: boolean;
  /** Present when it starts with what could be a range. */
  readonly row?: TypedRow & Range;
}

function linesOf(typed: readonly string[]): Line[] {
  const texts = typed.map((line) => tidy(line.replace(/[ﬀ-ﬆ]/g, (joined) => joined.normalize('NFKC'))));
  return texts.flatMap((text, index) => {
    const split = splitLeadingRange(text.replace(/^[•·*-] (?=\d)/, ''));
    const range = split && readRanges(split.range)?.[0];
    return text ? { text, afterBlank: !texts[index - 1], ...(range && { row: { ...split, ...range } }) } : [];
  });
}

/** Whether lines are rows with ranges, and not a list or prose in which something starts with a number. */
export function hasRangedLines(typed: readonly string[]): boolean {
  const lines = linesOf(typed);
  const rows = lines.flatMap((line) => line.row ?? []);
  const [first] = rows;
  const steps = rows.filter((row, index) => row.min - 1 === rows[index - 1]?.max);
  const spans = rows.filter((row) => row.max > row.min);
  if (steps.length > 0 || spans.length > 1) return rows.length * 8 > lines.length;
  return first !== undefined && first.min <= 1 && (unfold(rows).length > 2 || rows.length * 2 > lines.length);
}

export function readPlain(typed: readonly string[], above: Heading = { name: '' }): Table[] {
  const lines = linesOf(typed);
  return hasRangedLines(typed) ? readRows(interleaved(lines), above) : readLists(lines);
}

/** Some PDFs give all of a table's ranges and then all of its results, the latter perhaps under their heading. */
function interleaved(lines: readonly Line[]): readonly Line[] {
  const start = lines.findIndex((line) => line.row);
  const end = lines.findLastIndex((line) => line.row) + 1;
  const [ranges, results] = [lines.slice(start, end), lines.slice(end)];
  const spare = results.length - ranges.length;
  if (ranges.length < 2 || (spare !== 0 && spare !== 1) || ranges.some((line) => line.row?.text !== '')) return lines;
  const rows = ranges.flatMap((range, index) => [range, ...results.slice(spare + index, spare + index + 1)]);
  return [...lines.slice(0, start), ...results.slice(0, spare), ...rows];
}

interface Draft {
  readonly titles: string[];
  readonly rows: (TypedRow & Range)[];
  readonly problems: string[];
  /** Prose below the last row. */
  readonly after: string[];
}

const LOOK_AHEAD = 6;

function readRows(lines: readonly Line[], above: Heading): Table[] {
  let draft: Draft = { titles: [], rows: [], problems: [], after: [] };
  const drafts = [draft];
  for (const [index, line] of lines.entries()) {
    const [first, last] = [draft.rows[0], draft.rows.at(-1)];
    const ahead = lines.slice(index + 1, index + 1 + LOOK_AHEAD);
    const next = ahead.find((each) => each.row)?.row;
    const { row, text } = line;
    // A wrapped line can start with a number too. It is no row if the row that was due comes next.
    const due = last && row && row.min === row.max && row.min !== last.max + 1 && next?.min === last.max + 1;
    const restarts = first && next && next.min <= first.min && next.max > 0;
    if (row && !due) draft.rows.push(row);
    else if (!last) draft.titles.push(text);
    else if (row && !row.text) draft.problems.push(`The lone number ${text} is taken for a page number, and left out.`);
    else if (!row && restarts && (line.afterBlank || ahead[0]?.row || readTitle(text).dice)) {
      drafts.push((draft = { titles: [text], rows: [], problems: [], after: [] }));
    } else if (!next && line.afterBlank && last.text && /^\p{Lu}/u.test(text)) draft.after.push(text);
    else if (!next && draft.after.length > 0) draft.after.push(text);
    else if (!draft.titles.slice(0, LOOK_AHEAD).includes(text))
      draft.rows.splice(-1, 1, { ...last, text: wrapped(last.text, text) });
  }
  return drafts.map(({ titles, rows, problems, after }) =>
    buildTable(
      { ...above, ...headingOf(titles, after, above), problems },
      unfold(rows).map(({ range, text }) => ({ range, results: [text.replaceAll('\u00ad', '')] })),
    ),
  );
}

/** A line that broke at a hyphen goes on without a space. */
function wrapped(start: string, rest: string): string {
  return !start || /\p{L}[-\u00ad]$/u.test(start.slice(-2)) ? start + rest : `${start} ${rest}`;
}

function headingOf(lines: readonly string[], after: readonly string[], above: Heading): Heading {
  const titles = lines.map((line) => ({ line, ...readTitle(line.replace(/^#+/, '')) }));
  const telling = titles.filter(({ name }) => name && !name.split(/[ ,;]+/).every((word) => headedAs(word)));
  const name = above.name || (telling.shift()?.name ?? '');
  const dice = titles.findLast((title) => title.dice)?.dice ?? above.dice;
  return { name, dice, note: [...telling.map(({ line }) => line.replace(/^#+ ?/, '')), ...after].join(' ') };
}

/** One result to a line. A line with a colon after it, or dice before or after it, names the list below. */
function readLists(lines: readonly Line[]): Table[] {
  const lists = [{ title: '', items: [] as string[] }];
  for (const [index, { text, afterBlank }] of lines.entries()) {
    const apart = index === 0 && lines[1]?.afterBlank && lines[2]?.afterBlank === false;
    const titled = afterBlank && /:$|^d\d+ |\(\d*d\d+\)$/i.test(text) && index < lines.length - 1;
    if (apart || titled) lists.push({ title: text, items: [] });
    else lists.at(-1)?.items.push(text.replace(/^[•·▪◦*+–-] /, ''));
  }
  return lists
    .filter(({ title, items }) => title || items.length > 0)
    .map(({ title, items }) =>
      readList(
        readTitle(title),
        items.map((text) => ({ text })),
      ),
    );
}
