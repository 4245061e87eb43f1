/** What a crash leaves is taken up by its own campaign, wherever that is, and by no other. */
import { createHash } from 'node:crypto';
import { cpSync, renameSync } from 'node:fs';
import { join } from 'node:path';
import { setImmediate as nextTurn } from 'node:timers/promises';
import { gzipSync } from 'node:zlib';
import { describe, expect, test, vi } from 'vitest';
import type { BatchStep } from '#shared/api.ts';
import { FRONT, opened, RealMachine, SimulatedMachine } from '../testing/machine.ts';
import { failure, type Ending } from '../testing/simulated-disk.ts';

const [ONE, TWO, MARA, SYNTHIA] = [
  'journal/001 Day.md',
  'journal/002 Day.md',
  'characters/Mara.md',
  'characters/Synthia.md',
];
const MILL = 'notes/Mill.md';
const START = {
  'campaign.md': FRONT,
  [ONE]: '[[Mara]] wakes.',
  [TWO]: 'Rain on [[Mara]] all day.',
  [MARA]: 'A thief.',
};

/** A character is renamed and the two entries change places. */
const STEPS: BatchStep[] = [
  { op: 'edit', path: ONE, before: START[ONE], after: '[[Synthia]] wakes.' },
  { op: 'edit', path: TWO, before: START[TWO], after: 'Rain on [[Synthia]] all day.' },
  { op: 'edit', path: MARA, before: 'A thief.', after: 'A thief, once Mara.' },
  { op: 'move', path: MARA, to: SYNTHIA },
  { op: 'move', path: ONE, to: TWO },
  { op: 'move', path: TWO, to: ONE },
];
const DONE = {
  'campaign.md': FRONT,
  [ONE]: 'Rain on [[Synthia]] all day.',
  [TWO]: '[[Synthia]] wakes.',
  [SYNTHIA]: 'A thief, once Mara.',
};

const away = (machine: SimulatedMachine) => machine.path('../Away');
const offers = (machine: SimulatedMachine) => machine.call('offers.list');

function replace(machine: SimulatedMachine, by: string | Record<string, string>) {
  machine.disk.plain.remove(machine.folder);
  if (typeof by === 'string') machine.disk.copy(by, machine.folder);
  else for (const [path, text] of Object.entries(by)) machine.write(path, text);
  return machine.restart('kill');
}

async function killedAfterTyping() {
  const machine = await opened(START);
  await (await machine.edit(ONE)).type(' The bell rings.');
  machine.disk.end('kill');
  return machine;
}

/** Kills the change at each of its writes in turn. The folder as it was before is in `Before`. */
async function atEveryKill(then: (machine: SimulatedMachine, nth: string) => Promise<void>) {
  for (let nth = 1; ; nth++) {
    const machine = await opened(START);
    await (await machine.edit(MARA)).type('x');
    await (await machine.edit(MARA)).type('', 8, 9);
    await machine.flush();
    machine.disk.copy(machine.folder, machine.path('../Before'));
    const hasEnded = machine.disk.endAtWrite(nth, 'kill');
    await machine.call('batch.apply', { label: 'Rename', steps: STEPS }).catch(() => {});
    if (!hasEnded()) return expect(nth).toBeGreaterThan(50);
    await then(machine, `operation ${nth}`);
  }
}

