/** Tries a game out on a new character, to find what reading alone cannot: a circle, a gap among the rows, too many dice. */
import { budgetOf, TooManyOutcomes, type Spend } from '../../dice/distribution.ts';
import type { Dice } from '../../dice/roll.ts';
import { messageOf } from '../../errors.ts';
import type { Field, Game, GameProblem, Move } from '../game.ts';
import { oddsOf } from '../odds.ts';
import { nameCalled } from '../parse.ts';
import { throwerOf } from '../pile.ts';
import { NoRow, rollMove } from '../play.ts';
import { Circle, Reckoning } from '../reckoning.ts';
import { fieldOn, Lacking, Scope, type Setup } from '../scope.ts';
import type { Sheet } from '../sheet.ts';
import { allIn, hasDice, keyOf, type Condition, type Term } from '../term.ts';
import { termsOf, termsOfField } from '../terms-of.ts';
import { fieldsOf, rollStart } from '../values.ts';

/** A page is tried out as it is typed, so it gets far fewer steps than a form's odds do. */
const STEPS_A_TRY = 60_000;
const STEPS_A_PAGE = 600_000;

const middling: Dice = (sides) => Math.ceil(sides / 2);

/** In `Calling = Thief`, either name may be only words. */
function comparedWords(term: Term | Condition): string[] {
  if (term.type !== 'compare' || term.left.type !== 'name' || term.right.type !== 'name') return [];
  return term.comparison === '=' || term.comparison === '!=' ? [term.left.key, term.right.key] : [];
}

/** Sheets as a game starts them, with middling dice. A name that the game does not give is taken to be 1. */
export function newSheets(game: Game, games: readonly Game[] = [game]): Pick<Setup, 'own' | 'world' | 'target'> {
  const terms = [...game.moves.flatMap(termsOf), ...[...game.sheet, ...game.world].flatMap(termsOfField)];
  const worldFields = fieldsOf(games, 'world');
  const labels = new Set([
    ...terms.flatMap(({ term }) => allIn(term).flatMap(comparedWords)),
    ...game.charts.flatMap(({ rows, columns }) => [...rows, ...columns].map(({ label }) => keyOf(label))),
    ...game.charts.flatMap(({ rows }) =>
      rows.flatMap(({ cells }) => cells.flatMap((cell) => (cell?.type === 'name' ? cell.key : []))),
    ),
  ]);
  const named = new Set(
    terms.flatMap(({ term }) => allIn(term).flatMap((each) => (each.type === 'name' ? each.key : []))),
  );
  const sheetOf = (name: string, fields: readonly Field[], world?: Sheet): Sheet => {
    const rolled = new Map<string, number>();
    const isOutside = (name: string): boolean =>
      named.has(keyOf(name)) &&
      !labels.has(keyOf(name)) &&
      !fieldOn({ fields }, name) &&
      !fieldOn({ fields: worldFields }, name);
    const sheet: Sheet = {
      name,
      fields,
      marked: (name) => rolled.get(keyOf(name)) ?? (world && isOutside(name) ? 1 : undefined),
    };
    for (const { name, kind, start } of fields) {
      try {
        if (kind !== 'derived' && start && hasDice(start))
          rolled.set(keyOf(name), rollStart(sheet, name, middling, world).value);
      } catch {
        // It stays unrolled, and `fieldProblems` says why.
      }
    }
    return sheet;
  };
  const world = sheetOf('The world', worldFields);
  const own = sheetOf('A new character', fieldsOf(games, 'sheet'), world);
  return { own, world, target: { ...own, name: 'The target' } };
}

export function tryOut(game: Game): GameProblem[] {
  const sheets = newSheets(game);
  const page = budgetOf(STEPS_A_PAGE);
  const scope = new Scope({ ...sheets, charts: game.charts });
  const problems = [sheets.own, sheets.world].flatMap((sheet) =>
    sheet.fields.flatMap((field) => fieldProblems(field, sheet, scope)),
  );
  for (const move of game.moves) {
    const problem = !move.fault && moveProblem({ move, charts: game.charts, ...sheets }, page);
    if (problem) problems.push(problem);
  }
  return problems;
}

function fieldProblems({ name, start, min, max, line }: Field, sheet: Sheet, scope: Scope): GameProblem[] {
  const entry = scope.find({ ...nameCalled(name), target: undefined }, sheet) ?? undefined;
  const reckoning = new Reckoning(scope, throwerOf(middling, []));
  try {
    if (start && entry) reckoning.entry(entry);
    for (const term of [start, min, max]) if (term) reckoning.value(term, entry);
    return [];
  } catch (error) {
    return error instanceof Lacking ? [] : [{ line, message: messageOf(error) }];
  }
}

/** The move as it starts, and then with each other option of each choice. */
function settingsOf({ inputs }: Move): Record<string, string>[] {
  return [
    {},
    ...inputs.flatMap((input) =>
      input.type === 'ask' ? [] : input.options.slice(1).map(({ label }) => ({ [input.name]: label })),
    ),
  ];
}

function moveProblem(setup: Setup, page: Spend): GameProblem | null {
  const { roll, outcomes, line } = setup.move;
  for (const set of settingsOf(setup.move)) {
    const error = faultOf({ ...setup, set }, page);
    // A circle is told at its own line, and a name that is lacking may yet be on somebody's sheet.
    if (!error || error instanceof Lacking || (error instanceof Circle && error.isOnSheet)) continue;
    const at = error instanceof NoRow ? outcomes.findLast(({ also }) => !also) : roll[0];
    return { line: at?.line ?? line, message: error.message };
  }
  return null;
}

/** By counting every way that the dice can fall; or where that takes too long, by trying the lowest and the highest. */
function faultOf(setup: Setup, page: Spend): Error | undefined {
  const own = budgetOf(STEPS_A_TRY);
  const odds = oddsOf(setup, (steps) => [own, page].forEach((spend) => spend(steps)));
  if (odds) return odds.fault?.error;
  try {
    for (const dice of [() => 1, middling, (sides: number) => sides]) {
      page(STEPS_A_TRY / 100);
      rollMove(setup, dice);
    }
  } catch (error) {
    // Dice that always show one face can be rerolled for ever.
    if (!(error instanceof TooManyOutcomes) && !messageOf(error).includes('rerolling')) return error as Error;
  }
  return undefined;
}
