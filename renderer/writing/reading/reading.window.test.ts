import { expect, test } from 'vitest';
import { openRig, type Rig } from '../../core/testing/rig.ts';
// Loaded here, so that the tests do not wait for it.
import './Reading.svelte';

const FIRST = 'journal/001 Reeds.md';
const FILES = {
  'notes/Harrow.md': '',
  [FIRST]: `---
tags: [they leave]
---
%%A secret
over two lines%%

They leave [[Harrow|the town]] at *dawn*. <script>alert(1)</script>

> **Oracle:** Is it far? (4d6, likely: 2 4 5 6) → **Yes**

> **Thread:** Bury the dead

No.

> **Oracle:** Is it far? (4d6, likely: 2 4 5 6) → **Yes**

No.
`,
  'journal/002 Mound.md': 'The door is slate.',
};

async function read(rig: Rig) {
  rig.press('Mod-Shift-r');
  await expect.poll(() => rig.read('The story')).toMatch(/Reeds.*The door is slate/);
}

test('the story runs across entries, with nothing private, and marks are brief, full or hidden', async () => {
  const rig = await openRig(FILES);
  await read(rig);
  expect(rig.read('The story')).toContain('They leave the town at dawn. <script>alert(1)</script> Is it far? Yes');
  expect(rig.read('The story')).not.toMatch(/secret|Likely|Bury/);
  rig.press('1');
  await expect.poll(() => rig.read('The story')).toMatch(/Is it far\? Likely.*New thread: Bury the dead.*slate/);
  rig.press('3');
  await expect.poll(() => rig.read('The story')).toMatch(/<\/script> No\. No\..*slate/);
});

test('a double click on a paragraph or a mark leads to its own line', async () => {
  const rig = await openRig(FILES);
  const { journal } = rig.core;
  const lines: number[] = [];
  for (const block of [0, 1, 2, 3, 4]) {
    await read(rig);
    const blocks = document.querySelectorAll('[data-entry="0"] section > p');
    blocks[block]!.dispatchEvent(new MouseEvent('dblclick', { bubbles: true }));
    await expect.poll(() => journal.path).toBe(FIRST);
    lines.push(journal.view.state.doc.lineAt(journal.view.state.selection.main.head).number);
  }
  expect(lines).toEqual([7, 9, 13, 15, 17]);
});
