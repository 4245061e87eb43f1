/** `npm run dist [-- ARGUMENT…]` builds, then packages into dist/. The arguments are electron-builder's. */
import { ensureBuilt, ensureInstalled, runOrExit } from './project.js';

ensureInstalled();
ensureBuilt();
const builder = ['node_modules/electron-builder/cli.js', '--config', 'build/packages.js', '--publish', 'never'];
runOrExit(process.execPath, [...builder, ...process.argv.slice(2)]);
