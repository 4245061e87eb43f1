/** What 1,000 names with no brackets cost in ten million words, beside a campaign as long that only has links. */
import type { Page } from '@playwright/test';
import { rest, type Rig } from './rig.ts';
import { timeKeys, timeUntil } from './stopwatch.ts';

/** A key differs by a fifth from one start to the next, so there are many starts, in both orders. */
const ROUNDS = 10;
const KEYS = 30;
const SUBJECTS = { XL: 'links alone', XN: '1,000 names' };
const ALL_FOUND = '[aria-label=Seen][aria-busy=false]';

export async function timeMentions(rig: Rig): Promise<void> {
  // Other parts leave XL at a new entry, where a key costs less than on a full page.
  rig.make('XL');
  const profile = await rig.profile();
  // The first round fills the cache.
  for (let round = 0; round <= ROUNDS; round++) {
    for (const size of round % 2 ? (['XN', 'XL'] as const) : (['XL', 'XN'] as const)) {
      const { page, times, close } = await rig.open(size, profile);
      const [editable, whole] = await times();
      await rest(page);
      if (round > 0) {
        rig.note(`Open, ${SUBJECTS[size]}`, editable!);
        rig.note(`Whole ledger, ${SUBJECTS[size]}`, whole!);
        rig.note(`Key, ${SUBJECTS[size]}`, ...(await timeKeys(page, KEYS)));
      }
      if (size === 'XN') await timeFinding(rig, page, round > 0 ? 'warm' : 'cold');
      if (size === 'XN' && round === ROUNDS) await timeNewName(rig, page);
      await close();
    }
  }
  await profile.close();
}

async function timeFinding(rig: Rig, page: Page, cache: string): Promise<void> {
  await page.keyboard.insertText(` ${rig.campaigns.XN.notes[1]}`);
  await rest(page);
  const follow = () => page.keyboard.press('Alt+Enter');
  rig.note(`Find 1,000 names, ${cache}`, await timeUntil(page, follow, { selector: ALL_FOUND }));
  await page.keyboard.press('Alt+End');
  await rest(page);
  rig.note('Key, 1,000 names all found', ...(await timeKeys(page, KEYS)));
}

/** With a note open beside the journal, a new name has the whole campaign read again at once. */
async function timeNewName(rig: Rig, page: Page): Promise<void> {
  await page.keyboard.insertText(` ${rig.campaigns.XN.notes[1]}`);
  await page.keyboard.press('Alt+Shift+Enter');
  await page.waitForSelector(ALL_FOUND);
  await page.keyboard.press('Escape');
  await page.keyboard.insertText(' met Quillon');
  await rest(page);
  const make = () => page.keyboard.press('ControlOrMeta+Alt+p');
  rig.note('Make a page among 1,000 names', await timeUntil(page, make, { selector: '.notice', text: 'Quillon' }));
  while (!(await page.locator(ALL_FOUND).count())) {
    rig.note('Key while a new name is looked for', ...(await timeKeys(page, 5)));
  }
}
