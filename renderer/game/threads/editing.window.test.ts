import { expect, test, vi } from 'vitest';
import { openRig, type Rig } from '../../core/testing/rig.ts';

const [NIGHT, DAWN] = ['journal/001 Night.md', 'journal/002 Dawn.md'];

async function edit(rig: Rig, words: string) {
  rig.moveTo(words);
  rig.press('Mod-m');
  await rig.choose('Edit…');
}

test('a thread’s new name reaches its lines in other entries, and may not be another’s', async () => {
  const rig = await openRig({
    [NIGHT]: '> **Thread:** Find the bell\n',
    [DAWN]: '> **Thread:** Find the bell → **Resolved**\n\n> **Thread:** Pay Odo\n',
  });
  await edit(rig, 'Pay Odo');
  rig.type('Pay the ferryman\n');
  await vi.waitFor(() => expect(rig.text).toContain('> **Thread:** Pay the ferryman'));
  await rig.core.journal.open(NIGHT);
  await edit(rig, 'Find the bell');
  rig.type('Pay the ferryman\n');
  await vi.waitFor(() => expect(rig.read('Edit this line')).toContain('Another thread has been called'));
  rig.fill('Name', 'Raise the bell');
  rig.press('Enter');
  await vi.waitFor(async () => expect(await rig.saved(DAWN)).toContain('Raise the bell → **Resolved**'));
  expect(rig.text).toContain('> **Thread:** Raise the bell');
});

test('a clock’s tick is edited within its limits, and the later lines are told anew', async () => {
  const rig = await openRig({
    [NIGHT]: [
      '> **Clock:** The tide (0 of 6)',
      '> **Clock:** The tide (now 1 of 6) → **+1**',
      '> **Clock:** The tide (now 3 of 6) → **+2**\n',
    ].join('\n\n'),
  });
  await edit(rig, 'now 1');
  rig.fill('Segments', 0);
  rig.press('Enter');
  expect(rig.read('Edit this line')).toContain('A clock has from 1 to');
  rig.fill('Segments', 6);
  rig.fill('Moves by', 3);
  rig.press('Enter');
  await vi.waitFor(() => expect(rig.text).toMatch(/now 3 of 6\) → \*\*\+3[^]*now 5 of 6\) → \*\*\+2/));
});
