import fc from 'fast-check';
import { expect, test } from 'vitest';
import { printMark } from '../../game/marks.ts';
import { showOwned } from '../../game/mark-rows.ts';
import { report } from '../../game/report.ts';
import { drawMark } from '../../marks/drawing/mark.ts';
import { anyWords, ledgerOf, markOn } from '../../testing/campaigns.ts';
import { RANKS } from '../threads/rank.ts';
import { cardsOf, discardMarks, gainMarks } from './cards.ts';
import { legacyMarks, progressMarks, rankedThreads } from './marking.ts';
import { impactMarks, meterMarks, momentumOf } from './meters.ts';
import { campaignOf } from './testing/campaign.ts';

const VOW = '> **Thread:** [[Ash]]: Find the relay (dangerous vow)';
const forge = (...lines) => campaignOf('starforged', ...lines);
const printed = (marks) => marks.map(printMark);

test('the state has each thread’s rank and ticks, and each character’s assets and legacies', () => {
  const { ledger } = forge(
    VOW,
    '> **Progress:** [[Ash]]: Find the relay (now 2 of 10) → **+8 ticks**',
    'progress: find the relay -> 1 box',
    'Thread: [[Ash]]: Find the relay (Vow, Formidable)',
    'Progress: [[Ash]]: Quests legacy (now ½ of 10) → +2 ticks',
    'Asset: [[Ash]]: Starship (name: Vigil)',
    'Asset: [[Ash]]: starship (abilities 1, 2 and 3)',
    'Asset: [[Ash]]: Ace',
    'Asset ends: [[Ash]]: Ace',
  );
  expect(report(ledger)).toMatchObject({
    threads: [{ owner: 'Ash', name: 'Find the relay', status: 'open', rank: 'formidable', sort: 'vow', ticks: 12 }],
    characters: [
      {
        assets: [{ name: 'Starship', abilities: [1, 2, 3], options: { name: 'Vigil' } }],
        legacies: [{ name: 'Quests legacy', ticks: 2 }],
      },
      { assets: [] },
    ],
    problems: [],
  });
});

test('progress that has nowhere to go is a problem', () => {
  const { ledger } = forge(
    'Thread: Home',
    'Progress: Home → +4 ticks',
    'Progress: Away → +4 ticks',
    'Progress: Home → well',
  );
  expect(ledger.problems().map(({ message }) => message)).toEqual([
    expect.stringContaining('has no rank'),
    expect.stringContaining('No thread called “Away”'),
    expect.stringContaining('needs its ticks'),
  ]);
});

test('in a campaign that plays neither game, such lines mean what they always did', () => {
  const ledger = ledgerOf({
    'journal/1.md': '> **Thread:** The marsh (Dangerous ground)\n\n> **Progress:** slow\n\n> **Asset:** A mule',
  });
  expect(report(ledger)).toMatchObject({ threads: [{ name: 'The marsh (Dangerous ground)' }], problems: [] });
  expect(ledger.latest().assets.size).toBe(0);
});

test('any words come back from a mark as they went in', () => {
  fc.assert(
    fc.property(anyWords, anyWords, fc.nat(60), (name, more, now) => {
      for (const mark of [
        { kind: 'thread', name, status: 'Open', ranked: { rank: 'epic', sort: 'scene challenge', about: more } },
        { kind: 'progress', name, change: -1, now },
        { kind: 'asset', name, abilities: [1, 3], options: { name: more, form: name } },
      ])
        expect(markOn(printMark(mark))).toEqual(mark);
    }),
  );
});

test('marking progress adds 12, 8, 4, 2 or 1 ticks, up to ten boxes', () => {
  const once = (...lines) => progressMarks(rankedThreads(forge(...lines).state)[0]!);
  expect(RANKS.map((rank) => once(`Thread: It (${rank} vow)`)[0]!.change)).toEqual([12, 8, 4, 2, 1]);
  expect(printed(once(VOW))).toEqual(['> **Progress:** [[Ash]]: Find the relay (now 2 of 10) → **+8 ticks**']);
  expect(once(VOW, 'Progress: Find the relay → +37')).toMatchObject([{ change: 3, now: 40 }]);
  expect(once(VOW, 'Progress: Find the relay → +99')).toEqual([]);
});

test('a foe who is fought again starts afresh', () => {
  const fight = ['Thread: Chiton (dangerous fight)', 'Progress: Chiton → +8', 'Thread: Chiton → Resolved'];
  const ticks = (last) => rankedThreads(forge(...fight, last).state)[0]!.progress.ticks;
  expect([ticks(fight[0]), ticks('Thread: Chiton')]).toEqual([0, 8]);
});

