/** Reads the expressions of a game. Whatever cannot be read throws an Error that says why. */
import { Arithmetic } from '../dice/arithmetic.ts';
import { LIMITS, type Pool } from '../dice/expression.ts';
import { withModifiers } from '../dice/modifiers.ts';
import { tidy } from '../marks/words.ts';
import { once } from '../once.ts';
import { readRanges, type TypedRange } from '../tables/read/range.ts';
import type { Move } from './game.ts';
import {
  hasDice,
  keyOf,
  LAST,
  namesTarget,
  type Condition,
  type Name,
  type Operand,
  type Relation,
  type Term,
} from './term.ts';

const LONGEST = 500;

const DIE = String.raw`(?:[dw] ?[\d%]|[dw]f(?!\p{L})|d ?\()`;
const WORD = String.raw`\p{L}[\p{L}\p{M}\p{N}_'’]*`;
const namePattern = once(
  () => new RegExp(String.raw`(?!${DIE})${WORD}(?: (?!${DIE}|x[ \d(])${WORD}| \d+(?![\p{L}\d]))*`, 'uy'),
);
const BEFORE_DIE = new RegExp(`(?=${DIE})`, 'uy');
const TARGET = /^(?:the )?target['’]s? /i;

/** Whether some words can be used as a name in an expression. */
export function isName(text: string): boolean {
  return new RegExp(`^(?:${namePattern().source})$`, 'iu').test(text);
}

export function nameCalled(typed: string): Name {
  const name = typed.replace(TARGET, '').replaceAll('_', ' ');
  return { type: 'name', name, key: keyOf(name), ...(TARGET.test(typed) && { target: true }) };
}

/** The pieces of `text` between the separators that stand outside all brackets, and those separators. */
export function splitOutside(text: string, separator: RegExp): { pieces: string[]; separators: string[] } {
  const [pieces, separators]: [string[], string[]] = [[], []];
  let [depth, from] = [0, 0];
  for (const { 0: found, index } of text.matchAll(new RegExp(String.raw`[()[\]{}]|${separator.source}`, 'giu'))) {
    if ('([{'.includes(found)) depth++;
    else if (')]}'.includes(found)) depth--;
    else if (depth <= 0) {
      pieces.push(text.slice(from, index).trim());
      separators.push(found.trim().toLowerCase());
      from = index + found.length;
    }
  }
  return { pieces: [...pieces, text.slice(from).trim()], separators };
}

function prepared(typed: string): string {
  if (typed.length > LONGEST) throw new Error(`An expression can be at most ${LONGEST} characters long.`);
  if (/\d\.\d/.test(typed)) throw new Error('Numbers are whole. For one and a half times, write * 3 / 2.');
  // Among dice alone, an `x` before a letter explodes them.
  return tidy(typed).replace(/(?<=[\p{L}\d)\]]) x (?=\p{L})/giu, ' × ');
}

export function readTerm(typed: string): Term {
  return new TermParser(prepared(typed)).whole();
}

const FUNCTIONS = 'highest, lowest, count, sum, min, max, abs, floor, ceil, mod and if';

class TermParser extends Arithmetic<Operand> {
  whole(): Term {
    const term = this.sum();
    if (!this.tokens.ended) throw this.tokens.unexpected();
    return term;
  }

