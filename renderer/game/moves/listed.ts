import type { Game, Move } from '#shared/engine/game.ts';
import { keyOf } from '#shared/engine/term.ts';
import { plainWords } from '#shared/tables/calls.ts';

/** A move as the menus list it. */
export interface Listed {
  /** Its command's. */
  readonly id: string;
  /** Its name, and its game's too where another move has that name. */
  readonly title: string;
  readonly group: string;
  readonly game: Game;
  readonly move: Move;
}

export function listMoves(games: readonly Game[]): Listed[] {
  const listed = new Map<string, Listed>();
  for (const game of games) {
    for (const move of game.moves) {
      const title = listed.has(keyOf(move.name)) ? `${move.name} (${game.name})` : move.name;
      const key = keyOf(title);
      if (!listed.has(key)) listed.set(key, { id: `move:${key}`, title, group: move.group ?? game.name, game, move });
    }
  }
  return [...listed.values()];
}

/** `keep-your-nerve` */
export function slashWord({ title }: Listed): string {
  return title
    .toLowerCase()
    .replace(/['’]/g, '')
    .replace(/[^\p{L}\d]+/gu, '-')
    .replace(/^-|-$/g, '');
}

/** The first sentence of its rule, which mostly says when to make it. */
export function firstSentence({ text }: Move): string {
  const opening = plainWords(
    text
      .trimStart()
      .slice(0, 400)
      .split(/\n\s*\n/)[0] ?? '',
  );
  return opening.startsWith('|') ? '' : opening.replace(/(?<=[.!?:]) .*/, '');
}
