import { figure } from '../marks/figures.ts';
import { LIMITS, poolsOf, type Comparison, type Expression, type Pool, type Sides } from './expression.ts';

/** What is wrong with an expression, and the stretch of its text that is to blame. */
export class Mistake extends Error {
  readonly from: number;
  readonly to: number;

  constructor(message: string, from: number, to: number) {
    super(message);
    this.from = from;
    this.to = to;
  }
}

/** Reads one roll or several: `1d8, 1d4`. Throws a Mistake. */
export function parseRolls(text: string): Expression[] {
  if (text.length > LIMITS.characters) {
    throw new Mistake(`A roll can be at most ${LIMITS.characters} characters long.`, LIMITS.characters, text.length);
  }
  return new Parser(text).rolls();
}

export function mistakeIn(text: string): Mistake | null {
  try {
    parseRolls(text);
    return null;
  } catch (error) {
    if (error instanceof Mistake) return error;
    throw error;
  }
}

/** The expression, if the text is exactly one and has dice in it. */
export function asExpression(text: string): Expression | null {
  if (!/[dw]\s*[\d%f]/i.test(text)) return null;
  try {
    const [first, ...others] = parseRolls(text);
    return first && others.length === 0 ? first : null;
  } catch {
    return null;
  }
}

/** Signs as other keyboards and typesetters give them. Each is one character, so that places in the text hold. */
function plainSigns(text: string): string {
  return text
    .replace(/[！-～]/g, (wide) => String.fromCharCode(wide.charCodeAt(0) - 0xfee0))
    .replace(/[A-Z]/g, (letter) => letter.toLowerCase())
    .replace(/[−–—]/g, '-')
    .replace(/[x*·]/g, '×')
    .replaceAll('÷', '/');
}

const COMPARISONS: Record<string, Comparison> = { '≥': '>=', '≤': '<=' };
const KEEPS = { k: 'kh', kh: 'kh', kl: 'kl', d: 'dl', dl: 'dl', dh: 'dh' } as const;

class Parser {
  readonly #typed: string;
  readonly #text: string;
  /** Where the last token began, and where it ended. */
  #from = 0;
  #at = 0;
  #dice = 0;
  #exploding = 0;

  constructor(typed: string) {
    this.#typed = typed;
    this.#text = plainSigns(typed);
  }

