/** Works out terms and conditions. A roll and its odds both go through here, and differ only in how the dice fall. */
import { LIMITS, operate, passes, type Pool } from '../dice/expression.ts';
import { figure, readFigure } from '../text/figures.ts';
import type { Chart, ChartHeading, Part } from './game.ts';
import { readTerm } from './parse.ts';
import { resized, type Pile, type Thrower } from './pile.ts';
import { Lacking, listed, type Entry, type Scope } from './scope.ts';
import { hasDice, keyOf, LAST, type Condition, type Name, type Relation, type Term } from './term.ts';

/** Dice stay as they fell for as long as they are only added together. Words come from a text or a chart. */
type Value = number | string | readonly Pile[];

/** A term on a sheet is read from that sheet. Any other is the move's own. */
type From = Entry | undefined;

export class Circle extends Error {
  /** False for one among a move's charts. */
  isOnSheet = false;
}

const DICE_OR_NUMBER = /^[-−+]?d?\d(?:[\d\s+−!-]|(?:d|k[hl]?)\d)*$/i;
const MOST_STEPS = 50_000;
const DEEPEST = 50;

const relates = (one: number, comparison: Relation, target: number): boolean =>
  comparison === '!=' ? one !== target : passes({ comparison, target }, one);

const sum = (piles: readonly Pile[], of: (pile: Pile) => number): number =>
  piles.reduce((total, pile) => operate('+', total, of(pile)), 0);

export class Reckoning {
  /** The work done since `restart`. */
  steps = 0;
  /** The numbers that the move itself has read since then, by their names. Kept only if `noting`. */
  readonly numbers = new Map<string, number>();
  readonly #scope: Scope;
  readonly #thrower: Thrower;
  readonly #noting: boolean;
  /** The parts rolled so far, and the choices that have been read. */
  readonly #values = new Map<string, Value>();
  /** What is on the sheets, where no die went into it. */
  readonly #settled = new Map<Entry, Value>();
  readonly #sizes = new Map<Term, Map<string, Pool | null>>();
  readonly #texts = new Map<string, Term>();
  #open: { readonly name: string }[] = [];
  #dice = 0;

  constructor(scope: Scope, thrower: Thrower, noting = false) {
    this.#scope = scope;
    this.#thrower = thrower;
    this.#noting = noting;
  }

  /** Forgets the dice that have fallen. */
  restart(): void {
    this.#values.clear();
    this.#open = [];
    this.steps = this.#dice = 0;
  }

  roll(parts: readonly Part[]): void {
    for (const part of parts) {
      const key = partKey(part);
      const rolled = this.value(part.value);
      const value = this.#scope.given(key) ?? rolled;
      this.#values.set(key, value).set(LAST.key, value);
      if (typeof value === 'number') this.#note(part.name ?? 'total', value);
    }
  }