describe('words typed just before a kill', () => {
  test('are not given to another campaign at that path, however alike, and wait for their own', async () => {
    const machine = await killedAfterTyping();
    machine.disk.plain.rename(machine.folder, away(machine));
    for (const other of [{ 'campaign.md': FRONT }, START]) {
      await replace(machine, other);
      expect(machine.files()).toEqual(other);
      expect(await offers(machine)).toMatchObject([{ cause: 'unsaved', path: ONE, words: 'The bell rings.' }]);
    }
    await machine.call('offer.dismiss', (await offers(machine))[0]!);
    await machine.restart('kill');
    expect(await offers(machine)).toEqual([]);
    await replace(machine, away(machine));
    expect(machine.files()).toEqual({ ...START, [ONE]: '[[Mara]] wakes. The bell rings.' });
  });

  test('can be kept as a note by a folder that has lost its .sortes', async () => {
    const machine = await killedAfterTyping();
    await replace(machine, START);
    const note = await machine.call('offer.restore', (await offers(machine))[0]!);
    await machine.restart('kill');
    expect([machine.files(), await offers(machine)]).toEqual([
      { ...START, [note!]: '[[Mara]] wakes. The bell rings.' },
      [],
    ]);
  });

  test('stay in their log if their campaign is opened on a failing disk, and at once closed again', async () => {
    const machine = await killedAfterTyping();
    machine.disk.copy(machine.folder, away(machine));
    machine.start();
    await machine.call('campaign.open', { folder: away(machine) });
    const editor = await machine.edit(TWO);
    machine.disk.before = (operation) => {
      if (operation === 'create' || operation === 'append') throw failure('EROFS');
    };
    await editor.type(' Unsaved.');
    await expect(machine.open()).rejects.toThrow('read-only');
    machine.disk.before = () => {};
    await machine.restart('kill');
    expect(machine.read(ONE)).toBe('[[Mara]] wakes. The bell rings.');
  });

  test('follow a folder that is moved, but not a copy of one that is still there', async () => {
    const machine = await killedAfterTyping();
    machine.disk.copy(machine.folder, machine.path('../Copy'));
    machine.start();
    await machine.call('campaign.open', { folder: machine.path('../Copy') });
    expect(await machine.texts()).toEqual(START);
    machine.disk.plain.rename(machine.folder, away(machine));
    await machine.call('campaign.open', { folder: away(machine) });
    expect((await machine.texts())[ONE]).toBe('[[Mara]] wakes. The bell rings.');
    await machine.storage.close();
    expect(machine.disk.files(join(away(machine), '.sortes', 'log-ties'))).toEqual({});
  });
});

describe('a change to several files that is killed', () => {
  test('leaves an earlier folder that is put back as it was', () =>
    atEveryKill(async (machine, nth) => {
      await replace(machine, machine.path('../Before'));
      expect([machine.files(), await offers(machine)], nth).toEqual([START, []]);
    }));

  test('is finished or undone on another computer, and not made again when the folder comes home', () =>
    atEveryKill(async (machine, nth) => {
      const otherHome = machine.path('../Other home');
      machine.disk.plain.rename(machine.home, otherHome);
      // The other computer is killed too, a little further along each time.
      machine.disk.endAtWrite(1 + (Number(nth.split(' ')[1]) % 17), 'kill');
      await machine.restart('kill').catch(() => {});
      machine.disk.before = () => {};
      await machine.restart('kill');
      const files = machine.files();
      expect([START, DONE], nth).toContainEqual(files);
      await machine.storage.close();
      machine.disk.plain.remove(machine.home);
      machine.disk.plain.rename(otherHome, machine.home);
      await machine.restart('kill');
      expect([files, DONE], nth).toContainEqual(machine.files());
      expect(machine.disk.files(machine.path('.sortes/unfinished')), nth).toEqual({});
    }));

  test('is not made twice by a laptop that is sent its files before the news that it is done', async () => {
    const machine = await opened(START);
    machine.disk.before = (operation, path) => {
      const isFirstMove = operation === 'rename' && path === machine.path(SYNTHIA);
      if (isFirstMove && !machine.disk.plain.stat(away(machine))) {
        machine.disk.copy(machine.path('.sortes/unfinished'), away(machine));
      }
    };
    await machine.call('batch.apply', { label: 'Reorder', steps: STEPS.slice(3) });
    const done = machine.files();
    await machine.storage.close();
    machine.disk.copy(away(machine), machine.path('.sortes/unfinished'));
    await machine.restart('kill');
    expect(machine.files()).toEqual(done);
  });

  test.each([
    { halves: [[{ path: MARA, to: '.git/hooks/pre-commit' }]] },
    { halves: [[{ path: MARA, to: 'notes/../../Mara.md' }]] },
    { halves: [[{ path: '~library/Names.md', to: 'notes/Names.md' }]] },
    { pages: [{ path: '~library/Names.md', base: '- Pell', changes: [{ from: 0, to: 6, insert: '' }] }] },
    { pages: [{ path: 'run.sh', base: null, changes: [] }] },
    { halves: 'damaged' },
  ])('is not taken on trust from a stranger’s folder: %j', async (account) => {
    const machine = new SimulatedMachine({ ...START, '../home/tables/Names.md': '- Pell' });
    const json = JSON.stringify({ halves: [], sizes: {}, pages: [], ...account });
    machine.write(`.sortes/unfinished/${'0'.repeat(16)}-1-1.json.gz`, gzipSync(json));
    await machine.open();
    expect([machine.files(), machine.read('../home/tables/Names.md'), machine.state]).toEqual([
      START,
      '- Pell',
      { state: 'saved' },
    ]);
  });

  test('opens before its pages are written, and waits once for all that were edited or deleted meanwhile', async () => {
    const paths = Array.from({ length: 60 }, (_, number) => `notes/Place ${number}.md`);
    const machine = await opened(Object.fromEntries(paths.map((path) => [path, 'Mara.\n\nEnd.'])));
    machine.disk.before = (operation, path) =>
      operation === 'create' && path.includes('history') && machine.disk.end('kill');
    const steps = paths.map((path): BatchStep => ({ op: 'edit', path, before: 'Mara.', after: 'Synthia.' }));
    await machine.call('batch.apply', { label: 'Rename', steps });
    for (const path of paths) machine.write(path, 'Mara.\n\nThe end.');
    for (const path of paths.slice(30)) machine.disk.plain.remove(machine.path(path));

    let [listings, release] = [0, () => {}];
    const held = new Promise<void>((resolve) => (release = resolve));
    machine.disk.before = (operation, path) => {
      if (operation === 'list' && path === machine.path('notes')) listings++;
      return operation === 'create' && held;
    };
    await machine.restart('kill');
    expect((await machine.edit(paths[0]!)).text).toContain('Synthia.');
    release();
    await machine.flush();
    expect([machine.read(paths[0]!), machine.read(paths[59]!)]).toEqual(['Synthia.\n\nThe end.', 'Synthia.\n\nEnd.']);
    expect(listings).toBeLessThan(6);
  });
});

