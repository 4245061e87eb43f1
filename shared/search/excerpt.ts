import type { Span } from '../markdown/span.ts';

/** Some words of a page, in pieces, of which those that were looked for are `marked`. */
export type Excerpt = readonly { readonly text: string; readonly marked: boolean }[];

const BEFORE = 60;
const LENGTH = 190;

/** The part of `text` around its first match, cut between words where the script has any. */
export function excerpt(text: string, matches: readonly Span[]): Excerpt {
  const first = matches[0] ?? { from: 0, to: 0 };
  const from = cutNear(text, Math.min(first.from - BEFORE, text.length - LENGTH));
  const to = cutNear(text, Math.max(from + LENGTH, first.to));

  const pieces = [{ text: from > 0 ? `${signAt(text, from)}…` : '', marked: false }];
  let at = from;
  for (const match of matches) {
    if (match.from >= to) break;
    const end = Math.min(match.to, to);
    pieces.push(
      { text: text.slice(at, match.from), marked: false },
      { text: text.slice(match.from, end), marked: true },
    );
    at = end;
  }
  pieces.push({
    text: to < text.length ? `${text.slice(at, to).trimEnd()}…${signAt(text, to)}` : text.slice(at),
    marked: false,
  });
  return pieces.filter((piece) => piece.text);
}

/** The sign that a cut at `at` needs, if it falls inside an aside. */
function signAt(text: string, at: number): string {
  const isOpen = text.slice(0, at).split('%%').length % 2 === 0;
  return isOpen && text.includes('%%', at) ? '%%' : '';
}

function cutNear(text: string, at: number): number {
  if (at <= 0) return 0;
  const space = text.slice(at, at + 20).indexOf(' ');
  if (space >= 0) return at + space + 1;
  if (at + 20 >= text.length) return text.length;
  return /[\udc00-\udfff]/.test(text.charAt(at)) ? at + 1 : at;
}
