/** What two laptops each did before they synced, side by side in one campaign. */
import { expect, test, vi } from 'vitest';
import { openRig } from '../../core/testing/rig.ts';

const soon = (check: () => unknown) => vi.waitFor(check, { timeout: 15_000, interval: 10 });
const STARFORGED = { 'campaign.md': '---\nsortes: 1\ngame: starforged\n---\n', 'characters/Ash.md': '' };
const onBoth = (...lines: string[]) => {
  const text = lines.map((line) => `> **${line}\n`).join('\n');
  return { 'journal/002 Here.md': text, 'journal/003 There.md': text };
};

test('a track that is first changed in two entries, neither knowing of the other, starts only once', async () => {
  const rig = await openRig({ ...STARFORGED, 'journal/001 Dusk.md': 'Dusk.', 'journal/002 Dawn.md': 'Dawn.' });
  for (const entry of ['journal/002 Dawn.md', 'journal/001 Dusk.md']) {
    await rig.core.journal.open(entry, 'end');
    rig.moveTo('.');
    await soon(() => expect(rig.core.ledger.games).not.toEqual([]));
    rig.type(' /health ash -1\n');
    expect(rig.text).toContain('starting value');
  }
  expect([...rig.core.ledger.latest().tracks.values()]).toMatchObject([{ name: 'Health', value: 3 }]);
  await soon(() => expect(rig.read('Old totals')).toContain('should be “Ash’s Health −1, now 3”'));
});

test('momentum that both burned is a problem, which updating the totals does not hide', async () => {
  const rig = await openRig({
    ...STARFORGED,
    'characters/Ash.md': '> **Track:** Momentum (now 9) → **+9**',
    ...onBoth('Track:** [[Ash]]: Momentum (now 2, burned) → **−7**', 'Time passes:** 1 day (now Day 2)'),
    'campaign.md': '---\nsortes: 1\ngame: starforged\ncalendar: days\n---\n',
  });
  await soon(() => rig.click('Update them'));
  await soon(async () => expect(await rig.saved()).toContain('now Day 3'));
  const message = expect.stringContaining('burns 9 momentum, but there is 2');
  expect(rig.core.ledger.problems()).toMatchObject([{ page: 'journal/003 There.md', line: 1, message }]);
});

test('a card of the player’s own deck that both drew is named, but not one that has a twin', async () => {
  const rig = await openRig({
    'tables/Omens.md': '- Hare\n- Hare\n- Crow\n- Moth\n',
    ...onBoth('Draw:** Omens (3 left) → **Hare**', 'Draw:** Omens (2 left) → **Crow**'),
  });
  await soon(() => expect(rig.read('Omens')).toContain('“Crow” has been drawn more often than the deck holds it.'));
});

test('a setting that differs is not dropped by joining, and the player chooses its side', async () => {
  const front = (setting: string) => `---\nsortes: 1\ncards:\n  ${setting}: true\n---\n`;
  const rig = await openRig({
    'campaign.md': `${front('jokers')}Salt.`,
    'campaign (conflicted copy 2027-01-02).md': `${front('reversals')}Tide.`,
  });
  await soon(() => rig.click('Join them'));
  await soon(() => rig.click('Right'));
  expect(document.querySelector('dialog')?.textContent).toContain('“cards” differs');
  rig.click('Keep both');
  await soon(async () => expect(await rig.saved('campaign.md')).toBe(`${front('reversals')}Salt.\n\nTide.\n`));
});
