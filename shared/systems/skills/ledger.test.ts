import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { withFaces } from '../../dice/source.ts';
import { printMark, renamed } from '../../game/marks.ts';
import { report } from '../../game/report.ts';
import { listingsOf, losses } from '../../game/state.ts';
import { ledgerOf, markOn } from '../../testing/campaigns.ts';
import type { TallyMark } from '../sheets/tally.ts';
import { awardMarks, checkMark, earnsXp, rolledAward, type Choices } from './attempt.ts';
import { overruled, type CheckMark } from './check.ts';
import { againstTheOdds, recordsOf } from './record.ts';
import { PUBLISHED } from './rules/settings.ts';

const SHEET = '> **Skill:** Riding (starts with 3,000 XP) → **Journeyman**';

/** Ilse, a Journeyman rider, after these lines of the first entry. */
function after(...lines: string[]) {
  const ledger = ledgerOf({ 'characters/Ilse.md': SHEET, 'journal/001 The ford.md': lines.join('\n\n') });
  const { directory } = ledger;
  const standing = { state: ledger.latest(), settings: PUBLISHED, owner: directory.find('Ilse')!, name: 'riding' };
  const check = (faces: number[], choices: Choices = {}, more = {}) =>
    withFaces(faces, (dice) => checkMark({ ...standing, ...more }, choices, dice));
  return { ...standing, standing, ledger, directory, check, skills: [...standing.state.skills.values()] };
}

const of = (label: string, rest: string) => `> **${label}:** [[Ilse]]: ${rest}`;

describe('a skill', () => {
  test.each([
    ['XP', '+18'],
    ['Skill', 'Expert'],
    ['Check', 'Near miss'],
    ['Stat', '2'],
  ])('does not go to the world when %s lacks the colon after its owner', (label, result) => {
    const { ledger, state } = after(`> **${label}:** [[Ilse]] Archery → ${result}`);
    expect(state).toEqual(after().state);
    expect(ledger.problems()).toMatchObject([{ message: 'Put a colon after [[Ilse]], to say whose this is.' }]);
  });

  test('starts with the XP of its first mark, or its tier’s; later marks change only the tier', () => {
    const { skills } = after(of('Skill', 'Archery → Expert'), of('Skill', 'RIDING (starts with 9 XP) → Novice'));
    expect(skills).toMatchObject([
      { name: 'Riding', tier: 'Novice', xp: 3000 },
      { name: 'Archery', tier: 'Expert', xp: 7000 },
    ]);
  });

  test('has the sum of its awards, whatever they say it is now, and is not promoted by the ledger', () => {
    const { skills } = after(of('XP', 'Riding (now 1) → +5,000'), of('XP', 'Riding (challenge 2 × d4: 1) → −20'));
    expect(skills).toMatchObject([{ tier: 'Journeyman', xp: 7980 }]);
  });

  test('is learned by earning XP in it, but not by a check alone', () => {
    const { skills } = after(of('Check', 'Singing → Success'), of('XP', 'Swimming → +6'));
    expect(skills).toMatchObject([{ name: 'Riding' }, { name: 'Swimming', tier: 'Novice', xp: 6 }]);
  });

  test('typed with brackets keeps them in its name, unless they are a reason for a skill that is there', () => {
    const { skills } = after(
      of('Skill', 'Lore (herbs) → Novice'),
      of('XP', 'Lore (herbs) → +4'),
      of('XP', 'Riding (for the chase) → +5'),
      of('Skill', 'Riding (a bad fall) → Apprentice'),
    );
    expect(skills).toMatchObject([
      { name: 'Riding', tier: 'Apprentice', xp: 3005 },
      { name: 'Lore (herbs)', xp: 4 },
    ]);
  });

  test('counts a pasted award once', () => {
    const award = of('XP', 'Riding → **+18** <!-- 2027-01-02T20:14:05.120Z -->');
    expect(after(award, award).skills).toMatchObject([{ xp: 3018 }]);
  });

  test('can end, and ending what is not there is a problem', () => {
    const { skills, ledger } = after(of('Skill ends', 'Riding'), of('Track ends', 'Rope'));
    expect(skills).toEqual([]);
    expect(ledger.problems()).toMatchObject([{ line: 3, message: expect.stringContaining('“Rope” cannot end') }]);
  });
});

