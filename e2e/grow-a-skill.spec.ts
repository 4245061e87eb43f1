import type { Page } from '@playwright/test';
import { expect, test } from './app.ts';
import { fillAndEnter } from './testing/fields.ts';
import { STAMPS, unstamped } from './testing/stamps.ts';

const ILSE = `A drover.

> **Skill:** Riding (starts with 950 XP) → **Novice**

> **Skill:** Lockpicking → **Journeyman**

> **Stat:** Poise → **2**
`;
const FORD = 'journal/001 The ford.md';
const PASS = 'journal/002 The pass.md';

const skillRow = (page: Page, name: string) =>
  page.getByRole('region', { name: 'Ilse', exact: true }).getByRole('listitem', { name, exact: true });

async function choose(page: Page, item: string) {
  await page.getByRole('menuitem', { name: item, exact: true }).click();
}

/** Chooses from the menu of the last mark before the cursor. */
async function amend(page: Page, item: string) {
  await page.keyboard.press('ControlOrMeta+m');
  await choose(page, item);
}

test('a skill grows from Novice to Apprentice by play, and its record holds', async ({ app }) => {
  let page = await app.start({ 'characters/Ilse.md': ILSE, [FORD]: 'The river is low.', [PASS]: 'She rides on.' });
  const riding = () => skillRow(page, 'Riding');
  const promotion = page.getByRole('region', { name: 'Promotion' });
  await expect(riding()).toContainText('950 of 1,000 XP');

  await test.step('a check and its award take six keys, and 0 is a challenge of ten', async () => {
    await app.dice(6, 7, 3);
    await page.keyboard.press('ControlOrMeta+j');
    await page.keyboard.type('ri');
    await page.keyboard.press('Tab');
    await page.keyboard.type('0');
    await expect(page.getByRole('form', { name: 'Check' })).toContainText(/46%\s+Novice 2d12 · needs 14/);
    await page.keyboard.press('Enter');
    await app
      .expectFile(PASS)
      .toContain('[[Ilse]]: Riding (attempt: She rides on, Novice 2d12, needs 14: 6 7 = 13) → **Near miss**');
    await app.expectFile(PASS).toContain('[[Ilse]]: Riding (challenge 10 × d4: 3) → **+30**');
    await expect(riding()).toContainText(/980 of 1,000 XP\s+·\s+insight on the next try/);
  });

  await test.step('the award that crosses the threshold promotes, and the curves are offered again', async () => {
    await app.dice(6, 6, 5, 4);
    await riding().getByRole('button', { name: 'Roll Riding' }).click();
    await page.keyboard.type('6');
    await app.expectAccessible();
    await page.keyboard.press('Enter');
    await expect(promotion).toBeVisible();
    await expect(app.editor).toBeFocused();
    await app.expectFile(PASS).toMatch(/6 6 \+ 2 = 14\) → \*\*Success[^]*\+24[^]*\*\*Apprentice\*\*/);
    await expect(promotion.getByRole('row', { name: 'Any success 45.8% 45.0%' })).toBeVisible();
    await app.expectAccessible();
    await promotion.getByRole('radio', { name: /Mastery pays/ }).check();
    await expect(promotion.getByRole('row', { name: 'Any success 45.8% 55.0%' })).toBeVisible();
    await app.expectFile('campaign.md').toContain('curve: mastery-pays');
  });

  await test.step('one undo takes back the check, the award and the promotion, and redo brings the same dice', async () => {
    const played = app.read(PASS);
    await app.editor.press('ControlOrMeta+z');
    await expect(riding()).toContainText(/Novice 2d12[^]*980 of 1,000 XP\s+·\s+insight/);
    await expect(promotion).toBeHidden();
    await app.expectFile(PASS).not.toContain('Success');
    await page.keyboard.press('ControlOrMeta+Shift+Z');
    await expect(riding()).toContainText(/Apprentice 2d10[^]*1,004 of 3,000 XP/);
    await app.expectFile(PASS).toBe(played);
  });

  await test.step('after a restart, an earlier entry shows the earlier tier', async () => {
    page = await app.restart();
    await expect(riding()).toContainText(/Apprentice 2d10[^]*1,004 of 3,000 XP/);
    await page.keyboard.press('Alt+PageUp');
    await expect(riding()).toContainText(/Novice 2d12[^]*950 of 1,000 XP/);
    await page.keyboard.press('Alt+PageDown');
    await expect(riding()).toContainText('1,004 of 3,000 XP');
  });

  await test.step('a pasted recap leaves the XP as it was', async () => {
    await page.keyboard.press('ControlOrMeta+End');
    await app.editor.evaluate((editor, recap) => {
      const clipboardData = new DataTransfer();
      clipboardData.setData('text/plain', `\n\n${recap}`);
      editor.dispatchEvent(new ClipboardEvent('paste', { clipboardData, bubbles: true, cancelable: true }));
    }, app.read(PASS));
    await app.expectFile(PASS).toMatch(/\+24[^]*\+24/);
    await expect(riding()).toContainText('1,004 of 3,000 XP');
  });

  await test.step('so does renaming the skill, which refuses a name that is taken, and renaming the character', async () => {
    await riding().getByRole('button', { name: 'Riding', exact: true }).click();
    await choose(page, 'Fix the name everywhere…');
    await fillAndEnter(page, 'lockpicking');
    await expect(page.getByRole('alert')).toContainText('already among the skills of Ilse');
    await page.getByRole('textbox', { name: 'Name' }).fill('Horsemanship');
    await page.keyboard.press('Enter');
    await expect(skillRow(page, 'Horsemanship')).toContainText('1,004 of 3,000 XP');
    await app.expectFile(PASS).not.toContain('Riding');

    await page.getByRole('button', { name: 'More about Ilse' }).click();
    await choose(page, 'Open the sheet');
    await expect(page.getByRole('textbox', { name: 'Title' })).toHaveValue('Ilse');
    await page.getByRole('textbox', { name: 'Title' }).fill('Ilse "Ash" Venn');
    await page.keyboard.press('Enter');
    await app.expectFile(PASS).toContain('[[Ilse Ash Venn|Ilse "Ash" Venn]]: Horsemanship');
    await expect(page.getByRole('region', { name: 'Sheet' })).toContainText('1,004 of 3,000 XP');
  });

  await test.step('the record tells it all, and leads to each line', async () => {
    await page.getByRole('button', { name: 'The record' }).click();
    const record = page.getByRole('dialog');
    await expect(record.getByRole('img', { name: 'XP across the campaign, from 950 to 1,004' })).toBeVisible();
    await expect(record).toContainText(/1 of 2 checks succeeded \(50%\),\s+where the odds expected 54%/);
    await expect(record.getByRole('list', { name: 'Checks and awards' }).getByRole('listitem')).toHaveCount(6);
    await app.expectAccessible();
    await record.getByRole('button', { name: 'Apprentice in entry 2, The pass' }).click();
    await expect(page.getByRole('textbox', { name: 'Title' })).toHaveValue('The pass');
    const { stdout } = await app.cli('export', app.folder);
    expect(stdout).toContain('Horsemanship: Apprentice 2d10, 1,004 XP');
    expect(stdout).toContain('Novice at the start; Apprentice in entry 2, The pass; 1 success in 2 checks');
  });
});

