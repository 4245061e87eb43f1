/** The browser host: the same storage and renderer as the desktop's, on loopback. */
import { once } from 'node:events';
import { createServer, type Server } from 'node:http';
import type { AddressInfo } from 'node:net';
import { WebSocketServer } from 'ws';
import * as z from 'zod/mini';
import { SOCKET_ROUTE } from '#shared/wire.ts';
import { openCore } from '../host/core.ts';
import { documentsFolder } from '../host/documents.ts';
import { rememberedValue } from '../host/remembered.ts';
import { serve } from '../host/site.ts';
import { suitedTo } from './first-visit.ts';
import { Gate } from './gate.ts';
import { Tabs } from './tabs.ts';

const LARGEST_FRAME = 512 * 2 ** 20;

export interface BrowserHost {
  /** The app's page, secret included. */
  readonly address: string;
  /** A new address that leads to `address`, once. */
  invite(): string;
  /** Throws if the disk will not take what is unsaved, and then goes on serving. */
  close(): Promise<void>;
}

/** Serves the renderer built in `root`, opening on `folder` if one is named. */
export async function startBrowserHost(
  root: string,
  folder: string | null,
  documents = documentsFolder(),
): Promise<BrowserHost> {
  const tabs = new Tabs(folder);
  const core = openCore(documents, (name, event) => tabs.emit(name, event));
  const site = { root, readImage: (path: string) => core.storage.readImage(path) };
  const sockets = new WebSocketServer({ noServer: true, maxPayload: LARGEST_FRAME });
  const server = createServer();
  const gate = new Gate(await listen(server));

  server.on('request', (request, response) => {
    if (gate.takesTicket(request)) return void response.writeHead(303, { Location: gate.address }).end();
    const path = gate.admit(request);
    if (path === null) {
      response.writeHead(403, { 'Content-Type': 'text/plain' });
      return void response.end('Open the address that Sortes printed when it started: it changes with each run.\n');
    }
    void serve(site, path).then((found) => {
      const { status, headers, body } = path === '' ? suitedTo(request.headers.cookie, found) : found;
      response.writeHead(status, headers).end(body);
      if (path === '') core.storage.openAhead(tabs.firstFolder(core));
    });
  });
  server.on('upgrade', (request, socket, head) => {
    socket.on('error', () => socket.destroy());
    if (request.headers.origin && gate.admit(request) === SOCKET_ROUTE) {
      sockets.handleUpgrade(request, socket, head, (tab) => tabs.welcome(tab, core));
    } else socket.end('HTTP/1.1 403 Forbidden\r\nConnection: close\r\n\r\n');
  });

  return {
    address: gate.address,
    invite: () => gate.invite(),
    async close() {
      await core.storage.close();
      for (const tab of sockets.clients) tab.terminate();
      // Under Node 18, `close` returns nothing to chain on.
      server.close();
      server.closeAllConnections();
    },
  };
}

/** Takes the last run's port where it is free, because the browser's cache of the campaign belongs to the origin. */
async function listen(server: Server): Promise<number> {
  const remembered = rememberedValue('port', z.int().check(z.gte(1024), z.lte(65535)));
  const wanted = remembered.read();
  const on = (port: number): Promise<unknown> => once(server.listen(port, '127.0.0.1'), 'listening');
  await on(wanted ?? 0).catch(() => on(0));
  const { port } = server.address() as AddressInfo;
  if (wanted === undefined) remembered.write(port);
  return port;
}
