import type { Page } from '@playwright/test';
import { expect, test } from './app.ts';
import { fillAndEnter } from './testing/fields.ts';
import { unstamped } from './testing/stamps.ts';

const FIRST = 'journal/001 The bell.md';
const MINUTE = 60_000;

/** Moves the page's clock on, as if the player had sat thinking. */
async function pass(page: Page, milliseconds: number) {
  await page.evaluate((by) => {
    const before = Date.now;
    Date.now = () => before() + by;
  }, milliseconds);
}

test('an evening runs from Hook to Cliffhanger, and the next opens from it', async ({ app }) => {
  let page = await app.start({
    'characters/Synthia.md': '> **Skill:** Lockpicking → **Novice**\n',
    'notes/Old Mill.md': '',
    [FIRST]: '',
  });
  const tracker = () => page.getByRole('navigation', { name: 'Beats' });
  const form = (name: string) => page.getByRole('form', { name });

  await test.step('the Hook is one key away, and only time at play counts', async () => {
    await expect(tracker().getByRole('button', { name: 'Next: Hook' })).toBeVisible();
    await expect(app.editor).toBeFocused();
    await page.keyboard.press('ControlOrMeta+]');
    await fillAndEnter(page, 'The bell rings', 'Who rang it?');
    await expect(tracker()).toContainText('Who rang it?');
    for (const minutes of [4, 4, 4, 45, 4, 4, 4, 4]) {
      await pass(page, minutes * MINUTE);
      await page.keyboard.press('Shift');
    }
    await expect(tracker().getByRole('button', { name: 'Hook 28 of 30 min' })).toBeVisible();
    await pass(page, 3 * MINUTE);
    await page.keyboard.type('She runs.');
    await expect(page.getByText('This beat has run 31 minutes.')).toBeVisible();
    await expect(app.editor).toBeFocused();
  });

  await test.step('the time survives a restart', async () => {
    page = await app.restart();
    await expect(tracker().getByRole('button', { name: 'Hook 31 of 30 min' })).toBeVisible();
    await expect(app.editor).toBeFocused();
  });

  await test.step('ending a scene shows the three tests', async () => {
    await page.keyboard.press('ControlOrMeta+[');
    await expect(form('End the scene').getByRole('radio')).toHaveCount(3);
    await fillAndEnter(page, 'The ferryman');
    await expect(tracker()).toContainText('Next: Info');
  });

  await test.step('two beats alike get a note, and are not refused', async () => {
    await page.keyboard.press('ControlOrMeta+]');
    await fillAndEnter(page, 'His story', 'Why?');
    await page.keyboard.type('## Info: The mill\n');
    await expect(tracker()).toContainText('Two Info beats in a row');
    await page.keyboard.insertText(
      '\nShe sleeps at [[Old Mill]].\n\n> **Fact:** The river is cursed\n\n> **XP:** [[Synthia]]: Lockpicking → **+18**\n\n',
    );
  });

  await test.step('a thread and a clock are kept in the panel', async () => {
    const panel = page.getByRole('region', { name: 'Threads' });
    const choose = async (button: string, item: string) => {
      await panel.getByRole('button', { name: button, exact: true }).click();
      await page.getByRole('menuitem', { name: item }).click();
    };
    for (const name of ['Find the ledger', 'Pay the ferryman']) {
      await choose('Add a thread or clock', 'New thread');
      await fillAndEnter(page, name);
    }
    await choose('Pay the ferryman', 'Resolve');
    await expect(panel).toContainText('1 closed');

    await choose('Add a thread or clock', 'New clock');
    await fillAndEnter(page, 'The wacth', '2');
    await panel.getByRole('button', { name: 'Tick The wacth' }).click();
    await panel.getByRole('button', { name: 'Tick The wacth' }).click();
    await expect(page.getByText('“The wacth” is full.')).toBeVisible();
    await panel.getByRole('button', { name: 'Tick back The wacth' }).click();
    await choose('The wacth', 'Fix the name everywhere');
    await fillAndEnter(page, 'The watch');
    await expect(panel.getByRole('listitem').filter({ hasText: 'The watch' })).toContainText('1 of 2');
    await expect(app.editor, 'the open entry follows').not.toContainText('wacth');
    await page.getByRole('button', { name: 'Undo', exact: true }).click();
    await expect(app.editor).toContainText('The wacth');
    await choose('The wacth', 'Fix the name everywhere');
    await fillAndEnter(page, 'The watch');
    await expect(page.getByRole('form')).toBeHidden();
    await expect(app.editor).not.toContainText('wacth');
  });

  await test.step('the Climax lists the answers so far, and a Cliffhanger closes the run', async () => {
    await app.editor.press('ControlOrMeta+End');
    await page.keyboard.press('ControlOrMeta+]');
    await form('Next beat').getByRole('radio', { name: 'Climax' }).check();
    await expect(form('Next beat').getByRole('listitem')).toHaveText([
      /bell rings\s*The ferryman/,
      /Why\?/,
      /The mill/,
    ]);
    await app.expectAccessible();
    await form('Next beat').getByRole('textbox', { name: 'Title' }).focus();
    await fillAndEnter(page, 'The belfry');
    await expect(page.getByRole('region', { name: 'To draw on' })).toContainText('The ferryman');

    await tracker()
      .getByRole('button', { name: /^Climax/ })
      .click();
    await page.getByRole('menuitem', { name: 'Start the Cliffhanger' }).click();
    await fillAndEnter(page, 'The rope is cut', 'Who holds the knife?', 'Ask about the lamp');
    await page.keyboard.type('Something falls.');
    await app.expectFile(FIRST).toContain('Something falls.');
    expect(unstamped(app.read(FIRST)).split(/\n+/).filter(Boolean)).toEqual([
      '## Hook (action): The bell rings',
      '> **Scene:** Who rang it?',
      'She runs.',
      '> **Scene ends:** The ferryman (question answered, 31 min)',
      '## Info: His story',
      '> **Scene:** Why?',
      '## Info: The mill',
      'She sleeps at [[Old Mill]].',
      '> **Fact:** The river is cursed',
      '> **XP:** [[Synthia]]: Lockpicking → **+18**',
      '> **Thread:** Find the ledger',
      '> **Thread:** Pay the ferryman',
      '> **Thread:** Pay the ferryman → **Resolved**',
      '> **Clock:** The watch (2 segments)',
      '> **Clock:** The watch (now 1 of 2) → **+1**',
      '## Climax: The belfry',
      '## Cliffhanger: The rope is cut',
      '> **Scene:** Who holds the knife?',
      '> **Note to self:** Ask about the lamp',
      'Something falls.',
    ]);
  });

  await test.step('days later, Previously tells how things stand and leaves the keyboard in the text', async () => {
    const previously = page.getByRole('region', { name: 'Previously' });
    await pass(page, 3 * 24 * 60 * MINUTE);
    await page.evaluate(() => window.dispatchEvent(new Event('focus')));
    for (const told of ['Something falls.', 'Who holds the knife?', 'Ask about the lamp', 'Find the ledger']) {
      await expect(previously).toContainText(told);
    }
    await expect(previously.getByRole('list', { name: 'What changed' })).toHaveText(/river is cursed.*\+18 XP/);
    await expect(previously.getByRole('list', { name: 'Who and where' })).toContainText('Old Mill');
    await app.expectAccessible();
    await page.keyboard.type(' Far.');
    await expect(previously).toBeHidden();
    await app.expectFile(FIRST).toContain('Something falls. Far.');

    await page.keyboard.press('ControlOrMeta+Shift+Y');
    await expect(previously).toBeVisible();
    await page.keyboard.press('ControlOrMeta+Alt+Enter');
    await expect(form('Next beat')).toContainText('Taken up from the Cliffhanger.');
    await page.keyboard.press('Enter');
    await app
      .expectFile('journal/002 The rope is cut.md')
      .toMatch(/^## Hook \(action\): The rope is cut .*\n\n> \*\*Scene:\*\* Who holds the knife\?/);
    await expect(tracker().getByRole('listitem')).toHaveText([/Hook\s+0 of 30 min/, 'Next: Info']);
  });

  await test.step('the length of a beat is a setting', async () => {
    await page.keyboard.press('ControlOrMeta+,');
    await page.getByRole('tab', { name: 'Pacing' }).click();
    await page.getByRole('spinbutton', { name: 'Minutes in a beat' }).fill('20');
    await page.keyboard.press('Tab');
    await page.keyboard.press('Escape');
    await expect(tracker()).toContainText('0 of 20 min');
    await app.expectFile('campaign.md').toMatch(/beats:\s+minutes: 20/);
  });
});

test('a click on Next while a menu is open leaves the keyboard in its form', async ({ app }) => {
  const page = await app.start({ 'journal/001 Night.md': '## Hook (action): Bell\n\nIt rings.' });
  const beats = page.getByRole('navigation', { name: 'Beats' });
  await beats.getByRole('button', { name: /Hook/ }).click();
  await expect(page.getByRole('menuitem').first()).toBeFocused();
  await beats.getByRole('button', { name: /^Next/ }).click();
  await expect(page.getByRole('menu')).toBeHidden();
  await page.keyboard.type('Mill\n');
  await app.expectFile('journal/001 Night.md').toContain('## Info: Mill');
});
