import { withTyped } from '../../dice/typed.ts';
import { oddsOf } from '../odds.ts';
import { rollMove, type Setup } from '../play.ts';
import { knownIn, problemsOf } from '../problems.ts';
import { readGame } from '../read/page.ts';
import { newSheets } from '../read/trial.ts';

/** A table from its rows, the first being its header: `table('When | Outcome', '1 | Yes')`. */
export const table = (header: string, ...rows: string[]) =>
  `\n${[header, header.replace(/[^|]+/g, '---'), ...rows].map((row) => `| ${row} |`).join('\n')}\n`;

export const sheet = (...rows: string[]) => `## Sheet\n${table('Name | Kind | Starts at | Limits', ...rows)}\n`;

/** A move called Try. */
export const move = (lines: string, ...rows: string[]) =>
  `## Try\n${lines}\n${rows.length > 0 ? table('When | Outcome | Then', ...rows) : ''}\n`;

/** The first move of a page, as a new character makes it. */
export function gameOn(page: string, set: Setup['set'] = {}) {
  const game = readGame(page, 'games/Test.md', 'Test');
  const setup = { move: game.moves[0]!, charts: game.charts, ...newSheets(game), set };
  return {
    game,
    setup,
    problems: problemsOf(game, knownIn([game], [])).map(({ line, message }) => `${line}: ${message}`),
    roll: (faces: string) => withTyped(faces, (dice) => rollMove(setup, dice)).outcome.name,
    outOf: (ways: number) =>
      Object.fromEntries(oddsOf(setup)!.outcomes.map(({ name, chance }) => [name, +(chance * ways).toFixed(6)])),
  };
}
