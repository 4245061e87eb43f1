import { expect, test } from 'vitest';
import { stateOf } from '../testing/states.ts';
import { isOpenQuestion } from './open-question.ts';
import { questionAt } from './question.ts';

const isOpen = (text: string) => isOpenQuestion(questionAt(stateOf(text))!);

test.each([
  'What does the monk want?',
  'It is late. who’s there?',
  'And where is he now?',
  'If so, why?',
  'Who, if anyone, is there?',
  'When she wakes, what does she see?',
  'To whom does it belong?',
  'Where?',
])('“%s” is open', (text) => expect(isOpen(text)).toBe(true));

test.each([
  'Is the gate guarded?',
  'Does he know what she wants?',
  'When she wakes, is he there?',
  'Where the road forks does she go left?',
  'Is it Odo, who owes her?',
  'Howard is there?',
  'Guards?',
  'What about dogs? +wanted',
])('“%s” is not', (text) => expect(isOpen(text)).toBe(false));
