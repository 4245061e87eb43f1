/** One evening's play, stopped at every single file operation in turn, in every way that a disk can stop it. */
import { describe, expect, test } from 'vitest';
import type { Editor } from '../testing/editor.ts';
import { FRONT, SimulatedMachine } from '../testing/machine.ts';
import { failure, type Ending } from '../testing/simulated-disk.ts';

const [ONE, TWO, MILL, WEIR] = ['journal/001 Night.md', 'journal/002 Night.md', 'notes/Mill.md', 'notes/Weir.md'];
const START = { 'campaign.md': FRONT, [ONE]: 'Bell.\n', [TWO]: 'At [[Mill]].\n', [MILL]: 'Wheel.\n' };

interface Evening {
  editor: Editor;
  batch: string;
}

interface Act {
  /** What it does to the pages. Null removes one. */
  leaves: Record<string, string | null>;
  /** Once it has answered, not even a power cut undoes it. */
  lasts?: boolean;
  run(machine: SimulatedMachine, evening: Evening): Promise<unknown>;
}

const ACTS: Act[] = [
  { leaves: {}, run: async (machine, evening) => (evening.editor = await machine.edit(ONE)) },
  { leaves: { [ONE]: 'Bell.\nRain.' }, run: (_, { editor }) => editor.type('Rain.') },
  { leaves: {}, lasts: true, run: (machine) => machine.flush() },
  { leaves: { [ONE]: 'Bell.\nRain. Wind.' }, run: (_, { editor }) => editor.type(' Wind.') },
  {
    // Two entries change places, one of them unsaved.
    leaves: { [ONE]: 'At [[Mill]].\n', [TWO]: 'Bell.\nRain. Wind.' },
    lasts: true,
    run: (machine) =>
      machine.call('batch.apply', {
        label: 'Reorder',
        steps: [
          { op: 'move', path: ONE, to: TWO },
          { op: 'move', path: TWO, to: ONE },
        ],
      }),
  },
  {
    // A rename that mends a link, and a new page where the old one was.
    leaves: { [ONE]: 'At [[Weir]].\n', [WEIR]: 'Wheel.\n', [MILL]: 'New.\n' },
    lasts: true,
    run: async (machine, evening) => {
      const { id } = await machine.call('batch.apply', {
        label: 'Rename',
        steps: [
          { op: 'move', path: MILL, to: WEIR },
          { op: 'edit', path: ONE, before: 'At [[Mill]].\n', after: 'At [[Weir]].\n' },
          { op: 'create', path: MILL, text: 'New.\n' },
        ],
      });
      evening.batch = id;
    },
  },
  {
    leaves: { [ONE]: 'At [[Mill]].\n', [WEIR]: null, [MILL]: 'Wheel.\n' },
    lasts: true,
    run: (machine, { batch }) => machine.call('batch.undo', { id: batch }),
  },
  {
    leaves: { 'notes/Mill (2).md': 'New.\n' },
    lasts: true,
    run: async (machine) => machine.call('trash.restore', { id: (await machine.call('trash.list'))[0]!.id }),
  },
  {
    leaves: { [TWO]: 'Bell.\n' },
    lasts: true,
    run: async (machine) => {
      const versions = await machine.call('history.list', { path: TWO });
      await machine.call('history.restore', { path: TWO, id: versions.at(-1)!.id });
    },
  },
  { leaves: {}, lasts: true, run: (machine) => machine.storage.close() },
];

const STATES = ACTS.reduce<Record<string, string>[]>(
  (states, { leaves }) => {
    const entries = Object.entries({ ...states.at(-1), ...leaves });
    return [...states, Object.fromEntries(entries.filter((entry): entry is [string, string] => entry[1] !== null))];
  },
  [START],
);
const WHOLE_TEXTS = STATES.flatMap((state) => Object.values(state));
/** Plays until `strike` has been called, at the nth operation. Returns null if the evening had fewer. */
async function playUntil(nth: number, withReads: boolean, strike: (machine: SimulatedMachine) => void) {
  const machine = new SimulatedMachine(START);
  await machine.open();
  const hasStruck = machine.disk.atWrite(nth, () => strike(machine), withReads);
  const evening = {} as Evening;
  let lasting = 0;
  for (const [done, act] of ACTS.entries()) {
    const answered = await act.run(machine, evening).then(
      () => true,
      (error) => (hasStruck() ? false : Promise.reject(error)),
    );
    if (hasStruck()) return { machine, done, lasting, answered };
    if (act.lasts) lasting = done + 1;
  }
  return null;
}

async function expectWhole(machine: SimulatedMachine, states: Record<string, string>[], nth: number) {
  expect(states, `the pages after operation ${nth}`).toContainEqual(await machine.texts());
  expect(machine.files(), `the files after operation ${nth}`).toEqual(await machine.texts());
  expect(machine.state).toEqual({ state: 'saved' });
}

describe('at every file operation of saving, reordering, renaming, undoing and restoring', () => {
  test.each<Ending>(['kill', 'power cut', 'power cut that keeps names'])(
    'a %s leaves the campaign whole',
    async (ending) => {
      for (let nth = 1; ; nth++) {
        const played = await playUntil(nth, false, ({ disk }) => disk.end(ending));
        if (!played) return expect(nth).toBeGreaterThan(150);
        const { machine, done, lasting } = played;
        const pages = Object.entries(machine.files()).filter(([path]) => path.endsWith('.md'));
        expect(WHOLE_TEXTS).toEqual(expect.arrayContaining(pages.map(([, text]) => text)));

        // The recovery is cut short too, a little further along each time.
        machine.disk.endAtWrite(1 + (nth % 23), ending);
        await machine.restart('kill').catch(() => {});
        machine.disk.before = () => {};
        await machine.restart('kill');
        await expectWhole(machine, STATES.slice(ending === 'kill' ? done : lasting, done + 2), nth);
      }
    },
  );

  test('a failure either refuses the act whole or is caught up with', async () => {
    for (let nth = 1; ; nth++) {
      const played = await playUntil(nth, true, () => {
        throw failure('EIO');
      });
      if (!played) return expect(nth).toBeGreaterThan(500);
      const { machine, done, answered } = played;
      await machine.open();
      await machine.flush();
      const state = STATES[answered ? done + 1 : done]!;
      expect(await machine.texts(), `the pages after operation ${nth}`).toEqual(state);
      await machine.restart('power cut');
      await expectWhole(machine, [state], nth);
    }
  });

  test('a disk that fills, and a crash while it is full, leave the campaign whole', async () => {
    for (let nth = 1; ; nth++) {
      const played = await playUntil(nth, false, ({ disk }) => {
        disk.before = (operation) => {
          if (['create', 'append', 'makeFolder'].includes(operation)) throw failure('ENOSPC');
        };
        throw failure('ENOSPC');
      });
      if (!played) return expect(nth).toBeGreaterThan(150);
      const { machine, done } = played;
      await machine.restart('kill');
      const shown = await machine.texts();
      expect(STATES.slice(done, done + 2), `the pages after operation ${nth}`).toContainEqual(shown);
      machine.disk.before = () => {};
      await machine.flush();
      await expectWhole(machine, [shown], nth);
    }
  });
});
