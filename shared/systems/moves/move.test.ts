import fc from 'fast-check';
import { expect, test } from 'vitest';
import { printMark, showMark } from '../../game/marks.ts';
import { anyWords, markOn } from '../../testing/campaigns.ts';
import type { MoveMark } from './move.ts';

test('a player’s words come back as they were typed, wherever they stand', () => {
  fc.assert(
    fc.property(fc.array(anyWords, { minLength: 9, maxLength: 9 }), fc.integer(), (typed, value) => {
      const [move, words, target, name, label, result, also, note, game] = typed as [string, ...string[]];
      const mark = {
        ...{ kind: 'move', move, words, target, game, result, also: [also], notes: [note], fell: also },
        choices: [{ name, value: label }],
        throws: [{ dice: '4dF', faces: [-1, 0, 1, 1] }],
        numbers: [
          { name, value },
          { name: label, value: 1 },
        ],
        then: [{ dice: '2d6>=5', faces: [6, 1] }],
      } as MoveMark;
      expect(markOn(printMark(mark))).toEqual(mark);
    }),
    { seed: 19, numRuns: 300 },
  );
});

test('it is shown from its line alone', () => {
  const line =
    '> **Move:** [[Pike]]: Strike: Low (against [[Wight]]; Stance = Bold; d20: 14; total 16, Target’s Armour 13) → **Hit; also Loud**';
  expect(showMark(markOn(line))).toMatchObject({
    lead: 'Low',
    subject: 'Strike',
    notes: ['Bold', 'total 16', 'Wight’s Armour 13', 'also Loud'],
    dice: [{ sides: 20, face: 14 }],
    result: 'Hit',
    tone: 'yes',
  });
});
