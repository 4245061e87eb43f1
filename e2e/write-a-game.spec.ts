import { BARROW_ROAD } from '#shared/engine/testing/barrow-road.ts';
import { expect, test } from './app.ts';

const ENTRY = 'journal/001 Night.md';

test('a small game is written from nothing, and played from the keyboard', async ({ app }) => {
  const page = await app.start({ [ENTRY]: 'Her hands begin to shake.', 'characters/Ilse.md': '' });
  const { keyboard } = page;
  const run = async (title: string) => {
    await keyboard.press('ControlOrMeta+k');
    await keyboard.type(`${title}\n`);
  };
  const move = page.getByRole('group', { name: 'Rolls' }).getByRole('button', { name: 'Move' });
  await expect(app.editor).toContainText('shake');
  await expect(move).toBeHidden();

  await run('New game');
  await keyboard.type('Barrow Road\n');
  await expect(app.editor).toContainText('Roll');
  await keyboard.press('ControlOrMeta+a');
  await keyboard.insertText(BARROW_ROAD);
  await expect(page.getByRole('list', { name: 'Moves' })).toContainText('Keep your nerve');
  await expect(move).toBeVisible();

  await run('Night');
  await expect(app.editor).toContainText('shake');
  await keyboard.press('ControlOrMeta+End');
  await keyboard.type(' /keep');
  await expect(page.getByRole('option', { name: /Keep your nerve/ })).toBeVisible();
  await keyboard.press('Enter');
  const form = page.getByRole('form', { name: 'Keep your nerve' });
  await expect(form.getByRole('status')).toHaveText(/Steady 28%\s*Shaken 44%\s*Broken 28%/);
  await keyboard.press('w');
  await expect(form.getByRole('status')).toContainText('Steady 42%');
  await app.expectAccessible();
  await app.dice(3, 3);
  await keyboard.press('Enter');
  await app.expectFile(ENTRY).toMatch(/Keep your nerve: Her hands begin to shake .*\*\*Shaken\*\*[^]*Stress \(now 1\)/);

  const args = ['d20+wits >= 14', '--campaign', app.folder, '--faces', '12', '--json'];
  expect(JSON.parse((await app.cli('roll', ...args)).stdout)).toEqual([
    { expression: 'd20+wits >= 14', faces: [12], total: 14, passed: true },
  ]);
});

test('a starter game is chosen in set-up, and its oracle answers', async ({ app }) => {
  const page = await app.start();
  await page.getByRole('button', { name: 'New campaign' }).click();
  await page.keyboard.type('Squall\n');
  await page.getByRole('radio', { name: /The Gathering Storm/ }).check();
  await page.keyboard.press('Enter');
  await page.getByLabel('Name', { exact: true }).fill('Ilse');
  await page.keyboard.press('Escape');
  await expect(app.editor).toBeFocused();
  await page.keyboard.type('Is the gate shut?');
  await app.dice(9, 2);
  await page.getByRole('button', { name: 'Likely 75%' }).click();
  await expect(app.editor).toContainText('Yes, and');
});
