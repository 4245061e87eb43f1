/** A move of a game in play, from who tries it to the marks that it leaves. */
import type { Dice } from '../dice/roll.ts';
import { diceOf, type Throw } from '../dice/throw.ts';
import type { Effect, Game, Move, Outcome } from '../engine/game.ts';
import { rollMove, type Played, type Setup } from '../engine/play.ts';
import { knownIn, nameProblems, type Known } from '../engine/problems.ts';
import { allIn, keyOf, type Name, type Term } from '../engine/term.ts';
import { termsOf } from '../engine/terms-of.ts';
import { fieldsOf } from '../engine/values.ts';
import { copyState } from '../ledger/ledger.ts';
import { unlink } from '../markdown/links.ts';
import { struckFor } from '../marks/overruling.ts';
import { tidy } from '../marks/words.ts';
import type { Directory, Owner } from '../pages/directory.ts';
import { sameName } from '../pages/names.ts';
import { passingMark } from '../systems/calendar/time.ts';
import { builtInDeck } from '../systems/cards/built-in.ts';
import { PLAYING_CARDS } from '../systems/cards/card.ts';
import type { Deal } from '../systems/cards/draw.ts';
import { isIronMove } from '../systems/ironsworn/in-play.ts';
import { chosenOn, type MoveMark } from '../systems/moves/move.ts';
import { markOf } from '../systems/rolls/roll.ts';
import { changeMarks, tickMarks } from '../systems/sheets/changes.ts';
import { isFoe } from '../systems/sheets/holder.ts';
import { rowCalled, sheetOf } from '../systems/sheets/sheet.ts';
import { plainWords } from '../tables/calls.ts';
import type { Catalogue } from '../tables/catalogue.ts';
import { noSuchTable } from '../tables/links.ts';
import { rollTable } from '../tables/roll.ts';
import { foldApart } from './marks.ts';
import type { Mark, State } from './systems.ts';

/** The campaign at the place where a move is made. */
export interface Occasion {
  readonly games: readonly Game[];
  readonly state: State;
  readonly directory: Directory;
}

export interface Attempt extends Occasion {
  readonly move: Move;
  /** Null for nobody in particular, as when an oracle is asked. */
  readonly who: Owner | null;
  readonly target?: Owner | null;
  readonly set?: Setup['set'];
  readonly words?: string;
  /** Asked for only by an outcome that calls a table. */
  readonly catalogue?: () => Catalogue;
  /** Needed only by an outcome that draws a card. */
  readonly deal?: Deal;
}

/** The move of this name in the first game that has one. `Barrow Road: Strike` says which game. */
export function findMove(games: readonly Game[], name: string): Move | undefined {
  const key = keyOf(name);
  const first = (nameOf: (move: Move, game: Game) => string): Move | undefined =>
    games.flatMap((game) => game.moves.find((move) => keyOf(nameOf(move, game)) === key) ?? [])[0];
  return first((move) => move.name) ?? first((move, game) => game.name + move.name);
}

/** A move that has been fitted to its roller is found by its name. */
export function gameOf(games: readonly Game[], move: Move): Game | undefined {
  return (
    games.find(({ moves }) => moves.includes(move)) ??
    games.find(({ moves }) => moves.some(({ name }) => name === move.name))
  );
}

/** The names that a game can use in this campaign: those of every game, and whatever is on anybody's sheet. */
export function knownAt({ games, state }: Pick<Occasion, 'games' | 'state'>): Known {
  const held = [...state.stats.values(), ...state.tracks.values(), ...state.details.values()];
  return knownIn(
    games,
    held.map(({ name }) => name),
  );
}

