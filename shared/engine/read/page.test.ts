import fc from 'fast-check';
import { expect, test } from 'vitest';
import { seededDice } from '../../dice/testing/expressions.ts';
import { oddsOf } from '../odds.ts';
import { readCondition, readTerm } from '../parse.ts';
import { rollMove } from '../play.ts';
import { BARROW_ROAD } from '../testing/barrow-road.ts';
import { gameOn, move, sheet, table } from '../testing/games.ts';
import { limitsOn, valueOn } from '../values.ts';
import { readEffects } from './effects.ts';
import { tablesOfGame } from './page.ts';

/** What a page means, whatever its spelling. */
function meaning(page: string) {
  const { game, setup, problems } = gameOn(page);
  const moves = game.moves.map((move) => [
    oddsOf({ ...setup, move }),
    move.outcomes.map(({ effects }) => effects.length),
  ]);
  const fields = game.sheet.map(({ name }) => [valueOn(setup.own, name), limitsOn(setup.own, name)]);
  return JSON.stringify({ moves, fields, problems, tables: game.tableNames }).toLowerCase();
}

const LABEL = /^(Roll|Choose|Ask|Oracle):(.*)/gm;

test.each<[string, (page: string) => string]>([
  ['capitals', (page) => page.toUpperCase()],
  ['lower case', (page) => page.toLowerCase()],
  ['CRLF and a BOM', (page) => `\uFEFF${page.replaceAll('\n', '\r\n')}`],
  ['wide spacing', (page) => page.replaceAll(' ', ' \u00a0').replace(/$/gm, '  ')],
  ['no spacing', (page) => page.replace(/ ?([|=+,;:<>]) ?/g, '$1').replaceAll('Might bonus\n', 'mightbonus\n')],
  ['no blank lines', (page) => page.replaceAll('\n\n', '\n')],
  ['bold labels', (page) => page.replace(LABEL, '**$1:**$2')],
  ['a colon after the bold', (page) => page.replace(LABEL, '**$1**:$2.')],
  ['whole lines in bold', (page) => page.replace(LABEL, '\n**$1:$2**\n')],
  ['labels in a list, with code', (page) => page.replace(LABEL, '- *$1:* `$2`')],
  ['labels in a quote', (page) => page.replace(LABEL, '> $1:$2')],
  [
    'typeset signs',
    (page) =>
      page
        .replaceAll('>=', '≥')
        .replaceAll('<=', '≤')
        .replace(/(?<![-|])-(?!-)/g, '–')
        .replaceAll("'", '’'),
  ],
  ['bold cells', (page) => page.replace(/^\| ([^|]+) \|/gm, '| **$1** |')],
  ['tables with no outer bars', (page) => page.replace(/^\| ?(.*?) ?\|$/gm, '$1')],
  ['empty rows', (page) => page.replace(/^(\|-.*)$/gm, '$1\n| | |')],
  ['a title above each header', (page) => page.replace(/^(\| (?:Name|When) .*)\n(.*)/gm, '| Rules | |\n$2\n| | |\n$1')],
  ['smaller headings', (page) => page.replace(/^## /gm, '#### ')],
  ['bold lines for headings', (page) => page.replace(/^## (.*)/gm, '**$1**')],
  ['outcomes under a heading', (page) => page.replaceAll('| When |', '### Outcomes\n| When |')],
  [
    'front matter, an aside and an example',
    (page) => `---\ntags: x\n---\n${page}\n%%\n## Secret\nRoll: ?\n%%\n\n~~~\nRoll: ?\n~~~\n`,
  ],
])('a page with %s reads the same', (_, retype) => {
  expect(meaning(retype(BARROW_ROAD))).toBe(meaning(BARROW_ROAD));
});

test.each([
  [move('Roll: 2d6 + Cool'), '2: Nothing is called “Cool”'],
  [
    sheet('Cool | stat | 1 |') + move('Roll: d6', 'otherwise | Yes | Cooll +1'),
    '12: Nothing is called “Cooll”. Did you mean Cool?',
  ],
  [sheet('A | derived | B + 1 |', 'B | derived | A |'), '5: A is worked out from itself, through B.'],
  [sheet('A | derived | 1 |') + move('Roll: d6', 'otherwise | Yes | A +1'), '12: A is derived'],
  [sheet('A | skill | 1 |'), '5: A needs a kind in place of “skill”'],
  [sheet('A | track | 1 | 8 to 0'), '5: The lower limit comes first'],
  [sheet('A | stat | 1 |', 'a | stat | 2 |'), '6: The row on line 5 is called “A” too'],
  [sheet(...Array.from({ length: 501 }, (_, at) => `A${at} | stat | |`)), '505: A Sheet and a World can have 500 rows'],
  [move('Roll: d6 * 1.5'), '2: Numbers are whole.'],
  [move('Roll: 1001d6'), '2: A roll can have at most 1,000 dice.'],
  [move('Roll: a = 600d6; b = 600d6'), '2: A roll can have at most 1,000 dice.'],
  [move('Ask: Dice = 5000\nRoll: (Dice)d6'), '3: A roll can have at most 1,000 dice, not 5,000.'],
  [move('Roll: d6 / (d2 - 1)'), '2: This roll divides by zero.'],
  [move('Roll: 2d6', '10+ | Yes', '2-8 | No'), '7: No row of “Try” fits a roll of 9.'],
  [move('Choose: Mod = Even 0, Easy 1\nRoll: d6 + Mod', '1-6 | Yes'), '7: No row of “Try” fits a roll of 7.'],
  [move('Roll: d6', 'otherwise | No', '6 | Yes'), '7: This row is never reached'],
  [move('Roll: d20', 'd20 >= 10 | Yes'), '6: Dice are rolled on the Roll: line'],
  [move('Roll: d1 = d6; d2 = d6'), '2: “d1” reads as dice'],
  [move('Roll: a = b; b = d6'), '2: “b” is not on a sheet, and is not yet rolled here.'],
  [move('Roll: 2d6 +'), '2: Dice, a number or a name must come here.'],
  [move('Roll: best(3d6)'), '2: “best” cannot have brackets after it.'],
  [move('Roll: highest(3d6 + 1)'), '2: highest() looks at dice alone'],
  [move('Roll: Fate[1, 2]'), '2: This page has no chart called “Fate”.'],
  [`${move('Roll: Fate[d6]')}## Fate\n${table('d6 | n', '1-5 | 1')}`, '2: Fate has no row for 6.'],
  [
    move('Roll: d6', 'otherwise | Yes | you drop your sword, alas!'),
    '6: “you drop your sword” is not something that a move can do.',
  ],
  [move('Roll 2d6', 'otherwise | Yes'), '4: “Try” needs a line that says what is rolled'],
  [move('Roll: 2d6\n\n- 7+: Yes\n- 2-6: No'), '4: Outcomes go in a table'],
  [`## Stats\n${table('Name | Kind', 'Cool | stat')}`, '3: Put this table under a heading of its own'],
])('a bad page says what is wrong, and where: %#', (page, problem) => {
  expect(gameOn(page).problems[0]).toContain(problem);
});

test('a bad move spoils no other, and cannot be rolled', () => {
  const { game, setup, roll } = gameOn(`${move('Roll: 2d6 ++')}${BARROW_ROAD}`);
  expect(() => roll('1 1')).toThrow('“Try” has a problem on line 2');
  expect(oddsOf({ ...setup, move: game.moves[1]! })!.outcomes).toHaveLength(3);
});

test('names with hyphens, digits and “and” in them can be used', () => {
  const fields = sheet(
    'Hand-to-hand | stat | 2 |',
    'Hack and slash | stat | 3 |',
    'Rank 2 slots | track | 1 |',
    'Défense | stat | 1 |',
  );
  const { problems, roll } = gameOn(
    fields +
      move('Roll: d4 + hand-to-hand - défense', 'total > Hack and slash | Yes | Rank 2 slots -1', 'otherwise | No'),
  );
  expect([problems, roll('3'), roll('2')]).toEqual([[], 'Yes', 'No']);
});

test.each([
  ['0–8', { min: 0, max: 8 }],
  ['-3 to Top + 1', { min: -3, max: 6 }],
  ['0-Top', { min: 0, max: 5 }],
  ['0 or more', { min: 0 }],
  ['up to 6', { max: 6 }],
  ['6', { max: 6 }],
])('the limits %s', (limits, expected) => {
  expect(limitsOn(gameOn(sheet('Top | stat | 5 |', `Luck | track | 1 | ${limits}`)).setup.own, 'luck')).toEqual(
    expected,
  );
});

test.each([
  ['gain Shaken', { type: 'condition', gained: true, of: { name: 'Shaken' } }],
  ['-Shaken', { type: 'condition', gained: false }],
  ['Target is no longer Shaken', { type: 'condition', gained: false, of: { name: 'Shaken', target: true } }],
  ['Target’s Shaken', { type: 'condition', gained: true, of: { target: true } }],
  ['+2 Stress', { type: 'change', how: 'by', amount: { value: 2 } }],
  ['lose d6 Health', { type: 'change', amount: { type: 'negative' } }],
  ['Luck = 3', { type: 'change', how: 'to' }],
  ['roll on {Mishaps, minor}', { type: 'table', name: 'Mishaps, minor' }],
  ['a card', { type: 'card', count: 1 }],
  ['Draw 2 cards from Tarot', { type: 'card', count: 2, deck: 'Tarot' }],
])('the effect %s', (text, effect) => {
  expect(readEffects(text)).toMatchObject([effect]);
});

test('other tables on the page are tables as anywhere, and prose is none', () => {
  const page = `A game.\nBy me.\n\n${BARROW_ROAD}`;
  expect(tablesOfGame(page, 'G')).toEqual([]);
  const more = `${page}\n## Weather\n${table('d6 | Sky', '1-3 | Rain', '4-6 | Sun')}\n## Names\n- Ada\n- Bo\n`;
  expect(tablesOfGame(more, 'G').map(({ name, dice }) => [name, dice])).toEqual([
    ['Weather', 'd6'],
    ['Names', 'd2'],
  ]);
});

const PIECES = [
  ...'d6 2d6 d20! 4dF kh1 d( ( ) [ ] { } + - * / x , ; = >= < != ≥ 0 1 7-9 1000000 % # a total Cool Fate[ highest( count( if( max('.split(
    ' ',
  ),
  ...[' ', ' ', ' and ', ' or ', 'not ', ' or less', 'also ', "Target's ", 'constructor', '__proto__', 'é', '|', '\n'],
];
const anyText = fc
  .array(fc.oneof({ weight: 12, arbitrary: fc.constantFrom(...PIECES) }, fc.string({ unit: 'binary', maxLength: 2 })), {
    maxLength: 9,
  })
  .map((pieces) => pieces.join(''));

/** A fault of our own, and not a message for the player. */
const isCrash = (error) => error instanceof TypeError || error instanceof RangeError || error instanceof SyntaxError;

test('any text is an expression, or is refused in words', () => {
  fc.assert(
    fc.property(anyText, (text) => {
      for (const read of [readTerm, readCondition, readEffects]) {
        try {
          read(text);
        } catch (error) {
          expect([isCrash(error), (error as Error).message]).toEqual([false, expect.stringMatching(/\w{3}/)]);
        }
      }
    }),
    { seed: 19, numRuns: 3000 },
  );
});

test('any text in any place of a page is read without a crash, and what has no problem rolls', () => {
  const places = [
    (text) => sheet(`${text} | stat | 1 |`) + move('Roll: d6'),
    (text) => sheet(`Cool | derived | ${text} | ${text}`) + move('Roll: d6 + Cool'),
    (text) => move(`Choose: a = ${text}\nRoll: d6 + a`),
    (text) => move(`Roll: ${text}`),
    (text) => move('Roll: a = 2d6', `${text} | Yes`, 'otherwise | No'),
    (text) => `${move('Roll: Fate[d2]')}## Fate\n${table('d2 | n', `1-2 | ${text}`)}`,
  ];
  fc.assert(
    fc.property(fc.constantFrom(...places), anyText, (place, text) => {
      const { setup, problems } = gameOn(place(text));
      expect(problems.join()).not.toMatch(/undefined|Cannot read|not a function|regular expression|call stack/);
      if (problems.length === 0 && setup.move) rollMove(setup, seededDice(1));
    }),
    { seed: 19, numRuns: 600 },
  );
});

test('a roll is compared with something that has a comma in its brackets', () => {
  const { problems, roll } = gameOn(move('Roll: d20 >= max(8, 12)'));
  expect([problems, roll('11'), roll('12')]).toEqual([[], 'Failure', 'Success']);
});

test('a chart with a title for its first row says so', () => {
  const page = move('Roll: d6 + Bonus[1, 1]') + `## Bonus\n${table('By level |', 'Level | 1', '1 | 2')}`;
  expect(gameOn(page).problems).toContainEqual(expect.stringMatching(/^6: The first row of Bonus must name/));
});
