/** Finds a name as people type it: in any letter case, with hyphens or spaces. */
export function named<Name extends string>(names: readonly Name[], typed: string): Name | undefined {
  const letters = (text: string): string => text.toLowerCase().replace(/[\s_,.!…-]/g, '');
  return names.find((name) => letters(name) === letters(typed));
}
