/** What the marks of fixtures/other-games come to, beyond the report that frozen.test.ts holds it to. */
import { expect, test } from 'vitest';
import { openFixture } from '../testing/fixtures.ts';
import { showMark } from './marks.ts';

const { ledger } = openFixture('other-games');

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
