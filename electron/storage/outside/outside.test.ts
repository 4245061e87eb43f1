import { execFileSync } from 'node:child_process';
import { appendFileSync, renameSync, rmSync } from 'node:fs';
import { describe, expect, test } from 'vitest';
import { opened, RealMachine, SimulatedMachine } from '../testing/machine.ts';

const NIGHT = 'journal/001 Night.md';
const TEXT = 'The bell rang at night.\n\nShe woke.\n';

async function typing() {
  const machine = await opened({ [NIGHT]: TEXT });
  const editor = await machine.edit(NIGHT);
  await editor.type('old ', 4);
  return { machine, editor };
}

describe('an outside edit', () => {
  test('reaches the editor as a small change, counted from after its own', async () => {
    const machine = await opened({ [NIGHT]: TEXT });
    const { revision } = await machine.call('page.open', { path: NIGHT });
    machine.write(NIGHT, TEXT.replace('night', 'dawn'));
    await machine.notice();
    expect(machine.heard['pages.changed']).toMatchObject([{ changed: [NIGHT] }]);
    const changes = [{ from: 4, to: 4, insert: 'old ' }];
    const { missed } = await machine.call('page.sync', { path: NIGHT, revision, changes });
    expect(missed).toEqual([{ from: 21, to: 26, insert: 'dawn' }]);
    expect(await machine.versions(NIGHT)).toEqual([TEXT]);
  });

  test('that the watcher missed is merged before saving, at whichever moment of the save it comes', async () => {
    for (let nth = 1; ; nth++) {
      const { machine, editor } = await typing();
      let count = 0;
      machine.disk.before = (operation, path) => {
        // Between the last comparison and the rename there is nothing that a program can do.
        if (operation === 'rename' && path === machine.path(NIGHT)) return;
        if (++count === nth) machine.write(NIGHT, machine.read(NIGHT).replace('night', 'dawn'));
      };
      await machine.flush();
      if (count < nth) return expect(nth).toBeGreaterThan(20);
      await machine.notice();
      const both = 'The old bell rang at dawn.\n\nShe woke.\n';
      expect([await editor.type(), machine.read(NIGHT)], `operation ${nth}`).toEqual([both, both]);
    }
  });

  test('from a program that read the file a few saves ago does not take away the typing since', async () => {
    const { machine, editor } = await typing();
    for (const words of ['Rain, ', 'wind, ']) {
      await machine.flush();
      await editor.type(words);
    }
    machine.write(NIGHT, TEXT.replace('night', 'dawn'));
    await machine.flush();
    expect(machine.read(NIGHT)).toBe('The old bell rang at dawn.\n\nShe woke.\nRain, wind, ');
  });

  test('made after a crash is merged with what the log held', async () => {
    const { machine } = await typing();
    machine.disk.end('kill');
    machine.write(NIGHT, `${TEXT}Rain.\n`);
    await machine.restart('kill');
    expect(machine.read(NIGHT)).toBe('The old bell rang at night.\n\nShe woke.\nRain.\n');
  });

  test('made after a crash at any moment of a save neither loses nor doubles what was being saved', async () => {
    const roll = '\n\n> **Roll:** d6 → **4**\n\n';
    for (let nth = 1; ; nth++) {
      const machine = await opened({ [NIGHT]: TEXT + roll });
      await (await machine.edit(NIGHT)).type(roll);
      let count = 0;
      machine.disk.before = () => ++count === nth && machine.disk.end('kill');
      await machine.flush().catch(() => {});
      if (count < nth) return expect(nth).toBeGreaterThan(20);
      machine.write(NIGHT, machine.read(NIGHT).replace('night', 'dawn'));
      await machine.restart('kill');
      expect(machine.read(NIGHT), `operation ${nth}`).toBe(TEXT.replace('night', 'dawn') + roll + roll);
    }
  });

  test('that overlaps is kept whole beside the page until it is resolved', async () => {
    const { machine, editor } = await typing();
    const theirs = 'The new bell rang at night.\r\n\r\nShe slept.\r\n';
    machine.write(NIGHT, theirs);
    await machine.flush();
    expect(await editor.type()).toBe('The old bell rang at night.\n\nShe slept.\n');
    const [conflict] = machine.heard['conflicts.changed'].at(-1)!;
    expect([conflict!.path, machine.read(conflict!.copy)]).toEqual([NIGHT, theirs]);
    expect((await machine.restart('power cut')).paths).not.toContain(conflict!.copy);

    await machine.call('conflict.resolve', { ...conflict!, text: 'Both.\n' });
    expect([machine.read(NIGHT), await machine.call('conflicts.list')]).toEqual(['Both.\r\n', []]);
    expect(await machine.call('trash.list')).toMatchObject([{ path: conflict!.copy }]);
  });

  test('that renames a page takes the unsaved words along', async () => {
    const { machine, editor } = await typing();
    machine.disk.plain.rename(machine.path(NIGHT), machine.path('journal/001 Dawn.md'));
    await machine.flush();
    await editor.type('Rain.');
    await machine.flush();
    expect(machine.heard['pages.changed']).toMatchObject([{ moved: [{ path: NIGHT, to: 'journal/001 Dawn.md' }] }]);
    expect(machine.files()).toEqual({ 'campaign.md': expect.anything(), 'journal/001 Dawn.md': editor.text });
  });

  test('that deletes an open page is followed, with a copy in the trash, unless words would be lost', async () => {
    const { machine, editor } = await typing();
    machine.disk.plain.remove(machine.path(NIGHT));
    await machine.notice();
    expect(machine.read(NIGHT)).toBe(editor.text);

    machine.disk.plain.remove(machine.path(NIGHT));
    await machine.notice();
    expect(machine.heard['pages.changed']).toMatchObject([{ removed: [NIGHT] }]);
    expect(await machine.call('trash.read', (await machine.call('trash.list'))[0]!)).toBe(editor.text);

    await editor.type('Late.');
    await machine.flush();
    expect(machine.read(NIGHT)).toBe(editor.text);
  });

  test('that leaves bytes which are not text is never written over, and the unsaved words go beside it', async () => {
    const { machine, editor } = await typing();
    machine.write(NIGHT, '\0binary');
    await machine.flush();
    const [conflict] = await machine.call('conflicts.list');
    expect([machine.read(NIGHT), machine.read(conflict!.copy)]).toEqual(['\0binary', editor.text]);
    await expect(editor.type('x')).rejects.toThrow('binary');
    machine.write(NIGHT, 'Mended.');
    await machine.notice();
    expect(await editor.type()).toBe('Mended.');
  });

  test('to the line ends alone is kept by the next save', async () => {
    const { machine, editor } = await typing();
    machine.write(NIGHT, TEXT.replaceAll('\n', '\r\n'));
    await machine.flush();
    expect(machine.read(NIGHT)).toBe(editor.text.replaceAll('\n', '\r\n'));
  });
});

