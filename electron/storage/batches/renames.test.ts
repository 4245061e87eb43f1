import { setImmediate as nextTurn } from 'node:timers/promises';
import { describe, expect, test, vi } from 'vitest';
import { TIMING } from '../saving/scheduler.ts';
import { FRONT, opened, SimulatedMachine } from '../testing/machine.ts';
import { Player } from '../testing/player.ts';
import { failure, type Ending } from '../testing/simulated-disk.ts';
import { RENAMING } from './rename-notes.ts';

const [ILSE, MARA] = ['characters/Ilse.md', 'characters/Mara.md'];
const entry = (number: number) => `journal/${String(number).padStart(3, '0')} Day.md`;
const told = (name: string, number: number) =>
  `Day ${number}, with [[${name}]].\n\n> **Track:** [[${name}]]: Coin → **+1**\n`;
const entries = (name: string, count = 40) =>
  Object.fromEntries(Array.from({ length: count }, (_, index) => [entry(index + 1), told(name, index + 1)]));
const before = (count?: number) => ({ 'campaign.md': FRONT, [ILSE]: 'A thief.\n', ...entries('Ilse', count) });
const after = (count?: number) => ({
  'campaign.md': FRONT,
  [MARA]: expect.stringMatching(/^---\naliases:.*Ilse.*A thief\.\n$/s),
  ...entries('Mara', count),
});
const LAST = entry(40);

const progress = (machine: SimulatedMachine) => machine.heard['renames.changed'].at(-1) ?? [];
const notes = (machine: SimulatedMachine) => Object.keys(machine.disk.files(machine.path(RENAMING)));

async function until(isSo: () => unknown) {
  while (!isSo()) await nextTurn();
}

async function finished(machine: SimulatedMachine) {
  await machine.flush();
  await until(
    () =>
      progress(machine).length === 0 || void vi.advanceTimersByTime(progress(machine)[0]!.cause ? TIMING.retryMs : 0),
  );
  await machine.flush();
}

/** Renames Ilse to Mara, on a disk that has no room for the history of the later entries until `resume`. */
async function heldUp(files: Record<string, string | Uint8Array> = {}) {
  const machine = await opened({ ...before(), ...files });
  const player = new Player(machine.call);
  machine.disk.before = (operation, path) => {
    if (operation === 'create' && /history.journal.0[234]\d/.test(path)) throw failure('ENOSPC');
  };
  const { id } = await player.rename(ILSE, 'Mara');
  await until(() => progress(machine)[0]?.cause);
  const resume = () => ((machine.disk.before = () => {}), finished(machine));
  return { machine, player, id, resume };
}

async function coinOf(machine: SimulatedMachine) {
  const { ledger } = await new Player(machine.call).read();
  expect(ledger.problems()).toEqual([]);
  return [...ledger.latest().tracks.values()].map(({ owner, value }) => `${owner?.name} ${value}`);
}

