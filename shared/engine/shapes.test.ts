import { expect, test } from 'vitest';
import { oddsOf } from './odds.ts';
import { readCheck } from './parse.ts';
import { rollMove } from './play.ts';
import { gameOn, move, sheet, table } from './testing/games.ts';

const SKILL = sheet('Skill | stat | 45 |', 'Step | stat | 4 |', 'Calling | text | Thief |', 'Hurt | condition | |');
const OR_NOT = 'otherwise | No';

test.each([
  [
    'rolling under',
    move('Roll: d%', '01-05 | Crit', '<= Skill / 2 | Hard', 'Skill or less | Yes', '96-00 | Botch', OR_NOT),
    {},
    100,
    { Crit: 5, Hard: 17, Yes: 23, Botch: 5, No: 50 },
  ],
  [
    'two dice compared',
    move('Roll: hope = d12; fear = d12', 'hope = fear | Crit', 'hope > fear | Hope', OR_NOT),
    {},
    144,
    { Crit: 12, Hope: 66, No: 66 },
  ],
  [
    'their difference',
    move('Roll: abs(d6 - d6)', '0 | Tie', '1, 2 | Near', '3+ | Far'),
    {},
    36,
    { Tie: 6, Near: 18, Far: 12 },
  ],
  [
    'advantage as an option',
    move('Choose: Edge = Plain d20, Advantage 2d20kh1\nRoll: Edge + 1', '12+ | Yes', OR_NOT),
    { edge: 'advantage' },
    400,
    { Yes: 300, No: 100 },
  ],
  ['faces with a stroke between', move('Roll: d6', '6 | Yes', '4/5 | Cost', OR_NOT), {}, 6, { Yes: 1, Cost: 2, No: 3 }],
  ['halves rounded up', move('Roll: ceil(d6 / 4) + floor(Step / 3)', '3 | Yes', OR_NOT), {}, 6, { Yes: 2, No: 4 }],
  ['doubles on a d100', move('Roll: r = d100', 'mod(r, 11) = 0 | Yes', OR_NOT), {}, 100, { Yes: 9, No: 91 }],
  ['the sum of a pool', move('Roll: pool = 2d6', 'sum(pool, 1) >= 12 | Yes', OR_NOT), {}, 36, { Yes: 3, No: 33 }],
  ['advantage by highest', move('Roll: highest(2d20)', '11+ | Yes', OR_NOT), {}, 400, { Yes: 300, No: 100 }],
  [
    'Fate dice',
    move('Roll: 4dF + 1', '−3 to −1 | No', '0 | Tie', '1 or more | Yes'),
    {},
    81,
    { No: 15, Tie: 16, Yes: 50 },
  ],
  ['exploding step dice', move('Roll: max(d(Step)!, d6!)', '4+ | Yes', OR_NOT), {}, 8, { Yes: 5, No: 3 }],
  [
    'a pool of no dice',
    move('Ask: Dice = 0\nRoll: if(Dice = 0, lowest(2d6), highest((Dice)d6))', '6 | Yes', OR_NOT),
    {},
    36,
    { Yes: 1, No: 35 },
  ],
  [
    'two pools as one',
    move('Ask: Base = 1; Gear = 1\nRoll: pool = (Base)d6 + Gear d6', 'count(pool = 6) >= 1 | Yes', OR_NOT),
    {},
    36,
    { Yes: 11, No: 25 },
  ],
  ['successes', move('Ask: Dice = 2\nRoll: (Dice)d10>=8', '0 | No', '1+ | Yes'), {}, 100, { Yes: 51, No: 49 }],
  [
    'dice that say how many dice',
    move('Roll: n = d2; pool = (n)d2', 'count(pool >= n) = 2 | Yes', OR_NOT),
    {},
    8,
    { Yes: 1, No: 7 },
  ],
  [
    'a choice by its label',
    move('Choose: Way = Loud, Quiet\nRoll: d4', 'Way = Quiet and total > 1 | Yes', OR_NOT),
    { Way: 'Quiet' },
    4,
    { Yes: 3, No: 1 },
  ],
  [
    'a text and a condition',
    move('Roll: d4', 'Calling is Thief and not Hurt and total = 1 or total = 2 | Yes', OR_NOT),
    {},
    4,
    { Yes: 2, No: 2 },
  ],
  ['a comparison with no table', move('Roll: d% <= Skill'), {}, 100, { Success: 45, Failure: 55 }],
  [
    'comparisons in words',
    move('Roll: die 1 = d6; floor(die 1 / 2)', 'die 1 is less than 2 | No', 'at least 2 | Yes', 'otherwise | Tie'),
    {},
    6,
    { No: 1, Tie: 2, Yes: 3 },
  ],
  ['no outcomes at all', move('Roll: d2 x Step'), {}, 2, { 4: 1, 8: 1 }],
])('%s', (_, page, set, ways, expected) => {
  const { problems, outOf } = gameOn(SKILL + page, set);
  expect(problems).toEqual([]);
  expect(outOf(ways)).toEqual(expected);
});

