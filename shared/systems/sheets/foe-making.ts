/** Making foes from the little that a player types, or from a note. */
import type { Expression } from '../../dice/expression.ts';
import { asExpression } from '../../dice/parse.ts';
import { rollExpression, type Dice } from '../../dice/roll.ts';
import { allIn, keyOf } from '../../engine/term.ts';
import { termsOf } from '../../engine/terms-of.ts';
import { tidy } from '../../marks/words.ts';
import type { Owner } from '../../pages/directory.ts';
import { sameName } from '../../pages/names.ts';
import { readFigure } from '../../text/figures.ts';
import { figureWords, type Figure, type FoeMark } from './foe.ts';
import { foeOwner } from './holder.ts';
import { isCounted, rowsOf, type Play, type Row } from './sheet.ts';
import { Beginner } from './starting.ts';

export const MOST_FOES = 30;

/** What a foe is taken to have where neither a game nor the party says otherwise. */
const USUAL = { track: ['Health', 'Hit points', 'HP'], stat: ['Armour', 'Armor', 'AC'] } as const;

type Known = Pick<Row, 'name' | 'kind'>;

/** A figure as it was typed. Each foe rolls its dice for itself. */
interface Wanted extends Known {
  readonly amount: number | Expression;
  readonly most?: number;
}

const AMOUNT = String.raw`[-+−]?\d{0,3}d\d{1,3}(?: ?[-+] ?\d{1,4})?|[-+−]?\d{1,9}`;
const TYPED = new RegExp(
  String.raw`^(.*?[^\s:=])[ :=]{1,3}(${AMOUNT})(?: ?(?:of|/) ?(\d{1,9})| (with no limit))?$`,
  'i',
);

/** The game's sheet as a foe has it. What its moves use of a target comes first. */
function foeRows(play: Play): Row[] {
  const needed = targeted(play);
  const isNeeded = ({ name }: Row): number => Number(needed.has(keyOf(name)));
  return [...rowsOf(play, foeOwner(''))].sort((one, other) => isNeeded(other) - isNeeded(one));
}

/** The numbers that a foe might have: the game's, the party's, and the usual ones. */
function knownRows(play: Play, party: readonly Owner[]): Known[] {
  const rows = [...foeRows(play), ...party.flatMap((owner) => rowsOf(play, owner))];
  const usual = (['track', 'stat'] as const).flatMap((kind) => USUAL[kind].map((name) => ({ name, kind })));
  return [...rows.filter(({ kind }) => kind !== 'text' && kind !== 'condition'), ...usual];
}

/** Reads `Health 2d4, armour 12`, or `h 5, a 12`. A name that nobody has is a stat, unless it comes first or has a top. */
function readWanted(typed: string, known: readonly Known[]): Wanted[] {
  const listed = tidy(typed)
    .split(/[,;]/)
    .map((each) => each.trim())
    .filter(Boolean);
  return listed.map((each, index) => {
    const isBare = index === 0 && new RegExp(`^(?:${AMOUNT})$`).test(each);
    const first = known.find(({ kind }) => kind === 'track')?.name;
    const [, name, amount = '', most, noLimit] = TYPED.exec(isBare ? `${first} ${each}` : each) ?? [];
    const read = readFigure(amount) ?? asExpression(amount);
    if (!name || read === null) throw new Error(`“${each}” needs a name and a number, as in Armour 12 or Health 2d4.`);
    const row =
      known.find((other) => keyOf(other.name) === keyOf(name)) ??
      known.find((other) => name === name.toLowerCase() && keyOf(other.name).startsWith(keyOf(name)));
    const kind = most ? 'track' : noLimit ? 'item' : (row?.kind ?? (index === 0 ? 'track' : 'stat'));
    return { name: row?.name ?? name, kind, amount: read, most: most ? Number(most) : undefined };
  });
}

