import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { flushSync } from 'svelte';
import { describe, expect, onTestFinished, test, vi } from 'vitest';
import { realDisk } from '../../../electron/storage/disk/real-disk.ts';
import { trashPathFor } from '../../../electron/storage/history/trash.ts';
import { readCampaign } from '../../../electron/storage/read.ts';
import { openRig } from '../testing/rig.ts';

const PATIENTLY = { timeout: 30_000 };
const FIRST = 'journal/01 Day.md';
const told = (name: string) => `With [[${name}]].\n\n> **Track:** [[${name}]]: Coin → **+1**\n`;
const ENTRIES = Array.from({ length: 20 }, (_, index) => `journal/${String(index + 1).padStart(2, '0')} Day.md`);

/** Renames Ilse to Mara. Until `resume`, the disk has no room for the first entry's history. */
async function heldUp(more: Record<string, string> = {}) {
  const rig = await openRig({
    'characters/Ilse.md': '',
    ...more,
    ...Object.fromEntries(ENTRIES.map((path) => [path, told('Ilse')])),
  });
  const { arranger, ledger } = rig.core;
  const { create } = realDisk;
  const disk = vi
    .spyOn(realDisk, 'create')
    .mockImplementation((file, ...rest) =>
      file.includes('01 Day') ? Promise.reject(Object.assign(new Error(), { code: 'ENOSPC' })) : create(file, ...rest),
    );
  const resume = () => disk.mockRestore();
  onTestFinished(resume);
  const coin = () => [...ledger.latest().tracks.values()].map(({ owner, value }) => `${owner?.name} ${value}`).join();
  const seen = new Set<string>();
  rig.host.on('pages.changed', () => seen.add(`${coin()}, ${ledger.problems().length} problems`));
  await arranger.rename(ledger.directory.owner('Ilse')!, 'Mara');
  const progress = () => (flushSync(), document.querySelector('[data-renaming]')?.textContent);
  await expect.poll(progress, PATIENTLY).toContain('Renaming links, 95% (held up: The disk is full.)');
  return { rig, resume, progress, seen, file: (path: string) => readFileSync(join(rig.folder, path), 'utf8') };
}

test('play goes on while links follow a rename, and a page that wants the old name waits for them', async () => {
  const { rig, resume, progress, seen, file } = await heldUp();
  const { arranger, ledger } = rig.core;
  expect([rig.notices, file(FIRST)]).toEqual([['Renamed “Ilse” to “Mara”'], told('Ilse')]);
  expect(rig.text).toContain('With [[Mara]].');
  expect(readCampaign(rig.folder).page(FIRST)).toMatchObject({ text: told('Mara') });
  expect(await rig.saved(await arranger.create('entry', 'Next', 'Onwards.'))).toBe('Onwards.');

  const making = arranger.create('note', 'Ilse');
  resume();
  expect(await making).toBe('notes/Ilse.md');
  expect([progress(), ...new Set(ENTRIES.map(file))]).toEqual([undefined, told('Mara')]);
  expect([...seen, ledger.problems()]).toEqual(['Mara 20, 0 problems', []]);
});

test('play has the new name before a busy host has read the page again', async () => {
  const rig = await openRig({
    'characters/Ilse.md': '',
    ...Object.fromEntries(ENTRIES.map((path) => [path, told('Ilse')])),
  });
  const { arranger, ledger } = rig.core;
  const call = rig.host.call.bind(rig.host) as (...request: unknown[]) => Promise<never>;
  let answer = (): void => {};
  const busy = new Promise<void>((resolve) => (answer = resolve));
  vi.spyOn(rig.host, 'call').mockImplementation((...request) =>
    request[0] === 'pages.read' && JSON.stringify(request).includes('Mara.md')
      ? busy.then(() => call(...request))
      : call(...request),
  );
  void arranger.rename(ledger.directory.owner('Ilse')!, 'Mara');
  await expect.poll(() => rig.notices, PATIENTLY).toEqual(['Renamed “Ilse” to “Mara”']);
  expect([...ledger.latest().tracks.values()]).toMatchObject([{ owner: { name: 'Mara' }, value: 20 }]);
  answer();
  await arranger.renames.finished();
});

test('a page of the old name waits in the trash until the links have followed', async () => {
  const { rig, resume, file } = await heldUp({ [trashPathFor('notes/Ilse.md')]: 'A ship.' });
  rig.core.commands.run('trash.open');
  await expect.poll(() => document.querySelector('dialog')?.textContent, PATIENTLY).toContain('A ship.');
  rig.click('Restore this page');
  const isBack = () => rig.core.journal.path === 'notes/Ilse.md';
  await expect.poll(() => isBack() || rig.notices.length > 1, PATIENTLY).toBe(true);
  resume();
  await expect.poll(isBack, PATIENTLY).toBe(true);
  await rig.core.arranger.renames.finished();
  expect(file(FIRST)).toBe(told('Mara'));
});

test('Undo takes back a rename whose links are still being rewritten', async () => {
  const { rig, resume, progress, seen, file } = await heldUp();
  rig.click('Undo');
  await expect.poll(progress, PATIENTLY).toBeUndefined();
  resume();
  await rig.core.index.settle();
  expect([file('characters/Ilse.md'), ...new Set(ENTRIES.map(file))]).toEqual(['', told('Ilse')]);
  expect([...seen]).toEqual(['Mara 20, 0 problems', 'Ilse 20, 0 problems']);
});

describe.each([
  ['a few pages', ENTRIES.slice(0, 3)],
  ['many pages', ENTRIES],
])('Undo of a rename in %s', (_, entries) => {
  const STRANGER = 'notes/Rumours.md';

  async function renamed() {
    const rig = await openRig({
      'characters/Ilse.md': '',
      [STRANGER]: 'Who is [[Mara]]?',
      ...Object.fromEntries(entries.map((path) => [path, told('Ilse')])),
    });
    const { arranger, ledger, stage } = rig.core;
    await arranger.rename(ledger.directory.owner('Ilse')!, 'Mara');
    const undo = stage.notices[0]!.action!.run;
    await arranger.renames.finished();
    return { rig, undo };
  }

  test('gives the old name to what has been written since by the new one', async () => {
    const { rig, undo } = await renamed();
    const next = await rig.core.arranger.create('entry', 'Next', told('Mara'));
    await undo();
    expect([await rig.saved(next), await rig.saved(STRANGER)]).toEqual([told('Ilse'), 'Who is [[Mara]]?']);
    expect(rig.core.ledger.problems()).toEqual([]);
  });

  test.each(['character', 'note'] as const)('is refused once another %s has the old name', async (kind) => {
    const { rig, undo } = await renamed();
    await rig.core.arranger.create(kind, 'Ilse');
    const refusal = await Promise.resolve(undo()).catch((error: Error) => error.message);
    await rig.core.arranger.renames.finished();
    expect(await rig.saved(FIRST)).toBe(told('Mara'));
    expect(refusal).toBe(`There is now another ${kind} called “Ilse”, so the rename cannot be undone.`);
  });
});
