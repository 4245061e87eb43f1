/** A mark tells its reader how things stand, as in `now 4`. A change further up its page must reach that figure. */
import type { Text, Transaction, TransactionSpec } from '@codemirror/state';
import { kindOf, printMark, type FoundMark } from '#shared/game/marks.ts';
import { columnsOf } from '#shared/game/rewrite.ts';
import { recount } from '#shared/game/stale-figures.ts';
import { copyState } from '#shared/ledger/ledger.ts';
import { ownerOf } from './owners.ts';
import type { LiveLedger } from './store/live-ledger.svelte.ts';
import { marksField, onLines } from './text/marks-field.ts';

/** Where a mark stands, what it says, and what it should. */
interface Figure {
  readonly from: number;
  readonly to: number;
  readonly said: string;
  readonly insert: string;
}

/**
 * What must follow a transaction that writes or takes away marks, for the figures below them to hold. Ask before it is
 * dispatched, while the ledger has the page as it was.
 */
export function recounting(
  ledger: LiveLedger,
  page: string,
  { startState: before, state: after, changes: made }: Transaction,
): TransactionSpec | undefined {
  const [was, is] = [before.field(marksField).marks, after.field(marksField).marks];
  let line = Infinity;
  made.iterChangedRanges((from) => (line = Math.min(line, before.doc.lineAt(from).number)));
  if (!onLines(was, line, before.doc.lines).some(({ mark }) => kindOf(mark).recounted)) return undefined;

  const figuresOf = (marks: readonly FoundMark[], doc: Text): Figure[] => {
    const state = copyState(ledger.stateBefore({ page, line }));
    return onLines(marks, line, doc.lines).flatMap((found) => {
      const right = recount(ledger, state, { ...found, page, owner: ownerOf({ ledger }, { ...found, page }) });
      if (!kindOf(right).recounted) return [];
      const { from: start, text } = doc.line(found.line);
      const [from, to] = columnsOf(found, text);
      return { from: start + from, to: start + to, said: printMark(found.mark), insert: printMark(right) };
    });
  };
  const old = new Map(figuresOf(was, before.doc).map((figure) => [made.mapPos(figure.from, 1), figure]));
  const changes = figuresOf(is, after.doc).filter(({ from, said, insert }) => {
    const figure = old.get(from);
    return figure?.said === said && insert !== figure.insert && insert !== said;
  });
  return changes.length > 0 ? { changes, sequential: true } : undefined;
}
