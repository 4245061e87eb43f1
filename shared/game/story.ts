/** The story so far, worked out from the journal: each entry's dates, summary, beats and lasting changes. */
import { ownedKey } from '../ledger/key.ts';
import type { SmallPrint } from '../marks/kind.ts';
import { smallPrintOf } from '../marks/small-print.ts';
import type { Owner, Page } from '../pages/directory.ts';
import { mentionedIn } from '../pages/mentions/find.ts';
import { Names } from '../pages/mentions/names.ts';
import { FRONT_PAGE } from '../pages/paths.ts';
import { datesOf } from '../systems/calendar/state.ts';
import type { CountedMark, Ledger } from './ledger.ts';
import { pinReached } from '../systems/maps/kinds.ts';
import { showMark } from './marks.ts';
import { startState } from './state.ts';
import { publicGist } from './summary.ts';
import type { Mark } from './systems.ts';
import { moveDate } from './timeline.ts';

export type StoryReader = Pick<Ledger, 'directory' | 'summary' | 'counted' | 'countedOf'>;

/** What the story is narrowed to: a person or a place, or a thread by its `ownedKey`. */
export type Strand = { readonly page: Owner } | { readonly thread: string };

/** Words with any `[[links]]`, and the line of the entry that they come from. */
interface Told {
  readonly text: string;
  readonly line: number;
}

/** A beat, or a scene that stands under none. */
export interface StoryBeat {
  readonly type?: string;
  title?: Told;
  question?: Told;
  answer?: Told;
}

export interface StoryEntry {
  readonly page: Page;
  readonly summary: string;
  readonly beats: readonly StoryBeat[];
  readonly changes: readonly { readonly words: SmallPrint; readonly line: number }[];
}

/** The changes that a player would still want to hear of months later. Harm, XP and ticks are not among them. */
const LASTING = new Set<Mark['kind']>([
  'fact',
  'fact ends',
  'fact changes',
  'thread',
  'clock-end',
  'skill',
  'fate',
  'successor',
]);

const isLasting = (mark: Mark): boolean =>
  LASTING.has(mark.kind) ||
  (mark.kind === 'travel' && pinReached(mark) !== undefined) ||
  (mark.kind === 'clock' && (mark.change === undefined || mark.now === mark.segments));

const isOfThread = ({ mark, owner }: CountedMark, key: string): boolean =>
  'name' in mark && ownedKey(owner, mark.name) === key;

function isAbout({ mark, owner }: CountedMark, page: Owner, { directory }: StoryReader): boolean {
  const named = mentionedIn(showMark(mark).subject, Names.of(directory));
  return [owner, ...named].some((each) => each?.path === page.path);
}

/** The entries that a strand runs through, or with none all of them. `pagesAbout` knows where a name stands. */
export function entriesOf(
  ledger: StoryReader,
  strand: Strand | undefined,
  pagesAbout: (page: Owner) => Page[],
): Page[] {
  const { directory } = ledger;
  const entries = directory.ofKind('entry');
  if (!strand) return entries;
  if ('page' in strand) return pagesAbout(strand.page).filter(({ kind }) => kind === 'entry');
  const name = strand.thread.slice(strand.thread.indexOf('\n'));
  const isNamesake = ({ mark }: { mark: Mark }): boolean => 'name' in mark && ownedKey(null, mark.name) === name;
  return entries.filter(
    ({ path }) =>
      ledger.summary(path)?.marks.some(isNamesake) &&
      ledger.counted(path).some((each) => isOfThread(each, strand.thread)),
  );
}

/** Under a thread, every mark of it is told, and only the beats in which one stands. */
export function tellEntry(ledger: StoryReader, page: Page, strand?: Strand): StoryEntry {
  const isTold = (each: CountedMark): boolean =>
    strand && 'thread' in strand
      ? isOfThread(each, strand.thread)
      : isLasting(each.mark) && (!strand || isAbout(each, strand.page, ledger));
  const beats: StoryBeat[] = [];
  const touched = new Set<StoryBeat | undefined>();
  const changes: StoryEntry['changes'][number][] = [];
  for (const each of ledger.counted(page.path)) {
    const { mark, line } = each;
    const present = beats.at(-1);
    if (mark.kind === 'beat') beats.push({ type: mark.type, title: { text: mark.title, line } });
    else if (mark.kind === 'scene') {
      const question = { text: mark.question, line };
      if (present && !present.answer) present.question = question;
      else beats.push({ question });
    } else if (mark.kind === 'scene-end' && mark.answer) {
      const answer = { text: mark.answer, line };
      if (present) present.answer = answer;
      else beats.push({ answer });
    } else if (isTold(each)) {
      changes.push({ words: smallPrintOf(showMark(mark), mark.owner && `[[${mark.owner}]]`), line });
      touched.add(present);
    }
  }
  const shown = strand && 'thread' in strand ? beats.filter((beat) => touched.has(beat)) : beats;
  return { page, summary: publicGist(ledger.summary(page.path) ?? {}), beats: shown, changes };
}

/** Gives the days of the story that any entry covers. */
export function entryDates(ledger: StoryReader): (entry: Page) => string | undefined {
  const { directory } = ledger;
  const state = startState(ledger.summary(FRONT_PAGE)?.front);
  const todays = ledger.countedOf('date', 'time').map((counted) => {
    moveDate(state, counted, ledger);
    return { position: directory.position(counted.page), today: state.today };
  });
  return ({ path }) => {
    const last = directory.position(path);
    return datesOf(path, { ...state, today: todays.findLast(({ position }) => position <= last)?.today ?? null });
  };
}
