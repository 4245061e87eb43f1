import { expect, test } from 'vitest';
import { openRig } from './testing/rig.ts';

const LINES = [
  '> **Track:** [[Ilse]]: Air (now 6) → **+6**',
  '> **Thread:** Raise the bell (dangerous vow)',
  '> **Clock:** The tide (now 0 of 6)',
  'She dives.',
  '> **Track:** [[Ilse]]: Air (now 5) → **−1**',
  '> **Progress:** Raise the bell (now 2 of 10) → **+8 ticks**',
  '> **Clock:** The tide (now 1 of 6) → **+1**',
  'She dives again.',
  '> **Track:** [[Ilse]]: Air (now 3) → **−2**',
  '> **Track:** Air (now 9) → **+1**',
  '> **Progress:** Raise the bell (now 4 of 10) → **+8 ticks**',
  '> **Clock:** The tide (now 2 of 6) → **+1**',
];

const open = () =>
  openRig({
    'campaign.md': '---\nsortes: 1\ngame: starforged\n---\n',
    'characters/Ilse.md': '',
    'journal/001 The wreck.md': `${LINES.join('\n\n')}\n`,
  });

test.each([
  ['Air (now 5)', 'Air (now 4) → **−2**'],
  ['bell (now 2', 'bell (now 2 of 10) → **+8 ticks**'],
  ['tide (now 1', 'tide (now 1 of 6) → **+1**'],
])('when the mark with “%s” is deleted, the figure below it follows, in the same undo step', async (words, below) => {
  const rig = await open();
  rig.moveTo(words);
  rig.press('Mod-m');
  await rig.choose('Delete');
  expect(rig.text.split('again')[1]).toContain(below);
  expect(rig.text).toContain('Air (now 9)');
  rig.press('Mod-z');
  expect(rig.text.replace('‸', '').trim()).toBe(LINES.join('\n\n'));
});

test('a change that is typed further up is counted by the figures below it', async () => {
  const rig = await open();
  rig.moveTo('She dives.');
  rig.type(' /air ilse -1\n');
  expect(rig.text.match(/(?<=Ilse\]\]: Air \(now )\d/g)).toEqual(['6', '5', '4', '2']);
});
