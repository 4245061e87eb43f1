import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { Jimp } from 'jimp';
import { expect, test } from 'vitest';
import { usualOptions } from '#shared/export/options.ts';
import { setUp } from './testing/folders.ts';

const RED = 0xff0000ff;
const PINS = '> **Pin:** Gate → 20, 20\n\n> **Pin:** Vault → 380, 180\n\n%%\n> **Pin:** Trap → 22, 22\n%%\n';

async function exportMap(front: string, more = {}) {
  const { root, requests } = setUp({
    'campaign.md': '---\nsortes: 1\n---\n',
    'images/keep.png': await new Jimp({ width: 400, height: 200, color: RED }).getBuffer('image/png'),
    'maps/Keep.md': `---\n${front}\n---\n${PINS}`,
    'journal/1 In.md': '> **Travel:** 20, 20\n',
    ...more,
  });
  const outcome = await requests['export.write']({ to: join(root, 'a.md'), replace: false, options: usualOptions() });
  expect(readFileSync(join(root, 'a.md'), 'utf8')).toContain('### Keep\n\n![Keep](a-images/Keep.svg)');
  return { svg: readFileSync(join(root, 'a-images/Keep.svg'), 'utf8'), notes: outcome.notes };
}

test('what is veiled is taken out of a map’s image, and no veiled or private pin is named', async () => {
  const { svg, notes } = await exportMap('image: keep.png\nveil: true');
  const image = await Jimp.fromBuffer(Buffer.from(/base64,([^"]+)/.exec(svg)![1], 'base64'));
  expect([image.getPixelColor(20, 20), image.getPixelColor(200, 100) === RED, notes]).toEqual([RED, false, []]);
  expect(svg).toContain('>Gate<');
  expect(svg).not.toMatch(/Vault|Trap/);
});

test('ground that has been seen is one hole in the veil, with no seams', async () => {
  const { svg } = await exportMap('image: keep.png\nveil: true');
  const [, veil] = /<path d="([^"]*)" fill-rule="evenodd" fill="#fbf8f1"/.exec(svg)!;
  expect(veil.match(/M/g)).toHaveLength(2);
});

test.each([
  ['image: gone.png', 'it is not in the campaign'],
  ['image: torn.png', 'it cannot be read'],
  ['image: plan.svg\nveil: true', 'only a PNG, JPEG, GIF or BMP can be veiled'],
])('with %j the image is left out with its cause, and the pins stay', async (front, cause) => {
  const plan = '<svg xmlns="http://www.w3.org/2000/svg" width="400" height="200"/>';
  const { svg, notes } = await exportMap(front, { 'images/torn.png': 'Not a picture', 'images/plan.svg': plan });
  expect(notes).toEqual([expect.stringContaining(`maps/Keep.md: its image is left out, as ${cause}`)]);
  expect([svg.includes('>Gate<'), svg.includes('<image')]).toEqual([true, false]);
});

test('a veiled photograph loses its EXIF data, whose thumbnail shows all of it', async () => {
  const plain = await new Jimp({ width: 400, height: 200, color: RED }).getBuffer('image/jpeg');
  const exif = Buffer.from('Exif\0\0MM\0*\0\0\0\x08\0\0\0\0\0\0The thumbnail', 'latin1');
  const photograph = Buffer.concat([
    plain.subarray(0, 2),
    Buffer.of(0xff, 0xe1, 0, exif.length + 2),
    exif,
    plain.subarray(2),
  ]);
  const { svg } = await exportMap('image: keep.jpg\nveil: true', { 'images/keep.jpg': photograph });
  expect(Buffer.from(/base64,([^"]+)/.exec(svg)![1], 'base64').includes('The thumbnail')).toBe(false);
});

test.each(['', 'veil: true'])('with %j, a missing image’s far pins are still in the picture', async (front) => {
  const far = '> **Pin:** Tower → 6000, 4000\n\n> **Travel:** 6000, 4000\n';
  const { svg } = await exportMap(`image: gone.png\n${front}`, { 'journal/2 Out.md': far });
  const [x, y, width, height] = /viewBox="(.*?)"/.exec(svg)![1].split(' ').map(Number);
  expect([svg.includes('>Tower<'), x + width > 6000, y + height > 4000]).toEqual([true, true, true]);
});

test('the name of a pin at the edge of an image stays in the picture', async () => {
  const edge = '> **Pin:** The last house of all → 399, 199\n';
  const { svg } = await exportMap('image: keep.png', { 'journal/2 Out.md': edge });
  const [, y, anchor] = /<text x="\S+" y="(\S+)" text-anchor="(\w+)"[^>]*>The last/.exec(svg) ?? [];
  expect([Number(y) < 200, anchor]).toEqual([true, 'end']);
});

test('what is drawn in a corner of a grid is printed with the grid beside it, not with bare paper', async () => {
  const { svg } = await exportMap('grid: square\nveil: true');
  const [x, y] = /viewBox="(.*?)"/.exec(svg)![1].split(' ').map(Number);
  expect([x, y]).toEqual([-34, -34]);
});

test('without its image a veil cannot be measured, so only the pins that the party has reached are named', async () => {
  const { svg } = await exportMap('image: gone.png\nveil: true', { 'journal/2 On.md': '> **Pin:** Lair → 120, 20\n' });
  expect([svg.includes('>Gate<'), svg.includes('Lair')]).toEqual([true, false]);
});

test('the preview of a markdown book has the maps that the book will have', async () => {
  const { requests } = setUp({ 'campaign.md': '---\nsortes: 1\n---\n', 'maps/Fen.md': '', 'journal/1 In.md': 'Rain.' });
  expect(await requests['export.preview'](usualOptions())).toMatchObject({
    text: expect.stringContaining('![Fen]('),
    notes: [],
  });
});
