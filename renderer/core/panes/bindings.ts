/**
 * The two ways that an editor shows a page. A page has one editor state, with its one undo history. The journal's pane
 * shows that very state, so a key there is worked out once. The pane beside it edits a copy, which lets it have a
 * cursor of its own in the same page.
 */
import { isolateHistory } from '@codemirror/commands';
import {
  Annotation,
  Compartment,
  EditorState,
  StateEffect,
  Transaction,
  type Extension,
  type TransactionSpec,
} from '@codemirror/state';
import { EditorView, keymap } from '@codemirror/view';
import { firstTakenUp, marksField, showSource, takeUp } from '../text/marks-field.ts';
import type { OpenPage } from '../store/open-page.ts';
import { PAGE_FIELDS } from '../store/page-store.svelte.ts';

/** Applies transactions to the editor. */
type Draw = (transactions: readonly Transaction[]) => void;

export interface Binding {
  /** Does whatever part of `stateFor` can be done ahead. */
  prepare?(page: OpenPage, extensions: Extension): void;
  /** The state for the editor to show the page in. */
  stateFor(page: OpenPage, extensions: Extension): EditorState;
  /** The editor has made these transactions, and has not applied them yet. */
  fromEditor(page: OpenPage, transactions: readonly Transaction[], draw: Draw): void;
  /** The page has taken these transactions, from anywhere. */
  fromPage(transactions: readonly Transaction[], view: EditorView, draw: Draw): void;
  /** Takes a step in the page's one undo history. */
  step(page: OpenPage, step: 'undo' | 'redo'): void;
}

/** Holds what the features add to an editor. */
export const featureSlot = new Compartment();

function equipped(page: OpenPage, extensions: Extension): EditorState {
  const had = featureSlot.get(page.state);
  if (had === undefined) page.dispatch({ effects: StateEffect.appendConfig.of(featureSlot.of(extensions)) });
  else if (had !== extensions) page.dispatch({ effects: featureSlot.reconfigure(extensions) });
  return page.state;
}

export const direct: Binding = {
  prepare: equipped,
  stateFor: equipped,
  // The page takes a change before anything is drawn, so that no fault in drawing can keep it from the host.
  fromEditor: (page, transactions) => page.take(transactions),
  fromPage: (transactions, _view, draw) => draw(transactions),
  step: (page, step) => page.step(step),
};

const fromCopy = Annotation.define<true>();

export const byCopy: Binding = {
  stateFor: (page, extensions) =>
    EditorState.create({
      doc: page.state.doc,
      selection: page.state.selection,
      extensions: [
        PAGE_FIELDS,
        firstTakenUp.of(page.state.field(marksField).takenUp),
        featureSlot.of(extensions),
        historyOf(page),
      ],
    }),

  fromEditor(page, transactions, draw) {
    // With no other pane on it, the page takes the cursor too: undo then puts it back, and a mark can be half typed.
    const isAlone = page.watchers.size === 1;
    for (const tr of transactions) {
      const effects = tr.effects.filter((effect) => effect.is(showSource));
      const cursor = isAlone && (tr.selection || tr.docChanged) ? { selection: tr.newSelection, effects } : null;
      if (tr.docChanged || cursor) page.dispatch({ ...sameEdit(tr), ...cursor });
    }
    draw(transactions);
  },

  fromPage(transactions, view, draw) {
    for (const tr of transactions) {
      const effects = tr.effects.filter((effect) => effect.is(takeUp));
      if (effects.length > 0) draw([view.state.update({ effects })]);
      if (!tr.docChanged || tr.annotation(fromCopy)) continue;
      let end = 0;
      tr.changes.iterChangedRanges((_from, _to, _start, to) => (end = to));
      const isOwnUndo = view.hasFocus && (tr.isUserEvent('undo') || tr.isUserEvent('redo'));
      const cursor = isOwnUndo && { selection: { anchor: end }, scrollIntoView: true };
      const annotations = Transaction.remote.of(true);
      draw([view.state.update({ changes: tr.changes, filter: false, annotations, ...cursor })]);
    }
  },

  step(page, step) {
    if (page.watchers.size === 1) return page.step(step);
    // The page's cursor is the journal's, where the next roll goes, so it must stay where it is.
    const stay = (tr: Transaction): Transaction =>
      tr.state.update({ selection: tr.startState.selection.map(tr.changes), scrollIntoView: true, filter: false });
    page.step(step, (tr) => [tr, stay(tr)]);
  },
};

/** The copy's filters have had their say, so the page's have none. */
function sameEdit(tr: Transaction): TransactionSpec {
  const isolation = tr.annotation(isolateHistory);
  return {
    changes: tr.changes,
    filter: false,
    userEvent: tr.annotation(Transaction.userEvent),
    annotations: [fromCopy.of(true), ...(isolation ? [isolateHistory.of(isolation)] : [])],
  };
}

/** The ways to undo that come from the system and not from a command. A copy has no history to answer them. */
function historyOf(page: OpenPage): Extension {
  const step = (name: 'undo' | 'redo'): true => (page.isReadOnly || byCopy.step(page, name), true);
  return [
    keymap.of([{ key: 'Mod-y', run: () => step('redo') }]),
    EditorView.domEventHandlers({
      beforeinput: ({ inputType }) =>
        inputType.startsWith('history') && step(inputType === 'historyUndo' ? 'undo' : 'redo'),
    }),
  ];
}