/** Whether it matters who makes the move: it reads or changes something that is not the world's or a target's. */
export function usesSheet({ games, state }: Pick<Occasion, 'games' | 'state'>, move: Move): boolean {
  const held = [...state.stats.values(), ...state.tracks.values(), ...state.details.values()];
  const keys = new Set(
    [...fieldsOf(games, 'sheet'), ...held.filter(({ owner }) => owner)].map(({ name }) => keyOf(name)),
  );
  return termsOf(move).some(({ term }) =>
    allIn(term).some((each) => each.type === 'name' && !each.target && keys.has(each.key)),
  );
}

/** With nobody to make the move, the world stands in, and has a new character's values beside its own. */
function gamesFor({ games, who }: Pick<Attempt, 'games' | 'who'>): readonly Game[] {
  return who ? games : games.map((game) => ({ ...game, world: [...game.world, ...game.sheet] }));
}

/** The sheets that a roll's names are read from. */
export function sheetsFor(
  attempt: Pick<Attempt, 'games' | 'state' | 'who' | 'target'>,
): Pick<Setup, 'own' | 'world' | 'target'> {
  const { state, who, target } = attempt;
  const play = { games: gamesFor(attempt), state };
  const world = sheetOf(play, null);
  return { own: who ? sheetOf(play, who) : world, world, ...(target && { target: sheetOf(play, target) }) };
}

export function setupFor(attempt: Omit<Attempt, 'directory'>): Setup {
  const { games, move, who, set } = attempt;
  const { state } = isIronMove(move) ? move.before(attempt, who, set) : attempt;
  return {
    move: isIronMove(move) ? move.fit({ games: gamesFor(attempt), state }, who, set) : move,
    charts: gameOf(games, move)?.charts ?? [],
    ...sheetsFor({ ...attempt, state }),
    set,
  };
}

/** The Move mark, and then what it brings about. None is stamped. */
export type MoveMarks = [MoveMark, ...Mark[]];

/** Throws, saying why, if the move cannot be made. */
export function playMove(attempt: Attempt, dice: Dice): MoveMarks {
  const played = roll(attempt, dice);
  return withEffects(attempt, moveMark(attempt, played), played, [played.outcome, ...played.also], { dice });
}

/** A move as it stands in a page: its mark, and those that it brought about. */
export interface Made {
  readonly mark: MoveMark;
  readonly brought?: readonly Mark[];
}

/** The move made again with other choices, on the dice that fell before. Only those that it lacks come from `dice`. */
export function amendMove(attempt: Attempt, { mark, brought }: Made, dice: Dice): MoveMarks {
  const played = roll(attempt, sameDice(mark.throws, dice));
  const rows = [played.outcome, ...played.also];
  const amended = withEffects(attempt, moveMark(attempt, played), played, rows, {
    dice: sameDice(mark.then ?? [], dice),
    brought,
  });
  const { move, who } = attempt;
  if (!isIronMove(move)) return amended;
  const [made, ...paid] = move.burnedAgain(mark, amended[0], attempt, who) ?? amended;
  return [made, ...(brought && move.comesToSame(mark, made) ? brought : paid)];
}

/** The mark with another of its move's outcomes in place of the one that fell, and with what that one brings about. */
export function overruleMove(attempt: Attempt, { mark, brought }: Made, result: string, dice: Dice): MoveMarks {
  const { outcomes } = attempt.move;
  const row = (also: boolean, name: string): Outcome | [] =>
    outcomes.find((each) => each.also === also && sameName(each.name, name)) ?? [];
  const rows = [row(false, result), ...mark.also.map((name) => row(true, name))].flat();
  const overruled = { ...mark, result, fell: struckFor(result, mark) };
  // The roll is gone through again only so that an effect can name its parts.
  const played = roll({ ...attempt, move: { ...attempt.move, outcomes: [] } }, sameDice(mark.throws, dice));
  return withEffects(attempt, overruled, played, rows, { dice: sameDice(mark.then ?? [], dice), brought });
}