test('twenty dice have their odds, however they are read', () => {
  const page = move(
    'Roll: pool = 20d6',
    'count(pool = 1) > count(pool >= 5) | Glitch',
    'highest(pool) < 6 | No',
    'otherwise | Yes',
    'also count(pool = 6) = 0 | Dry',
  );
  const odds = oddsOf(gameOn(page).setup)!;
  expect(odds.also[0]!.chance).toBeCloseTo((5 / 6) ** 20, 12);
  expect(odds.outcomes.reduce((sum, { chance }) => sum + chance, 0)).toBeCloseTo(1, 12);
});

test('a move with too many ways has no odds, and still rolls', () => {
  const { setup, problems, roll } = gameOn(move('Roll: a = d1000; b = d1000; c = d1000', 'a + b > c | Yes', OR_NOT));
  expect([oddsOf(setup), problems, roll('1 2 3')]).toEqual([null, [], 'No']);
});

const CHART = `## Fate\n${table('Odds | Calm | Wild', 'Likely | 75 | 90%', '50/50 | 50 | 65')}`;

test('a chart by two choices', () => {
  const page = move(
    'Oracle: Odds = Likely, 50/50\nChoose: Mood = Calm, Wild\nRoll: d100',
    '<= Fate[Odds, Mood] | Yes',
    OR_NOT,
  );
  const { problems, outOf, game } = gameOn(page + CHART, { odds: '50/50', MOOD: 'Wild' });
  expect([problems, game.tableNames, outOf(100)]).toEqual([[], [], { Yes: 65, No: 35 }]);
});

test('a chart by ranges gives words, dice, or a derived value', () => {
  const charts = `## Clash\n${table('d6 | 1-3 | 4+', '1-4 | Rout | Hold', '5-6 | Hold | Win')}## Bonus\n${table('Step | Bonus', '1-3 | 0', '4+ | d2')}`;
  expect(gameOn(SKILL + move('Roll: Clash[d6, Step]') + charts).outOf(6)).toEqual({ Hold: 4, Win: 2 });
  const derived = sheet('Step | stat | 4 |', 'Damage | derived | Bonus[Step] + 1 |') + move('Roll: Damage') + charts;
  expect(gameOn(derived).outOf(2)).toEqual({ 2: 1, 3: 1 });
});

test('dice fall in the order written, and a part can be given its value', () => {
  const page = move('Roll: a = d4; b = d20; score = a', 'score > b | Yes', OR_NOT);
  expect(() => gameOn(page).roll('20 4')).toThrow('A d4 cannot show 20.');
  expect(gameOn(page, { score: 9 }).roll('1 8')).toBe('Yes');
});

test('a choice can only be one of its options', () => {
  const { roll } = gameOn(move('Choose: Way = Loud 1, Quiet 2\nRoll: d4 + Way'), { way: 'Sly' });
  expect(() => roll('1')).toThrow('Way can be Loud or Quiet, not “Sly”.');
});

test('a check is a move of its own', () => {
  const { setup } = gameOn(SKILL + move('Roll: Step'));
  const outcome = (face) => rollMove({ ...setup, move: readCheck('d20+step ≥ 14')! }, () => face).outcome.name;
  expect([outcome(10), outcome(9), readCheck('Step > 2'), readCheck('2d6')]).toEqual([
    'Success',
    'Failure',
    null,
    null,
  ]);
});
