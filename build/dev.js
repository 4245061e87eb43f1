/** `npm run dev [-- ARGUMENT…]`: the renderer follows each edit in place, and an edit to a host starts the app again. */
import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { rmSync } from 'node:fs';
import { createServer as createHttpServer } from 'node:http';
import { CLI, ensureInstalled, NOTICES, ROOT } from './project.js';

ensureInstalled();
const { build, createServer, mergeConfig } = await import('vite');
const { BUNDLES } = await import('./bundles.js');
const { renderer, ...hosts } = BUNDLES;

// The hosts pass requests for the renderer on to this server, so the page keeps its real origin and policy.
const http = createHttpServer().listen(0, '127.0.0.1');
await once(http, 'listening');
const { port } = http.address();
const ws = { server: http, protocol: 'ws', host: '127.0.0.1', clientPort: port };
const server = { middlewareMode: true, ws, fs: { allow: [ROOT] } };
http.on('request', (await createServer(mergeConfig(renderer, { base: '/assets/', server }))).middlewares);

let app = null;
let restarting = Promise.resolve();

async function restart() {
  if (app) {
    app.removeAllListeners('exit').kill();
    await once(app, 'exit');
  }
  app = spawn(process.execPath, [CLI, ...process.argv.slice(2)], { stdio: 'inherit', cwd: process.env.INIT_CWD });
  app.on('exit', (status) => process.exit(status ?? 0));
}
process.on('SIGINT', () => app ?? process.exit(130)).on('SIGTERM', () => app?.kill() ?? process.exit(143));

rmSync(NOTICES, { force: true });
const watching = {
  define: { 'import.meta.env.SORTES_DEV_SERVER': `"http://127.0.0.1:${port}"` },
  build: { watch: {} },
};
const unfinished = new Set(Object.keys(hosts));
for (const [name, config] of Object.entries(hosts)) {
  (await build(mergeConfig(config, watching))).on('event', ({ code }) => {
    if (code === 'BUNDLE_START') unfinished.add(name);
    if (code === 'BUNDLE_END' && unfinished.delete(name) && unfinished.size === 0)
      restarting = restarting.then(restart);
  });
}
