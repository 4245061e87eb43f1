/** A campaign as a book: its contents at once, and then its text a page at a time. */
import type { Game } from '../engine/game.ts';
import { readGame } from '../engine/read/page.ts';
import { Ledger } from '../game/ledger.ts';
import { showMark, scanPage, type FoundMark } from '../game/marks.ts';
import { gistIn, summarise, type PageSummary } from '../game/summary.ts';
import { awaitsMarks, takenUpBy, takenUpIn } from '../game/taken-up.ts';
import { asTakenUp, NONE_TAKEN_UP, type TakenUp } from '../marks/uptake.ts';
import { EMPTY_SUMMARY } from '../ledger/summary.ts';
import { readLayout } from '../markdown/layout.ts';
import { withoutPrivate } from '../markdown/private.ts';
import { chapterNamesIn } from '../pages/chapters.ts';
import { Directory, isOwner, namingOf, type Naming, type Page } from '../pages/directory.ts';
import type { PageText } from '../pages/files.ts';
import { readFrontMatter } from '../pages/front-matter.ts';
import { COVER, imageNamed, PORTRAIT } from '../pages/named-image.ts';
import { FRONT_PAGE, isRules, pageKind } from '../pages/paths.ts';
import { readMapSettings } from '../systems/maps/rules/settings.ts';
import { printAppendix } from './appendix.ts';
import { datesOf } from './blog.ts';
import { notesIn, ownersIn, printCast, type Cast } from './cast.ts';
import { ExportStopped, linesInDoubt, type LineInDoubt } from './doubts.ts';
import { escapeMarkdown } from './inline.ts';
import type { MapPrinter } from './maps.ts';
import type { ExportOptions } from './options.ts';
import { entriesIn, journalOutline, type OutlineItem } from './outline.ts';
import { printPage, type PageOptions } from './page.ts';
import { printStorySoFar } from './story-so-far.ts';
import { disguisesOf, gatherLinks, StoryNames } from './story-names.ts';

export interface BookSource {
  readonly name: string;
  readonly paths: readonly string[];
  /** The path of a cover to use in place of the campaign's own. */
  readonly cover?: string;
  /** The games in play that are not among its pages. */
  otherGames?(): Promise<readonly Game[]>;
  read(path: string): Promise<PageText | null | undefined>;
}

/** What the format and the machine bring to a book. */
export interface ExportContext extends Pick<PageOptions, 'drawMarks'> {
  /** Where the export keeps the image that `page` calls `address`, or why it cannot have it. */
  image(page: string, address: string): { readonly href: string } | { readonly fault: string };
  /** Without it, a book has no maps. */
  readonly maps?: MapPrinter;
  /** Awaited between pages: the place to let other work run, and to throw if the export is cancelled. */
  pause(done: number, total: number): Promise<void>;
}

export interface Section extends OutlineItem {
  /** The level of its title: 1 in a file of its own. */
  readonly level: number;
  readonly body: string;
  /** For an entry in a file of its own: the days that it could be dated by, best first. */
  readonly dates?: readonly string[];
}

export interface Book {
  readonly title: string;
  readonly author: string | null;
  readonly language: string;
  /** Where the export keeps its cover. */
  readonly cover?: string;
  readonly outline: readonly OutlineItem[];
  /** One for each line of the outline. It can be read once. */
  readonly sections: AsyncIterable<Section>;
  /** What was left out, and why. It fills as the sections are read. */
  readonly notes: ReadonlySet<string>;
}

interface PublicPage {
  readonly body: string;
  readonly marks: readonly FoundMark[];
}

type Placing = Pick<PageOptions, 'id' | 'title' | 'level'>;

/** In characters: about two million words. */
const MOST_HELD = 12_000_000;

/** Throws `ExportStopped`, before anything is printed, if it is in doubt what is private. */
export async function openBook(source: BookSource, options: ExportOptions, context: ExportContext): Promise<Book> {
  return new BookBuilder({ ...source, paths: await withoutProse(source) }, options, context).open();
}

