/** What is wrong with a game in the campaign that plays it: names that lead nowhere, and effects that cannot be had. */
import { sameName } from '../pages/names.ts';
import { noSuchTable } from '../tables/links.ts';
import { isNear } from '../text/slips.ts';
import type { Chart, Field, Game, GameProblem, Input, Move } from './game.ts';
import { chartCalled, headingCalled } from './reckoning.ts';
import { fieldOn } from './scope.ts';
import { insideOf, keyOf, LAST, type Condition, type Name, type Term } from './term.ts';
import { termsOfField } from './terms-of.ts';
import { fieldsOf } from './values.ts';

/** The names that the games in play give, and the keys of those that players have added to any sheet. */
export interface Known {
  readonly fields: readonly Field[];
  readonly added: ReadonlySet<string>;
  /** Absent until the campaign's tables have been read. */
  readonly hasTable?: (name: string) => boolean;
}

export function knownIn(games: readonly Game[], added: Iterable<string>): Known {
  return { fields: [...fieldsOf(games, 'sheet'), ...fieldsOf(games, 'world')], added: new Set([...added].map(keyOf)) };
}

/** Every problem of a game, in the order of their lines. */
export function problemsOf(game: Game, known: Known): GameProblem[] {
  const names = new Names(game, known);
  for (const { term, line } of [...game.sheet, ...game.world].flatMap(termsOfField)) names.check(term, line);
  const all = [
    ...game.problems,
    ...names.problems,
    ...missingTables(game, known),
    ...game.moves.flatMap((move) => nameProblems(move, game, known)),
  ];
  const once = new Map(all.map((problem) => [`${problem.line} ${problem.message}`, problem]));
  return [...once.values()].sort((one, other) => one.line - other.line);
}

/** The tables that a game's moves call, and that are not on its own page. */
function otherTables({ moves, tableNames }: Game): { name: string; line: number }[] {
  const isOwn = (name: string): boolean => !tableNames || tableNames.some((own) => sameName(own, name));
  return moves.flatMap(({ outcomes }) =>
    outcomes.flatMap(({ effects, line }) =>
      effects.flatMap((effect) => (effect.type === 'table' && !isOwn(effect.name) ? { name: effect.name, line } : [])),
    ),
  );
}

export const callsOtherTables = (game: Game): boolean => otherTables(game).length > 0;

function missingTables(game: Game, { hasTable }: Known): GameProblem[] {
  return otherTables(game).flatMap(({ name, line }) =>
    hasTable?.(name) === false ? { line, message: noSuchTable(name) } : [],
  );
}

export function nameProblems(move: Move, game: Pick<Game, 'charts'>, known: Known): GameProblem[] {
  // What could not be read may be what gives the names.
  if (move.fault) return [];
  const names = new Names(game, known, move);
  for (const input of move.inputs) if (input.type === 'ask') names.check(input.usual, input.line);
  for (const { name = 'total', value, line } of move.roll) {
    names.check(value, line);
    names.parts.set(keyOf(name), value);
  }
  for (const { when, effects, line } of move.outcomes) {
    if (when) names.check(when, line);
    for (const effect of effects) {
      if ('of' in effect) names.checkChanged(effect.of, line);
      if ('amount' in effect) names.check(effect.amount, line);
    }
  }
  return names.problems;
}

class Names {
  readonly problems: GameProblem[] = [];
  /** The parts of the roll so far. */
  readonly parts = new Map<string, Term>();
  readonly #game: Pick<Game, 'charts'>;
  readonly #known: Known;
  readonly #move?: Move;
  /** The choices and charts whose values have been checked. */
  readonly #counted = new Set<Input | Chart>();

  constructor(game: Pick<Game, 'charts'>, known: Known, move?: Move) {
    this.#game = game;
    this.#known = known;
    this.#move = move;
  }

