import { expect, test, vi } from 'vitest';
import type { Handlers, Requests } from '#shared/api.ts';
import { answer } from './answer.ts';
import { webAddress } from './links.ts';

const only = (handlers: Partial<Handlers<Requests>>) => handlers as Handlers<Requests>;

test('a request of the wrong shape never reaches its handler, and the answer names the field', async () => {
  const sync = vi.fn();
  const request = { path: 'journal/a.md', revision: 0, changes: [{ from: -1, to: 0, insert: '' }] };
  expect(await answer(only({ 'page.sync': sync }), 'page.sync', request)).toEqual({
    error: 'The request page.sync was refused: its changes.0.from is not valid.',
  });
  expect(sync).not.toHaveBeenCalled();
});

test.each(['disk.format', 'constructor', '__proto__', 7, null])('%s is no request', async (name) => {
  expect(await answer(only({}), name, undefined)).toEqual({ error: 'Sortes does not know that request.' });
});

test('a failure crosses as its plain message', async () => {
  const handlers = only({ 'pages.flush': () => Promise.reject(new Error('The disk is full.')) });
  expect(await answer(handlers, 'pages.flush', undefined)).toEqual({ error: 'The disk is full.' });
});

test('requests start in the order that they arrived, without waiting for each other', () => {
  const started: string[] = [];
  const handlers = only({ 'page.open': ({ path }) => new Promise(() => started.push(path)) });
  for (const path of ['a', 'b', 'c']) void answer(handlers, 'page.open', { path });
  expect(started).toEqual(['a', 'b', 'c']);
});

test('only web and mail links are handed to the system', () => {
  expect(webAddress('HTTP://127.0.0.1/a b')).toBe('http://127.0.0.1/a%20b');
  expect(webAddress('mailto:mara@localhost')).toBe('mailto:mara@localhost');
  for (const url of ['javascript:alert(1)', 'file:///notes.txt', ' http://127.0.0.1', 'sortes://app/', '--help']) {
    expect(() => webAddress(url)).toThrow('only web and mail links');
  }
  expect(() => webAddress('https://')).toThrow('not a whole web address');
});