describe.each<BatchStep>([
  { op: 'move', path: 'notes/Ford.md', to: MILL },
  { op: 'create', path: MILL, text: 'Ruins.' },
])('a page that takes a name which another has given up ($op) is no copy of that one', (step) => {
  async function withMillRenamed() {
    const machine = await opened({ [MILL]: 'A wheel.', 'notes/Ford.md': 'Shallow.' });
    await machine.call('batch.apply', { label: 'Rename', steps: [{ op: 'move', path: MILL, to: 'notes/Weir.md' }] });
    return machine;
  }
  const expectNoCopy = async (machine: SimulatedMachine, when?: string) =>
    expect([await machine.texts(), await machine.call('conflicts.list')], when).toEqual([machine.files(), []]);

  test.each<Ending>(['kill', 'power cut'])('after a %s at any point', async (ending) => {
    for (let nth = 1; ; nth++) {
      const machine = await withMillRenamed();
      const hasEnded = machine.disk.endAtWrite(nth, ending);
      await machine.call('batch.apply', { label: 'Name', steps: [step] }).catch(() => {});
      if (!hasEnded()) return expect(nth).toBeGreaterThan(10);
      machine.disk.before = () => {};
      await machine.restart(ending);
      await expectNoCopy(machine, `operation ${nth}`);
      await machine.storage.close();
      await machine.restart('power cut');
      await expectNoCopy(machine, `operation ${nth}, and opened again`);
    }
  });

  async function withNoteRefused(): Promise<SimulatedMachine> {
    const machine = await withMillRenamed();
    machine.disk.before = (operation, path) => {
      if (operation === 'create' && path.startsWith(machine.path('.sortes/moves'))) throw failure('ENOSPC');
    };
    await machine.call('batch.apply', { label: 'Name', steps: [step] });
    return machine;
  }

  test('though the disk at first refuses the note of it', async () => {
    const machine = await withNoteRefused();
    await machine.notice();
    await expectNoCopy(machine);
    machine.disk.before = () => {};
    await machine.storage.close();
    await machine.restart('kill');
    await expectNoCopy(machine);
  });

  test('though the disk still refuses the note when the campaign closes', async () => {
    const machine = await withNoteRefused();
    for (const ending of ['kill', 'power cut that keeps names'] as const) {
      await machine.storage.close();
      await machine.restart(ending);
      await expectNoCopy(machine, ending);
    }
    machine.disk.before = () => {};
    await machine.storage.close();
    expect(machine.disk.files(machine.path('.sortes/log-ties'))).toEqual({});
    await machine.restart('kill');
    await expectNoCopy(machine);
  });

  test('in a copy that is saved elsewhere while the disk refuses the note', async () => {
    const machine = await withNoteRefused();
    const folder = await machine.call('campaign.rescue', { parent: away(machine) });
    await machine.call('campaign.open', { folder });
    await expectNoCopy(machine);
  });
});

