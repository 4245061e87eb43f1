/** A markdown page as the few kinds of block that matter to tables. It is lenient, as a half-written page needs. */
import { tidy } from '../../marks/words.ts';
import { readLayout } from '../../markdown/layout.ts';
import type { Span } from '../../markdown/span.ts';
import type { Item } from './list.ts';

export type Block = {
  id?: string;
  span?: Span;
  /** The number of each line that went into it, from 1. A grid's rule is not among them. */
  numbers?: number[];
} & (
  | { readonly type: 'heading'; readonly text: string }
  | { readonly type: 'prose'; readonly lines: string[] }
  | { readonly type: 'list'; readonly items: Item[]; readonly indent: number }
  /** `ruled` when a line of dashes sets its first row apart. */
  | { readonly type: 'grid'; readonly rows: string[][]; ruled: boolean }
);

const HEADING = /^#{1,6}(?: |(?=\p{L})|$)/u;
const ITEM = /^(?:[-*+•]|(\d{1,7})[.)])(?: (?:\[[ x]\] )?|$)/;
const BLOCK_ID = /^\^([\w-]+)$/;
const BAR = /\\.|\[\[[^[\]]*\]\]|`dice:[^`]*`|\|/g;

const isRule = (line: string): boolean => /^[-|:–— +=]+$/.test(line) && line.includes('|') && /[-–—]/.test(line);

/** A bar inside a link does not end a cell, whether or not it was escaped. */
function cellsIn(line: string): string[] {
  const cells = line.replace(BAR, (found) => (found === '|' ? '\n' : found.replaceAll('\\|', '|'))).split('\n');
  return cells.slice(line.startsWith('|') ? 1 : 0).map((cell) => cell.trim());
}

const HIDDEN = '\0';

/** The page with a placeholder for each character of its front matter, code and asides, so that the rest keeps its place. */
function masked(page: string): string {
  const { bodyFrom, fences, asides } = readLayout(page);
  let [text, at] = ['', 0];
  for (const { from, to } of [{ from: 0, to: bodyFrom }, ...fences, ...asides].sort((a, b) => a.from - b.from)) {
    const hidden = page.slice(Math.max(at, from), to).replace(/[^\n]+/g, (line) => HIDDEN.repeat(line.length));
    text += page.slice(at, from) + hidden;
    at = Math.max(at, to);
  }
  return text + page.slice(at);
}

const visible = (line: string): string => line.replaceAll(HIDDEN, '').replace(/^(?: {0,3}> ?){1,3}/, '');

/** Each line of a page, without front matter, code, asides or the signs of a quote. */
export function visibleLines(page: string): string[] {
  return masked(page).split('\n').map(visible);
}

export function blocksOf(page: string): Block[] {
  const source = masked(page).split('\n');
  const typed = source.map(visible);
  const lines = typed.map(tidy);
  const blocks: Block[] = [];
  let offset = 0;
  for (const [index, line] of lines.entries()) {
    const whole = source[index] ?? '';
    const span = {
      from: offset + whole.search(/[^\0]|$/),
      to: offset + whole.replaceAll(HIDDEN, ' ').trimEnd().length,
    };
    offset += whole.length + 1;
    const last = blocks.at(-1);
    const joined = Boolean(lines[index - 1]);
    const indent = /^\s*/.exec(typed[index]?.replaceAll('\t', '    ') ?? '')?.[0].length ?? 0;
    const [heading, item, id] = [HEADING.exec(line), ITEM.exec(line), BLOCK_ID.exec(line)];
    const cells = line.includes('|') ? cellsIn(line) : [];
    const startsGrid = isRule(lines[index + 1] ?? '') || isRule(lines[index + 1] || (lines[index + 2] ?? ''));

    if (id && last) last.id = id[1];
    if (!line || (id && last)) continue;
    else if (heading) blocks.push({ type: 'heading', text: line.slice(heading[0].length).replace(/ #+$/, '') });
    else if (isRule(line)) {
      if (last?.type === 'grid' && last.rows.length === 1) last.ruled = true;
    } else if (/^(?:={2,}|-{2,})$/.test(line) && joined && last?.type === 'prose') {
      blocks.push({ type: 'heading', text: last.lines.pop() ?? '' });
    } else if (/^[-*_ ]{3,}$/.test(line)) blocks.push({ type: 'prose', lines: [] });
    else if (last?.type === 'grid' && !last.id && !startsGrid && (joined ? cells[1] !== undefined : line[0] === '|')) {
      last.rows.push(cells);
    } else if (cells.length > 0 && (startsGrid || line.startsWith('|'))) {
      blocks.push({ type: 'grid', rows: [cells], ruled: false });
    } else if (
      last?.type === 'list' &&
      !last.id &&
      (indent > last.indent + 1 || (joined && !item && !/^\d+[-–]\d/.test(line)))
    ) {
      // An indented line or list belongs to the item above it.
      const above = last.items.pop() ?? { text: '' };
      last.items.push({ ...above, text: `${above.text}${item ? ';' : ''} ${line.slice(item?.[0].length)}`.trim() });
    } else if (item) {
      const entry = { text: line.slice(item[0].length), ...(item[1] && { number: Number(item[1]) }) };
      if (last?.type === 'list' && !last.id) last.items.push(entry);
      else blocks.push({ type: 'list', items: [entry], indent });
    } else if (last?.type === 'prose' && joined) last.lines.push(line);
    else blocks.push({ type: 'prose', lines: [line] });
    const block = blocks.at(-1);
    if (block) block.span = { from: block.span?.from ?? span.from, to: span.to };
    if (block && !isRule(line)) (block.numbers ??= []).push(index + 1);
  }
  return blocks;
}
