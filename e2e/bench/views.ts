/** The first time that each view is opened after a start, at ten million words. */
import type { Page } from '@playwright/test';
import { rest, type Rig } from './rig.ts';
import { pressByHand, timeUntil, type Sight } from './stopwatch.ts';

const ROUNDS = 3;

export async function timeViews(rig: Rig): Promise<void> {
  const profile = await rig.profile();
  for (let round = 0; round < ROUNDS; round++) {
    for (const size of ['XL', 'SXL'] as const) {
      const { page, times, close } = await rig.open(size, profile);
      await times();
      await (size === 'XL' ? tour(rig, page, round) : timeMap(rig, page));
      await close();
    }
  }
  await profile.close();
}

/** Notes the time from `key` to `sights`, once the page is at rest. */
export async function timeKey(rig: Rig, page: Page, name: string, key: string, ...sights: Sight[]): Promise<void> {
  await rest(page);
  rig.note(name, await timeUntil(page, () => pressByHand(page, key), ...sights));
}

/** Opens the palette on `words`, ready for Enter. */
export async function choose(page: Page, words: string): Promise<void> {
  await page.keyboard.press('ControlOrMeta+k');
  await page.keyboard.insertText(words);
  await page.waitForSelector('dialog [role=option]');
}

async function timeMap(rig: Rig, page: Page): Promise<void> {
  await timeKey(rig, page, 'A map, SXL', 'F7', { selector: '.map-party' });
  // A map that is left open would be there already at the next start.
  await page.keyboard.press('Shift+F4');
  await rest(page);
}

async function tour(rig: Rig, page: Page, round: number): Promise<void> {
  const { characters, notes, journal } = rig.campaigns.XL;
  const time = (name: string, key: string, ...sights: Sight[]) => timeKey(rig, page, `${name}, XL`, key, ...sights);
  const leave = () => page.keyboard.press('Escape');

  await time('The palette', 'ControlOrMeta+k', { selector: 'dialog [role=option]' });
  await leave();

  await choose(page, 'Odds');
  await time('The odds page', 'Enter', { selector: 'dialog .plot' });
  await leave();

  const lastTold = { selector: '[aria-label="The story so far"] article', text: journal.at(-1)!.title };
  await time('The story so far', 'ControlOrMeta+Shift+o', lastTold);
  await page.keyboard.press('Shift+F4');

  await choose(page, characters[0]!);
  await time(
    'A sheet',
    'Enter',
    { selector: 'main', text: 'Lockpicking' },
    { selector: 'main h1', text: characters[0] },
  );
  await choose(page, 'record');
  await time('A skill’s record', 'Enter', { selector: 'dialog', text: 'XP' });
  await leave();

  await choose(page, notes[1]!);
  await time('A note’s mentions', 'Enter', { selector: '[aria-label="In the journal"]', text: notes[1] });
  await page.waitForSelector('[aria-label=Seen][aria-busy=false]', { timeout: 120_000 });

  await choose(page, 'New entry');
  await page.keyboard.press('Enter');
  await page.getByRole('textbox', { name: 'Name' }).fill(`Evening ${round}`);
  await time('A new entry', 'Enter', { selector: 'main h1', text: `Evening ${round}` });
  await page.keyboard.insertText('The tide turns.');
}
