/** Up and down among marks. Left to itself, CodeMirror jumps over small print and stops in the gaps beside it. */
import { EditorSelection, type Line, type SelectionRange, type Text } from '@codemirror/state';
import type { Command, EditorView, KeyBinding } from '@codemirror/view';
import { isDrawn } from './mark-shape.ts';

type Way = 1 | -1;

/** The next written line that way, with at most one empty line before it. */
function neighbour(doc: Text, { number }: Line, way: Way): Line | undefined {
  return [number + way, number + 2 * way]
    .flatMap((each) => (each >= 1 && each <= doc.lines ? doc.line(each) : []))
    .find((line) => line.length > 0);
}

function isLevel(view: EditorView, one: Line, other: Line): boolean {
  const [first, second] = [one, other].map(({ from }) => view.coordsAtPos(from + 1));
  return !!first && !!second && Math.abs(first.top - second.top) < 4;
}

/** Undefined where no mark is concerned. */
function aim(view: EditorView, way: Way): SelectionRange | undefined {
  const { state } = view;
  const { doc } = state;
  const { main } = state.selection;
  const start = doc.lineAt(main.head);
  const isMark = (line: Line | undefined): boolean => line !== undefined && isDrawn(state, line.number);
  let [last, next] = [start, neighbour(doc, start, way)];
  if (!main.empty || !(isMark(start) || isMark(next))) return undefined;

  const usual = view.moveVertically(main, way > 0);
  const at = (position: number): SelectionRange => EditorSelection.cursor(position, 1, undefined, usual.goalColumn);
  if (!isMark(start)) return next && (usual.head < start.from || usual.head > start.to) ? at(next.from) : undefined;
  while (next && isMark(next) && isLevel(view, start, next)) [last, next] = [next, neighbour(doc, next, way)];
  if (next && isMark(next)) return at(next.from);
  const beyond = last.number + way;
  if (beyond < 1 || beyond > doc.lines) return undefined;
  const line = doc.line(beyond);
  if (line.length > 0) return at(way > 0 ? line.from : line.to);
  return next ? view.moveVertically(at(line.from), way > 0) : at(line.from);
}

const step =
  (way: Way): Command =>
  (view) => {
    const range = aim(view, way);
    if (range) view.dispatch({ selection: EditorSelection.create([range]), scrollIntoView: true, userEvent: 'select' });
    return range !== undefined;
  };

export const stepByRows: readonly KeyBinding[] = [
  { key: 'ArrowUp', run: step(-1) },
  { key: 'ArrowDown', run: step(1) },
];
