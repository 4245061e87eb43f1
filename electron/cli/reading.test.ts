import { expect, onTestFinished, test, vi } from 'vitest';
import { FRONT, opened } from '../storage/testing/machine.ts';
import { setUp } from '../transfer/testing/folders.ts';
import { readAndWarn } from './reading.ts';

const [ONE, TWO] = ['journal/001 Day.md', 'journal/002 Day.md'];

function warningsAbout(files: Record<string, string>): unknown[] {
  const said = vi.spyOn(console, 'error').mockImplementation(() => {});
  onTestFinished(() => said.mockRestore());
  readAndWarn(setUp(files).source);
  return said.mock.calls.flat();
}

test('a whole campaign is read without a word', () => {
  expect(warningsAbout({ 'campaign.md': FRONT, [ONE]: 'Sun.' })).toEqual([]);
});

test('a campaign that a crash left in the middle of a change is not read with its pages missing', async () => {
  const machine = await opened({ [ONE]: 'Sun.', [TWO]: 'Rain.' });
  machine.disk.before = (operation, path) =>
    operation === 'rename' && path === machine.path(TWO) && machine.disk.end('kill');
  const steps = [
    { op: 'move', path: ONE, to: TWO },
    { op: 'move', path: TWO, to: ONE },
  ] as const;
  await machine.call('batch.apply', { label: 'Swap', steps: [...steps] });
  expect(Object.keys(machine.files())).toEqual(['campaign.md']);
  expect(() => warningsAbout(machine.disk.files(machine.folder))).toThrow('Open the campaign in the app');
});
