import { untrack } from 'svelte';
import type { Events } from '#shared/api.ts';
import type { Game } from '#shared/engine/game.ts';
import { Ledger, type CountedMark, type DeckCounter, type PlacedMark } from '#shared/game/ledger.ts';
import type { Scan } from '#shared/game/marks.ts';
import { secretsIn } from '#shared/game/secrets.ts';
import type { PageSummary } from '#shared/game/summary.ts';
import type { Mark, State } from '#shared/game/systems.ts';
import type { Problem } from '#shared/ledger/problem.ts';
import { EMPTY_SUMMARY } from '#shared/ledger/summary.ts';
import type { Place } from '#shared/marks/kind.ts';
import type { TakenUp } from '#shared/marks/uptake.ts';
import { Directory, isOwner, type Page } from '#shared/pages/directory.ts';
import { sameName } from '#shared/pages/names.ts';
import { fileStem, isOwnersPath } from '#shared/pages/paths.ts';

/** The ledger of the open campaign. Everything that it gives out is reactive. */
export class LiveLedger {
  readonly #ledger = new Ledger();
  #waiting: (() => void)[] = [];
  readonly #expected = new Map<string, PageSummary>();
  #owners = new Directory([]);
  #marksVersion = $state(0);
  #summariesVersion = $state(0);
  #decksVersion = $state(0);

  /** False while pages are still being read. Until then the state is that of the pages read so far. */
  isWhole = $state(false);

  /** Stays the same object until a page is added, removed or renamed. */
  readonly directory: Directory = $derived.by(() => {
    void this.#summariesVersion;
    return this.#ledger.directory;
  });

