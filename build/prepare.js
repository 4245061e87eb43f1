/** npm runs this before it packs the checkout, which is also how it installs from a git URL. */
import { existsSync, lstatSync, mkdirSync, readdirSync, realpathSync, renameSync, unlinkSync } from 'node:fs';
import { join } from 'node:path';
import { ensureBuilt, ensureInstalled, ROOT } from './project.js';

/**
 * `npm install --global GIT-URL` prepares a temporary clone with a second `npm install`, which inherits `--global` by
 * mistake. That one sets the half-made installation aside and links the clone in its place, and the link is left
 * pointing at nothing. So put the installation back.
 */
function undoGlobalLink() {
  const { _PACOTE_NO_PREPARE_: cloned, npm_config_global: global, npm_config_global_prefix: prefix } = process.env;
  if (!cloned || global !== 'true' || !prefix) return;
  const folder = join(prefix, process.platform === 'win32' ? '' : 'lib', 'node_modules');
  const link = join(folder, 'sortes');
  if (!existsSync(link) || !lstatSync(link).isSymbolicLink() || realpathSync(link) !== realpathSync(ROOT)) return;
  unlinkSync(link);
  const aside = readdirSync(folder).find((name) => name.startsWith('.sortes-'));
  if (aside) renameSync(join(folder, aside), link);
  else mkdirSync(link);
}

undoGlobalLink();
ensureInstalled();
ensureBuilt();