  rolls(): Expression[] {
    const rolls: Expression[] = [];
    do {
      const from = this.#next();
      const roll = this.#sum();
      const ends = /^(?:\s*[,;]|\s*$|\s+[\ddw(])/.test(this.#text.slice(this.#at));
      if (!ends) throw this.#unexpected('');
      if (poolsOf(roll).length === 0) throw new Mistake('There are no dice here. Try 2d6.', from, this.#at);
      rolls.push(roll);
      this.#take(/[,;]/y);
    } while (this.#next() < this.#text.length);
    return rolls;
  }

  #sum(): Expression {
    let left = this.#product();
    for (let sign; (sign = this.#take(/[+-]/y));) {
      left = { type: 'operation', operator: sign === '+' ? '+' : '-', left, right: this.#product() };
    }
    return left;
  }

  #product(): Expression {
    let left = this.#term();
    for (let sign; (sign = this.#take(/[×/]/y));) {
      const right = this.#term();
      if (sign === '/' && right.type === 'number' && right.value === 0) throw this.#blame('Nothing divides by zero.');
      left = { type: 'operation', operator: sign === '/' ? '/' : '×', left, right };
    }
    return left;
  }

  #term(): Expression {
    if (this.#take(/-/y)) return { type: 'negative', of: this.#term() };
    if (this.#take(/\+/y)) return this.#term();
    const from = this.#next();
    if (this.#take(/\(/y)) {
      const inner = this.#sum();
      if (this.#take(/\)/y)) return inner;
      if (this.#next() < this.#text.length) throw this.#unexpected('');
      throw new Mistake('This bracket is never closed.', from, from + 1);
    }
    const digits = this.#take(/\d+/y);
    // W is the German die, Würfel.
    if (this.#take(/[dw](?![a-eg-z])/y)) return this.#pool(digits === null ? undefined : Number(digits), from);
    if (digits === null) throw this.#unexpected('Dice or a number must come here, such as 2d6.');
    if (Number(digits) > LIMITS.number) throw this.#blame(`A number can be at most ${figure(LIMITS.number)}.`);
    return { type: 'number', value: Number(digits) };
  }

  #pool(count: number | undefined, from: number): Pool {
    let pool: Pool = { type: 'pool', ...(count !== undefined && { count }), sides: this.#sides() };
    if (count === 0) throw this.#blame('Roll at least one die.', from);
    for (let more; (more = this.#modifier(pool));) pool = { ...pool, ...more };

    const each = pool.sides === '66' || pool.sides === '666' ? pool.sides.length : 1;
    this.#dice += (count ?? 1) * each;
    if (pool.explodes) this.#exploding += count ?? 1;
    if (this.#dice > LIMITS.dice) throw this.#blame(`A roll can have at most ${figure(LIMITS.dice)} dice.`, from);
    if (this.#exploding > LIMITS.explodingDice) {
      throw this.#blame(`A roll can have at most ${LIMITS.explodingDice} dice that explode.`, from);
    }
    return pool;
  }

  #sides(): Sides {
    const sides = this.#take(/\d+|%|f/y);
    if (sides === null) throw this.#unexpected('The die needs its sides, as in d6, d% or dF.');
    if (sides === 'f') return 'F';
    if (sides === '%' || sides === '00') return 100;
    if (sides === '66' || sides === '666') return sides;
    if (Number(sides) < 1) throw this.#blame('A die needs at least one side.');
    if (Number(sides) > LIMITS.number) throw this.#blame(`A die can have at most ${figure(LIMITS.number)} sides.`);
    return Number(sides);
  }

  #modifier(pool: Pool): Partial<Pool> | null {
    if (!pool.explodes && this.#take(/!/y)) {
      if (typeof pool.sides !== 'number' || pool.sides === 1) throw this.#blame(`A d${pool.sides} cannot explode.`);
      return { explodes: true };
    }
    // `4d6d1` drops a die, but `d8 d4` is two rolls.
    const how = pool.keep ? null : this.#take(/k[hl]?|d[hl]|(?<!\s)d(?=\d)/y);
    if (how) return { keep: this.#keep(KEEPS[how as keyof typeof KEEPS], pool.count ?? 1) };
    const comparison = pool.success ? null : this.#take(/(?:cs)?(?:[<>]=?|[=≥≤])/y)?.replace('cs', '');
    if (!comparison) return null;
    const target = this.#take(/-?\d{1,7}/y);
    if (target === null) throw this.#unexpected('A success needs a number to compare with, as in 5d10>=8.');
    return {
      success: { comparison: COMPARISONS[comparison] ?? (comparison as Comparison), target: Number(target) || 0 },
    };
  }

  #keep(how: NonNullable<Pool['keep']>['how'], dice: number): Pool['keep'] {
    const from = this.#from;
    const count = Number(this.#take(/\d+(?!\d*[dw][\d%f])/y) ?? 1);
    const keeping = how.startsWith('k');
    if (keeping && count > dice) throw this.#blame(`There are not ${count} dice to keep, only ${dice}.`, from);
    if (keeping ? count === 0 : count >= dice) throw this.#blame('That would leave no dice.', from);
    return { how, count };
  }

  /** Where the next token starts. */
  #next(): number {
    return this.#text.length - this.#text.slice(this.#at).trimStart().length;
  }

  #take(token: RegExp): string | null {
    const from = (token.lastIndex = this.#next());
    const found = token.exec(this.#text)?.[0];
    if (found === undefined) return null;
    [this.#from, this.#at] = [from, from + found.length];
    return found;
  }

  #blame(message: string, from = this.#from): Mistake {
    return new Mistake(message, from, this.#at);
  }

  #unexpected(wanted: string): Mistake {
    const from = this.#next();
    const found = /^(?:\p{L}+|[^])/u.exec(this.#typed.slice(from))?.[0] ?? '';
    return new Mistake(`${found && `“${found}” does not belong here.`} ${wanted}`.trim(), from, from + found.length);
  }
}
