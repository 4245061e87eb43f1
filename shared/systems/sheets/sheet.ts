/** One owner's sheet: the rows that the games in play give it, and what its marks have added. */
import type { Field, Game } from '../../engine/game.ts';
import { readTerm } from '../../engine/parse.ts';
import { fieldOn } from '../../engine/scope.ts';
import type { Sheet } from '../../engine/sheet.ts';
import { keyOf, type Term } from '../../engine/term.ts';
import { fieldsOf, limitsOn, valueOn } from '../../engine/values.ts';
import { ownedKey } from '../../ledger/key.ts';
import type { Place } from '../../marks/kind.ts';
import type { Owner } from '../../pages/directory.ts';
import type { Fact, FactsState } from '../facts/fact.ts';
import { isFoe } from './holder.ts';
import { heldBy, type Detail, type Held, type SheetsState, type Track } from './state.ts';

/** All that a sheet follows from. */
export interface Play {
  readonly games: readonly Game[];
  readonly state: SheetsState & FactsState;
}

/** One thing on a sheet as it stands. An item is a track with no top. */
export interface Row {
  readonly owner: Owner | null;
  readonly name: string;
  readonly kind: Field['kind'];
  /** A condition's is 1 or 0. Undefined while its dice are unrolled, or its formula cannot be worked out. */
  readonly value: number | string | undefined;
  /** A track's or an item's limits. */
  readonly min?: number;
  readonly max?: number;
  /** The condition that keeps it from rising now. */
  readonly stoppedBy?: string;
  /** The line that last changed it, if any has. */
  readonly place?: Place;
  /** Its row in a game, unless the player added it. */
  readonly given?: Field;
}

const number = (value: number | undefined): Term | undefined =>
  value === undefined ? undefined : { type: 'number', value };

/** The Fact that stands while a condition holds. A foe's is the world's: `Goblin 2 is Shaken`. */
export function conditionAsFact(owner: Owner | null, name: string): Pick<Fact, 'owner' | 'name'> {
  return owner && isFoe(owner) ? { owner: null, name: `${owner.name} is ${name}` } : { owner, name };
}

export function conditionOn({ facts }: FactsState, owner: Owner | null, name: string): Fact | undefined {
  const fact = conditionAsFact(owner, name);
  return facts.get(ownedKey(fact.owner, fact.name));
}

/** The Facts that no sheet shows as a ticked box. */
export function unboxedFacts(play: Play): Fact[] {
  const { facts, foes } = play.state;
  const conditions = [...facts.values()].filter(({ isCondition }) => isCondition);
  if (conditions.length === 0) return [...facts.values()];
  const owners = new Set([...conditions, ...foes.values()].map(({ owner }) => owner));
  const boxed = new Set(
    [...owners].flatMap((owner) =>
      [...markedFields(play, owner).values()].map(
        ({ field }) => field.kind === 'condition' && conditionOn(play.state, owner, field.name),
      ),
    ),
  );
  return [...facts.values()].filter((fact) => !fact.isCondition || !boxed.has(fact));
}

export function givenFields(games: readonly Game[], owner: Owner | null): readonly Field[] {
  return fieldsOf(games, owner ? 'sheet' : 'world');
}

/** A formula that cannot be read has no value, and so says so wherever it is used. */
function formula(written: string): Term {
  try {
    return readTerm(written);
  } catch {
    return { type: 'name', name: written, key: '' };
  }
}

const detailField = ({ name, sort, written }: Detail): Field => ({
  name,
  kind: sort,
  written,
  line: 0,
  ...(sort === 'derived' && { start: formula(written) }),
});

/** With no floor stated, a track stops at 0, unless its marks have already taken it below. */
function withLimits(field: Field, track: Track | undefined): Field {
  const min = number(track?.least) ?? field.min ?? ((track?.value ?? 0) < 0 ? undefined : number(0));
  return { ...field, min, max: number(track?.most) ?? field.max };
}

/** A field, with the mark's value and line if it has one. */
interface Marked {
  readonly field: Field;
  readonly given?: Field;
  readonly held?: Held;
  readonly value?: number | string;
}

/** The sheets that some games give, before any mark, by `keyOf`. */
type Blanks = Readonly<Record<'sheet' | 'world', ReadonlyMap<string, Marked>>>;

const BLANKS = new WeakMap<readonly Game[], Blanks>();

function blanksOf(games: readonly Game[]): Blanks {
  const blank = (whose: keyof Blanks): Map<string, Marked> =>
    new Map(
      fieldsOf(games, whose).map((given) => [
        keyOf(given.name),
        { field: isCounted(given) ? withLimits(given, undefined) : given, given },
      ]),
    );
  const blanks = BLANKS.get(games) ?? { sheet: blank('sheet'), world: blank('world') };
  BLANKS.set(games, blanks);
  return blanks;
}