test('a power cut does not bring back a log that is older than one set aside', async () => {
  const machine = await opened({ [MILL]: 'A wheel.' });
  const endAtMove = (ending: Ending): void => {
    machine.disk.before = (operation, path) =>
      operation === 'rename' && path.endsWith('.md') && machine.disk.end(ending);
  };
  const apply = (step: BatchStep) => machine.call('batch.apply', { label: 'Change', steps: [step] });
  endAtMove('kill');
  await apply({ op: 'move', path: MILL, to: 'notes/Weir.md' });
  machine.disk.before = () => {};
  await machine.restart('kill');
  await apply({ op: 'create', path: MILL, text: 'Ruins.' });
  const files = machine.files();
  machine.disk.copy(machine.folder, away(machine));
  endAtMove('power cut');
  await apply({ op: 'trash', path: MILL });
  machine.disk.before = () => {};
  await replace(machine, away(machine));
  await machine.restart('power cut');
  expect(machine.files()).toEqual(files);
});

test('a log that is set aside stays so after a power cut', async () => {
  const machine = await opened(START);
  const { disk } = machine;
  const editor = await machine.edit(ONE);
  await editor.type(' Dawn.');
  disk.before = (operation, path) => {
    if (operation === 'create' && path.startsWith(machine.path('journal'))) throw failure('EIO');
  };
  await expect(machine.flush()).rejects.toThrow();
  disk.copy(machine.folder, away(machine));
  disk.before = (operation, path) => operation === 'syncFile' && path.endsWith('.log') && disk.end('kill');
  await machine.call('batch.apply', { label: 'Trash', steps: [{ op: 'trash', path: MARA }] });
  disk.before = () => {};
  await replace(machine, away(machine));
  await machine.restart('power cut');
  expect([machine.files(), await offers(machine)]).toEqual([START, [expect.objectContaining({ words: 'Dawn.' })]]);
});

test('a write that was killed before its sync outlasts a power cut, though its recovery is killed too', async () => {
  for (let nth = 1; ; nth++) {
    const machine = await opened(START);
    const { disk } = machine;
    await (await machine.edit(ONE)).type(' The bell rings.');
    disk.before = (operation, path) =>
      operation === 'syncFolder' && path === machine.path('journal') && disk.end('kill');
    await expect(machine.flush()).rejects.toThrow();
    const hasEnded = disk.endAtWrite(nth, 'kill');
    await machine.restart('kill').catch(() => {});
    if (!hasEnded()) return expect(nth).toBeGreaterThan(5);
    disk.before = () => {};
    await machine.restart('kill');
    await (await machine.edit(MARA)).type(' Tall.');
    await machine.flush();
    await machine.restart('power cut');
    expect(machine.read(ONE), `operation ${nth}`).toBe('[[Mara]] wakes. The bell rings.');
  }
});

