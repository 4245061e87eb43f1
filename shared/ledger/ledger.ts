import type { Grammar } from '../marks/grammar.ts';
import type { MarkBase, Place } from '../marks/kind.ts';
import { asTakenUp, isInDoubt, NONE_TAKEN_UP, type TakenUp } from '../marks/uptake.ts';
import { Directory, type Naming, type Owner, type Page } from '../pages/directory.ts';
import { isRules, pageKind } from '../pages/paths.ts';
import { Checkpoints } from './checkpoints.ts';
import { sameOwner } from './key.ts';
import { changedCopy, ownerProblem, readingProblems, type Problem } from './problem.ts';
import { StampIndex, type Placed } from './stamp-index.ts';
import { EMPTY_SUMMARY, type Front, type SummaryOf } from './summary.ts';

/** A mark that counts: not a copy, and with a known owner (null for the world). */
export interface Counted<M> extends Placed<M> {
  readonly owner: Owner | null;
}

interface PageRecord<M, Summary> {
  readonly summary: Summary;
  readonly marks: readonly Placed<M>[];
  /** What the last fold of this page found wrong. */
  problems: Problem[];
}

type Taker<M> = (placed: Placed<M>, owner: Owner | null) => void;

/** The marks of some kinds: everyone's, or one owner's. */
interface Wanted {
  readonly kinds: readonly string[];
  readonly owner?: Owner | null;
}

/** Follows a replay. The state that it is shown is changed by the next mark, so it keeps only values from it. */
export interface Follower<M, S> {
  before?(counted: Counted<M>, state: S): void;
  after?(counted: Counted<M>, state: S): void;
}

/** The part of a ledger that gives the history of something. */
export type Replayable<M extends MarkBase, S extends object> = Pick<LedgerBase<M, S>, 'replay' | 'directory'>;

const PAGES_A_TURN = 250;

/**
 * The state of a campaign at any place, as a fold over the marks of its pages. It keeps a few states along the way,
 * so that after a change only the pages from there on are folded again, and only as far as someone asks.
 */
export class LedgerBase<M extends MarkBase, S extends object, Summary extends SummaryOf<M> = SummaryOf<M>> {
  readonly #grammar: Grammar<M, S>;
  readonly #start: (front: Front) => S;
  #front: Front = {};
  readonly #records = new Map<string, PageRecord<M, Summary>>();
  readonly #stamps = new StampIndex<M>();
  /** For each kind of mark, the pages that hold one. */
  readonly #holding = new Map<string, Set<string>>();
  readonly #checkpoints = new Checkpoints<S>();
  /** The one that counts of each set of marks that share a stamp, until any page changes. */
  readonly #firsts = new Map<readonly Placed<M>[], Placed<M>>();
  #directory = new Directory([]);
  /** The pages that have come, gone or changed their names since the directory was made. */
  readonly #renamed = new Set<string>();
  /** The position after the last page whose marks count. */
  #storyEnd = 0;
  #revision = 0;
  #takenUp = NONE_TAKEN_UP;

  /** `start` gives the state before any mark. */
  constructor(grammar: Grammar<M, S>, start: (front: Front) => S) {
    this.#grammar = grammar;
    this.#start = start;
  }

