import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { printMark, readLine } from '../../game/marks.ts';
import { anyWords, ledgerOf, markOn } from '../../testing/campaigns.ts';
import { detailMark } from './detail.ts';

const journal = (...lines: string[]) =>
  ledgerOf({
    'games/Barrow Road.md': '',
    'characters/Ilse.md': '',
    'notes/Goblin.md': '',
    'journal/1 One.md': lines.join('\n\n'),
  });
const figures = (list) => [...list.values()].map(({ owner, name, value }) => [owner?.name, name, value]);

describe('the lines of a sheet', () => {
  test.each([
    [
      '> **Track:** [[Ilse]]: Luck (now 2 of 10, lowest −6, a fresh start) → **+2**',
      { most: 10, least: -6, reason: 'a fresh start' },
    ],
    ['> **Track:** Luck (now 2, lowest of the low) → **+2**', { reason: 'lowest of the low' }],
    ['> **Sheet:** [[Ilse]]: Calling → **Hedge witch**', { sort: 'text', written: 'Hedge witch' }],
    ['> **Sheet:** [[Ilse]]: Calling (text)', { sort: 'text', written: '' }],
    ['> **Sheet:** [[Ilse]]: Bonus (derived) → **Might / 2**', { sort: 'derived', written: 'Might / 2' }],
    ['> **Sheet:** [[Ilse]]: Shaken (condition)', { sort: 'condition', name: 'Shaken' }],
    ['> **Sheet ends:** [[Ilse]]: Calling', { from: 'details' }],
    [
      '> **Foe:** Goblin 2 (from [[Goblin]], Health 4 of 5, Cool −1, Gold 3 with no limit)',
      {
        note: 'Goblin',
        figures: [
          { value: 4, most: 5 },
          { name: 'Cool', value: -1 },
          { value: 3, most: 0 },
        ],
      },
    ],
    ['> **Foe leaves:** Goblin 2', { name: 'Goblin 2' }],
  ])('%s reads, and prints the same', (line, fields) => {
    expect(markOn(line)).toMatchObject(fields);
    expect(printMark(markOn(line))).toBe(line);
  });

  test('a foe typed by hand may be looser, and one that makes no sense says why', () => {
    expect(printMark(markOn('> **foe:** Wight (health: 9/9; armour=13).'))).toBe(
      '> **Foe:** Wight (health 9 of 9, armour 13)',
    );
    expect(readLine('> **Foe:** Wight (Health 9, grim)')).toMatchObject({ problem: expect.stringContaining('“grim”') });
  });

  test('a player’s words come back as they were typed', () => {
    fc.assert(
      fc.property(anyWords, anyWords, (name, text) => {
        const marks = [
          detailMark(null, name, 'text', text),
          detailMark(null, name, 'derived', text),
          { kind: 'foe', name, figures: [{ name: text, value: 3, most: 4 }] },
          { kind: 'foe leaves', name },
        ] as const;
        for (const mark of marks) expect(markOn(printMark(mark))).toEqual(mark);
      }),
      { seed: 19, numRuns: 200 },
    );
  });
});

describe('a foe', () => {
  const WIGHT = '> **Foe:** The king’s wight (Health 9 of 9, Armour 13)';
  const HARM = "> **Track:** the king's wight's Health → -5";

  test('has the stats and tracks that lead with its name', () => {
    const { stats, tracks } = journal('> **Foe:** The king', WIGHT, HARM).latest();
    expect(figures(stats)).toEqual([['The king’s wight', 'Armour', 13]]);
    expect(figures(tracks)).toEqual([['The king’s wight', 'Health', 4]]);
  });

  test('takes them with it, and comes back whole', () => {
    const left = journal(WIGHT, HARM, '> **Foe leaves:** The king’s wight').latest();
    expect([left.foes.size, left.stats.size, left.tracks.size]).toEqual([0, 0, 0]);
    expect(figures(journal(WIGHT, HARM, WIGHT).latest().tracks)[0]![2]).toBe(9);
  });

  test('that is not there cannot leave, and its name is then only part of a track’s', () => {
    const ledger = journal(HARM, '> **Foe leaves:** Wight');
    expect(figures(ledger.latest().tracks)).toEqual([[undefined, "the king's wight's Health", -5]]);
    expect(ledger.problems()).toMatchObject([{ line: 3, message: expect.stringContaining('No foe called “Wight”') }]);
  });
});

test('with no game and no stamp, a line with one of the newer labels is the player’s own prose', () => {
  const ledger = ledgerOf({
    'journal/1 One.md': '> **Foe:** The baron\n\n> **Sheet:** see page 4\n\n> **Foe leaves:** at dawn',
  });
  expect([ledger.counted(), ledger.problems()]).toEqual([[], []]);
});
