import { describe, expect, onTestFinished, test, vi } from 'vitest';
import { BARROW_ROAD } from '#shared/engine/testing/barrow-road.ts';
import { listingsOf } from '#shared/game/state.ts';
import { withoutPrivate } from '#shared/markdown/private.ts';
import { recap } from '../sheets/recap.ts';
import { openRig, type Rig } from '../../core/testing/rig.ts';

const ENTRY = 'journal/001 The mound.md';
const health = (most: number) =>
  `> **Track:** Health (now ${most} of ${most}) → **+${most}**\n\n> **Track:** Bread → **+2**\n`;
const open = (text = 'The door opens.', files = {}) =>
  openRig({
    'characters/Ilse.md': health(8),
    'characters/Pike.md': health(6),
    'characters/Marda.md': 'A miller.',
    [ENTRY]: text,
    ...files,
  });
const marks = (rig: Rig) =>
  rig.text
    .replace('‸', '')
    .split('\n')
    .filter((line) => line.startsWith('>'))
    .map((line) => line.replace(/^> |\*\*/g, ''));
const choose = async (rig: Rig, words: string, title: string) => {
  rig.moveTo(words);
  rig.press('Mod-m');
  await rig.choose(title);
};
const names = (rig: Rig, part: string) => [...rig.part(part).querySelectorAll('li')].map((each) => each.ariaLabel);

describe('the party', () => {
  test('is those who have a sheet, in the player’s order', async () => {
    const rig = await open();
    expect(names(rig, 'The party')).toEqual(['Ilse', 'Pike']);
    rig.control('Pike', 'The party').focus();
    rig.press('Alt-ArrowUp');
    await expect.poll(() => names(rig, 'The party')).toEqual(['Pike', 'Ilse']);
    rig.click('Add to the party, or a foe');
    await rig.choose('Marda joins');
    await expect.poll(() => names(rig, 'The party')).toEqual(['Pike', 'Ilse', 'Marda']);
    rig.click('Menu of Ilse');
    await rig.choose('Leave the party');
    await expect.poll(() => names(rig, 'The party')).toEqual(['Pike', 'Marda']);

    await rig.core.arranger.rename(rig.core.ledger.directory.owner('Pike')!, 'Pikeman');
    await expect.poll(() => names(rig, 'The party')).toEqual(['Pikeman', 'Marda']);
    expect(await rig.saved('campaign.md')).toContain('[[Pikeman]]');
  });

  test('of one is not shown', async () => {
    const rig = await open('Alone.', { 'characters/Pike.md': '' });
    expect(() => rig.part('The party')).toThrow();
    expect(rig.read('Tracks')).toContain('8 of 8');
  });
});

describe('a change typed after a slash', () => {
  test('is one act, and leaves the sentence as it was', async () => {
    const rig = await open('They eat, and');
    rig.type(' /bread all -1\n');
    rig.type('sleep.');
    expect(rig.text).toContain('They eat, and sleep.‸');
    expect(marks(rig)).toEqual(['Track: [[Ilse]]: Bread (now 1) → −1', 'Track: [[Pike]]: Bread (now 1) → −1']);
    rig.press('Mod-z');
    rig.press('Mod-z');
    expect(marks(rig)).toEqual([]);
  });

  test('counts from its own place, and can roll its amount', async () => {
    const rig = await open('A pit.\n\nLater.\n\n> **Track:** [[Pike]]: Health (now 1 of 6) → **−5**\n');
    rig.moveTo('A pit.');
    rig.dice(2);
    rig.type(' /h p -d4\n');
    expect(marks(rig).slice(0, 2)).toEqual([
      expect.stringMatching(/^Roll: Health.*d4.* → 2$/),
      'Track: [[Pike]]: Health (now 4 of 6) → −2',
    ]);
  });

  test.each([
    ['/helth pike -5', 'names nothing'],
    ['/health pike +1', 'Pike’s Health is at its top.'],
  ])('%s stays on the page, and says why', async (typed, why) => {
    const rig = await open('');
    rig.type(`${typed}\n`);
    expect(rig.text).toBe(`${typed}‸`);
    expect(rig.notices.join()).toContain(why);
  });

  test('takes no Enter from prose', async () => {
    const rig = await open('');
    rig.type('Sink /or swim\n');
    expect(rig.text).toBe('Sink /or swim\n‸');
  });
});

