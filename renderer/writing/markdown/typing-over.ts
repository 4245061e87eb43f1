/** Enter writes the start of the next item or row. A player who types those signs as well gets them once. */
import {
  EditorState,
  StateEffect,
  StateField,
  type Extension,
  type Line,
  type StateCommand,
  type TransactionSpec,
} from '@codemirror/state';
import { readStart } from './commands/line-start.ts';
import { inTable } from './commands/tables.ts';

/** The signs that Enter wrote before `end`, and that the player has not typed over yet. */
interface Written {
  readonly end: number;
  readonly quotes: number;
  readonly hasSign: boolean;
}

const wrote = StateEffect.define<Written>();

const written = StateField.define<Written | null>({
  create: () => null,
  update(old, tr) {
    const isTypingOn = old && tr.isUserEvent('input.type') && !tr.changes.touchesRange(0, old.end - 1);
    return tr.effects.findLast((effect) => effect.is(wrote))?.value ?? (!tr.docChanged || isTypingOn ? old : null);
  },
});

/** Runs a command that starts a line, and remembers the signs that it wrote there. */
export function startingLine(command: StateCommand): StateCommand {
  return ({ state, dispatch }) =>
    command({
      state,
      dispatch(tr) {
        const end = tr.newSelection.main.head;
        const { quote, sign } = readStart(tr.newDoc.sliceString(tr.newDoc.lineAt(end).from, end));
        const effects = wrote.of({ end, quotes: quote.split('>').length - 1, hasSign: sign !== '' });
        dispatch(state.update(tr, { effects }));
      },
    });
}

/** What a space does that completes a second set of signs. */
function overSigns(state: EditorState, line: Line, head: number): TransactionSpec | undefined {
  const was = state.field(written);
  if (!was || was.end < line.from || was.end > head) return undefined;
  const { quote, indent, sign, box } = readStart(state.sliceDoc(line.from, was.end));
  const typed = `${state.sliceDoc(was.end, head)} `;
  const restart = (insert: string, left: Partial<Written>): TransactionSpec => {
    const end = line.from + insert.length;
    const effects = wrote.of({ ...was, ...left, end });
    return { changes: { from: line.from, to: head, insert }, selection: { anchor: end }, effects };
  };
  if (was.quotes > 0 && typed === '> ') return restart(quote + indent + sign + box, { quotes: was.quotes - 1 });
  if (was.hasSign && /^ *(?:[-+*]|\d{1,9}[.)]) $/.test(typed)) {
    return restart(quote + (typed.startsWith(' ') ? '' : indent) + typed, { quotes: 0, hasSign: false });
  }
  return box && /^\[[ xX]\] $/.test(typed) ? restart(quote + indent + sign + typed, {}) : undefined;
}

/** A bar typed before empty cells takes their place, and in an empty row it starts the row. */
function overCells(state: EditorState, line: Line, head: number): TransactionSpec | undefined {
  const [before, after] = [state.sliceDoc(line.from, head), state.sliceDoc(head, line.to)];
  if (!/^ *\|[ |]*$/.test(after) || /\\$|\[\[[^\]]*$/.test(before) || !inTable(state)) return undefined;
  const from = /^[\s>]*\| *$/.test(before) ? line.from + before.indexOf('|') : head;
  return { changes: { from, to: line.to, insert: '|' }, selection: { anchor: from + 1 } };
}

const filter = EditorState.transactionFilter.of((tr) => {
  const { startState, newDoc, changes } = tr;
  const { head, empty } = startState.selection.main;
  if (changes.newLength !== changes.length + 1 || !empty || !tr.isUserEvent('input.type')) return tr;
  const over = { ' ': overSigns, '|': overCells }[newDoc.sliceString(head, head + 1)];
  const spec = !tr.isUserEvent('input.type.compose') && over?.(startState, startState.doc.lineAt(head), head);
  return spec ? { ...spec, userEvent: 'input.type', scrollIntoView: true } : tr;
});

export const typingOver: Extension = [written, filter];
