import js from '@eslint/js';
import svelte from 'eslint-plugin-svelte';
import { defineConfig } from 'eslint/config';
import globals from 'globals';
import ts from 'typescript-eslint';
import { downwardsOnly } from './build/lint-layers.js';

const TESTS = ['**/*.test.ts', '**/testing/**', 'e2e/**'];

const noNode = { regex: '^(node:|electron$)', message: 'Only electron/ touches Node and Electron.' };
const noRenderer = { regex: '(^|/)renderer/', message: 'The two sides meet only in shared/api.ts.' };
const noMain = { regex: '(^|/)electron/', message: 'The two sides meet only in shared/api.ts.' };

const forbid = (files, ...patterns) => ({
  files,
  ignores: TESTS,
  rules: { 'no-restricted-imports': ['error', { patterns }] },
});

/** Each part of the project from the bottom up. A folder imports only from the rows before its own, and what no row names from all. */
const LAYERS = {
  shared: [
    ['once.ts'],
    ['text', 'errors.ts', 'version.ts'],
    ['markdown'],
    ['pages'],
    ['marks'],
    ['dice', 'ledger', 'iron-vault'],
    ['tables'],
    ['engine'],
    ['systems/facts'],
    ['systems/sheets'],
    ['systems/*'],
    ['systems/ironsworn'],
    ['game'],
    ['merge', 'search', 'import', 'export'],
    ['transfer-api.ts', 'preferences.ts'],
  ],
  electron: [
    ['storage/disk'],
    ['storage/folder', 'storage/app-folder'],
    ['storage/history'],
    ['storage/pages'],
    ['storage/batches'],
    ['storage/outside'],
    ['storage/saving'],
    ['storage'],
    ['transfer'],
    ['host'],
    ['browser'],
    ['desktop', 'cli'],
  ],
  renderer: [
    ['ui'],
    ['core/text', 'core/host'],
    ['core/store'],
    ['core/panes'],
    ['core'],
    ['game/common'],
    ['game/*', 'writing/*'],
    ['shell'],
  ],
};

export default defineConfig(
  { ignores: ['out/', 'dist/', 'test-results/', 'playwright-report/', '.svelte-check/'] },
  js.configs.recommended,
  ts.configs.strict,
  svelte.configs.recommended,
  { files: ['*.{js,ts}', 'build/**', 'electron/**', 'e2e/**'], languageOptions: { globals: globals.node } },
  { files: ['renderer/**', 'e2e/**'], languageOptions: { globals: globals.browser } },
  {
    files: ['**/*.svelte', '**/*.svelte.ts'],
    languageOptions: { parserOptions: { parser: ts.parser } },
    // State is held in $state.raw and replaced whole, so plain Maps and Sets are the right ones.
    rules: { 'svelte/prefer-svelte-reactivity': 'off' },
  },
  {
    files: ['{shared,electron,renderer}/**/*.{ts,svelte}'],
    ignores: TESTS,
    rules: { '@typescript-eslint/explicit-function-return-type': ['error', { allowExpressions: true }] },
  },
  {
    // A promise that nobody waits for is how a write gets lost.
    files: ['electron/**/*.ts'],
    ignores: TESTS,
    languageOptions: { parserOptions: { projectService: true } },
    rules: { '@typescript-eslint/no-floating-promises': 'error', '@typescript-eslint/await-thenable': 'error' },
  },
  { rules: { '@typescript-eslint/no-unused-vars': ['error', { argsIgnorePattern: '^_', ignoreRestSiblings: true }] } },
  { files: TESTS, rules: { '@typescript-eslint/no-non-null-assertion': 'off' } },
  forbid(['shared/**'], noNode, noRenderer, noMain),
  forbid(['electron/**'], noRenderer),
  forbid(['electron/{storage,browser,cli}/**'], noRenderer, {
    regex: '^electron$',
    message: 'Only electron/desktop imports Electron.',
  }),
  forbid(['renderer/**'], noNode, noMain),
  { files: ['{shared,electron,renderer}/**'], ignores: TESTS, ...downwardsOnly(LAYERS) },
);
