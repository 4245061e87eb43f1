/** What `sortes move` does. */
import type { Dice } from '#shared/dice/roll.ts';
import { withTyped } from '#shared/dice/typed.ts';
import type { Move } from '#shared/engine/game.ts';
import { oddsOf } from '#shared/engine/odds.ts';
import { nameCalled } from '#shared/engine/parse.ts';
import { fieldOn, listed } from '#shared/engine/scope.ts';
import { keyOf } from '#shared/engine/term.ts';
import type { Ledger } from '#shared/game/ledger.ts';
import { printMark } from '#shared/game/marks.ts';
import {
  findMove,
  holderCalled,
  knownAt,
  playMove,
  setupFor,
  usesSheet,
  type Attempt,
  type MoveMarks,
  type Occasion,
} from '#shared/game/moves.ts';
import type { Owner } from '#shared/pages/directory.ts';
import { drawForMove, type Deal } from '#shared/systems/cards/draw.ts';
import { rulebookOf } from '#shared/systems/ironsworn/in-play.ts';
import type { Catalogue } from '#shared/tables/catalogue.ts';
import { readCatalogue, readDecks } from './catalogue.ts';
import { readPlay } from './playing.ts';
import { nextStamp, rollOn } from './rolling.ts';

export interface MoveOptions {
  readonly who?: string;
  readonly target?: string;
  readonly set?: Readonly<Record<string, string>>;
  readonly faces?: string;
  readonly burn?: boolean;
  readonly json?: boolean;
}

interface Made {
  readonly outcome: string;
  readonly also: readonly string[];
  /** Null where counting would take too long. */
  readonly odds: Record<string, number> | null;
  readonly marks: readonly string[];
}

const MOST_LISTED = 20;

function moveCalled(ledger: Ledger, name: string): Move {
  const { games } = ledger;
  const move = findMove(games, name);
  if (move) return move;
  for (const { path } of ledger.directory.ofKind('game')) {
    const [fault] = ledger.summary(path)?.faults ?? [];
    if (fault) throw new Error(`No move is called “${name}”, and ${path} cannot be read. ${fault}`);
  }
  const names = games.flatMap(({ moves }) => moves.map((each) => each.name));
  if (games.length === 0) throw new Error('This campaign has no game. A game is a page in its folder games/.');
  const known = names.length > 0 && names.length <= MOST_LISTED ? ` The moves are ${listed(names, 'and')}.` : '';
  const unread = games.flatMap(({ path, moves, problems }) =>
    moves.length === 0 && problems[0] ? ` ${path} gives none: ${problems[0].message}` : [],
  );
  throw new Error(`No move is called “${name}”.${known}${unread.join('')}`);
}

export function holder(occasion: Occasion, name: string): Owner {
  const owner = holderCalled(occasion, name);
  if (!owner) throw new Error(`No character, note or foe is called “${name}”.`);
  return owner;
}

export function livingIn({ directory, state }: Occasion): Owner[] {
  return directory.ofKind('character').filter(({ path }) => !state.departures.has(path));
}

/** Unless one is named, it is the only character in the story, or nobody where no sheet comes into it. */
function roller(occasion: Occasion, move: Move, name: string | undefined): Owner | null {
  if (name !== undefined) return holder(occasion, name);
  const characters = livingIn(occasion);
  const needsSheet = usesSheet(occasion, move);
  if (!needsSheet && move.inputs.some(({ type }) => type === 'oracle')) return null;
  if (characters.length <= 1) return characters[0] ?? null;
  if (!needsSheet) return null;
  throw new Error(`Say with --who which character makes this move: ${listed(characters.map((each) => each.name))}.`);
}

/** A slip in a name must not pass for the default. */
function checkSet(attempt: Attempt): void {
  const { move, set = {} } = attempt;
  const known = knownAt(attempt);
  const own = [...move.inputs, ...move.roll].flatMap(({ name }) => (name ? keyOf(name) : []));
  for (const typed of Object.keys(set)) {
    const { name, key } = nameCalled(typed);
    if (own.includes(key) || known.added.has(key) || fieldOn(known, name)) continue;
    const names = move.inputs.map((input) => input.name);
    throw new Error(
      `“${move.name}” has nothing called “${typed}” to set.${names[0] ? ` It takes ${listed(names, 'and')}.` : ''}`,
    );
  }
}

/** The move with momentum burned, or as it was where that would gain nothing. */
async function burned(attempt: Attempt, marks: MoveMarks): Promise<MoveMarks> {
  const rulebook = rulebookOf(attempt.games);
  if (!rulebook) throw new Error('Only Ironsworn and Starforged have momentum to burn.');
  const { burning } = await import('#shared/systems/ironsworn/made.ts');
  const burn = burning(rulebook, marks[0], attempt, attempt.who);
  if (!burn) console.error('sortes: Momentum is not burned, as it would not better this outcome.');
  return burn ? [...burn.marks] : marks;
}

export async function makeMove(folder: string, name: string, options: MoveOptions): Promise<Made> {
  const { campaign, ledger } = await readPlay(folder);
  let tables: Catalogue | undefined;
  const catalogue = (): Catalogue => (tables ??= readCatalogue(campaign, ledger));
  const deal: Deal = (state, drawing) =>
    rollOn(undefined, (dice) => drawForMove(readDecks(campaign, ledger), state, dice, drawing));
  const occasion = { games: ledger.games, state: ledger.latest(), directory: ledger.directory };
  const move = moveCalled(ledger, name);
  const target = options.target === undefined ? null : holder(occasion, options.target);
  const attempt = {
    ...occasion,
    move,
    who: roller(occasion, move, options.who),
    target,
    set: options.set,
    catalogue,
    deal,
  };
  checkSet(attempt);

  const play = (dice: Dice): MoveMarks => playMove(attempt, dice);
  const rolled = options.faces === undefined ? rollOn(undefined, play) : withTyped(options.faces, play);
  const marks = options.burn ? await burned(attempt, rolled) : rolled;
  const odds = options.json ? oddsOf(setupFor(attempt)) : null;
  return {
    outcome: marks[0].result,
    also: marks[0].also,
    odds: odds && Object.fromEntries(odds.outcomes.flatMap(({ name, chance }) => (name ? [[name, chance]] : []))),
    marks: marks.map((mark, at) => printMark({ ...mark, stamp: nextStamp(at > 0) })),
  };
}
