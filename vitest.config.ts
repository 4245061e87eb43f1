import { svelte } from '@sveltejs/vite-plugin-svelte';
import { defineConfig } from 'vitest/config';
import { openContent } from './build/open-content.js';

/** These run the whole renderer, in jsdom: see renderer/core/testing/rig.ts. */
const IN_WINDOW = 'renderer/**/*.window.test.ts';

export default defineConfig({
  plugins: [svelte({ configFile: false }), openContent],
  test: {
    setupFiles: ['build/seed-properties.ts', 'build/patient-waits.ts', 'build/finish-imports.ts'],
    expect: { poll: { timeout: 15_000, interval: 10 } },
    isolate: false,
    // Compiling the renderer takes longer than most runs of its tests.
    experimental: { fsModuleCache: true },
    maxWorkers: '100%',
    testTimeout: 60_000,
    projects: [
      {
        extends: true,
        test: { name: 'plain', include: ['{shared,electron,renderer,build}/**/*.test.ts'], exclude: [IN_WINDOW] },
      },
      {
        extends: true,
        resolve: { conditions: ['browser'] },
        test: { name: 'window', include: [IN_WINDOW], environment: 'jsdom' },
      },
    ],
  },
});