describe('a check', () => {
  test('names everything that moved its target', () => {
    const { check } = after(of('Honing', 'Riding → +1'), of('Check', 'Riding → Catastrophe, rattled nerves'));
    const choices = {
      weights: [{ name: 'mud', amount: 2 }],
      stat: { name: 'Poise', bonus: 2 },
      tier: 'Expert',
    } as const;
    expect(printMark(check([3, 5], choices, { settings: { ...PUBLISHED, capWeight: true } }))).toBe(
      of(
        'Check',
        'Riding (as Expert 2d6, mud +2, nerves: +2, capped: +3, stat: Poise −2, honing: −1, needs 8: 3 5 = 8) → **Success**',
      ),
    );
  });

  test('of an untrained skill rolls as Novice, or as the campaign says', () => {
    expect(after().check([12, 1], {}, { name: 'Singing' })).toMatchObject({ tier: 'Novice', target: 14 });
    const settings = { ...PUBLISHED, untrained: 'Apprentice' };
    expect(after().check([9, 1], {}, { name: 'Singing', settings }).tier).toBe('Apprentice');
  });

  test('that nearly succeeds gives insight to the next try at that skill, once', () => {
    const miss = printMark(after().check([4, 5]));
    const next = after(miss, of('Check', 'Singing → Failure')).check([3, 5, 5]);
    expect(printMark(next)).toContain('insight d6: 5 gives +2, needs 10: 3 5 + 2 = 10) → **Success**');
    expect(after(miss, printMark(next)).state.nextTries.size).toBe(0);
  });

  test('leaves what the result that stands leaves', () => {
    const effectAfter = (mark: CheckMark) => [...after(printMark(mark)).state.nextTries.values()][0]?.effect;
    const [miss, catastrophe] = [after().check([4, 5]), after().check([1, 1])];
    expect(effectAfter(overruled(miss, 'Success'))).toBeUndefined();
    expect(effectAfter(overruled(catastrophe, 'Near miss'))).toBe('insight');
    expect(effectAfter(catastrophe)).toBeUndefined();
    expect(effectAfter({ ...catastrophe, rattled: true })).toBe('nerves');
    expect(effectAfter(overruled({ ...catastrophe, rattled: true }, 'Failure'))).toBeUndefined();
  });

  test('overruled shows what fell, until it is put back', () => {
    const critical = after().check([4, 4, 4], { tier: 'Master' });
    expect(printMark(critical)).toContain('4 4 = 8, discovery d4: 4) → **Critical success, with a Discovery**');
    const twice = overruled(overruled(critical, 'Failure'), 'Success');
    expect(printMark(twice)).toContain('→ ~~Critical success~~ **Success**');
    expect(printMark(overruled(twice, 'Critical success'))).toBe(printMark(critical));
    expect(after().check([4, 4, 3], { tier: 'Master' }).discovery).toBeUndefined();
  });

  test('earns XP win or lose, unless the campaign says otherwise', () => {
    const [lost, won] = [after().check([2, 2]), after().check([7, 7])];
    const strict = { ...PUBLISHED, xpOnFailure: false };
    expect([earnsXp(lost, PUBLISHED), earnsXp(lost, strict), earnsXp(won, strict)]).toEqual([true, false, true]);
  });
});

test('the award that crosses a threshold brings its promotion, and no other does', () => {
  const award = (...lines: string[]) =>
    awardMarks(
      after(...lines).standing,
      rolledAward(6, PUBLISHED, () => 3),
    ).map(printMark);
  const earned = of('XP', 'Riding (challenge 6 × d4: 3) → **+18**');
  expect(award()).toEqual([earned]);
  expect(award(of('XP', 'Riding → +3,990'))).toEqual([earned, of('Skill', 'Riding → **Expert**')]);
  expect(award(of('XP', 'Riding → +4,000'))).toEqual([earned]);
});

test('a track is the sum of its changes and keeps its measure; changing one stat leaves the others', () => {
  const { state } = after(
    ...['Health (now 6 of 6) → +6', 'health (now 99) → −2'].map((rest) => of('Track', rest)),
    ...['Wits → 1', 'Poise → 2', 'Wits (a hard lesson) → 3'].map((rest) => of('Stat', rest)),
  );
  expect([...state.tracks.values()]).toMatchObject([{ name: 'Health', value: 4, most: 6 }]);
  expect([...state.stats.values()]).toMatchObject([
    { name: 'Wits', value: 3 },
    { name: 'Poise', value: 2 },
  ]);
});

test('a track can lose its measure', () => {
  const lifted = printMark({ kind: 'track', owner: 'Ilse', name: 'Load', change: 1, now: 5, most: 0 } as TallyMark);
  expect(lifted).toBe(of('Track', 'Load (now 5 with no limit) → **+1**'));
  const { tracks } = after(of('Track', 'Load (4 of 4) → +4'), lifted).state;
  expect([...tracks.values()]).toMatchObject([{ value: 5, most: undefined }]);
});

test('a character can die, typed with or without the colon, and return', () => {
  expect(after('> **Fate:** [[Ilse]] -> dead').state.departures.get('characters/Ilse.md')?.fate).toBe('Dead');
  expect(after(of('Fate', '→ Retired'), of('Fate', '→ Returns')).state.departures.size).toBe(0);
  expect(after('> **Fate:** Ilse → Dead').ledger.problems()[0]?.message).toContain('needs its character');
});

