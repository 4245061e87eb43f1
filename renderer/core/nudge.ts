/** Clicks on the − and + of one figure, one after another, come to one mark and one undo step. */
import { undo } from '@codemirror/commands';
import type { EditorSelection, EditorState, Transaction } from '@codemirror/state';
import type { Mark, State } from '#shared/game/systems.ts';
import type { Needs } from './core.ts';
import type { OpenPage } from './store/open-page.ts';
import { marksField } from './text/marks-field.ts';

/** The clicks that wrote the mark with this stamp, and where they left the cursor. */
interface Run {
  readonly figure: string;
  readonly total: number;
  readonly isPrivate: boolean;
  readonly stamp: string | undefined;
  readonly selection: EditorSelection | undefined;
}

const latestRun = new WeakMap<object, Run>();

const holds = (state: EditorState, { stamp }: Run): boolean =>
  state.field(marksField).marks.some(({ mark }) => mark.stamp === stamp);

/** Undoes a run, if nothing has been done on the page since. A cursor that the player has moved stays where it is. */
function takeBack(page: OpenPage, run: Run): boolean {
  const { state } = page;
  let undoing: Transaction | undefined;
  undo({ state, dispatch: (transaction) => (undoing = transaction) });
  if (!undoing || !holds(state, run) || holds(undoing.state, run)) return false;
  page.dispatch(undoing);
  if (!run.selection?.eq(state.selection)) page.dispatch({ selection: state.selection.map(undoing.changes) });
  return true;
}

/**
 * Changes a figure by a step. `figure` tells it from every other. `marksFor` gives the marks that change it by any
 * amount from a state, and throws if it cannot move that way.
 */
export function nudge(
  { journal, ledger, pen, stage, store }: Needs<'journal' | 'ledger' | 'pen' | 'stage' | 'store'>,
  figure: string,
  step: number,
  marksFor: (state: State, by: number) => readonly Mark[],
): void {
  const alone = marksFor(pen.now(), step);
  const page = pen.isInEntry ? journal.shown : store.peek(ledger.latestEntry?.path ?? '');
  const run = latestRun.get(pen);
  const isPrivate = pen.isWithinAside;
  const goesOn =
    page && run?.figure === figure && run.isPrivate === isPrivate && !store.readOnly && takeBack(page, run);
  const total = goesOn ? run.total + step : step;
  const marks = (total === 0 ? [] : goesOn ? marksFor(pen.now(), total) : alone).map((mark, at) => ({
    ...mark,
    stamp: pen.stamp(at > 0),
  }));
  if (marks.length > 0) pen.record(marks);
  else {
    stage.closeForm();
    stage.announce('Back as it was');
  }
  latestRun.set(pen, { figure, total, isPrivate, stamp: marks.at(-1)?.stamp, selection: page?.state.selection });
}
