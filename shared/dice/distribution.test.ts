import { expect, test } from 'vitest';
import { distributionOf } from './distribution.ts';
import { asExpression } from './parse.ts';
import { rollExpression } from './roll.ts';

const chances = (text: string) => distributionOf(asExpression(text)!);

/** Rolls the expression once for every way that its dice can fall. */
function byRolling(text: string) {
  const expression = asExpression(text)!;
  const found = new Map<number, number>();
  for (const faces: { face: number; sides: number }[] = []; ;) {
    let used = 0;
    const { total } = rollExpression(expression, (sides) => (faces[used++] ??= { face: 1, sides }).face);
    found.set(total, (found.get(total) ?? 0) + faces.reduce((chance, { sides }) => chance / sides, 1));
    while (faces.length > 0 && faces.at(-1)!.face === faces.at(-1)!.sides) faces.pop();
    if (faces.length === 0) return found;
    faces.at(-1)!.face++;
  }
}

test.each('2d6-1 4d6kh3 4d4dh2 3d6kl2<=2 4dF 2d66kl1 d6! 2d3!kh1 2d3!>=2 3d8>5 (d4-d6)×d3 d20/d4 -d4'.split(' '))(
  'the odds of %s are those of rolling it every way',
  (text) => {
    const [worked, rolled] = [chances(text), byRolling(text)];
    expect([...worked.keys()]).toEqual([...rolled.keys()].sort((a, b) => a - b));
    for (const [total, chance] of rolled) expect(worked.get(total)! / chance).toBeCloseTo(1, 6);
  },
);

test('a d66 has only 36 values', () => {
  expect(chances('d66').size).toBe(36);
  expect(chances('d66').has(17)).toBe(false);
});

test('large pools are exact, and absurd ones are refused', () => {
  expect([...chances('100d6').values()].reduce((sum, chance) => sum + chance)).toBeCloseTo(1, 10);
  expect(chances('1000d6kh1').get(6)).toBeCloseTo(1, 10);
  expect(() => chances('1000d1000000')).toThrow('too many outcomes');
  expect(() => chances('1000d100kh500')).toThrow('too many outcomes');
});
