import { expect, test } from 'vitest';
import { statementOf } from './statement.ts';

test.each([
  ['Is the gate guarded?', 'Yes', 'The gate is guarded'],
  ['Is the gate guarded?', 'No, but', 'The gate is not guarded'],
  ['Has [[Inspector Vane]] been here?', 'Exceptional Yes', '[[Inspector Vane]] has been here'],
  ['Will Brother Odo hide her?', 'No', 'Brother Odo will not hide her'],
  ['Is Harrow market open?', 'No', 'Harrow market is not open'],
  ['Will [[Harrow]] market close soon?', 'No', ''],
  ['Is Vane dead?', 'No', 'Vane is not dead'],
  ['Is Vane in the cellar?', 'No', 'Vane is not in the cellar'],
  ['Is Vane hiding something?', 'Yes', 'Vane is hiding something'],
  ['Can Odo open the door?', 'No', 'Odo can not open the door'],
  ['Is there a way out?', 'Yes', 'There is a way out'],
  ['Is the cellar door locked?', 'Yes', 'The cellar door is locked'],
  ['Is the door wide open?', 'No', ''],
  ['Is the man in the shed?', 'Yes', 'Is the man in the shed'],
])('%s, answered %s, is first worded “%s”', (question, answer, statement) => {
  expect(statementOf(question, answer)).toBe(statement);
});
