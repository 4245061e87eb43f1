import type { Game } from '../engine/game.ts';
import { gamesNamed, isInPlay, namesGame } from '../engine/in-play.ts';
import { problemsOf } from '../engine/problems.ts';
import { LedgerBase, type Counted } from '../ledger/ledger.ts';
import type { Problem } from '../ledger/problem.ts';
import type { Placed } from '../ledger/stamp-index.ts';
import type { Front } from '../ledger/summary.ts';
import { FRONT_PAGE, isRules, LIBRARY, pageKind, pathName } from '../pages/paths.ts';
import { bundledFor } from '../systems/ironsworn/in-play.ts';
import { limitProblems } from '../systems/sheets/limits.ts';
import { GRAMMAR } from './marks.ts';
import { knownAt } from './moves.ts';
import { startState } from './state.ts';
import type { PageSummary } from './summary.ts';
import type { Mark, State } from './systems.ts';
import { takenUpBy, takenUpIn } from './taken-up.ts';

export type PlacedMark = Placed<Mark>;
export type CountedMark = Counted<Mark>;
export type DeckCounter = (deck: string, state: State) => number | undefined;

/** A campaign's ledger, over the marks and state of every system. */
export class Ledger extends LedgerBase<Mark, State, PageSummary> {
  readonly #gamesAndMaps = new Set<string>();
  /** For each page whose own marks take up any kinds, those kinds. */
  readonly #takenUpBy = new Map<string, readonly string[]>();
  #hasTable?: (name: string) => boolean;
  #countDeck?: DeckCounter;
  #games: readonly Game[] = [];
  #otherGames: readonly Game[] = [];

  constructor(pages: Iterable<readonly [path: string, summary: PageSummary]> = []) {
    super(GRAMMAR, startState);
    for (const [path, summary] of pages) this.set(path, summary);
  }

  override set(path: string, summary?: PageSummary): void {
    super.set(path, summary);
    const kind = pageKind(path);
    const isGameOrMap = kind === 'game' || kind === 'map';
    if (isGameOrMap && !summary?.isProse) this.#gamesAndMaps.add(path);
    else this.#gamesAndMaps.delete(path);
    const kinds = summary && !isRules(kind) ? takenUpBy(summary) : [];
    const isChanged =
      kinds.some((each) => !this.takenUp.has(each)) || this.#takenUpBy.get(path)?.some((each) => !kinds.includes(each));
    if (kinds.length > 0) this.#takenUpBy.set(path, kinds);
    else this.#takenUpBy.delete(path);
    if (isGameOrMap || kind === 'front' || isChanged) this.#takeUp();
  }

  override delete(path: string): void {
    super.delete(path);
    if ([this.#gamesAndMaps.delete(path), this.#takenUpBy.delete(path)].includes(true)) this.#takeUp();
  }

  /** The games in play: the campaign's own, the library's that it names, and the others. The same list while none changes. */
  get games(): readonly Game[] {
    const isShared = ({ path }: Game): number => Number(path.startsWith(LIBRARY));
    const pages = this.directory.ofKind('game').filter((page) => isInPlay(page, this.#front));
    const read = pages.flatMap(({ path }) => this.summary(path)?.game ?? []);
    const games = [...read.sort((one, other) => isShared(one) - isShared(other)), ...this.#otherGames];
    if (games.length !== this.#games.length || games.some((game, at) => game !== this.#games[at])) this.#games = games;
    return this.#games;
  }

  /** Puts in play the games that come from anything but a page. */
  setOtherGames(games: readonly Game[]): void {
    this.#otherGames = games;
    this.#takeUp();
  }

  /** From now on, a table that a move calls and that `hasTable` denies is a problem. */
  knowTables(hasTable: (name: string) => boolean): void {
    this.#hasTable = hasTable;
  }

  /** Only its table and the settings say how large a deck is. */
  knowDecks(count: DeckCounter): void {
    this.#countDeck = count;
  }

  /** Undefined until the decks are known. */
  cardsLeft(deck: string, state: State): number | undefined {
    return this.#countDeck?.(deck, state);
  }

  /** A game that is not in play has problems only when its own page is asked about. */
  override problems(path?: string): Problem[] {
    const own = path === undefined ? undefined : this.summary(path)?.game;
    const asked = path === undefined ? this.games : own ? [own] : [];
    const others = [
      ...((path ?? FRONT_PAGE) === FRONT_PAGE ? this.missingGames.map(missingGame) : []),
      ...super.problems(path),
      ...this.#limitProblems(path),
    ];
    if (asked.length === 0) return others;
    const known = { ...knownAt({ games: [...this.games, ...asked], state: this.latest() }), hasTable: this.#hasTable };
    const found = asked.flatMap((game) =>
      problemsOf(game, known).map(({ line, message }): Problem => ({
        page: game.path,
        line: line || 1,
        cause: 'rules',
        message,
      })),
    );
    return [...others, ...found];
  }

  /** They are of the latest state, which an earlier page is not made to wait for. */
  #limitProblems(path: string | undefined): Problem[] {
    const { games, directory } = this;
    const isAsked = path === undefined || path === directory.pages.findLast(({ kind }) => kind === 'entry')?.path;
    if (games.length === 0 || !isAsked) return [];
    return limitProblems({ games, state: this.latest() }).filter(({ page }) => page === (path ?? page));
  }

  /** The names under `game` that lead to no game here. */
  get missingGames(): string[] {
    const isThere = (named: string): boolean =>
      bundledFor([named]).length > 0 ||
      this.#otherGames.some((game) => namesGame(named, { ...game, aliases: [] })) ||
      this.directory.ofKind('game').some((page) => namesGame(named, page));
    return gamesNamed(this.#front).filter((named) => !isThere(named));
  }

  get #front(): Front {
    return this.summary(FRONT_PAGE)?.front ?? {};
  }

  #takeUp(): void {
    const front = this.#front;
    const pages = [...this.#gamesAndMaps].map((path) => {
      const { title, aliases = [] } = this.summary(path) ?? {};
      return { path, name: title ?? pathName(path), aliases };
    });
    const played = pages.filter((page) => pageKind(page.path) === 'game' && isInPlay(page, front));
    const games = [...bundledFor(gamesNamed(front)), ...[...played, ...this.#otherGames].map(({ name }) => name)];
    const hasMaps = pages.some(({ path }) => pageKind(path) === 'map');
    this.takeUp(new Set([...takenUpIn({ front, games, hasMaps }), ...[...this.#takenUpBy.values()].flat()]));
  }
}

function missingGame(named: string): Problem {
  const advice = 'If it is a note of your own, rename “game” to “my-game”.';
  const message = `“game” names “${named}”, which is not built in, in games/ or in this computer’s library. ${advice}`;
  return { page: FRONT_PAGE, line: 1, cause: 'file', message };
}
