import { expect, test, vi } from 'vitest';
import { presetStep, type Preset } from '../../../core/preset.ts';
import { openRig, type Rig } from '../../../core/testing/rig.ts';

const TITLE = 'Set up the campaign';
const until = (rig: Rig, words: string) => vi.waitFor(() => expect(rig.read(TITLE)).toContain(words), { interval: 2 });
const closed = (rig: Rig) => vi.waitFor(() => expect(rig.core.stage.openDialog).toBeNull(), { interval: 2 });

async function setUp(files: Record<string, string> = {}, ...presets: Preset[]) {
  const rig = await openRig(files);
  rig.core.features.all = [...rig.core.features.all, { presets }];
  await import('./SetUp.svelte');
  rig.core.commands.run('campaign.setUp');
  await until(rig, 'What are you playing?');
  return rig;
}

async function turn(rig: Rig, button: string, to: string) {
  rig.click(button);
  await until(rig, to);
  await rig.saved();
}

const barrow = (write: () => object): Preset => ({
  id: 'barrow',
  title: 'Barrow Road',
  about: '',
  order: 99,
  off: ['skills'],
  front: { oracle: { usual: 'd100' } },
  pages: [{ kind: 'table', name: 'Omens', text: async () => '- Crows\n- Fog\n' }],
  steps: [
    presetStep({
      title: 'Starting values',
      about: 'character',
      blank: {},
      load: async () => ({ default: () => ({}) }),
      write,
    }),
  ],
});

test('a preset brings its switches, settings, pages and steps', async () => {
  const write = () => ({ character: { marks: [{ kind: 'stat', name: 'Might', value: 2 }] }, world: { words: 'Mud.' } });
  const rig = await setUp({}, barrow(write));
  rig.click(/^Barrow Road$/);
  await turn(rig, 'Next', 'The character');
  expect(rig.read(TITLE)).not.toContain('Skills');
  rig.fill('Name', 'Ilse');
  await turn(rig, 'Next', 'Starting values');
  await turn(rig, 'Next', 'The kicker');
  rig.fill('What changes their life, and demands an answer? It opens the first entry.', 'The bell rings.');
  rig.press('Mod-Enter');
  await closed(rig);
  expect(rig.text).toBe('The bell rings.\n\n‸');
  expect(await rig.saved('campaign.md')).toMatch(/systems:\n {2}skills: false\noracle:\n {2}usual: d100\n---\s+Mud\./);
  expect(await rig.saved('characters/Ilse.md')).toContain('[[Ilse]]: Might → **2**');
  expect(await rig.saved('tables/Omens.md')).toContain('Crows');
});

test('a change of mind leaves nothing of the first preset', async () => {
  const rig = await setUp({}, barrow(Object));
  rig.click(/^Barrow Road$/);
  await turn(rig, 'Next', 'The character');
  await turn(rig, 'Back', 'What are you playing?');
  rig.click(/own rules/);
  await turn(rig, 'Next', 'Apprentice in about 20 evenings and Master in 300');
  rig.press('Escape');
  await closed(rig);
  expect(await rig.saved('campaign.md')).not.toMatch(/d100|skills/);
  expect(rig.core.ledger.directory.find('Omens')).toBeUndefined();
});

test('going through set-up again changes no rule', async () => {
  const front = '---\nsortes: 1\nsystems:\n  beats: off\n---\n';
  const rig = await setUp({ 'campaign.md': front });
  await turn(rig, 'Next', 'The character');
  rig.press('Escape');
  await closed(rig);
  expect(await rig.saved('campaign.md')).toBe(front);
});

test('a character with no name holds up Next, but not Escape', async () => {
  const rig = await setUp();
  await turn(rig, 'Next', 'The character');
  rig.fill('Who are they?', 'A salt carrier.');
  await turn(rig, 'Next', 'Give the character a name.');
  rig.press('Escape');
  await closed(rig);
  expect(await rig.saved('characters/The nameless one.md')).toContain('A salt carrier.');
});

test('Escape leaves even when nothing can be written, and the way back is to the step at fault', async () => {
  const rig = await setUp({ 'notes/Ilse.md': '' });
  await turn(rig, 'Next', 'The character');
  rig.fill('Name', 'Ilse');
  await turn(rig, 'Next', 'The kicker');
  rig.press('Escape');
  await closed(rig);
  expect(rig.notices[0]).toMatch(/^Set-up is unfinished.*Ilse/);
  rig.click('Go back');
  await until(rig, 'The character');
  expect(rig.control('Name')).toHaveProperty('value', 'Ilse');
});

test('Enter goes from a one-line field to the next, and from the last to the next step', async () => {
  const rig = await setUp();
  await turn(rig, 'Next', 'The character');
  rig.fill('Name', 'Ilse');
  rig.press('Enter');
  expect(document.activeElement).toBe(rig.control('Who are they?'));
  rig.fill('Skills', 'Climbing Journeyman, Lying: expert; Master Lore, Novice');
  rig.press('Enter');
  await until(rig, 'What changes their life');
  await rig.saved();
  rig.click('Begin');
  await closed(rig);
  expect([...rig.core.ledger.latest().skills.values()].map(({ name, tier }) => `${name}/${tier}`)).toEqual([
    'Climbing/Journeyman',
    'Lying/Expert',
    'Master Lore/Novice',
    'Novice/Novice',
  ]);
});
