import { expect, test } from './app.ts';

const ENTRY = 'journal/002 Morning.md';
const check = (who: string, skill: string, result: string) =>
  `> **Check:** [[${who}]]: ${skill} → **${result}** <!-- 2027-01-02T20:14:0${skill.length}.120Z -->`;

const CAMPAIGN = {
  'characters/Synthia.md': '---\naliases: [The Fox]\n---\nA thief of the harbour.\n',
  'characters/Odo.md': 'A monk.\n',
  'journal/001 Night.md': [
    'At the **Café** Åsgard, [[The Fox|she]] waits.',
    check('Synthia', 'Forgery', 'Critical success'),
    check('Synthia', 'Sail', 'Failure'),
    check('Odo', 'Chant', 'Critical success'),
    '東京都の鐘が鳴る。',
    ...Array.from({ length: 200 }, () => 'The tide turns.'),
  ].join('\n\n'),
  [ENTRY]: '',
};

test('pages are linked, previewed, made from links, and show what links to them', async ({ app }) => {
  const page = await app.start(CAMPAIGN);
  const { editor } = app;
  const expectOpen = (name: string) => expect(page).toHaveTitle(new RegExp(`^${name}`));

  await page.keyboard.type('[[fox');
  await expect(page.getByRole('option', { name: /The Fox/ })).toHaveAttribute('aria-selected', 'true');
  await page.keyboard.press('Enter');
  await page.keyboard.type(' meets [[Mara "Ash" Venn]]');
  await app.expectFile(ENTRY).toBe('[[Synthia|The Fox]] meets [[Mara "Ash" Venn]]');

  await page.keyboard.press('Alt+Enter');
  await expect(page.getByRole('radio', { name: /^Note/ })).toBeFocused();
  await page.keyboard.press('ArrowRight');
  await page.keyboard.press('Enter');
  await expectOpen('Mara "Ash" Venn');
  expect(app.list('characters')).toContain('Mara Ash Venn.md');
  await app.expectFile(ENTRY).toContain('meets [[Mara Ash Venn|Mara "Ash" Venn]]');
  await page.keyboard.press('ControlOrMeta+o');
  await expectOpen('Morning');

  await editor.getByRole('link', { name: 'The Fox' }).hover();
  await expect(page.getByRole('tooltip')).toContainText('A thief of the harbour.');
  await editor.getByRole('link', { name: 'The Fox' }).click();
  await expectOpen('Synthia');
  await expect(page.getByRole('tooltip')).toBeHidden();

  await page.getByRole('tab', { name: 'Links' }).click();
  const backlinks = page.getByRole('region', { name: 'Links to this page' });
  await expect(backlinks.getByRole('button')).toHaveText([
    /Morning/,
    'The Fox meets Mara "Ash" Venn',
    /Night/,
    'At the Café Åsgard, she waits.',
    /^Check: Synthia, Forgery.*Critical success$/,
    /^Check: Synthia, Sail/,
  ]);
  await app.expectAccessible();
  app.write('notes/Mill.md', '[[synthia]] sleeps here.');
  await expect(backlinks).toContainText('synthia sleeps here.');
  await backlinks.getByRole('button', { name: /Forgery/ }).click();
  await editor.getByText('Odo', { exact: true }).click();
  await expectOpen('Odo');
});

test('the campaign is searched by words and by marks, and opens at the place', async ({ app }) => {
  const page = await app.start(CAMPAIGN);
  const dialog = page.getByRole('dialog', { name: 'Search' });
  const words = dialog.getByRole('combobox', { name: 'Search the campaign' });
  const found = dialog.getByRole('listbox').getByRole('option');

  await page.keyboard.type('A lantern.');
  await page.keyboard.press('ControlOrMeta+Shift+F');
  await page.keyboard.type('lant');
  await expect(found).toHaveText([/Morning/, 'A lantern.']);
  await words.fill('京都');
  await expect(found.getByRole('mark')).toHaveText(['京都']);
  await words.fill('"asgard cafe"');
  await expect(dialog.getByRole('status')).toHaveText('Nothing found');
  await words.fill('"cafe asgard"');
  await expect(found).toHaveText([/Night/, 'At the Café Åsgard, she waits.']);
  await app.expectAccessible();
  await page.keyboard.press('ArrowDown');
  await page.keyboard.press('Enter');
  await expect(app.editor.getByText('Café')).toBeInViewport();
  await expect.poll(() => page.evaluate(() => String(getSelection()))).toBe('Café** Åsgard');
  await page.keyboard.press('Enter');
  await expect.poll(() => page.evaluate(() => String(getSelection()))).toBe('');
  await expect(app.editor).toContainText('Åsgard, she waits.');

  await page.keyboard.press('ControlOrMeta+k');
  await page.keyboard.type('Synthia’s Criticals');
  await page.getByRole('option', { name: /Search/ }).click();
  await found.filter({ hasText: 'Show the marks' }).click();
  await expect(found).toHaveText([/Night/, 'Check: Synthia, Forgery → Critical success']);
  await dialog.getByRole('combobox', { name: 'Character' }).selectOption('');
  await expect(dialog.getByRole('status')).toHaveText('2 marks in 1 page');

  await dialog.getByRole('button', { name: 'Clear' }).click();
  await words.fill('tide');
  await found.filter({ hasText: '197 more in this page' }).click();
  await expect(found.last()).toHaveText('150 more in this page');
  app.write('notes/Tides.md', 'High water.');
  await expect(found.first()).toContainText('Tides');
  await app.expectFile(ENTRY).toBe('A lantern.');
});

test('no key is lost that is typed while search loads for the first time', async ({ app }) => {
  const page = await app.start({ 'journal/001 Night.md': 'Dusk.', 'notes/Mill.md': 'A heron stands.' });
  await page.keyboard.press('ControlOrMeta+Shift+f');
  for (const key of [...'herox', 'Backspace', 'n', 'Enter']) await page.keyboard.press(key);
  await expect(page.getByRole('textbox', { name: 'Page', exact: true })).toHaveText('A heron stands.');
  expect(app.read('journal/001 Night.md')).toBe('Dusk.');
});
