/** A campaign as a book: its contents at once, and then its text a page at a time. */
import { summarise } from '../game/summary.ts';
import { chapterNamesIn } from '../pages/chapters.ts';
import { Directory } from '../pages/directory.ts';
import { coverFault, coverNamed } from '../pages/named-image.ts';
import { FRONT_PAGE, pageKind } from '../pages/paths.ts';
import { notesIn, type Cast } from './cast.ts';
import { Met } from './met.ts';
import type { ExportOptions } from './options.ts';
import { entriesIn, journalOutline, type OutlineItem } from './outline.ts';
import { gatherLinks } from './own-words.ts';
import { PublicText, publicWords } from './public-text.ts';
import { SectionPrinter, type Section } from './sections.ts';
import type { BookSource, ExportContext } from './source.ts';
import { disguisesOf, StoryNames } from './story-names.ts';
import { Survey } from './survey.ts';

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

/** Throws `ExportStopped`, before anything is printed, if it is in doubt what is private. */
export async function openBook(given: BookSource, options: ExportOptions, context: ExportContext): Promise<Book> {
  const { appendix, world, cast, storySoFar, trueNames } = options;
  const source = { ...given, paths: await withoutProse(given) };
  const text = new PublicText(source, options, context);
  const survey = new Survey(source, text, options, options.maps && context.maps !== undefined);
  await survey.make();

  const { front, earlier, range } = survey;
  const directory = new Directory(source.paths, (path) => survey.namings.get(path));
  const [page] = world ? directory.ofKind('front') : [];
  const met = new Met(directory, survey, text, options);
  const everyone = appendix || cast ? directory.ofKind('character') : [];
  const characters = await (cast ? met.inRange(everyone) : met.among(everyone));
  const links = new Set(survey.links);
  for (const { path } of characters) gatherLinks(survey.kept.get(path)?.body ?? '', links);
  const opens = [...(page ? [page] : []), ...characters];
  const story = text.bodies([...opens, ...earlier, ...range]);
  const names = new StoryNames(directory, trueNames ? undefined : await disguisesOf(directory, links, story));
  const printer = new SectionPrinter({ source, options, context, text, survey, names, met });
  await text.pause();

  const title = publicWords(source.name) || 'Untitled';
  const opening: OutlineItem = { kind: 'world', id: 'world', title: 'The world', depth: 0, page };
  const worldText = page ? printer.world(page, opening, title) : '';
  const chapterNames = new Map([...chapterNamesIn(front)].map(([chapter, name]) => [chapter, publicWords(name)]));
  const players: Cast = cast
    ? { characters, notes: await notesIn(directory, text.bodies([...opens, ...range]), names, trueNames) }
    : { characters: [], notes: [] };
  const hasCast = players.characters.length + players.notes.length > 0;
  const cover = options.cover && (source.cover ?? coverNamed(front));
  const fault = options.cover && !cover && coverFault(front);
  if (fault) text.notes.add(fault);
  const outline: OutlineItem[] = [
    ...(worldText ? [opening] : []),
    ...(hasCast ? [{ kind: 'cast', id: 'cast', title: 'The cast', depth: 0 } as const] : []),
    ...(storySoFar ? [{ kind: 'story', id: 'story-so-far', title: 'The story so far', depth: 0 } as const] : []),
    ...journalOutline(entriesIn(directory, options), chapterNames),
    ...(survey.hasMaps ? [{ kind: 'maps', id: 'maps', title: 'Maps', depth: 0 } as const] : []),
    ...(appendix && survey.hasRecord
      ? [{ kind: 'appendix', id: 'appendix', title: 'Appendix', depth: 0 } as const]
      : []),
  ];
  return {
    title,
    ...authorAndLanguage(front),
    cover: (cover && printer.namedImage(FRONT_PAGE, cover)) || undefined,
    outline,
    sections: printer.sections(outline, worldText, players),
    notes: text.notes,
  };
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
