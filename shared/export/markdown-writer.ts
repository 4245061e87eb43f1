import { isWrapped } from '../markdown/wrapping.ts';

type Block = 'text' | 'list' | 'quote' | 'table' | 'indented';

const RULE = /^ {0,3}([-*_])(?: *\1){2,} *$/;
const UNDERLINE = /^ {0,3}(?:=+|-{2,}) *$/;
/** The line of dashes under a table's header. */
export const UNDER_HEADER = /^[\s>]*(?=.*-)[-|: \t]+$/;

function blockOf(line: string): Block {
  if (/^\s*>/.test(line)) return 'quote';
  if (/^\s*(?:[-+*]|\d{1,9}[.)])\s/.test(line)) return 'list';
  if (/^\s*\|/.test(line)) return 'table';
  return /^(?: {2}|\t)/.test(line) ? 'indented' : 'text';
}

/** Whether the player ended a line that shows no break of its own. */
const wasEnded = (line: string): boolean => /[^>\s\\|]$/.test(line) && !isWrapped(line);

/** Readers drop the cells of a row that its header has no column for, so they join the last one. */
function inColumns(row: string, columns: number): string {
  let cells = 1;
  return row.replace(/^[\s>]*\||\\.|\|\s*$|(\|)/g, (whole, bar?: string) => (bar && ++cells > columns ? '\\|' : whole));
}

/**
 * A page's markdown as it is being written. It keeps the blank lines between blocks that pandoc insists on, the player's
 * own line breaks, and headings that step down one level at a time from the page's title.
 */
export class MarkdownWriter {
  readonly #lines: string[] = [];
  readonly #level: number;
  /** The levels, as written, of the headings that the next line stands under. */
  readonly #under: number[] = [];
  #open: Block | null = null;
  /** How many columns the open table has. */
  #columns = 0;
  #notation: string[] = [];
  #smallPrint: string[] = [];

  constructor(level: number) {
    this.#level = level;
  }

  get empty(): boolean {
    return this.#lines.length === 0 && this.#notation.length === 0;
  }

  line(line: string): void {
    if (!line.trim()) return this.endParagraph();
    const before = this.#lines.at(-1) ?? '';
    if (this.#open === 'text' && !this.#lines.at(-2) && UNDERLINE.test(line)) {
      this.#lines.pop();
      return this.heading(line.includes('=') ? 1 : 2, before);
    }
    // Pandoc takes `---` for the start of metadata.
    if (RULE.test(line)) return this.block('* * *');

    const block = blockOf(line);
    if (!this.#open) {
      if (!this.#carriesOnList(block)) this.#writeWaiting();
    } else if (block === this.#open && (block === 'text' || block === 'quote')) {
      if (wasEnded(before) && !line.includes('|') && /[^>\s]/.test(line)) this.#lines[this.#lines.length - 1] += '  ';
    } else if (this.#open === 'text' && block !== 'indented') this.endParagraph();
    this.#lines.push(this.#columns > 0 ? inColumns(line, this.#columns) : line);
    this.#open = block;
    if (line.includes('|') && UNDER_HEADER.test(line)) this.#columns ||= line.match(/-+/g)?.length ?? 0;
  }

  block(text: string): void {
    this.#writeWaiting();
    this.endParagraph();
    this.#lines.push(text, '');
  }

  heading(written: number, title: string): void {
    while ((this.#under.at(-1) ?? 0) >= written) this.#under.pop();
    this.#under.push(written);
    this.block(`${'#'.repeat(Math.min(6, this.#level + this.#under.length))} ${title}`);
  }

  /** Lonelog lines. They wait for the end of the paragraph, and neighbours share a fence. */
  notation(lines: readonly string[]): void {
    this.#notation.push(...lines);
  }

  /** A remark on the last line. It waits for the end of the paragraph, list or table. */
  smallPrint(markdown: string): void {
    this.#smallPrint.push(`<small>${markdown}</small>`);
  }

  finish(): string {
    this.#writeWaiting();
    return this.#lines.join('\n').trimEnd();
  }

  endParagraph(): void {
    if (this.#lines.at(-1)) this.#lines.push('');
    this.#open = null;
    this.#columns = 0;
  }

  #carriesOnList(block: Block): boolean {
    const isInList = (each: Block): boolean => each === 'list' || each === 'indented';
    return isInList(block) && isInList(blockOf(this.#lines.at(-2) ?? ''));
  }

  #writeWaiting(): void {
    if (this.#notation.length + this.#smallPrint.length === 0) return;
    this.endParagraph();
    if (this.#smallPrint.length > 0) this.#lines.push(this.#smallPrint.join(' · '), '');
    if (this.#notation.length > 0) this.#lines.push(`\`\`\`\n${this.#notation.join('\n')}\n\`\`\``, '');
    this.#notation = [];
    this.#smallPrint = [];
  }
}
