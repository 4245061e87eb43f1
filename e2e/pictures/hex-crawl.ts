import type { Sortes } from '../harness/sortes.ts';
import type { Shoot } from './take.ts';

const MET = ['Six pilgrims, lost', 'A heron that follows', 'Fog', 'A drowned road', 'Eels', 'Lights'];
const FILES = {
  'campaign.md': '---\nsortes: 1\ncalendar:\n  months: { Thaw: 30, Sowing: 31 }\n---\n',
  'notes/Harrow.md': 'A toll town.',
  'notes/Old Mill.md': 'Its wheel turns with no water.',
  'tables/Fen encounters.md': MET.map((row) => `- ${row}\n`).join(''),
  'maps/The Fen.md': `---
grid: hex
size: 8 × 9
step: 1 day
roll: Fen encounters
uses: Bread
---
> **Terrain:** 0101–0402 → **Forest**

> **Terrain:** 0202–0303 0501–0602 → **Plain**

> **Terrain:** 0403–0709 0304–0305 → **Marsh**

> **Terrain:** 0103–0109 0204–0209 0306–0309 0407–0409 0509 → **Water**

> **Terrain:** 0701–0805 0806–0809 → **Hills**

> **Pin:** [[Harrow]] → **0202**

> **Pin:** The ferry → **0205**

> **Pin:** [[Old Mill]] → **0606**
`,
  'journal/001 Reeds.md': `> **Date:** 3 Thaw 412

> **Track:** Bread → **+4**

> **Travel:** 0202 (at [[Harrow]], on [[The Fen]])

They leave [[Harrow]] before the bell, with four days of bread and a map drawn from memory.`,
};

export async function crawlTheFen(app: Sortes, shoot: Shoot): Promise<void> {
  const page = await app.start(FILES);
  const step = async (key: string, face: number, story: string) => {
    await page.keyboard.press('F7');
    await page.locator('[role=application]:focus').waitFor();
    await app.dice(face);
    await page.keyboard.press(key);
    await app.editor.getByText(MET[face - 1]!).waitFor();
    await page.keyboard.press('Escape');
    await page.keyboard.type(story);
  };
  await page.getByRole('button', { name: 'Side panel' }).click();
  await step('d', 2, 'It keeps a field behind them all day, and never fishes.');
  await step('d', 4, 'The paving runs on under a foot of brown water. They take off their boots.');
  await step('s', 1, 'Their guide went ahead on the first night. The eldest still has his lantern.\n');
  await page.keyboard.type('Does she know the way to the mill?');
  await page.getByRole('group', { name: 'Ask the oracle' }).waitFor();
  await shoot('map', 'dark');
}