/** What a foe is offered before the player types: a note's sheet, else what its words say, else a track of the game's. */
export function offeredFigures(play: Play, party: readonly Owner[], note?: { owner: Owner; words: string }): string {
  const marked = note ? rowsOf(play, note.owner).filter(({ place, value }) => place && typeof value === 'number') : [];
  const listed = marked.map(({ name, kind, value, max }) => {
    const isFull = value === max || !isCounted({ kind });
    return figureWords({ name, value: Number(value), most: isFull && kind !== 'track' ? undefined : (max ?? 0) });
  });
  const names = new Set(knownRows(play, party).map(({ name }) => name));
  for (const name of note ? names : []) {
    const escaped = name.replace(/[^\p{L}\p{N} ]/gu, '.');
    const found = new RegExp(
      String.raw`(?<![\p{L}\p{N}])${escaped}[ \t:=|*_]{1,8}(${AMOUNT})(?![\p{L}\p{N}])`,
      'iu',
    ).exec(note?.words ?? '');
    if (found && !marked.some((row) => sameName(row.name, name))) listed.push(`${name} ${found[1]}`);
  }
  if (listed.length > 0) return listed.join(', ');
  const { name, given } = foeRows(play).find(({ kind }) => kind === 'track') ?? {};
  return given && TYPED.test(`${name} ${given.written}`) ? `${name} ${given.written}` : '';
}

/** `Goblin`, or `Goblin 1` to `Goblin 3`. Numbers go on from those that are in the fight. */
function namesFor({ state }: Play, name: string, count: number, party: readonly Owner[]): string[] {
  const isTaken = (each: string): boolean =>
    state.foes.has(foeOwner(each).path) || party.some((member) => sameName(member.name, each));
  const numbers = [...state.foes.values()].map(({ owner }) => {
    const [, stem = '', number] = /^(.*) (\d{1,6})$/.exec(owner.name) ?? [];
    return sameName(stem, name) ? Number(number) : 0;
  });
  const last = Math.max(isTaken(name) ? 1 : 0, ...numbers);
  return count === 1 && last === 0
    ? [name]
    : Array.from({ length: count }, (_, index) => `${name} ${last + index + 1}`);
}

/** The names that the game's moves read or change on a target. */
function targeted({ games }: Play): Set<string> {
  const terms = games.flatMap(({ moves }) => moves.flatMap(termsOf)).map(({ term }) => term);
  return new Set(terms.flatMap(allIn).flatMap((term) => (term.type === 'name' && term.target ? term.key : [])));
}

/** What the game would roll for a foe. It is rolled only if a move needs it of a target. */
function rolledStarts(play: Play, figures: readonly Figure[], dice: Dice): Figure[] {
  const beginner = new Beginner(play);
  const filled = { values: Object.fromEntries(figures.map(({ name, value }) => [name, value])), tops: {} };
  const needed = targeted(play);
  const lacking = beginner
    .rows(filled)
    .filter(
      ({ name, kind, value }) =>
        value === undefined && kind !== 'text' && needed.has(keyOf(name)) && !(name in filled.values),
    );
  if (lacking.length === 0) return [];
  // A derived value may rest on any of the others.
  const only = lacking.some(({ kind }) => kind === 'derived') ? undefined : lacking.map(({ name }) => name);
  return beginner.roll(filled, dice, only).map(({ name, value }) => {
    const isTrack = beginner.fields.some((field) => field.name === name && isCounted(field));
    return { name, value, ...(isTrack && { most: Math.max(0, value) }) };
  });
}

export interface Foes {
  readonly name: string;
  readonly count: number;
  /** As the player typed them. */
  readonly figures: string;
  readonly note?: Owner;
}

/** The marks that bring foes into the fight. Throws if the name, the count or a figure makes no sense. */
export function foeMarks(
  play: Play,
  party: readonly Owner[],
  { name, count, figures, note }: Foes,
  dice: Dice,
): FoeMark[] {
  if (!tidy(name)) throw new Error('Name the foe first.');
  if (!Number.isInteger(count) || count < 1 || count > MOST_FOES)
    throw new Error(`From 1 to ${MOST_FOES} foes can come at once.`);
  const wanted = readWanted(figures, knownRows(play, party));
  return namesFor(play, tidy(name), count, party).map((each) => {
    const stated = wanted.map(({ name, kind, amount, most }): Figure => {
      const rolled = typeof amount === 'number' ? amount : rollExpression(amount, dice).total;
      const value = kind === 'track' && typeof amount !== 'number' ? Math.max(1, rolled) : rolled;
      return isCounted({ kind })
        ? { name, value, most: most ?? (kind === 'track' ? Math.max(0, value) : 0) }
        : { name, value };
    });
    return {
      kind: 'foe',
      name: each,
      ...(note && { note: note.link }),
      figures: [...stated, ...rolledStarts(play, stated, dice)],
    };
  });
}
