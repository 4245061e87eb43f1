import { describe, expect, test } from 'vitest';
import type { BatchStep } from '#shared/api.ts';
import { surplus } from '../history/versions.ts';
import { opened, type SimulatedMachine } from '../testing/machine.ts';

const [MILL, WEIR] = ['notes/Mill.md', 'notes/Weir.md'];
const apply = (machine: SimulatedMachine, ...steps: BatchStep[]) =>
  machine.call('batch.apply', { label: 'Tidy', steps });

describe('a batch', () => {
  test('edits and moves an open page without disturbing the typing that crosses with it', async () => {
    const machine = await opened({ [MILL]: 'Mara sleeps.\r\n' });
    const editor = await machine.edit(MILL);
    await editor.type('Rain.');
    await apply(
      machine,
      { op: 'edit', path: MILL, before: 'Mara sleeps.\n', after: 'Synthia sleeps.\n' },
      { op: 'move', path: MILL, to: WEIR },
    );
    expect(await editor.type(' Wind.')).toBe('Synthia sleeps.\nRain. Wind.');
    await machine.flush();
    expect(machine.read(WEIR)).toBe('Synthia sleeps.\r\nRain. Wind.');
    expect(machine.heard['pages.changed']).toEqual([
      { added: [], removed: [], changed: [WEIR], moved: [{ path: MILL, to: WEIR }] },
    ]);
  });

  test.each<[string, BatchStep]>([
    ['already a page', { op: 'create', path: 'notes/MILL.md', text: '' }],
    ['already a page', { op: 'move', path: WEIR, to: 'notes/mill.md' }],
    ['no longer in the campaign', { op: 'trash', path: 'notes/Gone.md' }],
    ['cannot do without', { op: 'trash', path: 'campaign.md' }],
    ['not a path inside', { op: 'move', path: WEIR, to: 'notes/../../Weir.md' }],
    ['not a place for a page', { op: 'create', path: '.git/config', text: '' }],
    ['too long', { op: 'create', path: `notes/${'é'.repeat(130)}.md`, text: '' }],
    ['not an ordinary folder', { op: 'move', path: WEIR, to: 'notes/Mill.md/Weir.md' }],
    ['not an ordinary folder', { op: 'create', path: 'notes/Mill.md/New.md', text: '' }],
    ['in the same place', { op: 'edit', path: WEIR, before: 'Dry', after: 'Deep' }],
    ['binary', { op: 'edit', path: 'notes/Bad.md', before: '', after: 'Text' }],
  ])('changes nothing if one step is refused: %s', async (message, step) => {
    const machine = await opened({ [MILL]: 'Wheel', [WEIR]: 'Water', 'notes/Bad.md': '\0' });
    const before = machine.files();
    await expect(apply(machine, { op: 'edit', path: MILL, before: 'Wheel', after: 'Stone' }, step)).rejects.toThrow(
      message,
    );
    await machine.flush();
    expect(machine.files()).toEqual(before);
  });

  test('can change only the case of a name', async () => {
    const machine = await opened({ [MILL]: 'Wheel' });
    await apply(machine, { op: 'move', path: MILL, to: 'notes/MILL.md' });
    expect(Object.keys(machine.files())).toEqual(['campaign.md', 'notes/MILL.md']);
  });

  test('moves hundreds of entries, with their histories, for a handful of syncs', async () => {
    const entry = (number: number) => `journal/${number} Day.md`;
    const numbers = Array.from({ length: 300 }, (_, index) => index + 1);
    const machine = await opened(Object.fromEntries(numbers.map((number) => [entry(number), `Day ${number}`])));
    await apply(machine, { op: 'edit', path: entry(7), before: 'Day 7', after: 'Day seven' });
    let syncs = 0;
    machine.disk.before = (operation) => operation.startsWith('sync') && syncs++;
    await apply(
      machine,
      ...numbers.map((number): BatchStep => ({ op: 'move', path: entry(number), to: entry((number % 300) + 1) })),
    );
    expect(syncs).toBeLessThan(32);
    expect([machine.read(entry(1)), machine.read(entry(8))]).toEqual(['Day 300', 'Day seven']);
    expect([await machine.versions(entry(7)), await machine.versions(entry(8))]).toEqual([[], ['Day 7']]);
  });

  test('is undone around what was written since', async () => {
    const machine = await opened({ [MILL]: 'Mara sleeps.\n', [WEIR]: 'Water' });
    const batch = await apply(
      machine,
      { op: 'edit', path: MILL, before: 'Mara sleeps.\n', after: 'Synthia sleeps.\n' },
      { op: 'trash', path: WEIR },
    );
    await (await machine.edit(MILL)).type('Rain.');
    await machine.call('batch.undo', batch);
    expect(machine.files()).toMatchObject({ [MILL]: 'Mara sleeps.\nRain.', [WEIR]: 'Water' });
    await expect(machine.call('batch.undo', batch)).rejects.toThrow('no longer be undone');
  });

  test('reaches the table library, even on another disk', async () => {
    const machine = await opened({ 'tables/Names.md': '- Marda' });
    machine.disk.otherDisk = machine.home;
    await apply(machine, { op: 'edit', path: 'tables/Names.md', before: '- Marda', after: '- Pell' });
    await apply(machine, { op: 'move', path: 'tables/Names.md', to: '~library/Names.md' });
    expect(machine.disk.files(machine.home)['tables/Names.md']).toBe('- Pell');
    expect(Object.keys(machine.files())).toEqual(['campaign.md']);
    expect(await machine.versions('~library/Names.md')).toEqual(['- Marda']);
    await apply(machine, { op: 'trash', path: '~library/Names.md' });
    expect(await machine.call('trash.restore', (await machine.call('trash.list'))[0]!)).toBe('~library/Names.md');
  });
});

