import { expect, test, vi } from 'vitest';
import { openRig, type Rig } from '../../core/testing/rig.ts';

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

test('editing a line of the front matter unfolds it', async () => {
  const rig = await openRig({ 'journal/001 Night.md': '---\ntitle: [Night\n---\n\nRain.\n' });
  await mend(rig, 'Edit the line');
  await vi.waitFor(() => expect(rig.text).toMatch(/‸[^]*\n---\n\nRain/));
  expect(document.querySelector('.md-folded')).toBeNull();
});
