import fc from 'fast-check';
import { expect, test } from 'vitest';
import { campaignTables } from '../../game/campaign-tables.ts';
import { printMark, readLine } from '../../game/marks.ts';
import { report } from '../../game/report.ts';
import { anyWords, ledgerOf, markOn } from '../../testing/campaigns.ts';

let made = 0;
const stamped = (line) => `${line} <!-- ${new Date(++made * 1000).toISOString()} -->`;
const listed = (rest) => stamped(`> **List:** ${rest}`);

const played = (...lines) =>
  ledgerOf({ 'characters/Ilse.md': '', 'characters/Pike.md': '', 'journal/1 Night.md': lines.join('\n\n') });

function rowsOf(name, ...lines) {
  const ledger = played(...lines);
  const table = campaignTables(ledger.latest(), ledger.directory).tables.find((each) => each.name === name);
  return table && [table.dice, ...table.rows.map(({ min, max, text }) => `${min}-${max} ${text}`)];
}

test('any entry of any list reads back as it was written', () => {
  fc.assert(
    fc.property(anyWords, anyWords, fc.nat(99), (name, list, weight) => {
      const mark = { kind: 'list', name, list, weight, stamp: '2027-01-02T20:14:05.120Z' } as const;
      expect(markOn(printMark(mark))).toEqual(mark);
    }),
    { seed: 1, numRuns: 200 },
  );
});

test.each([
  ['Marda (People)', 1],
  ['Marda (People) -> x3', 3],
  ['Marda (People) → **weight 12**', 12],
  ['Marda (People) => removed', 0],
])('“%s” has the weight %i', (rest, weight) => {
  expect(markOn(listed(rest))).toMatchObject({ name: 'Marda', list: 'People', weight });
});

test.each([
  ['Marda', /which list/],
  ['Marda (People) → **Weight 100**', /at most 99/],
])('“%s” says what is wrong', (rest, cause) => {
  expect(readLine(listed(rest))).toMatchObject({ problem: expect.stringMatching(cause) });
});

test('a list is a table in which each entry takes as many faces as its weight', () => {
  const lines = ['Marda (People)', 'Vane (people) → **3**', 'Odo (People)', 'marda (People) → **Removed**'].map(listed);
  expect(rowsOf('People', ...lines)).toEqual(['d4', '1-3 Vane', '4-4 Odo']);
  expect(report(played(...lines)).lists).toEqual([
    {
      name: 'People',
      entries: [
        { name: 'Vane', weight: 3 },
        { name: 'Odo', weight: 1 },
      ],
    },
  ]);
});

test('with no stamp, in a campaign that has made no list, such a line is the prose that it always was', () => {
  const ledger = played('> **List:** rope, lamp (for the climb)', '> **List:** things to buy');
  expect([ledger.counted(), ledger.problems()]).toEqual([[], []]);
});

test('once a campaign has made a list, a line typed by hand adds to it', () => {
  expect(rowsOf('People', listed('Marda (People)'), '> **List:** Odo (People)')).toEqual([
    'd2',
    '1-1 Marda',
    '2-2 Odo',
  ]);
});

test('a list with nothing left on it is no table', () => {
  expect(rowsOf('People', listed('Marda (People)'), listed('Marda (People) → **Removed**'))).toBeUndefined();
});

test('characters can be weighed, left out and added to', () => {
  const lines = ['Ilse (Characters) → **2**', '[[Pike]] (Characters) → **Removed**', 'A crow (Characters)'].map(listed);
  expect(rowsOf('Characters', ...lines)).toEqual(['d3', '1-2 [[Ilse]]', '3-3 A crow']);
});

test('a thread keeps its weight while it is open, and leaves the table when it is resolved', () => {
  const lines = ['> **Thread:** Get home', '> **Thread:** Pay', listed('Pay (Open threads) → **3**')];
  expect(rowsOf('Open threads', ...lines)).toEqual(['d4', '1-1 Get home', '2-4 Pay']);
  expect(rowsOf('Thread or person', ...lines)?.[0]).toBe('d6');
  expect(rowsOf('Open threads', ...lines, '> **Thread ends:** Pay')).toEqual(['d1', '1-1 Get home']);
});
