/** Settles what one page cannot say alone, by the pages around it: what it becomes, and what its number means. */
import { folderOf } from '../pages/paths.ts';
import type { SourcePage } from './describe.ts';
import type { ImportKind } from './kinds.ts';
import { CLOSES, dayIn, leadingNumber, numberIn, OPENS, type Clues } from './order.ts';

export interface SortedPage extends SourcePage, Clues {
  readonly kind: ImportKind;
  /** Its name starts with a number that counts something: “10 things to remember”. */
  readonly counts: boolean;
}

type Numbered = SourcePage & Pick<SortedPage, 'number' | 'counts'>;

function groupBy<Page>(pages: readonly Page[], keyOf: (page: Page) => string): Page[][] {
  const groups = new Map<string, Page[]>();
  for (const page of pages) if (!groups.get(keyOf(page))?.push(page)) groups.set(keyOf(page), [page]);
  return [...groups.values()];
}

const shareOf = <Page>(pages: readonly Page[], test: (page: Page) => boolean): number =>
  pages.filter(test).length / pages.length;

export function sortPages(sources: readonly SourcePage[]): SortedPage[] {
  const folders = groupBy(withoutSheetless(sources), ({ path }) => folderOf(path)).map(withNumbers);
  const journals = journalFolders(folders.flat());
  const hasPlainJournal = sources.some(({ journal, kind }) => journal?.plainly && !kind);
  const kinds = new Map(folders.flatMap((pages) => [...kindsIn(pages, journals, hasPlainJournal)]));

  // Where nothing looks like a journal the folder is taken to be one, unless it is a collection of tables.
  const count = (wanted?: ImportKind): number => [...kinds.values()].filter((kind) => kind === wanted).length;
  const usual = count('entry') > 0 || count('table') > count(undefined) * 2 ? 'note' : 'entry';
  return [...kinds].map(([page, kind]) => ({ ...page, kind: kind ?? usual }));
}

/** In Iron Vault, Characters also holds the people whom the player meets. They have no sheets. */
function withoutSheetless(pages: readonly SourcePage[]): readonly SourcePage[] {
  if (!pages.some(({ isSheet }) => isSheet)) return pages;
  const isMet = ({ kind, isSheet, path }: SourcePage): boolean =>
    kind === 'character' && !isSheet && /(?:^|\/)characters?\//i.test(path);
  return pages.map((page) => (isMet(page) ? { ...page, kind: 'note' } : page));
}

/** No zero before the number, and no full stop or dash after it. */
const BARE_NUMBER = /^[1-9]\d*[ _-]\p{L}/u;
/** “3 wolves”, “7 deadly sins”. */
const SO_MANY = /^\d+[ _-](?:\p{Ll}+[ _-])?\p{Ll}+[^\P{Ll}s]s(?!\p{L})/u;
/** “10 Things to Remember”. */
const SO_MANY_FOR = /^\d+ \p{L}+s (?:to|for|about|that|i|you|we)(?!\p{L})/iu;
const LOWER_CASE = /^\d+\P{L}+\p{Ll}/u;

/** Numbers the pages of one folder. A bare number in front is a page's own only if it is one of a series. */
function withNumbers(pages: readonly SourcePage[]): Numbered[] {
  const labelOf = ({ name, title }: SourcePage): string => (numberIn(name) === null ? (title ?? name) : name);
  const numbersOf = (labels: readonly string[]): Set<number> =>
    new Set(labels.flatMap((label) => leadingNumber(label) ?? []));
  const labels = pages.map(labelOf);
  const leading = numbersOf(labels);
  const lowerCase = numbersOf(labels.filter((label) => LOWER_CASE.test(label)));
  const certain = numbersOf(labels.filter((label) => !SO_MANY.test(label)));
  const open = pages.filter(({ kind, name }) => !kind && !OPENS.test(name) && !CLOSES.test(name));
  const share = shareOf(open, (page) => leadingNumber(labelOf(page)) !== null);
  const isSeries = share === 1 || (share > 0.5 && runsOn(leading));

  return pages.map((page) => {
    const label = labelOf(page);
    const lead = (BARE_NUMBER.test(label) && leadingNumber(label)) || 0;
    const follows = (others: ReadonlySet<number>): boolean => others.has(lead - 1) || others.has(lead + 1);
    const isOwn = SO_MANY.test(label) ? follows(lowerCase) : follows(leading) || (isSeries && !SO_MANY_FOR.test(label));
    const counts = lead > 1 && !isOwn;
    // “3 wolves” keeps its words, and its place between 2 and 4.
    const fillsGap = certain.has(lead - 1) && certain.has(lead + 1) && !certain.has(lead);
    return { ...page, counts, number: page.order ?? (counts && !fillsGap ? null : numberIn(label)) };
  });
}

/** True of 1, 5, 9, of 8, 9, 12 and of 10, 20, 30, but not of 3, 7, 40. */
function runsOn(numbers: ReadonlySet<number>): boolean {
  return [...numbers].some((number) => number <= 1 || numbers.has(number + 1)) || (numbers.has(10) && numbers.has(20));
}

const isInSequence = ({ number, day, name }: Numbered): boolean =>
  number !== null || day !== null || OPENS.test(name) || CLOSES.test(name);

/**
 * Of the folders that are named like a journal, those that are one. A loose name, such as Adventure, gives way to a
 * plain one, such as Journals, unless its pages are numbered or dated.
 */
function journalFolders(pages: readonly Numbered[]): Set<string> {
  const groups = groupBy(
    pages.filter(({ journal, kind }) => journal && !kind),
    ({ journal }) => journal?.folder ?? '',
  );
  const sure = groups.filter((group) => group[0]?.journal?.plainly || shareOf(group, isInSequence) >= 0.5);
  return new Set((sure.length > 0 ? sure : groups).map((group) => group[0]?.journal?.folder ?? ''));
}

const isRows = ({ shape }: SourcePage): boolean => shape === 'table' || shape === 'rows';

/** The kind of each page of one folder, where anything tells. */
function kindsIn(
  pages: readonly Numbered[],
  journals: ReadonlySet<string>,
  hasPlainJournal: boolean,
): Map<Numbered, ImportKind | undefined> {
  const lists = pages.filter(({ shape }) => shape !== 'outline');
  const ofTables = lists.length > 2 && shareOf(lists, isRows) >= 2 / 3;
  // Rooms and hexes are numbered too.
  const isStory = !hasPlainJournal && pages.filter(({ number }) => number !== null).length > 1;
  // Beside a journal, a note is no entry for its `date:` alone, or for a number in front.
  const isEntry = (page: Numbered): boolean => {
    if (journals.size === 0 || dayIn(page.name)) return isInSequence(page);
    return page.number !== null && (isStory || page.order !== null || leadingNumber(page.name) === null);
  };
  const kindOf = (page: Numbered): ImportKind | undefined => {
    const { kind, journal, shape, tagged } = page;
    if (kind) return kind;
    if (journal && journals.has(journal.folder)) return 'entry';
    if (shape === 'table') return 'table';
    if (isEntry(page)) return 'entry';
    if (tagged || shape === 'prose') return tagged;
    return ofTables ? 'table' : isRows(page) ? 'note' : undefined;
  };
  return new Map(pages.map((page) => [page, kindOf(page)]));
}