test('three goblins come from one note, can be edited like anyone, and leave with the fight', async () => {
  const rig = await open('Ambush.', { 'notes/Goblin.md': 'Small and quick.\n\nHealth: 5. Armour: 12.' });
  rig.core.commands.run('foe.add');
  rig.type('goblin');
  rig.fill('How many', 3);
  rig.press('Enter');
  await expect.poll(() => marks(rig)).toHaveLength(3);
  expect(marks(rig)[2]).toBe('Foe: Goblin 3 (from [[Goblin]], Health 5 of 5, Armour 12)');

  rig.click('One less Health for Goblin 2');
  rig.click('Goblin 3 Armour 12', 'Against them');
  await rig.choose('Change Armour…');
  rig.fill('Value', 14);
  rig.press('Enter');
  expect(marks(rig).slice(3)).toEqual(['Track: Goblin 2’s Health (now 4 of 5) → −1', 'Stat: Goblin 3’s Armour → 14']);
  expect(rig.read('Against them')).toMatch(/Goblin 2 Armour 12 4 of 5 ?Goblin 3 Armour 14/);

  rig.click('End the fight');
  expect(() => rig.part('Against them')).toThrow();
  expect(rig.core.ledger.problems()).toEqual([]);
});

test('a condition reads as a sentence, and stands on the sheet and not among the Facts', async () => {
  const rig = await open('', {
    'games/Barrow Road.md': BARROW_ROAD,
    'campaign.md': '> **Foe:** Wight (Health 4 of 4)',
  });
  rig.type('/shaken pike, wight\n');
  expect(rig.read('The party')).toContain('Shaken');
  expect(rig.read('Facts')).not.toContain('Shaken');
  rig.type('/shaken pike\n');
  expect(rig.core.journal.view.contentDOM.textContent).toMatch(
    /Pike is Shaken.*Wight is Shaken.*Pike is no longer Shaken/,
  );
});

test('with no game, a Condition line of an old journal stays prose', async () => {
  const rig = await open('> **Condition:** Poor\n\n> **Condition:** Fair (0)\n\n> **Fact:** Rain (0)');
  expect(rig.core.ledger.latest().facts.size).toBe(0);
  expect(rig.core.ledger.problems()).toMatchObject([{ line: 5 }]);
});

test.each([
  ['/bread all -1', '[[Ilse]]: Br'],
  ['/bread all -1', '[[Pike]]: Br'],
  ['/bread to pike 2', '[[Pike]]: Br'],
  ['/health all -d4', 'Roll:'],
  ['/health all -d4', '[[Pike]]: He'],
])('Delete takes away all of %s, from the line with %s', async (typed, line) => {
  const rig = await open('');
  rig.type(`${typed}\n`);
  await choose(rig, line, 'Delete');
  expect(marks(rig)).toEqual([]);
});

test('harm by dice follows when they are rolled again or overruled', async () => {
  const rig = await open('');
  rig.dice(2, 7);
  rig.type('/health all -d8\n');
  await choose(rig, 'Roll:', 'Reroll');
  expect(marks(rig).slice(1)).toEqual([
    'Track: [[Ilse]]: Health (now 1 of 8) → −7',
    'Track: [[Pike]]: Health (now 0 of 6) → −6',
  ]);
  await choose(rig, 'Roll:', 'Overrule…');
  rig.fill('Result', 1);
  rig.press('Enter');
  expect(rig.read('The party')).toMatch(/7 of 8.*5 of 6/);
});

test('foes leave when their scene ends, and are back if its end is deleted', async () => {
  const rig = await open('## Action: Ambush\n\n> **Foe:** Wight (Health 4 of 4) <!-- 2026-01-01T10:00:00.000Z -->\n\n');
  rig.core.commands.run('scene.end');
  rig.type('It fled\n');
  expect(marks(rig).slice(1)).toEqual([expect.stringContaining('Scene ends: It fled'), 'Foe leaves: Wight']);
  await choose(rig, 'Scene ends', 'Delete');
  expect(rig.read('Against them')).toContain('Wight');
});

