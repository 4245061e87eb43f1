import { expect, test, vi } from 'vitest';
import { FRONT, SimulatedMachine } from '../testing/machine.ts';
import { failure } from '../testing/simulated-disk.ts';
import { PATIENCE_MS, PLACEHOLDERS_AT_ONCE, RETRY_MS } from './downloads.ts';

const [MILL, FORD] = ['notes/Mill.md', 'notes/Ford.md'];
const WAITING = 'waiting for the download';

/** A computer on which chosen files take until `deliver` to read. Reading one at once would stop a real process. */
class CloudMachine extends SimulatedMachine {
  readonly #slow = new Map<string, { arrival: Promise<void>; deliver: () => void }>();
  readonly blockedOn: string[] = [];
  heldThreads = 0;

  constructor(files: Record<string, string>) {
    super(files);
    this.disk.before = (operation, path) => {
      const slow = this.#slow.get(path);
      if (slow && (operation === 'read' || operation === 'list')) this.blockedOn.push(path);
      if (!slow || operation !== 'fetch') return;
      this.heldThreads++;
      return slow.arrival.then(() => this.heldThreads--);
    };
  }

  stall(path: string, asPlaceholder = true): void {
    let deliver = () => {};
    const arrival = new Promise<void>((resolve) => (deliver = resolve));
    this.#slow.set(this.path(path), { arrival, deliver });
    if (asPlaceholder) this.disk.evict(this.path(path));
  }

  async deliver(path: string): Promise<void> {
    this.#slow.get(this.path(path))?.deliver();
    this.#slow.delete(this.path(path));
    await vi.advanceTimersByTimeAsync(1);
  }

  get waitingFor() {
    return this.heard['downloads.changed'].at(-1);
  }
}

/** Lets storage's patience run out. */
async function eventually<Result>(request: Promise<Result>): Promise<Result> {
  request.catch(() => undefined);
  await vi.advanceTimersByTimeAsync(PATIENCE_MS + 1);
  return request;
}

test.each([true, false])(
  'a page that stalls holds nothing up, and joins when it comes (placeholder: %s)',
  async (looks) => {
    const machine = new CloudMachine({ [MILL]: 'The mill.', [FORD]: 'The ford.' });
    machine.stall(MILL, looks);
    await machine.open();
    const reading = machine.texts();
    const editor = await machine.edit(FORD);
    await editor.type(' Deep.');
    await machine.flush();
    expect(machine.read(FORD)).toBe('The ford. Deep.');

    expect((await eventually(reading))[MILL]).toContain(WAITING);
    expect(machine.waitingFor).toEqual(['Mill.md']);
    await expect(machine.edit(MILL)).rejects.toThrow(WAITING);
    const steps = [{ op: 'edit', path: MILL, before: 'The mill.', after: 'The kiln.' }] as const;
    await expect(machine.call('batch.apply', { label: 'Rename', steps })).rejects.toThrow(WAITING);

    await machine.deliver(MILL);
    expect(machine.waitingFor).toEqual([]);
    expect(machine.heard['pages.changed'].at(-1)?.changed).toEqual([MILL]);
    expect((await machine.texts())[MILL]).toBe('The mill.');
    expect(machine.blockedOn).toEqual([]);
  },
);

test('typing in a page whose newer file is on its way is logged, outlives a crash, and is merged when the file comes', async () => {
  const machine = new CloudMachine({ [MILL]: 'One.\n\nTwo.' });
  await machine.open();
  const editor = await machine.edit(MILL);
  machine.write(MILL, 'One, from afar.\n\nTwo.');
  machine.stall(MILL);
  await editor.type(' Mine.');
  await expect(eventually(machine.flush())).rejects.toThrow(WAITING);

  await eventually(machine.restart('kill'));
  expect((await machine.texts())[MILL]).toBe('One.\n\nTwo. Mine.');
  await machine.deliver(MILL);
  await machine.flush();
  expect(machine.read(MILL)).toBe('One, from afar.\n\nTwo. Mine.');
  expect([machine.state, machine.blockedOn]).toEqual([{ state: 'saved' }, []]);
});

