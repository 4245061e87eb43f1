import { expect, test } from 'vitest';
import { fairDice, readFaces, withFaces } from './source.ts';

test('a number that would favour the low faces is drawn again', () => {
  const numbers = [2 ** 32 - 1, 2 ** 32 - 4, 2 ** 32 - 5];
  expect(fairDice(() => numbers.shift())(6)).toBe(6);
  expect(numbers).toEqual([]);
});

test('real dice are read with any separator, and must fit the roll', () => {
  const twoD6 = (dice) => dice(6) + dice(6);
  expect(withFaces(readFaces(' 2,  5; '), twoD6)).toBe(7);
  expect(() => withFaces([2], twoD6)).toThrow('a d6 is next');
  expect(() => withFaces([2, 7], twoD6)).toThrow('cannot show 7');
  expect(() => withFaces([2, 3, 4], twoD6)).toThrow('takes 2 dice, not 3');
  expect(() => readFaces('2 x')).toThrow('“x”');
});
