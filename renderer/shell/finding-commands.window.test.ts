import { currentCompletions, startCompletion } from '@codemirror/autocomplete';
import { expect, test } from 'vitest';
import { openRig, type Rig } from '../core/testing/rig.ts';

const FILES = { 'journal/001 Night.md': 'Dusk.\n\n' };

test.each([
  ['real dice', 'I roll real dice'],
  ['spelling', 'Check spelling'],
  ['jokers', 'Jokers'],
  ['new campaign', 'Open or make another campaign…'],
])('the palette finds “%s”', async (words, title) => {
  const rig = await openRig(FILES);
  rig.core.commands.run('palette');
  rig.type(words);
  expect(document.querySelector('[role=option]')!.textContent).toContain(title);
});

test('a setting in the palette opens its page', async () => {
  const rig = await openRig(FILES);
  await import('./settings/SettingsDialog.svelte');
  rig.core.commands.run('palette');
  rig.type('real dice\n');
  await expect.poll(() => rig.read('Settings'), { timeout: 30_000 }).toContain('I roll real dice');
});

async function offered(rig: Rig, typed: string) {
  const { view } = rig.core.journal;
  rig.type(typed);
  startCompletion(view);
  await expect.poll(() => currentCompletions(view.state).length).toBeGreaterThan(0);
  return currentCompletions(view.state).map(({ label }) => label);
}

test('a bare slash leaves out the systems that are not in use, and a letter finds them', async () => {
  const rig = await openRig(FILES);
  const bare = await offered(rig, '/');
  expect(bare).toContain('ask');
  expect(bare.filter((word) => ['draw', 'time', 'map', 'list', 'foe', 'item', 'person'].includes(word))).toEqual([]);
  expect(await offered(rig, 'd')).toContain('draw');
});

test('a bare slash lists a system once it is in use', async () => {
  const rig = await openRig({ 'journal/001 Night.md': '> **Draw:** Tarot (77 left) → **The Fool**\n\n' });
  expect(await offered(rig, '/')).toContain('draw');
});
