import { currentCompletions } from '@codemirror/autocomplete';
import { expect, test, vi } from 'vitest';
import { openRig } from '../../core/testing/rig.ts';

const NIGHT = 'journal/002 Night.md';

test('# offers the headings and beats of the page that a link names, or begins to', async () => {
  const rig = await openRig({
    'notes/Old Mill.md': '# Roof\n## The *cellar* | vault\n%%\n## Secret\n%%\n```\n# Code\n```',
    'journal/001 Dusk.md': '## Hook (action): The bell <!-- 2027-01-02T20:14:05.120Z -->',
    [NIGHT]: '# Here\n',
  });
  const take = async (typed: string, offered: string[]) => {
    rig.type(typed);
    await expect.poll(() => currentCompletions(rig.core.journal.view.state).map(({ label }) => label)).toEqual(offered);
    rig.press('Tab');
  };
  await take('[[Old Mill#', ['Roof', 'The cellar vault']);
  await take(' [[old m#cel', ['The cellar vault']);
  await take(' [[Dusk#', ['The bell']);
  await take(' [[#', ['Here']);
  expect(rig.text).toBe(
    '# Here\n[[Old Mill#Roof]] [[Old Mill#The cellar vault]] [[001 Dusk#The bell|Dusk]] [[#Here]]‸',
  );
});

test('a link to an attachment shows the file in its folder, and one to no file says so', async () => {
  const rig = await openRig({
    [NIGHT]: '[[letter.pdf]] ![[Karth/Song.mp3]] [seal](../attachments/Post/Letter.pdf) [[Lost.pdf]] [[Mr.Fox]]\n\n',
    'attachments/Post/Letter.pdf': '',
    'attachments/Dunmoor/Song.mp3': '',
    'attachments/Karth/Song.mp3': '',
  });
  const shown: string[] = [];
  Object.assign(rig.storage.handlers, { 'page.reveal': ({ path }: { path: string }) => shown.push(path) });
  const unmade = () => [...document.querySelectorAll('.unmade')].map((each) => each.textContent);
  await expect.poll(unmade).toEqual(['Lost.pdf', 'Mr.Fox']);

  for (const index of [0, 1, 2, 3]) {
    const link = document.querySelectorAll('.cm-content [data-link]')[index]!;
    for (const type of ['mousedown', 'click']) link.dispatchEvent(new MouseEvent(type, { bubbles: true }));
    await vi.waitFor(() => expect([...shown, ...rig.notices]).toHaveLength(index + 1));
  }
  expect(shown).toEqual(['attachments/Post/Letter.pdf', 'attachments/Karth/Song.mp3', 'attachments/Post/Letter.pdf']);
  expect(rig.notices).toEqual([expect.stringContaining('No file in this campaign is called “Lost.pdf”')]);
});

test('a note’s lines follow a new name at once, and are not read again for a new entry', async () => {
  const rig = await openRig({ 'notes/Mill.md': '', [NIGHT]: 'The Mill burns.\n\nThe Mill Road is empty.' });
  const { arranger, index, journal } = rig.core;
  const lines = () => [...document.querySelectorAll('[aria-label="In the journal"] .mention')].length;
  await journal.open('notes/Mill.md');
  await expect.poll(lines).toBe(2);

  const read = vi.spyOn(index, 'read');
  await arranger.create('entry', 'Dawn');
  expect(read).not.toHaveBeenCalledWith([NIGHT]);
  await arranger.create('note', 'Mill Road');
  await expect.poll(lines).toBe(1);
});
