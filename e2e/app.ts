/**
 * The fixture of every end-to-end test. Each test can run in Electron (the `desktop` project) and in Chromium
 * (`browser`), unless its file ends in `.desktop.spec.ts` or `.browser.spec.ts`. It runs what is in out/, so build first.
 *
 *     test('a question gets its answer', async ({ app }) => {
 *       const page = await app.start({ 'journal/001 Night.md': 'Is the gate guarded?' });
 *       await app.dice(2, 3, 5, 6);
 *       await app.editor.press('ControlOrMeta+2');
 *       await app.expectFile('journal/001 Night.md').toContain('**Yes**');
 *     });
 *
 * | `app.start(files)`, `app.start()`         | Opens a campaign (`campaign.md` is supplied), or the first run.       |
 * | `app.page`, `app.editor`, `app.host`      | The page and the editor are new after each start.                     |
 * | `app.read`, `write`, `list`, `path`       | Files, counted from `app.folder`. Absolute paths work too.            |
 * | `app.expectFile(path).toContain(…)`       | Waits for the disk.                                                   |
 * | `app.root`, `app.home`, `app.documents`   | The temporary folder, SORTES_HOME, and where `Sortes/` is made.       |
 * | `app.restart()`, `close()`, `kill()`      | `kill()` and then `restart()` is a crash. `launch(folder)` only starts. |
 * | `app.cli('state', app.folder)`            | Gives `{ status, stdout, stderr }`. The app need not be running.      |
 * | `app.dice(2, 3, 5, 6)`                    | The faces of the next dice.                                           |
 * | `app.pick('Folder', path)`                | Fills a path field, through the system's picker on the desktop.       |
 * | `app.answerPicker(path)`                  | Only sets what the system's picker will answer.                       |
 * | `app.scheme('dark')`                      | The system's colour scheme.                                           |
 * | `app.expectAccessible()`                  | axe, light and dark.                                                  |
 * | `app.running.electron`, `.process`        | Playwright's Electron on the desktop; the process that owns the files. |
 *
 * An error thrown in the page fails the test. Scripts use `new Sortes(host)` from harness/sortes.ts, and run with
 * `node build/run.js SCRIPT.ts`.
 */
import { test as base, chromium, expect, type Browser } from '@playwright/test';
import { chromiumOptions } from './harness/chromium.ts';
import { Sortes, type HostName } from './harness/sortes.ts';

export { expect };

export const test = base.extend<{ app: Sortes }, { sharedBrowser: Browser | undefined }>({
  sharedBrowser: [
    // eslint-disable-next-line no-empty-pattern -- Playwright reads a fixture's needs from this pattern.
    async ({}, use, { project }) => {
      const browser = project.name === 'browser' ? await chromium.launch(chromiumOptions()) : undefined;
      await use(browser);
      await browser?.close();
    },
    { scope: 'worker' },
  ],
  app: async ({ sharedBrowser }, use, info) => {
    const app = new Sortes(info.project.name as HostName, { browser: sharedBrowser });
    await use(app);
    if (info.status !== info.expectedStatus && app.isRunning) {
      // The page may be the very thing that has died.
      await app.page.screenshot({ path: info.outputPath('failure.png'), timeout: 5000 }).catch(() => {});
    }
    await app.dispose();
    expect(app.errors, 'errors in the page').toEqual([]);
  },
});
