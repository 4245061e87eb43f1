/** A page's body in one of the styles, as markdown that needs nothing of Sortes or Obsidian. */
import { showOwned } from '../game/mark-rows.ts';
import { kindOf, showMark, type FoundMark } from '../game/marks.ts';
import type { Mark } from '../game/systems.ts';
import { ironVaultBlock } from '../iron-vault/mechanics.ts';
import { REFERENCE, referencesIn } from '../markdown/addresses.ts';
import { closedFences, IRON_VAULT_FENCE, isIronVaultDisplay, outsideCode } from '../markdown/code.ts';
import { proseSpans } from '../markdown/layout.ts';
import { unstamped } from '../markdown/mark-syntax.ts';
import { leadUnder } from '../marks/echo.ts';
import type { MarkBase, Picture } from '../marks/kind.ts';
import { capitalised, spaced } from '../marks/words.ts';
import { sameName } from '../pages/names.ts';
import { escapeMarkdown, FOOTNOTE, portable, type InlineOptions } from './inline.ts';
import { lonelogLines } from './lonelog.ts';
import { isUsual, kindName } from './mark-kinds.ts';
import { about, asAnswer, inPlainWords, markMarkdown, withDiceNoted, type OwnedMark } from './mark-styles.ts';
import { MarkdownWriter } from './markdown-writer.ts';

export interface PageOptions extends Omit<InlineOptions, 'references' | 'setAside'> {
  /** The title that the export prints above the body, and that heading's level. */
  readonly title: string;
  readonly level: number;
  /** Draws neighbouring marks in its own way, for a format that can do better than a quotation. */
  readonly drawMarks?: (run: readonly OwnedMark[]) => string;
}

