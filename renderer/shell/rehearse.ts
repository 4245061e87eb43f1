import type { EditorState } from '@codemirror/state';
import { whenIdle } from '../core/store/idle.ts';

const WORDS = 'and so the tale goes on until the lamp is out';

/**
 * In spare time, works out what some keys would do in a new last paragraph, and shows nothing. Code is slow the first
 * few times that it runs, and this spares the player those times. Returns the function that calls it off.
 */
export function rehearseTyping(start: EditorState): () => void {
  const keys = [...WORDS];
  const end = start.doc.length;
  let { state } = start.update({
    changes: { from: end, insert: '\n\n' },
    selection: { anchor: end + 2 },
    filter: false,
  });
  let stop = whenIdle(function next(): void {
    const key = keys.shift();
    if (key === undefined) return;
    state = state.update(state.replaceSelection(key), { userEvent: 'input.type' }).state;
    stop = whenIdle(next);
  });
  return () => stop();
}
