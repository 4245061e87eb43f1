import { tidy } from '../marks/words.ts';
import { figure } from '../text/figures.ts';
import { LIMITS, type Expression, type Pool, type Sides } from './expression.ts';
import { withModifiers } from './modifiers.ts';
import { Mistake, Tokens } from './tokens.ts';

/** Words that can stand in any mark as they are. */
const PLAIN_LABEL = /^[\p{L}\p{M}\p{N} '’./+-]*$/u;

const isZero = (part: object): boolean => 'value' in part && part.value === 0;

/** Reads dice, numbers and the signs between them. A parser that knows other operands, `Leaf`, extends `operand`. */
export class Arithmetic<Leaf extends object = never> {
  protected readonly tokens: Tokens;
  #dice = 0;
  #exploding = 0;

  constructor(typed: string) {
    this.tokens = new Tokens(typed);
  }

  protected sum(): Expression<Leaf> {
    let left = this.#product();
    for (let sign; (sign = this.tokens.take(/[+-]/y));) {
      left = { type: 'operation', operator: sign === '+' ? '+' : '-', left, right: this.#product() };
    }
    return left;
  }

  #product(): Expression<Leaf> {
    const tokens = this.tokens;
    let left = this.#term();
    for (let sign; (sign = tokens.take(/[x×/]/y));) {
      const right = this.#term();
      if (sign === '/' && isZero(right)) throw tokens.blame('Nothing divides by zero.');
      left = { type: 'operation', operator: sign === '/' ? '/' : '×', left, right };
    }
    return left;
  }

  #term(): Expression<Leaf> {
    const tokens = this.tokens;
    if (tokens.take(/-/y)) return { type: 'negative', of: this.#term() };
    if (tokens.take(/\+/y)) return this.#term();
    const of = this.operand();
    if (!tokens.take(/\[[^[\]]*\]/y)) return of;
    const label = tidy(tokens.typed.slice(1, -1));
    if (!PLAIN_LABEL.test(label)) throw tokens.blame('A label in brackets holds only words. Put any other after #.');
    return label ? { type: 'labelled', of, label } : of;
  }

  protected operand(): Expression<Leaf> {
    const tokens = this.tokens;
    const from = tokens.next;
    if (tokens.take(/\(/y)) {
      const inner = this.sum();
      if (tokens.take(/\)/y)) return inner;
      throw tokens.ended ? new Mistake('This bracket is never closed.', from, from + 1) : tokens.unexpected();
    }
    const digits = tokens.take(/\d+/y);
    // W is the German die, Würfel.
    if (tokens.take(/[dw](?![a-eg-z])/y)) return this.#pool(digits === null ? undefined : Number(digits), from);
    if (digits === null) throw tokens.unexpected('Dice or a number must come here, such as 2d6.');
    if (Number(digits) > LIMITS.number) throw tokens.blame(`A number can be at most ${figure(LIMITS.number)}.`);
    return { type: 'number', value: Number(digits) };
  }

  #pool(count: number | undefined, from: number): Pool {
    const tokens = this.tokens;
    const sides = this.sides();
    if (count === 0) throw tokens.blame('Roll at least one die.', from);
    const pool = withModifiers({ type: 'pool', ...(count !== undefined && { count }), sides }, tokens);

    this.#dice += (count ?? 1) * (sides === '66' || sides === '666' ? sides.length : 1);
    if (pool.explodes) this.#exploding += count ?? 1;
    if (this.#dice > LIMITS.dice) throw tokens.blame(`A roll can have at most ${figure(LIMITS.dice)} dice.`, from);
    if (this.#exploding > LIMITS.explodingDice) {
      throw tokens.blame(`A roll can have at most ${LIMITS.explodingDice} dice that explode.`, from);
    }
    return pool;
  }

  protected sides(): Sides {
    const tokens = this.tokens;
    const sides = tokens.take(/\d+|%|f/y);
    if (sides === null) throw tokens.unexpected('The die needs its sides, as in d6, d% or dF.');
    if (sides === 'f') return 'F';
    if (sides === '%' || sides === '00') return 100;
    if (sides === '66' || sides === '666') return sides;
    if (Number(sides) < 1) throw tokens.blame('A die needs at least one side.');
    if (Number(sides) > LIMITS.number) throw tokens.blame(`A die can have at most ${figure(LIMITS.number)} sides.`);
    return Number(sides);
  }
}
