/** Front matter is folded away, and while it is neither the cursor nor the player's edits can reach it. */
import {
  EditorSelection,
  EditorState,
  StateEffect,
  StateField,
  Transaction,
  type ChangeSpec,
  type Extension,
  type StateCommand,
  type TransactionSpec,
} from '@codemirror/state';
import { Decoration, EditorView, WidgetType, type DecorationSet } from '@codemirror/view';
import type { Span } from '#shared/markdown/span.ts';
import type { Drawing } from '../../ui/text/constructs.ts';
import { frontMatterOf } from './stretches.ts';

const unfold = StateEffect.define<null>();

/** Front matter with no line after it stays open, since the cursor would have nowhere else to be. */
function foldable(state: EditorState): Span | undefined {
  const span = frontMatterOf(state);
  return span && span.to < state.doc.length ? span : undefined;
}

function isByHand(transaction: Transaction): boolean {
  return ['input', 'delete', 'move'].some((event) => transaction.isUserEvent(event));
}

/** A problem or a search can send the cursor to one of its lines. */
function asksToUnfold(transaction: Transaction): boolean {
  return transaction.isUserEvent('select.line') || transaction.effects.some((effect) => effect.is(unfold));
}

/** It unfolds when asked, or as the player types it, and folds again when the cursor leaves. */
const unfolded = StateField.define<boolean>({
  create: () => false,
  update(was, transaction) {
    const span = foldable(transaction.state);
    if (!span || transaction.newSelection.main.from > span.to) return false;
    const typed = isByHand(transaction) && !foldable(transaction.startState);
    return was || typed || asksToUnfold(transaction);
  },
});

/** Where the text that the player can see starts. */
export function visibleStart(state: EditorState): number {
  const span = foldable(state);
  return span && !state.field(unfolded) ? span.to + 1 : 0;
}

/** Unfolds the front matter with the cursor in it, or leaves it if it is unfolded. */
export const toggleFrontMatter: StateCommand = ({ state, dispatch }) => {
  const span = foldable(state);
  if (!span) return false;
  const inside = { selection: { anchor: state.doc.lineAt(span.to).from - 1 }, effects: unfold.of(null) };
  dispatch(
    state.update(state.field(unfolded) ? { selection: { anchor: span.to + 1 } } : inside, { scrollIntoView: true }),
  );
  return true;
};

class FoldedWidget extends WidgetType {
  override eq(): boolean {
    return true;
  }

  toDOM(view: EditorView): HTMLElement {
    const row = Object.assign(document.createElement('div'), { className: 'md-folded' });
    const button = Object.assign(document.createElement('button'), { type: 'button', textContent: 'Properties' });
    button.setAttribute('aria-expanded', 'false');
    button.onclick = () => {
      toggleFrontMatter(view);
      view.focus();
    };
    row.append(button);
    return row;
  }
}

const FOLDED = Decoration.replace({ block: true, widget: new FoldedWidget() });

function folding(state: EditorState): DecorationSet {
  const start = visibleStart(state);
  return start > 0 ? Decoration.set(FOLDED.range(0, start - 1)) : Decoration.none;
}

/** The same edit, less whatever it would do before `start`. */
function clipped(transaction: Transaction, start: number): TransactionSpec {
  const changes: ChangeSpec[] = [];
  transaction.changes.iterChanges((from, to, _from, _to, insert) => {
    changes.push({ from: Math.max(from, start), to: Math.max(to, start), insert });
  });
  const { startState } = transaction;
  const kept = startState.changes(changes);
  const anchor = kept.mapPos(Math.max(start, startState.selection.main.to), 1);
  return {
    changes: kept,
    selection: { anchor },
    userEvent: transaction.annotation(Transaction.userEvent),
    scrollIntoView: true,
  };
}

const guard = EditorState.transactionFilter.of((transaction) => {
  const { startState, changes, selection } = transaction;
  const start = visibleStart(startState);
  if (start === 0 || asksToUnfold(transaction)) return transaction;
  if (transaction.docChanged) {
    return isByHand(transaction) && changes.touchesRange(0, start - 1) ? clipped(transaction, start) : transaction;
  }
  if (!selection?.ranges.some(({ from }) => from < start)) return transaction;
  const ranges = selection.ranges.map(({ anchor, head }) =>
    EditorSelection.range(Math.max(anchor, start), Math.max(head, start)),
  );
  return [transaction, { selection: EditorSelection.create(ranges, selection.mainIndex) }];
});

export function drawFrontMatter(span: Span, draw: Drawing): void {
  if (visibleStart(draw.state) > 0) return;
  for (const line of draw.lines(span)) {
    const edge = line.from === 0 ? ' md-first' : line.to === span.to ? ' md-last' : '';
    draw.line(line, `md-code-line${edge}`, { spellcheck: 'false' });
  }
}

export const frontMatter: Extension = [unfolded, guard, EditorView.decorations.compute(['doc', unfolded], folding)];
