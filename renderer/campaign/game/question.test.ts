import { expect, test } from 'vitest';
import { stateOf } from '../testing/states.ts';
import { questionAt } from './question.ts';

/** The prose that stays, the question, and what is weighed. */
function parts(text) {
  const state = stateOf(text);
  const question = questionAt(state);
  return question && [state.sliceDoc(0, question.from), question.words, question.weighing];
}

test.each([
  ['Is it dark?', '', 'Is it dark?', ''],
  ['She waits. Is it dark? ', 'She waits. ', 'Is it dark?', ' '],
  ['she waits. is it dark?', 'she waits. ', 'is it dark?', ''],
  ['Who? Is it Pell?', 'Who? ', 'Is it Pell?', ''],
  ['“Go!” Does he go?', '“Go!” ', 'Does he go?', ''],
  ['Does the cry “Go!” carry?', '', 'Does the cry “Go!” carry?', ''],
  ['It rains. Is Dr. J. Vane at St. Anne’s by 3.30?', 'It rains. ', 'Is Dr. J. Vane at St. Anne’s by 3.30?', ''],
  ['Is it... gone?', '', 'Is it... gone?', ''],
  ['She waits... Is it gone?', 'She waits... ', 'Is it gone?', ''],
  ['Has [[Who? Why. Not]] come?', '', 'Has [[Who? Why. Not]] come?', ''],
  ['Does [Marda](#roll "Names, d100: 42") **really** lie?', '', 'Does Marda really lie?', ''],
  ['She waits. *Is it dark?*', 'She waits. ', 'Is it dark?', ''],
  ['1. Is it dark?', '', 'Is it dark?', ''],
  ['- [ ] Is it dark?', '', 'Is it dark?', ''],
  ['雨が降る。門は開くか？', '雨が降る。', '門は開くか？', ''],
  ['Will Pell hide her? +silver tongue -wanted', '', 'Will Pell hide her?', ' +silver tongue -wanted'],
  ['Will he? +a -', '', 'Will he?', ' +a -'],
])('%s asks its last sentence', (text, ...expected) => {
  expect(parts(text)).toEqual(expected);
});

test.each([
  'Is it dark? She waits.',
  'Is it dark? - she wonders',
  '“Is it dark?”',
  'See [[Who?]]',
  '## Is it dark?',
  '> **Scene:** Who rang the bell?',
  '| Is it dark?',
  '```\nIs it dark?‸\n```',
  '---\ntitle: Why?‸\n---\n',
  '*She waits. Is it dark?*',
])('%j asks nothing', (text) => {
  expect(parts(text)).toBeNull();
});
