import { expect, test } from 'vitest';
import { exported } from '../export/testing/exported.ts';
import { ledgerOf } from '../testing/campaigns.ts';
import { summarise } from './summary.ts';

const OLD = ['> **Move:** Face Danger', '> **Move:**', '- > **Move:** Strike → **Weak hit**'].join('\n\n');
const STAMPED = '> **Move:** Strike (d20: 3) → **Miss** <!-- 2027-01-02T20:14:05.120Z -->';
const lines = (found) => found.map(({ line }) => line);

test('with no game, only a stamped Move is a mark, and nothing is a problem', () => {
  const ledger = ledgerOf({ 'journal/1.md': `${OLD}\n\n${STAMPED}` });
  expect([lines(ledger.counted()), ledger.problems()]).toEqual([[7], []]);
});

test('the same lines count for as long as the campaign has a game', () => {
  const ledger = ledgerOf({ 'journal/1.md': OLD, '~library/games/Unused.md': '' });
  const found = () => [lines(ledger.counted()), lines(ledger.problems())];
  expect(found()).toEqual([[], []]);
  ledger.set('games/Mine.md');
  expect(found()).toEqual([[1], [3, 5]]);
  ledger.delete('games/Mine.md');
  expect(found()).toEqual([[], []]);
  ledger.set('campaign.md', summarise({ path: 'campaign.md', text: '---\ngame: unused\n---' }));
  expect(found()).toEqual([[1], [3, 5]]);
});

test('an export prints such a line as the prose that it is', async () => {
  const files = { 'campaign.md': '', 'journal/1.md': '> **Move:** Face Danger' };
  expect(await exported(files, { style: 'story' })).toContain('> **Move:** Face Danger');
  expect(await exported({ ...files, 'games/Mine.md': '' }, { style: 'story' })).not.toContain('Face Danger');
});

test('a player’s own notes in games/ and maps/ take up nothing, until they hold a rule or say what map they are', async () => {
  const lines = '> **Move:** Face Danger\n\n> **Condition:** Shaken\n\n> **Travel:** by boat';
  const notes = { 'games/Log.md': '## Tuesday\n\nWe met.', 'maps/Harrow.md': '---\ntags: [town]\n---\nA sketch.' };
  const files = { 'campaign.md': '', 'journal/1.md': lines, ...notes };
  const ledger = ledgerOf(files);
  expect([ledger.counted(), ledger.problems()]).toEqual([[], []]);
  expect(await exported(files, { style: 'story' })).toContain(lines);

  const takenUp = (path: string, text: string) => (ledger.set(path, summarise({ path, text })), ledger.takenUp);
  expect(takenUp('games/Log.md', '## Leap\n\nRoll: d6')).toContain('move');
  expect(takenUp('games/Log.md', 'We met.')).not.toContain('move');
  expect(takenUp('maps/Harrow.md', '---\ngrid: hex\n---\nA sketch.')).toContain('travel');
  expect(takenUp('maps/Harrow.md', 'A sketch.\n\n> **Pin:** The inn → 0202')).toContain('travel');
});

test('what a page’s marks took up goes with them, though the page takes up something else', () => {
  const [shuffle, list] = ['**Shuffle:** Playing cards', '**List:** The ferryman (People) → **Weight 2**'].map(
    (mark, index) => `> ${mark} <!-- 2027-01-02T20:14:0${index}.120Z -->\n\n`,
  );
  const [path, map] = ['journal/1.md', 'maps/Harrow.md'];
  const ledger = ledgerOf({ [path]: shuffle! + list! });
  expect(ledger.takenUp).toContain('shuffle');
  ledger.set(path, summarise({ path, text: list! }));
  expect(ledger.takenUp).toEqual(ledgerOf({ [path]: list! }).takenUp);
  ledger.set(map, summarise({ path: map, text: `---\ngrid: hex\n---\n${shuffle}` }));
  ledger.delete(map);
  expect(ledger.takenUp).toEqual(ledgerOf({ [path]: list! }).takenUp);
});
