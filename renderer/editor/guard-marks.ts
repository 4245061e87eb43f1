/** Keeps ordinary typing and deleting from breaking a mark whose source is hidden. */
import {
  EditorSelection,
  EditorState,
  findClusterBreak,
  Prec,
  Transaction,
  type Extension,
  type StateCommand,
  type TransactionSpec,
} from '@codemirror/state';
import { EditorView, keymap } from '@codemirror/view';
import { headingTitle, inlineRolls, isDrawn } from './mark-shape.ts';

interface Edit {
  readonly from: number;
  readonly to: number;
  readonly insert: string;
}

/** From a drawn mark, or the blank line that parts it from what follows, goes to a line that can be written on. */
export const stepOffMark: StateCommand = ({ state, dispatch }) => {
  const { doc } = state;
  const { head, empty } = state.selection.main;
  const line = doc.lineAt(head);
  const isUnder = line.length === 0 && line.number > 1 && isDrawn(state, line.number - 1);
  if (!empty || state.readOnly || !(isUnder || isDrawn(state, line.number))) return false;

  const above = head === 0 && !isUnder;
  const from = above ? 0 : isUnder ? head - 1 : line.to;
  const breaks = above ? 0 : (/^\n*/.exec(doc.sliceString(from, from + 4))?.[0].length ?? 0);
  const insert = '\n'.repeat(Math.max(0, (above || from + breaks === doc.length ? 2 : 4) - breaks));
  const anchor = above ? 0 : from + 2;
  dispatch(state.update({ changes: { from, insert }, selection: { anchor }, scrollIntoView: true, filter: false }));
  return true;
};

const guardEdits = EditorState.transactionFilter.of((tr) => {
  if (!tr.docChanged) return tr.selection ? keepOutOfStamp(tr) : tr;
  // Rewriting a composition would end it. By then `stepOffMark` has already moved the cursor.
  if (!(tr.isUserEvent('input') || tr.isUserEvent('delete')) || tr.isUserEvent('input.type.compose')) return tr;
  if (tr.isUserEvent('delete.mark')) return tr;
  const edits: Edit[] = [];
  tr.changes.iterChanges((from, to, _fromB, _toB, text) => edits.push({ from, to, insert: text.toString() }));
  const [edit] = edits;
  if (!edit || edits.length > 1) return tr;
  const state = tr.startState;
  const mended = spareStamp(state, edit) ?? spareBlock(state, edit) ?? spareInline(state, edit);
  return mended ? { ...mended, userEvent: tr.annotation(Transaction.userEvent), scrollIntoView: true } : tr;
});

/** Nothing may join a drawn mark's line, from either side. */
function spareBlock(state: EditorState, { from, to, insert }: Edit): TransactionSpec | null {
  const [first, last] = [state.doc.lineAt(from), state.doc.lineAt(to)];
  const [before, after] = [state.sliceDoc(first.from, from), state.sliceDoc(to, last.to)];
  const joinsAbove = from === first.to && isDrawn(state, first.number) && /^[^\n]/.test(insert + after);
  const joinsBelow = to === last.from && isDrawn(state, last.number) && /[^\n]$/.test(before + insert);
  if (!joinsAbove && !joinsBelow) return null;
  if (!insert && to - from === 1) return { selection: { anchor: state.selection.main.head === to ? from : to } };
  const lead = joinsAbove ? '\n\n' : '';
  const text = lead + insert + (joinsBelow && (insert || !joinsAbove) ? '\n\n' : '');
  return { changes: { from, to, insert: text }, selection: { anchor: from + lead.length + insert.length } };
}

