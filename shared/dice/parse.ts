import { tidy } from '../marks/words.ts';
import { Arithmetic } from './arithmetic.ts';
import { LIMITS, poolsOf, type Expression, type TypedRoll } from './expression.ts';
import { Mistake } from './tokens.ts';

/** Reads one roll or several: `1d8, 1d4 # damage`. Throws a Mistake. */
export function parseRolls(text: string): TypedRoll[] {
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

/** The roll, if the text is exactly one and has dice in it. */
export function asRoll(text: string): TypedRoll | null {
  if (!/[dw]\s*[\d%f]/i.test(text)) return null;
  try {
    const [first, ...others] = parseRolls(text);
    return first && others.length === 0 ? first : null;
  } catch {
    return null;
  }
}

/** The same, for text that must be dice from end to end: anything at all can follow a `#`. */
export function asExpression(text: string): Expression | null {
  return /[#＃]/.test(text) ? null : asRoll(text);
}

/** Runs to the end, or to a further roll that has a `#` of its own. */
const PURPOSE = /#[^]*?(?=[,;][\s\d(]*[dw][\d%f][^#,;]*#|$)/y;

class Parser extends Arithmetic {
  rolls(): TypedRoll[] {
    const tokens = this.tokens;
    const done: TypedRoll[] = [];
    const waiting: Expression[] = [];
    tokens.take(/\/r(?:oll)?\s/y);
    do {
      waiting.push(this.#roll());
      if (tokens.take(PURPOSE)) {
        const purpose = tidy(tokens.typed.slice(1));
        done.push(...waiting.splice(0).map((roll) => (purpose ? { ...roll, purpose } : roll)));
      }
      tokens.take(/[,;]/y);
    } while (!tokens.ended);
    return [...done, ...waiting];
  }

  #roll(): Expression {
    const tokens = this.tokens;
    const from = tokens.next;
    const roll = this.sum();
    if (tokens.peek(/[,;#]|$|(?<=\s)(?:[\d(]|[dw](?![a-eg-z]))/y) === null) {
      throw tokens.unexpected(tokens.peek(/(?<=\s)\p{L}/uy) ? 'A label goes after #, as in 2d6 # damage.' : '');
    }
    if (poolsOf(roll).length === 0) throw tokens.blame('There are no dice here. Try 2d6.', from);
    return roll;
  }
}