test('a Foe mark can be edited, and the recap says who is still fighting', async () => {
  const rig = await open('> **Foe:** Wight (Health 4 of 4, Armour 12) <!-- 2026-01-01T10:00:00.000Z -->\n\n');
  rig.type('/health wight -1\n');
  await choose(rig, 'Foe:', 'Edit…');
  rig.fill('Name', 'Ghoul');
  rig.fill('Figures', 'Health 9, Armour 14');
  rig.press('Enter');
  expect(rig.read('Against them')).toMatch(/Ghoul Armour 14 8 of 9/);
  expect(marks(rig)[1]).toBe('Track: Ghoul’s Health (now 8 of 9) → −1');
  expect(recap.open?.(rig.core.ledger.latest())).toMatchObject([
    { text: 'Ghoul', note: 'still fighting, Health 8 of 9' },
  ]);
});

test('the end of a fight is deleted as one, with the conditions that ended in it', async () => {
  const foes =
    '> **Foe:** Wight (Health 4 of 4)\n\n> **Foe:** Rat (Health 1 of 1)\n\n> **Condition:** Wight is Shaken\n\n';
  const rig = await open(foes, { 'games/Barrow Road.md': BARROW_ROAD });
  rig.click('End the fight');
  await choose(rig, 'Foe leaves:** Wight', 'Delete');
  expect(marks(rig)).toHaveLength(3);
});

test('a preview lists a game’s rows, and conditions apart from Facts', async () => {
  const rig = await open('> **Condition:** [[Pike]]: Shaken', { 'games/Barrow Road.md': BARROW_ROAD });
  const { ledger } = rig.core;
  expect(listingsOf(ledger.latest(), ledger.directory.owner('Pike'), ledger)).toEqual([
    { title: 'Conditions', lines: ['Shaken'] },
    { title: 'Stats', lines: ['Cool: 1', 'Wits: 2', 'Armour: 12'] },
    { title: 'Tracks', lines: ['Health: 6 of 6', 'Stress: 0 of 6', 'Bread: 2'] },
  ]);
});

test('an edited foe is followed into later entries', async () => {
  const later = 'journal/002 Dawn.md';
  const rig = await open('> **Foe:** Wight (Health 4 of 4) <!-- 2026-01-01T10:00:00.000Z -->\n\n', {
    [later]:
      '> **Track:** Wight’s Health (now 3 of 4) → **−1**\n\n> **Foe leaves:** Wight <!-- 2026-01-02T10:00:00.000Z -->\n',
  });
  await rig.core.journal.open(ENTRY);
  await choose(rig, 'Foe:', 'Edit…');
  rig.fill('Name', 'Ghoul');
  rig.fill('Figures', 'Health 9');
  rig.press('Enter');
  await expect.poll(() => rig.saved(later)).toMatch(/Ghoul’s Health \(now 8 of 9\)[^]*Foe leaves:\*\* Ghoul/);
});

test('a foe is offered the track that the game’s moves take from a target', async () => {
  const game = BARROW_ROAD.replace('| Health |', '| Air | track | 6 | 0 to 6 |\n| Health |');
  const rig = await open('Ambush.', { 'games/Barrow Road.md': game });
  rig.core.commands.run('foe.add');
  rig.type('Eel\n');
  expect(marks(rig)).toEqual(['Foe: Eel (Health 8 of 8)']);
});

test('a reroll reaches those whom the first roll left as they were', async () => {
  const rig = await open();
  rig.dice(6);
  rig.type(' /health all =d6\n');
  rig.dice(2);
  await choose(rig, 'Roll:', 'Reroll');
  expect(marks(rig).slice(1)).toEqual([
    'Track: [[Ilse]]: Health (now 2 of 8) → −6',
    'Track: [[Pike]]: Health (now 2 of 6) → −4',
  ]);
});

test('a game’s track that a change further up has taken past its limit is a problem, until it is lowered', async () => {
  const track = (words: string) => `> **Track:** [[Ilse]]: Health ${words}\n\n`;
  const rig = await openRig({
    'characters/Ilse.md': track('(now 8, starting value) → **+8**'),
    [ENTRY]: `${track('(now 5) → **−3**')}She rests.\n\n${track('(now 7) → **+2**')}`,
    'games/Barrow Road.md': BARROW_ROAD,
  });
  const problems = (path?: string) => rig.core.ledger.problems(path).map(({ message }) => message);
  expect(problems()).toEqual([]);
  await choose(rig, 'now 5', 'Delete');
  const above = ['This takes Ilse’s Health to 10, above its top of 8. Edit this line, or set it right on the sheet.'];
  expect([problems(), problems(ENTRY), problems('characters/Ilse.md')]).toEqual([above, above, []]);
  rig.moveTo(rig.core.journal.view.state.doc.length);
  rig.type('/health ilse =8\n');
  expect(problems()).toEqual([]);
});

