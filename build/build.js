/** `npm run build [-- BUNDLE…]` builds out/, or only the named parts of it. */
import { chmodSync } from 'node:fs';
import { join } from 'node:path';
import { build } from 'vite';
import { BUNDLES, OUT } from './bundles.js';

const names = process.argv.length > 2 ? process.argv.slice(2) : Object.keys(BUNDLES);
for (const name of names) {
  if (!(name in BUNDLES)) throw new Error(`There is no bundle “${name}”, only ${Object.keys(BUNDLES).join(', ')}.`);
}

await Promise.all(names.map((name) => build(BUNDLES[name])));
if (names.includes('cli')) chmodSync(join(OUT, 'cli/sortes.js'), 0o755);
