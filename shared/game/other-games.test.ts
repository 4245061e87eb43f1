/**
 * fixtures/other-games holds the marks that came after format-1's were frozen. Every version must open it to the state
 * given here, so its lines too may only be added to.
 */
import { fileURLToPath } from 'node:url';
import { expect, test } from 'vitest';
import { readCampaign } from '../../electron/storage/read.ts';
import { Ledger } from './ledger.ts';
import { showMark } from './marks.ts';
import { report } from './report.ts';
import { summarise } from './summary.ts';
import { KINDS } from './systems.ts';

function open(name: string) {
  const campaign = readCampaign(fileURLToPath(new URL(`fixtures/${name}`, import.meta.url)));
  const pages = campaign.paths.map((path) => campaign.page(path)!);
  return { pages, ledger: new Ledger(pages.map((page) => [page.path, summarise(page)] as const)) };
}

const { ledger } = open('other-games');

test('the two fixtures hold every kind of mark under every label', () => {
  const both = ['format-1', 'other-games'].map(open);
  const kinds = both.flatMap((each) => each.ledger.counted().map(({ mark }) => mark.kind));
  expect(new Set(kinds)).toEqual(new Set(KINDS.map(({ kind }) => kind)));
  const text = both.flatMap(({ pages }) => pages.map((page) => page.text)).join('\n');
  const isUsed = (label) => new RegExp(`\\*\\*${label}:|^#+ ${label}\\b|\\(#${label} `, 'im').test(text);
  expect(KINDS.flatMap(({ labels }) => labels).filter((label) => !isUsed(label))).toEqual([]);
});

test('its date and its map, and no problem', () => {
  const pins = [
    { name: 'Old Mill', at: '0202' },
    { name: 'The ferry', at: '0204' },
  ];
  expect(report(ledger)).toMatchObject({
    date: 'Day 6',
    maps: [{ name: 'The Fen', party: '0202', pins }],
    problems: [],
  });
});

test('its cards', () => {
  const taken = [...ledger.latest().piles.values()].flatMap(({ name: deck, taken }) =>
    taken.map(({ name, reversed, hand }) => [deck, name, reversed, hand?.name].filter(Boolean).join()),
  );
  expect(taken).toEqual(['Playing cards,King of Spades,Synthia', 'Omens,Crow', 'Tarot,The Tower,true']);
});

test('its moves, its foe and its progress', () => {
  const shown = ledger.counted().filter(({ mark }) => ['move', 'progress'].includes(mark.kind));
  expect(shown.map(({ mark }) => showMark(mark).result)).toEqual(['Hit', 'Yes', '+2 ticks']);
  expect([...ledger.stateBefore({ page: 'journal/1 A fight.md', line: 8 }).foes.keys()]).toHaveLength(1);
  expect(ledger.latest().foes.size).toBe(0);
});
