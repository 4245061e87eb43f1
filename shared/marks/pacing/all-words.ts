import type { ReadParts } from '../kind.ts';
import { words } from '../words.ts';

/** The whole of a mark that has no result, so that brackets or an arrow typed in it are only words. */
export function allWords({ whole, result }: ReadParts): string {
  return words(result ? `${whole} → ${result}` : whole);
}
