import { expect, test } from './app.ts';

const ENTRY = 'journal/001 Night.md';
const CHECK = '> **Check:** Locks (Novice 2d12, needs 10: 5 6 = 11) → **Success**';
const XP = '> **XP:** Locks (challenge 6 × d4: 3) → **+18**';
const HARM = '> **Track:** Health (now 2) → **−4**';
const THREAD = '> **Thread:** Bury the dead';

test('the arrow keys reach every mark of a shared line, and composing parts it', async ({ app }) => {
  const page = await app.start({ [ENTRY]: ['She kneels.', CHECK, XP, HARM, THREAD, 'It opens.'].join('\n\n') });
  const chosen = app.editor.locator('.cm-mark-chosen');
  for (const [key, words] of [
    ['ArrowUp', 'Bury the dead'],
    ['ArrowUp', '+18 XP'],
    ['ArrowUp', 'Success'],
    ['ArrowDown', '+18 XP'],
    ['ArrowDown', 'Health'],
    ['ArrowRight', 'Health'],
    ['ArrowRight', 'Bury the dead'],
    ['ArrowLeft', 'Health'],
  ] as const) {
    await page.keyboard.press(key);
    await expect(chosen, key).toContainText(words);
  }
  await app.expectAccessible();

  const devtools = await page.context().newCDPSession(page);
  await devtools.send('Input.dispatchKeyEvent', { type: 'rawKeyDown', key: 'Process', windowsVirtualKeyCode: 229 });
  await devtools.send('Input.imeSetComposition', { text: 'か', selectionStart: 1, selectionEnd: 1 });
  await expect(app.editor).toContainText('か');
  await devtools.send('Input.insertText', { text: '鐘' });
  await app.expectFile(ENTRY).toContain(`${HARM}\n\n鐘\n\n${THREAD}`);

  // Dictation and handwriting press no key first.
  await page.keyboard.press('ArrowUp');
  await expect(chosen).toContainText('Health');
  for (const text of ['k', 'かね'])
    await devtools.send('Input.imeSetComposition', { text, selectionStart: text.length, selectionEnd: text.length });
  await devtools.send('Input.insertText', { text: '金' });
  await app.expectFile(ENTRY).toContain(`${HARM}\n\n金\n\n鐘\n\n${THREAD}`);
});

test('reading lays out only the entries nearby, and Enter leads back to the place', async ({ app }) => {
  const day = (number: number) => Array.from({ length: 30 }, (_, at) => `Day ${number}, hour ${at}.`).join('\n\n');
  const numbers = Array.from({ length: 40 }, (_, index) => index + 1);
  const page = await app.start(
    Object.fromEntries(numbers.map((each) => [`journal/${each === 40 ? 'Thaw/' : ''}${each} Day.md`, day(each)])),
  );
  await page.keyboard.press('ControlOrMeta+Shift+r');
  await expect(page.getByText('Entry 40 of 40')).toBeVisible();
  const story = page.getByRole('document', { name: 'The story' });
  await expect(story.getByText('Thaw')).toBeInViewport({ ratio: 1 });
  await page.keyboard.press('Home');
  await expect(story.getByText('Day 1, hour 0.')).toBeInViewport();
  await expect(story).not.toContainText('Day 40,');

  await story.getByText('Day 2, hour 9.').evaluate((paragraph) => paragraph.scrollIntoView());
  const here = story.locator('.here');
  await expect(here).toContainText('Day 2, hour 10.');
  await app.expectAccessible();
  await page.keyboard.press('Enter');
  await expect(app.editor).toContainText('Day 2, hour 10.');
  await page.keyboard.type(' Rain.');
  await app.expectFile('journal/2 Day.md').toContain('Day 2, hour 10. Rain.');
});