test('a check is weighed, softened, overruled, edited and rerolled', async ({ app }) => {
  const page = await app.start({ 'characters/Ilse.md': ILSE, [FORD]: 'The lock is old.' });
  const form = page.getByRole('form', { name: 'Check' });
  const locks = skillRow(page, 'Lockpicking');
  const lastLine = () => unstamped(app.read(FORD)).trim().split('\n').at(-1);
  const lastMark = () => expect.poll(() => lastLine()?.replace(/^.*\]\]: /, ''), { intervals: [50] });

  await test.step('named weights, the quick rating, a stat, another tier and real dice', async () => {
    await expect(locks).toBeVisible();
    await page.keyboard.press('ControlOrMeta+j');
    await fillAndEnter(page, 'lo', '', 'smoke +2, haste');
    await expect(form.getByRole('alert')).toContainText('“haste” needs a whole amount');
    await page.keyboard.type(' +1');
    await form.getByLabel('Situation').selectOption('−1 easier');
    await form.getByRole('combobox', { name: 'Stat' }).selectOption('Poise +2');
    await form.getByText('Another tier, real dice').click();
    await form.getByLabel('Tier for this roll').selectOption('Expert 2d6');
    await expect(form.getByRole('status')).toContainText(/42%\s+Expert 2d6 · needs 8/);
    await form.getByRole('textbox', { name: 'Real dice' }).fill('1 7');
    await page.keyboard.press('Enter');
    await expect(form.getByRole('alert')).toContainText('A d6 cannot show 7.');
    await form.getByRole('textbox', { name: 'Real dice' }).fill('1 1');
    await page.keyboard.press('Enter');
    await lastMark().toBe(
      'Lockpicking (attempt: The lock is old, as Expert 2d6, smoke +2, haste +1, situation −1, stat: Poise −2, needs 8: 1 1 = 2) → **Catastrophe**',
    );
  });

  await test.step('what is pending follows the result that stands', async () => {
    await page.getByRole('button', { name: 'Rattle nerves' }).click();
    await expect(locks).toContainText('rattled nerves on the next try');
    await amend(page, 'Soften');
    await lastMark().toContain('→ ~~Catastrophe~~ **Failure**');
    await expect(locks).not.toContainText('next try');
    await amend(page, 'Overrule…');
    await page.keyboard.press('ArrowRight');
    await page.keyboard.press('Enter');
    await expect(locks).toContainText('insight on the next try');
    await page.keyboard.press('ControlOrMeta+z');
    await page.keyboard.press('ControlOrMeta+z');
    await expect(locks).toContainText('rattled nerves on the next try');
  });

  await test.step('the next try remembers the skill and weights, and spends the nerves', async () => {
    await app.dice(5, 6);
    await page.keyboard.press('ControlOrMeta+End');
    await page.keyboard.type('/check');
    await page.getByRole('option', { name: /Roll a skill check/ }).click();
    await expect(form.getByRole('textbox', { name: 'Skill' })).toBeFocused();
    await page.keyboard.press('Enter');
    await lastMark().toContain(
      'Journeyman 2d8, smoke +2, haste +1, situation −1, nerves: +2, stat: Poise −2, needs 12',
    );
    await expect(locks).toContainText('insight on the next try');
  });

  await test.step('an edit keeps the dice, and a reroll keeps the choices and the stamp', async () => {
    const stamps = app.read(FORD)?.match(STAMPS);
    await amend(page, 'Edit…');
    await form.getByRole('textbox', { name: 'Weights' }).fill('smoke +2');
    await page.keyboard.press('Enter');
    await lastMark().toContain('nerves: +2, stat: Poise −2, needs 11: 5 6 = 11) → **Success**');
    await app.dice(8, 8);
    await amend(page, 'Reroll');
    await lastMark().toContain('nerves: +2, stat: Poise −2, needs 11: 8 8 = 16) → **Critical success**');
    expect(app.read(FORD)?.match(STAMPS)).toEqual(stamps);
  });

  await test.step('a check without a challenge offers its award, whose promotion follows an overruling', async () => {
    await app.dice(2);
    await page.getByRole('button', { name: 'Award XP…' }).last().click();
    await fillAndEnter(page, '7');
    await lastMark().toBe('Lockpicking (challenge 7 × d4: 2) → **+14**');
    await amend(page, 'Overrule…');
    await page.emulateMedia({ reducedMotion: 'reduce' });
    await fillAndEnter(page, '4000');
    await lastMark().toBe('Lockpicking → **Expert**');
    const promotion = page.getByRole('region', { name: 'Promotion' });
    await expect(promotion).toHaveCSS('animation-name', 'none');
    await promotion.getByRole('button', { name: 'Close' }).click();
    await app.dice(4);
    await locks.getByRole('button', { name: '7,000 of 15,000 XP' }).click();
    await amend(page, 'Reroll');
    await lastMark().toBe('Lockpicking (challenge 7 × d4: 4) → **+28**');
    await expect(locks).toContainText(/Journeyman 2d8[^]*3,028 of 7,000 XP/);
  });

  await test.step('a check that is given to another skill takes its award along', async () => {
    await page.keyboard.press('ArrowUp');
    await amend(page, 'Edit…');
    await form.getByRole('textbox', { name: 'Skill' }).fill('Riding');
    await page.keyboard.press('Enter');
    await expect(skillRow(page, 'Riding')).toContainText('978 of 1,000 XP');
    await expect(locks).toContainText('3,000 of 7,000 XP');
    await page.keyboard.press('ControlOrMeta+z');
  });

  await test.step('XP is set outright, and a skill is demoted and honed, each with a reason', async () => {
    await page.keyboard.press('ControlOrMeta+End');
    const change = async (item: string) => {
      await locks.getByRole('button', { name: 'Lockpicking', exact: true }).click();
      await choose(page, item);
    };
    await change('Award or set XP…');
    await page.getByRole('radio', { name: 'Set the total' }).check();
    await page.getByRole('spinbutton', { name: 'Total' }).fill('2500');
    await page.keyboard.press('Enter');
    await lastMark().toBe('Lockpicking (now 2,500) → **−528**');
    await change('Promote or demote…');
    await page.keyboard.press('ArrowLeft');
    await fillAndEnter(page, '', 'years away');
    await lastMark().toBe('Lockpicking (years away) → **Apprentice**');
    await change('Hone…');
    await fillAndEnter(page, '-1', 'a broken hand');
    await lastMark().toBe('Lockpicking (now −1, a broken hand) → **−1**');
    await expect(locks).toContainText(/Apprentice 2d10[^]*2,500 of 3,000 XP\s+·\s+honing −1/);
  });

  await test.step('changing a setting changes no old mark', async () => {
    const before = app.read(FORD);
    await page.keyboard.press('ControlOrMeta+,');
    const settings = page.getByRole('dialog', { name: 'Settings' });
    await settings.getByRole('tab', { name: 'Skills' }).click();
    await settings.getByRole('radio', { name: /Fixed threshold/ }).check();
    await settings.getByRole('spinbutton', { name: 'Apprentice' }).fill('9000');
    await expect(settings.getByRole('alert')).toContainText('higher than the one before');
    await settings.getByRole('radio', { name: /60 evenings a fifth/ }).check();
    await app.expectAccessible();
    await page.keyboard.press('Escape');
    await expect(locks).toContainText(/Apprentice 2d10[^]*2,500 XP[^]*ready for Journeyman/);
    await page.keyboard.press('ControlOrMeta+j');
    await expect(form.getByRole('status')).toContainText('needs 7');
    await app.expectFile('campaign.md').toContain('thresholds: [200, 600, 1400, 3000]');
    expect(app.read(FORD)).toBe(before);
  });
});
