import { spawn } from 'node:child_process';
import { once } from 'node:events';
import type { Socket } from 'node:net';
import { needsXvfb } from '../../build/browsers.js';

let started: Promise<string> | undefined;

async function startXvfb(): Promise<string> {
  const xvfb = spawn('Xvfb', ['-displayfd', '1', '-screen', '0', '1600x1000x24', '-nolisten', 'tcp', '-noreset'], {
    stdio: ['ignore', 'pipe', 'ignore'],
  });
  process.on('exit', () => xvfb.kill());
  await once(xvfb, 'spawn');
  const [number] = await once(xvfb.stdout, 'data');
  xvfb.unref();
  (xvfb.stdout as Socket).unref();
  return `:${String(number).trim()}`;
}

/** The environment that a window needs. With no display, each process gets its own, and so its own clipboard. */
export async function display(): Promise<Record<string, string>> {
  if (!needsXvfb()) return {};
  return { DISPLAY: await (started ??= startXvfb()) };
}
