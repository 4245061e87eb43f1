import { expect, test, vi } from 'vitest';
import { openRig } from '../../core/testing/rig.ts';

const NIGHT = 'journal/001 Night.md';

function add(rig, typed) {
  rig.core.commands.run('list.add');
  rig.type(`${typed}\n`);
}

test('a list is added to, weighed, rolled and emptied from the keyboard', async () => {
  const rig = await openRig({ [NIGHT]: '', 'notes/Marda.md': '' });
  expect(() => rig.part('People')).toThrow();
  for (const typed of ['Marda', 'The ferryman3', 'Marda']) add(rig, typed);
  expect(rig.text).toContain('> **List:** [[Marda]] (People) → **Weight 2**');
  expect(rig.read('People')).toBe('People Marda ×2The ferryman ×3');

  rig.dice(3);
  rig.click('Roll People');
  await vi.waitFor(() => expect(rig.text).toContain('> **Table:** People (d5: 3) → **The ferryman**'));

  add(rig, 'Marda0');
  expect(rig.read('People')).toBe('People The ferryman ×3');
  rig.click('Weigh The ferryman less');
  expect(rig.read('People')).toBe('People The ferryman ×2');
  rig.press('Mod-z');
  expect(rig.read('People')).toBe('People The ferryman ×3');
});

test('a thread that is renamed keeps its weight, and nothing else gets on the list of threads', async () => {
  const rig = await openRig({ [NIGHT]: '> **Thread:** Pay\n\n' }, { 'lists.last': 'Open threads' });
  add(rig, 'Marda');
  expect(rig.read('List')).toContain('only what is on it can be weighed');
  rig.press('Escape');
  add(rig, 'Pay3');
  rig.click('Pay', 'Threads');
  await rig.choose('Fix the name everywhere…');
  rig.fill('Name', 'Pay the toll');
  rig.press('Enter');
  await vi.waitFor(() => expect(rig.read('Open threads')).toBe('Open threads Pay the toll ×3'));
});