test('an item is handed by a slash to a note that has nothing yet', async () => {
  const rig = await open('', { 'notes/Tobias Crane.md': '' });
  rig.type('/bread ilse to tob\n');
  expect(marks(rig).at(-1)).toBe('Track: [[Tobias Crane]]: Bread (now 1, from [[Ilse]]) → +1');
});

test('the marks of one act stay a unit when the machine stalls between them', async () => {
  let time = Date.now();
  const clock = vi.spyOn(Date, 'now');
  onTestFinished(() => clock.mockRestore());
  const foes = '> **Foe:** Wight (Health 4 of 4)\n\n> **Foe:** Rat (Health 1 of 1)\n\n';
  const rig = await open(foes, { 'games/Barrow Road.md': BARROW_ROAD });
  clock.mockImplementation(() => (time += 150));
  rig.click('End the fight');
  await choose(rig, 'Foe leaves:** Wight', 'Delete');
  expect(rig.read('Against them')).toMatch(/Wight.*Rat/);
});

test('a character with a sheet is played before one with none who comes first by name', async () => {
  const rig = await openRig({
    'characters/Abe.md': '',
    'characters/Ilse.md': '> **Track:** Health → **9**\n',
    'journal/001 Night.md': '',
  });
  rig.type('/rope +1\n');
  expect(rig.text).toMatch(/\[\[Ilse\]\]: Rope/);
});

describe('a foe that is only in asides', () => {
  const foe = (name: string) => `> **Foe:** ${name} (Health 9 of 9) <!-- 2027-01-01T10:00:00.000Z -->`;
  const fight = (more = {}) => open(`%%\n${foe('Lurker')}\n%%\n\n${foe('Wight').replace('10:', '11:')}\n\n`, more);

  test.each([
    ['/health foes -1', /Wight’s Health \(now 8/],
    ['/health pike, lurker -1', /Pike\]\]: Health \(now 5/],
    ['/health foes -d4', /Roll:.*Wight’s Health \(now 7/s],
    ['/shaken foes', /Wight.*Shaken/],
  ])('keeps only its own part of %s private', async (typed, told) => {
    const rig = await fight({ 'games/Barrow Road.md': BARROW_ROAD });
    rig.dice(2);
    rig.type(`${typed}\n`);
    expect(rig.text.match(/Lurker/g)).toHaveLength(2);
    expect(withoutPrivate(rig.text)).toMatch(told);
    expect(withoutPrivate(rig.text)).not.toContain('Lurker');
  });

  test('has its harm rerolled in its aside, and leaves the fight in one', async () => {
    const rig = await fight();
    rig.dice(2, 4);
    rig.type('/health foes -d4\n');
    await choose(rig, 'Health lost', 'Reroll');
    await expect.poll(() => rig.text.match(/now 5 of 9/g)).toHaveLength(2);
    rig.moveTo(rig.core.journal.view.state.doc.length);
    rig.core.commands.run('fight.end');
    await expect.poll(() => withoutPrivate(rig.text)).toContain('Foe leaves:** Wight');
    expect(withoutPrivate(rig.text)).not.toContain('Lurker');
  });

  test.each(['/health lurker -d4', '/bread pike to lurker', '/health foes -1 the lurker’s bomb'])(
    'takes the whole of %s into an aside',
    async (typed) => {
      const rig = await fight();
      const before = withoutPrivate(rig.text).replace('‸', '').trim();
      rig.type(`${typed}\n`);
      expect(withoutPrivate(rig.text).replace('‸', '').trim()).toBe(before);
    },
  );
});

test('a foe’s track that a change further up has taken below its lowest is a problem', async () => {
  const lines = [
    'Foe:** Troll (Health 20 with no limit)',
    'Foe:** Wight (Health 9 of 9)',
    'Track:** Wight’s Health → **−11**',
  ];
  const text = lines.map((line, at) => `> **${line} <!-- 2027-01-01T1${at}:00:00.000Z -->`).join('\n\n');
  const rig = await open(text, { 'games/Barrow Road.md': BARROW_ROAD });
  expect(rig.core.ledger.problems().map(({ message }) => message)).toEqual([
    expect.stringContaining('This takes Wight’s Health to −2, below its lowest of 0.'),
  ]);
});
