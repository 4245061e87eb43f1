/** The first way through a book's pages: for their titles, links and doubts, before anything is printed. */
import { Ledger } from '../game/ledger.ts';
import { kindOf, scanPage, showMark, type FoundMark } from '../game/marks.ts';
import { gistIn, type PageSummary } from '../game/summary.ts';
import { EMPTY_SUMMARY, type Front } from '../ledger/summary.ts';
import { Directory, isOwner, namingOf, type Naming, type Page } from '../pages/directory.ts';
import { readFrontMatter } from '../pages/front-matter.ts';
import { imageNamed, PORTRAIT } from '../pages/named-image.ts';
import { readMapSettings } from '../systems/maps/rules/settings.ts';
import { datesOf } from './blog.ts';
import type { LineInDoubt } from './doubts.ts';
import type { ExportOptions } from './options.ts';
import { entriesIn } from './outline.ts';
import { gatherLinks } from './own-words.ts';
import { publicWords, type PublicText } from './public-text.ts';
import type { BookSource } from './source.ts';
import { Uptake } from './uptake.ts';

export interface PublicPage {
  readonly body: string;
  readonly marks: readonly FoundMark[];
}

type PublicNaming = Naming & Pick<PageSummary, 'gist' | 'front' | 'map'>;

export class Survey {
  /** Every page, by its file's name alone. */
  readonly unnamed: Directory;
  /** The entries to print, and those before them. */
  readonly range: readonly Page[];
  readonly earlier: readonly Page[];
  /** It has only what is public and in the range, so that the appendix tells neither a secret nor what happens later. */
  readonly ledger = new Ledger();
  readonly namings = new Map<string, PublicNaming>();
  /** The world, the characters, and then any entries that had to be scanned. */
  readonly kept = new Map<string, PublicPage>();
  readonly portraits = new Map<string, string | null>();
  readonly dates = new Map<string, string[]>();
  /** What stands between the brackets of each link in the world and the entries to print, and in those before them. */
  readonly links = new Set<string>();
  /** The asides and the notes to self of the pages that were looked at, by path. */
  readonly unsaid = new Map<string, string>();
  readonly hasMaps: boolean;
  front: Front = {};
  /** Whether an appendix would have anything to say. */
  hasRecord: boolean;
  readonly #text: PublicText;
  readonly #options: ExportOptions;
  readonly #uptake: Uptake;
  readonly #keepsLedger: boolean;

  constructor(source: BookSource, text: PublicText, options: ExportOptions, printsMaps: boolean) {
    this.#text = text;
    this.#options = options;
    this.#uptake = new Uptake(source, text.pause);
    this.unnamed = new Directory(source.paths);
    this.range = entriesIn(this.unnamed, options);
    const [journal, [first]] = [this.unnamed.ofKind('entry'), this.range];
    this.earlier = first ? journal.slice(0, journal.indexOf(first)) : [];
    this.hasMaps = printsMaps && this.unnamed.ofKind('map').length > 0;
    this.hasRecord = this.unnamed.ofKind('character').length > 0;
    this.#keepsLedger = options.appendix || options.storySoFar || this.hasMaps;
  }

  /** Throws `ExportStopped` if it is in doubt what is private. */
  async make(): Promise<void> {
    const others = this.unnamed.pages.filter(
      (page) => page.kind === 'front' || isOwner(page) || (page.kind === 'map' && this.hasMaps),
    );
    const unchosen = [...others, ...(this.#keepsLedger ? this.earlier : [])];
    this.#text.expect(unchosen.length + 2 * this.range.length);
    const doubts: LineInDoubt[] = [];
    for (const page of unchosen) doubts.push(...(await this.#lookAt(page, false)));
    for (const page of this.range) doubts.push(...(await this.#lookAt(page, true)));
    this.#text.stopFor(doubts);
    // The story may have given a note its other name before the range.
    if (this.#keepsLedger || this.#options.trueNames || this.unnamed.ofKind('note').length === 0) return;
    for await (const body of this.#text.bodies(this.earlier)) gatherLinks(body, this.links);
  }

  /** Finds the marks of a page's public `body`, and enters them in the ledger. */
  async scan({ path }: Page, body: string): Promise<PublicPage> {
    const marks = await this.#uptake.marksIn(body);
    if (this.#keepsLedger) this.ledger.set(path, { ...EMPTY_SUMMARY, ...this.namings.get(path), marks });
    return { body, marks };
  }

  /** Returns those of its doubts that bear on the book. */
  async #lookAt(page: Page, isChosen: boolean): Promise<LineInDoubt[]> {
    const { appendix, world, cast, storySoFar, split } = this.#options;
    const { path, kind } = page;
    const text = await this.#text.read(page);
    const { data } = readFrontMatter(text, true);
    this.namings.set(path, publicNaming(page, data));
    if (kind === 'front') await this.#uptake.start((this.front = data));
    if (kind === 'character') this.portraits.set(path, imageNamed(data, PORTRAIT));
    if (split && isChosen) this.dates.set(path, datesOf(path, data, text));

    const { body, unsaid, inDoubt } = this.#text.take(page, text);
    if (unsaid.length > 0) this.unsaid.set(path, unsaid.join('\n\n'));
    const isPrinted = isChosen || (kind === 'front' ? world : kind === 'character' && (appendix || cast));
    if (kind === 'entry' || (kind === 'front' && world)) gatherLinks(body, this.links);
    if (!isChosen || storySoFar || (appendix && !this.hasRecord)) {
      const scanned = await this.scan(page, body);
      this.hasRecord ||= scanned.marks.some(isForTheRecord);
      if (isChosen || kind === 'front' || kind === 'character') this.kept.set(path, scanned);
    }
    // The marks of a page that is not printed still reach the appendix.
    const matters = isPrinted || (inDoubt.length > 0 && this.#keepsLedger && scanPage(text).marks.length > 0);
    return matters ? inDoubt : [];
  }
}

function publicNaming({ kind }: Page, data: Front): PublicNaming {
  const { title, aliases, ...traits } = namingOf(data);
  return {
    ...traits,
    title: title && (publicWords(title) || 'Untitled'),
    aliases: aliases.map(publicWords),
    gist: publicWords(gistIn(data) ?? ''),
    front: kind === 'front' ? data : undefined,
    map: kind === 'map' ? readMapSettings(data).settings : undefined,
  };
}

function isForTheRecord({ mark }: FoundMark): boolean {
  return showMark(mark).role === 'change' && !kindOf(mark).toSelf;
}
