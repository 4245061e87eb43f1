import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { everyTarget } from '../game/summary.ts';
import { unlink } from '../markdown/links.ts';
import { ledgerOf } from '../testing/campaigns.ts';
import { newPage, relink, renamed, reordered } from './arranging.ts';
import { Directory } from './directory.ts';
import { folderOf, inReadingOrder } from './paths.ts';

/** The campaign after the moves that `plan` makes. */
function after(pages, plan, wanted?) {
  const ledger = ledgerOf(pages);
  const { paths, steps } = relink(
    ledger.directory,
    [plan(ledger.directory)].flat(),
    (path) => everyTarget(ledger.summary(path)),
    wanted && newPage(ledger.directory, { text: '', ...wanted }),
  );
  const batch = steps(paths.map((path) => ({ path, text: pages[path] })));
  const stepOf = (op, path) => batch.find((step) => step.op === op && step.path === path);
  return Object.fromEntries(
    Object.keys(pages).map((path) => [stepOf('move', path)?.to ?? path, stepOf('edit', path)?.after ?? pages[path]]),
  );
}

const rename = (path, name) => (directory) => renamed(directory, directory.at(path), name);
const reorder = (path, position) => (directory) => reordered(directory, directory.at(path), position);

describe('a new page', () => {
  const { directory } = ledgerOf({ 'journal/Part one/009 Dusk.md': '', 'notes/Old Mill.md': '', 'tables/Rats.md': '' });

  test('that is an entry follows the latest, in its chapter', () => {
    expect(newPage(directory, { kind: 'entry', name: 'Dawn', text: '' })).toEqual({
      path: 'journal/Part one/010 Dawn.md',
      text: '',
    });
  });

  test('that is an entry comes last even when the latest has no number', () => {
    const pages = { 'journal/001 Dusk.md': '', 'journal/2027-01-02.md': '' };
    for (const name of ['Dawn', '3 wishes']) {
      const { path, text } = newPage(ledgerOf(pages).directory, { kind: 'entry', name, text: '' });
      pages[path] = text;
    }
    expect(Object.keys(pages).at(-1)).toBe('journal/2027-01-02+2 3 wishes.md');
    const names = ledgerOf({ ...pages, 'journal/2027-01-03.md': '' }).directory.pages.map((page) => page.name);
    expect(names).toEqual(['Dusk', '2027-01-02', 'Dawn', '3 wishes', '2027-01-03']);
  });

  test('keeps in its front matter a name that a file cannot have', () => {
    expect(newPage(directory, { kind: 'character', name: 'Mara "Ash" Venn', text: 'Tall.' })).toEqual({
      path: 'characters/Mara Ash Venn.md',
      text: '---\ntitle: Mara "Ash" Venn\n---\n\nTall.',
    });
  });

  test('cannot be a second owner of one name', () => {
    expect(() => newPage(directory, { kind: 'character', name: 'old  MILL', text: '' })).toThrow('already a note');
  });

  test('leaves with an entry the links that say its name', () => {
    const pages = { 'journal/002 Ford.md': '', 'notes/N.md': '[[ford]], [[Ford#Dusk|there]]\n\n| [[Ford]] |' };
    expect(after(pages, () => [], { kind: 'note', name: 'Ford' })['notes/N.md']).toBe(
      '[[002 Ford|ford]], [[002 Ford#Dusk|there]]\n\n| [[002 Ford\\|Ford]] |',
    );
  });

  test('cannot take an alias that something links by', () => {
    const pages = { 'characters/Synthia.md': '---\naliases: [Syn]\n---\n', 'journal/1 B.md': '[[Syn]]' };
    expect(() => after(pages, () => [], { kind: 'note', name: 'Syn' })).toThrow('“Syn” is another name of Synthia');
  });

  test('never shares a file name, since links go by it', () => {
    expect(newPage(directory, { kind: 'note', name: 'Rats', text: '' }).path).toBe('notes/Rats - 2.md');
  });
});

