import { expect, test } from 'vitest';
import { ledgerOf } from '#shared/testing/campaigns.ts';
import { arrange } from './arrange.ts';

const five = [1, 2, 3, 4, 5].map((number) => `> **Fact:** Fact ${number}`).join('\n');
const ledger = ledgerOf({
  'campaign.md': five,
  'notes/Mill (old).md': `${five}\n> **Fact pinned:** Fact 4`,
  'characters/Odo.md': `---\naliases: [The friar]\n---\n${five}`,
  'characters/Ash.md': five,
});
const facts = [...ledger.latest().facts.values()];
const owners = (groups) => groups.map(({ owner }) => owner?.name ?? 'World');

test('a few Facts are all shown, the world’s first', () => {
  const { open, folded } = arrange(facts.slice(0, 12), () => false);
  expect([owners(open), folded]).toEqual([['World', 'Ash', 'Odo'], []]);
});

test('of many, the pinned and those of whoever is named come first, and the rest fold', () => {
  const { pinned, open, folded } = arrange(facts, (owner) => owner.name === 'Odo');
  expect(pinned.map((fact) => fact.name)).toEqual(['Fact 4']);
  expect(owners(open)).toEqual(['Odo', 'World']);
  expect(owners(folded)).toEqual(['Ash', 'Mill (old)']);
});

test('an entry that names everyone unfolds only as many as there is room for', () => {
  const { open, folded } = arrange(facts, () => true);
  expect([owners(open), owners(folded)]).toEqual([
    ['Ash', 'World'],
    ['Odo', 'Mill (old)'],
  ]);
});
