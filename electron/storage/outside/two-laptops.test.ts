import { describe, expect, test, vi } from 'vitest';
import { CampaignFolder } from '../folder/campaign-folder.ts';
import { MoveNotes } from '../history/move-notes.ts';
import { readCampaign } from '../read.ts';
import { opened, RealMachine } from '../testing/machine.ts';
import { Player } from '../testing/player.ts';
import { SimulatedSync } from '../testing/simulated-sync.ts';
import { seeded } from '../testing/sync-soak.ts';

const [DUSK, FORD, MARA] = ['journal/001 Dusk.md', 'journal/002 Ford.md', 'characters/Mara.md'];
const stamp = (minute: number) => `<!-- 2027-01-02T20:${minute}:00.000Z -->`;
const CROSSING = 'The river runs high at the ford, and she wades in.\n\n> **XP:** [[Mara]]: Swimming → **+7**\n';
const FILES = { [DUSK]: 'The bell rang at dusk.\n', [FORD]: CROSSING, [MARA]: 'Tall.\n\n> **Fact:** Cannot swim\n' };

/** The pages that both laptops have, having checked that their folders are the same and that nothing is asked. */
async function pagesOf(sync: SimulatedSync) {
  await sync.settle();
  expect(sync.folder(0)).toEqual(sync.folder(1));
  for (const player of sync.players) expect(await player.answer()).toBeUndefined();
  const { 'campaign.md': front, ...pages } = sync.machines[0].files();
  expect(await sync.machines[1].texts()).toEqual({ 'campaign.md': front, ...pages });
  return pages;
}

