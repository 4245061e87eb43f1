import { flushSync } from 'svelte';
import { expect, test, vi } from 'vitest';
import { BARROW_ROAD } from '#shared/engine/testing/barrow-road.ts';
import { openRig } from '../../core/testing/rig.ts';

const PATH = 'games/Barrow Road.md';
const inPlay = (rig) => rig.core.ledger.games.map(({ path }) => path);

test('a new game plays as it stands, and is tried and mended on its page', async () => {
  const rig = await openRig({ 'journal/001 Night.md': '' });
  expect(() => rig.control('New game')).toThrow();
  rig.core.commands.run('game.new');
  flushSync();
  rig.fill('Name', 'Mine');
  rig.click(/^Make/);
  await vi.waitFor(() => expect(rig.read('This game')).toContain('In play · 1 move'));
  expect([rig.core.ledger.problems(), rig.control('New game')]).toEqual([[], expect.anything()]);

  rig.moveTo('Roll: 2d6 + Approach');
  rig.dice(6, 5);
  rig.press('Alt-Enter');
  await vi.waitFor(() => expect(rig.read('Test Take a chance')).toMatch(/total 12.*Success.*Success 28%.*Failure 28%/));

  rig.type(' + Luck');
  await rig.core.index.settle();
  expect(rig.core.ledger.problems()).toMatchObject([
    { page: 'games/Mine.md', message: expect.stringContaining('Nothing is called “Luck”') },
  ]);
  expect(await rig.saved('journal/001 Night.md')).toBe('');
});

test('a game with a sheet says when sheets are off, and switches them on', async () => {
  const rig = await openRig({ 'campaign.md': '---\nsortes: 1\nsystems:\n  sheets: off\n---\n', [PATH]: BARROW_ROAD });
  await rig.core.journal.open(PATH);
  flushSync();
  expect(rig.read('This game')).toContain('Sheets are off');
  rig.click('Switch sheets on');
  await expect.poll(() => rig.read('This game')).not.toContain('Sheets are off');
  expect(rig.core.settings.isOn('sheets')).toBe(true);
});

test('a game goes to the library, stays in play through a rename, and can be put aside and taken up', async () => {
  const rig = await openRig({ [PATH]: BARROW_ROAD });
  const { arranger, commands, journal } = rig.core;
  await journal.open(PATH);
  flushSync();
  rig.click('Move to the library');
  await vi.waitFor(() => expect(inPlay(rig)).toEqual([`~library/${PATH}`]));
  expect(await rig.saved('campaign.md')).toContain('game: Barrow Road');

  await arranger.rename(journal.page!, 'Mounds');
  expect(inPlay(rig)).toEqual(['~library/games/Mounds.md']);
  flushSync();
  rig.click('Stop playing here');
  await vi.waitFor(() => expect(inPlay(rig)).toEqual([]));
  expect(await rig.saved('campaign.md')).not.toContain('game');

  commands.run('game.import');
  await vi.waitFor(() => rig.click('Play Mounds here'));
  await vi.waitFor(() => expect(inPlay(rig)).toHaveLength(1));
  await vi.waitFor(() => rig.click('Copy to this campaign'));
  await vi.waitFor(() => expect(inPlay(rig)).toEqual(['games/Mounds.md']));
});

test('a table that a move calls must be somewhere', async () => {
  const game =
    '## Try\nRoll: d6\n\n| When | Outcome | Then |\n|---|---|---|\n| otherwise | Ouch | {Mishaps}; {Nowhere} |';
  const { core } = await openRig({ 'games/Mine.md': game, 'tables/Mishaps.md': '- Mud\n- Thorns' });
  await vi.waitFor(() =>
    expect(core.ledger.problems()).toMatchObject([{ line: 6, message: expect.stringContaining('Nowhere') }]),
  );
});

test('a click on Test roll leaves the keyboard in the text, where the keys of commands work', async () => {
  const rig = await openRig({ 'journal/001 Night.md': '', [PATH]: '## Try\n\nRoll: d6\n' });
  await rig.core.journal.open(PATH, { line: 1 });
  await vi.waitFor(() => rig.control('Test roll'));
  rig.dice(4);
  rig.click('Test roll');
  expect(rig.part('Test Try').querySelector('[role=status]')?.textContent).toContain('4');
  expect(document.activeElement).toBe(rig.core.journal.view.contentDOM);
});

test('the keys of commands work from a control that stands in the text, and Escape leaves it', async () => {
  const rig = await openRig({ 'journal/001 Night.md': '', [PATH]: '## Try\n\nRoll: d6\n' });
  await rig.core.journal.open(PATH, { line: 1 });
  const button = await vi.waitFor(() => rig.control('Test roll'));
  button.focus();
  rig.press('Escape');
  expect(document.activeElement).toBe(rig.core.journal.view.contentDOM);
  button.focus();
  rig.press('Mod-k');
  await expect.poll(() => rig.core.stage.openDialog).not.toBeNull();
});
