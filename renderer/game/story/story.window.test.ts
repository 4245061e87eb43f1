import { expect, test, vi } from 'vitest';
import { openRig, type Rig } from '../../core/testing/rig.ts';
// Loaded here, so that the tests do not wait for it.
import './StorySoFar.svelte';

const [TOLL, REEDS] = ['journal/001 The toll.md', 'journal/002 Reeds.md'];
const FILES = {
  'campaign.md': '---\nsortes: 1\ncalendar: days\n---\n',
  'notes/Marda.md': '',
  [TOLL]: `---
summary: They owe the ferryman.
---
> **Date:** Day 3

## Hook (action): The bell

> **Scene:** Who rang it?

> **Oracle:** Is it far? (4d6, likely: 2 4 5 6) → **Yes**

> **Thread:** Find the ledger

> **Scene ends:** The ferryman did

## Info: A debt

> **Track:** Coin (now 2) → **+2**

> **Time passes:** 2 days
`,
  [REEDS]: '[[Marda]] waits.\n\n> **Fact:** [[Marda]]: Pilgrim\n\n> **Fact:** The fen floods\n',
  'journal/003 Mound.md': '> **Thread:** Find the ledger → **Resolved**\n\n',
};

const entries = (rig: Rig) => [...rig.part('The story so far', '[role=region]').querySelectorAll('article')];
const names = (rig: Rig) => entries(rig).map((entry) => entry.ariaLabel);

async function openStory() {
  const rig = await openRig(FILES);
  rig.press('Mod-Shift-o');
  await vi.waitFor(() => expect(names(rig)).toEqual(['The toll', 'Reeds', 'Mound']));
  return rig;
}

test('each entry is told with its dates, summary, beats and lasting changes, and a line leads to its source', async () => {
  const rig = await openStory();
  const told = entries(rig)[0].textContent.replace(/\s+/g, ' ');
  expect(told).toMatch(
    /Day 3 to Day 5.*They owe the ferryman\..*Hook.*The bell.*Who rang it\?.*The ferryman did.*A debt.*New thread: Find the ledger/,
  );
  expect(told).not.toMatch(/Is it far|Coin/);
  rig.click('The ferryman did');
  await vi.waitFor(() => expect(rig.text).toContain('The ferryman did‸'));
  expect(names(rig)).toHaveLength(3);
});

test('it is narrowed to a thread or a person by a few letters, and follows what is written', async () => {
  const rig = await openStory();
  rig.type('ledg\n');
  expect(names(rig)).toEqual(['The toll', 'Mound']);
  expect(entries(rig)[0].textContent).not.toContain('A debt');
  rig.type('mar\n');
  expect(names(rig)).toEqual(['Reeds']);
  expect(entries(rig)[0].textContent).toContain('Pilgrim');
  expect(entries(rig)[0].textContent).not.toContain('floods');
  await vi.waitFor(() => expect(entries(rig)[0].textContent).toContain('Marda waits.'));

  rig.core.journal.focus();
  rig.type('[[Marda]] again.');
  await rig.core.index.settle();
  await vi.waitFor(() => expect(names(rig)).toEqual(['Reeds', 'Mound']));
});

test('a thread’s menu opens its history, and a page opened beside takes the story’s place', async () => {
  const rig = await openRig(FILES);
  rig.moveTo('Resolved**');
  rig.press('Mod-m');
  await rig.choose('Its history');
  await vi.waitFor(() => expect(names(rig)).toEqual(['The toll', 'Mound']));
  await rig.core.panes.openBeside('notes/Marda.md');
  expect(() => names(rig)).toThrow();
  expect(rig.read('Beside')).toContain('Marda');
});

test('an entry is summed up in a line that stands under its title', async () => {
  const rig = await openRig(FILES);
  rig.core.commands.run('story.sumUp');
  rig.type('It ends: badly.\n');
  await vi.waitFor(() => expect(rig.control('It ends: badly.').title).toBe('Change the summary'));
  expect(await rig.saved()).toMatch(/^---\nsummary: "It ends: badly."\n---\n/);
});

test('an aside in a summary is not shown, and is still there when the summary is edited', async () => {
  const rig = await openRig({ [TOLL]: '---\nsummary: He pays. %%In lead.%%\n---\nRain.' });
  rig.click('He pays.');
  expect(rig.control('Summary').value).toBe('He pays. %%In lead.%%');
  rig.press('Escape');
  rig.press('Mod-Shift-o');
  await vi.waitFor(() => rig.click('Edit summary'));
  expect(rig.control('Summary of The toll').value).toBe('He pays. %%In lead.%%');
});

test('its key leads back from a source to the line that was followed, with the story still narrowed', async () => {
  const rig = await openStory();
  rig.type('ledg\n');
  rig.click('The ferryman did');
  await vi.waitFor(() => expect(rig.core.journal.view.hasFocus).toBe(true));
  rig.press('Mod-Shift-o');
  await vi.waitFor(() => expect(document.activeElement?.textContent).toBe('The ferryman did'));
  expect(names(rig)).toEqual(['The toll', 'Mound']);
});

test('a thread in the side panel has its history too', async () => {
  const rig = await openRig({ ...FILES, 'journal/003 Mound.md': 'Rain.' });
  rig.click('Find the ledger', 'Threads');
  await rig.choose('Its history');
  await vi.waitFor(() => expect(names(rig)).toEqual(['The toll']));
});