/** A beat's stamp stays at the end of its heading, and goes when the heading does. */
function spareStamp(state: EditorState, { from, to, insert }: Edit): TransactionSpec | null {
  const [first, last] = [state.doc.lineAt(from), state.doc.lineAt(to)];
  const [title, lastTitle] = [headingTitle(state, first), headingTitle(state, last)];
  if (lastTitle && to === lastTitle.to && to < last.to && from <= last.from) {
    return { changes: { from, to: last.to, insert }, selection: { anchor: from + insert.length } };
  }
  if (!title || title.to === first.to || from < title.from) return null;
  if (from === first.to && !insert && to - from === 1 && last.length > 0) return { selection: { anchor: title.to } };
  if (from > title.to || (to <= title.to && !insert.includes('\n'))) return null;

  const stamp = state.sliceDoc(title.to, first.to);
  const end = to > first.to ? last.to : first.to;
  const text =
    insert +
    (to > first.to ? state.sliceDoc(to, lastTitle?.to ?? end) : state.sliceDoc(Math.min(to, title.to), title.to));
  const lineEnd = text.includes('\n') ? text.indexOf('\n') : text.length;
  const changes = { from, to: end, insert: text.slice(0, lineEnd) + stamp + text.slice(lineEnd) };
  return { changes, selection: { anchor: from + insert.length + (insert.includes('\n') ? stamp.length : 0) } };
}

/** An inline roll's brackets go only together, with the last of its words. */
function spareInline(state: EditorState, { from, to, insert }: Edit): TransactionSpec | null {
  const rolls = [...new Set([from, to].map((at) => state.doc.lineAt(at).number))].flatMap((line) =>
    inlineRolls(state, line),
  );
  const touched = rolls.filter((roll) => from < roll.to && to > roll.from && (from > roll.from || to < roll.to));
  const [roll] = touched;
  if (!roll) return null;
  const { words } = roll;
  const isWithin = from >= words.from && to <= words.to;
  if (isWithin && insert.includes('\n')) {
    const at = to === words.from ? roll.from : roll.to;
    return { changes: { from: at, insert }, selection: { anchor: at + insert.length } };
  }
  if (
    !insert &&
    (from === words.to || to === words.from) &&
    to - from <= roll.to - words.to &&
    from >= roll.from &&
    to <= roll.to
  ) {
    // Only a hidden bracket was hit, so take the letter beyond it.
    const text = state.sliceDoc(words.from, words.to);
    const backwards = state.selection.main.head === roll.to;
    if (!backwards && state.selection.main.head !== roll.from)
      return { selection: { anchor: from === words.to ? to : from } };
    const edge = words.from + findClusterBreak(text, backwards ? text.length : 0, !backwards);
    [from, to] = backwards ? [edge, words.to] : [words.from, edge];
  } else if (isWithin && (insert || to - from < words.to - words.from)) return null;

  let kept = '';
  for (const each of touched) {
    if (from <= each.words.from && to >= each.words.to) [from, to] = [Math.min(from, each.from), Math.max(to, each.to)];
    else if (from > each.words.from && to > each.words.to) kept += state.sliceDoc(each.words.to, each.to);
    else if (from < each.words.from && to < each.words.to) kept += '[';
  }
  const text = kept.replace(/\[?$/, (bracket) => insert + bracket);
  return { changes: { from, to, insert: text }, selection: { anchor: from + text.replace(/\[$/, '').length } };
}

function keepOutOfStamp(tr: Transaction): Transaction | readonly TransactionSpec[] {
  const { head, empty } = tr.newSelection.main;
  const line = tr.newDoc.lineAt(head);
  const title = headingTitle(tr.startState, line);
  if (!title || !empty || head <= title.to) return tr;
  const onwards = tr.startState.selection.main.head === title.to && head < line.to && line.to < tr.newDoc.length;
  return [tr, { selection: EditorSelection.cursor(onwards ? line.to + 1 : title.to) }];
}

function startsText(event: KeyboardEvent): boolean {
  const isShortcut = (event.ctrlKey && !event.altKey) || event.metaKey;
  return (
    !event.isComposing &&
    !isShortcut &&
    ([...event.key].length === 1 || event.key === 'Dead' || event.key === 'Process')
  );
}

export const guardMarks: Extension = [
  guardEdits,
  Prec.highest([
    keymap.of([{ key: 'Enter', run: stepOffMark }]),
    EditorView.domEventHandlers({
      // Marks may be typed by hand on consecutive lines, so a `>` stays where it is.
      keydown: (event, view) => void (startsText(event) && event.key !== '>' && stepOffMark(view)),
      compositionstart: (_event, view) => void stepOffMark(view),
    }),
  ]),
];
