import js from '@eslint/js';
import svelte from 'eslint-plugin-svelte';
import { defineConfig } from 'eslint/config';
import globals from 'globals';
import ts from 'typescript-eslint';

const TESTS = ['**/*.test.ts', '**/testing/**', 'e2e/**'];

const noNode = { regex: '^(node:|electron$)', message: 'Only electron/ touches Node and Electron.' };
const noRenderer = { regex: '(^|/)renderer/', message: 'The two sides meet only in shared/api.ts.' };
const noMain = { regex: '(^|/)electron/', message: 'The two sides meet only in shared/api.ts.' };

/** A feature `depth` folders below renderer/ reaches its own files, campaign/ and ui/, and no neighbour. */
const noNeighbours = (depth) => ({
  regex: `^(\\.\\./){${depth}}(?!campaign/|ui/)`,
  message: 'Features do not import one another. Share through campaign/, ui/ or #shared.',
});

const forbid = (files, ...patterns) => ({
  files,
  ignores: TESTS,
  rules: { 'no-restricted-imports': ['error', { patterns }] },
});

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
  forbid(['renderer/*'], noNode, noMain),
  forbid(['renderer/*/*'], noNode, noMain, noNeighbours(1)),
  forbid(['renderer/*/*/*'], noNode, noMain, noNeighbours(2)),
);
