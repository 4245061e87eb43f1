import { flushSync } from 'svelte';
import { expect, test, vi } from 'vitest';
import { openRig, type Rig } from '../../core/testing/rig.ts';

const entries = (...paths: string[]) => Object.fromEntries(paths.map((path) => [`journal/${path}.md`, 'Rain.\n']));
const paths = (rig: Rig) => rig.core.ledger.directory.ofKind('entry').map(({ path }) => path.slice(8, -3));
const expectPaths = (rig: Rig, ...expected: string[]) => vi.waitFor(() => expect(paths(rig)).toEqual(expected));
const rows = (rig: Rig) => [...rig.part('Journal').querySelectorAll('[data-row]')].map((row) => row.title);
const row = (rig: Rig, title: string) => rig.part('Journal').querySelector<HTMLElement>(`[title="${title}"]`)!;

async function fromMenu(rig: Rig, title: string, item: string) {
  row(rig, title).dispatchEvent(new MouseEvent('contextmenu', { bubbles: true, cancelable: true, button: 2 }));
  await rig.choose(item);
}

async function putInChapter(rig: Rig, title: string, chapter: string) {
  await fromMenu(rig, title, 'Put in a chapter…');
  rig.fill('Chapter', chapter);
  rig.press('Enter');
}

test('a chapter keeps its punctuation, and is joined by its name, renamed and left', async () => {
  const rig = await openRig(entries('001 Dawn', '002 Noon', '003 Dusk'));
  await putInChapter(rig, 'Noon', 'Part 1: What now?');
  await expectPaths(rig, '001 Dawn', 'Part 1 What now/002 Noon', '003 Dusk');
  await putInChapter(rig, 'Dusk', 'part 1: what now?');
  await vi.waitFor(() => expect(rows(rig)).toEqual(['Dawn', 'Part 1: What now?', 'Noon', 'Dusk']));
  await expectPaths(rig, '001 Dawn', 'Part 1 What now/002 Noon', 'Part 1 What now/003 Dusk');

  row(rig, 'Part 1: What now?').focus();
  rig.press('F2');
  rig.type('The flood\n');
  await expectPaths(rig, '001 Dawn', 'The flood/002 Noon', 'The flood/003 Dusk');
  await fromMenu(rig, 'Dusk', 'Take out of its chapter');
  await expectPaths(rig, '001 Dawn', 'The flood/002 Noon', '003 Dusk');
  await fromMenu(rig, 'The flood', 'Take all its entries out');
  await expectPaths(rig, '001 Dawn', '002 Noon', '003 Dusk');
});

test('an entry named for its date joins a chapter and keeps its place, by a number if it must', async () => {
  const rig = await openRig(entries('2027-01-01', '2027-01-02', '2027-01-03', '2027-01-04'));
  await putInChapter(rig, '2027-01-04', 'Winter');
  await expectPaths(rig, '2027-01-01', '2027-01-02', '2027-01-03', 'Winter/2027-01-04');
  await putInChapter(rig, '2027-01-02', 'Autumn');
  await expectPaths(rig, '001 2027-01-01', 'Autumn/002 2027-01-02', '2027-01-03', 'Winter/2027-01-04');
});

test('a new entry unfolds its chapter', async () => {
  const rig = await openRig(entries('One/001 Dawn'));
  rig.click('One', 'Journal');
  expect(rows(rig)).toEqual(['One']);
  rig.core.commands.run('page.newEntry');
  rig.type('Noon\n');
  await vi.waitFor(() => expect(rows(rig)).toEqual(['One', 'Dawn', 'Noon']));
});

test('an entry that is dragged onto another takes its place and its chapter', async () => {
  const rig = await openRig(entries('One/001 Dawn', 'One/002 Noon', '003 Dusk'));
  const drag = (title, type) => row(rig, title).dispatchEvent(new Event(type, { bubbles: true, cancelable: true }));
  drag('Dusk', 'dragstart');
  expect(drag('Noon', 'dragover'), 'the drop is refused').toBe(false);
  drag('Noon', 'drop');
  await expectPaths(rig, 'One/001 Dawn', 'One/002 Dusk', 'One/003 Noon');
});

test('after Delete the keyboard is on the next row, or in the text when the list is empty', async () => {
  const rig = await openRig({ ...entries('001 Dawn', '002 Noon', '003 Dusk'), 'characters/Ilse.md': '' });
  row(rig, 'Dawn').focus();
  rig.press('Delete');
  await vi.waitFor(() => expect(document.activeElement?.title).toBe('Noon'));
  rig.control('Ilse', 'Characters').focus();
  rig.press('Delete');
  await vi.waitFor(() => expect(document.activeElement).toBe(rig.core.journal.view.contentDOM));
});

test('going back finds a page that has been renamed since', async () => {
  const rig = await openRig({ ...entries('001 Dawn', '002 Noon'), 'notes/Mill.md': '' });
  const { arranger, journal, ledger } = rig.core;
  for (const path of ['notes/Mill.md', 'journal/001 Dawn.md']) await journal.open(path).then(() => flushSync());
  await arranger.rename(ledger.directory.at('notes/Mill.md')!, 'Old Mill');
  await arranger.rename(ledger.directory.at('journal/001 Dawn.md')!, 'First light');
  flushSync();
  rig.press('Mod-o');
  await vi.waitFor(() => expect(journal.path).toBe('notes/Old Mill.md'));
});

test('leafing gets the next entry ready, which then shows what has happened to it since', async () => {
  const [first, second] = ['journal/001 Dusk.md', 'journal/002 Night.md'];
  const rig = await openRig({ [first]: 'One.', [second]: 'Two.', 'journal/003 Dawn.md': 'Three.' });
  const { journal, store } = rig.core;
  expect([store.peek(first), store.peek(second)]).toEqual([undefined, undefined]);
  rig.press('Alt-PageUp');
  await vi.waitFor(() => expect(store.peek(first)).toBeDefined());
  expect(journal.path).toBe(second);

  store.peek(first)!.dispatch({ changes: { from: 0, insert: 'Day ' } });
  rig.press('Alt-PageUp');
  expect([journal.path, rig.text]).toEqual([first, 'Day One.‸']);
});
