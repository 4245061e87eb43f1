import { flushSync } from 'svelte';
import { expect, test, vi } from 'vitest';
import { openRig } from '../../core/testing/rig.ts';

const FEN = 'maps/The Fen.md';

/** Opens a square map with the party on 0101. `keys` presses keys by their codes, as the map reads them. */
async function openMap(front: string, body = '', files = {}) {
  vi.spyOn(HTMLCanvasElement.prototype, 'getContext').mockReturnValue(null);
  const rig = await openRig({
    [FEN]: `---\ngrid: square\n${front}\n---\n${body}`,
    'journal/2 Reeds.md': '> **Travel:** 0101 (on [[The Fen]])\n\nThey leave.',
    ...files,
  });
  await rig.core.panes.openBeside(FEN);
  const map = await vi.waitFor(() => rig.part('Map of The Fen', '.leaflet-container'), { timeout: 20_000 });
  const keys = (...codes: string[]) => {
    for (const code of codes) {
      map.dispatchEvent(new KeyboardEvent('keydown', { code, key: code, bubbles: true, cancelable: true }));
      flushSync();
    }
  };
  map.focus();
  return { rig, keys };
}

test('Undo and Redo on a map keep the order of its changes, on its own page and in the entry', async () => {
  const { rig, keys } = await openMap('');
  const written = async () => [(await rig.saved(FEN)).includes('Forest'), rig.text.match(/0[23]01/g)?.length ?? 0];
  keys('KeyD', 'Digit3');
  rig.click('Before play');
  keys('Enter');
  await expect.poll(written).toEqual([true, 1]);
  keys('Digit1', 'KeyD');
  const after = [];
  for (const key of ['Mod-z', 'Mod-z', 'Mod-z', 'Mod-Shift-z', 'Mod-Shift-z', 'Mod-Shift-z']) {
    rig.press(key);
    after.push((await written()).join(' '));
  }
  expect(after).toEqual(['true 1', 'false 1', 'false 0', 'false 1', 'true 1', 'true 2']);
});

test('a pin or a terrain in an aside is never named in a new mark', async () => {
  const { rig, keys } = await openMap('', '%%\n> **Terrain:** 0301 → Quicksand\n%%\n\n> **Pin:** Ford → 0401\n', {
    'journal/1 Plans.md': '%%\n> **Pin:** Ambush (on [[The Fen]]) → 0201\n%%\n',
  });
  keys('KeyD', 'KeyD', 'KeyD');
  await expect.poll(() => rig.text).toMatch(/0201 \(on[^]*0301 \(on[^]*0401 \(at Ford, on/);
  keys('ArrowLeft', 'ArrowLeft', 'Enter');
  await rig.choose('Remove the pin');
  expect(rig.notices).toEqual(['That pin is private, so it is changed in its aside.']);
  expect(rig.text).not.toMatch(/Ambush|quicksand/i);
});

test.each([
  ['roll: Nonesuch', 'No table is called “Nonesuch”. The party waits.', false],
  ['step: 1 day\nuses: Bred', 'Nobody has any “Bred” for the road.', true],
])('with %j a step says what is missing, and offers the settings', async (front, text, moves) => {
  const { rig, keys } = await openMap(front);
  keys('KeyD');
  await expect.poll(() => rig.core.stage.notices).toMatchObject([{ text, action: { title: 'Map settings' } }]);
  expect(rig.text.includes('0201')).toBe(moves);
});

test('only before play does the veil’s brush show what lies under it', async () => {
  const { rig, keys } = await openMap('veil: true', '> **Pin:** The barrow → 0909\n');
  keys('Digit4');
  expect(rig.read('Map of The Fen')).not.toContain('barrow');
  rig.click('Before play');
  expect(rig.read('Map of The Fen')).toContain('barrow');
});
