/** Everything else that a player waits for in the window. */
import { rmSync } from 'node:fs';
import { join } from 'node:path';
import type { Page } from '@playwright/test';
import type { Size } from './campaigns.ts';
import { rest, type Rig } from './rig.ts';
import { timeKeys, timeUntil, type Sight } from './stopwatch.ts';
import { choose, timeKey } from './views.ts';

const ROUNDS = 3;
const EXPORTS = 3;

export async function timeWaits(rig: Rig): Promise<void> {
  const profile = await rig.profile();
  // The subjects take turns, so that a slow minute on the machine falls on them all.
  for (let round = 1; round <= ROUNDS; round++) {
    for (const subject of ['TiddlyWiki', 'L', 'XL'] as const) {
      const { page, times, close } = await rig.open(subject, profile);
      await times();
      await (subject === 'TiddlyWiki' ? exportWiki(rig, page) : timeExports(rig, page, subject));
      if (subject === 'XL' && round === ROUNDS) await timeTheRest(rig, page);
      await close();
    }
  }
  await profile.close();
}

const notice = (text: string): Sight => ({ selector: '.notice', text });

/** The page's own "Export as static HTML", of every entry. */
async function exportWiki(rig: Rig, page: Page): Promise<void> {
  const script = `(() => {
    const start = performance.now();
    const variables = { exportFilter: '[tag[journal]]' };
    const html = $tw.wiki.renderTiddler('text/plain', '$:/core/templates/exporters/StaticRiver', { variables });
    return html.length > 5e6 ? performance.now() - start : NaN;
  })()`;
  for (let round = 0; round < EXPORTS; round++) {
    await rest(page);
    rig.note('Export TiddlyWiki as HTML', await page.evaluate<number>(script));
  }
}

async function timeExports(rig: Rig, page: Page, size: Size): Promise<void> {
  for (const [format, extension] of [
    ['Markdown', 'md'],
    ['HTML', 'html'],
    ['EPUB', 'epub'],
  ]) {
    for (let round = 0; round < EXPORTS; round++) {
      const file = join(rig.computer.root, `${size}-${Date.now()}.${extension}`);
      await page.keyboard.press('ControlOrMeta+Shift+E');
      await page.getByRole('radio', { name: format, exact: true }).check();
      await page.getByRole('textbox', { name: 'Save as' }).fill(file);
      await rest(page);
      rig.note(`Export ${size} as ${format}`, await timeUntil(page, () => page.keyboard.press('Enter'), notice(file)));
      rmSync(file);
    }
  }
}

async function timeTheRest(rig: Rig, page: Page): Promise<void> {
  const { characters, tables, sought } = rig.campaigns.XL;
  const time = (name: string, key: string, ...sights: Sight[]) => timeKey(rig, page, `${name}, XL`, key, ...sights);
  const leave = () => page.keyboard.press('Escape');

  await time('Check form', 'ControlOrMeta+j', { selector: '[data-form]' });
  await page.keyboard.press('5');
  await time('A check, its XP and the panel', 'Enter', { selector: '[role=log]', text: 'XP' });

  await page.keyboard.type('{');
  await page.getByRole('option').first().waitFor();
  await page.keyboard.type(tables[0]!.slice(0, -1));
  await rest(page);
  await page.keyboard.press('Escape');
  await time('Table search', tables[0]!.at(-1)!, { selector: '.cm-tooltip [aria-selected]', text: tables[0] });
  await time('Table roll', 'Enter', { selector: '[role=log]', text: tables[0] });

  await choose(page, 'next tab');
  await time('History tab', 'Enter', { selector: '[role=tabpanel][aria-label=History] section' });
  await choose(page, 'Earlier versions');
  await time('Earlier versions', 'Enter', { selector: 'dialog' });
  await leave();

  await choose(page, sought);
  await time('First search', 'Enter', { selector: '[aria-label=Found] [role=option]' });
  await leave();

  await choose(page, 'Back up');
  await page.keyboard.press('Enter');
  await page.getByRole('textbox', { name: 'Save as' }).fill(join(rig.computer.root, 'XL.zip'));
  await time('Back up', 'Enter', notice('Backed up'));

  await choose(page, characters[0]!);
  await page.keyboard.press('Enter');
  await page.locator('main h1', { hasText: characters[0] }).waitFor();
  await page.keyboard.press('F2');
  await page.keyboard.insertText('Renamed One');
  await time('Rename a character, until play goes on', 'Enter', notice('Renamed'));
  const began = performance.now();
  await page.keyboard.press('Alt+End');
  rig.note('Key while links are rewritten, XL', ...(await timeKeys(page, 20)));
  await page.waitForSelector('[data-renaming]', { state: 'detached', timeout: 300_000 });
  rig.note('Rewriting its links in the background, XL', performance.now() - began);
}
