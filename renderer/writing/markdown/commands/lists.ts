import { deleteMarkupBackward, insertNewlineContinueMarkupCommand } from '@codemirror/lang-markdown';
import { ensureSyntaxTree, syntaxTree } from '@codemirror/language';
import { countColumn, type ChangeSpec, type EditorState, type StateCommand } from '@codemirror/state';
import type { SyntaxNode } from '@lezer/common';
import { enclosing, nodeAt } from '../language.ts';
import { isBlockMark, linesOf } from '../marked.ts';
import { inVerbatim } from '../stretches.ts';
import { readStart } from './line-start.ts';

/** Markdown counts a mark, and the prose straight under it, as a quote. The player does not. */
export function inListOrQuote(state: EditorState): boolean {
  return (
    !state.readOnly &&
    state.selection.ranges.every(({ head }) => {
      const line = state.doc.lineAt(head);
      return (
        /^[\s>\d*+-]/.test(line.text) &&
        readStart(`${line.text} `).length > 0 &&
        !isBlockMark(state, line) &&
        !inVerbatim(state, head)
      );
    })
  );
}

const continueMarkup = insertNewlineContinueMarkupCommand({ nonTightLists: false });

/** Enter starts the next item or line of a quote. On an empty one it leaves, with the blank line that ends it. */
export const continueList: StateCommand = (target) => {
  const { state, dispatch } = target;
  if (!inListOrQuote(state)) return false;
  const { head, empty } = state.selection.main;
  const line = state.doc.lineAt(head);
  const leaves = empty && head === line.to && /^(?:>|(?:[-+*]|\d+[.)])(?: \[ \])?) +$/.test(line.text);
  if (!leaves || state.selection.ranges.length > 1) return continueMarkup(target);
  const insert = line.number > 1 && state.doc.line(line.number - 1).text.trim() ? '\n' : '';
  const changes = { from: line.from, to: line.to, insert };
  dispatch(
    state.update({
      changes,
      selection: { anchor: line.from + insert.length },
      userEvent: 'input',
      scrollIntoView: true,
    }),
  );
  return true;
};

export const deleteListSign: StateCommand = (target) => inListOrQuote(target.state) && deleteMarkupBackward(target);

function itemAt(state: EditorState, at: number): SyntaxNode | undefined {
  const line = state.doc.lineAt(at);
  if (readStart(line.text).length === 0 || inVerbatim(state, at)) return undefined;
  return nodeAt(state, line.to, 'ListItem');
}

/** The columns at which an item's sign and its words start. */
function columnsOf(state: EditorState, item: SyntaxNode): { sign: number; words: number } {
  const { indent, sign } = readStart(state.doc.lineAt(item.from).text);
  const column = countColumn(indent, 4);
  return { sign: column, words: column + sign.length };
}

/** Numbers a list from `first`, and each list within it from 1. */
function renumber(state: EditorState, list: SyntaxNode, first: number): ChangeSpec {
  return list.getChildren('ListItem').map((item, index) => {
    const sign = list.name === 'OrderedList' ? item.getChild('ListMark') : null;
    const number = String(first + index);
    const wrong = sign && state.sliceDoc(sign.from, sign.to - 1) !== number;
    const inner = ['OrderedList', 'BulletList'].flatMap((name) => item.getChildren(name));
    return [
      wrong ? { from: sign.from, to: sign.to - 1, insert: number } : [],
      inner.map((each) => renumber(state, each, 1)),
    ];
  });
}

/** Moves the selected items, and all that is under them, by as many columns as `distance` gives for the first. */
function shift(distance: (state: EditorState, item: SyntaxNode) => number | null): StateCommand {
  return ({ state, dispatch }) => {
    const { from, to } = state.selection.main;
    const item = state.readOnly ? undefined : itemAt(state, from);
    const columns = item ? distance(state, item) : null;
    if (!item || columns === null) return false;
    if (columns === 0) return true;

    const end = Math.max(item.to, itemAt(state, to)?.to ?? 0);
    const moves = state.changes(
      linesOf(state, { from: item.from, to: end }).flatMap((line) => {
        const { quote, indent } = readStart(line.text);
        const start = line.from + quote.length;
        const insert = ' '.repeat(Math.max(0, countColumn(indent, 4) + columns));
        return start === line.to ? [] : { from: start, to: start + indent.length, insert };
      }),
    );
    const moved = state.update({ changes: moves, filter: false }).state;
    const top = enclosing(item, 'ListItem').at(-1)?.parent ?? item;
    const tree = ensureSyntaxTree(moved, moves.mapPos(top.to)) ?? syntaxTree(moved);
    const list = enclosing(tree.resolveInner(top.from, 1), top.name).at(-1);
    const first = parseInt(state.sliceDoc(top.from, top.from + 12), 10) || 1;
    const changes = moves.compose(moved.changes(list ? renumber(moved, list, first) : []));
    dispatch(state.update({ changes, selection: state.selection.map(changes, 1), userEvent: 'input.indent' }));
    return true;
  };
}

/** Puts an item under the one before it. Outside a list it does nothing, and so Tab moves on. */
export const indentItem = shift((state, item) => {
  let before = item.prevSibling;
  while (before && before.name !== 'ListItem') before = before.prevSibling;
  if (!before) return 0;
  // It joins the list that is already there, however that is indented.
  const nephew = before.lastChild?.name.endsWith('List') ? before.lastChild.getChild('ListItem') : null;
  return (nephew ? columnsOf(state, nephew).sign : columnsOf(state, before).words) - columnsOf(state, item).sign;
});

export const outdentItem = shift((state, item) => {
  const parent = enclosing(item, 'ListItem')[1];
  return parent ? columnsOf(state, parent).sign - columnsOf(state, item).sign : null;
});
