import 'fake-indexeddb/auto';
import { expect, test } from 'vitest';
import { Directory } from '#shared/pages/directory.ts';
import { PageCache } from './cache.ts';

test('whom a page speaks of is kept until its file or the names change', async () => {
  const cache = new PageCache('mentions', 'test');
  const file = { path: 'journal/1 Night.md', size: 1, modified: 1 };
  const lookFor = (...names: string[]) => cache.lookFor(new Directory(names.map((name) => `notes/${name}.md`)).pages);
  lookFor('Marda');
  cache.callRoll([{ ...file, text: 'Marda and Odo.' }]);
  await cache.settled();
  expect(await cache.mentions([file, { ...file, modified: 2 }])).toEqual([{ named: [0], together: [] }, null]);

  lookFor('Marda', 'Odo');
  expect(await cache.mentions([file])).toEqual([null]);
  cache.digest([{ ...file, text: 'Marda and Odo.' }]);
  await cache.settled();
  expect(await cache.mentions([file])).toEqual([{ named: [0, 1], together: [[0, 1]] }]);
});
