import { labelsOf, readRanges } from '../../tables/read/range.ts';
import type { Input, Move, Outcome, Part } from '../game.ts';
import { readCheck, readCondition, RELATION, splitOutside } from '../parse.ts';
import { hasDice, keyOf, namesTarget } from '../term.ts';
import { termsOf } from '../terms-of.ts';
import { readEffects } from './effects.ts';
import { readInputs, readParts } from './inputs.ts';
import { columnOf, type Grid, type Labelled, type Section } from './outline.ts';
import type { Reader } from './reader.ts';

const whenColumn = (grid: Grid): number => columnOf(grid, 'when', 'if');
const outcomeColumn = (grid: Grid): number => columnOf(grid, 'outcome', 'outcomes', 'result', 'answer');
const thenColumn = (grid: Grid): number => columnOf(grid, 'then', 'effect', 'effects');

/** Whether a grid says of itself that it holds a move's outcomes. */
export function isOutcomes(grid: Grid): boolean {
  return whenColumn(grid) >= 0 && (outcomeColumn(grid) >= 0 || thenColumn(grid) >= 0);
}

/** Whether a grid that stands under a `Roll:` line will do for its outcomes. */
export function mayBeOutcomes(grid: Grid): boolean {
  const startsWithRanges = grid.rows.some(({ cells }) => readRanges(cells[0] ?? ''));
  return whenColumn(grid) >= 0 || outcomeColumn(grid) > 0 || startsWithRanges;
}

const OTHERWISE = /^(?:otherwise|else|anything else|any|always|default)$/i;

function readOutcomes(grid: Grid, reader: Reader): Outcome[] {
  const [whenAt, thenAt] = [Math.max(0, whenColumn(grid)), thenColumn(grid)];
  const others = grid.header.cells.flatMap((cell, at) => (cell && at !== whenAt && at !== thenAt ? at : []));
  const nameAt = outcomeColumn(grid) > whenAt ? outcomeColumn(grid) : (others[0] ?? -1);
  let otherwise: number | undefined;
  return grid.rows.flatMap(
    ({ cells, line }) =>
      reader.at(line, (): Outcome => {
        const [, also, test = ''] = /^(also\b[,:]? ?(?:if |when |on )?)?(.*?)[.:]?$/i.exec(cells[whenAt] ?? '') ?? [];
        const name = cells[nameAt];
        if (!test) throw new Error('Say when this happens: a range such as 7-9, a comparison, or “otherwise”.');
        if (!name) throw new Error('This row needs an outcome: a word or two for what happens.');
        if (!also && otherwise)
          throw new Error(`This row is never reached, as “otherwise” on line ${otherwise} comes first.`);
        const when = OTHERWISE.test(test) ? undefined : readCondition(reader.joined(test));
        if (when && hasDice(when)) {
          throw new Error(
            'Dice are rolled on the Roll: line. Name them there, as in die = d20, and use that name here.',
          );
        }
        if (!when && !also) otherwise = line;
        const text = others.flatMap((at) => (at !== nameAt && cells[at]) || []).join(' ');
        const effects = readEffects(reader.joined(cells[thenAt] ?? ''));
        return { name, ...(when && { when }), also: Boolean(also), effects, ...(text && { text }), line };
      }) ?? [],
  );
}

/** `Roll: d20 + Might >= 14`, with no table, succeeds or fails. */
function asCheck(roll: Labelled): Pick<Move, 'roll' | 'outcomes'> | null {
  const check = splitOutside(roll.text, RELATION).separators.some((sign) => sign !== '=') && readCheck(roll.text);
  const { line } = roll;
  return check
    ? { roll: check.roll.map((part) => ({ ...part, line })), outcomes: check.outcomes.map((row) => ({ ...row, line })) }
    : null;
}

function readRoll(lines: readonly Labelled[], grid: Grid | undefined, reader: Reader): Pick<Move, 'roll' | 'outcomes'> {
  const [only, another] = lines;
  const read = (roll: Labelled): Part[] => reader.at(roll.line, () => readParts(roll)) ?? [];
  if (
    !grid &&
    only &&
    !another &&
    splitOutside(only.text, /[;,]/).separators.length === 0 &&
    !/^[^<>]*[^<>!]=(?![<>])/.test(only.text) &&
    !/^\d+d\d+[!<>=\d]+$/i.test(only.text)
  ) {
    const check = reader.at(only.line, () => asCheck(only));
    if (check !== null) return check ?? { roll: [], outcomes: [] };
  }
  return { roll: lines.flatMap(read), outcomes: grid ? readOutcomes(grid, reader) : [] };
}

/** A section that has a `Roll:` line, with the grid of its outcomes. */
export function readMove(section: Section, grid: Grid | undefined, reader: Reader): Move {
  const { title: name, line, prose } = section;
  const before = reader.problems.length;
  const lines = section.labelled.map((each) => ({ ...each, text: reader.joined(each.text) }));
  const inputs = lines.flatMap((each): Input[] =>
    each.label === 'roll' ? [] : (reader.at(each.line, () => readInputs(each)) ?? []),
  );
  const rolled = readRoll(
    lines.filter(({ label }) => label === 'roll'),
    grid,
    reader,
  );

  const names = new Set<string>();
  for (const { name, line } of [...inputs, ...rolled.roll]) {
    if (name && names.has(keyOf(name))) reader.problem(line, `This move already has something called “${name}”.`);
    if (name) names.add(keyOf(name));
  }
  const listed = grid
    ? []
    : prose.filter(({ text }) => /^\s*[-*+] /.test(text) && labelsOf(text.replace(/^\s*[-*+] /, ''))[0]);
  if (listed[0] && listed[1])
    reader.problem(listed[0].line, 'Outcomes go in a table, with the columns When and Outcome.');
  if (!name) reader.problem(line, 'This move needs a name in its heading.');

  const text = prose
    .map((each) => each.text)
    .join('\n')
    .replace(/\n{3,}/g, '\n\n')
    .trim();
  const fault = reader.problems[before];
  const move = { name, text, inputs, ...rolled, hasTarget: false, ...(fault && { fault }), line };
  return { ...move, hasTarget: termsOf(move).some(({ term }) => namesTarget(term)) };
}
