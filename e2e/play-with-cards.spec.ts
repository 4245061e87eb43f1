import { join } from 'node:path';
import { expect, test } from './app.ts';

const ENTRY = 'journal/001 The beginning.md';

test('the starter game is played to the bottom of the deck, across a restart', async ({ app }) => {
  const page = await app.start();
  app.folder = join(app.documents, 'Sortes', 'Sallow');
  await page.getByRole('button', { name: 'New campaign' }).click();
  await page.keyboard.type('Sallow\n');
  await page.getByRole('radio', { name: /Before the Water/ }).check();
  await page.keyboard.press('Enter');
  await page.getByLabel('What is the village called?').fill('Nether Sallow');
  await page.keyboard.press('Escape');
  await expect(page.getByRole('dialog')).toBeHidden();
  const deck = () => app.page.getByRole('group', { name: 'Playing cards' });
  await expect(deck()).toContainText('52 left');

  await page.keyboard.press('ControlOrMeta+Shift+c');
  await page.keyboard.press('Enter');
  await page.keyboard.type('I had forgotten.');
  await expect(app.editor.getByRole('img', { name: / of / })).toBeVisible();
  const draw = async (count: number) => {
    await app.page.keyboard.press('ControlOrMeta+Shift+c');
    await app.page.getByRole('spinbutton', { name: 'Cards' }).fill(String(count));
    await app.page.keyboard.press('Enter');
  };
  await draw(25);
  await expect(deck()).toContainText('26 left');

  await app.restart();
  await expect(deck()).toContainText('26 left');
  await draw(25);
  await deck().getByRole('button', { name: 'Draw' }).click();
  await expect(deck().getByRole('button', { name: 'Shuffle' })).toBeVisible();
  await app.expectAccessible();
  await app.expectFile(ENTRY).toContain('(0 left)');
  const draws = [...(await app.read(ENTRY)).matchAll(/→ \*\*([^:]+): (.+)\*\*/g)];
  expect([1, 2].map((part) => new Set(draws.map((found) => found[part])).size)).toEqual([52, 52]);

  expect((await app.cli('draw', app.folder, 'Playing cards')).stderr).toContain('no cards left');
  await deck().getByRole('button', { name: 'Shuffle' }).click();
  await app.expectFile(ENTRY).toContain('**Shuffle:** Playing cards');
  const state = JSON.parse((await app.cli('state', app.folder, '--json')).stdout);
  expect(state).toMatchObject({ decks: [{ name: 'Playing cards', left: 52 }], problems: [] });
  const drawn = JSON.parse((await app.cli('draw', app.folder, 'playing cards', '--count', '2', '--json')).stdout);
  expect(drawn).toEqual({
    left: 50,
    cards: [expect.any(String), expect.any(String)],
    marks: drawn.cards.map((card: string) => expect.stringContaining(card)),
  });
});
