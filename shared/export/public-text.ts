/** What may be printed of a campaign's pages. Every page's body reaches a book through here. */
import { readLayout } from '../markdown/layout.ts';
import { withoutPrivate } from '../markdown/private.ts';
import type { Page } from '../pages/directory.ts';
import { ExportStopped, linesInDoubt, type LineInDoubt } from './doubts.ts';
import type { ExportOptions } from './options.ts';
import type { BookSource, ExportContext } from './source.ts';

/** In characters: about two million words. */
const MOST_HELD = 12_000_000;

/** Characters that XML forbids, and Unicode's non-characters, one of which flags a drawn mark. */
// eslint-disable-next-line no-control-regex
const NOT_TEXT = /[\0-\x08\x0b-\x1f\x7f\ufdd0-\ufdef\ufffe\uffff]/g;

export function publicPart({ path }: Page, text: string): { body: string; asides: string[]; inDoubt: LineInDoubt[] } {
  const layout = readLayout(text);
  // The blank line keeps a body that opens with a rule from passing for front matter.
  const body = `\n${withoutPrivate(text, layout).replace(NOT_TEXT, '')}`;
  const asides = layout.asides.map(({ from, to }) => text.slice(from, to));
  return { body, asides, inDoubt: linesInDoubt(path, text, layout) };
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
  readonly #goesOnInDoubt: boolean;
  readonly #held = new Map<string, string>();
  #room = MOST_HELD;
  #done = 0;
  #total = 0;

  constructor(source: BookSource, { anyway }: ExportOptions, context: Pick<ExportContext, 'pause'>) {
    this.#source = source;
    this.#context = context;
    this.#goesOnInDoubt = anyway;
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

  /** Keeps a body so that it need not be read again. False if there is no more room. */
  hold({ path }: Page, body: string): boolean {
    if ((this.#room -= body.length) >= 0) this.#held.set(path, body);
    return this.#room >= 0;
  }

  /** The bodies of pages that are only looked through. */
  async *bodies(pages: readonly Page[]): AsyncGenerator<string> {
    this.expect(pages.length);
    for (const page of pages) yield (await this.#publicPart(page)).body;
  }

  /** The body of one more page to look through. */
  async body(page: Page): Promise<string> {
    this.expect(1);
    return (await this.#publicPart(page)).body;
  }

  /** The page may have changed since it was first read, so this can still stop the export. */
  async bodyToPrint(page: Page): Promise<string> {
    const { body, inDoubt } = await this.#publicPart(page);
    this.stopFor(inDoubt);
    return body;
  }

  stopFor(doubts: readonly LineInDoubt[]): void {
    if (doubts.length > 0 && !this.#goesOnInDoubt) throw new ExportStopped(doubts);
  }

  async #publicPart(page: Page): Promise<{ body: string; inDoubt: LineInDoubt[] }> {
    const body = this.#held.get(page.path);
    if (body === undefined) return publicPart(page, await this.read(page));
    this.#done++;
    await this.pause();
    return { body, inDoubt: [] };
  }
}
