import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { rewriteMarks } from '../game/rewrite.ts';
import { summarise } from '../game/summary.ts';
import { ledgerOf } from '../testing/campaigns.ts';

const stamp = (second) => `<!-- 2027-01-02T20:14:0${second}.000Z -->`;
const coin = (change, owner = '[[Synthia]]: ') => `> **Track:** ${owner}Coin → **${change}**`;
const coins = (state) => [...state.tracks.values()].map((track) => track.value);
const causes = (ledger) => ledger.problems().map(({ page, line, cause }) => `${page}:${line} ${cause}`);

describe('a stamp', () => {
  test('counts once, so a pasted recap doubles nothing', () => {
    const line = `${coin('+5')} ${stamp(1)}`;
    const ledger = ledgerOf({ 'characters/Synthia.md': '', 'journal/1.md': line, 'journal/2.md': `${line}\n${line}` });
    expect(coins(ledger.latest())).toEqual([5]);
    expect(ledger.copies('journal/2.md')).toHaveLength(2);
    expect(ledger.copies()).toEqual(ledger.copies('journal/2.md'));
    expect(ledger.problems()).toEqual([]);
  });

  test('counts in the journal rather than on a sheet', () => {
    const line = `${coin('+5')} ${stamp(1)}`;
    const ledger = ledgerOf({ 'characters/Synthia.md': line, 'journal/1.md': '', 'journal/2.md': line });
    expect(coins(ledger.stateAfter('journal/1.md'))).toEqual([]);
    expect(coins(ledger.latest())).toEqual([5]);
  });

  test('on a copy that differs is a problem', () => {
    const ledger = ledgerOf({
      'characters/Synthia.md': '',
      'journal/1.md': `${coin('+5')} ${stamp(1)}\n${coin('+6')} ${stamp(1)}`,
    });
    expect(coins(ledger.latest())).toEqual([5]);
    expect(causes(ledger)).toEqual(['journal/1.md:2 changed copy']);
  });

  test('keeps its copies in step when a name is fixed everywhere', () => {
    const line = `${coin('+5')} ${stamp(1)}`;
    const { paths, rewrite } = rewriteMarks(
      ledgerOf({ 'characters/Synthia.md': '', 'journal/1.md': line, 'journal/2.md': line }),
      ({ mark }) => ({ ...mark, name: 'Silver' }),
    );
    expect(paths.map((path) => rewrite(path, `Before\n${line}\nAfter`))).toEqual(
      Array(2).fill(`Before\n${line.replace('Coin', 'Silver')}\nAfter`),
    );
  });
});

describe('an owner', () => {
  test('is found by name, alias or page, whatever the letter case', () => {
    const ledger = ledgerOf({
      'characters/Synthia.md': `---\naliases: [Syn]\n---\n${coin('+1', '')}`,
      'journal/1.md': `${coin('+2', '[[SYNTHIA]]: ')}\n${coin('+4', '[[syn|her]]: ')}`,
    });
    expect(coins(ledger.latest())).toEqual([7]);
    expect(coins(ledger.stateBefore({ page: 'journal/1.md', line: 2 }))).toEqual([3]);
  });

  test('that is unknown, or could be two, is a problem', () => {
    const ledger = ledgerOf({
      'characters/Odo.md': '',
      'notes/odo.md': '',
      'journal/1.md': `${coin('+1')}\n${coin('+1', '[[Odo]]: ')}`,
    });
    expect(causes(ledger)).toEqual(['journal/1.md:1 unknown owner', 'journal/1.md:2 two owners']);
  });
});

test('a setting that cannot be read is a problem of the first page', () => {
  expect(ledgerOf({ 'campaign.md': '---\nsystems:\n  Beats: OFF\n  dice: perhaps\n---\n' }).problems()).toMatchObject([
    { page: 'campaign.md', message: expect.stringContaining('systems.dice cannot be "perhaps"') },
  ]);
});

test('the ledger updated edit by edit equals the ledger folded from nothing', () => {
  const entries = Array.from({ length: 20 }, (_, index) => `journal/${index + 1} Day.md`);
  const path = fc.oneof(
    fc.constantFrom('campaign.md', 'characters/Synthia.md', 'notes/Synthia.md', 'notes/Odo.md', 'tables/Names.md'),
    fc.constantFrom(...entries),
  );
  const mark = fc.constantFrom(
    coin('+1'),
    coin('−2', ''),
    coin('+3', '[[Syn]]: '),
    '> **Fact:** [[Odo]]: Strong (2)',
    '> **Fact ends:** [[Odo]]: Strong',
    '> **XP:** [[Synthia]]: Sailing → **+18**',
    '> **Check:** [[Synthia]]: Sailing → **Near miss**',
    '> **Clock:** The watch (now 1 of 6) → **+1**',
    '> **Thread:** Find it',
    '## Hook (action): Bells',
    '> **XP:** nonsense',
  );
  const line = fc
    .tuple(mark, fc.option(fc.nat(4)))
    .map(([text, second]) => (second === null ? text : `${text} ${stamp(second)}`));
  const text = fc
    .tuple(
      fc.constantFrom('', '', '---\naliases: [Syn]\n---\n', '---\nkind: place\n---\n'),
      fc.array(line, { maxLength: 4 }),
    )
    .map(([head, lines]) => head + lines.join('\n'));

  fc.assert(
    fc.property(
      fc.array(fc.tuple(path, fc.option(text), fc.option(path, { freq: 2 })), { minLength: 10, maxLength: 40 }),
      (edits) => {
        const pages = Object.fromEntries(entries.map((entry) => [entry, '']));
        const live = ledgerOf(pages);
        for (const [path, text, looked] of edits) {
          if (text === null) live.delete(path);
          else live.set(path, summarise({ path, text }));
          if (text === null) Reflect.deleteProperty(pages, path);
          else pages[path] = text;
          if (looked === null) continue;
          const fresh = ledgerOf(pages);
          expect(live.stateAfter(looked)).toEqual(fresh.stateAfter(looked));
          expect(live.problems(looked)).toEqual(fresh.problems(looked));
        }
        const fresh = ledgerOf(pages);
        const isWanted = ({ mark }) => mark.kind === 'clock' || mark.kind === 'fact';
        expect(live.countedOf('clock', 'fact')).toEqual(fresh.counted().filter(isWanted));
        expect([live.directory.pages, live.latest(), live.problems(), live.counted()]).toEqual([
          fresh.directory.pages,
          fresh.latest(),
          fresh.problems(),
          fresh.counted(),
        ]);
      },
    ),
  );
});
