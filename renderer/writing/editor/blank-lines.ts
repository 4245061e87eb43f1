import { RangeSetBuilder } from '@codemirror/state';
import { Decoration, ViewPlugin, type DecorationSet, type EditorView, type ViewUpdate } from '@codemirror/view';
import { isLiteral, marksField } from '../../core/text/marks-field.ts';
import { isDrawn } from './mark-shape.ts';

const gap = Decoration.line({ class: 'cm-gap' });
const besideMark = Decoration.line({ class: 'cm-gap cm-gap-narrow' });

/** Draws the blank line between two paragraphs as a gap. A blank line that waits to be written on keeps its height. */
export const blankLines = ViewPlugin.fromClass(
  class {
    decorations: DecorationSet;

    constructor(view: EditorView) {
      this.decorations = gapsOf(view);
    }

    update(update: ViewUpdate): void {
      if (update.docChanged || update.viewportChanged || update.selectionSet) this.decorations = gapsOf(update.view);
    }
  },
  { decorations: (plugin) => plugin.decorations },
);

function gapsOf(view: EditorView): DecorationSet {
  const { state, viewport } = view;
  const { doc } = state;
  const marks = state.field(marksField);
  const cursor = doc.lineAt(state.selection.main.head).number;
  const isWritten = (number: number): boolean => number >= marks.firstLine && doc.line(number).length > 0;
  const gaps = new RangeSetBuilder<Decoration>();
  const last = Math.min(doc.lineAt(viewport.to).number, doc.lines - 1);
  for (let number = doc.lineAt(viewport.from).number; number <= last; number++) {
    const { from, length } = doc.line(number);
    if (length > 0 || isLiteral(marks, number)) continue;
    const [above, below] = [isWritten(number - 1) || number === marks.firstLine, isWritten(number + 1)];
    if (!(number === cursor ? above && below : above || below)) continue;
    // A line that lies hidden within a row of marks is not drawn.
    if (view.lineBlockAt(from).from < from) continue;
    gaps.add(from, from, isDrawn(state, number - 1) || isDrawn(state, number + 1) ? besideMark : gap);
  }
  return gaps.finish();
}