const PLAYED = [
  of('Check', 'Riding (Journeyman 2d8, needs 10: 7 7 = 14) → Success'),
  of('XP', 'Riding → +4,054'),
  of('Skill', 'Riding → Expert'),
  of('Check', 'Riding (Expert 2d6, downhill −1, needs 7: 1 1 = 2) → ~~Catastrophe~~ Near miss'),
  of('Stat', 'Wits → 2'),
  of('Track', 'Coin → +5'),
  of('Fate', 'Lost in [[The ford]] → Dead'),
];

test('a deletion is told in the words of the sheet', () => {
  expect(losses(after(...PLAYED).state, after().state)).toEqual([
    'Ilse loses 4,054 XP',
    'Ilse’s Riding is now Journeyman',
    'Ilse loses Wits',
    'Ilse loses Coin',
    'Ilse is no longer dead',
  ]);
  expect(losses(after().state, after().state)).toEqual([]);
});

test('the listings give the present sheet and how it was come by', () => {
  const { state, owner, directory } = after(...PLAYED);
  expect(listingsOf(state, owner, { directory, games: [] })).toEqual([
    { title: 'Life', lines: ['Dead in entry 1, The ford: Lost in The ford'] },
    { title: 'Stats', lines: ['Wits: 2'] },
    { title: 'Skills', lines: ['Riding: Expert 2d6, 7,054 XP, insight on the next try'] },
    { title: 'Tracks', lines: ['Coin: 5'] },
    {
      title: 'Progression',
      lines: ['Riding: Journeyman at the start; Expert in entry 1, The ford; 1 success in 2 checks'],
    },
  ]);
});

test('the report lists every character, with or without skills', () => {
  const ledger = ledgerOf({ 'characters/Ilse.md': SHEET, 'characters/Tam.md': '', 'notes/Mill.md': '' });
  expect(report(ledger)).toMatchObject({
    characters: [
      { name: 'Ilse', skills: [{ name: 'Riding', tier: 'Journeyman', xp: 3000 }] },
      { name: 'Tam', skills: [] },
    ],
  });
});

describe('the record', () => {
  const recordAfter = (lines: string[]) => {
    const { ledger, owner } = after(...lines);
    return [...recordsOf(ledger, owner).values()];
  };

  test('gives each mark of a skill with its line, and the XP and tier that it left', () => {
    expect(recordAfter(PLAYED)[0]?.moments.map(({ line, xp, tier }) => [line, xp, tier])).toEqual([
      [1, 3000, 'Journeyman'],
      [1, 3000, 'Journeyman'],
      [3, 7054, 'Journeyman'],
      [5, 7054, 'Expert'],
      [7, 7054, 'Expert'],
    ]);
  });

  test('ends where the ledger does, whatever was played', () => {
    const line = fc
      .tuple(
        fc.constantFrom('Riding', 'riding (uphill)', 'Lore', 'Lore (herbs)'),
        fc.constantFrom(['XP', '→ +7'], ['Skill', '→ Master'], ['Check', '→ Failure'], ['Skill ends', '']),
      )
      .map(([name, [label, rest]]) => of(label, `${name} ${rest}`));
    fc.assert(
      fc.property(fc.array(line), (lines) => {
        const records = recordAfter(lines);
        for (const { name, xp, tier } of after(...lines).skills) {
          const record = records.find((each) => each.name.toLowerCase() === name.toLowerCase());
          expect(record?.moments.at(-1)).toMatchObject({ xp, tier });
        }
      }),
    );
  });

  test('sets what fell against each check’s own odds, and leaves out a check that has none', () => {
    const lines = [PLAYED[0]!, PLAYED[3]!, of('Check', 'Riding → Success')];
    const { checks, fell, expected } = againstTheOdds(lines.map((line) => markOn(line) as CheckMark));
    expect(checks).toBe(2);
    expect(fell).toMatchObject({ Success: 1, Catastrophe: 1, 'Near miss': 0 });
    expect(expected['Near miss']).toBeCloseTo(8 / 64 + 5 / 36);
    expect(expected['Great success']).toBeCloseTo(2 / 36);
  });
});

test.each([
  ['skills', 'XP', 'riding → **+1**', 'Spurs → **+1**'],
  ['skills', 'Skill ends', 'Riding (too old)', 'Spurs (too old)'],
  ['skills', 'Track', 'Riding → **+1**', null],
  ['tracks', 'Skill ends', 'Riding', null],
  ['stats', 'Check', 'Riding (stat: Riding −1) → **Success**', 'Riding (stat: Spurs −1) → **Success**'],
] as const)('fixing a name among the %s turns the %s mark %s into %s', (list, label, before, fixed) => {
  const mark = renamed(markOn(of(label, before)), list, 'Riding', 'Spurs');
  expect(mark && printMark(mark)).toBe(fixed && of(label, fixed));
});
