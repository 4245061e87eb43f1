import { EditorState, type ChangeSpec, type Extension, type Text, type Transaction } from '@codemirror/state';
import { scanPage, type FoundMark } from '#shared/game/marks.ts';
import { marksField, onLines } from '../../core/text/marks-field.ts';
import { removeLine } from '../../core/text/placing.ts';
import { isDrawn } from './mark-shape.ts';

/** Not for the menu's Delete, which removes the unit itself. */
function erases(tr: Transaction): boolean {
  if (tr.isUserEvent('delete')) return !tr.isUserEvent('delete.mark');
  return tr.isUserEvent('input.type') && !tr.isUserEvent('input.type.compose') && !tr.startState.selection.main.empty;
}

/** The units of the page on screen. */
interface Units {
  goingWith(found: FoundMark): readonly FoundMark[];
  /** The lines to write where these marks were. */
  leftBy(gone: readonly FoundMark[]): readonly string[];
}

/**
 * A drawn mark that is erased from the keyboard takes with it what it brought about, and leaves what later marks build
 * on. A cut will be pasted elsewhere, so it takes only what is selected.
 */
export function deleteUnits(units: Units): Extension {
  return EditorState.transactionFilter.of((tr) => {
    if (!erases(tr)) return tr;
    const { startState: state } = tr;
    const { doc } = state;
    const isCut = tr.isUserEvent('delete.cut');
    const erased: FoundMark[] = [];
    const orphans = new Map<number, FoundMark>();
    tr.changes.iterChangedRanges((from, to) => {
      const isErased = (line: number): boolean => from <= doc.line(line).from && doc.line(line).to <= to;
      for (const found of onLines(state.field(marksField).marks, doc.lineAt(from).number, doc.lineAt(to).number)) {
        if (!isErased(found.line) || !isDrawn(state, found.line)) continue;
        erased.push(found);
        for (const other of isCut ? [] : units.goingWith(found))
          if (!isErased(other.line)) orphans.set(other.line, other);
      }
    });
    if (!erased[0]) return tr;
    const spans = [...orphans.keys()].map((line) => removeLine(state, line));
    const changes = spans.map(({ from, to }) => ({ from: tr.changes.mapPos(from, 1), to: tr.changes.mapPos(to, 1) }));
    // Once pasted, a mark of the same kind would be undone by the one that was left.
    const isNeeded = (line: string): boolean =>
      !isCut || erased.every(({ mark }) => mark.kind !== scanPage(line).marks[0]?.mark.kind);
    const left = units
      .leftBy([...erased, ...orphans.values()])
      .filter(isNeeded)

      .join('\n\n');
    const kept = left ? [paragraphAt(tr.newDoc, tr.changes.mapPos(doc.line(erased[0].line).from, -1), left)] : [];
    return changes.length + kept.length === 0 ? tr : [tr, { changes: [...kept, ...changes], sequential: true }];
  });
}

/** Adds a paragraph at `position`, or after its line if that would cut one. */
function paragraphAt(doc: Text, position: number, text: string): ChangeSpec {
  const { from, to } = doc.lineAt(position);
  return position === from ? { from, insert: `${text}\n\n` } : { from: to, insert: `\n\n${text}` };
}
