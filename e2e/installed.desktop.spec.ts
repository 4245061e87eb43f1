/** The app as a player gets it, outside the checkout: packaged, from npm's tarball, and from a git URL. */
import { exec, spawn } from 'node:child_process';
import { once } from 'node:events';
import { chmodSync, existsSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { pathToFileURL } from 'node:url';
import { promisify } from 'node:util';
import { listPackage } from '@electron/asar';
import { flipFuses, FuseV1Options, FuseVersion, getCurrentFuseWire } from '@electron/fuses';
import { needsXvfb } from '../build/browsers.js';
import { addLauncher } from '../build/launcher.js';
import { readJson, ROOT } from '../build/project.js';
import { expect, test } from './app.ts';
import { display } from './harness/display.ts';
import { countWindows, xdotool } from './harness/keyboard.ts';
import type { Sortes } from './harness/sortes.ts';

const NIGHT = 'journal/001 Night.md';

const run = async (command: string, cwd = ROOT) => (await promisify(exec)(command, { cwd })).stdout;

/** The program that electron-builder has left in `dist`, and the folder of its resources. */
function findPackaged(app: Sortes, dist: string) {
  const folder = join(
    dist,
    app.list(dist).find((name) => /unpacked$|^mac/.test(name))!,
  );
  const contents = join(folder, 'Sortes.app/Contents');
  if (process.platform === 'darwin') return [join(contents, 'MacOS/Sortes'), join(contents, 'Resources')] as const;
  return [join(folder, process.platform === 'win32' ? 'Sortes.exe' : 'sortes'), join(folder, 'resources')] as const;
}

/** Runs the launcher on a system whose `unshare` fails, as it does under Ubuntu's AppArmor, and that has no browser. */
async function expectBrowserWithoutSandbox(app: Sortes, launcher: string) {
  const tools = join(app.root, 'tools');
  for (const name of ['unshare', 'xdg-open']) {
    app.write(join(tools, name), '#!/bin/sh\necho "$@" >> "$0.calls"\nexit 1\n');
    chmodSync(join(tools, name), 0o755);
  }
  const env = { ...app.env, ...(await display()), PATH: `${tools}:${app.env.PATH}` };
  const sortes = spawn(launcher, ['--disable-gpu'], { env, detached: true });
  const exit = once(sortes, 'exit');
  let said = '';
  sortes.stderr.on('data', (chunk) => (said += chunk));
  try {
    const [address] = await once(sortes.stdout, 'data');
    expect(await (await fetch(String(address))).text()).toContain('<title>Sortes</title>');
    await expect.poll(() => said).toContain('sudo chmod 4755');
    await once(spawn(launcher, ['--disable-gpu'], { env, stdio: 'ignore' }), 'exit');
    await app.expectFile(join(tools, 'xdg-open.calls')).toMatch(/^(http:.+\n){2}$/);
    if (!needsXvfb()) return;
    // With no window manager its message lies in the corner. Its one button quits.
    await expect.poll(countWindows).toBeGreaterThan(1);
    await xdotool('mousemove', '20', '20', 'key', 'Return');
    await expect.poll(() => sortes.exitCode).toBe(0);
  } finally {
    if (sortes.exitCode === null) process.kill(-sortes.pid!, 'SIGKILL');
    await exit;
  }
}

test('the packaged app holds only the bundles, has safe fuses, plays a roll and exports', async ({ app }) => {
  const dist = join(app.root, 'dist');
  await run(
    `node node_modules/electron-builder/cli.js --config build/packages.js --dir "-c.directories.output=${dist}"`,
  );
  const [program, resources] = findPackaged(app, dist);

  const held = listPackage(join(resources, 'app.asar'), { isPack: false }).map((path) => path.replaceAll('\\', '/'));
  expect(held.filter((path) => !/^\/out(\/(desktop|preload|renderer)|$)/.test(path))).toEqual(['/package.json']);
  expect(app.read(join(resources, 'LICENSE'))).toContain('MIT License');
  for (const name of ['svelte', '@codemirror/view', '@fontsource-variable/literata', 'dexie', 'dictionary-en']) {
    expect(app.read(join(resources, 'THIRD-PARTY-NOTICES.txt'))).toContain(`\n${name} `);
  }

  const wire = await getCurrentFuseWire(program);
  const { RunAsNode, EnableNodeOptionsEnvironmentVariable, EnableNodeCliInspectArguments, OnlyLoadAppFromAsar } =
    FuseV1Options;
  const fuses = [RunAsNode, EnableNodeOptionsEnvironmentVariable, EnableNodeCliInspectArguments, OnlyLoadAppFromAsar];
  expect(String.fromCharCode(...fuses.map((fuse) => wire[fuse]))).toBe('0001');
  // Playwright drives the app through the inspector, so this copy has that one fuse turned back on.
  await flipFuses(program, {
    version: FuseVersion.V1,
    [EnableNodeCliInspectArguments]: true,
    resetAdHocDarwinSignature: true,
  });

  if (process.platform === 'linux') {
    // As in the tar.gz. The rest of the test goes through the launcher too.
    addLauncher(dirname(program));
    await expectBrowserWithoutSandbox(app, program);
  }

  app.options = { packaged: program };
  const page = await app.start({ [NIGHT]: '' });
  await app.dice(2, 3, 5, 6);
  await app.editor.pressSequentially('Is the gate guarded?');
  await page.keyboard.press('ControlOrMeta+2');
  await app.expectFile(NIGHT).toContain('(4d6, likely: 2 3 5 6) → **Yes**');

  await page.keyboard.press('Shift+F1');
  await expect(page.getByRole('dialog', { name: 'Manual' }).getByRole('article')).toContainText('Random tables');
  await page.keyboard.press('Escape');

  await page.keyboard.press('ControlOrMeta+Shift+E');
  const book = join(app.root, 'book.md');
  await page.getByRole('textbox', { name: 'Save as' }).fill(book);
  await page.getByRole('dialog').getByRole('button', { name: 'Export', exact: true }).click();
  await app.expectFile(book).toContain('Is the gate guarded? (4d6, likely: 2 3 5 6)');
});

async function expectInstalledFrom(source: string, app: Sortes) {
  const prefix = join(app.root, 'npm');
  await run(`npm install --global --prefix "${prefix}" --prefer-offline --no-audit --no-fund "${source}"`, app.root);
  const sortes = join(prefix, process.platform === 'win32' ? 'sortes.cmd' : 'bin/sortes');
  app.write('campaign.md', '---\nsortes: 1\n---\n');
  app.write(NIGHT, 'The bell rang.');
  expect(await run(`"${sortes}" export "${app.folder}"`, app.root)).toContain('The bell rang.');

  // Only a window that has loaded and opened the campaign puts it on the recent list.
  const env = { ...app.env, ...(await display()) };
  const script = join(
    prefix,
    process.platform === 'win32' ? '' : 'lib',
    'node_modules/sortes',
    readJson(ROOT, 'package.json').bin.sortes,
  );
  const opened = spawn(process.execPath, [script, app.folder, '--no-open'], { env, cwd: app.root, stdio: 'ignore' });
  const exit = once(opened, 'exit');
  try {
    await app.expectFile(join(app.home, 'settings.json')).toContain('The Salt Road');
  } finally {
    opened.kill();
    await exit;
  }
}

test('installed from npm’s tarball, sortes exports and opens the app', async ({ app }) => {
  await run(`npm pack --ignore-scripts --pack-destination "${app.root}"`);
  await expectInstalledFrom(
    join(
      app.root,
      app.list(app.root).find((name) => name.endsWith('.tgz'))!,
    ),
    app,
  );
});

test('installed from a git URL, sortes exports and opens the app', async ({ app }) => {
  test.skip(!existsSync(join(ROOT, '.git')), 'this copy of the source is not a git repository');
  test.slow();
  await expectInstalledFrom(`git+${pathToFileURL(ROOT)}#${(await run('git rev-parse HEAD')).trim()}`, app);
});
