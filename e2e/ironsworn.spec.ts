import { join } from 'node:path';
import { VAULT } from '../shared/import/iron-vault/testing/vault.ts';
import { expect, test } from './app.ts';

const slash = async (page, words: string, title: string) => {
  await expect(page.getByRole('textbox', { name: 'Page', exact: true })).toBeFocused();
  await page.keyboard.type(`/${words}`);
  await expect(page.getByRole('option', { selected: true })).toContainText(title);
  await page.keyboard.press('Enter');
};

test('a Starforged character is made, swears a vow, burns momentum and fulfils it', async ({ app }) => {
  const page = await app.start();
  const next = () => page.keyboard.press('ControlOrMeta+Enter');
  await page.getByRole('button', { name: 'New campaign' }).click();
  await page.keyboard.type('Forge\n');
  await page.getByRole('radio', { name: /^Starforged/ }).check();
  await next();
  await page.getByRole('radio', { name: /Sun Plague/ }).check();
  await page.getByRole('button', { name: 'Roll the rest' }).click();
  await next();
  await page.getByRole('textbox', { name: 'Name' }).fill('Ash');
  await next();
  await page.getByRole('radiogroup', { name: 'Heart' }).getByRole('radio', { name: '3' }).check();
  await next();
  await page.getByRole('textbox', { name: 'Name' }).fill('Vigil');
  await page.getByRole('combobox', { name: 'Asset' }).pressSequentially('ace\nscav\nsprite\n');
  await app.expectAccessible();
  await next();
  await page.getByRole('textbox', { name: /swear/ }).fill('Find my sister');
  await next();
  await page.getByRole('button', { name: 'Begin', exact: true }).click();

  const panel = page.getByRole('complementary');
  const momentum = panel.getByRole('listitem', { name: 'Momentum' });
  await expect(panel.getByRole('list', { name: 'Assets' })).toHaveText(/Starship\s+Vigil.*Ace.*Scavenger.*Sprite/s);

  await slash(page, 'swear', 'Swear an Iron Vow');
  await page.getByRole('form', { name: 'Swear an Iron Vow' }).waitFor();
  await app.dice(6, 1, 2);
  await page.keyboard.press('Enter');
  await page.getByRole('button', { name: 'Momentum +2' }).click();
  await page.getByRole('button', { name: 'New vow…' }).click();
  await page.keyboard.type('Find the relay\n');
  await expect(momentum).toContainText('4 of 10');

  await slash(page, 'face', 'Face Danger');
  await page.getByRole('form', { name: 'Face Danger' }).waitFor();
  await app.dice(1, 3, 9);
  await page.keyboard.press('Enter');
  await page.getByRole('button', { name: 'Burn 4 momentum for a weak hit' }).click();
  await expect(momentum).toContainText('2 of 10');

  await panel.getByRole('button', { name: /^Mark progress on Find the relay/ }).click({ clickCount: 4 });
  await panel.getByRole('button', { name: 'Progress roll on Find the relay' }).click();
  await page.getByRole('form', { name: 'Fulfill Your Vow' }).waitFor();
  await app.dice(7, 2);
  await page.keyboard.press('Enter');
  await page.getByRole('button', { name: 'Resolve it, with 2 ticks on Quests legacy' }).click();

  app.folder = join(app.documents, 'Sortes', 'Forge');
  await app
    .expectFile('journal/001 The beginning.md')
    .toMatch(/Find the relay \(now 8 of 10\) → \*\*\+32 ticks.*Quests legacy/s);
  const state = JSON.parse((await app.cli('state', app.folder, '--json')).stdout);
  expect(app.read('campaign.md')).toContain('**Fact:** The Sun Plague extinguished the stars');
  expect(state.problems).toEqual([]);
  expect(state.threads).toMatchObject([
    { name: 'Find my sister', rank: 'epic', status: 'open' },
    { name: 'Find the relay', rank: 'dangerous', ticks: 32, status: 'resolved' },
  ]);
});

test('an Iron Vault campaign is imported, and played on', async ({ app }) => {
  const vault = join(app.root, 'The Drift');
  for (const [path, text] of Object.entries(VAULT)) app.write(join(vault, path), text);
  const page = await app.start();
  await page.getByRole('button', { name: /^Import/ }).click();
  await app.pick('Folder to import', vault);
  await expect(page.getByRole('dialog')).toContainText('This is Starforged, from Iron Vault');
  await page.getByRole('dialog').getByRole('button', { name: 'Import', exact: true }).click();

  const panel = page.getByRole('complementary');
  await expect(panel.getByRole('listitem', { name: 'Momentum' })).toContainText('7 of 9');
  await expect(panel.getByRole('button', { name: 'Reset momentum to 1' })).toBeVisible();
  await expect(panel.getByRole('listitem', { name: 'Starship', exact: true })).toHaveText(
    /Long Patience.*3 of 5.*Battered/s,
  );
  await app.expectAccessible();

  await panel.getByRole('button', { name: 'Mark progress on Relight the beacon, now 6 of 10' }).click();
  await slash(page, 'fulfill', 'Fulfill Your Vow');
  await page.getByRole('form', { name: 'Fulfill Your Vow' }).waitFor();
  await app.dice(7, 7);
  await page.keyboard.press('Enter');
  app.folder = join(app.documents, 'Sortes', 'The Drift');
  await app
    .expectFile('journal/002 Session 2.md')
    .toMatch(/now 8 of 10\) → \*\*\+8 ticks.*Fulfill Your Vow.*Strong hit/s);

  await page.getByRole('navigation').getByText('Kestrel', { exact: true }).click();
  await expect(app.editor).toContainText('A courier.');
  await expect(app.editor).not.toContainText('iron-vault-character');
});