test('many stalled files leave threads for the rest, and the page that the player asks for is the next to come', async () => {
  const away = Array.from({ length: 20 }, (_, index) => `notes/Place${index}.md`);
  const machine = new CloudMachine({ ...Object.fromEntries(away.map((path) => [path, path])), [FORD]: 'The ford.' });
  for (const path of away) machine.stall(path);
  await machine.open();
  expect((await eventually(machine.texts()))[FORD]).toBe('The ford.');
  expect([machine.heldThreads, machine.waitingFor?.length]).toEqual([PLACEHOLDERS_AT_ONCE, 20]);

  await expect(machine.edit(away[9])).rejects.toThrow(WAITING);
  await machine.deliver(away[9]);
  await machine.deliver(away[0]);
  expect((await machine.texts())[away[9]]).toBe(away[9]);
  await machine.call('campaign.close');
  await vi.advanceTimersByTimeAsync(1);
  expect([machine.waitingFor, machine.blockedOn]).toEqual([[], []]);
});

test.each([true, false])('three reads that never end hold up no other page (placeholders: %s)', async (looks) => {
  const away = ['notes/A.md', 'notes/B.md', 'notes/C.md'];
  const machine = new CloudMachine({ ...Object.fromEntries(away.map((path) => [path, path])), [FORD]: 'The ford.' });
  for (const path of away) machine.stall(path, looks);
  if (looks) machine.disk.evict(machine.path(FORD));
  await machine.open();
  await eventually(machine.call('pages.read', { paths: away }));
  expect((await eventually(machine.texts()))[FORD]).toBe('The ford.');
  expect([machine.waitingFor, machine.blockedOn]).toEqual([['A.md', 'B.md', 'C.md'], []]);
});

test.each(['campaign.md', 'notes'])(
  'a campaign whose %s is on its way says so, and opens once it has come',
  async (path) => {
    const machine = new CloudMachine({ [MILL]: 'The mill.' });
    machine.stall(path, false);
    await expect(eventually(machine.open())).rejects.toThrow(WAITING);
    await machine.deliver(path);
    expect((await machine.open()).front).toBe(FRONT);
    expect(machine.blockedOn).toEqual([]);
  },
);

test('a window that comes after the wait for its campaign began is told what is waited for', async () => {
  const machine = new CloudMachine({});
  machine.stall('campaign.md', false);
  machine.storage.openAhead(machine.folder);
  await vi.advanceTimersByTimeAsync(2 * PATIENCE_MS);
  machine.heard['downloads.changed'].length = 0;
  await expect(eventually(machine.open())).rejects.toThrow(WAITING);
  expect(machine.waitingFor).toEqual(['campaign.md']);
});

test('what may be a conflict copy stays out of the game until it can be read', async () => {
  const text = 'The wheel turns all night long.';
  const machine = new CloudMachine({ [MILL]: text, 'notes/Mill 2.md': `${text} Always.` });
  machine.stall('notes/Mill 2.md');
  expect((await eventually(machine.open())).paths).not.toContain('notes/Mill 2.md');
  await machine.deliver('notes/Mill 2.md');
  await machine.notice();
  expect(await machine.call('conflicts.list')).toEqual([{ path: MILL, copy: 'notes/Mill 2.md' }]);
  expect(machine.blockedOn).toEqual([]);
});

test('a picture is served whenever it comes', async () => {
  const machine = new CloudMachine({ 'images/map.png': 'map' });
  machine.stall('images/map.png');
  await machine.open();
  const picture = machine.storage.readImage('images/map.png');
  await vi.advanceTimersByTimeAsync(10 * PATIENCE_MS);
  await machine.deliver('images/map.png');
  expect([(await picture)?.bytes.toString(), machine.blockedOn]).toEqual(['map', []]);
});

test('a download that fails for want of a network is tried again', async () => {
  const machine = new SimulatedMachine({ [MILL]: 'The mill.' });
  await machine.open();
  machine.disk.evict(machine.path(MILL));
  machine.disk.before = (operation) => operation === 'fetch' && Promise.reject(failure('ETIMEDOUT'));
  expect((await eventually(machine.texts()))[MILL]).toContain(WAITING);
  machine.disk.before = () => {};
  await vi.advanceTimersByTimeAsync(RETRY_MS);
  expect((await machine.texts())[MILL]).toBe('The mill.');
});
