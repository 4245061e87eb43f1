import { expect, test } from 'vitest';
import { leadUnder } from './echo.ts';

const lead = (words: string, above = `So. *${words}*.`) =>
  leadUnder({ role: 'action', label: 'Check', subject: 'Locks', lead: words }, above);

test.each([
  ['She kneels and picks it', 'She kneels and picks it'],
  ['She offers him the token, and swears that there are more', 'She offers him the token…'],
  ['Then, very slowly, she lifts the lid of the seventh coffin', 'Then, very slowly…'],
  ['She lifts the heavy lid of the seventh coffin from the door', 'She lifts the heavy lid…'],
  [
    'She pleads with [[Odo of the Fen, and Harrow|Odo]] for the lives of them all',
    'She pleads with [[Odo of the Fen, and Harrow|Odo]] for the lives…',
  ],
  ['鐘'.repeat(50), '鐘'.repeat(50)],
])('“%s” is led by “%s”', (words, expected) => {
  expect(lead(words)).toBe(expected);
});

test('words of the roll’s own stay whole', () => {
  const words = 'She offers him the token, and swears that there are more';
  expect(lead(words, 'He waits.')).toBe(words);
});
