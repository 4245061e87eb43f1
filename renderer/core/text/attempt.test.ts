import { expect, test } from 'vitest';
import { stateOf } from '../testing/states.ts';
import { attemptAt } from './attempt.ts';

test.each([
  ['It is dark. She picks the lock.‸', 'She picks the lock'],
  ['It is dark. She picks the lock. ‸', 'She picks the lock'],
  ['It is dark. She pi‸cks the lock. It rains.', 'She picks the lock'],
  ['She picks the lock.‸ It rains.', 'She picks the lock'],
  ['It is dark. [[St. Odo|Odo]] *leaps* at Dr. Vane,‸', '[[St. Odo|Odo]] leaps at Dr. Vane'],
  ['- She climbs [7](#roll "2d6: 4 3") feet‸', 'She climbs 7 feet'],
  ['She lies %%she is the heir. Truly%% to him.‸', 'She lies to him'],
  ['She lies. %%She is the heir.‸%%', 'She lies'],
  ['%%\nShe is the heir.‸\n%%', ''],
  ['%%She is\nthe heir.‸%%', ''],
  ['She lies %%she is the heir‸', ''],
  ['She picks the lock.\n\n‸', ''],
  ['## The lock‸', ''],
  ['```\nShe climbs.‸\n```', ''],
  ['> **Thread:** Find the bell‸', ''],
  [`She ${'runs and '.repeat(30)}falls.‸`, ''],
])('in %j the attempt is “%s”', (text, attempt) => {
  expect(attemptAt(stateOf(text))).toBe(attempt);
});

test.each(['her‸ finest\npick, and listens.', 'her finest\npick, and listens.‸'])(
  'a sentence is whole across a wrapped line: %j',
  (end) => {
    const state = stateOf(`The corridor has been empty for an hour. Ilse kneels, tries ${end}`);
    expect(attemptAt(state)).toBe('Ilse kneels, tries her finest pick, and listens');
  },
);
