/**
 * Text as search compares it: words in lower case without accents, each followed by one space. In a script that is
 * written without spaces every character is a word, so that a run of them is found as a phrase.
 */
import { once } from '../once.ts';

const SPACE = 32;
const ACCENTS = /(?=\p{M})[\u0300-\u06ff]|[\u1ab0-\u1aff]|[\u1dc0-\u1dff]/gu;
const UNSEEN = /^[\u00ad\u0640\u200c\u200d\p{Variation_Selector}]$/u;

/** The pattern of a letter of a script that is written without spaces. */
export const UNSPACED_LETTER = String.raw`(?=\p{L})[\p{scx=Han}\p{scx=Hiragana}\p{scx=Katakana}\p{sc=Thai}\p{sc=Lao}\p{sc=Khmer}\p{sc=Myanmar}]`;
const unspaced = once(() => new RegExp(`^${UNSPACED_LETTER}`, 'u'));

/** Letters that a reader takes for accented ones, though Unicode does not. */
const PLAIN_LETTERS: Record<string, string> = { ø: 'o', ł: 'l', đ: 'd', ð: 'd', ħ: 'h', æ: 'ae', œ: 'oe', þ: 'th' };

interface Folding {
  readonly letters: string;
  /** It starts a word of its own, and so does the next letter. */
  readonly isOwnWord: boolean;
  /** It belongs to the letter before it. */
  readonly attached: boolean;
}

const FOLDINGS = new Map<number, Folding>();

function foldingOf(code: number): Folding {
  let folding = FOLDINGS.get(code);
  if (!folding) {
    const sign = String.fromCodePoint(code);
    const bare = UNSEEN.test(sign) ? '' : sign.normalize('NFKD').toLowerCase().toUpperCase().toLowerCase();
    const letters = bare
      .replace(ACCENTS, '')
      .replace(/./gu, (letter) => PLAIN_LETTERS[letter] ?? letter)
      .replace(/[^\p{L}\p{N}\p{M}\p{Extended_Pictographic}]+/gu, ' ');
    const isOwnWord = unspaced().test(letters) || /\p{Extended_Pictographic}/u.test(letters);
    FOLDINGS.set(code, (folding = { letters, isOwnWord, attached: /^\p{M}*$/u.test(letters) }));
  }
  return folding;
}

const foldedAscii = once(() => Uint8Array.from({ length: 128 }, (_, code) => foldingOf(code).letters.charCodeAt(0)));

/** Folds `text`. If given, `origins` is filled with the offset in `text` that each folded character came from. */
export function fold(text: string, origins?: number[]): string {
  const plain = foldedAscii();
  const codes: number[] = [];
  let last = SPACE;
  let followsOwnWord = false;
  const add = (code: number, at: number): void => {
    if (code === SPACE && last === SPACE) return;
    codes.push((last = code));
    origins?.push(at);
  };

  for (let at = 0; at < text.length; at++) {
    const ascii = followsOwnWord ? undefined : plain[text.charCodeAt(at)];
    if (ascii !== undefined) {
      add(ascii, at);
      continue;
    }
    const code = text.codePointAt(at) ?? SPACE;
    const { letters, isOwnWord, attached } = foldingOf(code);
    if (!attached) {
      if (isOwnWord || followsOwnWord) add(SPACE, at);
      followsOwnWord = isOwnWord;
    }
    for (let index = 0; index < letters.length; index++) add(letters.charCodeAt(index), at);
    if (code > 0xffff) at++;
  }
  add(SPACE, text.length);

  let folded = '';
  for (let at = 0; at < codes.length; at += 8192) folded += String.fromCharCode(...codes.slice(at, at + 8192));
  return folded;
}
