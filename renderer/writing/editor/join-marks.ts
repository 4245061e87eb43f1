/** Puts neighbouring marks on one line, and folds those that a character starts with. */
import { StateField, type EditorState, type Range, type Transaction } from '@codemirror/state';
import { Decoration, EditorView, WidgetType, type DecorationSet } from '@codemirror/view';
import { counted } from '#shared/text/figures.ts';
import { editedLine } from '../../core/text/layout-field.ts';
import { areNeighbours, isBookkeeping, joinsOf, rowsOn, type Row } from '../../core/text/mark-rows.ts';
import { blockMarkOn, marksField } from '../../core/text/marks-field.ts';

export interface Rows {
  /** Those that are not folded. */
  readonly rows: readonly Row[];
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

/** The empty line between two marks, while the cursor waits there to write. */
function partingLine(state: EditorState): number | null {
  const { number, length } = state.doc.lineAt(state.selection.main.head);
  return length === 0 && blockMarkOn(state, number - 1) && blockMarkOn(state, number + 1) ? number : null;
}

/** False for typing within a line that leaves every mark as it was drawn. */
function changesMarks(tr: Transaction): boolean {
  const [old, now] = [tr.startState.field(marksField), tr.state.field(marksField)];
  return old !== now && (old.meaning !== now.meaning || old.editing !== now.editing || !editedLine(tr));
}

/** True if a change has emptied a line or written on an empty one, which can join or part marks. */
function changesEmptyLine({ changes, startState, newDoc }: Transaction): boolean {
  let found = false;
  changes.iterChangedRanges((from, _to, fromNow) => {
    found ||= startState.doc.lineAt(from).length === 0 || newDoc.lineAt(fromNow).length === 0;
  });
  return found;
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
    return { rows, joins, folds: Decoration.set(folds), parting };
  }

  return StateField.define<Rows>({
    create: arrange,
    update(old, tr) {
      const { startState, state } = tr;
      const isStale =
        changesMarks(tr) ||
        startState.field(alone, false) !== state.field(alone) ||
        startState.field(hasSheet, false) !== state.field(hasSheet) ||
        partingLine(state) !== old.parting ||
        changesEmptyLine(tr) ||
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
