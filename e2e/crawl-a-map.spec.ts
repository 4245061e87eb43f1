import { join } from 'node:path';
import { expect, test } from './app.ts';

const [REEDS, MOUND] = ['journal/001 Reeds.md', 'journal/002 Mound.md'];
const FEN = `---
grid: hex
veil: true
step: 1 day
roll: Encounters
---
> **Terrain:** 0101–0909 → **Marsh**

> **Pin:** [[Harrow]] → **0202**

> **Pin:** The barrow → **0506**
`;

test('five hexes are crawled from the keyboard, and an earlier entry and its export have the map of their day', async ({
  app,
}) => {
  const page = await app.start({
    'maps/The Fen.md': FEN,
    'notes/Harrow.md': 'A toll town.',
    'tables/Encounters.md': '| d2 | Met |\n|---|---|\n| 1 | Six pilgrims |\n| 2 | A heron |\n',
    [REEDS]: '> **Travel:** 0202 (on [[The Fen]])\n\nThey leave before the bell.',
  });
  const map = page.getByRole('application', { name: 'Map of The Fen' });
  const press = async (...keys: string[]) => {
    for (const key of keys) await page.keyboard.press(key);
  };
  const expectParty = (cell: string) => expect(page.getByText(new RegExp(`^${cell} · .*the party$`))).toBeVisible();

  await press('F7');
  await expect(map).toBeFocused();
  await expect(map).toHaveText('Harrow');
  await app.dice(1, 2);
  await press('d', 's');
  await expectParty('0304');
  await app
    .expectFile(REEDS)
    .toMatch(
      /bell\.\n\n> \*\*Travel:\*\* 0303 \(marsh, on \[\[The Fen\]\]\).*\n\n.*1 day \(now Day 2\).*\n\n.*Six pilgrims[^]*A heron/,
    );

  await press('Escape', app.host === 'desktop' ? 'ControlOrMeta+n' : 'ControlOrMeta+Alt+n');
  await page.getByRole('textbox', { name: 'Name' }).fill('Mound');
  await press('Enter');
  await expect(page.getByRole('textbox', { name: 'Title' })).toHaveValue('Mound');
  await press('F7');
  await expect(map).toBeFocused();
  await press('d', 'd', 's');
  await expectParty('0506');
  await expect(map).toContainText('The barrow');
  await press('ControlOrMeta+z');
  await expectParty('0505');
  await app.expectFile(MOUND).not.toContain('0506');
  await expect(page.getByRole('group', { name: 'The date' })).toHaveText('Day 5');
  await map.getByText('Harrow').hover();
  await expect(page.getByRole('tooltip')).toContainText('A toll town.');
  await app.expectAccessible();
  await map.getByText('Harrow').click();
  await expect(page.getByRole('menuitem', { name: 'Open Harrow' })).toBeVisible();
  await press('Escape');

  await press('Escape', 'Alt+PageUp');
  await expect(page.getByRole('region', { name: 'Beside' })).toContainText('As of entry 1');
  await expectParty('0304');
  await expect(map).toHaveText('Harrow');
  await page.getByRole('slider', { name: 'Replay the journey' }).press('End');
  await expectParty('0505');

  const exported = async (...range: string[]) => {
    await app.cli('export', app.folder, '-o', join(app.root, `book${range.length}.md`), ...range);
    return app.read(join(app.root, `book${range.length}-images/The Fen.svg`));
  };
  expect(await exported()).toMatch(/>0505<[^]*Harrow[^]*The barrow/);
  const earlier = await exported('--to', '1');
  expect(earlier).toMatch(/>0304<[^]*Harrow/);
  expect(earlier).not.toMatch(/>0505<|barrow/);
});