describe('after Save elsewhere', () => {
  test.each([1, 2, 3, 4, 5, 6, 7])('the copy has the trash and history, though move %i has failed', async (nth) => {
    const machine = await opened(START);
    for (const path of [ONE, TWO]) await (await machine.edit(path)).type(' More.');
    await machine.flush();
    let count = 0;
    machine.disk.before = (operation, path) => {
      if (operation === 'rename' && path.endsWith('.md') && ++count >= nth) throw failure('EIO');
    };
    const steps: BatchStep[] = [
      { op: 'trash', path: MARA },
      { op: 'move', path: ONE, to: TWO },
      { op: 'move', path: TWO, to: ONE },
    ];
    await machine.call('batch.apply', { label: 'Tidy', steps });
    const { before } = machine.disk;
    machine.disk.before = (operation, path) => path.startsWith(machine.folder) && before(operation, path);
    const folder = await machine.call('campaign.rescue', { parent: away(machine) });
    await machine.call('campaign.open', { folder });
    const trash = await machine.call('trash.list');
    expect(trash.map(({ path }) => path)).toEqual([MARA]);
    expect([await machine.versions(ONE), await machine.versions(TWO)]).toEqual([[START[TWO]], [START[ONE]]]);
  });

  test.each(['in its place', 'over it', 'over it, without hidden files'])(
    'the copy, put back %s, keeps what was deleted in it deleted',
    async (how) => {
      const machine = await opened(START);
      machine.disk.before = (operation, path) => {
        if (operation === 'create' && path.startsWith(machine.folder)) throw failure('ENOSPC');
      };
      await (await machine.edit(ONE)).type(' A false start.');
      const folder = await machine.call('campaign.rescue', { parent: away(machine) });
      await machine.call('campaign.open', { folder });
      machine.disk.before = () => {};
      const editor = await machine.edit(ONE);
      await editor.type('', START[ONE].length, editor.text.length);
      await machine.storage.close();
      if (how === 'in its place') machine.disk.plain.remove(machine.folder);
      if (how.includes('hidden')) machine.disk.plain.remove(join(folder, '.sortes'));
      machine.disk.copy(folder, machine.folder);
      await machine.open();
      expect([machine.files(), await offers(machine)]).toEqual([START, []]);
    },
  );
});

describe('a log left by Sortes 0.1', () => {
  const page = (id: number, path: string, base: string) => ({
    type: 'page',
    id,
    path,
    base,
    changes: [],
    versions: [],
  });
  const BEGUN = [{ type: 'moves', plan: null }];
  const TYPING = [
    BEGUN,
    [page(1, ONE, START[ONE]), { type: 'typed', id: 1, changes: [{ from: 15, to: 15, insert: ' Bell.' }] }],
  ];
  const [WAIT_ONE, WAIT_TWO] = ['.sortes/moving/0a1b2c3d-0.md', '.sortes/moving/0a1b2c3d-1.md'];
  const now = [
    { path: ONE, to: WAIT_ONE },
    { path: TWO, to: WAIT_TWO },
  ];
  const next = [
    { path: WAIT_ONE, to: TWO },
    { path: WAIT_TWO, to: ONE },
  ];
  const HALF_MOVED = { [WAIT_ONE]: START[ONE], [TWO]: START[TWO], [MARA]: START[MARA] };

  async function crashed(files: Record<string, string>, lines: unknown[], at = '.') {
    const machine = new SimulatedMachine(files);
    const key = createHash('sha256').update(machine.path(at)).digest('hex').slice(0, 16);
    machine.write(`../home/campaigns/${key}/edits-1.log`, lines.map((line) => `${JSON.stringify(line)}\n`).join(''));
    await machine.open();
    return machine;
  }

  test.each([
    [START[ONE], '[[Mara]] wakes. Bell.'],
    ['Dawn.\n\n[[Mara]] wakes.', 'Dawn.\n\n[[Mara]] wakes. Bell.'],
  ])('gives its words back to a page that holds %j', async (text, whole) => {
    const machine = await crashed({ ...START, [ONE]: text }, TYPING);
    expect([machine.files(), await offers(machine)]).toEqual([{ ...START, [ONE]: whole }, []]);
  });

  test.each([{}, { [ONE]: 'The ship leaves orbit.' }])('only offers them to another campaign: %j', async (files) => {
    const machine = await crashed(files, TYPING);
    expect(machine.files()).toEqual({ 'campaign.md': FRONT, ...files });
    expect(await offers(machine)).toMatchObject([{ words: 'Bell.' }]);
  });

  test('makes no second character in a folder from before a rename', async () => {
    const edited = { type: 'edited', id: 1, changes: [{ from: 8, to: 8, insert: ' Once Mara.' }], reason: 'Rename' };
    const plan = { now: [{ path: MARA, to: SYNTHIA }], next: [] };
    const batch = [
      page(1, MARA, START[MARA]),
      edited,
      { type: 'renamed', id: 1, path: SYNTHIA },
      { type: 'moves', plan },
    ];
    expect((await crashed(START, [BEGUN, batch, BEGUN])).files()).toEqual(START);
  });

  test.each(['.', '../Where it was'])('finishes its moves, if written for the folder at %j', async (at) => {
    const machine = await crashed(HALF_MOVED, [BEGUN, [{ type: 'moves', plan: { now, next } }]], at);
    expect(machine.files()).toEqual({ ...START, [ONE]: START[TWO], [TWO]: START[ONE] });
  });

  test('on another computer has its half-moved pages shown among the notes', async () => {
    const machine = await crashed(HALF_MOVED, []);
    expect(await machine.texts()).toMatchObject({ 'notes/Recovered/0a1b2c3d-0.md': START[ONE] });
  });
});

