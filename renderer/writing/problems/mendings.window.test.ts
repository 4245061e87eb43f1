import { expect, test, vi } from 'vitest';
import { openRig, type Rig } from '../../core/testing/rig.ts';
import { mendings } from './mendings.ts';

async function mend(rig: Rig, way: string) {
  rig.press('F8');
  await vi.waitFor(() => rig.click(way, 'Problems'));
}

test.each([
  ['- > **Fact:** Cold', '- > Fact: Cold'],
  ['> > **Fact:** Cold', '> > Fact: Cold'],
  ['1. > **Fact: Cold**', '1. > Fact: Cold'],
])('%j can be kept as plain text', async (line, plain) => {
  const rig = await openRig({ 'journal/001 Night.md': `${line}\n` });
  await mend(rig, 'Keep it as plain text');
  await vi.waitFor(async () => expect(await rig.saved()).toBe(`${plain}\n`));
  expect(rig.core.ledger.problems()).toEqual([]);
});

test('editing a line of the front matter unfolds it, and goes to the line at fault', async () => {
  const rig = await openRig({ 'journal/001 Night.md': '---\ntitle: [Night\n---\n\nRain.\n' });
  await mend(rig, 'Edit the line');
  await vi.waitFor(() => expect(rig.text).toContain('title: [Night‸\n---'));
  expect(document.querySelector('.md-folded')).toBeNull();
});

test.each(['> **Travel:** 0101 (on [[The Fen]])', '> **Fact:** [[Odo]]: Limps'])(
  '%s offers the trash, where its page may be',
  async (line) => {
    const rig = await openRig({ 'journal/001 Night.md': `${line} <!-- 2026-01-01T10:00:00.000Z -->\n` });
    const offered = mendings(rig.core, rig.core.ledger.problems()[0]!);
    await offered.find(({ title }) => title === 'Look in the trash')?.run();
    await vi.waitFor(() => rig.part('Trash', 'dialog'));
  },
);
