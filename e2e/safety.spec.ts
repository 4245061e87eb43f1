import { renameSync, rmSync } from 'node:fs';
import { expect, test } from './app.ts';

const NIGHT = 'journal/001 Night.md';

test('a crash of the renderer or of the whole app loses nothing that was typed', async ({ app }) => {
  const words = 'The tide has left a skin of salt on the steps. ';
  await app.start({ [NIGHT]: '' });
  await app.page.keyboard.type(words);
  // The promise is for what was on screen 100 ms before.
  await app.page.waitForTimeout(100);
  const { electron } = app.running;
  if (electron) {
    const shown = await electron.evaluate(async ({ BrowserWindow }) => {
      const { webContents } = BrowserWindow.getAllWindows()[0]!;
      process.kill(webContents.getOSProcessId(), 'SIGKILL');
      await new Promise((loaded) => webContents.once('did-finish-load', loaded));
      // Playwright cannot follow a page across its crash.
      return webContents.executeJavaScript(`new Promise(function look(found) {
        const editor = document.activeElement;
        editor?.ariaLabel === 'Page' ? found(editor.textContent) : setTimeout(look, 20, found);
      })`);
    });
    expect(shown).toBe(words);
  } else await app.page.close();
  await app.expectFile(NIGHT).toBe(words);

  await app.kill();
  await app.restart();
  await app.page.keyboard.press('ControlOrMeta+End');
  await app.page.keyboard.type(words, { delay: 25 });
  await app.page.waitForTimeout(100);
  await app.kill();
  // The lock that the crash has left shuts nobody out.
  await app.restart();
  await expect(app.editor).toHaveText(words + words);
  expect(app.read(NIGHT)).toBe(words + words);
});

test('outside edits merge with typing, conflicts are settled side by side, and the past comes back', async ({
  app,
}) => {
  const page = await app.start({
    [NIGHT]: 'The bell rang at night.\r\n\r\nShe woke.',
    'notes/Old Mill.md': 'The wheel turns.\n',
    'notes/Bad.md': Buffer.from('café', 'latin1'),
  });
  const dialog = page.getByRole('dialog');
  const button = (name: string | RegExp) => page.getByRole('button', { name, exact: true });
  const run = async (name: string) => {
    await page.keyboard.press('ControlOrMeta+k');
    await page.keyboard.type(name);
    await page.getByRole('option', { name }).first().click();
  };

  await test.step('the text and the ledger follow a rename-save, and the cursor stays', async () => {
    app.write('journal/saving.tmp', '> **Thread:** Lift the curse\r\n\r\nThe bell rang at dawn.\r\n\r\nShe woke.');
    renameSync(app.path('journal/saving.tmp'), app.path(NIGHT));
    await page.keyboard.type(' Rain fell');
    await expect(page.getByRole('region', { name: 'Threads' })).toContainText('Lift the curse');
    await page.keyboard.type(' hard.');
    await app.expectFile(NIGHT).toMatch(/curse\r\n\r\nThe bell rang at dawn.\r\n\r\nShe woke. Rain fell hard.$/);
  });

  await test.step('a sync tool’s copy stays out of the game until both are kept', async () => {
    const copy = 'journal/001 Night.sync-conflict-20270102-201405-AB12CD3.md';
    app.write(copy, `${app.read(NIGHT)!.replace('dawn', 'noon')}\n\n> **Thread:** Find the miller\n`);
    await expect(page.getByRole('alert')).toContainText('“Night” has two versions');
    await expect(page.getByRole('region', { name: 'Threads' })).not.toContainText('Find the miller');
    await button('Compare…').click();
    await expect(dialog.getByRole('row', { name: /dawn.*noon/ })).toBeVisible();
    await app.expectAccessible();
    await button('Keep both').click();
    await expect(page.getByRole('region', { name: 'Threads' })).toContainText('Find the miller');
    await app.expectFile(NIGHT).toContain('at dawn.\r\n\r\nThe bell rang at noon.');
    await expect.poll(() => app.list('journal')).toEqual(['001 Night.md']);
  });

  await test.step('a version is restored, and the one that it replaced is kept', async () => {
    await page.getByRole('tab', { name: 'History' }).click();
    await button(/Before (a merge|an outside edit)/)
      .last()
      .click();
    await expect(dialog.getByRole('cell', { name: 'The bell rang at night.' })).toBeVisible();
    await app.expectAccessible();
    await button('Restore this version').click();
    await app.expectFile(NIGHT).toMatch(/^The bell rang at night.\r\n\r\nShe woke.[ \w]*$/);
    await button(/Before “Restore”/).click();
    await expect(dialog).toContainText('Find the miller');
    await page.keyboard.press('Escape');
  });

  await test.step('a bad file is named with its cause, and a deleted page comes back from the trash', async () => {
    await run('Bad');
    await expect(page.getByRole('alert')).toContainText('not UTF-8');
    await run('Old Mill');
    await expect(app.editor).toContainText('The wheel turns.');
    rmSync(app.path('notes/Old Mill.md'));
    await expect(page.getByRole('alert')).toContainText('Another program has deleted this page');
    await run('Night');
    await expect(app.editor).toContainText('She woke.');
    await button('Trash').click();
    await expect(dialog).toContainText('The wheel turns.');
    await button('Restore this page').click();
    await expect(app.editor).toContainText('The wheel turns.');
    expect(app.read('notes/Bad.md')).toBe('caf\uFFFD');
  });

  await test.step('a conflict can end with their version, or as two pages', async () => {
    const compareWith = async (text: string) => {
      // A dialog that is still finishing would stay open for the new conflict.
      await expect(dialog).toBeHidden();
      app.write('notes/Old Mill (conflicted copy 2027-01-02).md', text);
      await button('Compare…').click();
    };
    await compareWith('The wheel is still.\n');
    await button('Keep the copy').click();
    await expect(app.editor).toHaveText('The wheel is still.');
    await app.expectFile('notes/Old Mill.md').toBe('The wheel is still.\n');
    await expect.poll(() => app.list('notes')).toEqual(['Bad.md', 'Old Mill.md']);
    await expect(button('Compare…')).toBeHidden();

    await compareWith('> **Thread:** Mend the wheel\n');
    await button('Keep as two pages').click();
    await page.getByRole('tab', { name: 'Now' }).click();
    await expect(page.getByRole('region', { name: 'Threads' })).toContainText('Mend the wheel');
    expect(app.list('notes')).toEqual(['Bad.md', 'Old Mill (other version).md', 'Old Mill.md']);
    expect(app.read('notes/Old Mill.md')).toBe('The wheel is still.\n');
    await expect(button('Compare…')).toBeHidden();
    await app.editor.focus();
  });

  await test.step('with the disk unplugged the text is kept, can be saved elsewhere, and catches up', async () => {
    renameSync(app.folder, `${app.folder} away`);
    await page.keyboard.type('Still here.');
    await expect(page.getByRole('alert')).toContainText('may be unplugged');
    await button('Save elsewhere…').click();
    await app.pick('Put the copy in', app.documents);
    await button('Save a copy').click();
    await app.expectFile(`${app.documents}/The Salt Road (rescued)/notes/Old Mill.md`).toContain('Still here.');
    await button('Stay here').click();
    renameSync(`${app.folder} away`, app.folder);
    await expect(page.locator('[data-saving]')).toHaveText('Saved');
    expect(app.read('notes/Old Mill.md')).toContain('Still here.');
  });
});
