import { svelte } from '@sveltejs/vite-plugin-svelte';
import { defineConfig } from 'vitest/config';

export default defineConfig({
  plugins: [svelte({ configFile: false })],
  test: {
    include: ['{shared,electron,renderer,build}/**/*.test.ts'],
    setupFiles: ['build/seed-properties.ts'],
    isolate: false,
    testTimeout: 60_000,
  },
});
