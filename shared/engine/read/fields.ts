/** The rows of a Sheet or a World. */
import { FIELD_KINDS, type Field } from '../game.ts';
import { readTerm, splitOutside } from '../parse.ts';
import { listed } from '../scope.ts';
import { hasDice, keyOf } from '../term.ts';
import { columnOf, type Grid, type Section } from './outline.ts';
import type { Reader } from './reader.ts';

const WHOSE = new Map<string, 'sheet' | 'world'>([
  ...['sheet', 'sheets', 'thesheet', 'charactersheet'].map((key) => [key, 'sheet'] as const),
  ...['world', 'theworld', 'worldsheet'].map((key) => [key, 'world'] as const),
]);

const OTHER_WORDS: Record<string, Field['kind']> = {
  score: 'stat',
  number: 'stat',
  meter: 'track',
  formula: 'derived',
};

const kindCalled = (typed: string): Field['kind'] | undefined => {
  const key = keyOf(typed).replace(/s$/, '');
  return FIELD_KINDS.find((kind) => kind === key) ?? (Object.hasOwn(OTHER_WORDS, key) ? OTHER_WORDS[key] : undefined);
};

export const nameColumn = (grid: Grid): number => columnOf(grid, 'name', 'names', 'field');
const kindColumn = (grid: Grid): number => columnOf(grid, 'kind', 'type');

/** Whose fields a grid lists. It is `lost` if it lists some under another heading, and null if it is any other grid. */
export function whoseFields(grid: Grid, { title, above }: Section): 'sheet' | 'world' | 'lost' | null {
  const own = WHOSE.get(keyOf(title));
  const kind = kindColumn(grid);
  if (own === 'sheet' || (own && (kind >= 0 || nameColumn(grid) === 0))) return own;
  if (nameColumn(grid) < 0 || !grid.rows.some(({ cells }) => kindCalled(cells[kind] ?? ''))) return null;
  return above.map((each) => WHOSE.get(keyOf(each))).find(Boolean) ?? 'lost';
}

const isBlank = (cell: string): boolean => /^[-–—]?$/.test(cell);

export function readFields(grid: Grid, reader: Reader): Field[] {
  const [nameAt, kindAt] = [nameColumn(grid), kindColumn(grid)];
  const startAt = columnOf(grid, 'startsat', 'starts', 'start', 'startat', 'startingvalue', 'value', 'default');
  const limitsAt = columnOf(grid, 'limits', 'limit', 'range');
  if (nameAt < 0 || kindAt < 0) {
    reader.problem(grid.header.line, 'This table needs the columns Name and Kind, and can have Starts at and Limits.');
    return [];
  }
  const unread = grid.header.cells.find((cell, at) => at > kindAt && cell && ![nameAt, startAt, limitsAt].includes(at));
  if (unread && (startAt < 0 || limitsAt < 0) && !/^(?:notes?|about|description|means)$/i.test(unread)) {
    reader.problem(grid.header.line, `The column “${unread}” is not read. Call it Starts at, Limits or Notes.`);
  }
  return grid.rows.flatMap(({ cells, line }): Field | [] => {
    const [name = '', typed = '', start = '', limits = ''] = [nameAt, kindAt, startAt, limitsAt].map((at) => cells[at]);
    const kind = kindCalled(typed);
    const written = isBlank(start) ? '' : start;
    if (!name) reader.problem(line, 'This row needs a name.');
    else if (!kind) {
      reader.problem(line, `${name} needs a kind${typed && ` in place of “${typed}”`}: ${listed(FIELD_KINDS)}.`);
    } else if (kind === 'text') return { name, kind, written, line };
    else if (kind === 'condition') return { name, kind, written: '', line };
    else {
      if (kind === 'derived' && !written) reader.problem(line, `Say under “Starts at” how ${name} is worked out.`);
      const term = written ? reader.at(line, () => readTerm(reader.joined(written))) : undefined;
      const ends = isBlank(limits) ? {} : reader.at(line, () => readLimits(reader.joined(limits)));
      return { name, kind, written, ...(term && { start: term }), ...ends, line };
    }
    return [];
  });
}

/** `0 to 8`, `0–8`, `-3 to Level + 2`, `0 or more`, `up to 6`. A number alone is the top. */
function readLimits(text: string): Pick<Field, 'min' | 'max'> {
  const [, from, to] = /^([-+−–]?\d+) ?[-−–—] ?([-+−]?\d+|\p{L}.*)$/u.exec(text) ?? [];
  const onlyLeast =
    /^(?:(?:at least|from|min(?:imum)?|>=|≥) ?(?!\()(?!.* to )(.+)|(.+?)(?: ?\+| or more| and up))$/i.exec(text);
  const onlyMost = /^(?:(?:at most|up to|max(?:imum)?(?= \d)|<=|≤) ?(.+)|(.+) or less)$/i.exec(text);
  const pieces = from
    ? [from, to]
    : onlyLeast
      ? [onlyLeast[1] ?? onlyLeast[2], undefined]
      : onlyMost
        ? [onlyMost[1] ?? onlyMost[2]]
        : splitOutside(text.replace(/^from /i, ''), / to |\.{2,3}|…/).pieces;
  if (pieces.length > 2) throw new Error('Limits are written as 0 to 8.');
  const [min, max] = (pieces.length === 1 ? [undefined, ...pieces] : pieces).map((each) =>
    each ? readTerm(each) : undefined,
  );
  if ([min, max].some((term) => term && hasDice(term))) {
    throw new Error('A limit cannot be dice. Give them a stat of their own, such as Max health, and name that here.');
  }
  if (min?.type === 'number' && max?.type === 'number' && min.value > max.value) {
    throw new Error('The lower limit comes first, as in 0 to 8.');
  }
  return { ...(min && { min }), ...(max && { max }) };
}
