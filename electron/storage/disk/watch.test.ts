import { mkdirSync, mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { expect, onTestFinished, test, vi } from 'vitest';
import { watch } from './watch.ts';

test('a top folder that is deleted and at once made again is still watched', async () => {
  const root = mkdtempSync(join(tmpdir(), 'sortes-'));
  const top = join(root, 'tables');
  const file = join(top, 'Names.md');
  const make = (): void => {
    rmSync(top, { recursive: true, force: true });
    mkdirSync(top);
  };
  make();
  const hint = vi.fn();
  const stop = watch([top], () => true, hint, 0);
  onTestFinished(() => {
    stop();
    rmSync(root, { recursive: true });
  });
  const expectHint = (path: string | null): Promise<void> =>
    vi.waitFor(() => expect(hint).toHaveBeenCalledWith(path), { timeout: 4000 });
  await expectHint(null);

  hint.mockClear();
  make();
  await expectHint(null);
  writeFileSync(file, '- Marda');
  await expectHint(file);
});
