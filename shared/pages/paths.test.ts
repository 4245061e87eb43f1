import fc from 'fast-check';
import { expect, test } from 'vitest';
import { countWords } from './count.ts';
import { safeFileName, sameName } from './names.ts';
import { inReadingOrder, pathName } from './paths.ts';

test('pages are read in order: the world, owners, then entries by number across folders, unnumbered last', () => {
  const order = [
    'campaign.md',
    'characters/Synthia.md',
    'notes/Old Mill.md',
    'journal/Part two/2 Dusk.md',
    'journal/Part one/010 Dawn.md',
    'journal/2027-01-02 Day 9.md',
    'journal/Day 9.md',
    'journal/Day 10.md',
    'tables/Rumours.md',
  ];
  expect(inReadingOrder([...order, 'README.md', 'journal/.hidden.md', 'images/a.png'].reverse())).toEqual(order);
});

test.each([
  ['journal/001 The bell.md', 'The bell'],
  ['journal/12. The bell.md', 'The bell'],
  ['journal/3 - The bell.MD', 'The bell'],
  ['journal/7.md', 'Entry 7'],
  ['journal/2027-01-02.md', '2027-01-02'],
  ['notes/7 Sisters.md', '7 Sisters'],
])('%s is called %s', (path, name) => {
  expect(pathName(path)).toBe(name);
});

test.each([
  ['Mara "Ash" Venn', 'Mara Ash Venn'],
  ['CON', 'CON_'],
  ['nul.txt', 'nul_.txt'],
  ['Who? Why?', 'Who Why'],
  ['../../etc', 'etc'],
  ['???', 'Untitled'],
  ['Read.md', 'Read md'],
])('%s is filed as %s', (title, name) => {
  expect(safeFileName(title)).toBe(name);
});

test('any title gets a name that every file system allows', () => {
  fc.assert(
    fc.property(fc.string({ unit: 'binary', maxLength: 300, size: 'max' }), (title) => {
      const name = safeFileName(title);
      expect(name).not.toMatch(/[<>:"/\\|?*\p{Cc}]|^[. ]|[. ]$|^$/u);
      expect(Buffer.byteLength(name)).toBeLessThan(200);
    }),
  );
});

test('case, Unicode form and extra spaces do not tell two names apart', () => {
  expect(sameName('  RENÉE   Straße', 'rene\u0301e strasse')).toBe(true);
  expect(sameName('O’Neil’s “debt”', `O'Neil's "debt"`)).toBe(true);
  expect(sameName('Renée', 'Renee')).toBe(false);
});

test('the word count is of the story alone', () => {
  const text =
    '---\ntitle: Not this\n---\n## A title\n\n> **Fact:** Nor this\n\nShe counts [7](#roll "2d6: 4 3") coins—twice. 山道';
  expect(countWords(text)).toBe(9);
});
