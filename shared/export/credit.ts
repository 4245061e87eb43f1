/** The credit that CC BY asks of a book which prints words from Ironsworn or Starforged. */
import type { Game } from '../engine/game.ts';
import type { FoundMark } from '../game/marks.ts';
import type { Mark } from '../game/systems.ts';
import { sameName } from '../pages/names.ts';
import { rulebookOf } from '../systems/ironsworn/in-play.ts';
import { withoutLinks } from '../systems/ironsworn/links.ts';
import type { Rulebook } from '../systems/ironsworn/rulebook.ts';
import { isRoll } from '../systems/rolls/roll.ts';
import { Catalogue } from '../tables/catalogue.ts';
import { BUNDLED_CREDIT } from '../tables/credit.ts';

/** How many of a text's first words it is known by. */
const OPENING = 8;
const BUNDLED_MOVE = /^(?:classic|delve|starforged)\//;

/** Small letters between single spaces, whatever markup stood round them. */
const wordsOf = (text: string): string =>
  ` ${text.replace(/(?:<[^<>]*>|&\w+;|[^\p{L}\p{N}])+/gu, ' ').trim()} `.toLowerCase();

/** Up to the first table that the text calls. Empty if it has no words there. */
function openingOf(text: string): string {
  const words = wordsOf(withoutLinks(text).split('{')[0] ?? '').trim();
  return words && ` ${words.split(' ').slice(0, OPENING).join(' ')} `;
}

const tablesOn = (mark: Mark): string[] => (isRoll(mark) ? mark.throws.flatMap(({ table }) => table ?? []) : []);

export class Credit {
  readonly #games: readonly Game[];
  readonly #rulebook: Rulebook | undefined;
  readonly #truths: readonly string[];
  #oracles: Catalogue | undefined;

  constructor(games: readonly Game[]) {
    this.#games = games;
    this.#rulebook = rulebookOf(games);
    const truths = this.#rulebook?.id === 'starforged' ? this.#rulebook.truths : [];
    this.#truths = truths.flatMap(({ options }) => options.map(({ summary }) => openingOf(summary)));
  }

  /** As markdown. */
  get line(): string {
    const work = this.#rulebook?.id === 'starforged' ? 'Ironsworn: Starforged' : 'Ironsworn';
    const licence = '[CC BY 4.0](https://creativecommons.org/licenses/by/4.0/)';
    return `Includes text from *${work}* by Shawn Tomkin ([ironswornrpg.com](https://ironswornrpg.com)), under ${licence}.`;
  }

  /** Whether `printed`, which was made from a page with these marks, has a truth, an outcome or an oracle's row in it. */
  async isOwed(printed: string, marks: readonly FoundMark[]): Promise<boolean> {
    if (marks.some(({ mark }) => tablesOn(mark).length > 0)) {
      const { bundledTables } = await import('../game/bundled-tables.ts');
      this.#oracles ??= new Catalogue(bundledTables(this.#games).filter(({ credit }) => credit === BUNDLED_CREDIT));
    }
    const quotable = [...this.#truths, ...marks.flatMap(({ mark }) => this.#quotedBy(mark))].filter(Boolean);
    if (quotable.length === 0) return false;
    const words = wordsOf(printed);
    return quotable.some((opening) => words.includes(opening));
  }

  #quotedBy(mark: Mark): string[] {
    if (mark.kind === 'move') {
      const isBooks = this.#rulebook?.moves.some(({ id, name }) => sameName(name, mark.move) && BUNDLED_MOVE.test(id));
      return isBooks && mark.says ? [openingOf(mark.says)] : [];
    }
    // A table of the player's own can have the same name, and the book's is then called after its set.
    const named = tablesOn(mark).flatMap((name) => [name, name.replace(/^[^:]*: /, '')]);
    const rows = [...new Set(named)].flatMap((name) => this.#oracles?.find({ name })?.rows ?? []);
    const result = rows.length > 0 && isRoll(mark) ? wordsOf(mark.result) : '';
    return rows.map(({ text }) => openingOf(text)).filter((opening) => result.includes(opening));
  }
}
