import { createRequire } from 'node:module';
import { join } from 'node:path';
import { expect, test } from './app.ts';
import { startWebsite } from './harness/website.ts';

const NIGHT = 'journal/001 Night.md';

interface NetLog {
  constants: { logEventTypes: Record<string, number> };
  events: { type: number; params?: unknown }[];
}

/** Whatever the log shows of a request, a look-up or a connection. */
function traffic(text: string): string[] {
  const { constants, events } = JSON.parse(text) as NetLog;
  const names = new Map(Object.entries(constants.logEventTypes).map(([name, type]) => [type, name]));
  return events
    .map(({ type, params }) => `${names.get(type)} ${JSON.stringify(params)}`)
    .filter((line) =>
      /^(URL_REQUEST|REQUEST_ALIVE|HOST_RESOLVER|DNS_TRANSACTION|TCP_|UDP_|SOCKET_ALIVE|QUIC_SESSION)/.test(line),
    );
}

test('Chromium’s net log shows nothing from a fresh profile through an evening’s play', async ({ app }) => {
  const website = await startWebsite();
  const log = join(app.root, 'net-log.json');
  // Named outright, Electron starts without Playwright's switches, which would turn background networking off for it.
  app.options = { electron: createRequire(import.meta.url)('electron'), switches: [`--log-net-log=${log}`] };
  const page = await app.start({
    [NIGHT]: `![A map](${website.address}/map.png)\n\nSee [the almanac](${website.address}/almanac).\n\n`,
    'characters/Synthia.md': '> **Skill:** Lockpicking (starts with 3,000 XP) → **Journeyman**\n',
    'tables/Rumours.md': '- The bell rings by itself\n- The ferryman lies\n',
  });

  await app.editor.pressSequentially('A mispeled wurd. Is the gate guarded?');
  await page.keyboard.press('ControlOrMeta+2');
  await app.expectFile(NIGHT).toContain('**Oracle:** Is the gate guarded?');
  // The palette, a check, a table, search, the settings and the manual each load code of their own.
  for (const key of [...['k', 'j', 'Shift+D', 'Shift+F', ','].map((key) => `ControlOrMeta+${key}`), 'Shift+F1']) {
    await app.editor.press(key);
    await expect(app.editor).not.toBeFocused();
    await page.keyboard.press('Escape');
  }
  await app.editor.press('ControlOrMeta+d');
  await expect(app.editor).not.toBeFocused();
  await page.keyboard.type('2d6\n');
  await app.expectFile(NIGHT).toContain('**Roll:** 2d6');

  // Printing makes a second session and window, and the page that it prints names the remote image.
  await app.editor.press('ControlOrMeta+Shift+E');
  const dialog = page.getByRole('dialog', { name: 'Export' });
  await dialog.getByRole('radio', { name: 'PDF' }).check();
  await app.pick('Save as', join(app.root, 'book.pdf'));
  await dialog.getByRole('button', { name: 'Export', exact: true }).click();
  await app.expectFile(join(app.root, 'book.pdf')).toMatch(/^%PDF/);
  await app.close();

  expect(traffic(app.read(log)!)).toEqual([]);
  expect(website.visits).toBe(0);
});

test('the same log does show a request when one is made', async ({ app }) => {
  const website = await startWebsite();
  const log = join(app.root, 'net-log.json');
  app.options = { switches: [`--log-net-log=${log}`] };
  await app.start({ [NIGHT]: '' });
  await app.running.electron!.evaluate(async ({ session }, address) => {
    const unguarded = session.fromPartition('unguarded');
    unguarded.webRequest.onBeforeRequest(null);
    await unguarded.fetch(address);
  }, website.address);
  await app.close();
  expect(traffic(app.read(log)!).join('\n')).toContain(website.address);
});