describe('the history', () => {
  const LONG = 'The wheel turns. '.repeat(20);

  test('has the text from before a large deletion, made at once or key by key, even after a crash', async () => {
    const machine = await opened({ [MILL]: '' });
    const editor = await machine.edit(MILL);
    await editor.type(LONG);
    await editor.type('', 0, LONG.length);
    await editor.type(`${LONG}Again.`);
    while (editor.text) await editor.type('', editor.text.length - 1, editor.text.length);
    await machine.restart('kill');
    expect(await machine.versions(MILL)).toEqual([`${LONG}Again.`, LONG]);
  });

  test('keeps the present text when an old one is restored, and the last text of a sitting', async () => {
    const machine = await opened({ [MILL]: 'First' });
    const editor = await machine.edit(MILL);
    await editor.type(', second');
    await machine.flush();
    await machine.call('history.restore', { path: MILL, ...(await machine.call('history.list', { path: MILL }))[0]! });
    expect(await editor.type()).toBe('First');
    await editor.type(', third');
    await machine.storage.close();
    await machine.open();
    expect(await machine.versions(MILL)).toEqual(['First, third', 'First, second', 'First']);
  });

  test('thins ten years of a version every ten minutes to about a hundred, and keeps the first', () => {
    let versions: { id: string; time: number; reason: string }[] = [];
    const year = 365 * 86_400_000;
    for (let time = 0; time < 10 * year; time += time < 9.99 * year ? 2 * 86_400_000 : 600_000) {
      const gone = new Set(surplus(versions, time));
      versions = [{ id: '', time, reason: '' }, ...versions.filter((version) => !gone.has(version))];
    }
    expect(versions.length).toBeLessThan(100);
    expect(versions.at(-1)!.time).toBe(0);
  });

  test('goes to the trash with its page and comes back with it, beside a page that has taken the name', async () => {
    const machine = await opened({ [MILL]: 'First' });
    await (await machine.edit(MILL)).type(', unsaved');
    await apply(machine, { op: 'edit', path: MILL, before: 'First', after: 'Second' });
    await apply(machine, { op: 'trash', path: MILL }, { op: 'create', path: MILL, text: 'Other' });
    expect(await machine.versions(MILL)).toEqual([]);
    const path = await machine.call('trash.restore', (await machine.call('trash.list'))[0]!);
    expect(machine.files()).toMatchObject({ [MILL]: 'Other', [path]: 'Second, unsaved' });
    expect([await machine.versions(path), await machine.call('trash.list')]).toEqual([['First, unsaved'], []]);
  });
});
