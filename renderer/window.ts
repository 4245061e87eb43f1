import { mount } from 'svelte';
import type { Host } from '#shared/api.ts';
import App from './App.svelte';
import { Session } from './core/session.svelte.ts';

/** Draws the app, on the campaign that it starts with if there is one. */
export async function showWindow(host: Host): Promise<void> {
  const start = await host.call('app.start');
  const session = new Session(host, start);
  if (start.folder !== null) await session.open(start.folder);
  mount(App, { target: document.body, props: { session } });
}
