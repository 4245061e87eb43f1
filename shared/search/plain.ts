/**
 * A page's words as a reader meets them: no markup, front matter or stamps, and marks in words. An aside keeps its
 * signs, so that it is not taken for story.
 */
import { decodeHTMLStrict } from 'entities/decode';
import { readLine, showMark } from '../game/marks.ts';
import { ironVaultBlock, ironVaultSpan, ironVaultWords } from '../iron-vault/mechanics.ts';
import { CODE_SPAN, IRON_VAULT_FENCE } from '../markdown/code.ts';
import { readLayout } from '../markdown/layout.ts';
import { LINK, linkText, unlink } from '../markdown/links.ts';
import { unstamped } from '../markdown/mark-syntax.ts';
import { spanAt, type Span } from '../markdown/span.ts';
import type { MarkBase } from '../marks/kind.ts';
import { sayMark } from '../marks/say.ts';

const ONLY_SIGNS = /^(?:[-\s|:*_=>%]|<!--)*$/;
const LINE_START = /^[\s>]*(?:#{1,6}\s+|(?:[-+*]|\d{1,9}[.)])\s+(?:\[[ xX]\]\s+)?|\[![\w-]+\][+-]?\s*)?/;
const MARKUP = new RegExp(
  [
    /\\([!-/:-@[-`{-~→−×])/,
    new RegExp(`(${CODE_SPAN.source})`),
    new RegExp(`!?${LINK.source}`),
    /!?\[((?:\\.|\[\[[^[\]]+\]\]|[^[\]\\]){0,2000})\]\((?:\\.|"(?:\\.|[^"\\]){0,2000}"|\([^()]*\)|[^()"\\]){0,2000}\)/,
    /( ?\| ?|<br ?\/?>)/,
    /( [*_]+ | == |&#?\w{1,31};)/,
    /\*+|~~|==|\b_+|(?<!_)_+\b|<\/?[a-z][a-z\d]*(?: [^<>]*)?>/,
  ]
    .map((pattern) => pattern.source)
    .join('|'),
  'g',
);

function withoutMarkup(source: string): string {
  return source.replace(MARKUP, (_, ...[escaped, code, link, label, gap, signs]: (string | undefined)[]) => {
    if (link !== undefined) return linkText(link);
    if (label !== undefined) return withoutMarkup(label);
    if (code !== undefined) return codeInWords(code.replace(/^`+|`+$/g, ''));
    if (signs !== undefined) return decodeHTMLStrict(signs);
    return escaped ?? (gap ? '  ' : '');
  });
}

function markInWords(mark: MarkBase): string {
  const shown = showMark(mark);
  const notes = shown.notes?.map((note) => (typeof note === 'string' ? note : note.struck)).join(', ');
  return sayMark(notes ? { ...shown, subject: `${shown.subject} (${notes})`.trim() } : shown, mark.owner);
}

/** Iron Vault's mechanics read as they are drawn. Other code is left as it is. */
function codeInWords(code: string): string {
  const shown = ironVaultSpan(code);
  return shown ? unlink(ironVaultWords(shown)) : code;
}

/** One line of a page's prose, or one mark. */
export function plainLine(source: string): string {
  if (ONLY_SIGNS.test(source)) return '';
  const reading = readLine(source);
  if (reading && 'mark' in reading && (!reading.needs || reading.formerly)) return markInWords(reading.mark);
  return withoutMarkup(unstamped(source).replace(LINE_START, '')).trim();
}

/** The plain `words` of a line of `text`, with the signs of any aside that runs into the line or out of it. */
export function withAsideSigns(words: string, text: string, line: Span, asides: readonly Span[]): string {
  if (!words) return words;
  const [entered, left] = [spanAt(asides, line.from - 1), spanAt(asides, line.to)];
  const opening = entered && (text.startsWith('<!--', entered.from) ? '<!-- ' : '%%');
  const closing = left && (text.startsWith('<!--', left.from) ? ' -->' : '%%');
  return (opening ?? '') + words + (closing ?? '');
}

function fenceInWords(fence: string): string[] {
  const [opening = '', ...rest] = fence.split('\n');
  const code = rest.slice(0, -1);
  if (!opening.includes(IRON_VAULT_FENCE)) return ['', ...code.map((line) => line.trim()), ''];
  return [unlink(ironVaultBlock(code.join('\n')).map(ironVaultWords).join(' · ')), ...rest.map(() => '')];
}

/** Each line of a page in plain words, empty where it has none, so that the lines keep their numbers. */
export function plainLines(text: string): string[] {
  const { bodyFrom, fences, asides } = readLayout(text);
  let at = bodyFrom;
  const parts = [text.slice(0, at).split('\n').slice(1).fill('')];
  for (const { from, to } of fences) {
    parts.push(text.slice(at, from).split('\n').slice(0, -1).map(plainLine), fenceInWords(text.slice(from, to)));
    at = to + 1;
  }
  if (at <= text.length) parts.push(text.slice(at).split('\n').map(plainLine));
  const lines = parts.flat();
  if (asides.length === 0) return lines;
  let to = -1;
  return text.split('\n').map((source, index) => {
    const from = to + 1;
    to = from + source.length;
    return withAsideSigns(lines[index] ?? '', text, { from, to }, asides);
  });
}
