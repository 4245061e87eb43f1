/** Typing, rolling, making moves, drawing cards, turning pages and searching. */
import type { Page } from '@playwright/test';
import type { Size } from './campaigns.ts';
import { rest, type Rig } from './rig.ts';
import { installStopwatch, pressByHand, timeKeys, timeUntil, type Sight } from './stopwatch.ts';

const KEYS = 80;
const ACTS = 6;
const ROUNDS = 3;
const PAUSE_MS = 300;

export async function timePlay(rig: Rig): Promise<void> {
  const profile = await rig.profile();
  for (let round = 0; round < ROUNDS; round++) {
    for (const subject of ['L', 'floor', 'XL', 'SL', 'SXL', 'floor X', 'X', 'TiddlyWiki'] as const) {
      const { page, times, close } = await rig.open(subject, profile);
      await times();
      await rest(page);
      if (subject === 'TiddlyWiki') await playWiki(rig, page);
      else rig.note(`Key ${subject}`, ...(await timeKeys(page, KEYS)));
      if (subject === 'L') await typeInTwoPanes(rig, page);
      if (subject === 'L' || subject === 'XL') await playOwnRules(rig, page, subject, subject);
      if (subject === 'SL' || subject === 'SXL') await playStarforged(rig, page, subject);
      await close();
    }
  }
  await profile.close();

  for (const size of ['L', 'SL'] as const) {
    const [{ page }, name] = [await rig.openWindow(size), `${size} in Electron`];
    await rest(page);
    rig.note(`Key ${name}`, ...(await timeKeys(page, KEYS)));
    await (size === 'L' ? playOwnRules(rig, page, size, name) : playStarforged(rig, page, name));
    await rig.computer.close();
  }
}

const press = (page: Page, key: string) => () => pressByHand(page, key);

/** Types in the journal with a character's sheet beside it. */
async function typeInTwoPanes(rig: Rig, page: Page): Promise<void> {
  await page.keyboard.press('ControlOrMeta+k');
  await page.keyboard.insertText(rig.campaigns.L.characters[0]!);
  await page.getByRole('option', { selected: true, name: rig.campaigns.L.characters[0] }).waitFor();
  await page.keyboard.press('Shift+Enter');
  await page.waitForSelector('[aria-label=Beside] .cm-content:focus');
  await page.keyboard.press('Escape');
  await rest(page);
  rig.note('Key L, two panes', ...(await timeKeys(page, KEYS)));
  await page.keyboard.press('Shift+F4');
}

async function playOwnRules(rig: Rig, page: Page, size: Size, name: string): Promise<void> {
  await page.keyboard.press('Enter');
  for (let count = 0; count < ACTS; count++) {
    const question = `Is door ${Date.now()} barred?`;
    await page.keyboard.insertText(question);
    await page.waitForTimeout(PAUSE_MS);
    const mark = { selector: '.cm-mark', text: question };
    rig.note(`Roll ${name}`, await timeUntil(page, press(page, 'ControlOrMeta+2'), mark));
  }

  for (const { title, firstBeat } of rig.campaigns[size].journal.slice(-1 - ACTS, -1).reverse()) {
    await page.waitForTimeout(PAUSE_MS);
    const shown = [
      { selector: '.cm-content', text: firstBeat },
      { selector: 'aside', text: title },
    ];
    rig.note(`Switch entry ${name}`, await timeUntil(page, press(page, 'Alt+PageUp'), ...shown));
  }
  await page.keyboard.press('Alt+End');

  await page.keyboard.press('ControlOrMeta+Shift+F');
  await page.getByRole('combobox', { name: 'Search the campaign' }).waitFor();
  await rest(page);
  await timeSearch(rig, page, `Search ${name}`, '[aria-label=Found][aria-busy=false] [role=option]');
  await page.keyboard.press('Escape');
}

/** Times the Enter that sends each form. */
async function playStarforged(rig: Rig, page: Page, name: string): Promise<void> {
  const send = async (...sights: Sight[]) => {
    await page.waitForSelector('[data-form]');
    await page.waitForTimeout(PAUSE_MS);
    return timeUntil(page, press(page, 'Enter'), ...sights);
  };
  await page.keyboard.press('Enter');
  for (let count = 0; count < ACTS; count++) {
    const attempt = `She leaps gap ${Date.now()}`;
    await page.keyboard.insertText(`${attempt}. `);
    await page.keyboard.type('/face');
    await page.getByRole('option', { selected: true, name: 'Face Danger' }).waitFor();
    await page.keyboard.press('Enter');
    rig.note(`Move ${name}`, await send({ selector: '.cm-mark', text: attempt }));
  }

  const deck = 'aside [aria-label="Playing cards"]';
  for (let count = 0; count < ACTS; count++) {
    const text = `${Number(/(\d+) left/.exec((await page.textContent(deck))!)![1]) - 1} left`;
    await page.keyboard.press('ControlOrMeta+Shift+c');
    rig.note(`Card ${name}`, await send({ selector: '.cm-mark', text }, { selector: deck, text }));
  }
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
}

/** Times the key that turns a search with no results into one that has some. */
async function timeSearch(rig: Rig, page: Page, name: string, selector: string): Promise<void> {
  await page.keyboard.type(rig.campaigns.L.sought, { delay: 120 });
  for (let count = 0; count < ACTS; count++) {
    await page.keyboard.press('q');
    await page.waitForSelector(selector, { state: 'detached' });
    await page.waitForTimeout(500);
    rig.note(name, await timeUntil(page, () => page.keyboard.press('Backspace'), { selector }));
  }
}
