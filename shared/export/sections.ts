/** Prints the sections of a book whose pages have been surveyed. */
import type { Game } from '../engine/game.ts';
import { readGame } from '../engine/read/page.ts';
import type { FoundMark } from '../game/marks.ts';
import { EMPTY_SUMMARY } from '../ledger/summary.ts';
import type { Page } from '../pages/directory.ts';
import { decoded } from '../pages/image-places.ts';
import { printAppendix } from './appendix.ts';
import { printCast, type Cast } from './cast.ts';
import { Credit } from './credit.ts';
import { escapeMarkdown } from './inline.ts';
import type { Met } from './met.ts';
import type { ExportOptions } from './options.ts';
import { entriesIn, type OutlineItem } from './outline.ts';
import { printPage, type PageOptions } from './page.ts';
import { publicPart, type PublicText } from './public-text.ts';
import { withoutRetoldFacts } from './retold-facts.ts';
import type { BookSource, ExportContext } from './source.ts';
import type { StoryNames } from './story-names.ts';
import { printStorySoFar } from './story-so-far.ts';
import type { PublicPage, Survey } from './survey.ts';

export interface Section extends OutlineItem {
  /** The level of its title: 1 in a file of its own. */
  readonly level: number;
  readonly body: string;
  /** For an entry in a file of its own: the days that it could be dated by, best first. */
  readonly dates?: readonly string[];
}

interface Materials {
  readonly source: BookSource;
  readonly options: ExportOptions;
  readonly context: ExportContext;
  readonly text: PublicText;
  readonly survey: Survey;
  readonly names: StoryNames;
  readonly met: Met;
}

type Placing = Pick<PageOptions, 'id' | 'title' | 'level'>;

export class SectionPrinter {
  readonly #from: Materials;
  /** The marks of each page that has gone into the section in hand. */
  readonly #printed: (readonly FoundMark[])[] = [];

  constructor(materials: Materials) {
    this.#from = materials;
  }

  /** The body of the world's section. A heading in it that repeats the book's `title` is left out. */
  world(page: Page, heading: OutlineItem, title: string): string {
    const kept = this.#from.survey.kept.get(page.path);
    return this.#print(page, kept && withoutRetoldFacts(kept), { ...this.#place(heading), title });
  }

  async *sections(outline: readonly OutlineItem[], worldText: string, cast: Cast): AsyncGenerator<Section> {
    const { source, options } = this.#from;
    const games = (await source.otherGames?.()) ?? [];
    const credit = new Credit(games);
    let isOwed = false;
    for (const heading of outline) {
      const { kind, page } = heading;
      const place = this.#place(heading);
      let body = kind === 'world' ? worldText : '';
      if (kind === 'cast') body = this.#cast(cast, place.level);
      if (kind === 'story') body = await this.#storySoFar(place.level);
      if (kind === 'entry' && page) body = await this.#entry(page, place);
      if (kind === 'maps') body = await this.#maps(place.level);
      if (kind === 'appendix') body = await this.#appendix(place.level, games);
      const marks = this.#printed.splice(0).flat();
      // A file for each entry may be read on its own, so each gives the credit that it owes.
      isOwed = (isOwed && !options.split) || (await credit.isOwed(body, marks));
      if (isOwed && (options.split || heading === outline.at(-1))) body += `${body && '\n\n'}---\n\n${credit.line}`;
      yield { ...heading, level: place.level, body, dates: page && this.#from.survey.dates.get(page.path) };
    }
  }

  /** Where the export keeps the image at `place`, which the front matter of the page at `path` names. */
  namedImage(path: string, place: string): string | null {
    return this.#image(path, place.replaceAll('%', '%25'));
  }

  #place({ id, title, depth }: OutlineItem): Placing {
    const { split, format } = this.#from.options;
    return { id, title, level: split || format === 'epub' ? 1 : 2 + depth };
  }

  /** Each step takes a while on a very long entry, so others get a turn between them. */
  async #entry(page: Page, place: Placing): Promise<string> {
    const { text, survey } = this.#from;
    const body = await text.body(page);
    const scanned = survey.kept.get(page.path) ?? (await survey.scan(page, body));
    await text.pause();
    const printed = this.#print(page, scanned, place);
    await text.pause();
    return printed;
  }

  #cast(cast: Cast, level: number): string {
    return printCast(cast, this.#from.names, level, (page, level) => {
      const portrait = this.#from.survey.portraits.get(page.path);
      const href = portrait && this.namedImage(page.path, portrait);
      const picture = href && `![${escapeMarkdown(page.name)}](${href})`;
      return [picture, this.#describe(page, level)].filter(Boolean).join('\n\n');
    });
  }

  #storySoFar(level: number): Promise<string> {
    const { options, names, text, survey } = this.#from;
    return printStorySoFar(survey.ledger, entriesIn(survey.ledger.directory, options), names, level, text.pause);
  }

  async #maps(level: number): Promise<string> {
    const { context, names, text, survey } = this.#from;
    const { printMaps } = await import('./maps.ts');
    await survey.ledger.foldInTurns(text.pause);
    return context.maps ? printMaps(survey.ledger, names, level, context.maps, (note) => text.notes.add(note)) : '';
  }

  async #appendix(level: number, otherGames: readonly Game[]): Promise<string> {
    const { source, options, names, text, survey } = this.#from;
    const { ledger } = survey;
    // A sheet shows what its game gives it, too.
    for (const page of survey.unnamed.ofKind('game')) {
      const read = await source.read(page.path);
      const { body } = publicPart(page, read && 'text' in read ? read.text : '');
      ledger.set(page.path, { ...EMPTY_SUMMARY, game: readGame(body, page.path, page.name) });
    }
    ledger.setOtherGames(otherGames);
    await ledger.foldInTurns(text.pause);
    const { directory } = ledger;
    const describe = (page: Page, level: number): string => (options.cast ? '' : this.#describe(page, level));
    const owners = await this.#from.met.among([...directory.ofKind('note'), ...directory.ofKind('character')]);
    return printAppendix(ledger.latest(), ledger, owners, names, level, describe, text.pause);
  }

  /** The prose of a character's own page. */
  #describe(page: Page, level: number): string {
    const { kept } = this.#from.survey;
    const id = `sheet-${[...kept.keys()].indexOf(page.path)}`;
    return this.#print(page, kept.get(page.path), { id, title: page.name, level, style: 'story', kinds: {} });
  }

  #image(path: string, address: string): string | null {
    const found = this.#from.context.image(path, address, this.#from.names.mayTell(decoded(address)));
    if ('href' in found) return found.href;
    this.#from.text.notes.add(`${path}: the image ${address.slice(0, 200)} is left out, as ${found.fault}.`);
    return null;
  }

  #print({ path }: Page, page: PublicPage | undefined, placing: Placing & Partial<PageOptions>): string {
    const { options, context, names } = this.#from;
    const image = (address: string): string | null => this.#image(path, address);
    const { style, kinds } = options;
    const shared = { style, kinds, names, drawMarks: context.drawMarks, image };
    if (page) this.#printed.push(page.marks);
    return page ? printPage(page.body, page.marks, { ...shared, ...placing }) : '';
  }
}
