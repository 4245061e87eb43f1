import type { ReadParts } from '../kind.ts';
import type { Verdict } from '../overruling.ts';
import { words } from '../words.ts';

/** Null unless the result, and any that was struck out, is spelled in one of the `ways`. */
export function readVerdict<Result extends string>(
  parts: ReadParts,
  ways: Readonly<Record<Result, RegExp>>,
): Verdict<Result> | null {
  const spelled = (masked = ''): Result | undefined =>
    (Object.keys(ways) as Result[]).find((result) => ways[result].test(words(masked).replace(/[.!]$/, '')));
  const result = spelled(parts.result);
  const fell = spelled(parts.fell);
  return result && (fell || !parts.fell) ? { result, ...(fell && { fell }) } : null;
}

/** The verdict of a mark whose terms give `result`. An edit keeps an overruling for as long as the same thing falls. */
export function verdictOf<Result extends string>(result: Result, edited?: Verdict<Result>): Verdict<Result> {
  return edited?.fell === result ? { result: edited.result, fell: result } : { result };
}