/** The game's fields and then the player's own, by `keyOf`. */
function markedFields({ games, state }: Play, owner: Owner | null): Map<string, Marked> {
  const all = new Map(blanksOf(games)[owner ? 'sheet' : 'world']);
  const put = (held: Held, own: Field, value?: number | string): void => {
    const { given } = all.get(keyOf(held.name)) ?? {};
    // A stat and a track of one name are both kept, as they were before either could be named in a roll.
    const isTaken = all.get(keyOf(held.name))?.held !== undefined;
    all.set(isTaken ? `${own.kind}\n${held.name}` : keyOf(held.name), {
      field: own,
      given: isTaken ? undefined : given,
      held,
      value,
    });
  };
  const plain = (name: string, kind: Field['kind']): Field => ({ name, kind, written: '', line: 0 });

  for (const stat of heldBy(state.stats, owner)) put(stat, plain(stat.name, 'stat'), stat.value);
  for (const track of heldBy(state.tracks, owner)) {
    const { given } = all.get(keyOf(track.name)) ?? {};
    const field =
      given && isCounted(given) ? { ...given, name: track.name } : plain(track.name, track.most ? 'track' : 'item');
    put(track, withLimits(field, track), track.value);
  }
  for (const detail of heldBy(state.details, owner)) {
    put(detail, detailField(detail), detail.sort === 'text' ? detail.written : undefined);
  }
  // A condition that is on anyone's sheet can befall anyone else.
  for (const detail of state.details.values()) {
    if (detail.sort === 'condition' && !all.has(keyOf(detail.name)) && conditionOn(state, owner, detail.name)) {
      all.set(keyOf(detail.name), { field: detailField(detail) });
    }
  }
  for (const [key, each] of all) {
    if (each.field.kind === 'condition')
      all.set(key, { ...each, value: conditionOn(state, owner, each.field.name) ? 1 : 0 });
  }
  return all;
}

const asSheet = (all: ReadonlyMap<string, Marked>, owner: Owner | null): Sheet => ({
  name: owner?.name ?? 'The world',
  fields: [...all.values()].map(({ field }) => field),
  marked: (name) => all.get(keyOf(name))?.value,
});

/** The sheet as the engine reads it. The world is the owner `null`. */
export function sheetOf(play: Play, owner: Owner | null): Sheet {
  return asSheet(markedFields(play, owner), owner);
}

/**
 * Everything on a sheet with its present value: the game's rows in their order, then the player's own. What is drawn
 * on a card is left out, unless that is one of `cards`.
 */
export function rowsOf(play: Play, owner: Owner | null, cards: readonly string[] = []): Row[] {
  return rowsWhere(play, owner, ({ field, given }) => {
    const { hidden, card } = given ?? field;
    return !hidden || (card !== undefined && cards.some((each) => keyOf(each) === keyOf(card)));
  });
}

/** The same, with each track that its game draws elsewhere, such as an asset's meter, once a mark has changed it. */
export function rowsInFull(play: Play, owner: Owner | null): Row[] {
  return rowsWhere(play, owner, ({ field, given, held }) => !(given ?? field).hidden || held !== undefined);
}

function rowsWhere(play: Play, owner: Owner | null, isWanted: (marked: Marked) => boolean): Row[] {
  const all = markedFields(play, owner);
  const sheet = asSheet(all, owner);
  const world = owner ? sheetOf(play, null) : undefined;
  const wanted = [...all.values()].filter(isWanted);
  return wanted.map(({ field, given, held, value }) => {
    const { name, kind } = field;
    // Limits are asked of the field itself, which may share its name with another.
    const own = fieldOn(sheet, name) === field ? sheet : { ...sheet, fields: [field, ...sheet.fields] };
    const limits = isCounted(field) && limitsOn(own, name, world);
    const stoppedBy = field.stoppedBy?.find((condition) => conditionOn(play.state, owner, condition));
    return {
      ...(stoppedBy && { stoppedBy }),
      owner,
      name,
      kind,
      value: value ?? valueOn(sheet, name, world),
      ...limits,
      place: held?.place,
      given,
    };
  });
}

export function rowCalled(play: Play, owner: Owner | null, name: string): Row | undefined {
  const named = rowsWhere(play, owner, ({ field }) => keyOf(field.name) === keyOf(name));
  return named.find(isCounted) ?? named[0];
}

export function isCounted({ kind }: Pick<Row, 'kind'>): boolean {
  return kind === 'track' || kind === 'item';
}
