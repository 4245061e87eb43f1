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

/** Signs as other keyboards and typesetters give them. Each is one character, so that places in the text hold. */
function plainSigns(text: string): string {
  return text
    .replace(/[！-～]/g, (wide) => String.fromCharCode(wide.charCodeAt(0) - 0xfee0))
    .replace(/[A-Z]/g, (letter) => letter.toLowerCase())
    .replace(/[−–—]/g, '-')
    .replace(/[*·]/g, '×')
    .replaceAll('÷', '/');
}

/** Goes through an expression's text, in lower case and with plain signs. Every pattern must be sticky. */
export class Tokens {
  readonly #typed: string;
  readonly #text: string;
  #from = 0;
  #at = 0;

  constructor(typed: string) {
    this.#typed = typed;
    this.#text = plainSigns(typed);
  }

  /** Where the last token began. */
  get from(): number {
    return this.#from;
  }

  /** The last token as it was typed. */
  get typed(): string {
    return this.#typed.slice(this.#from, this.#at);
  }

  /** Where the next token starts. */
  get next(): number {
    return this.#text.length - this.#text.slice(this.#at).trimStart().length;
  }

  get ended(): boolean {
    return this.next === this.#text.length;
  }

  peek(token: RegExp): string | null {
    token.lastIndex = this.next;
    return token.exec(this.#text)?.[0] ?? null;
  }

  take(token: RegExp): string | null {
    const found = this.peek(token);
    if (found !== null) [this.#from, this.#at] = [this.next, this.next + found.length];
    return found;
  }

  /** After an opening bracket, takes all up to the one that closes it, and gives what was typed between them. */
  enclosed(): string {
    const start = this.#at;
    for (let at = start, depth = 1; at < this.#text.length; at++) {
      const sign = this.#text.charAt(at);
      depth += Number('(['.includes(sign)) - Number(')]'.includes(sign));
      if (depth > 0) continue;
      this.#at = at + 1;
      return this.#typed.slice(start, at);
    }
    throw this.blame('This bracket is never closed.');
  }

  /** Points at everything from `from` to the end of the last token. */
  blame(message: string, from = this.#from): Mistake {
    return new Mistake(message, from, this.#at);
  }

  /** Points at the next word or sign. */
  unexpected(wanted = ''): Mistake {
    const from = this.next;
    const found = /^(?:\p{L}+|[^])/u.exec(this.#typed.slice(from))?.[0] ?? '';
    return new Mistake(`${found && `“${found}” does not belong here.`} ${wanted}`.trim(), from, from + found.length);
  }
}
