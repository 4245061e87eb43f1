/** Panning a map with an image of 8,000 pixels, 100 × 100 painted hexes and 500 pins, and typing beside it. */
import { rmSync } from 'node:fs';
import { join } from 'node:path';
import type { Page } from '@playwright/test';
import { cellName } from '#shared/systems/maps/rules/spots.ts';
import { writePages } from './campaigns.ts';
import { rest, type Rig } from './rig.ts';
import { timeKeys, timeUntil } from './stopwatch.ts';

const [SIDE, CELLS, PINS, KEYS, ROUNDS] = [8000, 100, 500, 40, 4];
const TERRAINS = ['Forest', 'Marsh', 'Hills', 'Water', 'Plain'];

function mapPage(): string {
  const at = (col: number, row: number) => cellName({ col: 1 + (col % CELLS), row: 1 + (row % CELLS) });
  const marks = [
    ...Array.from(
      { length: CELLS },
      (_, col) => `Terrain:** ${at(col, 0)}–${at(col, -1 + CELLS)} → ${TERRAINS[col % 5]}`,
    ),
    ...Array.from(
      { length: PINS },
      (_, pin) => `Pin:** Place ${pin} → ${at(pin * 37, pin * 11 + Math.floor(pin / 100) * 23)}`,
    ),
    `Travel:** ${at(50, 45)}`,
  ];
  return `---\nimage: land.jpg\ngrid: hex\nsize: ${CELLS}\n---\n${marks.map((mark) => `> **${mark}\n\n`).join('')}`;
}

/** It is as much taller than wide as its hexes need. */
async function drawImage(page: Page): Promise<Buffer> {
  const address = await page.evaluate((side) => {
    const canvas = Object.assign(document.createElement('canvas'), { width: Math.round(side * 0.866), height: side });
    const pen = canvas.getContext('2d')!;
    for (let patch = 0; patch < 6400; patch++) {
      pen.fillStyle = `hsl(${(patch * 47) % 200}, 30%, 70%)`;
      pen.fillRect((patch % 80) * 100, Math.floor(patch / 80) * 100, 100, 100);
    }
    return canvas.toDataURL('image/jpeg');
  }, SIDE);
  return Buffer.from(address.slice(address.indexOf(',') + 1), 'base64');
}

/** The time from each frame to the next while `act` runs. */
async function frameTimes(page: Page, act: () => Promise<unknown>): Promise<number[]> {
  const frames = await page.evaluateHandle(() => {
    const record = { times: [] as number[], isOver: false };
    const note = (time: number) => void (record.times.push(time) && !record.isOver && requestAnimationFrame(note));
    requestAnimationFrame(note);
    return record;
  });
  await act();
  const times = await frames.evaluate((record) => ((record.isOver = true), record.times));
  return times.slice(1).map((time, index) => time - times[index]!);
}

async function drag(page: Page): Promise<void> {
  const { x, y, width, height } = (await page.getByRole('application').boundingBox())!;
  for (const [from, to] of [
    [0.9, 0.1],
    [0.9, 0.1],
    [0.1, 0.9],
    [0.1, 0.9],
  ] as const) {
    await page.mouse.move(x + width * from, y + height * from);
    await page.mouse.down();
    await page.mouse.move(x + width * to, y + height * to, { steps: 40 });
    await page.mouse.up();
  }
}

async function zoomOut(page: Page): Promise<void> {
  for (let step = 0; step < 6; step++) await page.keyboard.press('-');
}

export async function timeMaps(rig: Rig): Promise<void> {
  const profile = await rig.profile();
  const folder = rig.folder('L');
  writePages(
    folder,
    new Map([
      ['maps/Land.md', mapPage()],
      ['images/land.jpg', await drawImage(profile.pages()[0]!)],
    ]),
  );
  const { page, times, close } = await rig.open('L', profile);
  await times();
  await rest(page);
  rig.note('Frame at rest', ...(await frameTimes(page, () => page.waitForTimeout(2000))));

  rig.note('Open a large map', await timeUntil(page, () => page.keyboard.press('F7'), { selector: '.map-party' }));
  await rest(page);
  rig.note('Frame while a large map pans', ...(await frameTimes(page, () => drag(page))));
  await zoomOut(page);
  await rest(page);
  rig.note('Frame while it pans with every pin in view', ...(await frameTimes(page, () => drag(page))));

  // The two take turns, so that a slow minute on the machine falls on both.
  for (let round = 0; round < ROUNDS; round++) {
    await page.keyboard.press('Escape');
    await rest(page);
    rig.note('Key beside a large map', ...(await timeKeys(page, KEYS)));
    await page.keyboard.press('Shift+F4');
    await rest(page);
    rig.note('Key, no map', ...(await timeKeys(page, KEYS)));
    await page.keyboard.press('F7');
    await page.waitForSelector('.map-party');
    await zoomOut(page);
  }
  await close();
  await profile.close();
  for (const made of ['maps', 'images/land.jpg']) rmSync(join(folder, made), { recursive: true });
}
