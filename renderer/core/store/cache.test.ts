import 'fake-indexeddb/auto';
import { expect, test, vi } from 'vitest';
import { Directory } from '#shared/pages/directory.ts';
import { RollCall } from '#shared/pages/mentions/roll-call.ts';
import { PageCache } from './cache.ts';

test('whom a page speaks of is kept until its file or the names change', async () => {
  const cache = new PageCache('mentions', 'test');
  const file = { path: 'journal/1 Night.md', size: 1, modified: 1 };
  const lookFor = (...names: string[]) => cache.lookFor(new Directory(names.map((name) => `notes/${name}.md`)).pages);
  await lookFor('Marda');
  cache.callRoll([{ ...file, text: 'Marda and Odo.' }]);
  await cache.settled();
  expect(await cache.mentions([file, { ...file, modified: 2 }])).toEqual([{ named: [0], together: [] }, null]);

  await lookFor('Marda', 'Odo');
  expect(await cache.mentions([file])).toEqual([null]);
  await cache.digest([{ ...file, text: 'Marda and Odo.' }]);
  await cache.settled();
  expect(await cache.mentions([file])).toEqual([{ named: [0, 1], together: [[0, 1]] }]);
});

test('a new name has only the pages that hold it read again, on another day too', async () => {
  const pages = ['Marda and Odo.', 'Marda alone.'].map((text, index) => ({
    path: `journal/${index}.md`,
    size: 1,
    modified: 1,
    text,
  }));
  const mentionsOf = async (...names: string[]) => {
    const cache = new PageCache('new name', 'test');
    await cache.digest(pages);
    await cache.lookFor(new Directory(names.map((name) => `notes/${name}.md`)).pages);
    const found = await cache.mentions(pages);
    cache.keepOnly(pages.map(({ path }) => path));
    await cache.settled();
    return found.map((each) => each?.named);
  };
  await mentionsOf('Marda');
  const cutShort = new PageCache('new name', 'test');
  await cutShort.lookFor([]);
  await cutShort.settled();
  const take = vi.spyOn(RollCall.prototype, 'take');
  expect(await mentionsOf('Ann', 'Marda', 'Odo')).toEqual([[1, 2], [1]]);
  expect(take.mock.calls).toEqual([['Marda and Odo.']]);
});