describe('a page that one laptop moves while the other writes in it', () => {
  const moves: [string, (player: Player) => Promise<unknown>, string][] = [
    ['renamed', (player) => player.rename(FORD, 'Bridge'), 'journal/002 Bridge.md'],
    ['reordered', (player) => player.reorder(FORD, 0), 'journal/001 Ford.md'],
    ['put in a chapter', (player) => player.reorder(FORD, 1, 'journal/Two'), 'journal/Two/002 Ford.md'],
  ];

  test.each(moves)('is one page when it was %s, in whatever order the files arrive', async (_, move, to) => {
    for (let seed = 1; seed <= 6; seed++) {
      const sync = await SimulatedSync.opened(FILES);
      sync.random = seeded(seed);
      await move(sync.players[0]);
      await sync.players[1].write(FORD, 'She reaches the bank.');
      const pages = await pagesOf(sync);
      expect([Object.keys(pages).length, pages[to]], `seed ${seed}`).toEqual([3, `${CROSSING}\nShe reaches the bank.`]);
    }
  });

  test('stays under the hands of the player who is typing in it, who is told', async () => {
    const sync = await SimulatedSync.opened(FILES);
    const [, other] = sync.machines;
    await sync.players[0].write(FORD, 'A heron watches.');
    await sync.players[0].rename(FORD, 'Bridge');
    const editor = await other.edit(FORD);
    await editor.type('\nShe reaches');
    await sync.round();
    await editor.type(' the bank.');
    await other.notice();
    expect(other.heard['pages.changed'].flatMap(({ moved }) => moved)).toEqual([
      { path: FORD, to: 'journal/002 Bridge.md' },
    ]);
    expect((await sync.players[1].mends()).joined).toEqual(['journal/002 Bridge.md']);
    expect(await editor.type()).toBe(`${CROSSING}\nA heron watches.\n\nShe reaches the bank.`);
  });

  test('is mended on opening, by a laptop that was closed during the sync', async () => {
    const sync = await SimulatedSync.opened(FILES);
    await sync.players[0].rename(FORD, 'Bridge');
    await sync.players[1].write(FORD, 'She reaches the bank.');
    for (const machine of sync.machines) await machine.storage.close();
    await sync.settle();
    expect((await sync.machines[0].open()).paths).not.toContain(FORD);
    expect(sync.machines[0].read('journal/002 Bridge.md')).toContain('She reaches the bank.');
  });

  test('is one character, with her new name, her old one and the edit', async () => {
    const sync = await SimulatedSync.opened(FILES);
    await sync.players[0].rename(MARA, 'Synthia');
    await sync.players[1].replace(MARA, 'Tall', 'Short');
    await sync.players[1].write(DUSK, '> **XP:** [[Mara]]: Swimming → **+3**');
    const pages = await pagesOf(sync);
    expect(pages['characters/Synthia.md']).toMatch(/^---\naliases: \[Mara\]\n---\n\nShort\./);
    expect(pages[MARA]).toBeUndefined();
    const { ledger } = await sync.players[0].read();
    expect(ledger.counted().map(({ owner }) => owner?.name)).toEqual(['Synthia', 'Synthia', 'Synthia']);
  });

  test('is a question if they changed the same words, and counts once until it is answered', async () => {
    const sync = await SimulatedSync.opened(FILES);
    await sync.players[0].replace(FORD, 'high', 'low');
    await sync.players[0].rename(FORD, 'Bridge');
    await sync.players[1].replace(FORD, 'high', 'red');
    await sync.settle();
    for (const player of sync.players) expect((await player.read()).ledger.counted()).toHaveLength(2);
    expect(await sync.players[0].answer()).toBe('versions');
    expect((await pagesOf(sync))['journal/002 Bridge.md']).toMatch(
      /^The river runs low.*\n\nThe river runs red.*\n\n>.*\n$/,
    );
  });

  test('takes the later name if both rename it, and answers to both', async () => {
    const sync = await SimulatedSync.opened(FILES);
    await sync.players[0].rename(MARA, 'Synthia');
    await sync.machines[0].storage.close();
    vi.setSystemTime(Date.now() + 60_000);
    await sync.players[1].rename(MARA, 'Ash');
    await sync.machines[0].open();
    const pages = await pagesOf(sync);
    expect(Object.keys(pages).sort()).toEqual(['characters/Ash.md', DUSK, FORD]);
    expect(pages['characters/Ash.md']).toContain('aliases: [Mara, Synthia]');
    expect(pages[FORD]).toBe(CROSSING.replace('Mara', 'Ash'));
  });

  test('is told from another entry of its name that has taken its place', async () => {
    const [first, second] = ['journal/001 Untitled.md', 'journal/002 Untitled.md'];
    for (let seed = 1; seed <= 6; seed++) {
      const sync = await SimulatedSync.opened({ [first]: FILES[DUSK], [second]: CROSSING });
      sync.random = seeded(seed);
      await sync.players[0].reorder(second, 0);
      await sync.players[1].write(second, 'She reaches the bank.\n');
      await sync.settle();
      while (await sync.players[0].answer()) await sync.settle();
      expect(await pagesOf(sync), `seed ${seed}`).toEqual({
        [first]: `${CROSSING}\nShe reaches the bank.\n`,
        [second]: FILES[DUSK],
      });
    }
  });

  test('has not lost its words when another entry of its name takes its path', async () => {
    const [first, second] = ['journal/001 Untitled.md', 'journal/002 Untitled.md'];
    const sync = await SimulatedSync.opened({ [first]: FILES[DUSK], [second]: CROSSING });
    await sync.machines[1].edit(second);
    await sync.players[0].reorder(second, 0);
    await sync.settle();
    expect(await sync.machines[1].call('offers.list')).toEqual([]);
  });

  test('is followed, and is no question, by a laptop that only had it open while it was reworded and moved', async () => {
    const sync = await SimulatedSync.opened(FILES);
    const [, other] = sync.machines;
    const editor = await other.edit(FORD);
    await sync.players[0].replace(FORD, 'high', 'low');
    await sync.players[0].rename(FORD, 'Bridge');
    const arriving = Object.entries(sync.folder(0)).filter(([path]) => !path.startsWith('.sortes/history'));
    for (const [path, text] of arriving) other.write(path, text);
    await other.notice();
    const reworded = CROSSING.replace('high', 'low');
    expect([await editor.type(), (await pagesOf(sync))['journal/002 Bridge.md']]).toEqual([reworded, reworded]);
  });

  test('is not lost if one laptop renames it, and the other moves it away and back', async () => {
    for (let seed = 1; seed <= 6; seed++) {
      const sync = await SimulatedSync.opened(FILES);
      sync.random = seeded(seed);
      await sync.players[1].rename(FORD, 'Bridge');
      vi.setSystemTime(Date.now() + 60_000);
      await sync.players[0].reorder(FORD, 0);
      await sync.players[0].reorder('journal/001 Ford.md', 1);
      expect(Object.values(await pagesOf(sync)), `seed ${seed}`).toContain(CROSSING);
    }
  });

  test('is given the conflict copy of its old path, though another entry has left that path since', async () => {
    const untitled = (number: number) => `journal/00${number} Untitled.md`;
    const machine = await opened({ [untitled(1)]: CROSSING, [untitled(2)]: FILES[DUSK] });
    const player = new Player(machine.call);
    await player.reorder(untitled(1), 1);
    await player.rename(untitled(1), 'Dusk');
    machine.write('journal/001 Untitled (conflicted copy 2027-01-02).md', `${CROSSING}\nMore.`);
    await machine.notice();
    expect(await machine.call('conflicts.list')).toMatchObject([{ path: untitled(2) }]);
  });

  test('is left alone while a move back is only half here', async () => {
    const sync = await SimulatedSync.opened(FILES);
    await sync.players[0].rename(FORD, 'Bridge');
    await sync.settle();
    const [, other] = sync.machines;
    other.write(FORD, CROSSING);
    await other.notice();
    other.disk.plain.remove(other.path('journal/002 Bridge.md'));
    await other.notice();
    expect([(await other.texts())[FORD], await other.call('conflicts.list')]).toEqual([CROSSING, []]);
  });

  test('is one question if no note of the move came along', async () => {
    const sync = await SimulatedSync.opened(FILES);
    sync.ignored = /^\.sortes\//;
    await sync.players[0].rename(FORD, 'Bridge');
    await sync.machines[0].storage.close();
    await sync.players[1].write(FORD, 'She reaches the bank.');
    await sync.settle();
    expect(await sync.players[1].answer()).toBe('twice');
    const { texts } = await sync.players[1].read();
    expect(Object.values(texts).filter((text) => text.includes('river'))).toEqual([
      `${CROSSING}\nShe reaches the bank.\n`,
    ]);
  });

  test('counts once on the command line and in an export, before any window has mended it', async () => {
    const machine = new RealMachine(FILES);
    await machine.open();
    await new Player(machine.call).rename(FORD, 'Bridge');
    await machine.storage.close();
    machine.write(FORD, `${CROSSING}\nMore.`);
    const { paths, conflicts } = readCampaign(machine.folder);
    expect([paths.includes(FORD), conflicts]).toEqual([false, [{ path: 'journal/002 Bridge.md', copy: FORD }]]);
  });

  test('is not seen in a new note that another program gives a name that was given up', async () => {
    const long = (words: string) => `${words} `.repeat(20);
    const machine = await opened({ [MARA]: long('She is tall.') });
    await new Player(machine.call).rename(MARA, 'Synthia');
    for (const text of ['', long('A ship of that name.')]) {
      machine.write(MARA, text);
      await machine.notice();
      expect((await machine.texts())[MARA]).toBe(text);
    }
  });
});

