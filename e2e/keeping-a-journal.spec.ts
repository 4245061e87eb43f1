import { rmSync, utimesSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from './app.ts';

const STAMP = '<!-- 2027-01-02T20:14:05.120Z -->';
const AWARD = `> **XP:** [[Synthia]]: Sailing → **+54** ${STAMP}`;
const SYNTHIA = { 'characters/Synthia.md': '> **Skill:** Sailing → **Novice**\n' };

const run = async (page, words) => {
  await expect(page.getByRole('textbox', { name: 'Page', exact: true })).toBeFocused();
  await page.keyboard.press('ControlOrMeta+k');
  await page.keyboard.type(words);
  await page.keyboard.press('Enter');
};

test('a new campaign is set up from the keyboard, and its kicker opens the first entry', async ({ app }) => {
  const page = await app.start();
  await expect(page.getByRole('button', { name: 'New campaign' })).toBeFocused();
  await app.expectAccessible();
  await page.keyboard.press('Enter');
  await page.keyboard.type('Who? Why?\n');
  const fill = async (...fields: string[]) => {
    for (const words of fields) {
      await page.keyboard.type(words);
      await page.keyboard.press('Tab');
    }
  };
  await expect(page.getByRole('radio', { name: /own rules/ })).toBeFocused();
  await page.keyboard.press('Enter');
  await expect(page.getByRole('textbox', { name: 'Name' })).toBeFocused();
  await app.expectAccessible();
  await fill('Mara "Ash" Venn', 'A thief.', 'Strong (2)\nOwes a life', 'Comic relief');
  await page.keyboard.press('ControlOrMeta+Enter');
  await fill('The bell rings.', '', '', '\n', 'A port.', 'The river is cursed');
  await page.keyboard.press('ControlOrMeta+Enter');
  await expect(app.editor).toBeFocused();
  await page.keyboard.type('She wakes.');

  app.folder = join(app.documents, 'Sortes', 'Who Why');
  await app.expectFile('journal/001 The beginning.md').toBe('The bell rings.\n\nShe wakes.');
  await app
    .expectFile('campaign.md')
    .toContain('title: Who? Why?\nskills:\n  curve: mastery-pays\n---\n\nA port.\n\n> **Fact:** The river is cursed');
  await app.expectFile('characters/Mara Ash Venn.md').toContain('[[Mara Ash Venn|Mara "Ash" Venn]]: Strong (2)');
  await expect(page.getByRole('complementary')).toContainText('Owes a life');

  await run(page, 'another campaign');
  const recent = page.getByRole('region', { name: 'Recent campaigns' });
  await recent.getByRole('button', { name: /^Who\? Why\?/ }).click();
  await expect(app.editor).toContainText('She wakes.');
});

test('entries are made, renamed, reordered and trashed, and the app reopens where the player stopped', async ({
  app,
}) => {
  let page = await app.start({ ...SYNTHIA, 'journal/001 Dusk.md': `Dusk falls.\n\n${AWARD}\n` });
  await page.keyboard.type('More.');
  await run(page, 'new entry');
  // Nothing waits for the new page: what is typed while it is being made lands in it.
  await page.keyboard.type('Dawn\nAfter [[001 Dusk|Dusk]] came light');
  await expect(page.getByText('Entry 2 · 5 words')).toBeVisible();

  await page.keyboard.press('Alt+PageUp');
  await page.keyboard.press('ControlOrMeta+z');
  await expect(app.editor).not.toContainText('More.');
  await page.keyboard.press('F2');
  await page.keyboard.type('Night\n');
  await expect(page.getByRole('heading', { name: 'Night', exact: true })).toBeVisible();
  await run(page, 'move this entry later');
  await expect.poll(() => app.list('journal')).toEqual(['001 Dawn.md', '002 Night.md']);
  await app.expectFile('journal/001 Dawn.md').toBe('After [[002 Night|Night]] came light');

  // A batch has an Undo of its own: the page's must not take back its share of one.
  await page.keyboard.press('Alt+PageUp');
  await expect(page.getByRole('heading', { name: 'Dawn' })).toBeVisible();
  await page.keyboard.press('ControlOrMeta+z');
  await expect(app.editor).not.toContainText('light');
  await page.keyboard.press('ControlOrMeta+Shift+Z');
  await page.keyboard.press('Alt+PageDown');

  await run(page, 'page to the trash');
  const notice = page.getByRole('region', { name: 'Notices' }).locator('.notice', { hasText: 'to the trash' });
  await expect(notice).toContainText('Synthia loses 54 XP');
  await notice.getByRole('button', { name: 'Undo' }).click();
  await app.expectFile('journal/002 Night.md').toContain(AWARD);

  await page.getByRole('button', { name: '1 Dawn' }).click();
  await expect(page.getByRole('heading', { name: 'Dawn' })).toBeVisible();
  await page.keyboard.press('ControlOrMeta+Home');
  await page.keyboard.type('Long ');
  page = await app.restart();
  await expect(app.editor).toBeFocused();
  await page.keyboard.type('long ');
  await app.expectFile('journal/001 Dawn.md').toContain('Long long After');
  await expect(page.locator('[data-saving]')).toHaveText('Saved');

  for (const key of ['ControlOrMeta+k', 'ControlOrMeta+/', 'ControlOrMeta+,']) {
    await page.keyboard.press(key);
    await expect(page.getByRole('dialog')).toBeVisible();
    await app.expectAccessible();
    await page.keyboard.press('Escape');
    await expect(app.editor).toBeFocused();
  }
});

test('problems are shown in the text and mended from one list, and a deletion says what it cost', async ({ app }) => {
  const lines = [AWARD, AWARD, AWARD.replace('54', '60'), '> **Fact:** [[Odo]]: Kind', '> **XP:** plenty', ''];
  const page = await app.start({ ...SYNTHIA, 'journal/001 Dusk.md': lines.join('\n\n') });
  await expect(app.editor).toContainText('No character or note is called “Odo”.');
  await expect(app.editor.getByText('copy', { exact: true })).toHaveCount(2);
  await page.getByRole('button', { name: '3 problems' }).click();
  await expect(page.getByRole('dialog').getByRole('listitem')).toHaveCount(3);
  await app.expectAccessible();
  await page.keyboard.press('Escape');

  for (const mending of ['Count it as a new mark', 'Make a note called Odo', 'Keep it as plain text']) {
    await page.keyboard.press('F8');
    await page.getByRole('dialog').getByRole('button', { name: mending }).press('Enter');
  }
  await expect(app.editor.getByRole('button', { name: 'Mend…' })).toHaveCount(0);
  await expect(page.getByRole('complementary')).toContainText('114 of 1,000 XP');

  await page.keyboard.press('ControlOrMeta+a');
  await page.keyboard.press('Backspace');
  const notices = page.getByRole('region', { name: 'Notices' });
  await expect(notices).toContainText('Synthia loses 114 XP');
  await expect(notices).toContainText('1 Fact removed');
  await notices.getByRole('button', { name: 'Undo' }).click();
  await expect(page.getByRole('complementary')).toContainText('114 of 1,000 XP');
});

test('the state is the same with the cache warm, stale, deleted and failing', async ({ app }) => {
  await app.start({ ...SYNTHIA, 'journal/001 Dusk.md': AWARD, 'journal/002 Dawn.md': 'Light.' });
  const expectXp = (xp) => expect(app.page.getByRole('complementary')).toContainText(`${xp} of 1,000 XP`);
  const inCache = (act) =>
    app.page.evaluate(async (act) => {
      const done = (request) => new Promise((resolve) => (request.onsuccess = () => resolve(request.result)));
      const [{ name } = {}] = await indexedDB.databases();
      if (!name) return 0;
      if (act !== 'count') await done(indexedDB.deleteDatabase(name));
      // A store whose key is another cannot be opened by the app.
      const opening = act === 'delete' ? null : indexedDB.open(name, act === 'break' ? 1 : undefined);
      if (!opening) return 0;
      opening.onupgradeneeded = () => opening.result.createObjectStore('summaries', { keyPath: 'other' });
      const db = await done(opening);
      const count = await done(db.transaction('summaries').objectStore('summaries').count());
      db.close();
      return count;
    }, act);
  await expectXp(54);
  await expect.poll(() => inCache('count')).toBe(4);

  await app.page.reload();
  await expectXp(54);

  await app.close();
  app.write('journal/001 Dusk.md', AWARD.replace('54', '77'));
  utimesSync(app.path('journal/001 Dusk.md'), 1e9, 1e9);
  await app.restart();
  await expectXp(77);

  for (const act of ['delete', 'break']) {
    await inCache(act);
    await app.page.reload();
    await expectXp(77);
  }
  expect(await inCache('count')).toBe(0);
});

test('a folder that is missing, is no campaign or is from a later version gets a message that says which', async ({
  app,
}) => {
  app.write('notes.txt', 'Not a campaign');
  const page = await app.launch(app.folder);
  await expect(page.getByRole('alert')).toContainText('not a campaign');

  async function openFolder() {
    await app.answerPicker(app.folder);
    await page.getByRole('button', { name: 'Open a folder' }).click();
    if (app.host === 'browser') await page.keyboard.type(`${app.folder}\n`);
  }
  app.write('campaign.md', '---\nsortes: 2\n---\n');
  await openFolder();
  await expect(page.getByRole('alert')).toContainText('newer');
  rmSync(app.folder, { recursive: true });
  await openFolder();
  await expect(page.getByRole('alert')).toContainText('missing');
});

test('a journal of 5,000 entries is listed by chapter, opens into beats, and gives way to focus mode', async ({
  app,
}) => {
  const entries = Array.from({ length: 4998 }, (_, at) => [`journal/Inland/${at + 1} Day.md`, 'Dust.']);
  const page = await app.start({
    ...Object.fromEntries(entries),
    'journal/The coast/4999 Gulls.md': 'Wind.',
    'journal/The coast/5000 Bells.md': '## Hook (action): It rings\n\nLoud.\n\n## Info: Who rang\n\nQuiet.',
  });
  const journal = page.getByRole('region', { name: 'Journal' });
  const row = (name) => journal.getByRole('button', { name, exact: true });
  await expect(row('5000 Bells')).toBeInViewport();
  expect(await journal.getByRole('listitem').count()).toBeLessThan(40);

  await expect(page.getByRole('navigation', { name: 'Beats' })).toContainText('Next');
  await page.keyboard.press('Shift+F6');
  await page.keyboard.press('Shift+F6');
  await expect(row('5000 Bells')).toBeFocused();
  await page.keyboard.press('ArrowRight');
  await page.keyboard.press('ArrowDown');
  await expect(row('Hook It rings')).toBeFocused();
  await page.keyboard.press('Enter');
  await page.keyboard.type(' twice');
  await app.expectFile('journal/The coast/5000 Bells.md').toContain('It rings twice\n');

  await row('The coast').click();
  await expect(row('4999 Gulls')).toHaveCount(0);
  await expect(app.editor).toBeFocused();
  await row('The coast').press('Home');
  await expect(row('Inland')).toBeFocused();
  await expect(row('1 Day')).toBeInViewport();

  await page.keyboard.press('ControlOrMeta+Shift+Enter');
  await expect(journal).toHaveCount(0);
  await expect(page.getByRole('complementary')).toHaveCount(0);
  await page.getByRole('button', { name: 'Leave focus mode' }).click();
  await expect(journal).toBeVisible();
});
