import '../testing/stand-ins.ts';
import { flushSync, mount, unmount } from 'svelte';
import { expect, onTestFinished, test, vi } from 'vitest';
import { LAST_PLACE } from '#shared/last-place.ts';
import type { Bridge } from '#shared/wire.ts';
import { answer } from '../../../electron/host/answer.ts';
import { openStorage } from '../../../electron/storage/index.ts';
import { RealMachine } from '../../../electron/storage/testing/machine.ts';
import App from '../../App.svelte';
import { Session } from '../session.svelte.ts';
import { connect } from './index.ts';

const NIGHT = 'journal/001 Night.md';

/** Goes as far as the entry script does before it runs the window's code. */
async function begin(lastPath = NIGHT) {
  const machine = new RealMachine({ [NIGHT]: 'The gate is shut.' });
  let hear: Parameters<Bridge['listen']>[0] = () => {};
  const storage = openStorage({ home: machine.home, documents: machine.root, emit: (...event) => hear(...event) });
  const asked: string[] = [];
  const start = () => ({ ...storage.start(), host: 'browser', readOnly: false, folder: machine.folder });
  const handlers = { ...storage.handlers, 'app.start': start, 'menu.set': () => {}, 'menu.enable': () => {} };
  const bridge: Bridge = {
    listen: (listener) => void (hear = listener),
    call(name, param) {
      asked.push(`${name} ${param?.path ?? ''}`.trim());
      return answer(handlers, name, param);
    },
  };
  vi.stubGlobal('sortes', bridge);
  await storage.handlers['campaign.open']({ folder: machine.folder });
  await storage.handlers['memory.set']({ key: LAST_PLACE, value: { path: lastPath, cursor: null } });
  const host = await connect();
  const session = new Session(host, await host.call('app.start'));
  await session.open(machine.folder);

  async function show(): Promise<string | null | undefined> {
    const app = mount(App, { target: document.body, props: { session } });
    onTestFinished(async () => {
      await unmount(app);
      await storage.close();
    });
    flushSync();
    await vi.waitUntil(() => document.querySelector('aside[aria-busy=false]'), { timeout: 30_000 });
    return document.querySelector('.cm-content')?.textContent;
  }
  return { machine, storage, asked, show };
}

test('the window waits for one answer only, and does not ask again for the first page or the list of files', async () => {
  const { asked, show } = await begin();
  expect(asked.splice(0)).toEqual(['head start', 'pages.stat']);
  const ahead = [`page.open ${NIGHT}`, 'pages.stat'];
  expect(await show()).toBe('The gate is shut.');
  expect(asked.filter((request) => ahead.includes(request))).toEqual([]);
});

test('a page that changes before the window is drawn is shown as it now is', async () => {
  const { machine, storage, show } = await begin();
  machine.write(NIGHT, 'The gate stands open.');
  await storage.handlers['page.open']({ path: NIGHT });
  expect(await show()).toBe('The gate stands open.');
});

test('a last page that has gone gives way to the latest entry', async () => {
  const { show } = await begin('journal/002 Gone.md');
  expect(await show()).toBe('The gate is shut.');
});
