import { expect, test } from 'vitest';
import { withTyped } from '../dice/typed.ts';
import { oddsOf } from '../engine/odds.ts';
import { BARROW_ROAD } from '../engine/testing/barrow-road.ts';
import { Catalogue } from '../tables/catalogue.ts';
import { ledgerOf, markOn } from '../testing/campaigns.ts';
import { printMark } from './marks.ts';
import { amendMove, attemptOf, findMove, holderCalled, overruleMove, playMove, setupFor } from './moves.ts';
import { pageTables } from './page-tables.ts';

function campaign(pages = {}, game = BARROW_ROAD) {
  const ledger = ledgerOf({
    'games/Barrow Road.md': game,
    'characters/Ilse.md': '> **Stat:** Might → **9**',
    'notes/Wight.md': '> **Stat:** Armour → **13**',
    ...pages,
  });
  const occasion = { games: ledger.games, state: ledger.latest(), directory: ledger.directory };
  const path = 'games/Barrow Road.md';
  const catalogue = () => new Catalogue([{ name: 'Barrow Road', path, tables: pageTables(path, game, 'Barrow Road') }]);
  const attempt = (name, { target = '', ...more } = {}) => ({
    ...occasion,
    move: findMove(ledger.games, name)!,
    who: ledger.directory.owner('Ilse'),
    target: holderCalled(occasion, target),
    catalogue,
    ...more,
  });
  return {
    ledger,
    occasion,
    attempt,
    play: (name, faces, more = {}) => withTyped(faces, (dice) => playMove(attempt(name, more), dice)),
    outOf: (ways, name, more = {}) =>
      oddsOf(setupFor(attempt(name, more)))!.outcomes.map(
        ({ name, chance }) => `${name} ${+(chance * ways).toFixed(6)}`,
      ),
  };
}

const printed = (marks) => marks.map(printMark);
const noDice = () => expect.unreachable('No new die should fall.');

test('the page has no problem, and no random table', () => {
  expect(campaign().ledger.problems()).toEqual([]);
  expect(pageTables('games/B.md', BARROW_ROAD, 'B')).toEqual([]);
});

test('Keep your nerve', () => {
  const { play, outOf } = campaign();
  expect(outOf(36, 'Keep your nerve')).toEqual(['Steady 10', 'Shaken 16', 'Broken 10']);
  expect(printed(play('keep your  NERVE', '3 3', { words: 'She holds the torch: steady' }))).toEqual([
    '> **Move:** [[Ilse]]: Keep your nerve: She holds the torch: steady (Approach = Cool; 2d6: 3 3; Cool 1, total 7) → **Shaken**',
    '> **Track:** [[Ilse]]: Stress (now 1) → **+1**',
  ]);
});

test('an effect finds the world’s track, and writes its start first', () => {
  expect(printed(campaign().play('Keep your nerve', '1 1', { set: { approach: 'wits' } })).slice(1)).toEqual([
    '> **Track:** [[Ilse]]: Stress (now 2) → **+2**',
    '> **Track:** Tension (now 5, starting value) → **+5**',
    '> **Track:** Tension (now 6) → **+1**',
  ]);
});

test('Strike', () => {
  const { play, outOf } = campaign();
  expect(outOf(20, 'Strike', { target: 'Wight' })).toEqual(['Critical hit 1', 'Hit 6', 'Miss 13']);
  expect(printed(play('Strike', '20 8 3', { target: 'Wight' }))).toEqual([
    '> **Move:** [[Ilse]]: Strike (against [[Wight]]; d20: 20; Might bonus −1, total 19; then 2d8: 8 3) → **Critical hit**',
    '> **Track:** [[Wight]]: Health (now 8, starting value) → **+8**',
    '> **Track:** [[Wight]]: Health (now 0) → **−8**',
  ]);
  expect(() => play('Strike', '20')).toThrow('“Strike” needs a target.');
});

test('Take a risk', () => {
  const odds = campaign().outOf(216, 'Take a risk', { set: { Dice: 3 } });
  expect(odds).toEqual(['Triumph 16', 'Success 75', 'At a cost 98', 'Setback 27']);
});

test('Read the omens', () => {
  const { play, outOf } = campaign();
  expect(outOf(100, 'Read the omens')).toEqual(['Yes 72', 'No 28']);
  const [mark] = play('Read the omens', '4 4', { who: null });
  expect(mark).toMatchObject({ result: 'No', also: ['Something stirs'] });
  expect(markOn(printMark(mark))).toEqual(mark);
});

test('a stat that is still dice stops the roll, and says what to do', () => {
  const { play } = campaign({ 'characters/Ilse.md': '' });
  expect(() => play('Strike', '10', { target: 'Wight' })).toThrow('Ilse has no Might yet. Roll it (3d6)');
  expect(play('Strike', '11 1', { target: 'Wight', set: { might: '14' } })[0].result).toBe('Hit');
});

