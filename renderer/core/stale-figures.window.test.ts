import { expect, test, vi } from 'vitest';
import { openRig, type Rig } from './testing/rig.ts';

const [WRECK, DAWN] = ['journal/001 The wreck.md', 'journal/002 Dawn.md'];
const campaign = (earlier: string[], later: string[]) => ({
  'campaign.md': '---\nsortes: 1\ncalendar: days\n---\n',
  'characters/Ilse.md': '',
  'tables/Omens.md': '- Crow\n- Hare\n- Moth\n',
  [WRECK]: `She dives.\n\n${earlier.join('\n\n')}\n`,
  [DAWN]: `${later.join('\n\n')}\n\nShe wakes.\n`,
});
const AIR = campaign(['> **Track:** Air (now 5) → **+5**'], ['> **Track:** Air (now 3) → **−2**']);
const STALE = { ...AIR, [WRECK]: '> **Track:** Air (now 7) → **+7**\n' };

const warnings = (within: ParentNode = document) => within.querySelectorAll('[aria-label="Old totals"]').length;
const untilWarnings = (count: number, within?: ParentNode) => expect.poll(() => warnings(within)).toBe(count);

async function deleteFirstMark(rig: Rig) {
  await rig.core.journal.open(WRECK, { line: 3 });
  rig.press('Mod-m');
  await rig.choose('Delete');
}

test.each([
  ['Track:** Air (now 5) → **+5**', 'Track:** Air (now 3) → **−2** ^gasp', 'now 3', 'now −2'],
  ['XP:** [[Ilse]]: Diving (now 5) → **+5**', 'XP:** [[Ilse]]: Diving (now 8) → **+3**', 'now 8', 'now 3'],
  ['Honing:** [[Ilse]]: Diving (now 1) → **+1**', 'Honing:** [[Ilse]]: Diving (now 2) → **+1**', 'now 2', 'now 1'],
  ['Clock:** Tide (now 1 of 6) → **+1**', 'Clock:** Tide (now 2 of 6) → **+1**', 'now 2', 'now 1'],
  ['Time passes:** 2 days (now Day 3)', 'Time passes:** 1 day (now Day 4)', 'Day 4', 'Day 2'],
  ['Draw:** Tarot (77 left) → **The Fool**', 'Draw:** Tarot (76 left) → **The Sun**', '76', '77'],
  ['Draw:** Omens (2 left) → **Crow**', 'Draw:** Omens (1 left) → **Hare**', '1 left', '2 left'],
])('once “%s” is deleted, a later entry’s figure is offered for updating', async (first, second, stale, right) => {
  const files = campaign([`> **${first}`], [`> **${second}`]);
  const rig = await openRig(files);
  await deleteFirstMark(rig);
  await untilWarnings(1);
  expect(await rig.saved(DAWN)).toBe(files[DAWN]);
  rig.click('Update them');
  await expect.poll(() => rig.saved(DAWN)).toBe(files[DAWN].replace(stale, right));
  await untilWarnings(0);
});

test('the cards left are corrected further down the page, in a sentence too, and Undo takes the offer back', async () => {
  const inline = (left: number) => `It is [the Sun](#roll "drew The Sun, from Tarot, ${left} left") again.`;
  const draw = (left: number, card: string) => `> **Draw:** Tarot (${left} left) → **${card}**`;
  const rig = await openRig(campaign([draw(77, 'The Fool'), inline(76)], [draw(75, 'The Moon')]));
  await rig.core.commands.run('card.draw');
  await expect.poll(() => rig.core.ledger.cardsLeft('Tarot', rig.core.ledger.latest())).toBe(75);
  rig.core.stage.closeForm();
  await deleteFirstMark(rig);
  expect(rig.text.replace('‸', '')).toContain(inline(77));
  await untilWarnings(1);
  rig.press('Mod-z');
  await untilWarnings(0);
});

test('of two lines that read alike, each gets its own figure, and a player’s own words stay', async () => {
  const line = (now: number) => `> **Track:** Air (now ${now}) → **+1**`;
  const own = '> **Time passes:** 1 hour (now the tide is out)';
  const rig = await openRig(campaign([], [line(1), line(1), line(1), own]));
  await untilWarnings(1);
  rig.click('Update them');
  await expect.poll(() => rig.saved(DAWN)).toContain([line(1), line(2), line(3), own].join('\n\n'));
});

test('an old total can be left as it is, but reading and exporting still tell of it', async () => {
  const rig = await openRig(STALE);
  await untilWarnings(1);
  expect(rig.read('Old totals')).toContain('“Air −2, now 3” should be “Air −2, now 5”');
  rig.click('Leave as it is');
  expect(warnings()).toBe(0);

  await rig.core.commands.run('export.open');
  await untilWarnings(1, await vi.waitFor(() => rig.part('Export'), { timeout: 20_000 }));
  rig.core.stage.closeDialog();

  await rig.core.commands.run('reading.open');
  const reading = await vi.waitFor(() => rig.part('Read the story'), { timeout: 20_000 });
  rig.press('1');
  await untilWarnings(1, reading);
  rig.click('Update them', 'Read the story');
  await expect.poll(() => rig.read('The story')).toContain('now 5');
});

test('reading tells of no figure that is in an aside', async () => {
  const hidden = '%%\n> **Track:** Guilt (now 9) → **+1**\n%%';
  const rig = await openRig({ ...STALE, [DAWN]: `${hidden}\n\n${STALE[DAWN]}` }, { 'reading.marks': 'full' });
  await rig.core.commands.run('reading.open');
  const reading = await vi.waitFor(() => rig.part('Read the story'), { timeout: 20_000 });
  await untilWarnings(1, reading);
  expect(reading.textContent).not.toContain('Guilt');
});
