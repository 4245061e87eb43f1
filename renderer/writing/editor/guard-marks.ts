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
import { EditorView, keymap, ViewPlugin, type PluginValue } from '@codemirror/view';
import { freshLineBelow } from '../../core/text/placing.ts';
import { headingTitle, inlineRolls, isDrawn, type InlineRoll } from './mark-shape.ts';

interface Edit {
  readonly from: number;
  readonly to: number;
  readonly insert: string;
  /** Where the cursor ends, counted from `from`. */
  readonly caret: number;
}

/** From a drawn mark, or the blank line that parts it from what follows, goes to a line that can be written on. */
export const stepOffMark: StateCommand = ({ state, dispatch }) => {
  const { doc } = state;
  const { head, empty } = state.selection.main;
  const line = doc.lineAt(head);
  const isUnder = line.length === 0 && line.number > 1 && isDrawn(state, line.number - 1);
  if (!empty || state.readOnly || !(isUnder || isDrawn(state, line.number))) return false;

  const above = { changes: { from: 0, insert: '\n\n' }, selection: { anchor: 0 }, scrollIntoView: true, filter: false };
  dispatch(state.update(head === 0 && !isUnder ? above : freshLineBelow(state, isUnder ? head - 1 : line.to)));
  return true;
};

const guardEdits = EditorState.transactionFilter.of((tr) => {
  if (!tr.docChanged) return tr.selection ? keepOutOfStamp(tr) : tr;
  // Rewriting a composition would end it. A key has moved the cursor by then, or `composedOnMark` will.
  if (!(tr.isUserEvent('input') || tr.isUserEvent('delete')) || tr.isUserEvent('input.type.compose')) return tr;
  if (tr.isUserEvent('delete.mark')) return tr;
  const edits: Edit[] = [];
  tr.changes.iterChanges((from, to, _fromB, _toB, text) =>
    edits.push({ from, to, insert: text.toString(), caret: text.length }),
  );
  const [edit] = edits;
  if (!edit || edits.length > 1) return tr;
  const mended = [spareInline, spareStamp, spareBlock].reduce((sofar, spare) => spare(tr.startState, sofar), edit);
  if (mended === edit) return tr;
  const { caret, ...changes } = mended;
  const userEvent = tr.annotation(Transaction.userEvent);
  return { changes, selection: { anchor: changes.from + caret }, userEvent, scrollIntoView: true };
});

const moveTo = (at: number): Edit => ({ from: at, to: at, insert: '', caret: 0 });

/** Nothing may join a drawn mark's line from either side, nor a beat's heading from above. */
function spareBlock(state: EditorState, edit: Edit): Edit {
  const { from, to, insert, caret } = edit;
  const [first, last] = [state.doc.lineAt(from), state.doc.lineAt(to)];
  const [before, after] = [state.sliceDoc(first.from, from), state.sliceDoc(to, last.to)];
  const isGuarded = isDrawn(state, last.number) || (insert !== '#' && headingTitle(state, last) !== null);
  const joinsAbove = from === first.to && isDrawn(state, first.number) && /^[^\n]/.test(insert + after);
  const joinsBelow = to === last.from && isGuarded && /[^\n]$/.test(before + insert);
  if (!joinsAbove && !joinsBelow) return edit;
  // Between two marks of one row, the cursor takes both line breaks as one.
  if (!insert && /^\n\n?$/.test(state.sliceDoc(from, Math.min(to, from + 3))))
    return moveTo(state.selection.main.head === to ? from : to);
  const lead = joinsAbove ? '\n\n' : '';
  const tail = joinsBelow && (insert || !joinsAbove) ? '\n\n' : '';
  return { from, to, insert: lead + insert + tail, caret: lead.length + caret };
}

/** A beat's stamp stays at the end of its heading, and goes when the heading does. */
function spareStamp(state: EditorState, edit: Edit): Edit {
  const { from, to, insert, caret } = edit;
  const [first, last] = [state.doc.lineAt(from), state.doc.lineAt(to)];
  const [title, lastTitle] = [headingTitle(state, first), headingTitle(state, last)];
  if (to === lastTitle?.to && to < last.to && from <= last.from) return { ...edit, to: last.to };
  if (lastTitle && from <= last.from && to >= lastTitle.from && to < lastTitle.to) {
    return { ...edit, to: last.to, insert: insert + state.sliceDoc(to, lastTitle.to) };
  }
  if (!title || title.to === first.to || from < title.from) return edit;
  if (from === first.to && !insert && to - from === 1 && last.length > 0) return moveTo(title.to);
  if (from > title.to || (to <= title.to && !insert.includes('\n'))) return edit;

  const stamp = state.sliceDoc(title.to, first.to);
  const restEnd = lastTitle?.to ?? last.to;
  const text = insert + state.sliceDoc(Math.min(to, restEnd), restEnd);
  const lineEnd = text.includes('\n') ? text.indexOf('\n') : text.length;
  const stamped = text.slice(0, lineEnd) + stamp + text.slice(lineEnd);
  return { from, to: last.to, insert: stamped, caret: caret + (caret > lineEnd ? stamp.length : 0) };
}

