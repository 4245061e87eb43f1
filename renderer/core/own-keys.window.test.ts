/** 0.1.0 left these keys of campaign.md to the player, who may have kept notes under them. */
import { expect, test } from 'vitest';
import { exported } from '#shared/export/testing/exported.ts';
import { report } from '#shared/game/report.ts';
import { readFrontMatter } from '#shared/pages/front-matter.ts';
import { cardSettings } from '#shared/systems/cards/settings.ts';
import { partySettings } from '#shared/systems/sheets/party.ts';
import { ledgerOf } from '#shared/testing/campaigns.ts';
import { adopt } from '../shell/settings/set-up/adopting.ts';
import { openRig } from './testing/rig.ts';

const PROSE = ['> **Date:** 3 May', '> **Move:** Face Danger', '> **Draw:** a sword', '> **Foe:** the cold'];
const campaign = (...lines: string[]) => ({
  'campaign.md': `---\nsortes: 1\n${lines.join('\n')}\n---\n`,
  'journal/1 Night.md': [...PROSE, '> **Fact:** Dark'].join('\n\n'),
});

test.each([
  'party: the Wolves',
  'Party: [Ilse, Odo]',
  'cards: my old tarot',
  'calendar: Harptos',
  'calendar: 1492',
  'cover: a red book',
  'game: Ironsworn, mostly',
])('%j changes neither the state nor the story', async (line) => {
  const [files, plain] = [campaign(line), campaign()];
  const problems = line.startsWith('game') ? [{ message: expect.stringContaining('note of your own') }] : [];
  expect(report(ledgerOf(files))).toMatchObject({ ...report(ledgerOf(plain)), problems });
  expect(await exported(files, { style: 'story' })).toBe(await exported(plain, { style: 'story' }));
});

test('a setting that needs the key moves the note aside, once', async () => {
  const notes = ['party: the Wolves # so far', 'cards:\n  - Ace', 'calendar: Harptos', 'cover: a red book'];
  const rig = await openRig(campaign(...notes, 'game: Ironsworn, mostly', 'my-cover: taken'));
  const { settings, store } = rig.core;
  const page = await store.load('campaign.md');
  await adopt(rig.core, { off: [], front: { game: 'starforged' } }, undefined);
  await settings.set(partySettings, { order: ['[[Ilse]]'], away: [] });
  await settings.set(cardSettings, { jokers: true });
  for (const calendar of ['days', 'earth']) page.setFrontMatter(['calendar'], calendar);
  for (const cover of ['images/a.png', 'images/b.png']) page.setFrontMatter(['cover'], cover);
  const saved = await rig.saved('campaign.md');
  expect(saved).toContain('my-party: the Wolves # so far');
  expect(readFrontMatter(saved).data).toEqual({
    sortes: 1,
    'my-party': 'the Wolves',
    'my-cards': ['Ace'],
    'my-calendar': 'Harptos',
    'my-cover': 'taken',
    'my-my-cover': 'a red book',
    'my-game': 'Ironsworn, mostly',
    party: { order: ['[[Ilse]]'], away: [] },
    cards: { jokers: true },
    calendar: 'earth',
    cover: 'images/b.png',
    game: 'starforged',
  });
});