  /** Only the characters and notes. It stays the same object, and so do its names, while other pages come and go. */
  readonly owners: Directory = $derived.by(() => {
    const [now, before] = [this.directory.pages.filter(isOwner), this.#owners.pages];
    const isSame = now.length === before.length && now.every((page, at) => page === before[at]);
    return isSame ? this.#owners : (this.#owners = new Directory([], undefined, now));
  });

  readonly latestEntry: Page | undefined = $derived(this.directory.pages.findLast((page) => page.kind === 'entry'));

  /** The games in play. It stays the same list until one of them changes. */
  readonly games: readonly Game[] = $derived.by(() => {
    void this.#summariesVersion;
    return this.#ledger.games;
  });

  readonly takenUp: TakenUp = $derived.by(() => {
    void [this.#summariesVersion, this.#marksVersion];
    return this.#ledger.takenUp;
  });

  constructor(paths: readonly string[]) {
    for (const path of paths) this.#ledger.set(path);
  }

  /** Tells `listener` what the campaign has taken up, now and whenever that changes. Call it while a component starts. */
  onTakenUp(listener: (kinds: TakenUp) => void): void {
    listener(this.takenUp);
    $effect(() => {
      const { takenUp } = this;
      untrack(() => listener(takenUp));
    });
  }

  /** Runs `act` at once if the ledger is whole, and otherwise as soon as it is, in the order asked. */
  whenWhole(act: () => void): void {
    if (this.isWhole) act();
    else this.#waiting.push(act);
  }

  /** The same wait, for code that is asynchronous anyway. */
  whole(): Promise<void> {
    return new Promise((resolve) => this.whenWhole(resolve));
  }

  /** Goes up with any change of marks. Putting an aside round one changes no state. */
  get revision(): number {
    return this.#tracked.revision;
  }

  latest(): State {
    return this.#tracked.latest();
  }

  stateAfter(path: string): State {
    return this.#tracked.stateAfter(path);
  }

  stateBefore(place: Place): State {
    return this.#tracked.stateBefore(place);
  }

  /** The marks that count: of one page, or (walking them all) of the whole campaign. */
  counted(path?: string): CountedMark[] {
    return this.#tracked.counted(path);
  }

  countedOf(...kinds: Mark['kind'][]): CountedMark[] {
    return this.#tracked.countedOf(...kinds);
  }

  marksOf<Kind extends Mark['kind']>(...kinds: Kind[]): (Mark & { readonly kind: Kind })[] {
    return this.#tracked.marksOf(...kinds);
  }

  replay(...given: Parameters<Ledger['replay']>): void {
    this.#tracked.replay(...given);
  }

  copies(path?: string): PlacedMark[] {
    return this.#tracked.copies(path);
  }

  /** For each mark of one act, the name of what only asides have told of, if it would give that away on this page. */
  secretsIn(path: string, marks: readonly Mark[]): (string | undefined)[] {
    const ledger = this.#tracked;
    return secretsIn(ledger, ledger.stateAfter(path), ledger.directory.at(path), marks);
  }

  secretIn(path: string, marks: readonly Mark[]): string | undefined {
    return this.secretsIn(path, marks).find(Boolean);
  }

  get missingGames(): string[] {
    void this.#summariesVersion;
    return this.#ledger.missingGames;
  }

  problems(path?: string): Problem[] {
    void this.#summariesVersion;
    return this.#tracked.problems(path);
  }

  /** An open page's links and word count lag a moment behind the typing. Its marks never do. */
  summary(path: string): PageSummary {
    void this.#summariesVersion;
    return this.#tracked.summary(path) ?? EMPTY_SUMMARY;
  }

  /** Puts in play the games that come from anything but a page. */
  setOtherGames(games: readonly Game[]): void {
    this.#ledger.setOtherGames(games);
    // The first game in play makes marks of some lines that were prose.
    this.#changeAll();
  }

  knowTables(hasTable: (name: string) => boolean): void {
    this.#ledger.knowTables(hasTable);
    this.#summariesVersion++;
  }

  /** Call it again whenever the size of a deck may have changed. */
  knowDecks(count: DeckCounter): void {
    this.#ledger.knowDecks(count);
    this.#decksVersion++;
  }

  cardsLeft(deck: string, state: State): number | undefined {
    return this.#ledger.cardsLeft(deck, state);
  }

  /** Goes up whenever the marks may add up differently. */
  get version(): number {
    return this.#marksVersion + this.#decksVersion;
  }

  setMarks(path: string, { marks, unreadable }: Scan): void {
    const known = this.#ledger.summary(path);
    const { revision } = this.#ledger;
    this.#ledger.set(path, { ...(known ?? EMPTY_SUMMARY), marks, unreadable });
    if (revision !== this.#ledger.revision) this.#marksVersion++;
    if (!known) this.#summariesVersion++;
  }

  /** Takes the summaries of listed pages. With `quietly`, nothing on screen follows until a later change. */
  setSummaries(summaries: Iterable<readonly [string, PageSummary]>, quietly = false): void {
    const { directory, revision } = quietly ? {} : this.#ledger;
    for (const [path, summary] of summaries) if (this.#ledger.summary(path)) this.#ledger.set(path, summary);
    if (quietly) return;
    this.#summariesVersion++;
    if (revision !== this.#ledger.revision || directory !== this.#ledger.directory) this.#marksVersion++;
  }

  /** Folds what has been taken quietly, in turns that hold up no key, and then shows it. */
  async becomeWhole(): Promise<void> {
    await this.#ledger.foldInTurns(() => new Promise((resume) => setTimeout(resume)));
    this.isWhole = true;
    this.#changeAll();
    for (const act of this.#waiting.splice(0)) act();
  }

  /** While `moving` runs, a page that comes to `path` has this summary at once, so the campaign is folded only once. */
  async expecting<Result>(path: string, summary: PageSummary, moving: () => Promise<Result>): Promise<Result> {
    this.#expected.set(path, summary);
    return moving().finally(() => this.#expected.delete(path));
  }

  follow({ added, removed, moved }: Events['pages.changed']): void {
    const carried = moved.map(({ path, to }) => [to, this.#expected.get(to) ?? this.#carried(path, to)] as const);
    for (const path of [...removed, ...moved.map((move) => move.path)]) this.#ledger.delete(path);
    for (const [path, summary] of carried) this.#ledger.set(path, summary);
    for (const path of added) if (!this.#ledger.summary(path)) this.#ledger.set(path);
    if (added.length + removed.length + moved.length > 0) this.#changeAll();
  }

  /** Until a renamed owner's page has been read again, the marks under its old name go on counting for it. */
  #carried(path: string, to: string): PageSummary | undefined {
    const summary = this.#ledger.summary(path);
    const old = fileStem(path);
    if (!summary || !isOwnersPath(to) || sameName(old, fileStem(to))) return summary;
    return { ...summary, aliases: [...summary.aliases, old] };
  }

  #changeAll(): void {
    this.#marksVersion++;
    this.#summariesVersion++;
  }

  get #tracked(): Ledger {
    void this.#marksVersion;
    void this.takenUp;
    return this.#ledger;
  }
}
