import { mkdirSync, mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { dirname, join } from 'node:path';
import { expect, onTestFinished, test, vi } from 'vitest';
import { makeMove } from './moving.ts';

const ENTRY = `> **Track:** [[Ash]]: Momentum → **+8**

> **Thread:** [[Ash]]: Find the relay (dangerous vow)

> **Progress:** [[Ash]]: Find the relay (now 2 of 10) → **+8 ticks**`;

function campaign(front: string, more: Record<string, string> = {}) {
  const folder = mkdtempSync(join(tmpdir(), 'sortes-test-'));
  vi.stubEnv('SORTES_HOME', join(folder, '.home'));
  onTestFinished(() => (vi.unstubAllEnvs(), rmSync(folder, { recursive: true })));
  const pages = { 'characters/Ash.md': '> **Stat:** Edge → **2**', 'journal/1 Adrift.md': ENTRY };
  for (const [path, text] of Object.entries({ 'campaign.md': `---\nsortes: 1\n${front}\n---\n`, ...pages, ...more })) {
    mkdirSync(dirname(join(folder, path)), { recursive: true });
    writeFileSync(join(folder, path), text);
  }
  return folder;
}

test('a move of Starforged takes its stat and adds, and burns momentum only for a better outcome', async () => {
  const folder = campaign('game: Starforged');
  const faceDanger = (faces, burn) =>
    makeMove(folder, 'face danger', { set: { stat: 'edge', adds: '1' }, faces, burn });
  expect((await faceDanger('2,4,7', false)).outcome).toBe('Weak hit');
  expect(await faceDanger('2,4,7', true)).toMatchObject({
    outcome: 'Strong hit',
    marks: [expect.stringContaining('score 8'), expect.stringContaining('Momentum (now 2, burned) → **−6**')],
  });
  const said = vi.spyOn(console, 'error').mockImplementationOnce(() => {});
  onTestFinished(() => said.mockRestore());
  expect(await faceDanger('2,4,9', true)).toMatchObject({ outcome: 'Weak hit', marks: [expect.any(String)] });
  expect(said).toHaveBeenCalledWith(expect.stringContaining('not burned'));
});

test('a file in games/ is enough to put a game in play, with the vows that were typed by hand', async () => {
  const own = { _id: 'own', type: 'expansion', ruleset: 'classic', datasworn_version: '0.0.10' };
  const folder = campaign('', { 'games/Own.JSON': JSON.stringify(own) });
  const made = await makeMove(folder, 'Fulfill Your Vow', {
    set: { progress: 'Find the relay' },
    faces: '1,2',
    json: true,
  });
  expect(made).toMatchObject({ outcome: 'Weak hit', odds: { 'Strong hit': expect.closeTo(0.01) } });
});

test('a move that is missing for a broken file says so', async () => {
  const folder = campaign('', { 'games/own.json': '{"_id": "own",}' });
  await expect(makeMove(folder, 'Coast', {})).rejects.toThrow('games/own.json gives none: This is not valid JSON');
});
