import { syntaxTree } from '@codemirror/language';
import type { EditorState, Transaction } from '@codemirror/state';
import type { Span } from '#shared/markdown/span.ts';
import { editedLine, layoutField } from '../../core/text/layout-field.ts';
import { marksField } from '../../core/text/marks-field.ts';

/** The lines of the paragraph that holds `at` and the whole selection, unless it is in a quote or a list. */
function paragraphAt(state: EditorState, at: number): Span | undefined {
  const block = syntaxTree(state).topNode.childBefore(at + 1);
  if (block?.name !== 'Paragraph') return undefined;
  const [from, to] = [state.doc.lineAt(block.from).from, state.doc.lineAt(block.to).to];
  const holdsAll = at <= to && state.selection.ranges.every((range) => from <= range.from && range.to <= to);
  return holdsAll ? { from, to } : undefined;
}

/** The paragraph that a key was typed in, if it is in view and nothing outside it can look any different for that. */
export function typedParagraph([tr, ...others]: readonly Transaction[], viewport: Span): Span | undefined {
  const [line] = (tr && editedLine(tr)) ?? [];
  if (!tr || !line || others.length > 0 || tr.effects.length > 0 || tr.reconfigured) return undefined;
  const { startState, state, changes } = tr;
  if (startState.field(marksField) !== state.field(marksField)) return undefined;
  if (startState.field(layoutField).version !== state.field(layoutField).version) return undefined;
  const growth = changes.newLength - changes.length;
  if (Math.min(syntaxTree(startState).length + growth, syntaxTree(state).length) < viewport.to) return undefined;

  const [before, after] = [paragraphAt(startState, line.to), paragraphAt(state, line.to + growth)];
  if (!before || !after || after.from < viewport.from || after.to > viewport.to) return undefined;
  return before.from === after.from && before.to + growth === after.to ? after : undefined;
}