test('a link written to a page that the other laptop has renamed is mended with one click', async () => {
  const sync = await SimulatedSync.opened(FILES);
  await sync.players[0].rename(FORD, 'Bridge');
  await sync.players[1].write(DUSK, 'See [[002 Ford|Ford]] and [[Nowhere]].');
  await sync.settle();
  expect((await sync.players[1].mends()).mends).toEqual([{ kind: 'links', targets: ['002 Ford'] }]);
  await sync.players[1].answer();
  expect((await pagesOf(sync))[DUSK]).toContain('See [[002 Bridge|Bridge]] and [[Nowhere]].');
});

describe('entries that two laptops add', () => {
  const names = (pages: object) =>
    Object.keys(pages)
      .filter((path) => path.startsWith('journal/'))
      .sort()
      .slice(2);

  test('are one question, whose mend keeps each evening together and mends the links', async () => {
    const sync = await SimulatedSync.opened(FILES);
    const [one, other] = sync.players;
    const turns = [
      [other, 'Weir'],
      [one, 'Abbey'],
      [one, 'Crypt'],
      [other, 'Barn'],
      [other, 'Loft'],
    ] as const;
    for (const [player, name] of turns) {
      vi.setSystemTime(Date.now() + 60_000);
      await player.addEntry(name, name === 'Crypt' ? 'Below [[003 Abbey|Abbey]].' : name);
    }
    await sync.settle();
    expect((await one.mends()).mends).toEqual([{ kind: 'numbers', numbers: [3, 4] }]);
    await one.answer();
    const pages = await pagesOf(sync);
    expect(names(pages).join()).toBe(
      ['003 Weir', '004 Barn', '005 Loft', '006 Abbey', '007 Crypt'].map((stem) => `journal/${stem}.md`).join(),
    );
    expect(pages['journal/007 Crypt.md']).toBe('Below [[006 Abbey|Abbey]].');
  });

  test('stay two entries though both are called Untitled', async () => {
    const sync = await SimulatedSync.opened(FILES);
    await sync.players[0].addEntry('Untitled', 'The abbey is shut for the winter.');
    vi.setSystemTime(Date.now() + 60_000);
    await sync.players[1].addEntry('Untitled', 'Rain drums on the roof of the barn.');
    await sync.settle();
    expect(await sync.players[0].answer()).toBe('numbers');
    const pages = await pagesOf(sync);
    expect(names(pages).map((path) => pages[path]?.slice(0, 9))).toEqual(['The abbey', 'Rain drum']);
  });

  test('are each known for what they are, though the laptop that parts them is killed meanwhile', async () => {
    const sync = await SimulatedSync.opened(FILES);
    const [one, other] = sync.machines;
    const path = 'journal/003 Untitled.md';
    await sync.players[0].addEntry('Untitled', 'The abbey is shut for the winter.');
    vi.setSystemTime(Date.now() + 60_000);
    await sync.players[1].addEntry('Untitled', 'Rain drums on the roof of the barn.');
    for (const machine of sync.machines) await machine.flush();
    one.write(path.replace('.md', '.sync-conflict-20270102-201405-AB12CD3.md'), one.read(path));
    one.write(path, other.read(path));
    one.disk.before = (operation, to) => operation === 'rename' && to.endsWith('.md') && one.disk.end('kill');
    for (const [name, text] of Object.entries(other.disk.files(other.path('.sortes/moves'))))
      one.write(`.sortes/moves/${name}`, text);
    await expect(one.notice()).rejects.toThrow();
    one.disk.before = () => {};
    await one.restart('kill');
    const identities = new MoveNotes(new CampaignFolder(one.disk.plain, one.folder)).read();
    expect(names(one.files()).map((each) => identities.belongingAt(each).length)).toEqual([1, 1]);
  });
});

