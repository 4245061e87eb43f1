/** Typing, rolling, turning pages and searching. */
import type { Page } from '@playwright/test';
import { rest, type Rig } from './rig.ts';
import { installStopwatch, timeKeys, timeUntil } from './stopwatch.ts';

const KEYS = 80;
const ROUNDS = 2;

export async function timePlay(rig: Rig): Promise<void> {
  const profile = await rig.profile();
  for (let round = 0; round < ROUNDS; round++) {
    for (const subject of ['floor', 'S', 'L', 'XL', 'floor X', 'X', 'TiddlyWiki'] as const) {
      const { page, times, close } = await rig.open(subject, profile);
      await times();
      await rest(page);
      if (subject === 'TiddlyWiki') await playWiki(rig, page);
      else {
        rig.note(`Key ${subject}`, ...(await timeKeys(page, KEYS)));
        if (subject === 'L' || subject === 'XL') await playSortes(rig, page, subject);
      }
      await close();
    }
  }
  await profile.close();

  const { page } = await rig.openWindow('L');
  await rest(page);
  rig.note('Key L in Electron', ...(await timeKeys(page, KEYS)));
  await playSortes(rig, page, 'L in Electron');
  await rig.computer.close();
}

async function playSortes(rig: Rig, page: Page, subject: string): Promise<void> {
  const press = (key: string) => () => page.keyboard.press(key);
  await page.keyboard.press('Enter');
  for (let count = 0; count < 10; count++) {
    const question = `Is door ${Date.now()} barred?`;
    await page.keyboard.insertText(question);
    await page.waitForTimeout(300);
    rig.note(
      `Roll ${subject}`,
      await timeUntil(page, press('ControlOrMeta+2'), { selector: '.cm-mark', text: question }),
    );
  }

  for (let count = 0; count < 10; count++) {
    await page.waitForTimeout(300);
    const number = Number(/Entry (\d+)/.exec((await page.locator('main header').first().textContent())!)![1]) - 1;
    const shown = [
      { selector: 'main header', text: `Entry ${number} ` },
      { selector: 'aside', text: 'As of' },
    ];
    rig.note(`Switch entry ${subject}`, await timeUntil(page, press('Alt+PageUp'), ...shown));
  }
  await page.keyboard.press('Alt+End');

  await page.keyboard.press('ControlOrMeta+Shift+F');
  const field = page.getByRole('combobox', { name: 'Search the campaign' });
  await field.waitFor();
  await rest(page);
  await timeSearch(rig, page, `Search ${subject}`, '[aria-label=Found][aria-busy=false] [role=option]');
  await page.keyboard.press('Escape');
}

async function playWiki(rig: Rig, page: Page): Promise<void> {
  const frame = page.frames().at(-1)!;
  // It writes its editor's frame afresh, which drops every listener.
  await frame.evaluate(installStopwatch, []);
  await frame.locator('textarea').press('ControlOrMeta+End');
  rig.note('Key TiddlyWiki', ...(await timeKeys(page, KEYS, frame)));

  await page.locator('.tc-search input').click();
  await rest(page);
  await timeSearch(rig, page, 'Search TiddlyWiki', '.tc-search-results .tc-menu-list-item');

  // The page's own "Export as static HTML", of every entry.
  const script = `(() => {
    const start = performance.now();
    const variables = { exportFilter: '[tag[journal]]' };
    const html = $tw.wiki.renderTiddler('text/plain', '$:/core/templates/exporters/StaticRiver', { variables });
    return html.length > 5e6 ? performance.now() - start : NaN;
  })()`;
  rig.note('Export TiddlyWiki as HTML', await page.evaluate<number>(script));
}

/** Times the key that turns a search with no results into one that has some. */
async function timeSearch(rig: Rig, page: Page, name: string, selector: string): Promise<void> {
  await page.keyboard.type(rig.campaigns.L.sought, { delay: 120 });
  for (let count = 0; count < 8; count++) {
    await page.keyboard.press('q');
    await page.waitForSelector(selector, { state: 'detached' });
    await page.waitForTimeout(500);
    rig.note(name, await timeUntil(page, () => page.keyboard.press('Backspace'), { selector }));
  }
}
