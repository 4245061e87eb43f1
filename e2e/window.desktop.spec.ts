import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { renameSync } from 'node:fs';
import { join } from 'node:path';
import type { MenuItem } from 'electron';
import { ROOT } from '../build/project.js';
import { expect, test } from './app.ts';
import type { Sortes } from './harness/sortes.ts';

const NIGHT = 'journal/001 Night.md';

/** What the app has shown or asked of the system, in place of native windows that a test cannot see. */
declare const seen: { menu: MenuItem[]; shown: string[]; asked: string[]; answer: number };

async function standInForTheSystem(app: Sortes) {
  const electron = app.running.electron!;
  await electron.evaluate(({ Menu, dialog, shell }) => {
    Object.assign(globalThis, { seen: { menu: [], shown: [], asked: [], answer: 0 } });
    Menu.prototype.popup = function () {
      seen.menu = this.items;
    };
    shell.showItemInFolder = (path) => void seen.shown.push(path);
    dialog.showMessageBox = async (...args: unknown[]) => {
      seen.asked.push((args[1] as { message: string }).message);
      return { response: seen.answer, checkboxChecked: false };
    };
  });
  return electron;
}

function chooseFromMenu(app: Sortes, label: RegExp) {
  return app.running.electron!.evaluate(({ Menu, BrowserWindow }, pattern) => {
    const within = (items: MenuItem[]): MenuItem[] =>
      items.flatMap((each) => (each.submenu ? within(each.submenu.items) : each));
    const items = within(Menu.getApplicationMenu()!.items);
    const item = items.find((each) => new RegExp(pattern, 'i').test(each.label))!;
    const [window] = BrowserWindow.getAllWindows();
    item.click({}, window, window!.webContents);
    return item.accelerator;
  }, label.source);
}

test('the window has a native menu, keeps its place and zoom, and is the only one', async ({ app }) => {
  const page = await app.start({ [NIGHT]: 'Is the gate guarded?' });
  const electron = await standInForTheSystem(app);

  await test.step('a menu item runs its command, and shows its key', async () => {
    await app.dice(2, 3, 5, 6);
    expect(await chooseFromMenu(app, /(?<!very )\blikely/)).toBe('CmdOrCtrl+2');
    await app.expectFile(NIGHT).toContain('Is the gate guarded? (4d6, likely: 2 3 5 6) → **Yes**');
    expect(app.read(NIGHT)!.match(/Oracle/g)).toHaveLength(1);
  });

  await test.step('the page is shown in its folder', async () => {
    await chooseFromMenu(app, /in (its )?folder/);
    await expect.poll(() => electron.evaluate(() => seen.shown)).toEqual([app.path(NIGHT)]);
  });

  await test.step('a second launch hands its campaign to the first and leaves', async () => {
    const other = join(app.root, 'The Long Ebb');
    app.write(join(other, 'campaign.md'), '---\nsortes: 1\n---\n');
    app.write(join(other, NIGHT), 'The tide never came back.');
    const { execPath, env } = await electron.evaluate(() => ({ execPath: process.execPath, env: { ...process.env } }));
    const second = spawn(execPath, ['--no-sandbox', ROOT, other], { env, stdio: 'ignore' });
    expect(await once(second, 'exit')).toEqual([0, null]);
    await expect(app.editor).toContainText('The tide never came back.');
    expect(electron.windows()).toHaveLength(1);
  });

  await test.step('it is usable at 1024 × 640', async () => {
    await electron.evaluate(({ BrowserWindow }) => {
      BrowserWindow.getAllWindows()[0]!.setBounds({ x: 0, y: 80, width: 1024, height: 640 });
    });
    await expect.poll(() => page.evaluate(() => innerWidth)).toBeLessThanOrEqual(1024);
    expect(await page.evaluate(() => document.documentElement.scrollWidth - innerWidth)).toBeLessThanOrEqual(0);
    expect((await app.editor.boundingBox())!.width).toBeGreaterThan(400);
  });

  await test.step('Help opens the manual, which is read, searched and left by keyboard', async () => {
    await chooseFromMenu(app, /^manual/);
    const manual = page.getByRole('dialog', { name: 'Manual' });
    const article = manual.getByRole('article');
    await expect(article).toBeFocused();
    await page.keyboard.press('Tab');
    await page.keyboard.press('Enter');
    await expect(article).toHaveAccessibleName('Playing');
    await app.expectAccessible();

    const link = article.locator('a[href*=".md#"]').last();
    const anchor = (await link.getAttribute('href'))!.split('#')[2];
    await link.focus();
    const scrolled = () => article.evaluate((each) => each.scrollTop);
    const before = await scrolled();
    await page.keyboard.press('Enter');
    await expect(article.locator(`[data-anchor="${anchor}"]`)).toBeInViewport();
    await page.keyboard.press('Alt+ArrowLeft');
    await expect(article).toHaveAccessibleName('Playing');
    await expect.poll(scrolled).toBe(before);

    await page.keyboard.type('tarot\n');
    await expect(article).toHaveAccessibleName('Cards');
    await expect(manual.getByRole('option').first()).toContainText(/tarot/i);
    await page.keyboard.press('Escape');
    await expect(manual.getByRole('navigation', { name: 'Contents' })).toBeVisible();
    await page.keyboard.press('Escape');
    await expect(app.editor).toBeFocused();

    await page.keyboard.press('Shift+F1');
    await expect(article).toHaveAccessibleName('Cards');
    await page.keyboard.press('Escape');
  });

  const place = () =>
    app.running.electron!.evaluate(({ BrowserWindow }) => {
      const [window] = BrowserWindow.getAllWindows();
      return { ...window!.getBounds(), zoom: window!.webContents.getZoomLevel() };
    });
  await chooseFromMenu(app, /zoom in/);
  const left = await place();
  expect(left).toMatchObject({ width: 1024, height: 640, zoom: 0.5 });
  await app.restart();
  await expect.poll(place).toEqual(left);
});