  /** Checks something that must come to a number. */
  check(term: Term | Condition, line: number): void {
    if (term.type === 'name') this.#checkName(term, line);
    else if (term.type === 'chart') {
      const chart = chartCalled(this.#game.charts, term.chart);
      if (chart) this.#checkIndex(term.row, chart.rows, line);
      if (chart && term.column) this.#checkIndex(term.column, chart.columns, line);
      if (!chart || this.#counted.has(chart)) return;
      this.#counted.add(chart);
      // A cell that is one name may be only words.
      for (const cell of chart.rows.flatMap(({ cells }) => cells))
        if (cell && cell.type !== 'name') this.check(cell, line);
    } else if (term.type !== 'compare' || !this.#comparesWords(term, line)) {
      for (const each of insideOf(term)) this.check(each, line);
    }
  }

  checkChanged(of: Name, line: number): void {
    const input = this.#input(of);
    // `Approach -1` changes whichever was chosen.
    const changed = input && input.type !== 'ask' ? input.options.map(({ value }) => value) : [of];
    for (const name of changed) {
      const kind = name.type === 'name' && fieldOn(this.#known, name.name)?.kind;
      if (name.type !== 'name') this.#problem(line, `${of.name} is not on a sheet, so a move cannot change it.`);
      else if (kind === 'derived') this.#problem(line, `${name.name} is derived, so a move cannot change it.`);
      else if (kind === 'text') this.#problem(line, `${name.name} is a text, so a move cannot change it.`);
      else if (!this.#isOnSheet(name)) this.#unknown(name, line);
    }
  }

  #input({ key, target }: Name): Input | undefined {
    return target ? undefined : this.#move?.inputs.find(({ name }) => keyOf(name) === key);
  }

  #isOnSheet({ name, key }: Name): boolean {
    return this.#known.added.has(key) || fieldOn(this.#known, name) !== undefined;
  }

  #checkName(name: Name, line: number): void {
    if (!name.target && (this.parts.has(name.key) || (name.key === LAST.key && this.parts.size > 0))) return;
    const input = this.#input(name);
    if (input && !this.#counted.has(input)) {
      this.#counted.add(input);
      if (input.type !== 'ask') for (const { value } of input.options) this.check(value, input.line);
    }
    if (!input && !this.#isOnSheet(name)) this.#unknown(name, line);
  }

  /** A chart can be read by labels that are no numbers. */
  #checkIndex(term: Term, headings: readonly { readonly label: string }[], line: number): void {
    const input = term.type === 'name' ? this.#input(term) : undefined;
    if (input && input.type !== 'ask') {
      for (const { label, value } of input.options) {
        if (value.type === 'name' && !headingCalled(headings, label) && !this.#isOnSheet(value)) {
          this.#problem(line, `The chart has no row or column for “${label}”.`);
        }
      }
    } else if (term.type !== 'name' || !headingCalled(headings, term.name)) this.check(term, line);
  }

  /** `Approach = Cool`, `Calling = Thief`, or a chart's word. */
  #comparesWords({ left, comparison, right }: Extract<Condition, { type: 'compare' }>, line: number): boolean {
    if ((comparison !== '=' && comparison !== '!=') || left.type !== 'name' || right.type !== 'name') return false;
    return [[left, right] as const, [right, left] as const].some(([name, label]) => {
      const input = this.#input(name);
      if (input && input.type !== 'ask') {
        if (input.options.some((option) => keyOf(option.label) === label.key)) return true;
        if (this.#input(label) || this.parts.has(label.key) || this.#isOnSheet(label)) return false;
        this.#problem(line, `${input.name} has no option called “${label.name}”.`);
        return true;
      }
      const part = this.parts.get(name.key);
      const field = part ? undefined : fieldOn(this.#known, name.name);
      const isAdded = !part && !field && this.#known.added.has(name.key);
      return part?.type === 'chart' || field?.kind === 'text' || isAdded;
    });
  }

  #unknown({ name, key }: Name, line: number): void {
    const isLater = this.#move?.roll.some((part) => part.name && keyOf(part.name) === key);
    const like = [...this.#known.fields, ...(this.#move?.inputs ?? [])].find((each) => isNear(keyOf(each.name), key));
    const advice = like ? `Did you mean ${like.name}?` : 'Check its spelling, or add it to the Sheet or the World.';
    this.#problem(
      line,
      isLater ? `“${name}” is not on a sheet, and is not yet rolled here.` : `Nothing is called “${name}”. ${advice}`,
    );
  }

  #problem(line: number, message: string): void {
    this.problems.push({ line, message });
  }
}
