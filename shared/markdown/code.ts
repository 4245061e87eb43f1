/** Code, where markdown means nothing: fences and code spans. */
import { spanAt, type Span } from './span.ts';

/** A letter or digit of a script that puts spaces between its words. */
const LETTER = String.raw`[a-zA-Z\d\u00c0-\u052f]`;
const WORDS_THEN_ASIDE = String.raw`[^\`\n]*?[^\s\`] (?:%%|<!--)`;

/**
 * A code span. It lies on one line. Backticks that touch a word on their outer side, with more than a word between
 * them, are apostrophes typed on the wrong key, and make no code. So are single ones around words and an aside.
 */
export const CODE_SPAN = new RegExp(
  '(?<!`)(?:' +
    [
      `(?<!${LETTER})\`(?!${WORDS_THEN_ASIDE})[^\`\\n]+\`(?!${LETTER})`,
      '`[^`\\s%<]+`',
      '``(?!`)(?:[^`\\n]|`(?!`)){1,2000}``',
      '```[^`\\n]{1,2000}```',
    ].join('|') +
    ')(?!`)',
);

const ESCAPE_OR_CODE = new RegExp(String.raw`\\.|(${CODE_SPAN.source})`, 'g');

export function codeSpans(text: string): Span[] {
  if (!text.includes('`')) return [];
  return [...text.matchAll(ESCAPE_OR_CODE)].flatMap(({ 1: code, index }) =>
    code ? { from: index, to: index + code.length } : [],
  );
}

/** The matches of a global pattern that do not start in a code span. */
export function outsideCode(text: string, pattern: RegExp): RegExpExecArray[] {
  const found = [...text.matchAll(pattern)];
  const code = found.length > 0 ? codeSpans(text) : [];
  return code.length > 0 ? found.filter(({ index }) => !spanAt(code, index)) : found;
}

/** A line that could open or close a fence. */
export const FENCE_LINE = /^ {0,3}(?:`{3,}[^`\n]*$|~{3})/;

/** The language of Iron Vault's blocks of mechanics. */
export const IRON_VAULT_FENCE = 'iron-vault-mechanics';

/**
 * Whether a fence is only a place where Iron Vault draws a sheet, a track or a clock from the page's front matter, or
 * one of the truths whose words follow it. `lines` are those between its fence lines.
 */
export function isIronVaultDisplay(language: string, lines: readonly string[]): boolean {
  if (!language.startsWith('iron-vault-')) return false;
  return lines.every((line) => /^[\s>]*$/.test(line)) || (language === 'iron-vault-truth' && lines[1] === 'inserted');
}

/** A closed fence, with both its fence lines. */
export interface Fence extends Span {
  /** What follows the opening signs. */
  readonly language: string;
  /** True where its lines may be a typo: tildes as scene dividers, or a stray line that took another fence's. */
  readonly suspect: boolean;
}

interface FenceLine extends Span {
  readonly sign: string;
  readonly length: number;
  readonly language: string;
  /** Whether a later line could close it. */
  closable: boolean;
}

const FENCE_LINES = /(?<![^\n]) {0,3}(`{3,}(?=[^`\n]*(?![^\n]))|~{3,})([^\n]*)/g;

function fenceLines(text: string, start: number): FenceLine[] {
  FENCE_LINES.lastIndex = start;
  const lines = [...text.matchAll(FENCE_LINES)].map(({ 0: line, 1: signs = '', 2: rest = '', index }) => ({
    from: index,
    to: index + line.length,
    sign: signs.charAt(0),
    length: signs.length,
    language: rest.trim(),
    closable: false,
  }));
  const longest = new Map<string, number>();
  for (const line of [...lines].reverse()) {
    line.closable = (longest.get(line.sign) ?? 0) >= line.length;
    if (!line.language) longest.set(line.sign, Math.max(line.length, longest.get(line.sign) ?? 0));
  }
  return lines;
}

/** Each closed fence from `start` on. An unclosed one hides nothing. */
export function closedFences(text: string, start = 0): Fence[] {
  if (!text.includes('```', start) && !text.includes('~~~', start)) return [];
  const fences: (Fence & { readonly sign: string })[] = [];
  const unpaired = new Set<string>();
  let open: FenceLine | undefined;
  let holdsOpening = false;
  for (const line of fenceLines(text, start)) {
    if (!open) {
      if (line.closable) [open, holdsOpening] = [line, false];
      else unpaired.add(line.sign);
    } else if (line.sign === open.sign && line.length >= open.length) {
      holdsOpening ||= line.language !== '';
      if (line.language) continue;
      const { from, sign, language } = open;
      fences.push({
        from,
        to: line.to,
        sign,
        language,
        suspect: holdsOpening || (sign === '~' && !/^\w+$/.test(language)),
      });
      open = undefined;
    }
  }
  return fences.map(({ sign, ...fence }) => ({ ...fence, suspect: fence.suspect || unpaired.has(sign) }));
}
