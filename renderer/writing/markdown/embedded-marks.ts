import type { EditorState, Range } from '@codemirror/state';
import { Decoration, EditorView, WidgetType } from '@codemirror/view';
import type { FoundMark } from '#shared/game/marks.ts';
import { INLINE } from '#shared/markdown/mark-syntax.ts';
import type { MarkBase } from '#shared/marks/kind.ts';
import { joinsOf, markElement, rowLine, rowsOn, type Row } from '../../core/text/mark-rows.ts';
import { marksField } from '../../core/text/marks-field.ts';
import { markedParts } from './marked.ts';

const HIDDEN = Decoration.replace({});

class ShownMark extends WidgetType {
  constructor(
    readonly mark: MarkBase,
    readonly head: MarkBase,
  ) {
    super();
  }

  toDOM(): HTMLElement {
    return markElement(this.mark, this.head);
  }
}

function drawRow({ doc }: EditorState, row: Row): Range<Decoration>[] {
  const marks = row.marks.map(({ mark, line }) =>
    Decoration.replace({ widget: new ShownMark(mark, row.head) }).range(doc.line(line).from, doc.line(line).to),
  );
  return [rowLine(doc, row), ...marks, ...joinsOf(doc, row)];
}

/** Hides all but the words of a roll in a sentence, or of a beat's heading. */
function hideSource(state: EditorState, { line: number, columns }: FoundMark): Range<Decoration>[] {
  const line = state.doc.line(number);
  if (columns) {
    const [from, to] = [line.from + columns[0], line.from + columns[1]];
    const [, words = ''] = new RegExp(INLINE.source).exec(state.sliceDoc(from, to)) ?? [];
    return [HIDDEN.range(from, from + 1), HIDDEN.range(from + 1 + words.length, to)];
  }
  if (!/^ {0,3}#/.test(line.text)) return [];
  return markedParts(state, line).flatMap(({ from, to }) => (from < to ? HIDDEN.range(from, to) : []));
}

/** The marks of a note that is shown in place. They are only there to read, and have no menu. */
export const embeddedMarks = EditorView.decorations.compute([marksField], (state) =>
  Decoration.set(
    [
      ...rowsOn(state).flatMap((row) => drawRow(state, row)),
      ...state.field(marksField).marks.flatMap((found) => hideSource(state, found)),
    ],
    true,
  ),
);
