import { expect, test } from 'vitest';
import type { Shown } from '../kind.ts';
import { drawDice } from './dice.ts';
import { drawRow } from './mark.ts';

const words = (markup: string) => markup.replace(/<[^>]*>/g, '').replaceAll('\u00a0', ' ');
const CHECK: Shown = { role: 'action', label: 'Check', subject: 'Locks', notes: ['needs 10'], result: 'Success' };

test('the player’s words lead the line, and the owner is named once', () => {
  const owner = '[[Ilse]]';
  expect(words(drawRow([{ ...CHECK, owner }]))).toBe('Ilse: Locks needs 10 Success');
  expect(words(drawRow([{ ...CHECK, owner, lead: 'Ilse tries' }]))).toBe('Ilse tries Locks · needs 10 Success');
  expect(words(drawRow([{ ...CHECK, owner, lead: 'She tries' }]))).toBe('She tries Ilse: Locks · needs 10 Success');
});

test('bookkeeping says less only under its own owner’s roll', () => {
  const award = { ...CHECK, role: 'change', small: ['Ilse’s Locks ', '+1'], under: ['', '+1'], owner: 'Ilse' } as const;
  expect(words(drawRow([{ ...CHECK, owner: 'Ilse' }, award]))).toMatch(/Success \+1$/);
  expect(words(drawRow([{ ...CHECK, owner: 'Pike' }, award]))).toMatch(/Success Ilse’s Locks \+1$/);
});

test.each([
  [57, ['50', '7']],
  [3, ['00', '3']],
  [100, ['00', '0']],
  [0, ['00', '0']],
])('a d100 that shows %i is two d10s', (face, shown) => {
  const markup = drawDice([{ sides: 100, face }]);
  expect([...markup.matchAll(/(\d+)<\/text>/g)].map(([, text]) => text)).toEqual(shown);
  expect(markup).toContain(`aria-label="Dice: ${face}"`);
});

test('a player’s words stay words wherever they stand', () => {
  const bad = '"><img src=x>[["><img src=x>]]';
  const dice = [{ sides: 6, face: 1, aspect: { name: bad, colour: bad } }];
  const fields = { label: bad, owner: bad, subject: bad, notes: [bad, { struck: bad }], result: bad, fell: bad };
  const markup = drawRow([
    { ...fields, role: 'dice', lead: bad, working: bad, dice },
    { ...fields, role: 'table', picture: { name: bad, svg: () => '<svg/>' } },
    { ...fields, role: 'change' },
    { ...fields, role: 'change', small: [bad, bad, bad] },
  ]);
  expect(markup).not.toContain('<img');
});