const RICH = `${BARROW_ROAD}
## Stumble
Roll: d6

| When | Outcome | Then |
|---|---|---|
| 1-3 | Down | gain Shaken; Stress +4; Stress +4; {Mishap} |
| 4+ | Up | lose Shaken |

## Mishap

| d4 | Mishap |
|---|---|
| 1-2 | Mud |
| 3-4 | Thorns |
`;

test('effects build on one another, stay within limits, and call tables', () => {
  const { play, ledger } = campaign({}, RICH);
  expect(ledger.problems()).toEqual([]);
  expect(printed(play('Stumble', '2 3')).slice(1)).toEqual([
    '> **Condition:** [[Ilse]]: Shaken',
    '> **Track:** [[Ilse]]: Stress (now 4) → **+4**',
    '> **Track:** [[Ilse]]: Stress (now 6) → **+2**',
    '> **Table:** Mishap (d4: 3) → **Thorns**',
  ]);
  expect(play('Stumble', '5')).toHaveLength(1);
});

test('a move is amended on the dice that fell, and overruled with the new outcome’s effects', () => {
  const { play, occasion } = campaign();
  const [mark] = play('Keep your nerve', '4 4');
  const attempt = attemptOf(mark, occasion, occasion.directory.owner('Ilse'))!;
  expect(printed(amendMove({ ...attempt, set: { Approach: 'Wits' } }, { mark }, noDice))).toEqual([
    '> **Move:** [[Ilse]]: Keep your nerve (Approach = Wits; 2d6: 4 4; Wits 2, total 10) → **Steady**',
  ]);
  expect(printed(overruleMove(attempt, { mark }, 'Broken', noDice)).slice(0, 2)).toEqual([
    '> **Move:** [[Ilse]]: Keep your nerve (Approach = Cool; 2d6: 4 4; Cool 1, total 9) → ~~Shaken~~ **Broken**',
    '> **Track:** [[Ilse]]: Stress (now 2) → **+2**',
  ]);
});

test('a name that only a character’s own marks give is known', () => {
  const game = '## Sneak\nRoll: d20 + Stealth';
  expect(campaign({}, game).ledger.problems()).toMatchObject([
    { line: 2, message: expect.stringContaining('Nothing is called “Stealth”') },
  ]);
  const { ledger, play } = campaign({ 'characters/Ilse.md': '> **Stat:** stealth → **3**' }, game);
  expect(ledger.problems()).toEqual([]);
  expect(play('Sneak', '4')[0].result).toBe('7');
});

test('a game in the library is in play only where campaign.md names it', () => {
  const names = (front) =>
    ledgerOf({ 'campaign.md': `---\n${front}\n---`, '~library/games/Shared.md': '', 'games/Own.md': '' }).games.map(
      ({ name }) => name,
    );
  expect(names('sortes: 1')).toEqual(['Own']);
  expect(names('game: [ironsworn, shared]')).toEqual(['Own', 'Shared']);
});

test('a game that campaign.md names and nothing has is a problem', () => {
  const ledger = ledgerOf({ 'campaign.md': '---\ngame: [starforged, Barow Road]\n---' });
  expect(ledger.problems()).toMatchObject([{ page: 'campaign.md', message: expect.stringContaining('“Barow Road”') }]);
});

test('harm and healing can be written as they are said', () => {
  const game = `${BARROW_ROAD}\n## Rest\nRoll: d6\n\n| When | Outcome | Then |\n|-|-|-|\n| 1+ | Rested | suffer 3 Stress; lose 4 Health; heal 2 Health |`;
  expect(campaign({}, game).play('Rest', '1').slice(1)).toMatchObject([3, 8, -4, 2].map((change) => ({ change })));
});

test.each([
  ['2 days pass', '1', ['2 days (now Day 3)']],
  ['A day passes; Time +1 week', '1', ['1 day (now Day 2)', '1 week (now Day 9)']],
  ['d4 days pass', '1 3', ['3 days (now Day 4)']],
  ['2d6 days pass', '1 3 4', ['7 days (now Day 8)']],
  ['(die + Wits) Days pass.', '4', ['6 days (now Day 7)']],
  ['die - 1 hours pass', '1', []],
])('“%s” under Then passes time', (then, faces, passed) => {
  const game = `${BARROW_ROAD}\n## Rest\nRoll: die = d6\n\n| When | Outcome | Then |\n|-|-|-|\n| otherwise | Rested | ${then} |`;
  const { play, ledger } = campaign({}, game);
  expect(ledger.problems()).toEqual([]);
  expect(printed(play('Rest', faces).slice(1))).toEqual(passed.map((each) => `> **Time passes:** ${each}`));
});

test('a condition that lowers a track’s top brings the track down with it', () => {
  const game = `## Sheet

| Name | Kind | Starts at | Limits |
|---|---|---|---|
| Hope | track | 6 | 0 to 6 - Scarred |
| Scarred | condition | | |

## Endure

Roll: d6

| When | Outcome | Then |
|---|---|---|
| otherwise | Marked | gain Scarred |
`;
  const { play } = campaign({}, game);
  expect(play('Endure', '1').at(-1)).toMatchObject({ name: 'Hope', change: -1, now: 5 });
});
