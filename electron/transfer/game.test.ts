import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { readGameFile } from '#shared/engine/read/file.ts';
import { BARROW_ROAD } from '#shared/engine/testing/barrow-road.ts';
import { FRONT } from '../storage/testing/machine.ts';
import { setUp } from './testing/folders.ts';

const imported = (name: string, text: string) => readGameFile({ name, size: text.length }, async () => text);

test('a game goes out as one file without its asides, and comes back by its title', async () => {
  const page = `---\ntitle: 'Barrow: Road'\naliases: [Secret]\n---\n%%The ferryman did it.%%\n${BARROW_ROAD}`;
  const { root, requests } = setUp({ 'campaign.md': FRONT, 'games/Barrow Road.md': page });
  const to = join(root, 'shared.md');
  await requests['export.game']({ path: 'games/Barrow Road.md', to, replace: false });
  const text = readFileSync(to, 'utf8');
  expect(text).not.toMatch(/ferryman|Secret/);
  expect((await imported('shared.md', text)).game).toMatchObject({
    name: 'Barrow: Road',
    moves: { length: 4 },
    problems: [],
  });
});

test('its export stops where an aside is in doubt', async () => {
  const { root, requests } = setUp({ 'campaign.md': FRONT, 'games/Open.md': 'Roll: d6 %%never closed' });
  const request = { path: 'games/Open.md', to: join(root, 'shared.md'), replace: false };
  await expect(requests['export.game'](request)).rejects.toThrow('what is private');
});

test('a file that is no game is refused', async () => {
  await expect(imported('Names.md', '- Ada\n- Bo')).rejects.toThrow('Names.md has no move and no Sheet');
});
