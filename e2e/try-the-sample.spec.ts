import { join } from 'node:path';
import { expect, test } from './app.ts';
import { fillAndEnter } from './testing/fields.ts';

const LATEST = 'journal/004 Under the customs house.md';

test('the sample is the player’s own copy, with a question waiting, and is made only once', async ({ app }) => {
  const page = await app.start();
  const trySample = () => page.getByRole('button', { name: 'Try the sample' }).click();
  app.folder = join(app.documents, 'Sortes', 'The Salt Road');

  await trySample();
  await expect(page.getByRole('region', { name: 'Synthia', exact: true })).toContainText('Lockpicking');
  await expect(page.getByRole('group', { name: 'Ask the oracle' })).toBeVisible();
  await app.dice(2, 3, 5, 6);
  await page.keyboard.press('ControlOrMeta+2');
  await page.keyboard.type('His pipe is warm.');
  await app.expectFile(LATEST).toMatch(/been here before her\? .*2 3 5 6\) → \*\*Yes\*\*.*\n\nHis pipe is warm\./);

  await page.keyboard.press('ControlOrMeta+k');
  await fillAndEnter(page, 'another campaign');
  await trySample();
  await expect(app.editor).toContainText('His pipe is warm.');
  expect(app.list('..')).toEqual(['The Salt Road']);
});
