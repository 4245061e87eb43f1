import { mkdirSync, mkdtempSync, readdirSync, readFileSync, realpathSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { dirname, join } from 'node:path';
import { onTestFinished } from 'vitest';
import { readCampaign } from '../../storage/read.ts';
import { openTransfer, type TransferHost } from '../index.ts';

/** A temporary folder that holds these files in `source/`, and the requests of a host that has it open. */
export function setUp(files: Record<string, string | Uint8Array>, host: Partial<TransferHost> = {}) {
  const root = realpathSync(mkdtempSync(join(tmpdir(), 'sortes-transfer-')));
  onTestFinished(() => rmSync(root, { recursive: true }));
  const source = join(root, 'source');
  for (const [path, content] of Object.entries(files)) {
    mkdirSync(dirname(join(source, path)), { recursive: true });
    writeFileSync(join(source, path), content);
  }
  const handlers: TransferHost['storage']['handlers'] = {
    'pages.flush': () => {},
    'pages.read': ({ paths }) => paths.flatMap((path) => readCampaign(source).page(path) ?? []),
  };
  const library = join(root, 'library');
  return {
    root,
    source,
    library,
    requests: openTransfer({ storage: { folder: source, handlers }, library, emit: () => {}, ...host }),
  };
}

/** Every file under `folder` with its bytes, and every folder. */
export function everything(folder: string): Record<string, unknown> {
  return Object.fromEntries(
    readdirSync(folder, { withFileTypes: true }).map((entry) => {
      const path = join(folder, entry.name);
      return [entry.name, entry.isDirectory() ? everything(path) : readFileSync(path, 'latin1')];
    }),
  );
}
