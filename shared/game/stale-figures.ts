/** A mark tells its reader how things stand, as in `now 4` or `37 left`. A change further up leaves that figure behind. */
import { copyState } from '../ledger/ledger.ts';
import type { Page } from '../pages/directory.ts';
import type { CountedMark, Ledger } from './ledger.ts';
import { foldApart, kindOf, printMark } from './marks.ts';
import type { Mark, State } from './systems.ts';

type Reader = Pick<Ledger, 'cardsLeft' | 'counted' | 'directory' | 'stateBefore' | 'summary'>;

export interface StaleFigure extends CountedMark {
  /** The mark as it should be. */
  readonly right: Mark;
  /** It is in an aside, so no book prints it. */
  readonly isPrivate?: true;
}

/** Folds a mark into `state`, and returns it with the figure that then holds: the same object, if it has that already. */
export function recount(ledger: Reader, state: State, { mark, owner, page, line }: CountedMark): Mark {
  foldApart(state, mark, { place: { page, line }, owner, directory: ledger.directory });
  const leftOf = (deck: string): number | undefined => ledger.cardsLeft(deck, state);
  const right = (kindOf(mark).recounted?.(mark, state, { owner, leftOf }) ?? mark) as Mark;
  const isSame = right === mark || Object.entries(right).every(([field, value]) => value === mark[field as keyof Mark]);
  return isSame || printMark(right) === printMark(mark) ? mark : right;
}

/** The stale figures of each of some pages in a row. A page is folded only when its turn comes. */
export function* staleFigures(ledger: Reader, pages: readonly Page[]): Generator<StaleFigure[]> {
  if (!pages[0]) return;
  const state = copyState(ledger.stateBefore({ page: pages[0].path, line: 1 }));
  for (const { path } of pages) {
    yield ledger.counted(path).flatMap((counted) => {
      const right = recount(ledger, state, counted);
      if (right === counted.mark) return [];
      const found = ledger
        .summary(path)
        ?.marks.find(({ mark, line }) => mark.kind === right.kind && line === counted.line);
      return { ...counted, right, isPrivate: found?.isPrivate };
    });
  }
}
