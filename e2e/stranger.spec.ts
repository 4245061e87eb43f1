import { symlinkSync } from 'node:fs';
import { join } from 'node:path';
import { pathToFileURL } from 'node:url';
import { expect, test } from './app.ts';
import { startWebsite } from './harness/website.ts';

const NIGHT = 'journal/001 Night.md';
const RUN = 'top.ran=1';
const svg = (body = '') => `<svg xmlns="http://www.w3.org/2000/svg" width="40" height="40">${body}</svg>`;

declare const opened: string[];

test('a campaign from a stranger runs nothing, and reaches nothing outside its folder', async ({ app }) => {
  const website = await startWebsite();
  const [picture, diary] = [join(app.root, 'private/face.svg'), join(app.root, 'private/diary.md')];
  app.write(picture, svg());
  app.write(diary, 'My own diary');
  app.write('images/map.svg', svg(`<script>${RUN}</script><image href="${website.address}/inner.png"/>`));
  app.write('images/page.html', `<script>${RUN}</script>`);
  app.write(`notes/Mill.md`, `---\ntitle: <img src=x onerror="${RUN}">\n---\n`);
  symlinkSync(picture, app.path('images/linked.svg'));
  symlinkSync(join(app.root, 'private'), app.path('images/elsewhere'), 'junction');
  symlinkSync(diary, app.path('notes/Diary.md'));
  const outside = ['../private/face.svg', picture, 'images/linked.svg', 'images/elsewhere/face.svg'];

  const page = await app.start({
    [NIGHT]: [
      `<script>${RUN}</script> <img src=x onerror="${RUN}"> <iframe src="${website.address}"></iframe>`,
      `> **Fact:** <img src=x onerror="${RUN}">`,
      `![The map](../images/map.svg) ![Far](${website.address}/far.png)`,
      [...outside, `../${outside[0]}`, pathToFileURL(picture)].map((path) => `![Outside](${path})`).join(' '),
      `[A trick](javascript:${RUN}) and [the almanac](${website.address}/almanac)`,
      'The end.',
    ].join('\n\n'),
  });
  const address = page.url();
  const call = (name: string, param: unknown) =>
    page.evaluate(
      ([name, param]) =>
        (window as unknown as { sortes: { call(...args: unknown[]): unknown } }).sortes.call(name, param),
      [name, param],
    );

  await test.step('only the picture inside the folder is shown', async () => {
    const loaded = () =>
      page.evaluate(() => [...document.images].filter((each) => each.naturalWidth === 40).map((each) => each.alt));
    await expect.poll(loaded).toEqual(['The map']);
    const responses = await page.evaluate(
      (paths) =>
        Promise.all(
          paths.map(async (path) => {
            const { status, headers } = await fetch(`campaign/${encodeURIComponent(path)}`);
            return status === 200 ? headers.get('Content-Security-Policy') : status;
          }),
        ),
      ['images/map.svg', 'images/page.html', 'campaign.md', ...outside],
    );
    expect(responses).toEqual([expect.stringMatching(/^sandbox; default-src 'none'/), ...Array(6).fill(404)]);
  });

  await test.step('a script link does nothing', async () => {
    await app.running.electron?.evaluate(({ shell }) => {
      Object.assign(globalThis, { opened: [] });
      shell.openExternal = async (url) => void opened.push(url);
    });
    await app.editor.getByText('A trick').click({ modifiers: ['ControlOrMeta'] });
  });

  const { electron } = app.running;
  if (electron) {
    await test.step('a web link goes to the system’s browser, on a click and only then', async () => {
      await app.editor.press('ControlOrMeta+End');
      expect(await electron.evaluate(() => opened)).toEqual([]);
      await app.editor.getByText('the almanac').click({ modifiers: ['ControlOrMeta'] });
      await expect.poll(() => electron.evaluate(() => opened)).toEqual([`${website.address}/almanac`]);
    });

    await test.step('the page has no Node, no new windows, no navigation and no way out of the campaign', async () => {
      expect(await page.evaluate('[typeof require, typeof process, window.open("/")]')).toEqual([
        'undefined',
        'undefined',
        null,
      ]);
      for (const path of ['../private/diary.md', diary, 'notes/Diary.md']) {
        expect(await call('page.open', { path }), path).toHaveProperty('error');
        expect(await call('page.reveal', { path }), path).toHaveProperty('error');
      }
      const steps = [{ op: 'create', path: 'notes/../../private/new.md', text: '' }];
      expect(await call('batch.apply', { label: 'New', steps })).toHaveProperty('error');
      expect(await call('link.open', { url: pathToFileURL(diary).href })).toHaveProperty('error');

      const prevented = await electron.evaluate(({ BrowserWindow }, address) => {
        const { webContents } = BrowserWindow.getAllWindows()[0]!;
        void webContents.executeJavaScript(`void (location.href = ${JSON.stringify(address)})`);
        return new Promise((done) => webContents.once('will-navigate', (event) => done(event.defaultPrevented)));
      }, website.address);
      expect(prevented).toBe(true);
    });
  }

  expect(await page.evaluate('[window.ran, document.body.innerText.includes("My own diary")]')).toEqual([
    undefined,
    false,
  ]);
  expect(page.url()).toBe(address);
  expect(website.visits).toBe(0);
  expect(app.list(join(app.root, 'private'))).toEqual(['diary.md', 'face.svg']);
  expect(app.read(diary)).toBe('My own diary');
});
