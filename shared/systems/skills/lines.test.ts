import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import sheetsManual from '../../../docs/rules/sheets.md?raw';
import skillsManual from '../../../docs/rules/skills.md?raw';
import { printMark, readLine, showMark } from '../../game/marks.ts';
import { anyWords, markOn } from '../../testing/campaigns.ts';
import { sheets } from '../sheets/index.ts';
import { skills } from './index.ts';
import { OUTCOMES } from './rules/check.ts';
import { TIERS } from './rules/tiers.ts';

describe('the lines of the format', () => {
  test.each([
    [
      '> **Skill:** [[Synthia]]: Lockpicking (starts with 3,000 XP) → **Journeyman**',
      { kind: 'skill', name: 'Lockpicking', start: 3000, tier: 'Journeyman' },
    ],
    [
      '> **Check:** [[Synthia]]: Lockpicking (Journeyman 2d8, smoke +2, needs 12: 5 6 = 11) → **Near miss**',
      {
        kind: 'check',
        name: 'Lockpicking',
        tier: 'Journeyman',
        weights: [{ name: 'smoke', amount: 2 }],
        target: 12,
        faces: [5, 6],
        total: 11,
        outcome: 'Near miss',
      },
    ],
    [
      '> **XP:** [[Synthia]]: Lockpicking (challenge 6 × d4: 3) → **+18** <!-- 2027-01-02T20:14:05.120Z -->',
      {
        kind: 'xp',
        name: 'Lockpicking',
        roll: { challenge: 6, less: 0, face: 3 },
        amount: 18,
        stamp: '2027-01-02T20:14:05.120Z',
      },
    ],
    ['> **Track:** [[Synthia]]: Coin (now 5) → **−2**', { kind: 'track', name: 'Coin', now: 5, change: -2 }],
  ])('%s', (line, mark) => {
    expect(markOn(line)).toEqual({ ...mark, owner: 'Synthia' });
    expect(printMark(markOn(line))).toBe(line);
  });

  test.each([...skills.kinds, ...sheets.kinds].map((kind) => kind.example))(
    'the example %s prints as it reads',
    (line) => {
      expect(printMark(markOn(line))).toBe(line);
    },
  );

  test('every line in the manual prints as it reads', () => {
    const lines = `${skillsManual}${sheetsManual}`.split('\n').filter((line: string) => line.startsWith('> **'));
    expect(lines.length).toBeGreaterThan(10);
    expect(lines.map((line: string) => printMark(markOn(line)))).toEqual(lines);
  });

  test('a check is shown with its tier, weights, target and dice', () => {
    const line =
      '> **Check:** [[Ilse]]: Riding (Expert 2d6, mud +1, insight d6: 5 gives +2, needs 9: 3 4 + 2 = 9) → Success';
    expect(showMark(markOn(line))).toMatchObject({
      subject: 'Riding',
      notes: ['Expert', 'mud +1', 'insight', 'needs 9'],
      dice: [{ face: 3 }, { face: 4 }, { face: 5, lit: true }],
      working: '7 + 2 = 9',
      tone: 'yes',
    });
  });
});

test.each([
  ['> **skill:** Riding -> expert', { tier: 'Expert' }],
  ['> **Skill:** Riding (Expert)', { name: 'Riding', tier: 'Expert' }],
  ['> **Skill:** Riding (7 500 xp) -> Expert 2d6', { tier: 'Expert', start: 7500 }],
  ['> **SKILL:** Riding (Starts at 40) -> **NOVICE**', { start: 40 }],
  ['> **check:** Riding -> near-miss', { outcome: 'Near miss' }],
  [
    '> **Check:** Riding (expert, -1, needs 7: 5+6=11) -> great',
    { weights: [{ amount: -1 }], faces: [5, 6], total: 11 },
  ],
  ['> **Check:** Riding (master 2d4: 4 4) -> Critical with Discovery', { faces: [4, 4], discovery: true }],
  ['> **Check:** Riding (in the dark) -> ~~catastrophe~~ fail', { reason: 'in the dark', fell: 'Catastrophe' }],
  ['> **xp:** Riding -> 18', { amount: 18 }],
  ['> **XP:** Riding (Challenge 6 x d4-1: 3) -> +12 xp', { amount: 12, roll: { challenge: 6, less: 1, face: 3 } }],
  ['> **XP:** Riding (challenge 6 × d4: 3) → **+1,000**', { amount: 1000 }],
  ['> **track:** Coin -> -2', { change: -2 }],
  ['> **Track:** Health (4/6; a bad fall) -> -2', { now: 4, most: 6, reason: 'a bad fall' }],
  ['> **Stat:** Wits (+2)', { name: 'Wits', value: 2 }],
  ['> **fate:** [[Ilse]]: -> dies', { owner: 'Ilse', fate: 'Dead', epitaph: '' }],
])('typed by hand, %s reads', (line, mark) => {
  expect(markOn(line)).toMatchObject(mark);
});