describe('renaming', () => {
  test('follows through links and marks, leaves code and aliases alone, and keeps the old name', () => {
    const pages = {
      'characters/Mara.md': '---\naliases: [Ash] # hers\n---\nTall.',
      'journal/1 A.md':
        '[[mara]], [[Mara#Past|she]], [[Ash]]\n\n> **Track:** [[Mara]]: Coin → **+2**\n\n```\n[[Mara]]\n```\n| [[Mara]] |',
    };
    expect(after(pages, rename('characters/Mara.md', 'Who?'))).toEqual({
      'characters/Who.md': '---\naliases: [Ash, Mara] # hers\ntitle: Who?\n---\nTall.',
      'journal/1 A.md':
        '[[Who|Who?]], [[Who#Past|she]], [[Ash]]\n\n> **Track:** [[Who|Who?]]: Coin → **+2**\n\n```\n[[Mara]]\n```\n| [[Who\\|Who?]] |',
    });
  });

  test('drops a label that only repeated the old name', () => {
    const pages = { 'notes/Who.md': '---\ntitle: Who?\n---\n', 'journal/1 A.md': '[[Who|Who?]]' };
    expect(after(pages, rename('notes/Who.md', 'Odo'))['journal/1 A.md']).toBe('[[Odo]]');
  });

  test('follows links that end in .md, and keeps the cells of any table', () => {
    const pages = { 'journal/1 A.md': '', 'notes/N.md': '[[1 A.md]]\n\n> | [[1 A]] |\n\n[[journal/1 A.md|it]] | b' };
    expect(after(pages, rename('journal/1 A.md', 'B'))['notes/N.md']).toBe(
      '[[001 B|B]]\n\n> | [[001 B\\|B]] |\n\n[[001 B\\|it]] | b',
    );
  });

  test('never changes the place of an unnumbered entry', () => {
    const pages = { 'journal/5 A.md': '', 'journal/Eve.md': '', 'journal/Noon.md': '' };
    for (const name of ['3 wishes', 'Zenith']) {
      expect(after(pages, rename('journal/Eve.md', name))['journal/Eve.md']).toBe(`---\ntitle: ${name}\n---\n\n`);
    }
    expect(after(pages, rename('journal/Eve.md', 'Morning'))['journal/Morning.md']).toBe('');
  });

  test('keeps the old name of a table, and under the key that the page already has', () => {
    expect(after({ 'tables/A.md': '---\nalias: Ay\n---\n' }, rename('tables/A.md', 'B'))).toEqual({
      'tables/B.md': '---\nalias: [Ay, A]\n---\n',
    });
  });

  test('takes another’s alias only if nothing links by it', () => {
    const pages = { 'characters/Synthia.md': '---\naliases: [Syn]\n---\n', 'notes/A.md': '' };
    expect(after(pages, rename('notes/A.md', 'Syn'))).toHaveProperty(['notes/Syn.md']);
    expect(() =>
      after({ ...pages, 'journal/1 B.md': '> **Fact:** [[syn]]: Tall' }, rename('notes/A.md', 'Syn')),
    ).toThrow('“Syn” is another name of Synthia, and “B” links by it.');
  });

  test('leaves a link in a code span alone', () => {
    const pages = { 'notes/Mill.md': '', 'journal/1 A.md': '`[[Mill]]` \\` [[Mill]] \\`' };
    expect(after(pages, rename('notes/Mill.md', 'Weir'))['journal/1 A.md']).toBe('`[[Mill]]` \\` [[Weir]] \\`');
  });

  test('leaves with an entry the links that say the new name', () => {
    const pages = { 'journal/002 Ford.md': '[[Ford]] [[A]]', 'notes/A.md': '' };
    expect(after(pages, rename('notes/A.md', 'Ford'))['journal/002 Ford.md']).toBe('[[002 Ford|Ford]] [[Ford]]');
  });

  test('follows links in front matter, and keeps it readable', () => {
    const front = (...links: string[]) => `---\nally: "${links[0]}"\nfoes: ['${links[1]}']\n---\n`;
    const pages = { 'characters/Mara.md': '', 'notes/N.md': front('[[Mara]]', '[[Mara|her]]') };
    expect(after(pages, rename('characters/Mara.md', `O'Neil "Ash"`))['notes/N.md']).toBe(
      front(`[[O'Neil Ash|O'Neil \\"Ash\\"]]`, "[[O''Neil Ash|her]]"),
    );
  });

  test.each([
    ['[she](../characters/Old%20Mara.md#past)', '[she](../characters/New%20Mara.md#past)'],
    ['[she](<../characters/Old Mara.md> "Her")', '[she](../characters/New%20Mara.md "Her")'],
    ['[she](characters/Old%20Mara.md)', '[she](../characters/New%20Mara.md)'],
    ['[she](Old%20Mara.md)', '[she](../characters/New%20Mara.md)'],
    ['[she]: ../characters/Old%20Mara.md', '[she]: ../characters/New%20Mara.md'],
    ['[web](https://example.org/Old%20Mara.md)', '[web](https://example.org/Old%20Mara.md)'],
  ])('turns %s into %s', (link, mended) => {
    const pages = { 'characters/Old Mara.md': '', 'notes/N.md': link };
    expect(after(pages, rename('characters/Old Mara.md', 'New Mara'))['notes/N.md']).toBe(mended);
  });

  test('to a name with a bar in it splits no cell, and the link still reads as the name', () => {
    const pages = { 'notes/A.md': '', 'notes/N.md': '| [[A]] | b |' };
    const row = after(pages, rename('notes/A.md', 'This | That'))['notes/N.md'];
    expect([row, unlink(row)]).toEqual(['| [[This That\\|This \\| That]] | b |', '| This | That | b |']);
  });

  test('refuses a collision', () => {
    expect(() => after({ 'notes/A.md': '', 'characters/B.md': '' }, rename('notes/A.md', 'b'))).toThrow(
      'already a character',
    );
  });
});

