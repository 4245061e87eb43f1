import { expect, test } from 'vitest';
import { stateOf } from '../testing/states.ts';
import { mayBeProse, questionAt } from './question.ts';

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
  ['Is it?+silver', '', 'Is it?', '+silver'],
  ['Is it? + silver - old debt', '', 'Is it?', ' + silver - old debt'],
  ['Is Mr. Pell at No. 5?', '', 'Is Mr. Pell at No. 5?', ''],
  [
    'It rains. Is Supt. Vane in the U.S.S. Ember by 5 p.m. Friday?',
    'It rains. ',
    'Is Supt. Vane in the U.S.S. Ember by 5 p.m. Friday?',
    '',
  ],
  ['Has he approx. 50 gp. left?', '', 'Has he approx. 50 gp. left?', ''],
  ['She calls Tom. Is he in?', 'She calls Tom. ', 'Is he in?', ''],
  ['She takes plan B. Is it on?', 'She takes plan B. ', 'Is it on?', ''],
  ['They reach Baker St. Does he wait?', 'They reach Baker St. ', 'Does he wait?', ''],
  ['Is Mr. May with Dr. Who?', '', 'Is Mr. May with Dr. Who?', ''],
  ['Will nods. Friend or foe?', 'Will nods. ', 'Friend or foe?', ''],
  ['He ran. 3 guards?', 'He ran. ', '3 guards?', ''],
  [
    'She knocks. %%The porter did it. Tell no one.%% Does he?',
    'She knocks. %%The porter did it. Tell no one.%% ',
    'Does he?',
    '',
  ],
  ['Does he %%the porter. Why?%% answer <!-- no -->?', '', 'Does he answer?', ''],
  ['Does he? %%Why?%% +silver', '', 'Does he?', '          +silver'],
  ['%%\nIs he guilty?‸\n%%', '%%\n', 'Is he guilty?', ''],
])('%s asks its last sentence', (text, ...expected) => {
  expect(parts(text)).toEqual(expected);
});

test.each([
  'Is it dark? She waits.',
  'Is it dark?--she wonders',
  '%%Is he guilty?',
  '%%Is he guilty?%%',
  '%%Is he guilty?‸\n\nHe is.%%',
  'Type `why?`',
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

test.each([
  ['Is it dark? - she wonders', true],
  ['Is it dark? - wanted', false],
  ['Is it dark? - old debt + silver', false],
])('%j may be only prose with a dash: %s', (text, expected) => {
  expect(mayBeProse(questionAt(stateOf(text)))).toBe(expected);
});

const LONG = 'She has waited an hour in the rain. Does the porter who let her in';

test.each([
  [
    `${LONG}\nlast night know her?`,
    'She has waited an hour in the rain. ',
    'Does the porter who let her in last night know her?',
  ],
  [`- ${LONG}\n  know her?`, '- She has waited an hour in the rain. ', 'Does the porter who let her in know her?'],
  [`${LONG}\nIs it dark?`, `${LONG}\n`, 'Is it dark?'],
  [`${LONG}\n- a trap?`, `${LONG}\n`, 'a trap?'],
  [`## ${LONG}\na trap?`, `## ${LONG}\n`, 'a trap?'],
  [`${LONG} %%and\nlied%% know her?`, `${LONG} %%and\n`, 'know her?'],
  ['Rope, oil\na lamp?', 'Rope, oil\n', 'a lamp?'],
])('a question goes back over the line breaks that an editor wrapped it with: %j', (text, before, words) => {
  expect(parts(text)).toEqual([before, words, '']);
});