  /** The last value rolled, as a reader would say it. */
  last(): string {
    const value = this.value(LAST);
    return typeof value === 'string' ? value : figure(this.#number(value));
  }

  number(term: Term, from?: From): number {
    return this.#number(this.value(term, from));
  }

  holds(condition: Condition, from?: From): boolean {
    this.steps++;
    if (condition.type === 'not') return !this.holds(condition.of, from);
    if (condition.type !== 'compare') {
      return condition.of[condition.type === 'and' ? 'every' : 'some']((each) => this.holds(each, from));
    }
    const { left, comparison, right } = condition;
    if ((comparison === '=' || comparison === '!=') && left.type === 'name' && right.type === 'name') {
      const same = this.#isCalled(left, right, from) ?? this.#isCalled(right, left, from);
      if (same !== undefined) return same === (comparison === '=');
    }
    return relates(this.number(left, from), comparison, this.number(right, from));
  }

  value(term: Term, from?: From): Value {
    if (++this.steps > MOST_STEPS) throw new Error('This takes too many steps to work out.');
    switch (term.type) {
      case 'number':
        return term.value;
      case 'name':
        return this.#named(term, from);
      case 'labelled':
        return this.value(term.of, from);
      case 'negative':
        return operate('-', 0, this.number(term.of, from));
      case 'operation': {
        const left = this.#figured(this.value(term.left, from));
        const right = this.#figured(this.value(term.right, from));
        if (term.operator === '+' && typeof left === 'object' && typeof right === 'object') {
          this.steps += left.length + right.length;
          return [...left, ...right];
        }
        return operate(term.operator, this.#number(left), this.#number(right));
      }
      case 'pool':
        return this.#throw(term, term);
      case 'sized':
        return this.#throw(this.#sized(term, from), term);
      case 'abs':
        return Math.max(...term.of.map((each) => Math.abs(this.number(each, from))));
      case 'mod': {
        const [whole, part] = [this.number(term.of[0], from), this.number(term.of[1], from)];
        return whole - part * operate('/', whole, part);
      }
      case 'min':
      case 'max':
        if (term.of.length === 1) return this.#extreme(term.type === 'max' ? 'highest' : 'lowest', term.of, from);
        return Math[term.type](...term.of.map((each) => this.number(each, from)));
      case 'highest':
      case 'lowest':
        return this.#extreme(term.type, term.of, from);
      case 'count': {
        const [piles, target] = [this.#piles('count', term.of, from), this.number(term.than, from)];
        const { comparison } = term;
        return sum(piles, (pile) =>
          comparison === '!='
            ? pile.size() - pile.count({ comparison: '=', target })
            : pile.count({ comparison, target }),
        );
      }
      case 'if':
        return this.value(this.holds(term.test, from) ? term.then : term.otherwise, from);
      case 'chart':
        return this.#cell(term, from);
    }
  }

  /** What something on a sheet comes to: its marks, or else its start. */
  entry(entry: Entry): Value {
    const { sheet, name, field, marked } = entry;
    const known = marked ?? this.#settled.get(entry);
    if (known !== undefined) return known;
    if (field?.kind === 'text') return field.written;
    const start = field?.start;
    if (!start) {
      if (field?.written) throw new Lacking(`The game’s page has a problem with ${name}, on line ${field.line}.`);
      return 0;
    }
    if (field.kind !== 'derived' && hasDice(start)) {
      throw new Lacking(`${sheet.name} has no ${name} yet. Roll it (${field.written}) or fill it in on the sheet.`);
    }
    const before = this.#dice;
    const value = this.#within(entry, () => this.value(start, entry));
    if (this.#dice === before) this.#settled.set(entry, value);
    return value;
  }

  #within(what: { readonly name: string }, work: () => Value): Value {
    const open = this.#open;
    if (open.includes(what)) {
      const through = open.slice(open.indexOf(what) + 1).map(({ name }) => name);
      const circle = new Circle(
        `${what.name} is worked out from itself${through[0] ? `, through ${listed(through, 'and')}` : ''}.`,
      );
      circle.isOnSheet = 'sheet' in what;
      throw circle;
    }
    if (open.length >= DEEPEST) throw new Error(`${what.name} is worked out from more than ${DEEPEST} others in turn.`);
    open.push(what);
    const value = work();
    open.pop();
    return value;
  }

  #named(name: Name, from: From): Value {
    const inMove = !from && !name.target;
    const known = inMove ? this.#values.get(name.key) : undefined;
    if (known !== undefined) return known;
    const chosen = inMove ? this.#scope.chosen.get(name.key) : undefined;
    // In `Ask: Might = Might`, the second is the sheet's.
    if (chosen && !this.#open.includes(chosen.input)) {
      const value = this.#within(chosen.input, () => this.value(chosen.value));
      this.#values.set(name.key, value);
      if (chosen.value.type === 'number' && /^\p{L}/u.test(chosen.label)) this.#note(chosen.label, chosen.value.value);
      return value;
    }
    const entry = this.#scope.find(name, from?.sheet);
    if (!entry) {
      const { own, target } = this.#scope.setup;
      throw new Lacking(`${(name.target ? target : from?.sheet)?.name ?? own.name} has no ${name.name}.`);
    }
    const value = this.entry(entry);
    if (!from && typeof value === 'number') this.#note(name.target ? `Target’s ${entry.name}` : entry.name, value);
    return value;
  }

  #note(name: string, value: number): void {
    if (this.#noting) this.numbers.set(name, value);
  }

  #isKnown(name: Name, from: From): boolean {
    const inMove = !from && !name.target && (this.#values.has(name.key) || this.#scope.chosen.has(name.key));
    return inMove || this.#scope.find(name, from?.sheet) !== null;
  }

  /** The words that a name stands for, if it is a choice or a text. */
  #wordsOf(name: Name, from: From): string | undefined {
    const chosen = from || name.target ? undefined : this.#scope.chosen.get(name.key);
    if (chosen) return chosen.label || undefined;
    const part = from || name.target ? undefined : this.#values.get(name.key);
    const entry = part === undefined ? this.#scope.find(name, from?.sheet) : null;
    const value = part ?? entry?.marked ?? (entry?.field?.kind === 'text' ? entry.field.written : undefined);
    return typeof value === 'string' ? value : undefined;
  }

  /** `Approach = Cool` asks which option was chosen, and `Calling = Thief` what a text says. Undefined for numbers. */
  #isCalled(name: Name, label: Name, from: From): boolean | undefined {
    const words = this.#wordsOf(name, from);
    if (words === undefined) return undefined;
    const input = this.#scope.chosen.get(name.key)?.input;
    const isOption = input && input.type !== 'ask' && input.options.some((each) => keyOf(each.label) === label.key);
    if (isOption || !this.#isKnown(label, from)) return keyOf(words) === label.key;
    const other = input ? undefined : this.#wordsOf(label, from);
    return other === undefined ? undefined : keyOf(words) === keyOf(other);
  }

  /** A text may hold dice or a number, such as a weapon's damage. */
  #figured(value: Value): Exclude<Value, string> {
    if (typeof value !== 'string') return value;
    if (!value) throw new Lacking('A text that this roll uses is still empty on the sheet.');
    if (!DICE_OR_NUMBER.test(value)) throw new Error(`“${value}” is not a number.`);
    const term = this.#texts.get(value) ?? readTerm(value);
    this.#texts.set(value, term);
    return this.#figured(this.value(term));
  }

