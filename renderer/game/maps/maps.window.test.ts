import { flushSync } from 'svelte';
import { expect, test, vi } from 'vitest';
import { withoutPrivate } from '#shared/markdown/private.ts';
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

test('a pin or a terrain in an aside is never named in a public mark', async () => {
  const { rig, keys } = await openMap('', '%%\n> **Terrain:** 0301 → Quicksand\n%%\n\n> **Pin:** Ford → 0401\n', {
    'journal/1 Plans.md': '%%\n> **Pin:** Ambush (on [[The Fen]]) → 0201\n%%\n',
  });
  keys('KeyD', 'KeyD', 'KeyD');
  await expect.poll(() => rig.text).toMatch(/0201 \(on[^]*0301 \(on[^]*0401 \(at Ford, on/);
  keys('ArrowLeft', 'ArrowLeft', 'Enter');
  await rig.choose('Remove the pin');
  expect(rig.text).toContain('%%\n> **Pin:** Ambush (on [[The Fen]]) → **Removed**\n%%');
  expect(withoutPrivate(rig.text)).not.toMatch(/Ambush|quicksand/i);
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

test('a pin can be made private, and then looks it', async () => {
  const { rig, keys } = await openMap('', '> **Pin:** Ford → 0201\n');
  keys('Digit2', 'ArrowDown', 'Enter');
  rig.click(/^Private/);
  rig.fill('Name of the pin', 'Ambush');
  rig.control('Name of the pin').focus();
  rig.press('ArrowDown');
  rig.click(/^Pin/, 'New pin');
  await expect.poll(() => rig.text).toContain('%%\n> **Pin:** Ambush (on [[The Fen]]) → **0102**\n%%');
  await expect
    .poll(() => [...document.querySelectorAll('.map-private')].map((pin) => pin.textContent))
    .toEqual(['Ambush']);
});

test('whoever has set a veiled map up can see where to put the party', async () => {
  const { rig, keys } = await openMap('veil: true', '> **Pin:** The barrow → 0909\n', {
    'journal/2 Reeds.md': 'Rain.',
  });
  expect(rig.read('Map of The Fen')).not.toContain('barrow');
  keys('Digit2', 'Digit1');
  expect(rig.read('Map of The Fen')).toContain('barrow');
  keys('Enter');
  expect(rig.read('Map of The Fen')).not.toContain('barrow');
});

test('one notice names all who run short on the road', async () => {
  const member = (bread: number) => `> **Track:** Bread → **+${bread}**\n`;
  const { rig, keys } = await openMap('step: 2 days\nuses: Bread', '', {
    'characters/Ilse.md': member(1),
    'characters/Odo.md': member(2),
    'characters/Pike.md': member(1),
  });
  keys('KeyD');
  await expect.poll(() => rig.notices).toEqual(['Ilse and Pike run out of Bread on the way.']);
});

test('those who carry none of what the others use up are named, once', async () => {
  const { rig, keys } = await openMap('step: 1 day\nuses: Bread', '', {
    'characters/Ilse.md': '> **Track:** Bread → **+5**\n',
    'characters/Odo.md': '> **Track:** Biscuit → **+5**\n',
  });
  keys('KeyD');
  await expect.poll(() => rig.notices).toEqual(['Odo has no “Bread”, and so uses none on the road.']);
  rig.core.stage.notices.forEach((notice) => rig.core.stage.dismiss(notice));
  keys('KeyD');
  await expect.poll(() => rig.text).toContain('0301');
  expect(rig.notices).toEqual([]);
});

const FORD = {
  'journal/2 Reeds.md':
    '> **Pin:** Frod (on [[The Fen]]) → **0201**\n\n> **Route:** Mill (to Frod, on [[The Fen]])\n\n> **Travel:** 0201 (at Frod, on [[The Fen]])\n',
};

test('editing a pin’s line carries a new name to its routes and to the journeys there', async () => {
  const { rig } = await openMap('', '> **Pin:** Mill → 0303\n', FORD);
  rig.moveTo('**0201**');
  rig.press('Mod-m');
  await rig.choose('Edit…');
  rig.fill('Name', 'Mill');
  rig.press('Enter');
  await expect.poll(() => rig.read('Edit this line')).toContain('“Mill” is on this map already.');
  rig.fill('Name', 'Ford');
  rig.fill('Where', '0202');
  rig.press('Enter');
  expect(await rig.saved()).toMatch(/Ford \(on.*0202[^]*to Ford[^]*at Ford/);
});

test('a pin is renamed from its menu, and a label stays a label', async () => {
  const { rig, keys } = await openMap('', '> **Pin:** Mill → 0303\n', FORD);
  keys('Enter');
  await rig.choose('Rename…');
  rig.fill('Name of the pin', 'Ford');
  rig.click(/^Rename/, 'Rename the pin');
  await expect.poll(() => rig.text).toMatch(/Pin:\*\* Ford[^]*to Ford[^]*at Ford/);
});

test('the first step on a map that rolls a table is written at once, before any later key', async () => {
  const { rig, keys } = await openMap('roll: Birds', '', { 'tables/Birds.md': '- A heron\n- A crow\n' });
  keys('KeyD');
  expect(rig.text).toContain('**Table:** Birds');
});

test('what a step uses up follows an edit of the time that it took', async () => {
  const { rig, keys } = await openMap('step: 4 hours\nuses: Bread\nroll: Birds', '', {
    'characters/Ilse.md': '> **Track:** Bread → **+5**\n',
    'tables/Birds.md': '- A heron\n',
  });
  const retime = async (time: string) => {
    rig.moveTo('Time passes');
    rig.press('Mod-m');
    await rig.choose('Edit…');
    rig.type(`${time}\n`);
    return rig.text.replace('‸', '').match(/(?<=^> \*\*)(?:Time|Track|Table).*/gm);
  };
  keys('KeyD');
  const heron = expect.stringContaining('A heron');
  expect(await retime('3 days')).toEqual([
    expect.stringContaining('3 days (now Day 4)'),
    'Track:** [[Ilse]]: Bread (now 2) → **−3**',
    heron,
  ]);
  expect(await retime('1 hour')).toEqual([expect.stringContaining('1 hour'), heron]);
});

test('steps taken while the journal’s cursor is in an aside are private, with what they roll', async () => {
  const { rig, keys } = await openMap('roll: Encounters', '', {
    'tables/Encounters.md': '| d2 | Met |\n|---|---|\n| 1 | A heron |\n| 2 | A heron |\n',
    'journal/2 Reeds.md': '> **Travel:** 0101 (on [[The Fen]])\n\nThey leave. %%Plans.%% Dawn.',
  });
  rig.moveTo('Plans.');
  rig.core.panes.active = rig.core.panes.beside;
  for (const cell of ['0201', '0301']) {
    keys('KeyD');
    await expect.poll(() => rig.text).toMatch(new RegExp(`${cell}[^]*A heron`));
  }
  expect(withoutPrivate(rig.text)).not.toMatch(/0[23]01|heron/);
  expect(rig.text).toContain('%%Plans.‸%%');
});

test('a replay from before play does not offer to place a party that has set out', async () => {
  const { rig } = await openMap('');
  rig.fill('Replay the journey', '0');
  expect(rig.read('Beside')).toContain('Before play');
  expect(rig.read('Beside')).not.toContain('place the party');
});
