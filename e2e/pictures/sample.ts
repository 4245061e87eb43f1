import type { Sortes } from '../harness/sortes.ts';
import type { Shoot } from './take.ts';

export async function playTheSample(app: Sortes, shoot: Shoot): Promise<void> {
  const page = await app.start();
  await page.getByRole('button', { name: 'Try the sample' }).click();
  await page.locator('aside[aria-busy=false]').waitFor();
  await page.getByRole('group', { name: 'Ask the oracle' }).waitFor();
  await shoot('journal', 'light');

  await page.keyboard.press('ControlOrMeta+Shift+r');
  await page.getByRole('radio', { name: 'Full' }).check();
  await page.getByRole('slider', { name: 'Entry' }).fill('1');
  await page.locator('.here', { hasText: 'A debt in Harrow' }).waitFor();
  await shoot('reading', 'light');
  await page.keyboard.press('Escape');

  await app.dice(2, 3, 5, 6);
  await page.keyboard.press('ControlOrMeta+2');
  await page.keyboard.type('His glove lies on the strongbox. She kneels to the lock.');
  await page.keyboard.press('ControlOrMeta+j');
  await page.getByLabel('Weights').fill('haste +1');
  await shoot('check', 'dark');
}