/** Its paths, less the player's own notes in games/ and maps/, which put nothing in play and are not printed. */
async function withoutProse(source: BookSource): Promise<string[]> {
  const prose = new Set<string>();
  for (const path of source.paths.filter((each) => ['game', 'map'].includes(pageKind(each) ?? ''))) {
    const page = await source.read(path);
    if (page && summarise(page).isProse) prose.add(path);
  }
  return source.paths.filter((path) => !prose.has(path));
}

/**
 * Goes through the pages twice: for their titles, links and doubts, and then to print them. It keeps a ledger of its
 * own, of what is public and in the range, so that the appendix tells neither a secret nor what happens later.
 */
class BookBuilder {
  readonly #source: BookSource;
  readonly #options: ExportOptions;
  readonly #context: ExportContext;
  readonly #notes = new Set<string>();
  readonly #namings = new Map<string, Naming & Pick<PageSummary, 'gist' | 'front' | 'map'>>();
  readonly #ledger = new Ledger();
  #takenUp = NONE_TAKEN_UP;
  /** What the whole campaign's marks take up. It is looked for only once a line depends on it. */
  #takenUpByMarks: readonly string[] | undefined;
  /** The pages that are printed out of turn: the world and the characters. */
  readonly #kept = new Map<string, PublicPage>();
  /** The public text of the first entries, held so that they need not be read again. */
  readonly #bodiesRead = new Map<string, string>();
  readonly #portraits = new Map<string, string | null>();
  readonly #dates = new Map<string, string[]>();
  readonly #hasMaps: boolean;
  #names: StoryNames;
  #done = 0;
  #total = 0;

  constructor(source: BookSource, options: ExportOptions, context: ExportContext) {
    this.#source = source;
    this.#options = options;
    this.#context = context;
    this.#hasMaps = options.maps && context.maps !== undefined && source.paths.some((path) => pageKind(path) === 'map');
    this.#names = new StoryNames(new Directory([]));
  }

