import type { Page } from '@playwright/test';

/** Types into the field that has the keyboard and each after it, with Tab between them and Enter at the end. */
export async function fillAndEnter(page: Page, ...texts: string[]) {
  for (const [at, text] of texts.entries()) {
    if (at > 0) await page.keyboard.press('Tab');
    await page.keyboard.type(text);
  }
  await page.keyboard.press('Enter');
}
