/** A mark tells its reader how things stand, as in `now 4`. A change further up its page must reach that figure. */
import type { Transaction, TransactionSpec } from '@codemirror/state';
import { kindOf, printMark, type FoundMark } from '#shared/game/marks.ts';
import type { Mark } from '#shared/game/systems.ts';
import { copyState } from '#shared/ledger/ledger.ts';
import { ownerOf } from './owners.ts';
import type { LiveLedger } from './store/live-ledger.svelte.ts';
import { marksField } from './text/marks-field.ts';

/**
 * What must follow a transaction that writes or takes away marks, for the figures below them to hold. Ask before it is
 * dispatched, while the ledger has the page as it was.
 */
export function recounting(
  ledger: LiveLedger,
  page: string,
  { startState: before, state: after }: Transaction,
): TransactionSpec | undefined {
  const [was, is] = [before.field(marksField).marks, after.field(marksField).marks];
  const first = was.findIndex(({ mark }, at) => mark !== is[at]?.mark);
  const line = was[first]?.line;
  if (line === undefined) return undefined;
  const staying = new Set(is.slice(first).map(({ mark }) => mark));
  if (!was.slice(first).some(({ mark }) => kindOf(mark).recounted && staying.has(mark))) return undefined;

  const recount = (marks: readonly FoundMark[]): Map<Mark, string> => {
    const state = copyState(ledger.stateBefore({ page, line }));
    const lines = new Map<Mark, string>();
    for (const found of marks.slice(first)) {
      const { mark } = found;
      const [kind, owner] = [kindOf(mark), ownerOf({ ledger }, { ...found, page })];
      const place = { page, line: found.line };
      kind.fold?.(state, mark, { place, owner, directory: ledger.directory, problem: () => undefined });
      if (kind.recounted) lines.set(mark, printMark(kind.recounted(mark, state, owner) as Mark));
    }
    return lines;
  };
  const [old, now] = [recount(was), recount(is)];
  const changes = is.flatMap(({ mark, line }) => {
    const insert = now.get(mark);
    if (!old.has(mark) || insert === old.get(mark) || insert === printMark(mark)) return [];
    const { from, to } = after.doc.line(line);
    return { from, to, insert };
  });
  return changes.length > 0 ? { changes, sequential: true } : undefined;
}