  /** Adds or replaces a page. One that is not read yet can be listed with no summary. */
  set(path: string, summary = EMPTY_SUMMARY as SummaryOf<M> as Summary): void {
    const old = this.#records.get(path);
    if (!old || !sameNaming(old.summary, summary)) this.#renamed.add(path);
    if (summary.front && JSON.stringify(summary.front) !== JSON.stringify(this.#front)) {
      this.#front = summary.front;
      this.#revision++;
      this.#checkpoints.forgetFrom(0);
    }
    if (!old || unfolded(old.summary) !== unfolded(summary)) this.#revision++;
    if (old?.summary.marks === summary.marks) return void this.#records.set(path, { ...old, summary });
    this.#place(path, summary, old);
  }

  /** Goes up whenever `set` changes how any page reads as marks, or the settings. */
  get revision(): number {
    return this.#revision;
  }

  /** The kinds whose unstamped lines count. It stays the same object until that changes. */
  get takenUp(): TakenUp {
    return this.#takenUp;
  }

  protected takeUp(kinds: TakenUp): void {
    if (kinds.size === this.#takenUp.size && [...kinds].every((kind) => this.#takenUp.has(kind))) return;
    this.#takenUp = kinds;
    this.#revision++;
    for (const [path, record] of this.#records)
      if (isInDoubt(record.summary)) this.#place(path, record.summary, record);
  }

  #place(path: string, summary: Summary, old: PageRecord<M, Summary> | undefined): void {
    const marks = isRules(pageKind(path))
      ? []
      : asTakenUp(summary, this.#takenUp).marks.map(({ line, columns, mark }) => ({ page: path, line, columns, mark }));
    // Opening a page reads it again, and a sheet or a note comes before the whole journal.
    if (old && sameMarks(old.marks, marks)) return void this.#records.set(path, { ...old, summary });
    this.#revision++;
    if (old) this.#release(old);
    this.#firsts.clear();
    for (const placed of marks) {
      const { kind } = placed.mark;
      this.#stamps.add(placed);
      if (!this.#holding.get(kind)?.add(path)) this.#holding.set(kind, new Set([path]));
    }
    this.#records.set(path, { summary, marks, problems: [] });
    this.#forgetAfter(path, marks);
  }

  delete(path: string): void {
    const record = this.#records.get(path);
    if (record) this.#release(record);
    if (this.#records.delete(path)) this.#renamed.add(path);
  }

  summary(path: string): Summary | undefined {
    return this.#records.get(path)?.summary;
  }

  get directory(): Directory {
    if (this.#renamed.size === 0) return this.#directory;
    const old = this.#directory.pages;
    const kept = old.filter(({ path }) => !this.#renamed.has(path));
    const others = [...this.#renamed].filter((path) => this.#records.has(path));
    const { pages } = (this.#directory = new Directory(others, (path) => this.summary(path), kept));
    this.#renamed.clear();
    this.#storyEnd = pages.findLastIndex((page) => !isRules(page.kind)) + 1;
    this.#firsts.clear();

    let same = 0;
    while (same < pages.length && old[same] === pages[same]) same++;
    const ownersChanged = [old[same], pages[same]].some((page) => page && page.kind !== 'entry' && !isRules(page.kind));
    this.#checkpoints.forgetFrom(ownersChanged ? 0 : same + 1);
    return this.#directory;
  }

  /** The state at the end of the latest entry. Like every state given out, it never changes afterwards. */
  latest(): S {
    return this.#stateAt(this.directory.pages.length);
  }

  stateAfter(path: string): S {
    const position = this.directory.position(path);
    if (position < 0) return this.latest();
    this.#stateAt(position);
    return this.#stateAt(position + 1);
  }

  /** The state that a roll on this line would use. */
  stateBefore({ page: path, line }: Place): S {
    const page = this.directory.at(path);
    if (!page) return this.latest();
    const state = copyState(this.#stateAt(this.directory.position(path)));
    this.#fold(state, page, line);
    return state;
  }

  /** The marks that count, in reading order: of one page, or of the whole campaign. */
  counted(path?: string): Counted<M>[] {
    const { directory } = this;
    const page = directory.at(path ?? '');
    const counted: Counted<M>[] = [];
    const pages = path === undefined ? directory.pages : page ? [page] : [];
    this.#eachCounted(pages, undefined, (placed, owner) => counted.push(countedAs(placed, owner)));
    return counted;
  }

  /** Those of some kinds, in reading order. It looks only at the pages that hold one. */
  countedOf(...kinds: M['kind'][]): Counted<M>[] {
    const counted: Counted<M>[] = [];
    this.#eachOfKinds(kinds, (placed, owner) => counted.push(countedAs(placed, owner)));
    return counted;
  }

  /** The same without their places and owners, which is quicker where there are many. */
  marksOf<Kind extends M['kind']>(...kinds: Kind[]): (M & { readonly kind: Kind })[] {
    const marks: M[] = [];
    this.#eachOfKinds(kinds, ({ mark }) => marks.push(mark));
    return marks as (M & { readonly kind: Kind })[];
  }

  #eachOfKinds(kinds: readonly string[], take: Taker<M>): void {
    const holding = kinds.flatMap((kind) => this.#holding.get(kind) ?? []).filter(({ size }) => size > 0);
    if (holding.length === 0) return;
    const pages = this.directory.pages.filter(({ path }) => holding.some((paths) => paths.has(path)));
    this.#eachCounted(pages, kinds, take);
  }

  #eachCounted(pages: readonly Page[], kinds: readonly string[] | undefined, take: Taker<M>): void {
    for (const page of pages) {
      for (const placed of this.#records.get(page.path)?.marks ?? []) {
        if ((kinds && !kinds.includes(placed.mark.kind)) || this.#originalOf(placed)) continue;
        const owner = this.#directory.ownerOfMark(placed.mark, page);
        if (owner !== undefined) take(placed, owner);
      }
    }
  }

  /** Folds the whole campaign a few pages at a time, so that `latest` is then quick. It awaits `pause` between turns. */
  async foldInTurns(pause: () => Promise<unknown>): Promise<void> {
    for (let position = PAGES_A_TURN; position < this.directory.pages.length; position += PAGES_A_TURN) {
      this.#stateAt(position);
      await pause();
    }
  }

  /** Folds the marks that count and are wanted into a new state, in reading order, showing each to `follower`. */
  replay({ kinds, owner: whose }: Wanted, follower: Follower<M, S>): void {
    const state = this.#start(this.#front);
    this.#eachOfKinds(kinds, (placed, owner) => {
      if (whose !== undefined && !sameOwner(owner, whose)) return;
      const counted = countedAs(placed, owner);
      const { mark, page, line } = placed;
      follower.before?.(counted, state);
      this.#apply(state, mark, { page, line }, owner, () => undefined);
      follower.after?.(counted, state);
    });
  }

  /** The marks whose stamp counts somewhere else: of one page, or in no order of the whole campaign. */
  copies(path?: string): Placed<M>[] {
    const marks = path === undefined ? this.#stamps.allTwins() : (this.#records.get(path)?.marks ?? []);
    return marks.filter((placed) => this.#originalOf(placed));
  }

  /** The problems of one page, or of the whole campaign, in reading order. */
  problems(path?: string): Problem[] {
    if (path === undefined) this.latest();
    else this.stateAfter(path);
    const paths = path === undefined ? this.directory.pages.map((page) => page.path) : [path];
    return paths.flatMap((page) => {
      const { summary, problems } = this.#records.get(page) ?? { summary: EMPTY_SUMMARY, problems: [] };
      if (summary.faults.length + summary.unreadable.length + problems.length === 0) return problems;
      const unread = readingProblems(page, summary, asTakenUp(summary, this.#takenUp).unreadable);
      return [...unread, ...problems].sort((a, b) => a.line - b.line);
    });
  }

  #stateAt(wanted: number): S {
    const { pages } = this.directory;
    const position = Math.min(wanted, this.#storyEnd);
    const nearest = this.#checkpoints.ask(position, pages.length);
    if (nearest.state && nearest.position === position) return nearest.state;
    const state = copyState(nearest.state ?? this.#start(this.#front));
    for (const [offset, page] of pages.slice(nearest.position, position).entries()) {
      const passed = nearest.position + offset;
      if (offset > 0 && this.#checkpoints.wants(passed)) this.#checkpoints.keep(passed, copyState(state));
      const problems = this.#fold(state, page, Infinity);
      const record = this.#records.get(page.path);
      if (record) record.problems = problems;
    }
    this.#checkpoints.keep(position, state);
    return state;
  }

  #fold(state: S, page: Page, beforeLine: number): Problem[] {
    const { printMark } = this.#grammar;
    const problems: Problem[] = [];
    for (const placed of this.#records.get(page.path)?.marks ?? []) {
      if (placed.line >= beforeLine) break;
      const { mark } = placed;
      const place = { page: page.path, line: placed.line };
      const original = this.#originalOf(placed);
      const owner = this.#directory.ownerOfMark(mark, page);
      if (original) {
        if (printMark(original.mark) !== printMark(mark)) problems.push(changedCopy(this.#directory, place, original));
      } else if (owner === undefined) problems.push(ownerProblem(this.#directory, place, mark.owner ?? ''));
      else this.#apply(state, mark, place, owner, (message) => problems.push({ ...place, cause: 'rules', message }));
    }
    return problems;
  }

  #apply(state: S, mark: M, place: Place, owner: Owner | null, problem: (message: string) => void): void {
    this.#grammar.kindOf(mark).fold?.(state, mark, { place, owner, directory: this.#directory, problem });
  }

  /** Where a copy's stamp counts: first in the journal, then on the other pages. Null for a mark that is no copy. */
  #originalOf(placed: Placed<M>): Placed<M> | null {
    const twins = this.#stamps.twinsOf(placed);
    if (twins.length === 0) return null;
    const { directory } = this;
    const first = this.#firsts.get(twins);
    if (first) return first === placed ? null : first;
    const rank = ({ page }: Place): number =>
      directory.position(page) + (pageKind(page) === 'entry' ? 0 : directory.pages.length);
    // Twins on one page are listed in the order that they stand.
    this.#firsts.set(
      twins,
      twins.reduce((best, twin) => (rank(twin) < rank(best) ? twin : best)),
    );
    return this.#originalOf(placed);
  }

  #release({ marks }: PageRecord<M, Summary>): void {
    if (marks[0]) this.#forgetAfter(marks[0].page, marks);
    this.#firsts.clear();
    for (const placed of marks) {
      this.#stamps.remove(placed);
      this.#holding.get(placed.mark.kind)?.delete(placed.page);
    }
  }

  /** Drops every state that a page's marks bear on. A stamp that stands twice can reach back to an earlier page. */
  #forgetAfter(path: string, marks: readonly Placed<M>[]): void {
    if (this.#checkpoints.isEmpty) return;
    const pages = new Set([path, ...marks.flatMap((placed) => this.#stamps.twinsOf(placed).map((twin) => twin.page))]);
    for (const page of pages) {
      const position = this.#directory.position(page);
      if (position >= 0) this.#checkpoints.forgetFrom(position + 1);
    }
  }
}

/** A state that can be folded further without touching the one that it came from. */
export function copyState<S extends object>(state: S): S {
  const fields = Object.entries(state).map(([name, value]) => [name, value instanceof Map ? new Map(value) : value]);
  return Object.fromEntries(fields) as S;
}

function countedAs<M>({ page, line, columns, mark }: Placed<M>, owner: Owner | null): Counted<M> {
  return { page, line, columns, mark, owner };
}

function sameNaming(one: Naming, other: Naming): boolean {
  const sameTraits = one.noteKind === other.noteKind && one.needsLink === other.needsLink;
  return sameTraits && one.title === other.title && one.aliases.join('\n') === other.aliases.join('\n');
}

/** What a scan says that no fold asks about. */
function unfolded({ marks, unreadable }: SummaryOf<unknown>): string {
  return JSON.stringify([unreadable, marks.filter(({ isPrivate }) => isPrivate).map(({ line }) => line)]);
}

function sameMarks<M>(some: readonly Placed<M>[], others: readonly Placed<M>[]): boolean {
  const isSame = (one: Placed<M>, other: Placed<M> | undefined): boolean =>
    one.line === other?.line &&
    one.columns?.join() === other.columns?.join() &&
    (one.mark === other.mark || JSON.stringify(one.mark) === JSON.stringify(other.mark));
  return some.length === others.length && some.every((one, index) => isSame(one, others[index]));
}
