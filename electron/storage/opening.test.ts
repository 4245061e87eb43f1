import { chmodSync, mkdirSync, readdirSync, symlinkSync, truncateSync } from 'node:fs';
import { join } from 'node:path';
import { describe, expect, test } from 'vitest';
import { DEFAULT_PREFERENCES } from '#shared/preferences.ts';
import { openStorage } from './index.ts';
import { readCampaign } from './read.ts';
import { FRONT, opened, RealMachine, SimulatedMachine } from './testing/machine.ts';

const NIGHT = 'journal/001 Night.md';

describe('opening', () => {
  test.each([
    ['is missing', 'nowhere'],
    ['is not a campaign', 'journal'],
    ['is a file', 'campaign.md'],
    ['from a newer Sortes', '../Later'],
    ['from a newer Sortes', '../Later and broken'],
    ['in format 2', '../Later and retyped'],
  ])('says that a folder %s, and leaves the open campaign open', async (message, path) => {
    const machine = new RealMachine({
      [NIGHT]: '',
      '../Later/campaign.md': '\uFEFF---\r\nsortes: 2\r\n---\r\n',
      '../Later and retyped/campaign.md': '# My game\n\n---\nsortes: “2”\n---\n',
      '../Later and broken/campaign.md': '---\nsortes: 2\nrules: [\n---\n',
    });
    await machine.open();
    await expect(machine.call('campaign.open', { folder: machine.path(path) })).rejects.toThrow(message);
    expect(() => readCampaign(machine.path(path))).toThrow(message);
    expect([machine.storage.folder, readdirSync(machine.path('../Later'))]).toEqual([machine.folder, ['campaign.md']]);
  });

  test.skipIf(process.platform === 'win32')('says that a folder is read-only', async () => {
    const machine = new RealMachine();
    chmodSync(machine.folder, 0o555);
    await expect(machine.open()).rejects.toThrow('is read-only');
    chmodSync(machine.folder, 0o755);
  });

  test('ahead of the window lists the pages once, and tells nothing until the window asks', async () => {
    const machine = new SimulatedMachine({ [NIGHT]: '' });
    machine.storage.openAhead(machine.folder);
    await machine.flush();
    expect(Object.values(machine.heard).flat()).toEqual([]);
    const seen: string[] = [];
    machine.disk.before = (operation) => seen.push(operation);
    expect((await machine.open()).paths).toContain(NIGHT);
    expect(seen).not.toContain('list');
  });

  test('ahead of the window never takes the place of an open campaign', async () => {
    const machine = await opened({ '../Other/campaign.md': FRONT });
    machine.storage.openAhead(machine.path('../Other'));
    await machine.flush();
    expect(machine.storage.folder).toBe(machine.folder);
  });

  test('touches no more of a large campaign than of a small one, and writes nothing in it', async () => {
    const operations = async (entries: number) => {
      const files = Array.from({ length: entries }, (_, number) => [`journal/${number} Day ${number}.md`, 'Text']);
      const machine = new SimulatedMachine(Object.fromEntries(files));
      const seen: string[] = [];
      machine.disk.before = (operation, path) => path.startsWith(machine.folder) && seen.push(operation);
      expect((await machine.open()).paths).toHaveLength(entries + 1);
      return seen;
    };
    const few = await operations(20);
    expect(await operations(2000)).toEqual(few);
    expect(new Set(few)).toEqual(new Set(['realPath', 'stat', 'fetch', 'read', 'list']));
  });

  test('is refused to a second copy of the app until the first has let go', async () => {
    const machine = new RealMachine();
    const second = openStorage({ home: join(machine.root, 'other home'), documents: machine.root, emit: () => {} });
    await machine.open();
    await expect(second.handlers['campaign.open'](machine)).rejects.toThrow('another copy of Sortes');
    await machine.storage.close();
    expect(await second.handlers['campaign.open'](machine)).toMatchObject({ name: 'The Salt Road' });
    await second.close();
  });
});

describe('the application folder', () => {
  test('remembers preferences, campaigns and where the player was', async () => {
    const machine = await opened({ 'campaign.md': '---\nsortes: 1\ntitle: Old\n---\n' });
    await (await machine.edit('campaign.md')).type('007', 21, 24);
    await machine.call('preferences.set', { theme: 'dark' });
    await machine.call('memory.set', { key: 'cursor', value: 12 });
    const files = [{ path: 'campaign.md', content: FRONT }];
    const folder = await machine.call('campaign.create', {
      parent: machine.storage.start().home,
      name: 'Who? Why?',
      files,
    });
    await machine.call('campaign.open', { folder });
    await machine.storage.close();

    machine.start();
    expect(machine.storage.start()).toMatchObject({
      preferences: { ...DEFAULT_PREFERENCES, theme: 'dark' },
      recent: [{ name: 'Who Why' }, { name: '007', folder: machine.folder }],
      folder: join(machine.root, 'Sortes', 'Who Why'),
    });
    await machine.call('campaign.forget', { folder });
    expect(machine.storage.start()).toMatchObject({ recent: [{ name: '007' }], folder: null });
    expect((await machine.open()).memory).toEqual({ cursor: 12 });
  });

  test.each(['{"recent": 3, "preferences": {"textSize": "big"}}', '[', 'null'])(
    'starts afresh from settings of %s',
    (json) => {
      const machine = new SimulatedMachine({ '../home/settings.json': json });
      expect(machine.storage.start()).toMatchObject({ preferences: DEFAULT_PREFERENCES, recent: [], folder: null });
    },
  );
});

