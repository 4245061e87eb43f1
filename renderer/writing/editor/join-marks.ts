/** Puts neighbouring marks on one line, and folds those that a character starts with. */
import { StateField, type EditorState, type Line, type Range, type Transaction } from '@codemirror/state';
import { Decoration, EditorView, WidgetType, type DecorationSet } from '@codemirror/view';
import type { FoundMark } from '#shared/game/marks.ts';
import { counted } from '#shared/text/figures.ts';
import { areNeighbours, isBookkeeping, joinsOf, rowsOn, type Row } from '../../core/text/mark-rows.ts';
import { blockMarkOn, marksField, onLines, type PageMarks } from '../../core/text/marks-field.ts';
import { isDrawn } from './mark-shape.ts';

export interface Rows {
  /** Stays the same while the rows only move with the text. */
  readonly version: object;
  /** What hides line breaks. The cursor steps over it. */
  readonly joins: DecorationSet;
  readonly folds: DecorationSet;
  /** The `partingLine` that they were made for. */
  readonly parting: number | null;
}

interface Given {
  /** The lines of marks that keep a row to themselves, so that what is said under one is plainly about it. */
  readonly alone: StateField<readonly number[]>;
  /** Holds `true` on a page whose head shows what its bookkeeping adds up to. */
  readonly hasSheet: StateField<readonly boolean[]>;
}

class FoldWidget extends WidgetType {
  constructor(readonly count: number) {
    super();
  }

  override eq(other: FoldWidget): boolean {
    return other.count === this.count;
  }

  override toDOM(view: EditorView): HTMLElement {
    const textContent = `Starting sheet · ${counted(this.count, 'mark', 'marks')}`;
    const dom = Object.assign(document.createElement('button'), {
      className: 'cm-mark-fold',
      tabIndex: -1,
      textContent,
    });
    dom.ariaExpanded = 'false';
    dom.onmousedown = (event): void => event.preventDefault();
    dom.onclick = (): void => {
      view.dispatch({ selection: { anchor: view.posAtDOM(dom) } });
      view.focus();
    };
    return dom;
  }
}

function isBetweenMarks(state: EditorState, { number, length }: Line): boolean {
  return length === 0 && blockMarkOn(state, number - 1) !== undefined && blockMarkOn(state, number + 1) !== undefined;
}

/** The empty line between two marks, while the cursor waits there to write. */
function partingLine(state: EditorState): number | null {
  const line = state.doc.lineAt(state.selection.main.head);
  return isBetweenMarks(state, line) ? line.number : null;
}

/** True if the page has the same marks as it had, and no two of them have become neighbours or stopped being so. */
function keepsMarks({ startState, state }: Transaction): boolean {
  const [old, now] = [startState.field(marksField), state.field(marksField)];
  if (old === now) return true;
  const gap = ({ marks }: PageMarks, index: number): number =>
    Math.min(3, (marks[index]?.line ?? 0) - (marks[index - 1]?.line ?? -Infinity));
  return (
    old.editing === now.editing &&
    old.marks.length === now.marks.length &&
    now.marks.every(({ mark, columns, line }, index) => {
      const was = old.marks[index];
      const isSame = mark === was?.mark || (columns && was?.columns) || (line === now.editing && line === was?.line);
      return isSame && gap(old, index) === gap(now, index);
    })
  );
}

/** True if a change lies in a join, or has emptied the one line between two marks. */
function touchesJoin({ changes, state }: Transaction, joins: DecorationSet): boolean {
  let touches = false;
  changes.iterChangedRanges((from, to, fromNow) => {
    joins.between(from, to, () => void (touches = true));
    touches ||= isBetweenMarks(state, state.doc.lineAt(fromNow));
  });
  return touches;
}

/** Folds each stretch of bookkeeping that the selection does not touch, so no key can delete marks that are unseen. */
function fold(state: EditorState, all: readonly Row[], alone: ReadonlySet<number>): [Row[], Range<Decoration>[]] {
  const { doc, selection } = state;
  const lastLine = (row: Row | undefined): number => row?.marks.at(-1)?.line ?? 1;
  const canFold = (row: Row | undefined): boolean => !!row && isBookkeeping(row.head) && !alone.has(row.line);
  const stretches: Row[][] = [];
  for (const [index, row] of all.entries()) {
    const above = all[index - 1];
    if (canFold(above) && canFold(row) && areNeighbours(doc, lastLine(above), row.line)) stretches.at(-1)?.push(row);
    else stretches.push([row]);
  }
  const folds: Range<Decoration>[] = [];
  const open = stretches.filter((rows) => {
    const [from, to] = [doc.line(rows[0]?.line ?? 1).from, doc.line(lastLine(rows.at(-1))).to];
    if (!canFold(rows[0]) || selection.ranges.some((range) => range.from <= to && range.to >= from)) return true;
    const count = rows.reduce((sum, { marks }) => sum + marks.length, 0);
    folds.push(Decoration.replace({ widget: new FoldWidget(count) }).range(from, to));
    return false;
  });
  return [open.flat(), folds];
}

export function joinMarks({ alone, hasSheet }: Given): StateField<Rows> {
  function arrange(state: EditorState): Rows {
    const parting = partingLine(state);
    const apart = new Set(state.field(alone));
    const all = rowsOn(state, (above, below) => above + 1 === parting || apart.has(above) || apart.has(below));
    const [rows, folds] = state.field(hasSheet)[0] ? fold(state, all, apart) : [all, []];
    const joins = Decoration.set(rows.flatMap((row) => joinsOf(state.doc, row)));
    return { version: {}, joins, folds: Decoration.set(folds), parting };
  }

  return StateField.define<Rows>({
    create: arrange,
    update(old, tr) {
      const { startState, state } = tr;
      const isStale =
        !keepsMarks(tr) ||
        startState.field(alone, false) !== state.field(alone) ||
        startState.field(hasSheet, false) !== state.field(hasSheet) ||
        partingLine(state) !== old.parting ||
        touchesJoin(tr, old.joins) ||
        (tr.selection !== undefined && !tr.isUserEvent('input.type') && state.field(hasSheet)[0]);
      if (isStale) return arrange(state);
      return tr.docChanged ? { ...old, joins: old.joins.map(tr.changes), folds: old.folds.map(tr.changes) } : old;
    },
    provide: (field) => [
      EditorView.decorations.from(field, ({ joins }) => joins),
      EditorView.decorations.from(field, ({ folds }) => folds),
      EditorView.atomicRanges.of((view) => view.state.field(field).joins),
    ],
  });
}

function endsAt(ranges: DecorationSet, position: number): boolean {
  let ends = false;
  ranges.between(position, position, (_from, to) => void (ends ||= to === position));
  return ends;
}

/** The rows that are drawn on some lines. Folded marks are in none. */
export function rowsIn(state: EditorState, { joins, folds }: Rows, first: number, last: number): Row[] {
  const rows: (Row & { marks: FoundMark[] })[] = [];
  for (const found of onLines(state.field(marksField).marks, first, last)) {
    if (found.columns || !isDrawn(state, found.line)) continue;
    const { from } = state.doc.line(found.line);
    let isFolded = false;
    folds.between(from + 1, from + 1, () => void (isFolded = true));
    if (isFolded) continue;
    const row = endsAt(joins, from) ? rows.at(-1) : undefined;
    if (row) row.marks.push(found);
    else rows.push({ line: found.line, head: found.mark, marks: [found] });
  }
  return rows;
}
