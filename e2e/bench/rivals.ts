/** Builds and serves the two that Sortes is measured beside: a bare CodeMirror page, and TiddlyWiki. */
import { execFileSync, execSync } from 'node:child_process';
import { existsSync, mkdirSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { build, preview } from 'vite';
import { ROOT } from '../../build/project.js';
import { fileStem } from '../../shared/pages/paths.ts';
import { entriesOf } from './campaigns.ts';

export const TIDDLYWIKI = 'tiddlywiki@5.4.1';

/** Serves the floor at `/?L.md` and `/?X.md`, and a wiki of `large` at `/wiki.html` with its last entry being edited. */
export async function serveRivals(
  scratch: string,
  large: ReadonlyMap<string, string>,
  long: ReadonlyMap<string, string>,
) {
  const outDir = join(scratch, 'rivals');
  const config = {
    configFile: false,
    root: join(ROOT, 'e2e/bench/floor'),
    logLevel: 'error',
    build: { outDir },
  } as const;
  await build(config);
  writeFileSync(join(outDir, 'L.md'), entriesOf(large).at(-1)![1]);
  writeFileSync(join(outDir, 'X.md'), entriesOf(long).at(-1)![1]);
  buildWiki(join(scratch, 'wiki'), large, outDir);
  const server = await preview({ ...config, preview: { host: '127.0.0.1', port: 0 } });
  return { address: server.resolvedUrls!.local[0]!, close: () => server.close() };
}

function buildWiki(folder: string, pages: ReadonlyMap<string, string>, outDir: string): void {
  const installed = join(tmpdir(), `sortes-bench-${TIDDLYWIKI}`);
  const program = join(installed, 'node_modules/tiddlywiki/tiddlywiki.js');
  mkdirSync(installed, { recursive: true });
  if (!existsSync(program)) execSync(`npm install --prefix . --silent ${TIDDLYWIKI}`, { cwd: installed });

  const tiddlers: Record<string, string>[] = [...pages].map(([path, text]) => ({
    title: fileStem(path),
    text,
    type: 'text/markdown',
    tags: path.split('/')[0]!,
  }));
  const last = tiddlers.at(-1)!;
  const draft = `Draft of '${last.title}'`;
  tiddlers.push(
    { ...last, title: draft, tags: '', 'draft.of': last.title!, 'draft.title': last.title! },
    { title: '$:/DefaultTiddlers', text: `[[${draft}]]` },
  );

  mkdirSync(join(folder, 'tiddlers'), { recursive: true });
  writeFileSync(join(folder, 'tiddlers/campaign.json'), JSON.stringify(tiddlers));
  const info = { plugins: ['tiddlywiki/markdown'], themes: ['tiddlywiki/vanilla', 'tiddlywiki/snowwhite'] };
  writeFileSync(join(folder, 'tiddlywiki.info'), JSON.stringify(info));
  execFileSync(process.execPath, [
    program,
    folder,
    '--output',
    outDir,
    '--render',
    '$:/core/save/all',
    'wiki.html',
    'text/plain',
  ]);
}