/** What a mark says was tried, for making it again. Null if no game in play has its move any longer. */
export function attemptOf(mark: MoveMark, occasion: Occasion, who: Owner | null): Attempt | null {
  const { games, state, directory } = occasion;
  const move = (mark.game && findMove(games, mark.game + mark.move)) || findMove(games, mark.move);
  if (!move) return null;
  const target = mark.target === undefined ? null : holderCalled({ state, directory }, mark.target);
  return { games, state, directory, move, who, target, set: chosenOn(mark), words: mark.words };
}

/** The foe, character or note of this name. A `[[link]]` is never a foe. */
export function holderCalled({ state, directory }: Pick<Occasion, 'state' | 'directory'>, name: string): Owner | null {
  const foe = [...state.foes.values()].find(({ owner }) => sameName(owner.name, name));
  return foe?.owner ?? directory.owner(name.trim().replace(/^\[\[(.*)\]\]$/, '$1'));
}

function roll(attempt: Attempt, dice: Dice): Played {
  const { games, move, target, set = {} } = attempt;
  const setup = setupFor(attempt);
  if (move.hasTarget && !target && !Object.keys(set).some((name) => /^target['’]s /i.test(name))) {
    throw new Error(`“${move.name}” needs a target.`);
  }
  const known = knownAt(attempt);
  const added = new Set([...known.added, ...Object.keys(set).map(keyOf)]);
  const [problem] = move.line > 0 ? nameProblems(move, setup, { ...known, added }) : [];
  if (problem) throw new Error(`${gameOf(games, move)?.name}, line ${problem.line}: ${problem.message}`);
  return rollMove(setup, dice);
}

function moveMark({ games, move, who, target, words = '' }: Attempt, played: Played): MoveMark {
  const game = gameOf(games, move);
  const isShadowed = game !== games.find(({ moves }) => moves.some(({ name }) => sameName(name, move.name)));
  const { choices, throws, numbers } = played;
  return {
    kind: 'move',
    ...(who && !isFoe(who) && { owner: who.link }),
    move: move.name,
    ...(isShadowed && { game: game?.name }),
    ...(tidy(words) && { words: tidy(words) }),
    ...(target && { target: isFoe(target) ? target.name : `[[${target.link}]]` }),
    choices,
    throws,
    numbers,
    ...(who && isFoe(who) && { notes: [`by ${who.name}`] }),
    result: played.outcome.name,
    also: [...new Set(played.also.map(({ name }) => name))],
  };
}

/** Dice that show what `throws` showed, die for die of each size, and then go on to `dice`. */
function sameDice(throws: readonly Throw[], dice: Dice): Dice {
  const fallen = diceOf(throws);
  return (sides, fate) => {
    const at = fallen.findIndex((die) => die.sides === (fate ? 'F' : sides));
    const [die] = at < 0 ? [] : fallen.splice(at, 1);
    return die ? die.face + (fate ? 2 : 0) : dice(sides, fate);
  };
}

/** Where the effects get their chance from. A table or a draw that was `brought` about before keeps its result. */
interface Chance {
  readonly dice: Dice;
  readonly brought?: readonly Mark[];
}

/** What an effect is worked out with. `state` has taken in the effects before it. */
interface Effecting extends Attempt {
  readonly played: Played;
  readonly dice: Dice;
  readonly earlier: Mark[];
  /** The dice of amounts, which the Move mark records. */
  readonly thrown: Throw[];
}

function withEffects(
  attempt: Attempt,
  mark: MoveMark,
  played: Played,
  rows: readonly Outcome[],
  chance: Chance,
): MoveMarks {
  const { directory } = attempt;
  const state = copyState(attempt.state);
  const at: Effecting = {
    ...attempt,
    state,
    played,
    dice: chance.dice,
    earlier: [...(chance.brought ?? [])],
    thrown: [],
  };
  const brought = rows
    .flatMap(({ effects }) => effects)
    .flatMap((effect) => {
      const marks = effectMarks(effect, at);
      for (const each of marks) {
        const owner = directory.owner(each.owner);
        foldApart(state, each, { place: { page: '', line: 0 }, owner, directory });
      }
      return marks;
    });
  const { then: _, says: __, ...rest } = mark;
  const says = unlink(plainWords(rows.flatMap(({ text }) => text ?? []).join(' ')));
  const made = { ...rest, ...(at.thrown.length > 0 && { then: at.thrown }), ...(says && { says }) };
  const { move, who } = attempt;
  return isIronMove(move) ? move.finish(made, attempt, who) : [made, ...brought];
}

function effectMarks(effect: Effect, at: Effecting): Mark[] {
  switch (effect.type) {
    case 'table':
      return [tableMark(effect.name, at)];
    case 'card':
      return cardMarks(effect, at);
    case 'condition':
      return sheetMarks(effect.of, 'by', effect.gained ? 1 : -1, at);
    case 'change':
      return sheetMarks(effect.of, effect.how, amountOf(effect.amount, at), at);
    case 'time': {
      const count = amountOf(effect.amount, at);
      return count > 0 ? [passingMark(at.state, { [effect.unit]: count })] : [];
    }
  }
}

function amountOf(amount: Term, { played, dice, thrown }: Effecting): number {
  const { value, throws } = played.amountOf(amount, dice);
  thrown.push(...throws);
  return value;
}

/** A condition is gained by any rise, and lost by any fall. So `mark Stress` and `Shaken +1` both do as they say. */
function sheetMarks(of: Name, how: 'by' | 'to', amount: number, at: Effecting): Mark[] {
  const { state, who, target, played } = at;
  const play = { games: gamesFor(at), state };
  const chosen = of.target ? undefined : played.choices.find(({ name }) => keyOf(name) === of.key);
  const name = chosen?.value ?? of.name;
  if (of.target && !target) return [];
  const isWorlds = !of.target && !rowCalled(play, who, name) && rowCalled(play, null, name);
  const owner = of.target ? (target ?? null) : isWorlds ? null : who;
  const row = rowCalled(play, owner, name);
  const isCondition = row
    ? row.kind === 'condition'
    : [...state.details.values()].some((each) => each.sort === 'condition' && keyOf(each.name) === keyOf(name));
  if (!isCondition) return changeMarks(play, owner, name, how === 'by' ? { by: amount } : { to: amount });
  return amount === 0 && how === 'by' ? [] : tickMarks(play, owner, row?.name ?? name, amount > 0);
}

function tableMark(name: string, { games, move, catalogue, earlier, dice }: Effecting): Mark {
  const tables = catalogue?.();
  const path = gameOf(games, move)?.path;
  const table = tables?.find({ name }, tables.tables.find(({ set }) => set.path === path)?.set);
  if (!tables || !table) throw new Error(noSuchTable(name));
  const at = earlier.findIndex((mark) => mark.kind === 'table' && mark.throws[0]?.table === table.name);
  const [kept] = at < 0 ? [] : earlier.splice(at, 1);
  if (kept) return kept;
  const { throws, result } = rollTable(table, tables, dice);
  return markOf({ throws, result }, false);
}

function cardMarks(
  { deck = PLAYING_CARDS, count }: Effect & { type: 'card' },
  { state, earlier, deal }: Effecting,
): Mark[] {
  const isOfDeck = (mark: Mark): boolean => 'deck' in mark && sameName(mark.deck, builtInDeck(deck)?.name ?? deck);
  const last = earlier.filter((mark) => mark.kind === 'draw' && isOfDeck(mark))[count - 1];
  const kept = last ? earlier.slice(0, earlier.indexOf(last) + 1).filter(isOfDeck) : [];
  for (const mark of kept) earlier.splice(earlier.indexOf(mark), 1);
  if (last) return kept;
  if (!deal) throw new Error('No card can be drawn here.');
  return deal(state, { deck, count });
}