test('on the real disk, the watcher follows writes in place, rename-saves, git, renames and deletes', async () => {
  const machine = new RealMachine({ [NIGHT]: TEXT, 'notes/Mill.md': 'Wheel' });
  const git = (...words: string[]) =>
    execFileSync(
      'git',
      ['-c', 'user.name=T', '-c', 'user.email=t@example.org', '-c', 'commit.gpgsign=false', ...words],
      {
        cwd: machine.folder,
        stdio: 'pipe',
      },
    );
  git('init');
  git('add', '.');
  git('commit', '-m', 'Start');
  await machine.open();
  await machine.texts();
  const editor = await machine.edit(NIGHT);
  const patiently = { timeout: 30_000, interval: 10 };
  const expectText = (text: string) => expect.poll(() => editor.type(), patiently).toBe(text);
  const expectNews = (news: object) =>
    expect.poll(() => machine.heard['pages.changed'], patiently).toContainEqual(expect.objectContaining(news));

  machine.write('notes/Mill.md', 'Before the watcher is ready');
  await expectNews({ changed: ['notes/Mill.md'] });
  for (const text of ['One.', 'Two.']) {
    machine.write('journal/saving.tmp', text);
    renameSync(machine.path('journal/saving.tmp'), machine.path(NIGHT));
    await expectText(text);
  }
  appendFileSync(machine.path(NIGHT), ' Three.');
  await expectText('Two. Three.');
  await machine.flush();
  expect([(await machine.versions(NIGHT)).length > 0, git('status', '--porcelain').includes('.sortes')]).toEqual([
    true,
    false,
  ]);
  git('checkout', '.');
  await expectText(TEXT);
  machine.write('characters/Crew/Pell.md', 'New');
  await expectNews({ added: ['characters/Crew/Pell.md'] });
  machine.write('characters/Crew/Pell.md', 'Changed in a new folder');
  await expectNews({ changed: ['characters/Crew/Pell.md'] });
  machine.write('../home/tables/Names.md', '- Marda');
  await expectNews({ added: ['~library/Names.md'] });
  renameSync(machine.path(NIGHT), machine.path('journal/002 Night.md'));
  await expectNews({ moved: [{ path: NIGHT, to: 'journal/002 Night.md' }] });
  rmSync(machine.path('notes'), { recursive: true });
  await expectNews({ removed: ['notes/Mill.md'] });
});

