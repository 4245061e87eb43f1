import { EditorState } from '@codemirror/state';
import { expect, test } from 'vitest';
import { marksField } from '../../core/text/marks-field.ts';
import { LONGEST_DRAWN } from '../../core/text/plain-lines.ts';
import { inlineRolls } from './mark-shape.ts';

test('a roll on a plain line is left as its source', () => {
  const roll = '[7](#roll "2d6: 4 3")';
  const state = EditorState.create({ doc: `${roll}\n${roll}${' '.repeat(LONGEST_DRAWN)}`, extensions: marksField });
  expect(inlineRolls(state, 1, 2).map(({ found }) => found.line)).toEqual([1]);
});
