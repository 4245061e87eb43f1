import * as z from 'zod/mini';
import { isOneSlip } from '../text/slips.ts';

/** One system's settings: a map under `key` in the front matter of `campaign.md`. */
export interface SettingsSection<Values extends object> {
  readonly key: string;
  readonly defaults: Values;
  readonly schema: { readonly [Name in keyof Values]: z.core.$ZodType<Values[Name]> };
  /** A player may have kept a note of their own under its key, which is then no problem. */
  readonly mayBeNote?: true;
}

/** A switch as people type one. */
export const onOrOff = z.union([z.boolean(), z.stringbool()]);

/** A whole number from `least` to `most`, in quotes or not. */
export function wholeWithin(least: number, most: number): z.core.$ZodType<number> {
  const unquoted = (value: unknown): unknown => (typeof value === 'string' && /^ *\d+ *$/.test(value) ? +value : value);
  return z.pipe(z.transform(unquoted), z.int().check(z.gte(least), z.lte(most)) as z.core.$ZodType<number>);
}

/** One of `choices`, in any letter case, with spaces or hyphens between its words. */
export function oneOf<const Choice extends string>(choices: readonly Choice[]): z.core.$ZodType<Choice> {
  const spelled = (value: unknown): unknown => choices.find((choice) => looseKey(choice) === looseKey(String(value)));
  const known = z.custom<Choice>((choice) => choice !== undefined);
  return z.pipe(z.transform(spelled), known as z.core.$ZodType<Choice>);
}

const looseKey = (key: string): string => key.toLowerCase().replace(/[\s_-]/g, '');

/** The value under a key, in any letter case. */
export function entryOf(map: object, key: string): unknown {
  return Object.entries(map).findLast(([name]) => looseKey(name) === looseKey(key))?.[1];
}

/** Whether a value has nothing like any of these settings in it, even misspelled: `party: the Wolves`. */
export function isOwnNote(given: unknown, names: readonly string[]): boolean {
  if (typeof given !== 'object' || given === null || Array.isArray(given)) return true;
  const typed = Object.keys(given).map(looseKey);
  const isLike = (name: string): boolean =>
    typed.some((key) => key.startsWith(name.slice(0, 4)) || isOneSlip(key, name));
  return typed.length > 0 && !names.map(looseKey).some(isLike);
}

export function howToSet({ schema }: SettingsSection<object>): string {
  return `Its settings go below it, indented, one to a line: ${Object.keys(schema).join(', ')}.`;
}

/** A setting that is left out takes its default. So does one that cannot be read, and `problems` says so. */
export function readSettings<Values extends object>(
  section: SettingsSection<Values>,
  frontMatter: Readonly<Record<string, unknown>>,
): { values: Values; problems: string[] } {
  const given = entryOf(frontMatter, section.key) ?? {};
  const values = { ...section.defaults };
  const names = Object.keys(section.schema) as (keyof Values & string)[];
  if (section.mayBeNote && isOwnNote(given, names)) return { values, problems: [] };
  const known = howToSet(section);
  if (typeof given !== 'object' || Array.isArray(given)) {
    return { values, problems: [`“${section.key}” cannot be ${JSON.stringify(given)}. ${known}`] };
  }
  const problems = Object.keys(given)
    .filter((typed) => !names.some((name) => looseKey(name) === looseKey(typed)))
    .map((typed) => `“${section.key}” has no setting “${typed}”. ${known}`);
  for (const name of names) {
    const value = entryOf(given, name);
    if (value === undefined || value === null) continue;
    const read = z.safeParse(section.schema[name], value);
    if (read.success) values[name] = read.data as Values[typeof name];
    else {
      const [typed, usual] = [value, section.defaults[name]].map((each) => JSON.stringify(each));
      problems.push(`The setting ${section.key}.${name} cannot be ${typed}, so it is taken as ${usual}.`);
    }
  }
  return { values, problems };
}