describe('a conflict copy', () => {
  const MILL = 'The old mill stands by the weir, and its wheel still turns.\n';
  const conflictsAmong = async (files: Record<string, string>) => {
    const machine = new SimulatedMachine({ 'notes/Old Mill.md': MILL, ...files });
    const { paths } = await machine.open();
    return { machine, paths, conflicts: await machine.call('conflicts.list') };
  };

  test.each([
    ['Dropbox', "Old Mill (Laptop's conflicted copy 2027-01-02)", 'Anything'],
    ['Dropbox in German', 'Old Mill (In Konflikt stehende Kopie von Laptop 2027-01-02)', 'Anything'],
    ['Dropbox in Japanese', 'Old Mill (Laptop の競合コピー 2027-01-02)', 'Anything'],
    ['Synology Drive', 'Old Mill_Bramble_Jan-02-201405-2027_Conflict', 'Anything'],
    ['Google Drive', 'Old Mill (1)', `${MILL}More.`],
    ['Nextcloud', 'Old Mill (conflicted copy 2027-01-02 201405)', 'Anything'],
    ['ownCloud', 'Old Mill_conflict-20270102-201405', 'Anything'],
    ['Syncthing', 'Old Mill.sync-conflict-20270102-201405-AB12CD3', 'Anything'],
    ['OneDrive', 'Old Mill-DESKTOP-4F7K2LM', 'Anything'],
    ['OneDrive on a computer with its own name', 'Old Mill-Bramble', `${MILL}More.`],
    ['iCloud', 'Old Mill 2', MILL.replace('still', 'never')],
  ])('from %s is kept out of the pages', async (_, name, text) => {
    const copy = `notes/${name}.md`;
    const { paths, conflicts } = await conflictsAmong({ [copy]: text });
    expect([conflicts, paths.includes(copy)]).toEqual([[{ path: 'notes/Old Mill.md', copy }], false]);
  });

  test.each([
    'Old Mill 2',
    'Old Mill-Pond',
    'Old Mill (the conflict)',
    'Old Mill (1)',
    'Old Mill_the_great_Conflict',
    'Old Mill - cellar',
  ])('is not seen in the player’s own “%s”', async (name) => {
    const { conflicts } = await conflictsAmong({ [`notes/${name}.md`]: 'A second mill, further down the river.' });
    expect(conflicts).toEqual([]);
  });

  test('is not seen in a page that came back from the trash as “(2)”', async () => {
    expect((await conflictsAmong({ 'notes/Old Mill (2).md': MILL })).conflicts).toEqual([]);
  });

  test.each([
    ['Old Mill (Ann’s laptop’s conflicted copy 2027-01-02)', 'Ann’s laptop'],
    ['Old Mill_Bramble_Jan-02-201405-2027_Conflict', 'Bramble'],
    ['Old Mill.sync-conflict-20270102-201405-AB12CD3', null],
  ])('called “%s” is from %s', async (name, computer) => {
    const { machine, conflicts } = await conflictsAmong({ [`notes/${name}.md`]: 'Other' });
    expect(await machine.call('conflict.read', conflicts[0]!)).toMatchObject({
      copy: { computer, writtenHere: false },
      asPage: 'notes/Old Mill (other version).md',
    });
  });

  test('is known by an entry’s number, and not seen in tables that share only their frame', async () => {
    const table = (...rows: string[]) =>
      `| d2 | Name |\n|---|---|\n${rows.map((row, at) => `| ${at + 1} | ${row} |\n`).join('')}`;
    const { conflicts } = await conflictsAmong({
      [NIGHT]: 'Mine',
      'journal/001 Night 2.md': 'Theirs',
      'journal/002 Night 2.md': 'Mine',
      'tables/Names.md': table('Pell', 'Odo'),
      'tables/Names 2.md': table('Mara', 'Vane'),
    });
    expect(conflicts).toEqual([{ path: NIGHT, copy: 'journal/001 Night 2.md' }]);
  });

  test('of campaign.md is noticed while the campaign is open', async () => {
    const { machine } = await conflictsAmong({});
    const copy = 'campaign (conflicted copy 2027-01-02 201405).md';
    machine.write(copy, 'Other');
    await machine.notice();
    expect(machine.heard['conflicts.changed']).toEqual([[{ path: 'campaign.md', copy }]]);
  });

  test('follows its page, and can be claimed as a page for good', async () => {
    const { machine } = await conflictsAmong({ 'notes/Old Mill 2.md': MILL });
    const move = (path: string, to: string) =>
      machine.call('batch.apply', { label: 'Move', steps: [{ op: 'move', path, to }] });
    await move('notes/Old Mill.md', 'notes/Mill.md');
    expect(await machine.call('conflicts.list')).toEqual([{ path: 'notes/Mill.md', copy: 'notes/Mill 2.md' }]);
    await move('notes/Mill 2.md', 'notes/Mill 2.md');
    expect(machine.heard['pages.changed'].at(-1)).toMatchObject({ added: ['notes/Mill 2.md'] });
    expect((await machine.restart('power cut')).paths).toContain('notes/Mill 2.md');
  });

  test('is not seen in a page made in Sortes, however alike', async () => {
    const { machine } = await conflictsAmong({});
    await machine.call('batch.apply', {
      label: 'Make',
      steps: [{ op: 'create', path: 'notes/Old Mill 2.md', text: MILL }],
    });
    expect((await machine.restart('kill')).paths).toContain('notes/Old Mill 2.md');
  });
});
