import { expect, test } from 'vitest';
import { BARROW_ROAD } from '#shared/engine/testing/barrow-road.ts';
import { openRig, type Rig } from '../../core/testing/rig.ts';
import { amendUnit } from '../../core/units.ts';

const ENTRY = 'journal/001 The mound.md';
const withGame = (files = {}) => openRig({ 'games/Barrow Road.md': BARROW_ROAD, [ENTRY]: 'The door opens.', ...files });
const marksIn = (text: string) =>
  text
    .split('\n')
    .filter((line) => line.startsWith('>'))
    .map((line) => line.replace(/^> |\*\*| <!--.*/g, ''));

function add(rig: Rig, command: string, fields: Record<string, string | number>) {
  rig.core.commands.run(command);
  for (const [label, value] of Object.entries(fields)) rig.fill(label, value);
  rig.press('Enter');
}

test('a character who is made from within an aside is linked there, and so is kept from exports', async () => {
  const rig = await withGame({ [ENTRY]: 'The door opens. %%A spy: %%', 'characters/Ilse.md': 'Tall.' });
  rig.moveTo('spy: ');
  rig.core.commands.runAtCursor('character.make');
  await expect.poll(() => rig.part('New character', 'form').textContent).toContain('3d6:');
  rig.fill('Name', 'Corvin');
  rig.click(/^Make/);
  await expect.poll(() => rig.core.journal.path).toBe('characters/Corvin.md');
  expect(await rig.saved(ENTRY)).toBe('The door opens. %%A spy: [[Corvin]]%%');
});

test('making a character rolls the starting values in one form, and what is typed stays', async () => {
  const rig = await withGame();
  rig.dice(4, 5, 4, 6, 6, 4);
  rig.core.commands.run('page.newCharacter');
  await expect.poll(() => rig.part('New character', 'form').textContent).toMatch(/3d6: 4 5 4.*Might bonus 1/s);
  rig.fill('Name', 'Pike');
  rig.fill('Top of Health', 6);
  rig.fill('Calling', 'Thief');
  rig.click('Roll again');
  rig.click(/^Make/);
  await expect.poll(() => rig.core.journal.path).toBe('characters/Pike.md');
  expect(marksIn(await rig.saved())).toEqual([
    'Stat: [[Pike]]: Might → 16',
    'Stat: [[Pike]]: Cool → 1',
    'Stat: [[Pike]]: Wits → 2',
    'Stat: [[Pike]]: Armour → 12',
    'Track: [[Pike]]: Health (now 6 of 6) → +6',
    'Sheet: [[Pike]]: Calling → Thief',
  ]);
});

test('with real dice nothing is rolled, and an older character is offered the form', async () => {
  const rig = await withGame({
    'campaign.md': '---\nsortes: 1\ndice: { real: true }\n---\n',
    'characters/Ilse.md': '',
  });
  rig.click('Roll the starting values');
  rig.press('Enter');
  await expect.poll(() => rig.read('Starting values of Ilse')).toContain('Might needs a value');
  rig.fill('Might', 9);
  rig.press('Enter');
  await expect.poll(() => rig.read('Stats')).toMatch(/Might 9 ?Might bonus −1/);
});

test('the world’s track and a condition change from the panel', async () => {
  const rig = await withGame({ 'characters/Ilse.md': '' });
  rig.click('One more Tension', 'The world');
  rig.click('One more Tension', 'The world');
  rig.click('Shaken');
  expect(marksIn(rig.text)).toEqual([
    'Track: Tension (now 5, starting value) → +5',
    'Track: Tension (now 7) → +2',
    'Condition: [[Ilse]]: Shaken',
  ]);
  expect(rig.control('Shaken', 'Conditions').ariaChecked).toBe('true');
});

test('with no game, the player adds each kind of thing, and hands an item over', async () => {
  const rig = await openRig({ 'characters/Ilse.md': '', 'characters/Pike.md': '', [ENTRY]: 'The door opens.' });
  add(rig, 'stat.set', { Stat: 'Might', Value: 16 });
  add(rig, 'derived.add', { Name: 'Load', Formula: 'Mite / 2' });
  await expect.poll(() => rig.read('A new derived value')).toContain('“Mite”');
  rig.fill('Formula', 'Might / 2');
  rig.press('Enter');
  add(rig, 'track.change', { Track: 'Luck', 'Starts at': -1, 'Out of': 3, Lowest: -3 });
  add(rig, 'text.add', { Name: 'Calling', Text: 'Witch' });
  add(rig, 'condition.add', { Name: 'Cursed' });
  add(rig, 'item.add', { Item: 'Torch', 'How many': 3 });
  rig.click('Torch');
  await rig.choose('Hand over…');
  rig.press('Enter');
  rig.click('One less Luck', 'Tracks');
  expect(['Stats', 'Tracks', 'Conditions', 'Texts', 'Items'].map((list) => rig.read(list))).toEqual([
    expect.stringMatching(/Might 16 ?Load 8/),
    'Luck −2 of 3',
    'Cursed',
    'Calling Witch',
    'Torch 2',
  ]);
  expect(marksIn(rig.text)).toContain('Track: [[Pike]]: Torch (now 1, from [[Ilse]]) → +1');
});

test('a starting value outlives the move that wrote it, if later changes count from it', async () => {
  const strain = '## Strain\n\nRoll: d6\n\n| When | Outcome | Then |\n|-|-|-|\n| otherwise | Hurt | Health -2 |\n';
  const rig = await withGame({ 'games/Strain.md': strain, 'characters/Ilse.md': '' });
  rig.core.commands.run('move.roll', { move: 'Strain' });
  await expect.poll(() => document.querySelector('[data-form] form')).not.toBeNull();
  rig.press('Enter');
  await expect.poll(() => rig.read('Tracks')).toContain('Health 6 of 8');
  rig.core.pen.record([
    { kind: 'track', owner: 'Ilse', name: 'Health', change: -1, stamp: '2099-01-01T00:00:00.000Z' },
  ]);

  amendUnit(rig.core, rig.core.ledger.counted(ENTRY)[0]!, () => []);
  await expect.poll(() => rig.read('Tracks')).toContain('Health 7 of 8');
});
