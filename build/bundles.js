/** The Vite configuration of each bundle in out/. Libraries are bundled in, so nothing is needed at run time. */
import { readFileSync } from 'node:fs';
import { builtinModules } from 'node:module';
import { join } from 'node:path';
import { svelte } from '@sveltejs/vite-plugin-svelte';
import { mergeConfig } from 'vite';
import { openContent } from './open-content.js';
import { OUT, ROOT } from './project.js';

const common = {
  configFile: false,
  root: ROOT,
  cacheDir: join(OUT, '.cache'),
  publicDir: false,
  logLevel: 'warn',
  clearScreen: false,
  plugins: [openContent],
  define: { 'import.meta.env.SORTES_DEV_SERVER': 'undefined' },
  build: {
    emptyOutDir: true,
    reportCompressedSize: false,
    chunkSizeWarningLimit: 2000,
    rolldownOptions: { checks: { bundlerTimings: false } },
  },
};

function forNode(name, input, output) {
  return mergeConfig(common, {
    ssr: { noExternal: true },
    // A dictionary's own entry reads its two files from beside itself, and does not export them.
    resolve: { alias: [{ find: /^(?=dictionary-[\w-]+\/)/, replacement: join(ROOT, 'node_modules/') }] },
    define: { 'process.env.WS_NO_BUFFER_UTIL': '"1"', 'process.env.WS_NO_UTF_8_VALIDATE': '"1"' },
    build: {
      ssr: true,
      target: 'node18',
      outDir: join(OUT, name),
      rolldownOptions: { input, output, external: ['electron', /^node:/, ...builtinModules] },
    },
  });
}

const commonJs = { format: 'cjs', entryFileNames: '[name].cjs', chunkFileNames: '[name]-[hash].cjs' };

const windowIcon = {
  name: 'window-icon',
  generateBundle() {
    this.emitFile({ type: 'asset', fileName: 'icon.png', source: readFileSync(join(ROOT, 'build/icon.png')) });
  },
};

/**
 * Start-up is these three scripts, however much of them the lazy parts share. The editor's libraries and the rules are
 * about half of the code, so that two cores can compile it.
 */
const START_UP = [
  { name: 'entry', tags: ['$initial'], priority: 1 },
  {
    name: 'base',
    test: /@codemirror[\\/](?:view|commands|autocomplete|search)[\\/]|@lezer[\\/]markdown[\\/]|shared[\\/]game[\\/]summary\.ts$/,
    priority: 0.5,
  },
  { name: 'start', test: /renderer[\\/]window\.ts$/ },
];

/**
 * Has the page fetch and compile them at once, and not only when the entry asks. Each is named as a plain script first,
 * because Chromium (156) passes over its stored compiled code for whatever it fetches as a module.
 */
const preloadStartUp = {
  name: 'preload-start-up',
  transformIndexHtml(_html, { bundle = {} }) {
    const start = Object.values(bundle).find(({ type, name }) => type === 'chunk' && name === 'start');
    const link = (file, attrs) => ({ tag: 'link', attrs: { ...attrs, href: `/${file}` }, injectTo: 'head' });
    if (!start) return [];
    const scripts = [start.fileName, ...start.imports.filter((file) => !bundle[file].isEntry)];
    return [
      ...scripts.map((file) => link(file, { rel: 'preload', as: 'script', crossorigin: true })),
      ...scripts.map((file) => link(file, { rel: 'modulepreload' })),
      ...[...start.viteMetadata.importedCss].map((file) => link(file, { rel: 'stylesheet', crossorigin: true })),
    ];
  },
};

export const BUNDLES = {
  renderer: mergeConfig(common, {
    root: join(ROOT, 'renderer'),
    plugins: [svelte({ configFile: false }), preloadStartUp],
    worker: { format: 'es' },
    build: {
      target: 'chrome114',
      outDir: join(OUT, 'renderer'),
      modulePreload: { polyfill: false },
      rolldownOptions: { output: { codeSplitting: { groups: START_UP } } },
    },
  }),
  desktop: mergeConfig(
    forNode('desktop', { main: 'electron/desktop/main.ts', dictionary: 'electron/desktop/dictionary.ts' }, commonJs),
    { plugins: [windowIcon] },
  ),
  // A sandboxed preload script cannot require another file, so it shares no chunk with the main process.
  preload: forNode('preload', { preload: 'electron/desktop/preload.ts' }, commonJs),
  cli: forNode(
    'cli',
    { sortes: 'electron/cli/main.ts' },
    { chunkFileNames: '[name]-[hash].js', banner: (chunk) => (chunk.isEntry ? '#!/usr/bin/env node' : '') },
  ),
};
