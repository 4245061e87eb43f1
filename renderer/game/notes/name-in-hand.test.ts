import { EditorState } from '@codemirror/state';
import { expect, test } from 'vitest';
import { marksField } from '../../core/text/marks-field.ts';
import { nameInHand } from './name-in-hand.ts';

test.each([
  ['Suddenly Pell', 'Pell'],
  ['Behind Brother Odo', 'Brother Odo'],
  ['Perhaps Hob', 'Hob'],
  ['Beyond the Salt Gate', 'Salt Gate'],
  ['“I’m Pell,”', 'Pell'],
  ["Then I'm Pell", 'Pell'],
  ['She is Jehanne d’Arc', 'Jehanne d’Arc'],
  ['They greet Harun al-Rashid', 'Harun al-Rashid'],
  ['Old Mill', 'Old Mill'],
  ['Emily Stone', 'Emily Stone'],
  ['They cross Under Hill', 'Under Hill'],
  ['They read The Long Errand', 'Long Errand'],
  ['Meanwhile', undefined],
])('the name at the end of “%s” is %s', (doc, name) => {
  const found = nameInHand(EditorState.create({ doc, selection: { anchor: doc.length }, extensions: marksField }));
  expect(found?.name).toBe(name);
  expect(found?.span && doc.slice(found.span.from, found.span.to)).toBe(name);
});