  protected override operand(): Term {
    const { tokens } = this;
    if (tokens.peek(/\d{0,7} ?d ?\(/y)) return this.#sized({ type: 'number', value: Number(tokens.take(/\d+/y) ?? 1) });
    if (tokens.ended) throw tokens.unexpected('Dice, a number or a name must come here.');
    const term = tokens.take(namePattern()) ? this.#named(tokens.typed) : super.operand();
    return term.type !== 'pool' && tokens.peek(BEFORE_DIE) !== null ? this.#sized(term) : term;
  }

  #named(name: string): Term {
    if (this.tokens.take(/\(/y)) return call(name, this.tokens.enclosed());
    if (!this.tokens.take(/\[/y)) return nameCalled(name);
    const [row = '', column, more] = splitOutside(this.tokens.enclosed(), /,/).pieces;
    if (!row || more !== undefined) throw new Error(`A chart is read as ${name}[row, column].`);
    const chart = name.replaceAll('_', ' ');
    return { type: 'chart', chart, row: readTerm(row), ...(column && { column: readTerm(column) }) };
  }

  /** The modifiers are read for dice of a size that any of them fits. Their real size is checked when it is known. */
  #sized(count: Term): Term {
    const { tokens } = this;
    tokens.take(/[dw]/y);
    const sides = tokens.take(/\(/y) ? readTerm(tokens.enclosed()) : undefined;
    const dice: Pool = { type: 'pool', count: LIMITS.dice, sides: sides ? LIMITS.number : this.sides() };
    return { type: 'sized', pool: withModifiers(dice, tokens), count, ...(sides && { sides }) };
  }
}

function call(name: string, given: string): Term {
  const type = name.toLowerCase();
  const { pieces } = splitOutside(given, /,/);
  switch (type) {
    case 'highest':
    case 'lowest': {
      const of = pieces.map(readTerm);
      if (of[1]?.type !== 'number') return { type, of };
      throw new Error(`${type}() gives one die. To keep several, roll them as 4d6k${type[0]}${of[1].value}.`);
    }
    // Division rounds down already, but people say so.
    case 'floor':
      return readTerm(given);
    case 'abs':
      return { type, of: [readTerm(given)] };
    case 'sum':
      return pieces.map(readTerm).reduce((left, right) => ({ type: 'operation', operator: '+', left, right }));
    case 'ceil': {
      const term = readTerm(given);
      if (term.type !== 'operation' || term.operator !== '/')
        throw new Error('ceil() rounds one division up, as in ceil(Level / 2).');
      return { type: 'negative', of: { ...term, left: { type: 'negative', of: term.left } } };
    }
    case 'mod': {
      const [left, right, more] = pieces.map(readTerm);
      if (!left || !right || more) throw new Error('mod() takes two things, as in mod(die, 11).');
      return { type, of: [left, right] };
    }
    case 'min':
    case 'max':
      return { type, of: pieces.map(readTerm) };
    case 'count': {
      const test = splitOutside(given, RELATION).separators.length === 1 && readCondition(given);
      if (!test || test.type !== 'compare') throw new Error('Say which dice count, as in count(pool >= 5).');
      return { type, of: test.left, comparison: test.comparison, than: test.right };
    }
    case 'if': {
      const [test = '', then, otherwise, more] = pieces;
      if (!then || !otherwise || more !== undefined)
        throw new Error('if() takes three things, as in if(Dice > 0, 2, 1).');
      return { type, test: readCondition(test), then: readTerm(then), otherwise: readTerm(otherwise) };
    }
    default:
      throw new Error(`“${name}” cannot have brackets after it. Those that can are ${FUNCTIONS}.`);
  }
}

export const RELATION = /[<>!=]=|=[<>]|<>|[<>=≥≤≠]| is(?: not)? /;

const RELATIONS: Record<string, Relation> = {
  ...{ '≥': '>=', '=>': '>=', '≤': '<=', '=<': '<=' },
  ...{ '==': '=', is: '=', '≠': '!=', '<>': '!=', 'is not': '!=' },
};

const SIGNS: Record<string, string> = {
  'less than': '<',
  'more than': '>',
  'greater than': '>',
  'at least': '>=',
  'at most': '<=',
};
const IN_WORDS = new RegExp(`\\b(?:is )?(${Object.keys(SIGNS).join('|')})(?= )`, 'gi');

const UP = 'more|higher|above|up|over|greater|better';
const DOWN = 'less|lower|below|under|fewer';
const OPEN_END = new RegExp(`^(.+) (?:or|and) (?:(${UP})|${DOWN})$`, 'i');
const joining = (word: string): RegExp => new RegExp(` ${word} (?!(?:${UP}|${DOWN})(?:$| or | and ))`);
const JOINS = [
  ['or', joining('or')],
  ['and', joining('(?:and|&&?)')],
] as const;

/** A range for the last value rolled, or comparisons joined by `and` and `or`. */
export function readCondition(typed: string): Condition {
  const text = prepared(typed)
    .replace(IN_WORDS, (_, words: string) => SIGNS[words.toLowerCase()] ?? words)
    .replace(/^\d+(?: ?\/ ?\d+)+$/, (faces) => faces.replaceAll('/', ','));
  const ranges = /^[^()]*$/.test(text) && !/\d ?\* ?\d/.test(text) && readRanges(text);
  if (ranges) return within(LAST, ranges);
  for (const [type, separator] of JOINS) {
    const { pieces } = splitOutside(text, separator);
    if (pieces.length > 1) return { type, of: carried(pieces).map(readCondition) };
  }
  if (/^not[ (]/i.test(text)) return { type: 'not', of: readCondition(text.slice(3)) };
  return comparisons(text) ?? uncompared(text);
}

/** In `die = 1 or 2`, the 2 is said of the die too. */
function carried(pieces: readonly string[]): string[] {
  const [subject, value] = splitOutside(pieces[0] ?? '', / is |(?<![<>!=])==?(?![<>])/).pieces;
  const carries = subject && value && pieces.slice(1).every((piece) => /^[-−]?\d+$/.test(piece));
  return pieces.map((piece, at) => (carries && at > 0 ? `${subject} = ${piece}` : piece));
}

/** `total >= 11`, `7 <= total <= 9`, `total = 7-9`, or `<= Might` of the last value. Null with no sign of comparison. */
function comparisons(text: string): Condition | null {
  const { pieces, separators } = splitOutside(text, RELATION);
  const of = separators.map((sign, at): Condition => {
    const [before = '', after = ''] = [pieces[at], pieces[at + 1]];
    const left = before || at > 0 ? readTerm(before) : LAST;
    const comparison = RELATIONS[sign] ?? (sign as Relation);
    const ranges = comparison === '=' && !/[()*]/.test(after) && readRanges(after);
    return ranges ? within(left, ranges) : { type: 'compare', left, comparison, right: readTerm(after) };
  });
  return of.length > 1 ? { type: 'and', of } : (of[0] ?? null);
}

/** `(…)`, `total 7-9`, `Might or less`, or a name that holds when it is not 0. */
function uncompared(text: string): Condition {
  if (/^\(.*\)$/.test(text) && splitOutside(text, /[^()[\]]/).separators.length === 0) {
    return readCondition(text.slice(1, -1));
  }
  const [, name = '', range = ''] = /^(\D+?) ([-−]?\d.*)$/.exec(text) ?? [];
  const ranges = isName(name) && readRanges(range);
  if (ranges) return within(nameCalled(name), ranges);
  const [, end, up] = OPEN_END.exec(text) ?? [];
  if (end) return { type: 'compare', left: LAST, comparison: up ? '>=' : '<=', right: readTerm(end) };
  const left = readTerm(text);
  if (left.type === 'name') return { type: 'compare', left, comparison: '!=', right: { type: 'number', value: 0 } };
  throw new Error(`“${text}” is neither a range, such as 7-9, nor a comparison, such as total >= 10.`);
}

function within(left: Term, ranges: readonly TypedRange[]): Condition {
  const compare = (comparison: Relation, value: number): Condition => ({
    type: 'compare',
    left,
    comparison,
    right: { type: 'number', value },
  });
  const of = ranges.map(({ min, max, orTop = 0 }): Condition => {
    if (min === max) return compare('=', orTop > 10 ? orTop : min);
    if (min === -Infinity) return compare('<=', max);
    return max === Infinity ? compare('>=', min) : { type: 'and', of: [compare('>=', min), compare('<=', max)] };
  });
  return of.length === 1 && of[0] ? of[0] : { type: 'or', of };
}

/** `d20 + Might >= 14` as a move of its own, which ends in Success or Failure. Null unless it has dice and a comparison. */
export function readCheck(typed: string): Move | null {
  const { pieces, separators } = splitOutside(prepared(typed), RELATION);
  const [sign, against] = [separators.at(-1), pieces.at(-1)];
  if (!sign) return null;
  // Any sign before the last belongs to dice that count successes.
  const value = readTerm(pieces.slice(0, -1).reduce((text, piece, at) => text + separators[at - 1] + piece));
  if (!hasDice(value)) return null;
  const right = readTerm(against ?? '');
  const when: Condition = { type: 'compare', left: LAST, comparison: RELATIONS[sign] ?? (sign as Relation), right };
  const row = { also: false, effects: [], line: 0 };
  return {
    name: tidy(typed),
    text: '',
    inputs: [],
    roll: [{ value, line: 0 }],
    outcomes: [
      { ...row, name: 'Success', when },
      { ...row, name: 'Failure' },
    ],
    hasTarget: [value, right].some(namesTarget),
    line: 0,
  };
}
