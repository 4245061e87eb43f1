import { messageOf } from '../../errors.ts';
import type { GameProblem } from '../game.ts';
import { isName } from '../parse.ts';

/** What every part of a page is read with: somewhere to put its problems, and the names that need care. */
export class Reader {
  readonly problems: GameProblem[] = [];
  readonly #awkward: RegExp | null;

  /** `names` are those that the page gives to its fields and charts. */
  constructor(names: readonly string[]) {
    const awkward = names
      .filter((name) => /^\p{L}/u.test(name) && /[^\p{L}\p{N}]/u.test(name))
      .filter((name) => !isName(name) || / (?:and|or|is|to) |^not /i.test(name))
      .sort((one, other) => other.length - one.length)
      .map((name) => name.replace(/[$()*+.?[\\\]^{|}]/g, '\\$&').replace(/['’]/g, "['’]"));
    this.#awkward = awkward[0]
      ? new RegExp(`(?<![\\p{L}\\p{N}])(?:${awkward.join('|')})(?![\\p{L}\\p{N}])`, 'giu')
      : null;
  }

  /** The text with each name such as `Hand-to-hand` or `Hack and slash` made one word. */
  joined(text: string): string {
    return this.#awkward ? text.replace(this.#awkward, (name) => name.replace(/[\s\p{P}]+/gu, '_')) : text;
  }

  problem(line: number, message: string): void {
    // A message may quote a cell, of any length.
    this.problems.push({ line, message: message.replace(/(“[^”]{80})[^”]+/g, '$1…') });
  }

  /** What `read` gives, or undefined and a problem at the line if it throws. */
  at<Result>(line: number, read: () => Result): Result | undefined {
    try {
      return read();
    } catch (error) {
      this.problem(line, messageOf(error));
      return undefined;
    }
  }
}
