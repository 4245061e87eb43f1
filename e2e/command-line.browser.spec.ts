import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { chmodSync } from 'node:fs';
import { join } from 'node:path';
import { CLI } from '../build/project.js';
import { expect, test } from './app.ts';

test('where Electron cannot be had, sortes says so in one line and serves the browser host', async ({ app }) => {
  app.write('campaign.md', '---\nsortes: 1\n---\n');
  const env = { ...app.env, DISPLAY: ':0', ELECTRON_OVERRIDE_DIST_PATH: join(app.root, 'nothing') };
  const sortes = spawn(process.execPath, [CLI, app.folder, '--no-open'], { env });
  try {
    const [[said], [address]] = await Promise.all([once(sortes.stderr, 'data'), once(sortes.stdout, 'data')]);
    expect(String(said)).toBe('Electron’s binary could not be had, so Sortes opens in your browser.\n');
    expect(await (await fetch(String(address))).text()).toContain('<title>Sortes</title>');
  } finally {
    sortes.kill();
  }
});

test('where the sandbox is refused, sortes names the cure and serves the browser host', async ({ app }) => {
  test.skip(process.platform !== 'linux', 'only Linux refuses it');
  const runtime = join(app.root, 'runtime');
  const lastWords =
    'FATAL:setuid_sandbox_host.cc(158)] The SUID sandbox helper binary was found, but is not configured correctly.';
  app.write(join(runtime, 'electron'), `#!/bin/sh\necho '${lastWords}' >&2\nexit 133\n`);
  chmodSync(join(runtime, 'electron'), 0o755);
  const env = { ...app.env, DISPLAY: ':0', ELECTRON_OVERRIDE_DIST_PATH: runtime };
  const sortes = spawn(process.execPath, [CLI, '--no-open'], { env });
  let said = '';
  sortes.stderr.on('data', (chunk) => (said += chunk));
  try {
    const [address] = await once(sortes.stdout, 'data');
    await expect.poll(() => said).toContain(`sudo chmod 4755 '${runtime}/chrome-sandbox'`);
    expect(said).toMatch(/^This system does not let the window start its sandbox, so Sortes opens in your browser/);
    expect(await (await fetch(String(address))).text()).toContain('<title>Sortes</title>');
  } finally {
    sortes.kill();
  }
});

test('errors go to standard error with a status, and negative numbers work both ways', async ({ app }) => {
  expect(await app.cli('exprot')).toEqual({
    status: 1,
    stdout: '',
    stderr: 'sortes: “exprot” is neither a folder nor a command. See sortes --help.\n',
  });
  expect(await app.cli('check', '--weight', 'heavy')).toMatchObject({
    status: 1,
    stdout: '',
    stderr: expect.stringContaining('whole number'),
  });

  const unstamped = async (...weight: string[]) =>
    (await app.cli('check', 'Climbing', '--tier', 'journeyman', '--faces', '5,6', ...weight)).stdout.split('<!--')[0];
  const [apart, joined, none] = await Promise.all([unstamped('--weight', '-1'), unstamped('--weight=-1'), unstamped()]);
  expect(apart).toContain('−1');
  expect(joined).toBe(apart);
  expect(none).not.toBe(apart);
});

test('a reader that closes the pipe early is no error', async ({ app }) => {
  app.write('campaign.md', '---\nsortes: 1\n---\n');
  app.write('journal/001 Night.md', 'The bell rang on and on.\n\n'.repeat(40_000));
  const sortes = spawn(process.execPath, [CLI, 'export', app.folder], { env: app.env });
  let said = '';
  sortes.stderr.on('data', (chunk) => (said += chunk));
  sortes.stdout.once('data', () => sortes.stdout.destroy());
  expect([(await once(sortes, 'close'))[0], said]).toEqual([0, '']);
});

test('an export tells of figures that the marks no longer add up to, unless it prints none', async ({ app }) => {
  app.write('campaign.md', '---\nsortes: 1\n---\n');
  app.write('journal/001 Night.md', '%%\n> **Track:** Air (now 5) → **+5**\n%%\n');
  const lines = ['Track:** Air (now 3) → **−2**', 'Draw:** Tarot (70 left) → **The Sun**'];
  app.write('journal/002 Dawn.md', lines.map((line) => `> **${line}\n`).join('\n'));
  const [full, story] = await Promise.all(
    [[], ['--style', 'story']].map((more) => app.cli('export', app.folder, ...more)),
  );
  expect(full!.stderr).toMatch(/^sortes: 1 line gives .* journal\/002 Dawn.md, line 3\./);
  expect(story!.stderr).toBe('');
});

test('options are taken as people type them, and real dice are never made up', async ({ app }) => {
  app.write('campaign.md', '---\nsortes: 1\n---\n');
  app.write('journal/001 Night.md', 'The bell rang.\n');
  app.write('journal/001 Night 2.md', 'The bell was mute.\n');
  const [critical, dropped, story, unset] = await Promise.all([
    app.cli('check', 'Lore', '--tier', 'master', '--who', '[[Ilse]]', '--faces', '4,4'),
    app.cli('roll', '4d6', 'dl1', 'd8', '--faces', '1,2,3,4,5', '--json'),
    app.cli('export', app.folder, '--style', 'Story', '--format', 'HTML'),
    app.cli('ask', '--odds', 'likely', '--faces', ''),
  ]);
  expect(critical).toMatchObject({ status: 0, stderr: expect.stringContaining('roll a d4') });
  expect(critical.stdout).toContain('[[Ilse]]: Lore (Master 2d4, needs 6: 4 4 = 8) → **Critical success** <!--');
  expect(JSON.parse(dropped.stdout)).toEqual([
    { expression: '4d6dl1', faces: [1, 2, 3, 4], total: 9 },
    { expression: 'd8', faces: [5], total: 5 },
  ]);
  expect(story.stdout).toContain('The bell rang.</p>');
  expect(story.stderr).toContain('journal/001 Night 2.md is left out, as it seems to be a conflict copy');
  expect(unset).toMatchObject({ status: 1, stdout: '', stderr: expect.stringContaining('at least one face') });
});