test('a picker opens near the campaigns, and then where the last one ended', async ({ app }) => {
  const page = await app.start();
  const notes = join(app.root, 'Dropbox', 'Notes');
  app.write(join(notes, 'Shopping.md'), '');
  const electron = await standInForTheSystem(app);
  await electron.evaluate(({ dialog }, picked) => {
    dialog.showOpenDialog = async (...args: unknown[]) => {
      seen.shown.push((args[1] as { defaultPath: string }).defaultPath);
      return { canceled: false, filePaths: [picked] };
    };
  }, notes);
  await page.getByRole('button', { name: 'Open a folder' }).click();
  await expect(page.getByRole('alert')).toContainText('is not a campaign');
  await page.getByRole('button', { name: 'Open a folder' }).click();
  await expect.poll(() => electron.evaluate(() => seen.shown)).toEqual([app.documents, join(app.root, 'Dropbox')]);
});

test('spelling is checked with no network, knows the campaign’s names, and learns', async ({ app }) => {
  test.skip(process.platform === 'darwin', 'macOS has its own checker');
  app.env.LANGUAGE = 'en_GB';
  const page = await app.start({ [NIGHT]: '', 'characters/Synthia Vrell.md': 'A thief.' });
  const electron = await standInForTheSystem(app);

  /** The context menu of a word. Chromium checks when it is idle, so callers poll. */
  const menuOf = async (word: string) => {
    const { x, y, width, height } = await app.editor.getByText(word).evaluate((line, word) => {
      const text = [...line.childNodes].find((node) => node.textContent!.includes(word))!;
      const range = new Range();
      range.setStart(text, text.textContent!.indexOf(word));
      range.setEnd(text, range.startOffset + word.length);
      return range.getBoundingClientRect().toJSON();
    }, word);
    await electron.evaluate(() => void (seen.menu = []));
    await page.mouse.click(x + width / 2, y + height / 2, { button: 'right' });
    const labels = () => electron.evaluate(() => seen.menu.map((item) => item.label).filter(Boolean));
    await expect.poll(labels).not.toEqual([]);
    return labels();
  };
  const choose = (label: string) =>
    electron.evaluate((_electron, label) => void seen.menu.find((item) => item.label === label)!.click(), label);
  const PLAIN = ['Cut', 'Copy', 'Paste', 'Select All'];

  await app.editor.pressSequentially('Vrell hid the glimmerwick and the lanturn in the harbour. ');
  await expect.poll(() => menuOf('lanturn')).toEqual(expect.arrayContaining(['lantern', 'Add to Dictionary']));
  await choose('lantern');
  await app.expectFile(NIGHT).toContain('the lantern in');
  expect(await menuOf('Vrell')).toEqual(PLAIN);
  if (process.platform === 'linux') expect(await menuOf('harbour')).toEqual(PLAIN);
  await expect.poll(() => menuOf('glimmerwick')).toContain('Add to Dictionary');
  await choose('Add to Dictionary');
  await expect.poll(() => menuOf('glimmerwick')).toEqual(PLAIN);
  expect(app.read(join(app.home, 'words.json'))).toBe('["glimmerwick"]');
});

test('neither a crashed page, a shutdown nor closing straight after a key loses it', async ({ app }) => {
  await app.start({ [NIGHT]: '' });
  await app.editor.pressSequentially('The bell');
  await app.close();
  expect(app.read(NIGHT)).toBe('The bell');

  await app.restart();
  await app.editor.pressSequentially(' rang');
  const ended = app.page.waitForEvent('close');
  await app.running.electron!.evaluate(
    ({ BrowserWindow }) => void BrowserWindow.getAllWindows()[0]!.emit('session-end'),
  );
  await ended;
  expect(app.read(NIGHT)).toBe('The bell rang');
  await app.kill();

  // Playwright cannot follow a page through its crash, so the main process looks.
  await app.restart();
  const electron = app.running.electron!;
  await electron.evaluate(async ({ BrowserWindow }) => {
    const { webContents } = BrowserWindow.getAllWindows()[0]!;
    process.kill(webContents.getOSProcessId(), 'SIGKILL');
    await new Promise<void>((back) => webContents.once('did-finish-load', () => back()));
  });
  const shown = () =>
    electron.evaluate(({ webContents }) =>
      webContents.getAllWebContents()[0]!.executeJavaScript('document.body.innerText'),
    );
  await expect.poll(shown).toContain('The bell rang');
});

test('the window asks before it closes on text that the disk has not taken', async ({ app }) => {
  const page = await app.start({ [NIGHT]: '' });
  const electron = await standInForTheSystem(app);
  const closeWindow = () => electron.evaluate(({ BrowserWindow }) => BrowserWindow.getAllWindows()[0]!.close());

  renameSync(app.folder, join(app.root, 'Unplugged'));
  await app.editor.pressSequentially('The bell');
  await closeWindow();
  await expect.poll(() => electron.evaluate(() => seen.asked)).toEqual(['Some of your writing is not saved.']);
  await expect(app.editor).toContainText('The bell');

  await electron.evaluate(() => void (seen.answer = 1));
  await Promise.all([page.waitForEvent('close'), closeWindow()]);
});
