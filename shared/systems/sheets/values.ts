/** Plain numbers in a game's rows. */
import type { Field, Game } from '../../engine/game.ts';
import type { Sheet } from '../../engine/sheet.ts';
import { keyOf, type Term } from '../../engine/term.ts';

const plain = (term?: Term): number | undefined => (term?.type === 'number' ? term.value : undefined);
const fieldOn = ({ fields }: Sheet, name: string): Field | undefined =>
  fields.find((each) => keyOf(each.name) === keyOf(name));

export const readTerm = (text: string): Term => ({ type: 'name', name: text, key: keyOf(text) });
export const fieldsOf = (games: readonly Game[], part: 'sheet' | 'world'): Field[] =>
  games.flatMap((game) => game[part]);

export function valueOn(sheet: Sheet, name: string, _world?: Sheet): number | string | undefined {
  const start = fieldOn(sheet, name)?.start;
  return sheet.marked(name) ?? (start ? plain(start) : 0);
}

export function limitsOn(sheet: Sheet, name: string, _world?: Sheet): { min?: number; max?: number } {
  const field = fieldOn(sheet, name);
  return { min: plain(field?.min), max: plain(field?.max) };
}
