/** Pages take each other's names, and the computer fails at any point of that, and of recovering from it. */
import fc from 'fast-check';
import { expect, test, vi } from 'vitest';
import type { BatchStep } from '#shared/api.ts';
import { opened, type SimulatedMachine } from '../testing/machine.ts';
import type { Ending } from '../testing/simulated-disk.ts';

const PATHS = ['Mill', 'Weir', 'Ford', 'Gate'].map((name) => `notes/${name}.md`);

const crash = fc.record({
  ending: fc.constantFrom<Ending>('kill', 'power cut', 'power cut that keeps names'),
  nth: fc.integer({ min: 1, max: 40 }),
});
const act = fc.record({
  paths: fc.shuffledSubarray(PATHS, { minLength: 2, maxLength: 2 }),
  isTrashed: fc.boolean(),
  crashes: fc.array(crash, { maxLength: 2 }),
});

/** Makes, trashes, renames or swaps, by which of the two paths are taken. */
function stepsFor([path, to]: string[], isTrashed: boolean, pages: object, text: string): BatchStep[] {
  if (!(path in pages)) return [{ op: 'create', path, text }];
  if (!(to in pages)) return [{ op: 'move', path, to }];
  return [isTrashed ? { op: 'trash', path: to } : { op: 'move', path: to, to: path }, { op: 'move', path, to }];
}

/** Ends the run at its nth write, or straight after it. */
async function cutShort(machine: SimulatedMachine, { ending, nth }, run: () => Promise<unknown>) {
  machine.disk.endAtWrite(nth, ending);
  await run().catch(() => {});
  machine.disk.before = () => {};
  machine.disk.end(ending);
}

test('every file is still a page, and no page is lost or doubled', () =>
  fc.assert(
    fc.asyncProperty(fc.array(act, { minLength: 8, maxLength: 14 }), async (acts) => {
      const machine = await opened({});
      const seen = new Set<string>();
      for (const [index, { paths, isTrashed, crashes }] of acts.entries()) {
        const steps = stepsFor(paths, isTrashed, await machine.texts(), `Page ${index}.`);
        const change = () => machine.call('batch.apply', { label: 'Change', steps });
        const [first, second] = crashes;
        await (first ? cutShort(machine, first, change) : change());
        if (second) await cutShort(machine, second, () => machine.restart('kill'));
        if (first) await machine.restart('kill');

        const texts = await machine.texts();
        expect([texts, await machine.call('conflicts.list')]).toEqual([machine.files(), []]);
        for (const text of Object.values(texts)) seen.add(text);
        const trash = Object.entries(machine.disk.files(machine.path('.sortes/trash')));
        const kept = [...Object.values(texts), ...trash.flatMap(([path, text]) => (path.endsWith('.md') ? text : []))];
        expect(kept.sort()).toEqual([...seen].sort());
      }
      machine.disk.end('kill');
      vi.clearAllTimers();
    }),
    { numRuns: 40 },
  ));
