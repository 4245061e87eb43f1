import { once } from 'node:events';
import { createServer } from 'node:http';
import type { AddressInfo } from 'node:net';

/** A stand-in for the web, on loopback, that has nothing and counts every connection made to it. */
export async function startWebsite(): Promise<{ address: string; readonly visits: number }> {
  const server = createServer((_request, response) => response.writeHead(404).end());
  await once(server.listen(0, '127.0.0.1').unref(), 'listening');
  const website = { address: `http://127.0.0.1:${(server.address() as AddressInfo).port}`, visits: 0 };
  server.on('connection', () => website.visits++);
  return website;
}