describe('with the campaign and the application folder on one full disk', () => {
  async function filled() {
    const machine = new SimulatedMachine({ [ONE]: 'Bell. '.repeat(3000) });
    machine.reserveBytes = 2 ** 17;
    await machine.restart('kill');
    while (!machine.disk.plain.stat(join(machine.home, 'reserve'))) await nextTurn();
    const editor = await machine.edit(ONE);
    // Whatever filled the disk takes any room that is freed.
    const type = async (words: string) => {
      machine.disk.capacity = machine.disk.used;
      await editor.type(words);
      machine.disk.capacity = machine.disk.used;
      await machine.flush().catch(() => {});
    };
    return { machine, editor, type };
  }

  test('the text is kept through a kill, and through another before there is room', async () => {
    const { machine, editor, type } = await filled();
    for (const words of ['Rain. ', 'Wind. ', 'Salt.']) await type(words);
    expect(machine.state).toEqual({ state: 'failing', cause: expect.stringContaining('The disk is full.') });
    for (const ending of ['kill', 'power cut'] as const) {
      await machine.restart(ending);
      expect((await machine.texts())[ONE]).toBe(editor.text);
    }
    machine.disk.capacity = Infinity;
    await machine.storage.close();
    expect([machine.read(ONE), machine.disk.plain.stat(join(machine.home, 'reserve'))?.size]).toEqual([
      editor.text,
      2 ** 17,
    ]);
  });

  test('the player is told once even the reserve is spent', async () => {
    const { machine, editor, type } = await filled();
    await type('Rain. '.repeat(30_000));
    expect(machine.state).toMatchObject({ state: 'failing', atRisk: true });
    machine.disk.capacity = Infinity;
    await vi.advanceTimersByTimeAsync(2000);
    await machine.flush();
    expect([machine.read(ONE), machine.state]).toEqual([editor.text, { state: 'saved' }]);
  });
});

// Windows will not rename a folder that is being watched.
test.skipIf(process.platform === 'win32')(
  'the watcher follows a folder that is replaced while it is open',
  async () => {
    const machine = new RealMachine(START);
    await machine.open();
    const editor = await machine.edit(ONE);
    const hears = async (text: string) => {
      machine.write(ONE, text);
      await expect.poll(() => editor.type(), { timeout: 20_000, interval: 10 }).toBe(text);
    };
    await hears('Listening.');
    for (const folder of [machine.folder, machine.path('journal')]) {
      renameSync(folder, `${folder}.old`);
      cpSync(`${folder}.old`, folder, { recursive: true });
      await hears(`Replaced ${folder}.`);
      await hears(`Still listening in ${folder}.`);
    }
  },
  60_000,
);
