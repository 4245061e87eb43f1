import { existsSync, readdirSync, readFileSync } from 'node:fs';
import { expect, test } from 'vitest';
import { readTerms } from '#shared/search/terms.ts';
import { readDocument } from './document.ts';
import { pageHtml } from './html.ts';
import { CONTENTS, IN_ORDER, PAGES, PICTURES } from './pages.ts';
import { searchOf } from './search.ts';

const file = (path: string) => new URL(`../../../${path}`, import.meta.url);
const read = (path: string) => readDocument(path, readFileSync(file(path), 'utf8'));
const targetsIn = ({ sections }) => sections.flatMap(({ links }) => links.flatMap(({ target }) => target ?? []));

test('every link and anchor in the README, the changelog and docs/ leads somewhere', () => {
  const docs = readdirSync(file('docs'), { recursive: true }).map((path) => `docs/${path}`.replaceAll('\\', '/'));
  const documents = ['README.md', 'CHANGELOG.md', ...docs.filter((path) => path.endsWith('.md'))].map(read);
  const leads = ({ path, anchor }) =>
    anchor
      ? documents.some((each) => each.path === path && each.sections.some((section) => section.anchor === anchor))
      : existsSync(file(path));
  const links = documents.flatMap((from) => targetsIn(from).map((target) => ({ from: from.path, ...target })));
  expect(links.length).toBeGreaterThan(100);
  expect(links.filter((link) => !leads(link))).toEqual([]);
});

test('the contents list each bundled page once, and the pages’ pictures are bundled too', () => {
  expect([CONTENTS, ...IN_ORDER.map(({ path }) => path)].sort()).toEqual([...PAGES.keys()].sort());
  expect(PAGES.has('docs/architecture.md')).toBe(false);
  const pictures = [...PAGES.values()].flatMap(targetsIn).filter(({ path }) => /\.(png|jpg|svg)$/.test(path));
  expect(pictures.filter(({ path }) => !PICTURES.has(path))).toEqual([]);
});

test('anchors are made as GitHub makes them, and links are counted from their own file', () => {
  const text =
    '# Dice\n\n## What’s `2d6`, then?\n\n[Up](../dice.md#odds) `[no](link.md)` [web](https://example.org)\n\n## Dice';
  const document = readDocument('docs/rules/a.md', text);
  expect(document.sections.map(({ anchor }) => anchor)).toEqual(['dice', 'whats-2d6-then', 'dice-1']);
  expect(targetsIn(document)).toEqual([{ path: 'docs/dice.md', anchor: 'odds' }]);
});

test('a search wants every word, puts a heading before a mention, and quotes the row that holds them', () => {
  const search = searchOf([
    readDocument(
      'a.md',
      '# Maps\n\nClocks tick.\n\n## Keys\n\n| To | Press |\n|---|---|\n| Pan | Arrows |\n| Pin | P |',
    ),
    readDocument('b.md', '# Threads\n\n## Clocks\n\nThey fill.'),
  ]);
  const found = (query: string) => search(readTerms(query));
  expect(found('clock').map(({ path, heading }) => [path, heading])).toEqual([
    ['b.md', 'Clocks'],
    ['a.md', undefined],
  ]);
  expect(found('map pin').map(({ excerpt }) => excerpt.map(({ text }) => text).join(''))).toEqual(['Pin · P']);
  expect(found('clock pin')).toEqual([]);
});

test('a page marks the words that were looked for, and links only to pages that are there', () => {
  expect(pageHtml(CONTENTS, ['sortes'])).toContain('<mark>Sortes</mark>');
  const linked = [...PAGES.keys()].flatMap((path) => [...pageHtml(path).matchAll(/<a href="#\/([^"#]*)/g)]);
  expect(linked.length).toBeGreaterThan(IN_ORDER.length);
  expect(new Set(linked.map(([, path]) => path).filter((path) => !PAGES.has(path)))).toEqual(new Set());
});
