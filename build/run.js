/** `node build/run.js SCRIPT.ts [ARGUMENT…]` runs a TypeScript script, which Node 20 cannot do by itself. */
import { resolve } from 'node:path';
import { createServer, createServerModuleRunner } from 'vite';

const [script] = process.argv.splice(2, 1);
const server = await createServer({
  configFile: false,
  logLevel: 'warn',
  optimizeDeps: { noDiscovery: true },
  server: { middlewareMode: true, ws: false, watch: null },
});
try {
  await createServerModuleRunner(server.environments.ssr, { hmr: false }).import(resolve(script));
} finally {
  await server.close();
}
