import { namingOf } from '../../pages/directory.ts';
import { readFrontMatter } from '../../pages/front-matter.ts';
import type { Game } from '../game.ts';
import { LONGEST_GAME, readGame, TOO_LONG } from './page.ts';

export interface GameFile {
  readonly game: Game;
  readonly text: string;
}

/** A game that someone has shared, named by its title or else by its file. Throws if it is no game. */
export async function readGameFile(
  file: { name: string; size: number },
  read: () => Promise<string>,
): Promise<GameFile> {
  // A character takes up to four bytes.
  const source = file.size > LONGEST_GAME * 4 ? null : await read();
  if (source === null || source.length > LONGEST_GAME) throw new Error(TOO_LONG);
  const text = source.replace(/^\uFEFF/, '').replace(/\r\n?/g, '\n');
  const { title } = namingOf(readFrontMatter(text, true).data);
  const game = readGame(text, '', title ?? file.name.replace(/\.(?:md|markdown|txt)$/i, ''));
  if ([game.moves, game.sheet, game.world, game.problems].some((list) => list.length > 0)) return { game, text };
  throw new Error(`${file.name} has no move and no Sheet, so it is not a game. If it holds tables, use Import tables.`);
}
