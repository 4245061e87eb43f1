import { existsSync, readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { SALT_ROAD } from '../shared/export/testing/salt-road.ts';
import { expect, test } from './app.ts';

test('a campaign is previewed, and exported in each format with nothing private in it', async ({ app }) => {
  const page = await app.start(SALT_ROAD);
  const dialog = page.getByRole('dialog', { name: 'Export' });
  const preview = dialog.getByRole('region', { name: 'Preview' });
  const choose = (name: string) => dialog.getByRole('radio', { name, exact: true }).check();
  const open = () => app.editor.press('ControlOrMeta+Shift+E');
  const save = async (name: string): Promise<string> => {
    const file = join(app.root, name);
    await app.pick('Save as', file);
    await dialog.getByRole('button', { name: 'Export', exact: true }).click();
    await expect(page.getByText(file)).toBeVisible();
    return file;
  };

  await app.editor.pressSequentially('The last words.');
  await open();
  await expect(preview).toContainText('Is the gate guarded? (4d6, likely: 2 3 5 6)');
  await expect(preview).toContainText('hostile.svg is left out');
  await app.expectAccessible();
  const markdown = app.read(await save('book.md'));
  expect(markdown).toMatch(/The last words\.[^]*### Synthia[^]*3,018 XP/);
  expect(markdown).not.toMatch(/SECRET|<!--|\[\[/);
  expect(app.list(join(app.root, 'book-images'))).toEqual(['old map.png']);

  await choose('Story');
  await choose('A range');
  await dialog.getByRole('combobox', { name: 'To' }).selectOption('2. A debt in Harrow');
  await expect(preview).not.toContainText('Oracle');
  await dialog.getByRole('button', { name: 'Export', exact: true }).click();
  await dialog.getByRole('button', { name: 'Replace' }).click();
  await expect(dialog).toBeHidden();
  expect(app.read(join(app.root, 'book.md'))).toMatch(/Oak\.\n$/);

  await open();
  await choose('Full');
  await choose('HTML');
  const book = preview.frameLocator('iframe');
  await expect(book.getByRole('heading', { name: 'The Salt Road' })).toBeVisible();
  await expect(book.getByText('<script>alert(1)</script>')).toBeVisible();
  await dialog.getByText('Cover, kinds of mark and secrets').press('Tab');
  await page.keyboard.press('End');
  await expect(book.getByRole('heading', { name: 'The Salt Road' })).not.toBeInViewport();

  await dialog.getByText('Cover, kinds of mark and secrets').click();
  await dialog.locator('input[type=file]').setInputFiles(app.path('images/old map.png'));
  await expect(book.getByRole('img', { name: 'Cover' })).toBeAttached();
  await expect(book.getByText('Is the gate guarded?')).toBeAttached();
  await dialog.getByRole('checkbox', { name: 'Oracle' }).uncheck();
  await expect(book.getByText('Is the gate guarded?')).not.toBeAttached();
  expect(app.read(await save('book.html'))).toContain('data:image/png;base64');
  await choose('EPUB');
  expect(app.read(await save('book.epub'))).toContain('application/epub+zip');
  if (app.host === 'desktop') {
    await choose('PDF');
    const pdf = readFileSync(await save('book.pdf'), 'latin1');
    expect(pdf).toMatch(/^%PDF[^]*\/MediaBox \[0 0 432 648\]/);
    // Older Electrons cannot make bookmarks.
    const version = await app.running.electron!.evaluate(() => parseInt(process.versions.electron));
    expect(pdf.includes('/Outlines')).toBe(version >= 29);
  }

  await choose('Lonelog');
  await dialog.getByRole('button', { name: 'Copy this entry' }).click();
  await expect(dialog).toBeHidden();
  const copied = await (app.running.electron?.evaluate(({ clipboard }) => clipboard.readText()) ??
    page.evaluate(() => navigator.clipboard.readText()));
  expect(copied).toMatch(/^# The ferryman\n\nHe rows[^]*=> Fact: Synthia, .*Owes the ferryman a life/);
  const formatted = await (app.running.electron?.evaluate(({ clipboard }) => clipboard.readHTML()) ??
    page.evaluate(async () => (await (await navigator.clipboard.read())[0]!.getType('text/html')).text()));
  expect(formatted).toContain('<h1>The ferryman</h1>');

  const story = await app.cli('export', app.folder, '--style', 'story', '--from', '3', '--no-world', '--no-cover');
  expect(story.stdout).toMatch(/^# The Salt Road[^#]*## The coast\n\n### The ferryman\n\nHe rows[^>]*>alert/);
  expect(await app.cli('export', app.folder, '--from', '9')).toMatchObject({ status: 1, stdout: '' });
});

test('a long export shows its progress, and cancelling it leaves no file', async ({ app }) => {
  const entry = 'The tide has left a *skin* of salt on the steps.\n\n'.repeat(400);
  const entries = Array.from({ length: 1000 }, (_, at) => [`journal/${at + 1} Day.md`, entry]);
  const page = await app.start(Object.fromEntries(entries));
  await app.editor.press('ControlOrMeta+Shift+E');
  const dialog = page.getByRole('dialog', { name: 'Export' });
  await expect(dialog).toContainText('Showing the first 3 of 1,000 entries');
  await dialog.getByRole('radio', { name: 'EPUB' }).check();
  await app.pick('Save as', join(app.documents, 'long.epub'));
  await dialog.getByRole('button', { name: 'Export', exact: true }).click();
  await expect(dialog.getByRole('progressbar')).toHaveAttribute('value');
  await page.keyboard.press('Enter');
  await expect(dialog).toContainText('Cancelled. Nothing was written.');
  expect(readdirSync(app.documents)).toEqual([]);
});

test('an aside beside a question stays private, and a stray sign stops the export until its line is seen', async ({
  app,
}) => {
  const page = await app.start({ 'journal/001 Night.md': '' });
  const dialog = page.getByRole('dialog', { name: 'Export' });
  const doubts = dialog.getByRole('region', { name: 'Lines in doubt' });
  const file = join(app.root, 'story.md');
  await app.editor.pressSequentially('She knocks. %%The porter did it. Tell no one.%% Does he answer?');
  await app.editor.press('ControlOrMeta+2');
  await app.editor.pressSequentially('Rain falls. %%an idea%\n\nDawn comes. %%a secret%%');
  await expect(app.editor).toContainText('This %% is never closed');

  const exportStory = async () => {
    await app.editor.press('ControlOrMeta+Shift+E');
    await dialog.getByRole('radio', { name: 'Story', exact: true }).check();
    await app.pick('Save as', file);
    await dialog.getByRole('button', { name: 'Export', exact: true }).click();
    await expect(doubts).toContainText('Rain falls. %%an idea%');
  };
  await exportStory();
  await app.expectAccessible();
  await doubts.getByRole('button', { name: 'Night, line 5' }).click();
  await expect(app.editor).toBeFocused();

  await exportStory();
  expect(existsSync(file)).toBe(false);
  await doubts.getByRole('checkbox', { name: 'Export all the same' }).check();
  await dialog.getByRole('button', { name: 'Export', exact: true }).click();
  await app.expectFile(file).toMatch(/## Night\n\nShe knocks\.\n\nRain falls\.\n\nDawn comes\.\n$/);

  const stopped = await app.cli('export', app.folder);
  expect(stopped).toMatchObject({
    status: 1,
    stdout: '',
    stderr: expect.stringContaining('Night.md, line 5: This %%'),
  });
  expect((await app.cli('export', app.folder, '--anyway')).stdout).toContain('**Oracle:** Does he answer? (4d6');
});