describe('a page that both laptops change', () => {
  const roll = (faces: string) => `> **Roll:** 4d6 (${faces}) → **9** ${stamp(14)}`;

  test('keeps one whole roll if both reroll a mark, and each laptop knows which side is its own', async () => {
    const sync = await SimulatedSync.opened({ [DUSK]: `${roll('2 3 5 6')}\n` });
    await sync.players[0].replace(DUSK, '2 3 5 6', '4 3 5 6');
    await sync.players[1].replace(DUSK, '2 3 5 6', '2 3 1 1');
    await sync.settle();
    for (const [side, faces] of ['4 3 5 6', '2 3 1 1'].entries()) {
      const machine = sync.machines[side]!;
      await machine.storage.close();
      await machine.open();
      const { page, copy } = await machine.call('conflict.read', (await machine.call('conflicts.list'))[0]!);
      expect([page, copy].filter((each) => each!.writtenHere)).toMatchObject([{ text: `${roll(faces)}\n` }]);
    }
    await sync.players[0].answer();
    expect([`${roll('4 3 5 6')}\n`, `${roll('2 3 1 1')}\n`]).toContain((await pagesOf(sync))[DUSK]);
  });

  test('is one question, so the words that are in the copy are not offered back as well', async () => {
    const sync = await SimulatedSync.opened(FILES);
    await sync.players[0].replace(FORD, 'high', 'low');
    await sync.players[1].replace(FORD, 'high', 'red');
    await sync.settle();
    for (const { call } of sync.machines) {
      expect([(await call('conflicts.list')).length, await call('offers.list')]).toEqual([1, []]);
    }
  });

  test('gets the same text from both, if both answer before they sync again', async () => {
    const sync = await SimulatedSync.opened(FILES);
    await sync.players[0].write(DUSK, 'Wind.\n\nMore wind.');
    await sync.players[1].write(DUSK, 'Rain.\n\nMore rain.');
    for (const machine of sync.machines) await machine.storage.close();
    await sync.settle();
    for (const machine of sync.machines) await machine.open();
    for (const player of sync.players) expect(await player.answer()).toBe('versions');
    expect((await pagesOf(sync))[DUSK]).toBe(`${FILES[DUSK]}\nRain.\n\nMore rain.\n\nWind.\n\nMore wind.\n`);
  });

  test('needs no question if it was open, and only added to', async () => {
    const sync = await SimulatedSync.opened(FILES);
    await sync.players[0].write(DUSK, 'Wind blows.');
    await sync.players[1].write(DUSK, 'Rain falls.');
    expect((await pagesOf(sync))[DUSK]).toBe(`${FILES[DUSK]}\nRain falls.\n\nWind blows.`);
  });
});

test('a text file among the pages is asked about, and becomes a page with one click', async () => {
  const machine = await opened({ ...FILES, 'journal/003 Mill.txt': 'Wheel', 'tables/source.txt': '' });
  machine.write('journal/002 Ford.markdown', 'Other');
  await machine.notice();
  const player = new Player(machine.call);
  const paths = ['journal/002 Ford.markdown', 'journal/003 Mill.txt'];
  expect([machine.heard['mends.changed'].length, (await player.mends()).mends]).toEqual([
    1,
    [{ kind: 'files', paths }],
  ]);
  await player.answer();
  expect(await machine.texts()).toMatchObject({ 'journal/003 Mill.md': 'Wheel', 'journal/002 Ford (2).md': 'Other' });
});
