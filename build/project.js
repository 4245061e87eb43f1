/** What the scripts know about the checkout. It must work before anything is installed, so it imports only Node. */
import { spawnSync } from 'node:child_process';
import { existsSync, lstatSync, readdirSync, readFileSync, statSync } from 'node:fs';
import { join } from 'node:path';
import { fileURLToPath } from 'node:url';

export const ROOT = fileURLToPath(new URL('..', import.meta.url));
export const OUT = join(ROOT, 'out');
export const CLI = join(OUT, 'cli/sortes.js');

/** Only a whole build for players writes this file, and it writes it last. */
export const NOTICES = join(OUT, 'THIRD-PARTY-NOTICES.txt');

export function readJson(...path) {
  return JSON.parse(readFileSync(join(...path), 'utf8'));
}

/** Runs a program in the checkout, and ends this script if it fails. */
export function runOrExit(program, args, options = {}) {
  const { status, error } = spawnSync(program, args, { cwd: ROOT, stdio: 'inherit', ...options });
  if (error) console.error(`${program} could not be run: ${error.message}`);
  if (status !== 0) process.exit(status ?? 1);
}

/** Installs the libraries, unless each is already there at its locked version. */
export function ensureInstalled() {
  // A linked node_modules is another checkout's, and `npm ci` would empty it.
  if (lstatSync(join(ROOT, 'node_modules'), { throwIfNoEntry: false })?.isSymbolicLink()) return;
  const { packages } = readJson(ROOT, 'package-lock.json');
  const isInstalled = (name) => {
    const folder = `node_modules/${name}`;
    const manifest = join(ROOT, folder, 'package.json');
    return existsSync(manifest) && readJson(manifest).version === packages[folder].version;
  };
  if (Object.keys(packages[''].devDependencies).every(isInstalled)) return;
  console.error('Installing the libraries…');
  // `npm install --global GIT-URL` and `npm pack --dry-run` hand their settings down to this.
  const flags = '--include=dev --ignore-scripts --no-audit --no-fund --loglevel=error --global=false --dry-run=false';
  runOrExit(`npm ci ${flags} --prefix .`, [], { shell: true, stdio: ['ignore', 2, 2] });
}

/** Builds, unless out/ is newer than every source. */
export function ensureBuilt() {
  const built = existsSync(NOTICES) ? statSync(NOTICES).mtimeMs : 0;
  const sources = ['shared', 'electron', 'renderer', 'build', 'docs'].flatMap((folder) =>
    readdirSync(join(ROOT, folder), { recursive: true }).map((path) => join(folder, path)),
  );
  if ([...sources, 'package.json', 'package-lock.json'].every((path) => statSync(join(ROOT, path)).mtimeMs < built))
    return;
  console.error('Building…');
  runOrExit(process.execPath, ['build/build.js']);
}