test('a page is given to another campaign, but never over one of its own', async () => {
  const machine = await opened({ '../Other/campaign.md': FRONT, '../Other/characters/Pell.md': 'Old' });
  const give = (path: string) =>
    machine.call('campaign.give', { folder: machine.path('../Other'), files: [{ path, content: 'New' }] });
  await give('characters/Synthia.md');
  await expect(give('characters/PELL.md')).rejects.toThrow('already has');
  await expect(give('run.sh')).rejects.toThrow('not a place');
  expect(machine.disk.files(machine.path('../Other/characters'))).toEqual({ 'Pell.md': 'Old', 'Synthia.md': 'New' });
});

test('an image gets a free, safe name', async () => {
  const machine = await opened({ 'images/map.png': 'old' });
  const bytes = Buffer.from('new');
  expect(await machine.call('image.add', { name: '../Map?.PNG', bytes })).toBe('images/Map (2).png');
  expect(await machine.storage.readImage('images/Map (2).png')).toEqual({ bytes, type: 'image/png' });
  await expect(machine.call('image.add', { name: 'map.html', bytes })).rejects.toThrow('is not a PNG');
});

describe.skipIf(process.platform === 'win32')('a bad file', () => {
  test('is named with its cause, spoils no other, and is never written', async () => {
    const machine = new RealMachine({
      'campaign.md': '---\nsortes: 1\ntitle: [\n---\n',
      [NIGHT]: 'Bell',
      'notes/Binary.md': 'PK\0\0',
      'notes/Latin.md': Buffer.from('café', 'latin1'),
      'notes/Huge.md': '',
    });
    truncateSync(machine.path('notes/Huge.md'), 10_000_001);
    symlinkSync('Loop.md', machine.path('notes/Loop.md'));
    symlinkSync('..', machine.path('journal/round'));
    await machine.open();
    expect(await machine.texts()).toMatchObject({
      [NIGHT]: 'Bell',
      'notes/Binary.md': expect.stringContaining('binary'),
      'notes/Latin.md': expect.stringContaining('not UTF-8'),
      'notes/Huge.md': expect.stringContaining('larger than 10 MB'),
      'notes/Loop.md': expect.stringContaining('a link that loops'),
      'journal/round/Linked folder.md': expect.stringContaining('“journal/round” is a link'),
    });
    await expect(machine.edit('notes/Latin.md')).rejects.toThrow('“notes/Latin.md” cannot be opened. It is not UTF-8');
    await machine.call('batch.apply', { label: 'Trash', steps: [{ op: 'trash', path: 'notes/Binary.md' }] });
    await machine.call('trash.restore', (await machine.call('trash.list'))[0]!);
    expect(machine.read('notes/Binary.md')).toBe('PK\0\0');
  });

  test('that is a link, or a path that climbs, reads and writes nothing outside the campaign', async () => {
    const machine = new RealMachine({
      [NIGHT]: 'Bell',
      'art/map.png': 'map',
      '../outside/secret.md': 'Secret',
      '../outside/secret.png': 'Secret',
    });
    const outside = machine.path('../outside');
    mkdirSync(machine.path('notes'));
    for (const link of ['characters', 'images', '.sortes']) symlinkSync(outside, machine.path(link));
    symlinkSync(join(outside, 'secret.md'), machine.path('notes/Secret.md'));
    symlinkSync(join(outside, 'secret.png'), machine.path('art/secret.png'));
    symlinkSync('map.png', machine.path('art/same.png'));
    await machine.open();
    const { call, storage } = machine;

    for (const path of [
      'notes/Secret.md',
      'characters/secret.md',
      '../outside/secret.md',
      join(outside, 'secret.md'),
    ]) {
      await expect(call('page.open', { path })).rejects.toThrow();
      expect(await call('pages.read', { paths: [path] }).catch(() => [])).not.toMatchObject([{ text: 'Secret' }]);
      expect(() => storage.resolve(path)).toThrow();
    }
    for (const path of ['images/secret.png', 'art/secret.png', '../outside/secret.png', 'campaign.md']) {
      expect([await storage.readImage(path), readCampaign(machine.folder).image(path)]).toEqual([null, null]);
    }
    expect((await storage.readImage('art/same.png'))?.bytes.toString()).toBe('map');
    const steps = [{ op: 'create', path: 'characters/New.md', text: '' }] as const;
    await expect(call('batch.apply', { label: 'Make', steps })).rejects.toThrow('is a link');
    await expect(call('batch.apply', { label: 'Trash', steps: [{ op: 'trash', path: NIGHT }] })).rejects.toThrow(
      'is a link',
    );
    await expect(call('image.add', { name: 'new.png', bytes: Buffer.of() })).rejects.toThrow('is a link');
    await expect(call('trash.read', { id: '.sortes/trash/1-a/../../../../outside/secret.md' })).rejects.toThrow();
    await (await machine.edit(NIGHT)).type(' rings');
    await storage.close();
    expect([machine.read(NIGHT), readdirSync(outside)]).toEqual(['Bell rings', ['secret.md', 'secret.png']]);
  });
});

test('the command line reads the pages in order, without copies, while the app has the campaign', async () => {
  const machine = new RealMachine({
    'journal/10 Dawn.md': '\uFEFFa\r\nb',
    'journal/Part one/2 Night.md': '',
    'journal/10 Dawn (conflicted copy 2027-01-02).md': '',
    'journal/.hidden.md': '',
    'README.md': '',
  });
  await machine.open();
  const campaign = readCampaign(machine.folder);
  expect(campaign.paths).toEqual(['campaign.md', 'journal/Part one/2 Night.md', 'journal/10 Dawn.md']);
  expect([campaign.page('journal/10 Dawn.md'), campaign.page('notes/Gone.md')]).toMatchObject([{ text: 'a\nb' }, null]);
});
