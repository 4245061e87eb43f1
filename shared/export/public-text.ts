/** What may be printed of a campaign's pages. Every page's body reaches a book through here. */
import { closedFences } from '../markdown/code.ts';
import { readLayout } from '../markdown/layout.ts';
import { ANY_QUOTE } from '../markdown/mark-syntax.ts';
import { withoutPrivate } from '../markdown/private.ts';
import { spanAt } from '../markdown/span.ts';
import type { Page } from '../pages/directory.ts';
import { ExportStopped, linesInDoubt, type LineInDoubt } from './doubts.ts';
import type { ExportOptions } from './options.ts';
import type { BookSource, ExportContext } from './source.ts';

/** Characters that XML forbids, and Unicode's non-characters, one of which flags a drawn mark. */
// eslint-disable-next-line no-control-regex
const NOT_TEXT = /[\0-\x08\x0b-\x1f\x7f\ufdd0-\ufdef\ufffe\uffff]/g;

const SPACE = String.raw`[^\S\n]`;
/** The rest of a line. A dot would stop at U+2028, which word processors paste and which ends no line here. */
const REST = String.raw`[^\n]*`;
const TO_SELF = new RegExp(`note${SPACE}+to${SPACE}+self`, 'i');

/** A note to self, even in a list or an inner quote, with the lines that another editor may have wrapped it to. */
const NOTE_TO_SELF = new RegExp(
  String.raw`${ANY_QUOTE}${SPACE}*(?:\*\*|__)${SPACE}*${TO_SELF.source}(?![a-z])${REST}(?:\n[ \t>]*>[ \t]*(?!\*\*|__)[^\s>]${REST})*`,
  'gim',
);

interface PublicPart {
  readonly body: string;
  /** The asides and notes to self that were taken out. */
  readonly unsaid: readonly string[];
  readonly inDoubt: LineInDoubt[];
}

export function publicPart({ path }: Page, text: string, keepsNotesToSelf = false): PublicPart {
  const layout = readLayout(text);
  const unsaid = layout.asides.map(({ from, to }) => text.slice(from, to));
  // The blank line keeps a body that opens with a rule from passing for front matter.
  let body = `\n${withoutPrivate(text, layout).replace(NOT_TEXT, '')}`;
  if (!keepsNotesToSelf && TO_SELF.test(body)) {
    const fences = closedFences(body);
    body = body.replace(NOTE_TO_SELF, (note: string, at: number) => {
      if (spanAt(fences, at)) return note;
      unsaid.push(note);
      return '';
    });
  }
  return { body, unsaid, inDoubt: linesInDoubt(path, text, layout) };
}

export function publicWords(text: string): string {
  return withoutPrivate(text).replace(NOT_TEXT, '').trim();
}

/** Reads a book's pages, and counts them for its progress. */
export class PublicText {
  /** What was left out, and why. */
  readonly notes = new Set<string>();
  readonly #source: BookSource;
  readonly #context: Pick<ExportContext, 'pause'>;
  readonly #options: Pick<ExportOptions, 'anyway' | 'notesToSelf'>;
  readonly #held = new Map<string, string>();
  #done = 0;
  #total = 0;

  constructor(source: BookSource, options: ExportOptions, context: Pick<ExportContext, 'pause'>) {
    this.#source = source;
    this.#context = context;
    this.#options = options;
  }

  /** Says that this many more pages are to be read. */
  expect(count: number): void {
    this.#total += count;
  }

  readonly pause = (): Promise<void> => this.#context.pause(this.#done, this.#total);

  /** The whole text, with all that is private. A page that cannot be read is noted, and empty. */
  async read({ path }: Page): Promise<string> {
    await this.pause();
    this.#done++;
    const page = await this.#source.read(path);
    if (page && 'text' in page) return page.text;
    this.notes.add(`${path} is left out. ${page?.fault ?? 'It is no longer there.'}`);
    return '';
  }

  /** What may be printed of a page's `text`. Its body is kept, so that the page need not be read again. */
  take(page: Page, text: string): PublicPart {
    const part = publicPart(page, text, this.#options.notesToSelf);
    this.#held.set(page.path, part.body);
    return part;
  }

  async *bodies(pages: readonly Page[]): AsyncGenerator<string> {
    this.expect(pages.length);
    for (const page of pages) yield await this.body(page);
  }

  async body(page: Page): Promise<string> {
    const body = this.#held.get(page.path);
    if (body === undefined) return this.take(page, await this.read(page)).body;
    this.#done++;
    await this.pause();
    return body;
  }

  stopFor(doubts: readonly LineInDoubt[]): void {
    if (doubts.length > 0 && !this.#options.anyway) throw new ExportStopped(doubts);
  }
}
