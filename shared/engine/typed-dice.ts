/** Dice as a player types them, which may name things on a sheet and say what they must reach. */
import type { Expression, TypedRoll } from '../dice/expression.ts';
import { mistakeIn, parseRolls } from '../dice/parse.ts';
import { printExpression } from '../dice/print.ts';
import { tidy } from '../marks/words.ts';
import type { Move } from './game.ts';
import { readCheck, readTerm, splitOutside } from './parse.ts';
import { resized } from './pile.ts';
import { rollMove } from './play.ts';
import { Reckoning } from './reckoning.ts';
import { Scope, type Setup } from './scope.ts';
import { hasDice, namesTarget, type Term } from './term.ts';

/** Plain dice, with the number of each name filled in as in `d6+2[Edge]`; or a check, which passes or fails. */
export type TypedDice = { readonly rolls: readonly TypedRoll[] } | { readonly check: Move; readonly purpose?: string };

export type Sheets = Pick<Setup, 'own' | 'world'>;

const NO_TARGET = 'Only a game’s move has a target. Type the number itself.';

/**
 * Whatever reads as plain dice is that, so `5d10>=8` counts successes. `sheets` is asked only for anything else. Throws
 * a Mistake for what cannot be read, and an Error for what a sheet lacks.
 */
export function readTypedDice(text: string, sheets: () => Sheets): TypedDice {
  const mistake = mistakeIn(text);
  if (!mistake) return { rolls: parseRolls(text) };
  const [, body = '', label = ''] = /^([^#]*)(#.*)?$/s.exec(text) ?? [];
  let read: Move | Term[];
  try {
    const { pieces } = splitOutside(body, /[,;]/);
    const terms = (): Term[] => pieces.map(readTerm);
    read = (pieces.length === 1 && !isTerm(body) && readCheck(body)) || terms();
  } catch {
    throw mistake;
  }
  if (!Array.isArray(read)) {
    if (read.hasTarget) throw new Error(NO_TARGET);
    // A roll that is thrown away finds any name that the sheets lack.
    rollMove({ ...sheets(), move: read, charts: [] }, () => 1);
    return { check: read, purpose: tidy(label.slice(1)) || undefined };
  }
  if (!read.every(hasDice)) throw mistake;
  if (read.some(namesTarget)) throw new Error(NO_TARGET);
  const scope = new Scope({ ...sheets(), charts: [] });
  return { rolls: parseRolls(read.map((term) => printExpression(filledIn(term, scope))).join(', ') + label) };
}

/** In `(Skill)d10>=8` the comparison is the dice's own. */
function isTerm(text: string): boolean {
  try {
    return Boolean(readTerm(text));
  } catch {
    return false;
  }
}

function filledIn(term: Term, scope: Scope): Expression {
  const numberOf = (of: Term): number =>
    new Reckoning(scope, () => {
      throw new Error('Only a game’s move can work a number out from dice in this way.');
    }).number(of);
  const fill = (of: Term): Expression => filledIn(of, scope);
  switch (term.type) {
    case 'pool':
    case 'number':
      return term;
    case 'negative':
    case 'labelled':
      return { ...term, of: fill(term.of) };
    case 'operation': {
      const [left, right] = [fill(term.left), fill(term.right)];
      const turned = right.type === 'negative' && { '+': '-', '-': '+', '×': null, '/': null }[term.operator];
      return turned ? { ...term, operator: turned as '+' | '-', left, right: right.of } : { ...term, left, right };
    }
    case 'sized': {
      const pool = resized(term.pool, term.count ? numberOf(term.count) : 1, term.sides && numberOf(term.sides));
      if (!pool) throw new Error('That comes to no dice at all.');
      return pool;
    }
    default: {
      const value = numberOf(term);
      const size: Expression = { type: 'number', value: Math.abs(value) };
      const label = term.type === 'name' && scope.find(term)?.name;
      const named: Expression = label ? { type: 'labelled', of: size, label } : size;
      return value < 0 ? { type: 'negative', of: named } : named;
    }
  }
}
