import { expect, test } from 'vitest';
import { openRig } from '../../../core/testing/rig.ts';

const open = (entry: string, settings = 'real: yes') =>
  openRig({
    'campaign.md': `---\nsortes: 1\ndice:\n  ${settings}\n---\n`,
    'characters/Ilse.md': '> **Skill:** Sailing → **Journeyman**\n',
    'journal/001 Night.md': entry,
  });

test('the oracle’s key asks for the faces, and so does a reroll', async () => {
  const rig = await open('Is the gate guarded?');
  rig.press('Mod-2');
  expect(rig.read('Oracle: Likely')).toContain('Throw 4d6.');
  rig.type('235\n');
  expect(rig.read('Oracle: Likely')).toContain('a d6 is next');
  rig.type('6\n');
  expect(rig.text).toBe('> **Oracle:** Is the gate guarded? (4d6, likely: 2 3 5 6) → **Yes**\n\n‸');
  rig.press('Mod-m');
  await rig.choose('Reroll');
  rig.type('2 2 3 6\n');
  expect(rig.text).toContain('(4d6, likely: 2 2 3 6) → **No**');
});

test('a check is not sent before its dice are asked for, and a reroll takes the award’s die too', async () => {
  const rig = await open('');
  rig.press('Mod-j');
  rig.type('5\n');
  expect(document.activeElement).toHaveProperty('placeholder', '2d8, d4');
  rig.type('5 6 3\n');
  expect(rig.text).toMatch(/5 6 = 11\) → \*\*Success[^]*\+15/);
  rig.moveTo('Check');
  rig.press('Mod-m');
  await rig.choose('Reroll');
  expect(rig.read('Reroll')).toContain('Throw 2d8, d4.');
  rig.type('1 2 1\n');
  expect(rig.text).toMatch(/1 2 = 3\) → \*\*Failure[^]*\+5/);
});

test('faces that are left empty are rolled by Sortes', async () => {
  const rig = await open('Is it dark?');
  rig.dice(1, 2, 3, 3);
  rig.press('Mod-Enter');
  rig.type('\n\n');
  expect(rig.text).toContain('1 2 3 3');
});

test('dice expressions follow the switch', async () => {
  const rig = await open('');
  rig.press('Mod-d');
  expect(rig.control('Real dice')).toHaveProperty('checked', true);
});

test('`source: real` is for expressions and tables alone', async () => {
  const rig = await open('Is it dark?', 'source: real');
  rig.press('Mod-2');
  expect(rig.text).toContain('**Oracle:**');
});