test.each([
  ['> **Skill:** Riding → Grandmaster', 'Novice, Apprentice'],
  ['> **Skill:** → Novice', 'does not name'],
  ['> **Check:** Riding → Maybe', 'Catastrophe, Failure'],
  ['> **XP:** Riding → 1.5', 'whole number'],
  ['> **Track:** Coin (now 5)', 'a change after the arrow'],
  ['> **Stat:** Wits → high', 'whole number'],
  ['> **Fate:** [[Ilse]]: Lost at sea', 'Dead, Retired or Returns'],
])('%s is a problem that names its cause', (line, cause) => {
  expect(readLine(line)).toMatchObject({ problem: expect.stringContaining(cause) });
});

describe('any mark reads back as it was printed', () => {
  const number = fc.integer({ min: -2_000_000, max: 2_000_000 });
  const face = (max: number) => fc.integer({ min: 1, max });
  const tier = fc.constantFrom(...TIERS);
  const outcome = fc.constantFrom(...OUTCOMES);
  const yes = fc.constant(true);
  const some = (
    required: Record<string, fc.Arbitrary<unknown>>,
    optional: Record<string, fc.Arbitrary<unknown>> = {},
  ) => fc.record({ ...required, ...optional }, { requiredKeys: Object.keys(required), noNullPrototype: true });
  const named = (required: Parameters<typeof some>[0], optional = {}) =>
    some(
      { name: anyWords, ...required },
      { reason: anyWords.filter((words) => !/^[-+−–]? ?\d/.test(words)), ...optional },
    );
  const circumstances = {
    borrowed: yes,
    weights: fc.array(some({ name: anyWords, amount: number }), { minLength: 1, maxLength: 3 }),
    nerves: number,
    capped: number,
    stat: some({ name: anyWords, bonus: number }),
    honing: number,
    insight: some({ face: face(6), bonus: face(24) }),
    target: number,
    total: face(48),
    discoveryDie: face(4),
    fell: outcome,
  };
  const rolled = { tier, faces: fc.tuple(face(12), face(12)) };

  test.each([
    ['skill', named({ tier }, { start: number })],
    ['check', named({ outcome })],
    ['check', named({ ...rolled, outcome }, circumstances)],
    ['check', named({ ...rolled, outcome, attempt: anyWords }, circumstances)],
    ['check', named({ ...rolled, outcome: fc.constant('Catastrophe'), rattled: yes }, circumstances)],
    ['check', named({ ...rolled, outcome: fc.constant('Critical success'), discovery: yes }, circumstances)],
    ['xp', named({ amount: number }, { now: number })],
    [
      'xp',
      named({ amount: number, roll: some({ challenge: face(10), less: fc.nat(2), face: face(4) }) }, { fell: number }),
    ],
    ['track', named({ change: number, now: number }, { most: number, reason: anyWords })],
    ['honing', named({ change: number }, { now: number })],
    ['stat', named({ value: number }, { reason: anyWords })],
    ['drop', named({ from: fc.constantFrom('stats', 'tracks') }, { reason: anyWords })],
    ['skill drop', named({ from: fc.constant('skills') }, { reason: anyWords })],
    [
      'fate',
      some({ fate: fc.constantFrom('Dead', 'Retired', 'Returns'), epitaph: fc.oneof(anyWords, fc.constant('')) }),
    ],
    ['successor', some({ tie: anyWords })],
  ])('%s', (kind, fields) => {
    fc.assert(
      fc.property(fields, some({}, { owner: fc.constant('Ilse') }), (own, base) => {
        const mark = { kind, ...own, ...base };
        expect(markOn(printMark(mark))).toEqual(mark);
      }),
      { numRuns: 200 },
    );
  });
});
