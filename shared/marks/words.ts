/**
 * Keeps a player's words apart from a mark's own punctuation. Printing escapes them. Reading first masks whatever is
 * escaped or inside a link, so that a kind can take its line apart with plain patterns, and `words` unmasks each piece.
 */

import { singleSpaced } from '../pages/names.ts';
import type { ReadParts } from './kind.ts';

const SPECIAL = '!"#$%&\'()*+,-./:;<=>?@[\\]^_`{|}~→−×';
const MASK = '\uFDD0';
const FIRST_CODE = 0xe000;

/** A link that can stand in a mark unescaped, and so keeps working. */
const SAFE_LINK = String.raw`\[\[(?:[^\[\]\\<>%\`]|%(?!%))+\]\]`;

const IN_WORDS = new RegExp(
  String.raw`${SAFE_LINK}|[\\*_\`~\[\]()<>|→$]|&(?=[#\w]+;)|%(?=%)|(?<=%)%|=(?==)|(?<==)=|(?<=^| )\^(?=[\w-]+$)`,
  'g',
);
const IN_TERMS = new RegExp(`${IN_WORDS.source}|[,:;="+−×]|-(?=\\d)`, 'g');
const TO_MASK = new RegExp(String.raw`\\([!-/:-@\[-\`{-~→−×])|${SAFE_LINK}`, 'g');
const MAY_BE_UNTIDY = /[^ -~→−×]| {2}/;

/** Words as a mark holds them: one line, with single spaces. */
export function tidy(text: string): string {
  return (MAY_BE_UNTIDY.test(text) ? singleSpaced(text.replace(/[\p{Cc}\uFDD0]/gu, ' ')) : text).trim();
}

const escapeSign = (found: string): string => (found.length > 1 ? found : `\\${found}`);

/** For a mark's subject or result. */
export function escapeWords(text: string): string {
  return tidy(text)
    .replace(IN_WORDS, escapeSign)
    .replace(/^(\[\[[^[\]]+\]\] ?):/, '$1\\:');
}

/** For words inside a mark's brackets, where commas, colons and signs have a meaning too. */
export function escapeTerm(text: string): string {
  return tidy(text).replace(IN_TERMS, escapeSign);
}

const maskSign = (sign: string): string => MASK + String.fromCharCode(FIRST_CODE + SPECIAL.indexOf(sign));

const maskFound = (found: string, escaped?: string): string =>
  escaped ? maskSign(escaped) : `[[${found.slice(2, -2).replace(/[!-/:-@^-`{-~→−×]/g, maskSign)}]]`;

export function mask(source: string): string {
  const line = tidy(source);
  return line.includes('\\') || line.includes('[[') ? line.replace(TO_MASK, maskFound) : line;
}

/** The player's words in a piece of a masked line. */
export function words(masked: string): string {
  if (!masked.includes(MASK)) return masked.trim();
  return masked.replace(/\uFDD0(.)/g, (_, code: string) => SPECIAL.charAt(code.charCodeAt(0) - FIRST_CODE)).trim();
}

/** The pieces that are there, with a space between them. */
export function spaced(...pieces: (string | false | undefined)[]): string {
  let text = '';
  for (const piece of pieces) if (piece) text = text ? `${text} ${piece}` : piece;
  return text;
}

/** All of a mark that has no result, still masked, so that brackets or an arrow typed in it are only words. */
export function undivided({ whole, result }: ReadParts): string {
  return result ? `${whole} → ${result}` : whole;
}

/** The comma-separated terms of a mark's brackets, still masked. A comma inside a number such as 3,000 is kept. */
export function terms(masked: string): string[] {
  return masked
    .split(/(?<!\d),|,(?!\d{3}(?!\d))/)
    .map((term) => term.trim())
    .filter(Boolean);
}

export function capitalised(text: string): string {
  return text.replace(/^./u, (first) => first.toUpperCase());
}