test('progress on a legacy says whose it is', () => {
  const said = (name: string) => showOwned(markOn(`> **Progress:** [[Ash]]: ${name} → **+2 ticks**`)).small?.join('');
  expect(['Quests legacy', 'Find the relay'].map(said)).toEqual([
    '[[Ash]]’s Quests legacy +2 ticks',
    'Find the relay +2 ticks',
  ]);
});

test('each box of a legacy earns 2 experience, and 1 after the first ten', () => {
  const earned = (before, ticks) => {
    const play = forge(`Progress: [[Ash]]: Quests legacy → +${before}`);
    return legacyMarks(play, play.ash, 'Quests legacy', ticks)[1]?.['change'] ?? 0;
  };
  expect([earned(0, 3), earned(3, 1), earned(2, 12), earned(38, 8)]).toEqual([0, 2, 6, 3]);
});

test('each impact lowers momentum’s top, and its reset to no less than 0', () => {
  const after = (...impacts) => {
    const play = forge(...impacts.map((impact) => `Fact: ${impact}`));
    return Object.values(momentumOf(play, play.ash));
  };
  expect(after()).toEqual([2, 10, 2]);
  expect(after('[[Ash]]: Wounded', '[[Bo]]: Shaken', '[[Ash]]: Tall')).toEqual([2, 9, 1]);
  expect(after('[[Ash]]: Wounded', 'Unprepared', '[[Ash]]: Oathbreaker')).toEqual([2, 7, 0]);
  expect(after('[[Ash]]: Unprepared')).toEqual([2, 9, 1]);

  const full = forge('Track: [[Ash]]: Momentum → +10');
  expect(impactMarks(full, full.ash, 'Shaken', true)).toMatchObject([{ name: 'Shaken' }, { change: -1, now: 9 }]);
  expect(meterMarks(full, full.ash, 'Momentum', { by: -20 })).toMatchObject([{ now: -6 }]);
});

test('a shared impact lowers everyone’s momentum, and an asset that is an impact its holder’s', () => {
  const full = forge('Track: [[Ash]]: Momentum → +10', 'Track: [[Bo]]: Momentum → +10');
  expect(impactMarks(full, full.ash, 'Unprepared', true).slice(1)).toMatchObject([
    { owner: 'Ash', now: 9 },
    { owner: 'Bo', now: 9 },
  ]);
  const oathbreaker = full.rulebook.assets.find(({ isImpact }) => isImpact)!;
  expect(gainMarks(full, full.ash, oathbreaker).at(-1)).toMatchObject({ name: 'Momentum', now: 9 });
});

test('an impact stops its meter from rising, and not from falling', () => {
  const play = forge(
    'Track: [[Ash]]: Health → +2',
    'Fact: [[Ash]]: Wounded',
    'Track: Supply → +1',
    'Fact: [[Ash]]: Unprepared',
  );
  const changes = (name, by) => meterMarks(play, play.ash, name, { by }).length;
  expect([changes('Health', 1), changes('Health', -1), changes('Supply', 1)]).toEqual([0, 1, 0]);
});

test('supply is the party’s, wherever it is kept', () => {
  const spent = (...lines) => {
    const play = forge(...lines);
    return meterMarks(play, play.bo, 'Supply', { by: -1 }).map((mark) => [mark.owner, mark['now']]);
  };
  expect(spent()).toEqual([
    [undefined, 5],
    [undefined, 4],
  ]);
  expect(spent('Track: [[Ash]]: Supply → +3')).toEqual([['Ash', 2]]);
  expect(spent('Track: [[Ash]]: Supply → +3', 'Track: [[Bo]]: Supply → +3')).toEqual([
    ['Bo', 2],
    ['Ash', 2],
  ]);
});

test('an asset is gained with its first ability, and takes its meters with it when it goes', () => {
  const play = forge(
    'Asset: [[Ash]]: Starship',
    'Track: [[Ash]]: Starship integrity → +2',
    'Fact: [[Ash]]: Starship battered',
  );
  const [card] = cardsOf(play, play.ash);
  expect(printed(gainMarks(play, play.bo, card!.asset!))).toEqual(['> **Asset:** [[Bo]]: Starship (ability 1)']);
  expect(printed(discardMarks(play, card!))).toEqual([
    '> **Asset ends:** [[Ash]]: Starship',
    '> **Track ends:** [[Ash]]: Starship integrity',
    '> **Condition ends:** [[Ash]]: Starship battered',
  ]);
});

test('a meter’s starting value does not read as a gain', () => {
  const shown = showOwned(markOn('> **Track:** [[Ash]]: Health (now 5, starting value) → **+5**'));
  expect(drawMark(shown).replace(/<[^>]+>/g, '')).toBe('Ash’s Health starts at 5');
});
