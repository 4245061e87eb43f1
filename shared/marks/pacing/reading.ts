import { sameName } from '../../pages/names.ts';
import type { ReadParts } from '../kind.ts';
import { words } from '../words.ts';

/** The choice that a masked piece spells, in any letter case. */
export function choiceOf<Choice extends string>(choices: readonly Choice[], masked = ''): Choice | undefined {
  const spelled = words(masked);
  return choices.find((choice) => sameName(choice, spelled));
}

/** The whole of a mark that has no result, so that brackets or an arrow typed in it are only words. */
export function allWords({ whole, result }: ReadParts): string {
  return words(result ? `${whole} → ${result}` : whole);
}
