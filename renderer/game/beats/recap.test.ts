import { expect, test } from 'vitest';
import { ledgerOf } from '#shared/testing/campaigns.ts';
import { recap as facts } from '../facts/recap.ts';
import { recap as sheets } from '../sheets/recap.ts';
import { recap as skills } from '../skills/recap.ts';
import { recap as threads } from '../threads/recap.ts';
import { lastWords, recapOf } from './recap.ts';

const PARTS = [facts, skills, sheets, threads];

const ledger = ledgerOf({
  'characters/Synthia.md':
    '> **Fact:** Strong\n> **Fact:** Lame\n> **Skill:** Locks → **Novice**\n> **Track:** Coin → **+7**',
  'notes/Mill.md': '',
  'journal/1 One.md': '> **Thread:** The debt\n> **Note to self:** Old news\n> **Fact:** It rains',
  'journal/2 Two.md': [
    '## Cliffhanger: The rope',
    'At the [[Mill]], the [[mill]] and [[Nowhere]], as in [[1 One]].',
    '> **Clock:** Tide (now 1 of 4) → **+1**',
    '> **Fact:** [[Synthia]]: Strong (2)',
    '> **Fact ends:** [[Synthia]]: Lame',
    '> **Fact:** The rope is cut',
    '> **XP:** [[Synthia]]: Locks → **+1,000**',
    '> **Skill:** [[Synthia]]: Locks → **Apprentice**',
    '> **Track:** [[Synthia]]: Coin → **−2**',
    '> **Note to self:** Ask about the lamp',
  ].join('\n'),
  'journal/3 Not begun.md': '',
});

const told = (items: readonly { text: string; note?: string }[]) => items.map(({ text, note }) => [text, note]);

test('a recap tells of the last entry that was played: what it changed, and all that is still open', () => {
  const { entry, beat, notes, open, changed } = recapOf(ledger, PARTS)!;
  expect([entry.name, beat?.title]).toEqual(['Two', 'The rope']);
  expect(notes).toEqual([{ text: 'Ask about the lamp', place: { page: 'journal/2 Two.md', line: 10 } }]);
  expect(told(open)).toEqual([
    ['The debt', undefined],
    ['Tide', '1 of 4'],
  ]);
  expect(told(changed)).toEqual([
    ['Synthia: Strong (2)', 'was 1'],
    ['The rope is cut', 'new'],
    ['Synthia: Lame', 'no longer'],
    ['Synthia: Locks', '+1,000 XP, now Apprentice'],
    ['Synthia: Coin', 'now 5'],
  ]);
});

test('beside an old entry it looks no further on', () => {
  const recap = recapOf(ledger, PARTS, ledger.directory.at('journal/1 One.md'))!;
  expect(told([...recap.notes, ...recap.changed])).toEqual([
    ['Old news', undefined],
    ['It rains', 'new'],
  ]);
});

test('a campaign with nothing played has none', () => {
  expect(recapOf(ledgerOf({ 'campaign.md': 'A world.', 'journal/1.md': '' }), PARTS)).toBeNull();
});

test('the last words are the last prose, without its markup', () => {
  const text =
    'First.\n\n*She* pays [7](#roll "2d6: 4 3") to [[Mill|the miller]].\n\n> **Fact:** Poor\n\n## Info\n\n---\n';
  expect(lastWords(text)).toBe('She pays 7 to the miller.');
  expect(lastWords('---\ntitle: Only this\n---\n')).toBe('');
  expect(lastWords(`${'word '.repeat(500)}end.`)).toMatch(/^…(word ){40,60}end\.$/);
});
