/** `npm run build [-- BUNDLE…]` builds out/, or only the named parts of it. */
import { chmodSync, rmSync, writeFileSync } from 'node:fs';
import { CLI, ensureInstalled, NOTICES } from './project.js';

ensureInstalled();
const { build, mergeConfig } = await import('vite');
const { BUNDLES } = await import('./bundles.js');
const { gatherNotices } = await import('./notices.js');

const named = process.argv.slice(2);
for (const name of named) {
  if (!(name in BUNDLES)) throw new Error(`There is no bundle “${name}”, only ${Object.keys(BUNDLES).join(', ')}.`);
}
const names = named.length > 0 ? named : Object.keys(BUNDLES);

rmSync(NOTICES, { force: true });
const notices = gatherNotices();
const noticing = { plugins: [notices.plugin()], worker: { plugins: () => [notices.plugin()] } };
await Promise.all(names.map((name) => build(mergeConfig(BUNDLES[name], noticing))));
if (names.includes('cli')) chmodSync(CLI, 0o755);
if (named.length === 0) writeFileSync(NOTICES, notices.text());
