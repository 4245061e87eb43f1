/** What the names of a move stand for, before any die falls. */
import { readFigure } from '../text/figures.ts';
import type { Chart, Field, Input, Move, Option } from './game.ts';
import { nameCalled, readTerm } from './parse.ts';
import type { Sheet } from './sheet.ts';
import { keyOf, type Name, type Term } from './term.ts';

/** A move as someone is about to roll it. */
export interface Setup {
  readonly move: Move;
  readonly charts: readonly Chart[];
  readonly own: Sheet;
  readonly world: Sheet;
  readonly target?: Sheet;
  /** By name: the label of a choice's option, or a value in place of what is asked, rolled or on a sheet. */
  readonly set?: Readonly<Record<string, string | number>>;
}

/** The page is sound, but a sheet lacks something that the roll needs. */
export class Lacking extends Error {}

/** Something on a sheet: what its marks say, or else its field. */
export interface Entry {
  readonly sheet: Sheet;
  readonly name: string;
  readonly field?: Field;
  readonly marked?: number | string;
}

const fieldIndexes = new WeakMap<readonly Field[], Map<string, Field>>();

export function fieldOn({ fields }: Pick<Sheet, 'fields'>, name: string): Field | undefined {
  let index = fieldIndexes.get(fields);
  if (!index) {
    index = new Map([...fields].reverse().map((field) => [keyOf(field.name), field]));
    fieldIndexes.set(fields, index);
  }
  return index.get(keyOf(name));
}

export function listed(names: readonly string[], word = 'or'): string {
  return names.length > 1 ? `${names.slice(0, -1).join(', ')} ${word} ${names.at(-1)}` : names.join();
}

const setKey = ({ key, target }: Pick<Name, 'key' | 'target'>): string => (target ? `'${key}` : key);

export class Scope {
  readonly setup: Omit<Setup, 'move'>;
  /** What each choice and question of the move has come to, by its key. */
  readonly chosen = new Map<string, Option & { readonly input: Input }>();
  readonly #set = new Map<string, string | number>();
  readonly #entries = new Map<Sheet, Map<string, Entry | null>>();

  /** Throws if something is set to what it cannot be. */
  constructor(setup: Omit<Setup, 'move'>, inputs: readonly Input[] = []) {
    this.setup = setup;
    for (const [name, value] of Object.entries(setup.set ?? {})) {
      this.#set.set(setKey(nameCalled(name.trim())), typeof value === 'string' ? (readFigure(value) ?? value) : value);
    }
    for (const input of inputs) this.chosen.set(keyOf(input.name), { ...this.#optionOf(input), input });
  }

  /** What was set in place of a part of the roll. */
  given(key: string): string | number | undefined {
    return this.#set.get(key);
  }

  /** Where a name is found when it is read from `sheet`: there, or else on the world's. */
  find(name: Name, sheet = this.setup.own): Entry | null {
    const { target, world } = this.setup;
    if (!name.target) return this.#entry(sheet, name) ?? this.#entry(world, name);
    if (!target) throw new Lacking(`This needs a target, whose ${name.name} it uses.`);
    return this.#entry(target, name);
  }

  #entry(sheet: Sheet, { name, key }: Name): Entry | null {
    let entries = this.#entries.get(sheet);
    if (!entries) this.#entries.set(sheet, (entries = new Map()));
    let entry = entries.get(key);
    if (entry === undefined) {
      const field = fieldOn(sheet, name);
      const given = this.#set.get(setKey({ key, ...(sheet === this.setup.target && { target: true }) }));
      const marked = given ?? (field?.kind === 'derived' ? undefined : sheet.marked(field?.name ?? name));
      entry = field || marked !== undefined ? { sheet, name: field?.name ?? name, field, marked } : null;
      entries.set(key, entry);
    }
    return entry;
  }

  #optionOf(input: Input): Option {
    const given = this.#set.get(keyOf(input.name));
    if (input.type === 'ask')
      return { label: '', value: given === undefined ? input.usual : this.#answer(input, given) };
    const { options } = input;
    const option =
      given === undefined
        ? options[0]
        : (options.find(
            ({ label }) => (readFigure(label) ?? keyOf(label)) === (typeof given === 'number' ? given : keyOf(given)),
          ) ?? options.find(({ value }) => value.type === 'number' && value.value === given));
    if (option) return option;
    throw new Error(`${input.name} can be ${listed(options.map(({ label }) => label))}, not “${given}”.`);
  }

  /** A number, dice, or something on the sheet. */
  #answer({ name }: Input, given: string | number): Term {
    if (typeof given === 'number' && Number.isSafeInteger(given)) return { type: 'number', value: given };
    const refusal = `${name} must be a whole number, not “${given}”.`;
    let term: Term;
    try {
      term = readTerm(String(given));
    } catch (error) {
      throw new Error(refusal, { cause: error });
    }
    if (term.type === 'name' && !this.find(term)) throw new Error(refusal);
    return term;
  }
}
