import { expect, test } from 'vitest';
import { printExpression } from '../dice/print.ts';
import { Mistake } from '../dice/tokens.ts';
import type { Sheet } from './sheet.ts';
import { keyOf } from './term.ts';
import { readTypedDice } from './typed-dice.ts';

function sheet(name, values): Sheet {
  const fields = Object.keys(values).map((name) => ({ name, kind: 'stat' as const, written: '', line: 0 }));
  return { name, fields, marked: (of) => values[Object.keys(values).find((each) => keyOf(each) === keyOf(of))!] };
}

const own = sheet('Ilse', { Edge: 2, Dex: -1, 'Sword arm': 3 });
const read = (text) => readTypedDice(text, () => ({ own, world: sheet('The world', { Tension: 4 }) }));

test.each([
  ['d6+edge', 'd6+2[Edge]'],
  ['D20 + DEX', 'd20-1[Dex]'],
  ['d20 - dex', 'd20+1[Dex]'],
  ['2d6+swordarm-Tension', '2d6+3[Sword arm]-4[Tension]'],
  ['(Edge+1)d10>=8', '3d10>=8'],
  ['d8+max(Edge, Dex)', 'd8+2'],
  ['d20+Edge, d6+Dex', 'd20+2[Edge], d6-1[Dex]'],
])('%s is rolled as %s', (typed, dice) => {
  const { rolls } = read(typed) as { rolls };
  expect(rolls.map(printExpression).join(', ')).toBe(dice);
});

test('a label stays with dice and with a check', () => {
  expect(read('d6+edge # the leap')).toMatchObject({ rolls: [{ purpose: 'the leap' }] });
  expect(read('d20+2>=14 # the leap')).toMatchObject({ check: { name: 'd20+2>=14' }, purpose: 'the leap' });
});

test.each(['d20+2>=14', 'd20+Edge >= 14', 'd100 <= Edge', '2d20kh1+Dex > Tension'])('%s is a check', (typed) => {
  expect(read(typed)).toHaveProperty('check');
});

test('plain dice mean what they always have, and read no sheet', () => {
  const noSheets = () => expect.unreachable();
  expect(readTypedDice('5d10>=8', noSheets)).toMatchObject({ rolls: [{ success: { target: 8 } }] });
});

test.each(['edge', '2d6+', '2d6 damage', 'Edge >= 2', 'harbour names', '1001d6+Edge'])('%s is a mistake', (typed) => {
  expect(() => read(typed)).toThrow(Mistake);
});

test.each([
  ['d6+Iron', 'Ilse has no Iron.'],
  ['d20+Iron >= 10', 'Ilse has no Iron.'],
  ['d20 >= Target’s Armour', 'Only a game’s move has a target.'],
  ['(Dex)d6', 'no dice at all'],
])('%s says what is lacking', (typed, cause) => {
  expect(() => read(typed)).toThrow(cause);
});
