const letters = (text: string): string => text.toLowerCase().replace(/[\s_,.!…-]/g, '');

const indexes = new WeakMap<readonly string[], Map<string, string>>();

/** Finds a name as people type it: in any letter case, with hyphens or spaces. `names` must never change. */
export function named<Name extends string>(names: readonly Name[], typed: string): Name | undefined {
  let index = indexes.get(names);
  if (!index) indexes.set(names, (index = new Map(names.map((name) => [letters(name), name]))));
  return (index.get(typed) ?? index.get(letters(typed))) as Name | undefined;
}
