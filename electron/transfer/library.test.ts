import { existsSync, mkdirSync, rmSync, writeFileSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { expect, test } from 'vitest';
import { everything, setUp } from './testing/folders.ts';

const CAMPAIGN = {
  'campaign.md': '---\nsortes: 1\nGames: [barrow road]\n---\n',
  'journal/001 Night.md': 'She meets [Marda](#roll "Names, d2: 1"), and reads [[Omens]].',
  'tables/Weather.md': '- Rain\n- {Winds}\n',
};

const USED = {
  'People.md': '\uFEFF## Names\r\n\r\n- Marda\r\n- Pike the {Trades}\r\n',
  'Trades.md': '- cooper\n- smith\n',
  'Omens.md': '- Crows\n- Fog\n',
  'Winds.md': '- North\n- South\n',
  'Wounds.md': '- Cut\n- Burn\n',
  'games/Barrow Road.md': '## Strike\n\nRoll: d6\n\n| When | Outcome | Then |\n|-|-|-|\n| 1+ | Hit | {Wounds} |\n',
};

function fill(folder: string, files: Record<string, string>) {
  rmSync(folder, { recursive: true, force: true });
  for (const [path, text] of Object.entries(files)) {
    mkdirSync(dirname(join(folder, path)), { recursive: true });
    writeFileSync(join(folder, path), text);
  }
}

/** Backs the campaign up, and gives it a computer whose library holds `there`. */
async function moved(there: Record<string, string>) {
  const { root, source, library, requests } = setUp(CAMPAIGN);
  fill(library, { ...USED, 'Unused.md': '- a\n- b\n', 'games/Other.md': '# Other\n' });
  const zip = join(root, 'a.zip');
  await requests['backup.write']({ to: zip, replace: false });
  fill(library, there);
  const restore = (name = 'Again') => requests['import.run']({ source: zip, parent: root, name, kinds: {} });
  return { root, source, library, restore, look: () => requests['import.look']({ source: zip }) };
}

test('a backup brings back the library’s pages that are played, rolled, linked or called, and no others', async () => {
  const { root, source, library, restore, look } = await moved({});
  expect(await look()).toMatchObject({ notes: expect.arrayContaining(['“People” is added to your library.']) });
  await expect(restore('source')).rejects.toThrow('already exists');
  expect(existsSync(library)).toBe(false);

  await restore();
  fill(join(root, 'expected'), USED);
  expect(everything(library)).toEqual(everything(join(root, 'expected')));
  expect(everything(join(root, 'Again'))).toEqual(everything(source));
  expect(await restore('Twice')).toMatchObject({ notes: [] });
  expect(everything(library)).toEqual(everything(join(root, 'expected')));
});

test('a page that would replace or hide one of the library becomes the campaign’s own', async () => {
  const { 'People.md': _, ...others } = USED;
  const { root, library, restore } = await moved({
    ...others,
    'Winds.md': '- East\n- West\n',
    'Townsfolk.md': '## Names\n\n- Ann\n- Bo\n',
    'games/Barrow Road.md': '# Changed\n',
  });
  const before = everything(library);
  await restore();
  expect(everything(library)).toEqual(before);
  const { tables, games } = everything(join(root, 'Again'));
  expect(Object.keys(tables as object).sort()).toEqual(['People.md', 'Weather.md', 'Winds.md']);
  expect(games).toEqual({ 'Barrow Road.md': USED['games/Barrow Road.md'] });
});

test('where the library cannot be written, the restore still succeeds and the campaign keeps the page', async () => {
  const { root, library, restore } = await moved({ games: 'A file, where the folder would go.' });
  expect(await restore()).toMatchObject({ state: 'done' });
  expect(existsSync(join(library, 'Winds.md'))).toBe(true);
  expect(existsSync(join(root, 'Again/games/Barrow Road.md'))).toBe(true);
});
