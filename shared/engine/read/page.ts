/** Reads a game from its page. It never throws: whatever cannot be read is a problem at its line, and the rest stands. */
import { lineNumberAt } from '../../markdown/span.ts';
import { blocksOf } from '../../tables/read/blocks.ts';
import { readPage } from '../../tables/read/page.ts';
import type { Table } from '../../tables/table.ts';
import { figure } from '../../text/figures.ts';
import type { Chart, Field, Game, Move } from '../game.ts';
import { allIn, keyOf } from '../term.ts';
import { termsOf, termsOfField, type PlacedTerm } from '../terms-of.ts';
import { readChart } from './charts.ts';
import { nameColumn, readFields, whoseFields } from './fields.ts';
import { isOutcomes, mayBeOutcomes, readMove } from './moves.ts';
import { sectionsOf, type Grid, type Section } from './outline.ts';
import { Reader } from './reader.ts';
import { tryOut } from './trial.ts';

export const LONGEST_GAME = 500_000;

export const TOO_LONG = `A game’s page can be at most ${figure(LONGEST_GAME)} characters long.`;

const MOST_FIELDS = 500;

const isMove = ({ labelled }: Section): boolean => labelled.some(({ label }) => label === 'roll');

/** `name` is what the page is called. */
export function readGame(text: string, path: string, name: string): Game {
  const plain = text.replace(/^\uFEFF/, '').replace(/\r\n?/g, '\n');
  const { game, ruleLines } = readRules(plain, path, name);
  const tables = tablesBeside(plain, ruleLines, name).filter(({ dice }) => dice);
  const ofTables = tables.flatMap(({ problems, guesses, span }) =>
    problems
      .filter((each) => !guesses?.includes(each))
      .map((message) => ({ line: lineNumberAt(plain, span?.from ?? 0), message })),
  );
  const problems = [...game.problems, ...tryOut(game), ...ofTables].sort((one, other) => one.line - other.line);
  return { ...game, tableNames: tables.map((table) => table.name), problems };
}

/** The random tables of a game's page. A Sheet, a World, a move's outcomes and a chart are none. */
export function tablesOfGame(text: string, name: string): Table[] {
  return tablesBeside(text, readRules(text, '', name).ruleLines, name);
}

function tablesBeside(text: string, ruleLines: ReadonlySet<number>, name: string): Table[] {
  if (text.length > LONGEST_GAME) return [];
  const rest = text
    .split('\n')
    .map((line, index) => (ruleLines.has(index + 1) ? ' '.repeat(line.length) : line))
    .join('\n');
  const hasRows = blocksOf(rest).some(({ type }) => type === 'grid' || type === 'list');
  // A page of tables may be a list of bare lines, but a game's prose is not.
  return readPage(rest, name).filter(({ diceFrom }) => hasRows || diceFrom === 'ranges');
}

function readRules(text: string, path: string, name: string): { game: Game; ruleLines: Set<number> } {
  const isTooLong = text.length > LONGEST_GAME;
  const sections = isTooLong ? [] : sectionsOf(text, name);
  const grids = sections.flatMap((section) =>
    section.grids.map((grid) => ({ grid, section, whose: whoseFields(grid, section) })),
  );
  const rows = grids.flatMap(({ grid, whose }) => (whose ? grid.rows : []));
  const beyond = rows[MOST_FIELDS]?.line ?? Infinity;
  const reader = new Reader(
    grids.flatMap(({ grid, section, whose }) =>
      whose
        ? within(grid, beyond).rows.map(({ cells }) => cells[nameColumn(grid)] ?? '')
        : isMove(section)
          ? []
          : section.title,
    ),
  );
  if (rows.length > MOST_FIELDS)
    reader.problem(beyond, `A Sheet and a World can have ${MOST_FIELDS} rows between them. The rest are not read.`);
  if (isTooLong) reader.problem(1, TOO_LONG);

  const used = new Set(grids.flatMap(({ grid, whose }) => (whose ? grid : [])));
  const fields = (wanted: string): Field[] =>
    withoutTwins(
      grids.flatMap(({ grid, whose }) => (whose === wanted ? readFields(within(grid, beyond), reader) : [])),
      'row',
      reader,
    );
  const [sheet, world] = [fields('sheet'), fields('world')];
  for (const { grid } of grids.filter(({ whose }) => whose === 'lost')) {
    reader.problem(grid.header.line, 'Put this table under a heading of its own, called Sheet or World.');
  }

  const moves = withoutTwins(readMoves(sections, used, reader), 'move', reader);
  const others = grids.filter(({ grid }) => !used.has(grid));
  const charts = readCharts(
    [...[...sheet, ...world].flatMap(termsOfField), ...moves.flatMap(termsOf)],
    others,
    used,
    reader,
  );
  const ruleLines = new Set([
    ...[...used].flatMap(linesOf),
    ...sections.flatMap((section) =>
      [...section.labelled, ...(isMove(section) ? section.prose : [])].map(({ line }) => line),
    ),
  ]);
  return { game: { name, path, sheet, world, moves, charts, problems: reader.problems }, ruleLines };
}

