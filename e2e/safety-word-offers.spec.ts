import { mkdirSync, rmSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from './app.ts';

const [DUSK, NIGHT] = ['journal/001 Dusk.md', 'journal/002 Night.md'];
const TEXT = 'The bell rang at night.\n\nShe woke.';

test('no word leaves in silence', async ({ app }) => {
  let page = await app.start({ [DUSK]: 'Dusk.', [NIGHT]: TEXT });
  const button = (name: string) => page.getByRole('button', { name, exact: true });
  const banner = page.getByRole('status', { name: 'Words to bring back' });
  const run = async (name: string) => {
    await page.keyboard.press('ControlOrMeta+k');
    await page.keyboard.type(name);
    await page.getByRole('option', { name }).first().click();
  };

  await test.step('an older copy is merged, and words that are cut come back with a click', async () => {
    await page.keyboard.type(' The tide was out.');
    await app.expectFile(NIGHT).toBe(`${TEXT} The tide was out.`);
    app.write(NIGHT, TEXT.replace('night', 'dawn'));
    await app.expectFile(NIGHT).toMatch(/dawn[^]*was out\.$/);
    await button('Dismiss').click();
    app.write(NIGHT, 'She woke. The tide was out.');
    await expect(banner).toContainText('The bell rang at dawn.');
    await app.expectAccessible();
    await button('Bring back').click();
    await app.expectFile(NIGHT).toMatch(/dawn[^]*was out\.$/);
    await expect(banner).toBeHidden();
  });

  await test.step('undo takes back the player’s words, and not another program’s', async () => {
    await page.keyboard.press('ControlOrMeta+End');
    await page.keyboard.insertText(' Mine.');
    await app.expectFile(NIGHT).toMatch(/Mine\.$/);
    app.write(NIGHT, `${app.read(NIGHT)} Theirs.`);
    await expect(app.editor).toContainText('Theirs.');
    await page.keyboard.press('ControlOrMeta+z');
    await app.expectFile(NIGHT).toMatch(/was out\. Theirs\.$/);
  });

  await test.step('a page that is deleted stays on screen, and a click or the next words bring it back', async () => {
    const threads = page.getByRole('region', { name: 'Threads' });
    app.write(NIGHT, `> **Thread:** Lift the curse\n\n${app.read(NIGHT)}`);
    await expect(threads).toContainText('Lift the curse');
    app.write(NIGHT, app.read(NIGHT)!.replace(/.*\n\n/, ''));
    await expect(banner).toContainText('Thread: Lift the curse');
    await button('Bring back').click();
    await app.expectFile(NIGHT).toMatch(/^> \*\*Thread/);
    for (const mend of [() => button('Put it back').click(), () => page.keyboard.type(' Next.')]) {
      rmSync(app.path(NIGHT));
      await expect(page.getByRole('alert')).toContainText('deleted this page');
      await page.keyboard.press('ControlOrMeta+End');
      await mend();
      await expect.poll(() => app.list('journal')).toHaveLength(2);
      await expect(page.getByRole('alert')).toBeHidden();
      await expect(threads).toContainText('Lift the curse');
    }
    await app.expectFile(NIGHT).toMatch(/Theirs\. Next\.$/);
    expect(app.read(DUSK)).toBe('Dusk.');
  });

  await test.step('a backup goes into a folder, and neither a double click nor a second Enter replaces it', async () => {
    const saves = join(app.root, 'Saves');
    mkdirSync(saves);
    await run('Back up');
    await app.pick('Save as', saves);
    await page.getByRole('dialog').getByRole('button', { name: 'Back up' }).click();
    await expect(page.getByRole('dialog')).toBeHidden();
    const file = join(saves, app.list(saves)[0]!);
    expect(file).toMatch(/The Salt Road .*\.zip$/);
    app.write(file, 'Earlier');
    await run('Back up');
    await page.getByRole('dialog').getByRole('button', { name: 'Back up' }).dblclick({ delay: 60 });
    await expect(button('Replace')).toBeVisible();
    await page.getByRole('textbox', { name: 'Save as' }).press('Enter');
    await expect(button('Replace')).toBeVisible();
    expect(app.read(file)).toBe('Earlier');
    await button('Replace').click();
    await app.expectFile(file).toMatch(/^PK/);
  });

  await test.step('a title and a set-up outlast a reload and a crash', async () => {
    const remembered = () =>
      app.read(join(app.home, 'campaigns', app.list(join(app.home, 'campaigns'))[0]!, 'memory.json'));
    const title = page.getByRole('textbox', { name: 'Title' });
    await title.fill('The long');
    await expect.poll(remembered).toContain('The long');
    await page.reload();
    await expect(title).toBeFocused();
    await page.keyboard.type(' watch\n');
    await expect.poll(() => app.list('journal')).toContain('002 The long watch.md');

    await run('Set up the campaign');
    await button('Next').click();
    await page.getByRole('textbox', { name: 'Name' }).fill('Synthia');
    await button('Next').click();
    await page.getByText('Describe the world too').click();
    await page.getByRole('textbox', { name: 'Where does it happen?' }).fill('A salt marsh.');
    await expect.poll(remembered).toContain('A salt marsh.');
    await app.kill();
    page = await app.restart();
    await expect(page.getByRole('textbox', { name: 'Where does it happen?' })).toHaveValue('A salt marsh.');
    await button('Skip').click();
    await app.expectFile('campaign.md').toContain('A salt marsh.');
    expect(app.list('characters')).toEqual(['Synthia.md']);
    await expect.poll(remembered).not.toContain('A salt marsh.');
  });
});