describe('reordering', () => {
  test('renumbers only the entries that move, and mends links to them', () => {
    const pages = {
      'journal/1 A.md': '[[5 C|C]] [[C]]',
      'journal/2 B.md': 'b',
      'journal/5 C.md': 'c',
      'journal/9 D.md': 'd',
    };
    expect(after(pages, reorder('journal/5 C.md', 1))).toEqual({
      'journal/1 A.md': '[[002 C|C]] [[C]]',
      'journal/002 C.md': 'c',
      'journal/005 B.md': 'b',
      'journal/9 D.md': 'd',
    });
  });

  test('into a chapter keeps images and links right for other programs', () => {
    const text = (up: string) =>
      `![](${up}../images/a%20b.png) <img src="${up}../images/c.png"> [A](${up}1%20A.md) ![](images/d.png) [top](#top) \`![](../e.png)\``;
    const pages = { 'journal/1 A.md': '[B](002%20B.md)', 'journal/002 B.md': text('') };
    expect(
      after(pages, (directory) => reordered(directory, directory.at('journal/002 B.md'), 1, 'journal/Two')),
    ).toEqual({
      'journal/1 A.md': '[B](Two/002%20B.md)',
      'journal/Two/002 B.md': text('../'),
    });
  });

  test('numbers unnumbered entries as far as it must', () => {
    const pages = { 'journal/1 A.md': '', 'journal/B.md': '', 'journal/C.md': '', 'journal/D.md': '' };
    expect(Object.keys(after(pages, reorder('journal/C.md', 1)))).toEqual([
      'journal/1 A.md',
      'journal/B.md',
      'journal/002 C.md',
      'journal/D.md',
    ]);
  });

  test('gives the order and the chapter that were asked for, whatever the entries are called', () => {
    const folder = fc.constantFrom('journal', 'journal/Autumn', 'journal/Winter');
    const file = fc.constantFrom('1 A', '2 B', '2 C', '010 D', '2027-01-02', '2027-01-03', 'Eve', 'Zed');
    const entries = fc.uniqueArray(fc.tuple(folder, file), { minLength: 1, selector: (parts) => parts.join('/') });
    fc.assert(
      fc.property(entries, fc.nat(), fc.nat(), folder, (parts, from, to, home) => {
        const directory = new Directory(parts.map((each) => `${each.join('/')}.md`));
        const wanted = [...directory.pages];
        const [entry] = wanted.splice(from % parts.length, 1);
        wanted.splice(to % parts.length, 0, entry);
        const moves = reordered(directory, entry, to % parts.length, home);
        const paths = wanted.map((page) => moves.find((move) => move.page === page)?.to ?? page.path);
        expect(inReadingOrder(new Set(paths))).toEqual(paths);
        expect(folderOf(paths[to % parts.length])).toBe(home);
      }),
    );
  });
});