/** An inline roll's brackets go only together, with the last of its words. */
function spareInline(state: EditorState, edit: Edit): Edit {
  const { from, to, insert } = edit;
  const touched = [...new Set([from, to].map((at) => state.doc.lineAt(at).number))]
    .flatMap((line) => inlineRolls(state, line))
    .filter((roll) => from < roll.to && to > roll.from && (from > roll.from || to < roll.to));
  const [roll] = touched;
  if (!roll) return edit;
  const { words } = roll;
  if (from >= words.from && to <= words.to) {
    const outside = to === words.from ? roll.from : roll.to;
    if (insert.includes('\n')) return { ...edit, from: outside, to: outside };
    if (insert || to - from < words.to - words.from) return edit;
  }
  const hitsBracket = !insert && ((from === words.to && to <= roll.to) || (to === words.from && from === roll.from));
  if (!hitsBracket) return keepBrackets(state, edit, touched);

  // From outside the roll, take the letter beyond the bracket. From inside, only step out.
  const { head } = state.selection.main;
  if (head !== roll.to && head !== roll.from) return moveTo(from === words.to ? to : from);
  const text = state.sliceDoc(words.from, words.to);
  const letter =
    head === roll.to
      ? { from: words.from + findClusterBreak(text, text.length, false), to: words.to }
      : { from: words.from, to: words.from + findClusterBreak(text, 0) };
  return keepBrackets(state, { ...edit, ...letter }, touched);
}

function keepBrackets(state: EditorState, { from, to, insert }: Edit, rolls: readonly InlineRoll[]): Edit {
  let [closing, opening] = ['', ''];
  for (const { words, ...roll } of rolls) {
    if (from <= words.from && to >= words.to) [from, to] = [Math.min(from, roll.from), Math.max(to, roll.to)];
    else if (from > words.from && to > words.to) closing = state.sliceDoc(words.to, roll.to);
    else if (from < words.from && to < words.to) opening = '[';
  }
  return { from, to, insert: closing + insert + opening, caret: closing.length + insert.length };
}

function keepOutOfStamp(tr: Transaction): Transaction | readonly TransactionSpec[] {
  const { head, empty } = tr.newSelection.main;
  const line = tr.newDoc.lineAt(head);
  const title = headingTitle(tr.startState, line);
  if (!title || !empty || head <= title.to) return tr;
  const onwards = tr.startState.selection.main.head === title.to && head < line.to && line.to < tr.newDoc.length;
  return [tr, { selection: EditorSelection.cursor(onwards ? line.to + 1 : title.to) }];
}

/** The code of any key that an input method takes, whatever name the system gives it. */
const IME_KEY = 229;

function startsText(event: KeyboardEvent): boolean {
  const isShortcut = (event.ctrlKey && !event.altKey) || event.metaKey;
  // Once a composition has started, moving the cursor makes Chromium type its first letter twice.
  const isIme = event.key === 'Process' || event.keyCode === IME_KEY;
  return !event.isComposing && !isShortcut && ([...event.key].length === 1 || event.key === 'Dead' || isIme);
}

/** Moves what has been composed to where `step` would have put the cursor, in the composition's own undo step. */
function moveComposed(view: EditorView, step: Transaction): void {
  const [from, to] = [step.startState.selection.main.head, view.state.selection.main.head];
  if (to <= from) return;
  const lifted = view.state.changes({ from, to });
  if (!lifted.apply(view.state.doc).eq(step.startState.doc)) return;
  const typed = step.state.replaceSelection(view.state.sliceDoc(from, to));
  const changes = lifted.compose(step.changes).compose(step.state.changes(typed.changes));
  view.dispatch({ changes, selection: typed.selection, userEvent: 'input.type.compose', scrollIntoView: true });
}

/** Dictation and handwriting compose with no key. Moving the cursor would end that, so the words move afterwards. */
const composedOnMark = ViewPlugin.define((): { step?: Transaction } & PluginValue => ({}), {
  eventObservers: {
    compositionstart(_event, { state }) {
      if (!this.step) stepOffMark({ state, dispatch: (step) => (this.step = step) });
    },
    compositionend(_event, view) {
      // The wait lets the editor take the last change first.
      requestAnimationFrame(() => {
        const { step } = this;
        if (!step || view.compositionStarted) return;
        this.step = undefined;
        moveComposed(view, step);
      });
    },
  },
});

export const guardMarks: Extension = [
  guardEdits,
  composedOnMark,
  Prec.highest([
    keymap.of([{ key: 'Enter', run: stepOffMark }]),
    EditorView.domEventHandlers({
      // Marks may be typed by hand on consecutive lines, so a `>` stays where it is.
      keydown: (event, view) => void (startsText(event) && event.key !== '>' && stepOffMark(view)),
    }),
  ]),
];
