import { readFileSync } from 'node:fs';
import { createRequire } from 'node:module';
import { expect, test } from 'vitest';
import { bundledPackage } from '../shared/systems/ironsworn/datasworn/bundled.ts';
import { BUNDLES } from './bundles.js';
import { openContent } from './open-content.js';

const FILES = {
  classic: 'ironsworn-classic/json/classic.json',
  delve: 'ironsworn-classic-delve/json/delve.json',
  starforged: 'starforged/json/starforged.json',
};

const objectsIn = (value) =>
  typeof value === 'object' && value ? [value, ...Object.values(value).flatMap(objectsIn)] : [];

test.each([
  ['classic', ['assets', 'moves', 'oracles']],
  ['delve', ['moves', 'oracles', 'site_domains', 'site_themes']],
  ['starforged', ['assets', 'moves', 'npcs', 'oracles', 'truths']],
])('%s is bundled with all that is under CC BY 4.0, and nothing else', async (id, credited) => {
  const path = createRequire(import.meta.url).resolve(`@datasworn/${FILES[id]}`);
  const sourced = objectsIn(JSON.parse(readFileSync(path, 'utf8'))).filter((each) => each._source);
  const { data } = (await bundledPackage(id))!;
  const bundled = new Set(objectsIn(data).map((each) => each._id));
  const isOpen = (each) => each._source.license === 'https://creativecommons.org/licenses/by/4.0';
  expect(sourced.filter((each) => bundled.has(each._id) !== isOpen(each)).map((each) => each._id)).toEqual([]);
  expect(
    Object.keys(data)
      .filter((key) => objectsIn(data[key]).some((each) => each._id))
      .sort(),
  ).toEqual(credited);
});

test.each(Object.entries(BUNDLES))('the %s bundle leaves out what is under another licence', (_, { plugins }) => {
  expect(plugins).toContain(openContent);
});
