import { expect, test } from 'vitest';
import { oddsOf } from '#shared/engine/odds.ts';
import { inputsOf } from '#shared/engine/play.ts';
import { printMark } from '#shared/game/marks.ts';
import { playMove, setupFor } from '#shared/game/moves.ts';
import { pageTables } from '#shared/game/page-tables.ts';
import { Catalogue } from '#shared/tables/catalogue.ts';
import { checked } from '#shared/tables/links.ts';
import { ledgerOf, markOn } from '#shared/testing/campaigns.ts';
import { STARTERS } from './index.ts';

const ROLLS = 120;
const SHEET = ['Might → **13**', 'Grace → **9**', 'Lore → **11**'].map((stat) => `> **Stat:** ${stat}`).join('\n\n');

/** Dice that fall the same in every run. */
function seeded() {
  let seed = 1;
  return (sides) => ((seed = (seed * 48271) % 2147483647) % sides) + 1;
}

const campaignOf = (pages) => ledgerOf({ 'characters/Ilse.md': SHEET, 'notes/Wight.md': '', ...pages });

test.each(STARTERS)('$name has no problem, and each of its moves rolls', async ({ name, text, oracle }) => {
  const path = `games/${name}.md`;
  const ledger = campaignOf({ [path]: await text() });
  expect(ledger.problems()).toEqual([]);
  const set = { name, path, tables: pageTables(path, await text(), name) };
  const catalogue = new Catalogue([set]);
  expect(checked(set, catalogue).flatMap(({ problems }) => problems)).toEqual([]);

  const { games, directory } = ledger;
  const { moves } = games[0]!;
  expect(moves.length).toBe((await text()).match(/^Roll:/gm)!.length);
  expect(moves.find(({ inputs }) => inputs[0]?.type === 'oracle')?.name).toBe(oracle);
  const [who, target] = [directory.owner('Ilse'), directory.owner('Wight')];
  const dice = seeded();
  for (const move of moves) {
    const attempt = { games, directory, state: ledger.latest(), move, who, target, catalogue: () => catalogue };
    const [{ name: choice = '', options = [] } = {}] = inputsOf(setupFor(attempt));
    for (const chosen of options.length > 0 ? options.map(({ label }) => ({ [choice]: label })) : [{}]) {
      const odds = oddsOf(setupFor({ ...attempt, set: chosen }))!;
      expect(odds.fault, move.name).toBeUndefined();
      expect(odds.outcomes.reduce((sum, { chance }) => sum + chance, 0)).toBeCloseTo(1);
    }
    for (let roll = 0; roll < ROLLS / moves.length; roll++) {
      const marks = playMove(attempt, dice).map((mark) => ({ ...mark, stamp: '2027-01-02T20:14:05.120Z' }));
      expect(marks.map((mark) => markOn(printMark(mark)).kind)).toEqual(marks.map(({ kind }) => kind));
    }
  }
});

test('a companion who is back on their feet is no longer Down', async () => {
  const { text } = STARTERS.find(({ name }) => name === 'Torch and Toll')!;
  const ledger = campaignOf({ 'games/Toll.md': await text(), 'journal/1 One.md': '> **Condition:** [[Ilse]]: Down' });
  const { games, directory } = ledger;
  const move = games[0]!.moves.find(({ name }) => name === 'Cling to life')!;
  const marks = playMove({ games, directory, state: ledger.latest(), move, who: directory.owner('Ilse') }, () => 20);
  expect(marks).toMatchObject([{ result: 'Back on your feet' }, { kind: 'fact ends', name: 'Down' }]);
});

test('all of them can be in play together', async () => {
  const pages = await Promise.all(STARTERS.map(async ({ name, text }) => [`games/${name}.md`, await text()]));
  expect(campaignOf(Object.fromEntries(pages)).problems()).toEqual([]);
});
