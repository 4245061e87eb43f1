/** Everything else that a player waits for in the window. */
import { join } from 'node:path';
import type { Page } from '@playwright/test';
import type { Size } from './campaigns.ts';
import { rest, type Rig } from './rig.ts';
import { timeUntil, type Sight } from './stopwatch.ts';

export async function timeWaits(rig: Rig): Promise<void> {
  const profile = await rig.profile();
  for (const size of ['S', 'L', 'XL'] as const) {
    const { page, times, close } = await rig.open(size, profile);
    await times();
    await timeExports(rig, page, size);
    if (size !== 'L') await timeTheRest(rig, page, size);
    await close();
  }
  await profile.close();
}

const notice = (text: string): Sight => ({ selector: '.notice', text });

async function timeExports(rig: Rig, page: Page, size: Size): Promise<void> {
  for (const [format, extension] of [
    ['Markdown', 'md'],
    ['HTML', 'html'],
    ['EPUB', 'epub'],
  ]) {
    for (let round = 0; round < (size === 'L' ? 3 : 1); round++) {
      const file = join(rig.computer.root, `${size}-${round}.${extension}`);
      await page.keyboard.press('ControlOrMeta+Shift+E');
      await page.getByRole('radio', { name: format, exact: true }).check();
      await page.getByRole('textbox', { name: 'Save as' }).fill(file);
      await rest(page);
      rig.note(`Export ${size} as ${format}`, await timeUntil(page, () => page.keyboard.press('Enter'), notice(file)));
    }
  }
}

async function timeTheRest(rig: Rig, page: Page, size: Size): Promise<void> {
  const { characters, tables, sought } = rig.campaigns[size];
  const time = async (name: string, key: string, ...sights: Sight[]) => {
    await rest(page);
    rig.note(`${name}, ${size}`, await timeUntil(page, () => page.keyboard.press(key), ...sights));
  };
  const choose = async (words: string) => {
    await page.keyboard.press('ControlOrMeta+k');
    await page.keyboard.insertText(words);
  };
  const leave = () => page.keyboard.press('Escape');

  await time('Palette', 'ControlOrMeta+k', { selector: 'dialog [role=option]' });
  await leave();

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

  await choose('Odds');
  await time('Odds page', 'Enter', { selector: 'dialog .plot' });
  await leave();

  await choose('next tab');
  await time('History tab', 'Enter', { selector: '[role=tabpanel][aria-label=History] section' });
  await choose('Earlier versions');
  await time('Earlier versions', 'Enter', { selector: 'dialog' });
  await leave();

  await choose(characters[0]!);
  await time('A character’s sheet', 'Enter', { selector: 'main h1', text: characters[0] });
  await choose('next tab');
  await time('Backlinks', 'Enter', { selector: '[role=tabpanel][aria-label=Links] li' });
  await choose('next tab');
  await page.keyboard.press('Enter');
  await choose('record');
  await time('A skill’s record', 'Enter', { selector: 'dialog', text: 'XP' });
  await leave();

  await choose(sought);
  await time('First search', 'Enter', { selector: '[aria-label=Found] [role=option]' });
  await leave();

  await page.keyboard.press('F2');
  await page.keyboard.insertText('Renamed One');
  await time('Rename a character everywhere', 'Enter', notice('Renamed'));

  await choose('New entry');
  await page.keyboard.press('Enter');
  await time('New entry', 'Enter', { selector: 'main h1', text: 'Untitled' });

  await choose('Back up');
  await page.keyboard.press('Enter');
  await page.getByRole('textbox', { name: 'Save as' }).fill(join(rig.computer.root, `${size}.zip`));
  await time('Back up', 'Enter', notice('Backed up'));
}