function linesOf({ line, header, rows }: Grid): number[] {
  const last = Math.max(line + 1, rows.at(-1)?.line ?? header.line);
  return Array.from({ length: last - line + 1 }, (_, index) => line + index);
}

const within = (grid: Grid, beyond: number): Grid => ({ ...grid, rows: grid.rows.filter(({ line }) => line < beyond) });

function withoutTwins<Each extends Field | Move>(all: readonly Each[], what: string, reader: Reader): Each[] {
  const firsts = new Map<string, Each>();
  for (const each of all) {
    const first = firsts.get(keyOf(each.name));
    if (first)
      reader.problem(
        each.line,
        `The ${what} on line ${first.line} is called “${first.name}” too, and only that one counts.`,
      );
    else firsts.set(keyOf(each.name), each);
  }
  return [...firsts.values()];
}

/** Adds the grids that are only outcomes to `used`. */
function readMoves(sections: readonly Section[], used: Set<Grid>, reader: Reader): Move[] {
  const isFree = (grid: Grid): boolean => !used.has(grid);
  return sections.flatMap((section, at) => {
    const own = section.grids.filter(isFree);
    if (!isMove(section)) {
      const stray = own.find(isOutcomes) ?? null;
      const input = section.labelled.find(({ text }) => text.includes('='));
      const line = stray?.header.line ?? input?.line;
      if (line) reader.problem(line, `“${section.title}” needs a line that says what is rolled, such as Roll: 2d6.`);
      if (stray) used.add(stray);
      return [];
    }
    // The outcomes may have a small heading of their own.
    const next = sections[at + 1];
    const below = next && !isMove(next) && next.above[0] === section.title ? next.grids.find(isOutcomes) : undefined;
    const grid = own.find(isOutcomes) ?? below ?? own.find((each) => mayBeOutcomes(each) && !isChartOf(section, each));
    for (const each of own.filter((other) => other !== grid && isOutcomes(other))) {
      reader.problem(each.header.line, 'A move has one table of outcomes. Give this one a heading and a Roll: line.');
      used.add(each);
    }
    if (grid && isOutcomes(grid)) used.add(grid);
    const [group] = section.above;
    return { ...readMove(section, grid, reader), ...(group && { group }) };
  });
}

function isChartOf({ labelled }: Section, { header }: Grid): boolean {
  const corner = keyOf(header.cells[0] ?? '');
  return (
    corner !== '' &&
    labelled.some(({ text }) =>
      text
        .split('[')
        .slice(0, -1)
        .some((before) => keyOf(before).endsWith(corner)),
    )
  );
}

/** A grid is a chart once something reads it, by its heading or by its top left cell. Adds those grids to `used`. */
function readCharts(
  terms: readonly PlacedTerm[],
  grids: readonly { grid: Grid; section: Section }[],
  used: Set<Grid>,
  reader: Reader,
): Chart[] {
  const named = new Map<string, { name: string; grid: Grid }>();
  const names = [
    ...grids.map(({ grid, section }) => ({ grid, name: section.title })),
    ...grids.map(({ grid }) => ({ grid, name: grid.header.cells[0] ?? '' })),
    ...grids.map(({ grid, section }) => ({ grid, name: section.title.replace(/ (?:chart|table)$/i, '') })),
  ];
  for (const each of names) if (!named.has(keyOf(each.name))) named.set(keyOf(each.name), each);

  const charts = new Map<string, Chart>();
  const waiting = [...terms];
  for (const { term, line } of waiting) {
    for (const each of allIn(term)) {
      if (each.type !== 'chart' || charts.has(keyOf(each.chart))) continue;
      const found = named.get(keyOf(each.chart));
      if (!found) {
        reader.problem(
          line,
          `This page has no chart called “${each.chart}”. A chart is a table under a heading of that name.`,
        );
        continue;
      }
      const chart = readChart(found.name, found.grid, reader);
      charts.set(keyOf(each.chart), chart);
      used.add(found.grid);
      for (const { cells } of chart.rows)
        for (const cell of cells) if (cell) waiting.push({ term: cell, line: chart.line });
    }
  }
  return [...charts.values()];
}
