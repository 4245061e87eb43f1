/** `npm run screenshots` takes the manual's pictures, of the sample campaign in the real window. */
import { join } from 'node:path';
import { ROOT } from '../build/project.js';
import { Sortes } from './harness/sortes.ts';

const app = new Sortes('desktop');
const page = await app.start();

async function shoot(name: string, scheme: 'light' | 'dark'): Promise<void> {
  await app.scheme(scheme);
  await page.mouse.move(0, 0);
  await page.evaluate(() => document.fonts.ready);
  await page.screenshot({ path: join(ROOT, 'docs/pictures', `${name}.png`), animations: 'disabled' });
}

try {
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
} finally {
  await app.dispose();
}
