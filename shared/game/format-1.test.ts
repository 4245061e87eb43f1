/**
 * Every version must open fixtures/format-1 to the state given here. When this fails, mend the code: the fixture's
 * lines and what they come to are frozen. Later kinds of mark go in the other fixtures.
 */
import { expect, test } from 'vitest';
import { readFrontMatter } from '../pages/front-matter.ts';
import { readSettings } from '../pages/settings.ts';
import { beatSettings } from '../systems/beats/rules/settings.ts';
import { overlapping } from '../systems/facts/fact.ts';
import { oracleSettings } from '../systems/oracle/rules/settings.ts';
import { diceSettings } from '../systems/rolls/settings.ts';
import { skillSettings } from '../systems/skills/rules/settings.ts';
import { openFixture } from '../testing/fixtures.ts';
import { showMark } from './marks.ts';
import { switchSettings } from './switches.ts';

const { campaign, ledger } = openFixture('format-1');
const state = ledger.latest();

const MARA = 'Mara "Ash" Venn';

/** One row for each thing in a part of the state: its owner, its name and then `fields`. Their order is not frozen. */
const rows = (held, ...fields) =>
  new Set([...held.values()].map((each) => [each.owner?.name ?? null, each.name, ...fields.map((name) => each[name])]));

/** The stated result of each mark of these kinds, after any that it overruled. */
const results = (...kinds) =>
  ledger
    .counted()
    .filter(({ mark }) => kinds.includes(mark.kind))
    .map(({ mark }) => showMark(mark))
    .map(({ fell, result }) => (fell ? `${fell} > ${result}` : result));

test('it has no problem', () => {
  expect(ledger.problems()).toEqual([]);
});

test('its name, its entries and its settings', () => {
  expect(campaign.name).toBe('Format 1: every mark');
  expect(ledger.directory.ofKind('entry').map(({ name }) => name)).toEqual([
    'Oracles and Facts',
    'Skills',
    'Dice and none',
    'Beats',
    'By hand',
    'Afterword',
  ]);
  const { data } = readFrontMatter(campaign.front);
  const sections = [switchSettings, oracleSettings, skillSettings, beatSettings, diceSettings];
  expect(sections.map((section) => readSettings(section, data).values)).toMatchObject([
    { diceless: false, beats: true },
    { usual: 'd100', aspects: true },
    { curve: 'mastery-pays', thresholds: [200, 600, 1400, 3000] },
    { minutes: 20 },
    { source: 'formula' },
  ]);
});

test('its Facts and Themes', () => {
  expect(rows(state.facts, 'sort', 'value', 'pinned')).toEqual(
    new Set([
      [null, 'The river is cursed', 'Fact', 4, true],
      [null, 'She sleeps in Room (2)', 'Fact', 1, false],
      [null, 'A **bold** claim → a [long] road | <!-- no more', 'Fact', 1, false],
      [null, 'Debts come due', 'Theme', 2, false],
      [null, 'Dread', 'Theme', 1, false],
      ['Synthia', 'Strong', 'Fact', 2, false],
      ['Synthia', 'Warrior', 'Fact', 1, false],
      ['Synthia', 'Scarred', 'Fact', 2, false],
      ['Synthia', 'Comic relief', 'Theme', 1, false],
      [MARA, 'Knows [[Old Mill]]', 'Fact', 1, false],
      ['Old Mill', 'haunted', 'Fact', 1, false],
    ]),
  );
  const overlaps = [...state.facts.values()].filter((fact) => overlapping(fact, state.facts).length > 0);
  expect(overlaps.map(({ name }) => name)).toEqual(['Strong', 'Warrior']);
});

test('its sheets', () => {
  expect(rows(state.skills, 'tier', 'xp', 'honing')).toEqual(
    new Set([
      ['Synthia', 'Lockpicking', 'Apprentice', 3018, -1],
      ['Synthia', 'Sailing', 'Novice', 20, 0],
      ['Synthia', 'Forgery', 'Journeyman', 3000, 0],
      [MARA, 'Lore', 'Master', 15_000, 0],
      ['Wren', 'Riding', 'Expert', 7018, 0],
    ]),
  );
  expect(rows(state.stats, 'value')).toEqual(new Set([['Synthia', 'Wits', 3]]));
  expect(rows(state.tracks, 'value', 'most')).toEqual(
    new Set([
      ['Synthia', 'Coin', 4, undefined],
      ['Synthia', 'Health', 4, 6],
    ]),
  );
  expect(rows(state.nextTries, 'effect')).toEqual(
    new Set([
      ['Synthia', 'Sailing', 'nerves'],
      ['Wren', 'Riding', 'insight'],
    ]),
  );
  expect([...state.departures.values()]).toMatchObject([{ owner: { name: MARA }, fate: 'Dead' }]);
  expect([...state.lineages.keys()]).toEqual(['characters/Wren.md']);
});

test('its beats, threads, clocks and formula dice', () => {
  expect(state.beats.map(({ type, mood, title, question, answer }) => [type, mood, title, question, answer])).toEqual([
    ['Hook', 'cerebral', 'A letter', 'Who wrote it?', 'The ferryman'],
    ['Action', undefined, 'The chase', undefined, 'She loses him'],
    ['Info', undefined, "The ferryman's story", 'Will he talk?', 'He has no choice'],
    ['Action', undefined, '', 'Does she get away?', undefined],
  ]);
  expect(rows(state.threads, 'status')).toEqual(
    new Set([
      [null, 'Find the ledger', 'Resolved'],
      [null, 'Mend the roof', 'Dropped'],
      [null, 'Get home', 'Resolved'],
      ['Synthia', 'Pay the ferryman', 'Open'],
    ]),
  );
  expect(rows(state.clocks, 'filled', 'segments')).toEqual(
    new Set([
      [null, 'The watch closes in', 3, 6],
      [null, 'Dawn', 3, 8],
    ]),
  );
  expect(state.formula).toMatchObject({ x: 4, p: 6 });
});

test('what was asked, tried and rolled', () => {
  expect(results('oracle').join('; ')).toBe(
    'Yes; No; Exceptional No; Exceptional Yes, through Head and World; Complete Interrupt; ' +
      'Interrupted No > Interrupted Yes; Yes, but; Yes, and; No, and; No, but; No; No, but',
  );
  expect(results('check').join('; ')).toBe(
    'Near miss; Success; Catastrophe > Failure; Great success; Catastrophe, rattled nerves; ' +
      'Critical success, with a Discovery; Near miss',
  );
  expect(results('dice', 'table', 'inline roll').join('; ')).toBe(
    '8; 12 > 15; −1; 13; Marda; A skiff, 7 hours out; Scheme Risk; 7; 7 > 9; Marda; 4; 8',
  );
  expect(results('task', 'reason', 'sparks').join('; ')).toBe(
    'Success; Failure > Success; Failure; Yes; No > Yes; debt; Failure',
  );
});
