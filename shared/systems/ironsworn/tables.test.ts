import { expect, test } from 'vitest';
import { seededDice } from '../../dice/testing/expressions.ts';
import { bundledTables } from '../../game/bundled-tables.ts';
import { Catalogue } from '../../tables/catalogue.ts';
import { checked } from '../../tables/links.ts';
import { rollTable } from '../../tables/roll.ts';
import { rollOn } from '../../tables/testing/tables.ts';
import { campaignOf } from './testing/campaign.ts';
import { rollWhole, wholesOf } from './wholes.ts';

const RAW = /[{}[\]]|__|\*|\b(?:id|datasworn):|\w\/\w+\/\w|blank|^Roll twice|\(roll/i;
const catalogueOf = (...given: Parameters<typeof campaignOf>) =>
  new Catalogue(bundledTables(campaignOf(...given).games));

test.each([
  ['ironsworn', 38 + 48],
  ['starforged', 262],
] as const)('every row of every oracle of %s rolls, with no raw link or id', (game, count) => {
  const { games, rulebook } = campaignOf(game);
  expect(rulebook.oracles.flatMap((set) => set.tables)).toHaveLength(count);
  const sets = bundledTables(games);
  const catalogue = new Catalogue(sets);
  expect(sets.flatMap((set) => checked(set, catalogue).flatMap((table) => table.problems))).toEqual([]);
  const faults = catalogue.tables
    .filter(({ rows, source }) => rows === source.rows)
    .flatMap((table) =>
      table.rows.flatMap((row, index) => {
        const only = { ...table, dice: 'd1', rows: [{ ...row, min: 1, max: 1 }] };
        const [first, rest] = [[row.min - Number(/\+(\d+)$/.exec(table.dice)?.[1] ?? 0)], seededDice(index)];
        const dice = (sides) => first.pop() ?? rest(sides);
        const { result, remarks } = rollTable(table.dice === 'd1' ? only : table, catalogue, dice);
        return remarks.length > 0 || RAW.test(result) ? `${table.name}: ${result} ${remarks}` : [];
      }),
    );
  expect(faults).toEqual([]);
});

test('a row rolls what it calls for, in the campaign’s region', () => {
  const forge = catalogueOf('starforged');
  expect(rollOn(forge, 'Inspire', '1 1').result).toBe('Abandon Ability');
  expect(rollOn(forge, 'Faction Name Template', '1 1 1').result).toBe('Ancient Accord');
  expect(rollOn(forge, 'Starship: Fleet', '100 1').throws.at(-1)?.table).toBe('Starship Mission: Outlands');
  expect(rollOn(catalogueOf('ironsworn'), 'Primary Form', '100 1 20').result).toMatch(/^Hybrid \(.+, .+\)$/);
});

test('Ironsworn’s oracles keep the names that they have in any campaign', () => {
  const delve = catalogueOf('ironsworn');
  const usual = new Catalogue(bundledTables([])).tables;
  expect(usual.filter(({ name, rows }) => delve.find({ name })?.rows.length !== rows.length)).toEqual([]);
});

test('an open site has the features and dangers of its theme and domain', () => {
  const delve = catalogueOf('ironsworn', 'Thread: Ice Maw (dangerous site, Ancient Frozen Cavern)');
  const results = (name, ...faces) => faces.map((face) => rollOn(delve, name, face).result);
  expect(results('Ice Maw: Feature', '1', '21')).toEqual(['Evidence of lost knowledge', 'Maze of icy tunnels']);
  expect(results('Reveal a Danger', '1', '31', '46')).toEqual([
    'Ancient trap',
    'Denizen lairs here',
    'You encounter a hostile denizen.',
  ]);
});

test.each([
  ['ironsworn', 'Person, Settlement, Site, Monstrosity'],
  ['starforged', 'Person, Planet, Settlement, Starship, Faction, Creature, Derelict, Precursor vault, Sector'],
] as const)('%s rolls whole things, however the dice fall', (game, kinds) => {
  const catalogue = catalogueOf(game);
  const wholes = wholesOf((name) => catalogue.find({ name }) !== undefined);
  expect(wholes.map(({ kind }) => kind).join(', ')).toBe(kinds);
  const dice = seededDice(1);
  for (const whole of wholes) {
    for (let time = 0; time < 60; time++) {
      const { name, rolls } = rollWhole(whole, (table) => rollTable(catalogue.find({ name: table })!, catalogue, dice));
      expect(name).toMatch(/^[^(){},]+$/);
      expect(rolls).toHaveLength(whole.tables.length);
    }
  }
});

test('a derelict is rolled from the tables of either version of Datasworn', () => {
  for (const other of ['Derelict:', 'Derelicts:']) {
    expect(wholesOf((name) => !name.startsWith(other)).filter(({ kind }) => kind === 'Derelict')).toHaveLength(1);
  }
});
