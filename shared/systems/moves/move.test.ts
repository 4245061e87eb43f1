import fc from 'fast-check';
import { expect, test } from 'vitest';
import { showOwned } from '../../game/mark-rows.ts';
import { printMark, showMark } from '../../game/marks.ts';
import { drawRow } from '../../marks/drawing/mark.ts';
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
    notes: ['Bold', '16 against Wight’s Armour 13', 'also Loud'],
    dice: [{ sides: 20, face: 14 }],
    result: 'Hit',
    tone: 'yes',
  });
});

test.each([
  ['Stat = Wits, Adds = 1; d6: 3; Momentum −4, Wits 1, score 5', ['Adds 1', 'Wits 1', 'score 5']],
  ['d100: 30; Luck 5, roll 25, Skill 45', ['roll 25', 'Skill 45']],
  ['Depth = Deep; d100: 30; Swim 45, Pressure 20', ['Deep', 'Swim 45', 'Pressure 20']],
  ['against Rat; d20: 9; Might bonus 2, total 11, Target’s Armour 9', ['11 against Rat’s Armour 9']],
])('of what went into a total, the line of “%s” tells only what the player chose', (detail, notes) => {
  expect(showMark(markOn(`> **Move:** Try (${detail}) → **Hit**`)).notes).toEqual(notes);
});

test('a die that momentum cancelled is drawn as dropped', () => {
  const { dice } = showMark(markOn('> **Move:** Heal (d6: 4; 2d10: 2 3; score 1; die cancelled) → **Miss**'));
  expect(dice?.map(({ dropped }) => dropped ?? false)).toEqual([true, false, false]);
});

test('under a move, the roller’s changes name nobody and leave out where the track started', () => {
  const row = [
    '> **Move:** [[Kira Okoye]]: Dive: Kira goes down (d100: 90) → **Forced up**',
    '> **Track:** [[Kira Okoye]]: Air (now 6, starting value) → **+6**',
    '> **Track:** [[Kira Okoye]]: Air (now 3) → **−3**',
  ];
  const drawn = drawRow(row.map((line) => showOwned(markOn(line)))).replace(/<[^>]+>/g, '');
  expect(drawn).toMatch(/^Kira goes down Dive .*Forced up Air −3, now 3$/);
});
