import { expect, test } from 'vitest';
import { openRig } from '../../core/testing/rig.ts';

const ILSE = [
  '> **Skill:** Locks → **Journeyman**',
  '> **Skill:** Sailing → **Master**',
  '> **Fact:** Steady hands (2)',
  '> **Fact:** Wanted, dead or alive',
  '> **Fact:** 3 fingers',
].join('\n\n');

const open = (entry: string) => openRig({ 'characters/Ilse.md': ILSE, 'journal/001 Night.md': entry });

test('the sentence at the cursor is the attempt, which a reroll keeps and an edit rewords', async () => {
  const rig = await open('It is dark. She kneels, and picks it.');
  rig.dice(5, 6, 3, 1, 2, 1);
  rig.press('Mod-j');
  expect(rig.read('Check: Ilse')).toContain('The challenge sets the XP, not the chance.');
  rig.type('5\n');
  expect(rig.text).toContain(
    'picks it.\n\n> **Check:** [[Ilse]]: Locks (attempt: She kneels\\, and picks it, Journeyman 2d8, needs 10: 5 6',
  );
  for (const action of ['Reroll', 'Edit…']) {
    rig.moveTo('Check');
    rig.press('Mod-m');
    await rig.choose(action);
  }
  expect(rig.control('The attempt')).toHaveProperty('value', 'She kneels, and picks it');
  rig.fill('The attempt', 'She forces it');
  rig.press('Enter');
  expect(rig.text).toContain('(attempt: She forces it, Journeyman 2d8, needs 10: 1 2 = 3)');
});

test('a Fact is typed as after a question, and weighs its value', async () => {
  const rig = await open('');
  rig.press('Mod-j');
  const tried = (weights: string) => (rig.fill('Weights', weights), rig.press('Enter'), rig.read('Check: Ilse'));
  expect(tried('+silver')).toContain('No Fact or Theme that stands here fits “silver”.');
  expect(tried('+steady:decisive')).toContain('In a check a Fact weighs its value.');
  rig.fill('Weights', 'smoke - thick +2 +steady -wanted %%+3 fingers%%');
  rig.press('Enter');
  expect(rig.text).toContain('Steady hands −2, Wanted\\, dead or alive +1, smoke - thick +2, needs 11:');
  expect(rig.text).toContain('\n\n%%+3 fingers%%');
});

test('an aside beside a lone Fact is kept', async () => {
  const rig = await open('');
  rig.press('Mod-j');
  rig.fill('Weights', '+steady %%for now%%');
  rig.press('Enter');
  expect(rig.text).toMatch(/Steady hands −2, needs 8[^]*\n\n%%for now%%/);
});

test('Facts come along from a question, and turn at a click in the panel', async () => {
  const rig = await open('It is dark. Can she open it? +steady');
  rig.press('Mod-j');
  for (const name of [/^Wanted/, /^Wanted/, /^3 fingers/]) rig.click(name, 'Facts');
  expect(rig.read('Check: Ilse')).toContain('needs 8 · Steady hands −2 · Wanted, dead or alive +1 · 3 fingers −1');
  for (const name of [/^Wanted/, /^3 fingers/, /^3 fingers/]) rig.click(name, 'Facts');
  expect(rig.control('Weights')).toHaveProperty('value', '+steady');
  rig.press('Enter');
  expect(rig.text).toMatch(/^It is dark\.\n\n> \*\*Check:.*attempt: Can she open it\?, .*Steady hands −2, needs 8/);
});

test('a Master’s skill is offered no XP, in the form or on the mark', async () => {
  const rig = await open('');
  rig.press('Mod-j');
  rig.type('5');
  rig.click('Sailing');
  expect(() => rig.control('Challenge')).toThrow();
  rig.press('Enter');
  expect(rig.text).toMatch(/^> \*\*Check:.*Sailing[^\n]*\n\n‸$/);
  rig.press('Mod-m');
  await expect(rig.choose('Award XP…')).rejects.toThrow('No control is called');
});

test('a Master’s skill is offered no award on the sheet', async () => {
  const rig = await open('');
  rig.click('Sailing');
  await rig.choose('Set XP…');
  expect(() => rig.control('Challenge')).toThrow();
});

test('the panel says that a Fact helps a check, which has no Yes', async () => {
  const rig = await open('');
  rig.press('Mod-j');
  rig.fill('Weights', '+steady');
  expect(rig.read('Facts')).toMatch(/Steady hands ?helps/);
});
