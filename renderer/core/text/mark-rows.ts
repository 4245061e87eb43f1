/** Which of a page's marks share a line on screen, and how such a line is drawn. */
import type { EditorState, Range, Text } from '@codemirror/state';
import { Decoration } from '@codemirror/view';
import { rowsOf, showOwned } from '#shared/game/mark-rows.ts';
import { kindOf, type FoundMark } from '#shared/game/marks.ts';
import { DOT, drawMark, isLeftOut, rowClass, type Owned } from '#shared/marks/drawing/mark.ts';
import { leadUnder } from '#shared/marks/echo.ts';
import type { MarkBase } from '#shared/marks/kind.ts';
import { asidesIn } from './layout-field.ts';
import { blockMarkOn, marksField } from './marks-field.ts';

/** A roll with what it brought about, or some bookkeeping. */
export interface Row {
  /** The line of its first mark. */
  readonly line: number;
  readonly head: MarkBase;
  readonly marks: readonly FoundMark[];
}

const shownMarks = new WeakMap<MarkBase, Owned>();

/** A mark stays the same object while its line is unchanged, so it is worked out once. */
function shownOnce(mark: MarkBase): Owned {
  const shown = shownMarks.get(mark) ?? showOwned(mark);
  shownMarks.set(mark, shown);
  return shown;
}

export const isBookkeeping = (mark: MarkBase): boolean => shownOnce(mark).role === 'change';

/** True if the marks on these lines touch, or have one empty line between them. */
export function areNeighbours(doc: Text, above: number, below: number): boolean {
  return below === above + 1 || (below === above + 2 && doc.line(above + 1).length === 0);
}

/** The rows of every mark that is drawn whole. `parts` keeps two neighbours, given by their lines, out of one row. */
export function rowsOn(state: EditorState, parts?: (above: number, below: number) => boolean): Row[] {
  const { marks, editing } = state.field(marksField);
  const runs: FoundMark[][] = [];
  for (const found of marks) {
    if (found.columns || found.line === editing || kindOf(found.mark).form !== 'quote') continue;
    const run = runs.at(-1);
    const above = run?.at(-1)?.line;
    if (run && above && areNeighbours(state.doc, above, found.line) && !parts?.(above, found.line)) run.push(found);
    else runs.push([found]);
  }
  return runs
    .flatMap((run) => rowsOf(run, ({ mark }) => isBookkeeping(mark)))
    .flatMap((marks) => (marks[0] ? { line: marks[0].line, head: marks[0].mark, marks } : []));
}

const joined = Decoration.replace({});

/** Hides the line breaks within a row. CodeMirror takes these only from the state, and not from a view's plugin. */
export function joinsOf(doc: Text, { marks }: Row): Range<Decoration>[] {
  return marks.flatMap((found, index) => {
    const next = marks[index + 1];
    return next ? joined.range(doc.line(found.line).to, doc.line(next.line).from) : [];
  });
}

export function rowLine(doc: Text, { line, head }: Row): Range<Decoration> {
  return Decoration.line({ class: `cm-mark-line ${rowClass(shownOnce(head))}` }).range(doc.line(line).from);
}

/** The words that lead a mark where it stands. What is private above it does not count, as no reader will see it. */
export function leadOf(state: EditorState, { mark, line }: FoundMark): string | undefined {
  const shown = shownOnce(mark);
  if (!shown.lead || line < 2) return shown.lead;
  const before = state.doc.line(line - 1);
  const above = before.length === 0 && line > 2 ? state.doc.line(line - 2) : before;
  if (blockMarkOn(state, above.number)) return shown.lead;
  let [text, from] = ['', above.from];
  for (const aside of asidesIn(state, above)) {
    text += state.sliceDoc(from, Math.max(from, aside.from));
    from = Math.min(aside.to, above.to);
  }
  return leadUnder(shown, text + state.sliceDoc(from, above.to));
}

/** A mark as it stands in the row that `head` starts. */
export function markElement(mark: MarkBase, head: MarkBase, lead = shownOnce(mark).lead): HTMLElement {
  const shown = { ...shownOnce(mark), lead };
  const dom = document.createElement('span');
  dom.className = shown.role === 'change' ? 'cm-mark cm-mark-small' : 'cm-mark';
  dom.classList.toggle('cm-mark-implied', isLeftOut(shown, shownOnce(head)));
  const drawn = drawMark(shown, shownOnce(head));
  dom.innerHTML = shown.role === 'change' ? `${DOT}<span class="mark-phrase">${drawn}</span>` : drawn;
  dom.prepend(Object.assign(document.createElement('span'), { className: 'unseen', textContent: `${shown.label}: ` }));
  return dom;
}
