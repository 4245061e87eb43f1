import { expect, test } from 'vitest';
import { openRig, type Rig } from './testing/rig.ts';

const ENTRY = 'journal/001 The ford.md';
const open = (text = 'The water is cold.') =>
  openRig({
    'campaign.md': '---\nsortes: 1\n---\n\n> **Clock:** Dawn (8 segments)\n',
    'characters/Ilse.md': '> **Track:** Health (now 8 of 9) → **+8**\n\n> **Track:** Coin → **+3**\n',
    [ENTRY]: text,
  });
const marksIn = (text: string) =>
  text
    .split('\n')
    .filter((line) => line.startsWith('>'))
    .map((line) => line.replace(/^> |\*\*| <!--.*/g, ''));
const click = (rig: Rig, name: string, times: number) => Array.from({ length: times }, () => rig.click(name));

test.each([
  ['One less Health', 'Track: [[Ilse]]: Health (now 1 of 9) → −7'],
  ['Tick Dawn', 'Clock: Dawn (now 7 of 8) → +7'],
])('seven clicks on “%s” write one mark, which undoes as one', async (button, mark) => {
  const rig = await open();
  const before = rig.text;
  click(rig, button, 7);
  expect(marksIn(await rig.saved())).toEqual([mark]);
  rig.press('Mod-z');
  expect(rig.text).toBe(before);
  rig.press('Mod-Shift-z');
  expect(marksIn(rig.text)).toEqual([mark]);
});

test('clicks that cancel out leave the page as it was, in mid-sentence too', async () => {
  const rig = await open('She wades');
  rig.type(' in');
  click(rig, 'One less Health', 2);
  click(rig, 'One more Health', 2);
  expect(rig.text).toBe('She wades in‸');
  rig.press('Mod-z');
  expect(rig.text).toBe('She wades‸');
});

test('a click past the limit says so, and keeps what the others wrote', async () => {
  const rig = await open();
  click(rig, 'One less Coin', 4);
  expect(marksIn(rig.text)).toEqual(['Track: [[Ilse]]: Coin (now 0) → −3']);
  expect(rig.notices).toEqual(['Ilse has no Coin left.']);
});

test('words, or a click on something else, begin a new mark', async () => {
  const rig = await open();
  rig.click('One less Health');
  rig.type('Again.');
  rig.click('One less Health');
  rig.click('One more Coin');
  rig.click('One less Health');
  expect(marksIn(rig.text).map((line) => line.slice(-2))).toEqual(['−1', '−1', '+1', '−1']);
  expect(rig.text).toContain('Again.');
});

test('a cursor that was moved between two clicks stays where it was put', async () => {
  const rig = await open();
  rig.click('One less Health');
  rig.moveTo('The water');
  rig.click('One less Health');
  expect(rig.text).toContain('The water‸ is cold.');
  expect(marksIn(rig.text)).toHaveLength(1);
});

test('clicks on the character’s own page come to one mark in the latest entry', async () => {
  const rig = await open();
  await rig.core.journal.open('characters/Ilse.md');
  for (const now of [7, 6, 5]) {
    await expect.poll(() => rig.control('One less Health')).toBeDefined();
    rig.click('One less Health');
    await expect.poll(() => rig.read('Tracks')).toContain(`${now} of 9`);
  }
  expect(marksIn(await rig.saved(ENTRY))).toEqual(['Track: [[Ilse]]: Health (now 5 of 9) → −3']);
});