  async open(): Promise<Book> {
    const { appendix, world, cast, storySoFar, split, trueNames } = this.#options;
    const unnamed = new Directory(this.#source.paths);
    const range = entriesIn(unnamed, this.#options);
    const journal = unnamed.ofKind('entry');
    const earlier = range[0] ? journal.slice(0, journal.indexOf(range[0])) : [];
    const others = unnamed.pages.filter(
      (page) => page.kind === 'front' || isOwner(page) || (page.kind === 'map' && this.#hasMaps),
    );
    const pages = [...others, ...(this.#keepsLedger ? earlier : []), ...range];
    const chosen = new Set(range);
    this.#total = pages.length + range.length;

    let front: Readonly<Record<string, unknown>> = {};
    let hasRecord = others.some((page) => page.kind === 'character');
    let room = MOST_HELD;
    const [links, doubts] = [new Set<string>(), [] as LineInDoubt[]];
    for (const page of pages) {
      const text = await this.#read(page);
      const { data } = readFrontMatter(text, true);
      const { title, aliases, ...traits } = namingOf(data);
      this.#namings.set(page.path, {
        ...traits,
        title: title && (publicWords(title) || 'Untitled'),
        aliases: aliases.map(publicWords),
        gist: publicWords(gistIn(data) ?? ''),
        front: page.kind === 'front' ? data : undefined,
        map: page.kind === 'map' ? readMapSettings(data).settings : undefined,
      });
      if (page.kind === 'front') [front, this.#takenUp] = [data, await this.#takenUpIn(data)];
      if (page.kind === 'character') this.#portraits.set(page.path, imageNamed(data, PORTRAIT));
      if (split && chosen.has(page)) this.#dates.set(page.path, datesOf(page.path, data, text));
      const { body, inDoubt } = publicPart(page, text);
      if (chosen.has(page) && (room -= body.length) >= 0) this.#bodiesRead.set(page.path, body);
      const isPrinted =
        chosen.has(page) || (page.kind === 'front' ? world : page.kind === 'character' && (appendix || cast));
      // The marks of a page that is not printed still reach the appendix.
      if (inDoubt.length > 0 && (isPrinted || (this.#keepsLedger && scanPage(text).marks.length > 0)))
        doubts.push(...inDoubt);
      if (isPrinted) gatherLinks(body, links);
      if (chosen.has(page) && !storySoFar && (hasRecord || !appendix)) continue;
      const opened = await this.#open(page, body);
      hasRecord ||= opened.marks
        .map(({ mark }) => showMark(mark))
        .some(({ role, toSelf }) => role === 'change' && !toSelf);
      if (page.kind === 'front' || page.kind === 'character') this.#kept.set(page.path, opened);
    }
    this.#stopFor(doubts);
    const directory = new Directory(this.#source.paths, (path) => this.#namings.get(path));
    const story = this.#bodies([...others.filter(({ kind }) => kind === 'front' && world), ...earlier, ...range]);
    this.#names = new StoryNames(directory, trueNames ? undefined : await disguisesOf(directory, links, story));
    await this.#pause();

    const title = publicWords(this.#source.name) || 'Untitled';
    const page = directory.ofKind('front')[0];
    const opening: OutlineItem = { kind: 'world', id: 'world', title: 'The world', depth: 0, page };
    const worldText =
      world && page ? this.#print(page, this.#kept.get(page.path), { ...this.#place(opening), title }) : '';
    const chapterNames = new Map([...chapterNamesIn(front)].map(([chapter, name]) => [chapter, publicWords(name)]));
    const players = cast ? await this.#findCast(directory, range) : { characters: [], notes: [] };
    const hasCast = players.characters.length + players.notes.length > 0;
    const cover = this.#options.cover && (this.#source.cover ?? imageNamed(front, COVER));
    const outline: OutlineItem[] = [
      ...(worldText ? [opening] : []),
      ...(hasCast ? [{ kind: 'cast', id: 'cast', title: 'The cast', depth: 0 } as const] : []),
      ...(storySoFar ? [{ kind: 'story', id: 'story-so-far', title: 'The story so far', depth: 0 } as const] : []),
      ...journalOutline(entriesIn(directory, this.#options), chapterNames),
      ...(this.#hasMaps ? [{ kind: 'maps', id: 'maps', title: 'Maps', depth: 0 } as const] : []),
      ...(appendix && hasRecord ? [{ kind: 'appendix', id: 'appendix', title: 'Appendix', depth: 0 } as const] : []),
    ];
    return {
      title,
      ...authorAndLanguage(front),
      cover: (cover && this.#image(FRONT_PAGE, asAddress(cover))) || undefined,
      outline,
      sections: this.#sections(outline, worldText, players),
      notes: this.#notes,
    };
  }

  /** A part of the journal must not give away who comes later. */
  async #findCast(directory: Directory, range: readonly Page[]): Promise<Cast> {
    const { world, trueNames } = this.#options;
    const isWhole = range.length === directory.ofKind('entry').length;
    const named = isWhole ? undefined : await ownersIn(directory, this.#bodies(range));
    const characters = directory.ofKind('character').filter(({ path }) => named?.has(path) ?? true);
    const printed = [...(world ? directory.ofKind('front') : []), ...characters, ...range];
    return { characters, notes: await notesIn(directory, this.#bodies(printed), this.#names, trueNames) };
  }

  async *#sections(outline: readonly OutlineItem[], worldText: string, cast: Cast): AsyncGenerator<Section> {
    for (const heading of outline) {
      const { kind, page } = heading;
      const place = this.#place(heading);
      let body = kind === 'world' ? worldText : '';
      if (kind === 'cast') body = this.#cast(cast, place.level);
      if (kind === 'story') body = await this.#storySoFar(place.level);
      if (kind === 'entry' && page) body = await this.#entry(page, place);
      if (kind === 'maps') body = await this.#maps(place.level);
      if (kind === 'appendix') body = await this.#appendix(place.level);
      yield { ...heading, level: place.level, body, dates: page && this.#dates.get(page.path) };
    }
  }

  /** Each step takes a while on a very long entry, so others get a turn between them. */
  async #entry(page: Page, place: Placing): Promise<string> {
    const opened = await this.#open(page, await this.#body(page, true));
    await this.#pause();
    const body = this.#print(page, opened, place);
    await this.#pause();
    return body;
  }

  #place({ id, title, depth }: OutlineItem): Placing {
    return { id, title, level: this.#options.split || this.#options.format === 'epub' ? 1 : 2 + depth };
  }

  async #appendix(level: number): Promise<string> {
    const ledger = this.#ledger;
    // A sheet shows what its game gives it, too.
    for (const page of new Directory(this.#source.paths).ofKind('game')) {
      const read = await this.#source.read(page.path);
      const { body } = publicPart(page, read && 'text' in read ? read.text : '');
      ledger.set(page.path, { ...EMPTY_SUMMARY, game: readGame(body, page.path, page.name) });
    }
    ledger.setOtherGames((await this.#source.otherGames?.()) ?? []);
    await ledger.foldInTurns(() => this.#pause());
    const describe = (page: Page, level: number): string => (this.#options.cast ? '' : this.#describe(page, level));
    const owners = await this.#ownersMet();
    return printAppendix(ledger.latest(), ledger, owners, this.#names, level, describe, () => this.#pause());
  }

  /** The notes and then the characters. A book that stops before the journal does has only those met by then. */
  async #ownersMet(): Promise<Page[]> {
    const { directory } = this.#ledger;
    const owners = [...directory.ofKind('note'), ...directory.ofKind('character')];
    const whole = new Directory(this.#source.paths);
    const [journal, last] = [whole.ofKind('entry'), entriesIn(whole, this.#options).at(-1)];
    if (!last || last === journal.at(-1)) return owners;
    const told = [
      ...(this.#options.world ? whole.ofKind('front') : []),
      ...journal.slice(0, journal.indexOf(last) + 1),
    ];
    const met = await ownersIn(directory, this.#bodies(told));
    return owners.filter(({ path }) => met.has(path));
  }

  #storySoFar(level: number): Promise<string> {
    const entries = entriesIn(this.#ledger.directory, this.#options);
    return printStorySoFar(this.#ledger, entries, this.#names, level, () => this.#pause());
  }

  async #maps(level: number): Promise<string> {
    const [{ printMaps }, { maps }] = [await import('./maps.ts'), this.#context];
    await this.#ledger.foldInTurns(() => this.#pause());
    return maps ? printMaps(this.#ledger, this.#names, level, maps, (note) => this.#notes.add(note)) : '';
  }

  get #keepsLedger(): boolean {
    return this.#options.appendix || this.#options.storySoFar || this.#hasMaps;
  }

  #cast(cast: Cast, level: number): string {
    return printCast(cast, this.#names, level, (page, level) => {
      const portrait = this.#portraits.get(page.path);
      const href = portrait && this.#image(page.path, asAddress(portrait));
      const picture = href && `![${escapeMarkdown(page.name)}](${href})`;
      return [picture, this.#describe(page, level)].filter(Boolean).join('\n\n');
    });
  }

  /** The prose of a character's own page. */
  #describe(page: Page, level: number): string {
    const id = `sheet-${[...this.#kept.keys()].indexOf(page.path)}`;
    return this.#print(page, this.#kept.get(page.path), { id, title: page.name, level, style: 'story', kinds: {} });
  }

  #image(path: string, address: string): string | null {
    const found = this.#context.image(path, address);
    if ('href' in found) return found.href;
    this.#notes.add(`${path}: the image ${address.slice(0, 200)} is left out, as ${found.fault}.`);
    return null;
  }

  #pause(): Promise<void> {
    return this.#context.pause(this.#done, this.#total);
  }

  async #read({ path }: Page): Promise<string> {
    await this.#pause();
    this.#done++;
    const page = await this.#source.read(path);
    if (page && 'text' in page) return page.text;
    this.#notes.add(`${path} is left out. ${page?.fault ?? 'It is no longer there.'}`);
    return '';
  }

  async *#bodies(pages: readonly Page[]): AsyncGenerator<string> {
    this.#total += pages.length;
    for (const page of pages) yield await this.#body(page, false);
  }

  async #body(page: Page, isPrinted: boolean): Promise<string> {
    const held = this.#bodiesRead.get(page.path);
    if (held !== undefined) {
      this.#done++;
      await this.#pause();
      return held;
    }
    const { body, inDoubt } = publicPart(page, await this.#read(page));
    // The page may have changed since it was first read.
    if (isPrinted) this.#stopFor(inDoubt);
    return body;
  }

  #stopFor(doubts: readonly LineInDoubt[]): void {
    if (doubts.length > 0 && !this.#options.anyway) throw new ExportStopped(doubts);
  }

  /** A Datasworn file is no page, so it is looked for only where nothing else puts a game in play. */
  async #takenUpIn(front: Readonly<Record<string, unknown>>): Promise<TakenUp> {
    const takenUp = takenUpIn(front, this.#source.paths);
    const others = takenUp.has('move') ? [] : ((await this.#source.otherGames?.()) ?? []);
    return others.length === 0
      ? takenUp
      : takenUpIn(
          front,
          this.#source.paths,
          others.map(({ name }) => name),
        );
  }

  async #findTakenUpByMarks(): Promise<string[]> {
    const kinds = new Set<string>();
    for (const { path, kind } of new Directory(this.#source.paths).pages) {
      await this.#pause();
      const page = isRules(kind) ? null : await this.#source.read(path);
      if (page && 'text' in page) for (const each of takenUpBy(scanPage(page.text))) kinds.add(each);
    }
    return [...kinds];
  }

  async #open({ path }: Page, body: string): Promise<PublicPage> {
    const scan = scanPage(body);
    if (awaitsMarks(scan, this.#takenUp)) this.#takenUpByMarks ??= await this.#findTakenUpByMarks();
    const { marks } = asTakenUp(scan, new Set([...this.#takenUp, ...(this.#takenUpByMarks ?? [])]));
    if (this.#keepsLedger) this.#ledger.set(path, { ...EMPTY_SUMMARY, ...this.#namings.get(path), marks });
    return { body, marks };
  }

  #print({ path }: Page, page: PublicPage | undefined, placing: Placing & Partial<PageOptions>): string {
    const image = (address: string): string | null => this.#image(path, address);
    const { style, kinds, notesToSelf } = this.#options;
    const shared = { style, kinds, notesToSelf, names: this.#names, drawMarks: this.#context.drawMarks, image };
    return page ? printPage(page.body, page.marks, { ...shared, ...placing }) : '';
  }
}

/** Characters that XML forbids, and Unicode's non-characters, one of which flags a drawn mark. */
// eslint-disable-next-line no-control-regex
const NOT_TEXT = /[\0-\x08\x0b-\x1f\x7f\ufdd0-\ufdef\ufffe\uffff]/g;

/** What may be printed of a page. */
export function publicPart({ path }: Page, text: string): { body: string; inDoubt: LineInDoubt[] } {
  const layout = readLayout(text);
  // The blank line keeps a body that opens with a rule from passing for front matter.
  const body = `\n${withoutPrivate(text, layout).replace(NOT_TEXT, '')}`;
  return { body, inDoubt: linesInDoubt(path, text, layout) };
}

const asAddress = (path: string): string => path.replaceAll('%', '%25');

const publicWords = (text: string): string => withoutPrivate(text).replace(NOT_TEXT, '').trim();

function authorAndLanguage({
  author,
  language,
  lang = language,
}: Readonly<Record<string, unknown>>): Pick<Book, 'author' | 'language'> {
  return {
    author: (typeof author === 'string' && publicWords(author)) || null,
    language: typeof lang === 'string' && /^[a-z]{2,3}(-[a-z\d]{2,8})*$/i.test(lang) ? lang : 'en',
  };
}