describe('the rename of a character whom many pages link to', () => {
  test('is answered first, counts every mark meanwhile, and ends with each link rewritten and a version kept', async () => {
    const { machine, resume } = await heldUp({
      [entry(3)]: '\uFEFF[[Ilse]]\r\n\r\n> **Track:** [[Ilse]]: Coin → **+1**\r\n',
    });
    expect(progress(machine)).toEqual([{ path: MARA, done: 21, total: 42, cause: 'The disk is full.' }]);
    expect([machine.read(entry(1)), machine.read(LAST)]).toEqual([told('Mara', 1), told('Ilse', 40)]);
    expect(await coinOf(machine)).toEqual(['Mara 40']);

    await resume();
    const kept = '\uFEFF[[Mara]]\r\n\r\n> **Track:** [[Mara]]: Coin → **+1**\r\n';
    expect(machine.files()).toEqual({ ...after(), [entry(3)]: kept });
    expect(await machine.versions(LAST)).toEqual([told('Ilse', 40)]);
    expect(notes(machine)).toEqual([]);
    const announced = machine.heard['pages.changed'].flatMap(({ changed }) => changed);
    expect(announced).toEqual(expect.arrayContaining(Object.keys(entries(''))));
  });

  test('rewrites at once what would otherwise lead nowhere, or no longer match', async () => {
    const { machine } = await heldUp({
      [entry(51)]: '[She](../characters/Ilse.md)',
      [entry(52)]: '[[characters/Ilse]]',
      [entry(1)]: `${told('Ilse', 1)}\n> **Fact:** Owes [[Ilse]]\n`,
      [entry(53)]: '> **Fact ends:** Owes [[Ilse]]\n',
    });
    expect(machine.heard['pages.changed'][0]!.changed).toEqual([MARA, ...[1, 51, 52, 53].map(entry)]);
    expect([51, 52, 53].map((number) => machine.read(entry(number)))).toEqual([
      '[She](../characters/Mara.md)',
      '[[Mara]]',
      '> **Fact ends:** Owes [[Mara]]\n',
    ]);
    expect(await coinOf(machine)).toEqual(['Mara 40']);
  });

  test('keeps what is typed, written outside, added and reordered meanwhile', async () => {
    const { machine, player, resume } = await heldUp();
    machine.write(entry(30), `${told('Ilse', 30)}\nFrom outside.`);
    await player.addEntry('Next', 'Onwards.');
    machine.disk.before = () => {};
    await player.write(entry(31), 'Typed.');
    await player.reorder(LAST, 0);
    await resume();
    const files = machine.files();
    expect(Object.keys(files).filter((path) => files[path]!.includes('Ilse'))).toEqual([MARA]);
    expect(files).toMatchObject({
      [entry(1)]: told('Mara', 40),
      [entry(31)]: `${told('Mara', 30)}\nFrom outside.`,
      [entry(32)]: `${told('Mara', 31)}\nTyped.`,
      'journal/041 Next.md': 'Onwards.',
    });
  });

  test('does not replace a file that is written, or opened, while its replacement is being made', async () => {
    const machine = await opened(before());
    const player = new Player(machine.call);
    machine.disk.before = (operation, path) => {
      if (operation !== 'create' || !path.includes('040 Day')) return;
      machine.disk.before = () => {};
      machine.write(LAST, `${told('Ilse', 40)}\nFrom outside.`);
      return player.write(entry(39), 'Typed.');
    };
    await player.rename(ILSE, 'Mara');
    await finished(machine);
    expect(machine.files()).toEqual({
      ...after(),
      [entry(39)]: `${told('Mara', 39)}\nTyped.`,
      [LAST]: `${told('Mara', 40)}\nFrom outside.`,
    });
  });

  test('passes over a file that is not text', async () => {
    const { machine, resume } = await heldUp({ [entry(41)]: '[[Ilse]]\0' });
    await resume();
    expect(machine.files()).toEqual({ ...after(), [entry(41)]: '[[Ilse]]\0' });
  });

  test.each(['half way', 'at its end'])('is undone %s, and keeps what has been written since', async (when) => {
    const { machine, player, id, resume } = await heldUp({ [entry(2)]: '[[ilse]], whom some call [[Mara]]' });
    if (when === 'at its end') await resume();
    await player.write(entry(1), 'Typed.');
    await player.replace(entry(3), '[[Mara]].', '[[Mara|her]]!');
    await machine.call('batch.undo', { id });
    await resume();
    expect(machine.files()).toEqual({
      ...before(),
      [entry(1)]: `${told('Ilse', 1)}\nTyped.`,
      [entry(2)]: '[[ilse]], whom some call [[Mara]]',
      [entry(3)]: told('Ilse', 3).replace('[[Ilse]].', '[[Ilse|her]]!'),
    });
    expect(notes(machine)).toEqual([]);
  });

  test('is taken over by a second rename, and goes on if that is undone', async () => {
    const { machine, player, id, resume } = await heldUp();
    const second = await player.rename(MARA, 'Wren');
    await expect(machine.call('batch.undo', { id })).rejects.toThrow('can no longer be undone');
    await resume();
    expect(machine.files()).toMatchObject(entries('Wren'));
    await machine.call('batch.undo', second);
    await finished(machine);
    expect(machine.files()).toEqual(after());
    await machine.call('batch.undo', { id });
    await finished(machine);
    expect(machine.files()).toEqual(before());
  });

  test('stops if another program gives a page the old name', async () => {
    const { machine, resume } = await heldUp();
    machine.write('notes/Ilse.md', 'A ship.');
    await machine.notice();
    await resume();
    expect([machine.read(LAST), notes(machine)]).toEqual([told('Ilse', 40), []]);
  });

  test('lets the campaign close, and is finished by whichever computer opens it next', async () => {
    const { machine } = await heldUp();
    await machine.storage.close();
    const other = new SimulatedMachine(machine.disk.files(machine.folder));
    await other.open();
    await finished(other);
    expect([other.files(), notes(other)]).toEqual([after(), []]);
  });

  test.each<Ending>(['kill', 'power cut', 'power cut that keeps names'])(
    'is finished, or never happened, after a %s at any file operation',
    async (ending) => {
      for (let nth = 1; ; nth++) {
        const machine = await opened(before(13));
        let count = 0;
        machine.disk.before = (operation) =>
          !['stat', 'list', 'read', 'realPath', 'isWritable'].includes(operation) &&
          ++count === nth &&
          machine.disk.end(ending);
        const isAnswered = await new Player(machine.call).rename(ILSE, 'Mara').then(
          () => count < nth,
          () => false,
        );
        await until(() => count >= nth || progress(machine).length === 0);
        if (count < nth) return expect(nth).toBeGreaterThan(80);
        vi.clearAllTimers();
        await machine.restart('kill');
        await finished(machine);
        const files = machine.files();
        expect(files, `after operation ${nth}`).toEqual(isAnswered || MARA in files ? after(13) : before(13));
      }
    },
  );
});