const MAY_DEFINE = /(?<!\])\]:/;
const CITATION = new RegExp(String.raw`(?<!\\)${FOOTNOTE}`, 'g');
const FOOTNOTE_TEXT = new RegExp(String.raw`^ {0,3}${FOOTNOTE}:`);
const MAY_OPEN_BLOCK = /^[\s#>[~]/;
const HEADING = /^ {0,3}(#{1,6})(?:[ \t\xa0]+(.*))?$/;
const CALLOUT = /^([ >]{0,20}>) ?\[!([\w-]{1,30})\][+-]? ?(.*)/;
/** An answer that says nothing without its question. */
const BARE_ANSWER = /^(?:(?:yes|no|maybe|not yet)\s*(?:$|[^\s\w]|and\b|but\b)|\S+(?: \S+)?$)/i;
/** An empty display block in a callout. */
const QUOTED_IRON_VAULT_DISPLAY = /^> ?```iron-vault-[\w-]+ *\n> ?``` *$/gm;
/** A callout that holds nothing else. */
const CALLOUT_OF_DISPLAY = new RegExp(String.raw`^> ?\[!.*\n${QUOTED_IRON_VAULT_DISPLAY.source}(?!\n>)`, 'gm');
/** An image that ends a mark's brackets. If it cannot be had, its comma goes too. */
const LISTED_IMAGE = /, (!\[\[[^[\]]+\]\])(?=\))/;
const NESTED_FENCE = /^(?: {4}|\t| {0,3}>)[ \t>]*(?:`{3,}|~{3,})[\w ]*$/;

/** `body` has no front matter and nothing private, and `marks` are those that the scanner found in it. */
export function printPage(body: string, marks: readonly FoundMark[], options: PageOptions): string {
  const defines = MAY_DEFINE.test(body);
  const page = new PagePrinter(
    options,
    marks,
    defines ? referencesIn(body) : new Map(),
    defines ? footnotesCited(body) : new Set(),
  );
  let from = 0;
  for (const fence of closedFences(body)) {
    if (fence.from > from) page.prose(body.slice(from, fence.from - 1));
    page.fence(body.slice(fence.from, fence.to), fence.language);
    from = fence.to + 1;
  }
  page.prose(body.slice(from));
  return page.finish();
}

function footnotesCited(body: string): Set<string> {
  const prose = proseSpans(body).flatMap(({ from, to }) => body.slice(from, to).split('\n'));
  const cited = prose.filter((line) => !FOOTNOTE_TEXT.test(line)).flatMap((line) => outsideCode(line, CITATION));
  return new Set(cited.map(({ 1: name = '' }) => name));
}

class PagePrinter {
  readonly writer: MarkdownWriter;
  readonly #options: PageOptions & InlineOptions;
  readonly #marks: readonly FoundMark[];
  readonly #leavesKindsOut: boolean;
  /** The footnotes that the prose cites and whose text is still to come. */
  readonly #footnotes: Set<string>;
  /** The dice that the line in hand has set aside. */
  readonly #asideDice: string[] = [];
  #sceneQuestion = '';
  /** The last line of prose, until a mark follows it. */
  #above = '';
  /** The marks that wait to be drawn together. */
  readonly #run: OwnedMark[] = [];
  #nextMark = 0;
  #line = 0;
  #scenes = 0;

  constructor(
    options: PageOptions,
    marks: readonly FoundMark[],
    references: ReadonlyMap<string, string>,
    footnotes: Set<string>,
  ) {
    this.#footnotes = footnotes;
    this.#options = { ...options, references, setAside: (roll) => this.#asideDice.push(roll) };
    this.#marks = marks;
    this.#leavesKindsOut = Object.values(options.kinds).includes(false);
    this.writer = new MarkdownWriter(options.level);
  }

  prose(text: string): void {
    const shown = text.includes('```')
      ? text.replace(CALLOUT_OF_DISPLAY, '\n\n').replace(QUOTED_IRON_VAULT_DISPLAY, '>\n>')
      : text;
    for (const source of shown.split('\n')) {
      const line = unstamped(source);
      const found = this.#marksOfNextLine();
      if (found[0] && !found[0].columns) this.#blockMark(found[0], line);
      else {
        if (line.trim()) {
          this.#endRun();
          this.#above = line;
        }
        this.#proseLine(line);
        if (this.#options.style === 'lonelog') for (const { mark } of found) this.#inlineRoll(mark);
      }
      if (this.#asideDice.length > 0) for (const roll of this.#asideDice.splice(0)) this.writer.smallPrint(roll);
    }
  }

  fence(source: string, language: string): void {
    const [opening = '', ...lines] = source.split('\n');
    this.#line += lines.length + 1;
    this.#endRun();
    this.writer.endParagraph();
    if (language === IRON_VAULT_FENCE) {
      const { style, kinds } = this.#options;
      for (const shown of ironVaultBlock(lines.slice(0, -1).join('\n'))) {
        if (kinds[shown.label] ?? (style !== 'story' && isUsual(style, shown))) this.#mark(shown);
      }
    } else if (!isIronVaultDisplay(language, lines.slice(0, -1))) {
      // Under a list, a line that is indented less would end the fence, and the closing line would open another.
      const indent = ' '.repeat(opening.search(/\S/));
      const isRagged = lines.some((line) => line.trim() && !line.startsWith(indent));
      this.writer.block([(isRagged ? opening.trimStart() : opening).replace(/\{.*/, ''), ...lines].join('\n'));
    }
  }

  finish(): string {
    this.#endRun();
    return this.writer.finish();
  }

  #endRun(): void {
    const { drawMarks } = this.#options;
    if (drawMarks && this.#run.length > 0) this.writer.block(drawMarks(this.#run.splice(0)));
  }

  #marksOfNextLine(): readonly FoundMark[] {
    const first = this.#nextMark;
    this.#line++;
    while (this.#marks[this.#nextMark]?.line === this.#line) this.#nextMark++;
    return this.#marks.slice(first, this.#nextMark);
  }

  #blockMark({ mark }: FoundMark, line: string): void {
    const { style, kinds, names, drawMarks } = this.#options;
    const above = this.#above;
    this.#above = '';
    this.writer.endParagraph();
    const heading = HEADING.exec(line);
    if (heading) return this.#beat(heading[1]?.length ?? 2, heading[2] ?? '', mark);
    const { toSelf } = kindOf(mark);
    if (style === 'full' && !drawMarks) {
      const isLeftOut = !toSelf && this.#leavesKindsOut && kinds[kindName(mark)] === false;
      if (isLeftOut) return;
      const whole = line.trim().replace(LISTED_IMAGE, (item, image: string) => portable(image, this.#options) && item);
      return this.writer.block(portable(names.disguise(whole, escapeMarkdown), this.#options));
    }
    const shown = showOwned(mark);
    const chosen = kinds[kindName(mark, shown)];
    if (!toSelf && !(chosen ?? isUsual(style, shown))) return;
    if (toSelf) this.#mark(shown, style === 'lonelog' ? style : 'full');
    else if (style === 'story' && !chosen) this.#tellScene(mark);
    else this.#mark(style === 'lonelog' ? shown : { ...shown, lead: leadUnder(shown, above) });
  }

  /** A scene's answer is the player's own telling, and so is part of the story. */
  #tellScene(mark: Mark): void {
    if (mark.kind === 'scene') this.#sceneQuestion = mark.question;
    if (mark.kind !== 'scene-end') return;
    const told = spaced(BARE_ANSWER.test(mark.answer) && this.#sceneQuestion, mark.answer);
    this.#endRun();
    if (told) this.writer.block(`*${escapeMarkdown(this.#options.names.unlink(told))}*`);
    this.#sceneQuestion = '';
  }

  #mark(shown: OwnedMark, style = this.#options.style): void {
    const { names, drawMarks } = this.#options;
    if (style === 'lonelog') return this.#notate(shown);
    const plain = inPlainWords(style === 'full' ? withDiceNoted(shown) : asAnswer(shown), names);
    if (drawMarks) this.#run.push(plain.picture?.image ? { ...plain, picture: this.#placed(plain.picture) } : plain);
    else this.writer.block(markMarkdown({ ...plain, subject: about(plain) }));
  }

  /** Without its image, a picture is still drawn in our own art. */
  #placed({ image, ...picture }: Picture): Picture {
    const source = image && this.#options.image(image.path.replaceAll('%', '%25'));
    return source ? { ...picture, image: { ...image, source } } : picture;
  }

  #inlineRoll(mark: MarkBase): void {
    const shown = showOwned(mark);
    if (this.#options.kinds[kindName(mark, shown)] !== false) this.#notate(shown);
  }

  #notate(shown: OwnedMark): void {
    this.writer.notation(lonelogLines(inPlainWords(shown, this.#options.names)));
  }

  #beat(level: number, written: string, mark: MarkBase): void {
    const { style, names } = this.#options;
    this.#endRun();
    if (style === 'full') return this.writer.heading(level, portable(written.replace(/: *$/, ''), this.#options));
    const shown = showMark(mark);
    const title = escapeMarkdown(names.unlink(shown.subject));
    if (style === 'lonelog') this.writer.heading(level, `S${++this.#scenes} *${title || shown.label}*`);
    else if (this.writer.empty && sameName(shown.subject, this.#options.title)) return;
    else if (title) this.writer.heading(level, title);
    else if (!this.writer.empty) this.writer.block('* * *');
  }

  #proseLine(line: string): void {
    const { writer } = this;
    const options = this.#options;
    if (!MAY_OPEN_BLOCK.test(line)) return writer.line(portable(line, options));
    const heading = HEADING.exec(line);
    const callout = CALLOUT.exec(line);
    const footnote = FOOTNOTE_TEXT.exec(line);
    if (footnote && !this.#footnotes.delete(footnote[1] ?? '')) {
      // Readers drop a footnote that nothing cites, so it is printed where it stands.
      writer.line(portable(line.slice(footnote[0].length).trim(), options));
    } else if (heading) {
      const title = (heading[2] ?? '').replace(/ #+$/, '').trim();
      if (title && !(writer.empty && sameName(title, options.title))) {
        writer.heading(heading[1]?.length ?? 1, portable(title, options));
      }
    } else if (callout) {
      const [, quote = '>', kind = '', title = ''] = callout;
      writer.line(`${quote} **${portable(title.trim(), options) || capitalised(kind)}**`);
      writer.line(quote);
    } else if (NESTED_FENCE.test(line)) writer.line(line);
    else if (options.references.size === 0 || !REFERENCE.test(line)) {
      // A fence that is never closed would swallow the rest of the book.
      writer.line(portable(line, options).replace(/^( {0,3})~~~/, '$1\\~\\~\\~'));
    }
  }
}
