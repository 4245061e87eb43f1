/**
 * A unit is a mark and what it brought about: a check with its XP and promotion, a question with its Fact. Nothing in
 * the text says so. It is read from where the marks stand and when they were stamped, and each kind says what it can
 * bring about (`MarkKind.brings`).
 */
import type { Before, MarkBase } from '../marks/kind.ts';
import { sameName } from '../pages/names.ts';
import { kindOf, type FoundMark } from './marks.ts';
import type { Mark, State } from './systems.ts';

/** The stamps of one act are milliseconds apart, and no hand makes two acts this quickly. */
const ONE_ACT_MS = 100;

/** How many marks of other acts may have come between two of one unit. */
const MOST_BETWEEN = 12;

/** The page that a unit is looked for on. */
export interface UnitPage {
  readonly marks: readonly FoundMark[];
  isBlank(line: number): boolean;
  before(found: FoundMark): Before<State>;
}

export function stampedTogether(
  { stamp: one }: Pick<MarkBase, 'stamp'>,
  { stamp: other }: Pick<MarkBase, 'stamp'>,
): boolean {
  return one !== undefined && other !== undefined && Math.abs(Date.parse(one) - Date.parse(other)) <= ONE_ACT_MS;
}

function isDirectlyBelow(page: UnitPage, above: FoundMark, below: FoundMark): boolean {
  for (let line = above.line + 1; line < below.line; line++) if (!page.isBlank(line)) return false;
  return true;
}

function continuesRun(page: UnitPage, above: FoundMark | undefined, found: FoundMark): boolean {
  if (above?.mark.kind !== found.mark.kind || above.mark.stamp === found.mark.stamp) return false;
  const bond = { together: stampedTogether(above.mark, found.mark), adjacent: isDirectlyBelow(page, above, found) };
  return kindOf(above.mark).brings?.(above.mark, found.mark, bond) ?? false;
}

/** What the page's mark at `index` brought about, and what those brought about in turn, in the order that they stand. */
export function broughtBy(page: UnitPage, index: number): FoundMark[] {
  const head = page.marks[index];
  if (!head || !kindOf(head.mark).brings) return [];
  const { comesInRuns } = kindOf(head.mark);
  if (comesInRuns && continuesRun(page, page.marks[index - 1], head)) return [];
  const unit = [head];
  let [last, between] = [head, 0];
  for (let at = index + 1; between <= MOST_BETWEEN; at++) {
    const next = page.marks[at];
    if (!next || (next.mark.kind === head.mark.kind && !comesInRuns)) break;
    const isBroughtBy = (member: FoundMark): boolean | undefined =>
      kindOf(member.mark).brings?.(member.mark, next.mark, {
        together: stampedTogether(member.mark, next.mark) || stampedTogether(last.mark, next.mark),
        adjacent: member === page.marks[at - 1] && isDirectlyBelow(page, member, next),
        before: () => page.before(member),
      });
    const isCopy = next.mark.stamp !== undefined && unit.some(({ mark }) => mark.stamp === next.mark.stamp);
    if (isCopy || !unit.some(isBroughtBy)) between++;
    else {
      unit.push(next);
      [last, between] = [next, 0];
    }
  }
  return unit.slice(1);
}

/** The neighbours of the mark at `index` that made the same change in the same act: to the rest of a party, say. */
export function fellowsOf({ marks }: Pick<UnitPage, 'marks'>, index: number): FoundMark[] {
  const isFellow = (one?: Mark, other?: Mark): boolean => {
    if (!one || !other || one.stamp === other.stamp || !stampedTogether(one, other)) return false;
    const [changed, also] = [one, other].map((mark) => kindOf(mark).changes?.(mark));
    return changed !== undefined && also !== undefined && sameName(changed, also);
  };
  let [first, last] = [index, index];
  while (isFellow(marks[first]?.mark, marks[first - 1]?.mark)) first--;
  while (isFellow(marks[last]?.mark, marks[last + 1]?.mark)) last++;
  return [...marks.slice(first, index), ...marks.slice(index + 1, last + 1)];
}

/** One mark of the page, and those that take its place. */
export type UnitEdit = readonly [found: FoundMark, by: readonly Mark[]];

/**
 * The edits that turn `unit`, a mark and what it brought about, into `marks`. A mark takes the place of the next old one
 * of its kind, and the first always takes the head's. One that is new to the unit is stamped as part of the same act.
 */
export function unitEdits(page: UnitPage, unit: readonly FoundMark[], marks: readonly Mark[]): UnitEdit[] {
  const edits = unit.map((found): [FoundMark, Mark[]] => [found, []]);
  const taken = new Set(page.marks.map(({ mark }) => mark.stamp));
  let place = 0;
  for (const [order, mark] of marks.entries()) {
    const own = order === 0 ? 0 : unit.findIndex((found, at) => at > place && found.mark.kind === mark.kind);
    if (own >= 0) place = own;
    const [found, by] = edits[place] ?? [];
    const stamp = own >= 0 ? (found?.mark.stamp ?? mark.stamp) : stampJustBefore(by?.[0]?.stamp, taken);
    taken.add(stamp);
    by?.push({ ...mark, stamp });
  }
  return edits;
}

/** It counts backwards, so that it cannot meet a stamp that is still to be made. */
function stampJustBefore(stamp: string | undefined, taken: ReadonlySet<string | undefined>): string | undefined {
  for (let time = Date.parse(stamp ?? '') - 1; !Number.isNaN(time); time--) {
    const earlier = new Date(time).toISOString();
    if (!taken.has(earlier)) return earlier;
  }
  return undefined;
}
