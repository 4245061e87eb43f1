import { mkdtempSync, realpathSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { basename, join } from 'node:path';
import { expect, onTestFinished, test } from 'vitest';
import { answer } from '../host/answer.ts';
import { openStorage } from './index.ts';

const SAMPLE = {
  name: 'Salt',
  files: [{ path: 'campaign.md', content: '---\r\nsortes: 1\r\nsample: true\r\n---\r\n' }],
};

function computer() {
  const root = realpathSync(mkdtempSync(join(tmpdir(), 'sortes-test-')));
  onTestFinished(() => rmSync(root, { recursive: true }));
  const { handlers } = openStorage({ home: join(root, 'home'), documents: root, emit: () => undefined });
  return { handlers, parent: join(root, 'Sortes'), sample: async () => handlers['campaign.sample'](SAMPLE) };
}

test('the sample is made once, and again if it was deleted', async () => {
  const { sample } = computer();
  const first = await sample();
  expect(await sample()).toBe(first);
  rmSync(first, { recursive: true });
  expect(await sample()).toBe(first);
});

test('the player’s own campaign of that name is never taken for the sample', async () => {
  const { handlers, parent, sample } = computer();
  const files = [{ path: 'campaign.md', content: '---\nsortes: 1\n---\n' }];
  const own = await handlers['campaign.create']({ parent, name: 'Salt', files });
  expect(basename(await sample())).toBe('Salt 2');
  rmSync(own, { recursive: true });
  expect(basename(await sample())).toBe('Salt 2');
});

test.each([
  ['campaign.create', { parent: '', name: 'Salt', files: [] }],
  ['campaign.open', { folder: ' ' }],
])('%s with no place asks for one', async (request, param) => {
  expect(await answer(computer().handlers, request, param)).toEqual({ error: 'Choose a folder first.' });
});
