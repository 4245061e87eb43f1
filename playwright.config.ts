import { defineConfig } from '@playwright/test';

/** The tests of what each host does in its own way: files, keys, the clipboard, starting and crashing. */
const HOST_MATTERS = '{asking-the-oracle,export,import,own-keys,safety,stranger,try-the-sample,writing}';

export default defineConfig({
  testDir: 'e2e',
  testMatch: '**/*.spec.ts',
  fullyParallel: true,
  forbidOnly: Boolean(process.env.CI),
  retries: 0,
  // A test spends about half its time waiting, so three keep two cores busy.
  workers: 3,
  // These only end a test that has already gone wrong, so they leave room for a slow and busy machine.
  timeout: 180_000,
  expect: { timeout: 20_000 },
  reporter: 'list',
  projects: [
    { name: 'desktop', testIgnore: '**/*.browser.spec.ts' },
    {
      name: 'browser',
      testIgnore: '**/*.desktop.spec.ts',
      ...(process.env.SORTES_WINDOW_PLAYS_THE_REST && { testMatch: `**/{${HOST_MATTERS},*.browser}.spec.ts` }),
    },
  ],
});
