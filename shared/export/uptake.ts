/** Which lines of a book's pages are marks. That depends on the whole campaign, of which as little as will do is read. */
import { Ledger } from '../game/ledger.ts';
import { scanPage, type FoundMark } from '../game/marks.ts';
import { awaitsMarks, takenUpBy } from '../game/taken-up.ts';
import { EMPTY_SUMMARY, type Front } from '../ledger/summary.ts';
import { asTakenUp } from '../marks/uptake.ts';
import { FRONT_PAGE, isRules, pageKind } from '../pages/paths.ts';
import type { BookSource } from './source.ts';

export class Uptake {
  readonly #source: BookSource;
  readonly #pause: () => Promise<void>;
  /** It is given only the pages that take something up, and is never folded. */
  readonly #ledger = new Ledger();
  #hasReadEveryPage = false;

  constructor(source: BookSource, pause: () => Promise<void>) {
    this.#source = source;
    this.#pause = pause;
  }

  /** Takes up what the campaign's settings, games and maps do. */
  async start(front: Front): Promise<void> {
    const ledger = this.#ledger;
    ledger.set(FRONT_PAGE, { ...EMPTY_SUMMARY, front });
    for (const path of this.#source.paths) {
      if (pageKind(path) === 'game' || pageKind(path) === 'map') ledger.set(path, EMPTY_SUMMARY);
    }
    // A Datasworn file is no page, so it is looked for only where nothing else puts a game in play.
    if (!ledger.takenUp.has('move')) ledger.setOtherGames((await this.#source.otherGames?.()) ?? []);
  }

  async marksIn(body: string): Promise<readonly FoundMark[]> {
    const scan = scanPage(body);
    if (!this.#hasReadEveryPage && awaitsMarks(scan, this.#ledger.takenUp)) await this.#readEveryPage();
    return asTakenUp(scan, this.#ledger.takenUp).marks;
  }

  async #readEveryPage(): Promise<void> {
    for (const path of this.#source.paths) {
      await this.#pause();
      const page = isRules(pageKind(path)) ? null : await this.#source.read(path);
      const scan = scanPage(page && 'text' in page ? page.text : '');
      if (takenUpBy(scan).length === 0) continue;
      this.#ledger.set(path, { ...(this.#ledger.summary(path) ?? EMPTY_SUMMARY), ...scan });
    }
    this.#hasReadEveryPage = true;
  }
}
