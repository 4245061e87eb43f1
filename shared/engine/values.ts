/** The value of a name on a sheet, outside any move. */
import type { Dice } from '../dice/roll.ts';
import type { Throw } from '../dice/throw.ts';
import type { Field, Game } from './game.ts';
import { nameCalled } from './parse.ts';
import { throwerOf } from './pile.ts';
import { Reckoning } from './reckoning.ts';
import { Lacking, Scope, type Entry } from './scope.ts';
import type { Sheet } from './sheet.ts';
import { keyOf, type Term } from './term.ts';

export { hasDice } from './term.ts';

export interface Limits {
  readonly min?: number;
  readonly max?: number;
}

/** The fields of all the games in play. Where two have a name, the first game's stands. */
export function fieldsOf(games: readonly Game[], whose: 'sheet' | 'world'): Field[] {
  const fields = new Map<string, Field>();
  for (const { charts, [whose]: own } of games) {
    for (const field of own) if (!fields.has(keyOf(field.name))) fields.set(keyOf(field.name), { ...field, charts });
  }
  return [...fields.values()];
}

/** Works something out with no dice. Undefined if it needs some, or cannot be worked out. */
export function withoutDice<Result>(scope: Scope, work: (reckoning: Reckoning) => Result): Result | undefined {
  try {
    return work(
      new Reckoning(scope, () => {
        throw new Lacking('This has to be rolled.');
      }),
    );
  } catch {
    return undefined;
  }
}

function locate(own: Sheet, name: string, world = own): { scope: Scope; entry: Entry | null } {
  const scope = new Scope({ own, world, charts: [] });
  const entry = scope.find({ ...nameCalled(name), target: undefined });
  return { scope, entry: entry?.sheet === own ? entry : null };
}

/** What its marks say, or else its start. Undefined if the sheet has no such name, or its dice are still to be rolled. */
export function valueOn(sheet: Sheet, name: string, world?: Sheet): number | string | undefined {
  const { scope, entry } = locate(sheet, name, world);
  const value = entry ? withoutDice(scope, (reckoning) => reckoning.entry(entry)) : undefined;
  return typeof value === 'object' ? 0 : value;
}

export function limitsOn(sheet: Sheet, name: string, world?: Sheet): Limits {
  const { scope, entry } = locate(sheet, name, world);
  const limit = (term?: Term): number | undefined =>
    term && entry ? withoutDice(scope, (reckoning) => reckoning.number(term, entry)) : undefined;
  const [min, max] = [limit(entry?.field?.min), limit(entry?.field?.max)];
  return { ...(min !== undefined && { min }), ...(max !== undefined && { max }) };
}

/** Rolls what a field starts at, whatever its marks say. Throws if that needs a value which the sheet lacks. */
export function rollStart(sheet: Sheet, name: string, dice: Dice, world?: Sheet): { value: number; throws: Throw[] } {
  const { scope, entry } = locate(sheet, name, world);
  const throws: Throw[] = [];
  const start = entry?.field?.start;
  return { value: start ? new Reckoning(scope, throwerOf(dice, throws)).number(start, entry) : 0, throws };
}
