/**
 * New labels take nothing from old journals. A line such as `> **Move:** Face Danger` was prose before its kind of mark
 * existed. With no stamp, it is a mark only in a campaign that has taken up that kind. A page is scanned without
 * knowing its campaign, so the scanner only notes which kind such a line `needs`, and it is settled here.
 */
import type { Found, ScanOf } from './scan.ts';

/** The kinds of mark whose systems a campaign has taken up. */
export type TakenUp = ReadonlySet<string>;

export const NONE_TAKEN_UP: TakenUp = new Set();

/** What a scan comes to in one campaign. It is the same object if no line of it was in doubt. */
export function asTakenUp<M>(scan: ScanOf<M>, takenUp: TakenUp): ScanOf<M> {
  if (!isInDoubt(scan)) return scan;
  return {
    marks: scan.marks.flatMap((found): Found<M> | [] => {
      if (!found.needs) return found;
      const { needs, formerly, ...rest } = found;
      return takenUp.has(needs) ? rest : formerly ? { ...rest, mark: formerly } : [];
    }),
    unreadable: scan.unreadable.flatMap(({ needs, ...rest }) => (!needs || takenUp.has(needs) ? rest : [])),
  };
}

export function isInDoubt({ marks, unreadable }: ScanOf<unknown>): boolean {
  return marks.some(({ needs }) => needs) || unreadable.some(({ needs }) => needs);
}
