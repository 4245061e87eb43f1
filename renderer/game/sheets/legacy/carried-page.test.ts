import { expect, test } from 'vitest';
import { BARROW_ROAD } from '#shared/engine/testing/barrow-road.ts';
import { withoutPrivate } from '#shared/markdown/private.ts';
import { stamper } from '#shared/marks/stamps.ts';
import { rowsOf } from '#shared/systems/sheets/sheet.ts';
import { ledgerOf } from '#shared/testing/campaigns.ts';
import { carriedPage } from './carried-page.ts';

const PATH = 'characters/Ilse Ash Venn.md';
const FRONT = '---\ntitle: Ilse "Ash" Venn # as she signs it\n---\n\nA drover.';
const PAGE = `${FRONT}\n\n> **Skill:** Riding → Novice\n\n> **Fact:** Young\n\nShe never looks back.\n`;
const JOURNAL = [
  '> **XP:** [[Ilse Ash Venn]]: Riding → +1,234',
  '> **Skill:** [[Ilse Ash Venn]]: Riding → Apprentice',
  '> **Honing:** [[Ilse Ash Venn]]: Riding → −1',
  '> **Stat:** [[Ilse Ash Venn]]: Wits → 2',
  '> **Track:** [[Ilse Ash Venn]]: Health (now 4 of 6) → +4',
  '> **Fact ends:** [[Ilse Ash Venn]]: Young',
  '> **Theme:** [[Ilse Ash Venn]]: The long road (2)',
  '> **Fact:** The ford is deep',
].join('\n');

test('a carried character starts the new campaign as they stood in the old, with their own words kept', () => {
  const old = ledgerOf({ [PATH]: PAGE, 'journal/001 The ford.md': JOURNAL });
  const text = carriedPage(
    PAGE,
    old,
    old.latest(),
    old.directory.at(PATH)!,
    stamper(() => 0),
  );
  const carried = ledgerOf({ [PATH]: text });
  const { skills, stats, tracks, facts } = carried.latest();

  expect(text.split('\n\n> ')[0]).toBe(`${FRONT}\n\nShe never looks back.`);
  expect(carried.problems()).toEqual([]);
  expect([...skills.values()]).toMatchObject([{ name: 'Riding', tier: 'Apprentice', xp: 1234, honing: -1 }]);
  expect([...stats.values(), ...tracks.values()]).toMatchObject([{ value: 2 }, { value: 4, most: 6 }]);
  expect([...facts.values()]).toMatchObject([{ sort: 'Theme', value: 2, owner: { name: 'Ilse "Ash" Venn' } }]);
});

test('what only asides have told of is carried in an aside', () => {
  const old = ledgerOf({ [PATH]: `${PAGE}\n%%\n> **Fact:** A spy\n%%\n` });
  const text = carriedPage(
    PAGE,
    old,
    old.latest(),
    old.directory.at(PATH)!,
    stamper(() => 0),
  );
  expect([
    ...ledgerOf({ [PATH]: text })
      .latest()
      .facts.values(),
  ]).toMatchObject([{ name: 'Young' }, { name: 'A spy' }]);
  expect(withoutPrivate(text)).toContain('Young');
  expect(withoutPrivate(text)).not.toContain('spy');
});

test('a game’s sheet reads the same in a campaign that lacks the game', () => {
  const changes = ['Stat: [[Ilse]]: Might → 14', 'Track: [[Ilse]]: Health → +5', 'Condition: [[Ilse]]: Shaken'];
  const old = ledgerOf({
    'games/Barrow Road.md': BARROW_ROAD,
    'characters/Ilse.md': '',
    'journal/001 The ford.md': changes.map((line) => line.replace(/^(\w+:)/, '> **$1**')).join('\n'),
  });
  const playOf = (ledger) => ({ games: ledger.games, state: ledger.latest() });
  const sheet = (ledger) =>
    rowsOf(playOf(ledger), ledger.directory.owner('Ilse'))
      .filter(({ value }) => value !== '')
      .map(({ name, value, max }) => `${name} ${value} ${max ?? ''}`.trim())
      .sort();
  const text = carriedPage(
    '',
    old,
    old.latest(),
    old.directory.owner('Ilse')!,
    stamper(() => 0),
  );
  expect(sheet(old)).toEqual(expect.arrayContaining(['Might bonus 2', 'Health 5 8', 'Shaken 1']));
  expect(sheet(ledgerOf({ 'characters/Ilse.md': text }))).toEqual(sheet(old));
  expect(text).toContain('**Condition:** [[Ilse]]: Shaken');
});