  #number(value: Value): number {
    const figured = this.#figured(value);
    return typeof figured === 'number' ? figured : sum(figured, (pile) => pile.total());
  }

  #sized(term: Extract<Term, { type: 'sized' }>, from: From): Pool | null {
    const count = term.count ? this.number(term.count, from) : 1;
    const sides = term.sides && this.number(term.sides, from);
    let sizes = this.#sizes.get(term);
    if (!sizes) this.#sizes.set(term, (sizes = new Map()));
    const key = `${count} ${sides}`;
    if (!sizes.has(key)) sizes.set(key, resized(term.pool, count, sides));
    return sizes.get(key) ?? null;
  }

  #throw(pool: Pool | null, site: Term): Pile[] {
    if (!pool) return [];
    this.#dice += pool.count ?? 1;
    if (this.#dice > LIMITS.dice) throw new Error(`A roll can have at most ${figure(LIMITS.dice)} dice.`);
    return [this.#thrower(pool, site)];
  }

  #piles(asker: string, term: Term, from: From): readonly Pile[] {
    const value = this.#figured(this.value(term, from));
    if (typeof value === 'object') return value;
    throw new Error(`${asker}() looks at dice alone, with nothing added. Name them first, as in pool = 3d6.`);
  }

  /** With no dice at all, it is 0. */
  #extreme(end: 'highest' | 'lowest', of: readonly Term[], from: From): number {
    const all = of.flatMap((term) => {
      const value = of.length === 1 ? this.#piles(end, term, from) : this.#figured(this.value(term, from));
      return typeof value === 'number' ? value : value.map((pile) => pile[end]());
    });
    return all.length === 0 ? 0 : all.reduce((one, other) => Math[end === 'highest' ? 'max' : 'min'](one, other));
  }

  #cell(term: Extract<Term, { type: 'chart' }>, from: From): Value {
    const charts = from?.field?.charts ?? this.#scope.setup.charts;
    const chart = charts.find(({ name }) => name === term.chart) ?? chartCalled(charts, term.chart);
    if (!chart) throw new Lacking(`The game’s page has no chart called “${term.chart}”.`);
    if (!term.column && chart.columns.length > 1) {
      throw new Error(`${chart.name} has several columns, so say which: ${chart.name}[row, column].`);
    }
    const row = this.#heading(chart, 'row', chart.rows, term.row, from);
    const column = term.column ? this.#heading(chart, 'column', chart.columns, term.column, from) : chart.columns[0];
    const cell = column && row.cells[chart.columns.indexOf(column)];
    if (!cell) throw new Error(`${chart.name} has nothing in row “${row.label}”, column “${column?.label}”.`);
    if (cell.type === 'name' && !this.#isKnown(cell, from)) return cell.name;
    const value = this.#within(chart, () => this.value(cell, from));
    if (!from && typeof value === 'number') this.#note(chart.name, value);
    return value;
  }

  /** Found by its label where the term has words, and otherwise by its range. */
  #heading<Heading extends ChartHeading>(
    chart: Chart,
    what: string,
    headings: readonly Heading[],
    term: Term,
    from: From,
  ): Heading {
    this.steps += headings.length;
    const none = (shown: string): string => `${chart.name} has no ${what} for ${shown}.`;
    if (term.type === 'name') {
      const words = this.#isKnown(term, from) ? this.#wordsOf(term, from) : term.name;
      if (words === '') throw new Lacking(`${term.name} is still empty on the sheet, and ${chart.name} needs it.`);
      const labelled = words && readFigure(words) === null && headingCalled(headings, words);
      if (labelled) return labelled;
      if (words && !headings.some(({ range }) => range)) throw new Error(none(`“${words}”`));
    }
    const number = this.number(term, from);
    const found = headings.find(
      ({ range }) => range && (range.min ?? number) <= number && number <= (range.max ?? number),
    );
    if (!found) throw new Error(none(figure(number)));
    return found;
  }
}

const keys = new WeakMap<object, string>();

/** Odds ask for the same key thousands of times. */
function keyFor(holder: object, name: string): string {
  let key = keys.get(holder);
  if (key === undefined) keys.set(holder, (key = keyOf(name)));
  return key;
}

const partKey = (part: Part): string => keyFor(part, part.name ?? 'total');

export function headingCalled<Heading extends ChartHeading>(
  headings: readonly Heading[],
  label: string,
): Heading | undefined {
  const key = keyOf(label);
  return headings.find((heading) => keyFor(heading, heading.label) === key);
}

export function chartCalled(charts: readonly Chart[], name: string): Chart | undefined {
  const key = keyOf(name);
  return charts.find((chart) => keyFor(chart, chart.name) === key);
}
