import { StateField, type Text } from '@codemirror/state';
import { countIn, countWords } from '#shared/pages/count.ts';
import { marksField } from './marks-field.ts';

/** The words of the page's story. A change counts only the lines that it touched. */
export const wordCount = StateField.define<number>({
  create: (state) => countWords(state.doc.toString()),
  update(count, tr) {
    if (!tr.docChanged) return count;
    let [from, toBefore, toAfter] = [Infinity, 0, 0];
    tr.changes.iterChangedRanges((fromA, toA, _fromB, toB) => {
      [from, toBefore, toAfter] = [Math.min(from, fromA), toA, toB];
    });
    const { firstLine } = tr.state.field(marksField);
    const inBody =
      firstLine === tr.startState.field(marksField).firstLine && tr.newDoc.lineAt(from).number >= firstLine;
    if (!inBody) return countWords(tr.newDoc.toString());
    const between = (doc: Text, to: number): number =>
      countIn(doc.sliceString(doc.lineAt(from).from, doc.lineAt(to).to));
    return count - between(tr.startState.doc, toBefore) + between(tr.newDoc, toAfter);
  },
});
