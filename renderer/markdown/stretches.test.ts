import type { EditorState } from '@codemirror/state';
import fc from 'fast-check';
import { expect, test } from 'vitest';
import { stretchesIn } from './stretches.ts';
import { stateOf } from './testing/pages.ts';

const all = (state: EditorState) => stretchesIn(state, { from: 0, to: state.doc.length });

test('the asides kept up edit by edit are those found from nothing', () => {
  const piece = fc.constantFrom(
    '%%',
    '%',
    '<!--',
    '-->',
    '-',
    '`',
    '\n```\n',
    '\\',
    '\n',
    '\n',
    'a',
    ' ',
    'b: ',
    '---\n',
  );
  const text = (maxLength: number) => fc.array(piece, { maxLength }).map((pieces) => pieces.join(''));
  fc.assert(
    fc.property(text(20), fc.array(fc.tuple(fc.nat(), fc.nat(2), text(1)), { maxLength: 8 }), (start, edits) => {
      let state = stateOf(`${start}‸`);
      for (const [at, length, insert] of edits) {
        const from = at % (state.doc.length + 1);
        state = state.update({ changes: { from, to: Math.min(from + length, state.doc.length), insert } }).state;
        expect(all(state)).toEqual(all(stateOf(`${state.doc}‸`)));
      }
    }),
  );
});
