import { once } from 'node:events';
import { mkdirSync, mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { createServer, get, type IncomingMessage } from 'node:http';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { afterEach, beforeEach, expect, test, vi } from 'vitest';
import { WebSocket } from 'ws';
import { startBrowserHost, type BrowserHost } from './server.ts';

let root: string;
let host: BrowserHost;
let url: URL;

async function start() {
  host = await startBrowserHost(join(root, 'site'), null);
  url = new URL(host.address);
}

beforeEach(async () => {
  root = mkdtempSync(join(tmpdir(), 'sortes-host-'));
  vi.stubEnv('SORTES_HOME', join(root, 'home'));
  mkdirSync(join(root, 'site/assets'), { recursive: true });
  writeFileSync(join(root, 'site/index.html'), 'The app<link rel="preload" as="script" href="/assets/app-1234.js">');
  writeFileSync(join(root, 'site/assets/app-1234.js'), '');
  writeFileSync(join(root, 'diary.txt'), 'Private');
  await start();
});

afterEach(async () => {
  await host.close();
  vi.unstubAllEnvs();
  rmSync(root, { recursive: true });
});

/** Sends the path exactly as written, which fetch would not. */
async function ask(path: string, headers = {}) {
  const [response] = await once(get({ host: '127.0.0.1', port: url.port, path, headers, agent: false }), 'response');
  return (response as IncomingMessage).resume();
}

const status = async (path: string, headers = {}) => (await ask(path, headers)).statusCode;

async function connect(path: string, headers: Record<string, string>) {
  const socket = new WebSocket(`ws://${url.host}${path}`, { headers });
  await once(socket, 'open');
  return socket;
}

const wrongSecret = () => `/${'x'.repeat(url.pathname.length - 2)}/`;

test('the address that a browser is started with leads to the app once', async () => {
  for (let start = 0; start < 2; start++) {
    const { pathname } = new URL(host.invite());
    expect((await ask(pathname)).headers.location).toBe(host.address);
    expect(await status(pathname)).toBe(403);
  }
});

test('only a browser that has been here before is told to preload the code as a plain script', async () => {
  const first = await fetch(host.address);
  expect(await first.text()).toBe('The app');
  const cookie = first.headers.get('Set-Cookie')!.split(';')[0]!;
  expect(await (await fetch(host.address, { headers: { cookie } })).text()).toContain('preload');
});

test('the page is served on loopback, under a strict policy, only with the secret, Host and Origin', async () => {
  expect(url.hostname).toBe('127.0.0.1');
  const page = await ask(url.pathname);
  expect(page.statusCode).toBe(200);
  expect(page.headers['content-security-policy']).toContain("default-src 'none'; script-src 'self';");

  for (const path of ['/', '/index.html', wrongSecret(), '/campaign/images/map.png', url.pathname.slice(0, -2)]) {
    expect(await status(path), path).toBe(403);
  }
  expect(await status(url.pathname, { Host: `localhost:${url.port}` })).toBe(403);
  expect(await status(url.pathname, { Origin: 'http://127.0.0.1' })).toBe(403);
  expect(await status(url.pathname, { Origin: 'null' })).toBe(403);
});

test('the socket too needs the secret, the Host and the Origin', async () => {
  const path = `${url.pathname}host`;
  await expect(connect(`${wrongSecret()}host`, { Origin: url.origin })).rejects.toThrow('403');
  await expect(connect(path, { Origin: url.origin, Host: `localhost:${url.port}` })).rejects.toThrow('403');
  await expect(connect(path, { Origin: 'http://127.0.0.1' })).rejects.toThrow('403');
  await expect(connect(path, {})).rejects.toThrow('403');

  const socket = await connect(path, { Origin: url.origin });
  socket.send(JSON.stringify({ id: 1, name: 'app.start' }));
  expect(JSON.parse(String((await once(socket, 'message'))[0]))).toMatchObject({ id: 1, value: { readOnly: false } });
});

test('a socket that talks nonsense is closed, and the host goes on', async () => {
  const socket = await connect(`${url.pathname}host`, { Origin: url.origin });
  socket.send('null');
  expect((await once(socket, 'close'))[0]).toBe(1007);
  expect(await status(url.pathname)).toBe(200);
});

test('the app’s code can be cached for good, and no path leads out of it', async () => {
  expect((await ask('/assets/app-1234.js')).headers['cache-control']).toContain('immutable');
  for (const path of ['/assets/../../diary.txt', '/assets/..%2F..%2Fdiary.txt', '/assets/..\\..\\diary.txt']) {
    expect(await status(path), path).toBe(404);
  }
  expect(await status(`${url.pathname}campaign/%`)).toBe(404);
});

test('the port is remembered from run to run, and the secret is not', async () => {
  const first = url;
  await host.close();
  await start();
  expect(url.port).toBe(first.port);
  expect(await status(first.pathname)).toBe(403);
});

test('with its port taken it serves on another', async () => {
  const { port } = url;
  await host.close();
  const other = createServer().listen(Number(port), '127.0.0.1');
  await once(other, 'listening');
  await start();
  other.close();
  expect(url.port).not.toBe(port);
  expect(await status(url.pathname)).toBe(200);
});
