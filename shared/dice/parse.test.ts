import fc from 'fast-check';
import { expect, test } from 'vitest';
import { mistakeIn, parseRolls } from './parse.ts';
import { printExpression } from './print.ts';
import { rollExpression } from './roll.ts';
import { anyExpression, seededDice } from './testing/expressions.ts';

const printed = (text: string) => parseRolls(text).map(printExpression).join(', ');

test.each([
  [' 2 D 6 − 1 ', '2d6-1'],
  ['D%', 'd100'],
  ['4df', '4dF'],
  ['1W20', '1d20'],
  ['２ｄ６', '2d6'],
  ['4D6 KH 3', '4d6kh3'],
  ['4d6k3', '4d6kh3'],
  ['4d6d1', '4d6dl1'],
  ['2d20kl', '2d20kl1'],
  ['5d10 ≥ 8 !', '5d10!>=8'],
  ['5d10cs>7', '5d10>7'],
  ['((2d6+1)) x 10', '(2d6+1)×10'],
  ['1d8, 1d4', '1d8, 1d4'],
  ['d8 d4; 2d20kh 2d6,', 'd8, d4, 2d20kh1, 2d6'],
])('%s reads as %s', (typed, canonical) => {
  expect(printed(typed)).toBe(canonical);
});

test.each([
  ['', '', 'must come here'],
  ['2d6 +', '', 'must come here'],
  ['2d', '', 'needs its sides'],
  ['2d6 + fire', 'fire', 'does not belong'],
  ['2d6 damage', 'damage', 'does not belong'],
  ['2d6.5', '.', 'does not belong'],
  ['3×(d6+1', '(', 'never closed'],
  ['d6)', ')', 'does not belong'],
  ['d0', '0', 'at least one side'],
  ['0d6', '0d6', 'at least one die'],
  ['d1!', '!', 'cannot explode'],
  ['2d6kh3', 'kh3', 'only 2'],
  ['2d6dl2', 'dl2', 'no dice'],
  ['d6/0', '0', 'zero'],
  ['d6, 12', '12', 'no dice'],
  ['999999999d999999', '999999999d999999', 'at most 1,000 dice'],
  ['600d6, 600d6', '600d6', 'at most 1,000 dice'],
  ['101d6!', '101d6!', 'at most 100 dice that explode'],
  ['d1000001', '1000001', 'at most 1,000,000 sides'],
])('the mistake in “%s” is pointed at', (typed, blamed, message) => {
  const mistake = mistakeIn(typed)!;
  expect(mistake.message).toContain(message);
  expect(typed.slice(mistake.from, mistake.to)).toBe(blamed);
});

test('text past the limit is refused before it is read', () => {
  expect(mistakeIn('('.repeat(1_000_000))?.message).toContain('at most 200 characters');
});

test('any expression reads back from its print', () => {
  fc.assert(
    fc.property(anyExpression, (expression) => {
      expect(parseRolls(printExpression(expression))).toEqual([expression]);
    }),
  );
});

test('any text gives a roll or a mistake that lies within it', () => {
  const pieces = fc.constantFrom(
    ...'d d d6 2d6 D 6 1 0 66 999 % F ! k kh dl >= < = + - * / ( ) , İ 🎲'.split(' '),
    ' ',
  );
  const text = fc.oneof(
    fc.array(pieces, { maxLength: 8 }).map((each) => each.join('')),
    fc.string({ unit: 'binary' }),
  );
  fc.assert(
    fc.property(text, (typed) => {
      const mistake = mistakeIn(typed);
      if (mistake) return mistake.message.length > 0 && mistake.from <= mistake.to && mistake.to <= typed.length;
      if (typed.includes('/')) return printed(printed(typed)) === printed(typed);
      return parseRolls(typed).every((roll) => Number.isInteger(rollExpression(roll, seededDice(1)).total));
    }),
    { numRuns: 5000 },
  );
});
