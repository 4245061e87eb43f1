import { expect, test, vi } from 'vitest';
import { BARROW_ROAD } from '#shared/engine/testing/barrow-road.ts';
import { openRig } from '../../core/testing/rig.ts';

const NIGHT = 'journal/001 Night.md';
const GAME = 'games/Barrow Road.md';
const RULES = `${BARROW_ROAD}
## Bind

Roll: d6

| When | Outcome | Then |
|---|---|---|
| otherwise | Bound | Target's Health +d4+1 |

## Omen

- A crow
- A bell
`
  .replace('die + Might bonus', 'die + Cool')
  .replace(/^\| die = 20.*\n/m, '')
  .replace('presses in.', '$& Hold **fast**.')
  .replace(/\| When \| Outcome \|\n.*\n(?=\| total >= 11)/, '| When | Outcome | Then |\n|---|---|---|\n')
  .replace('Something stirs |', '$& {Omen} |');

const front = (settings) => ({ 'campaign.md': `---\nsortes: 1\n${settings}\n---\n` });

async function playing(files = {}) {
  const rig = await openRig({ [NIGHT]: '', [GAME]: RULES, 'characters/Ilse.md': '', 'notes/Wight.md': '', ...files });
  await import('./acts.ts');
  return rig;
}

async function open(rig, move) {
  rig.core.commands.run('move.roll', { move });
  await vi.waitFor(() => rig.part(move, 'form'), { interval: 2 });
}

async function amend(rig, title) {
  rig.moveTo('**Move:**');
  rig.press('Mod-m');
  await rig.choose(title);
}

const said = (rig, title) => rig.part(title, 'form').textContent.replace(/\s+|(?<=%)(?=\S)/g, ' ');
const value = (rig, name) => [...rig.core.ledger.latest().tracks.values()].find((each) => each.name === name)?.value;

test('a campaign with no game has no move anywhere, and one that gains a game has them at once', async () => {
  const rig = await openRig({ [NIGHT]: '' });
  const slashes = () => rig.core.commands.list.map(({ slash }) => slash);
  expect(slashes()).not.toContain('move');
  expect(rig.read('Rolls')).not.toContain('Move');
  expect(rig.core.features.oddsTabs.map(({ title }) => title)).not.toContain('Moves');

  rig.core.commands.run('game.starter');
  rig.press('Enter');
  await vi.waitFor(() => expect(slashes()).toContain('take-the-road'));
  expect(rig.read('Rolls')).toContain('Move');
  expect(await rig.saved('games/The Long Errand.md')).toContain('## Take the road');
});

test('a starter game switches on the sheets that show its tracks', async () => {
  const rig = await openRig({ [NIGHT]: '', ...front('systems: { sheets: off }') });
  rig.core.commands.run('game.starter');
  rig.press('Enter');
  await vi.waitFor(() => expect(rig.notices.join()).toContain('is in play'));
  expect(rig.core.settings.isOn('sheets')).toBe(true);
});

test('a starter that is to answer questions switches the oracles on', async () => {
  const rig = await openRig({ [NIGHT]: '', ...front('systems: { oracle: off }') });
  rig.core.commands.run('game.starter');
  await vi.waitFor(() => rig.click('The Gathering Storm'));
  rig.click(/^Add/, 'Add a starter game');
  await vi.waitFor(() => expect(rig.notices.join()).toContain('“The Gathering Storm” is in play'));
  expect(rig.core.settings.isOn('oracle')).toBe(true);
});

test('the form shows true chances, takes the sentence as the attempt, and writes one unit', async () => {
  const rig = await playing({ [NIGHT]: 'She holds the torch steady.' });
  await open(rig, 'Keep your nerve');
  expect(said(rig, 'Keep your nerve')).toContain('Steady 28% Shaken 44% Broken 28%');
  rig.press('w');
  expect(said(rig, 'Keep your nerve')).toContain('Steady 42% Shaken 42% Broken 17%');
  rig.dice(3, 3);
  rig.press('Enter');
  expect(rig.text).toMatch(
    /\[\[Ilse]]: Keep your nerve: She holds the torch steady \(Approach = Wits; 2d6: 3 3.*Shaken/,
  );
  expect(value(rig, 'Stress')).toBe(1);
  rig.press('Mod-z');
  expect(await rig.saved()).toBe('She holds the torch steady.');
});

test('a move is picked by a few letters, and its rule is one click away', async () => {
  const rig = await playing();
  rig.click('Move', 'Rolls');
  await vi.waitFor(() => rig.part('Move', 'form'));
  rig.type('nerv\n');
  rig.click('The rule');
  await vi.waitFor(() => expect(rig.read('The rule of Keep your nerve')).toMatch(/Hold fast\..*7-9 Shaken Stress \+1/));
});

test('what a move brought about follows an overruling, an edit and a reroll', async () => {
  const rig = await playing();
  await open(rig, 'Keep your nerve');
  rig.dice(2, 3);
  rig.press('Enter');
  expect([value(rig, 'Stress'), value(rig, 'Tension')]).toEqual([2, 6]);

  await amend(rig, 'Overrule…');
  rig.click(/^Steady/);
  rig.press('Enter');
  expect(rig.text).toContain('~~Broken~~ **Steady**');
  expect(rig.text).not.toContain('Track');
  rig.press('Mod-z');

  await amend(rig, 'Edit…');
  rig.click(/^Wits/);
  rig.press('Enter');
  expect(rig.text).toMatch(/2d6: 2 3.*\*\*Shaken\*\*/);
  expect([value(rig, 'Stress'), value(rig, 'Tension')]).toEqual([1, undefined]);

  rig.dice(6, 6);
  await amend(rig, 'Reroll');
  expect(rig.text).toMatch(/Approach = Wits; 2d6: 6 6.*\*\*Steady\*\*/);
  expect(rig.text).not.toContain('Track');
});

test('new words leave a mark’s result alone, though its rule has changed or gone', async () => {
  const line = (move, words) =>
    `> **Move:** [[Ilse]]: ${move}: ${words} (2d6: 1 1) → **Steady** <!-- 2027-01-02T20:14:05.120Z -->`;
  for (const move of ['Keep your nerve', 'Parley']) {
    const rig = await playing({ [NIGHT]: line(move, 'She waits') });
    await amend(rig, 'Edit…');
    await vi.waitFor(() => rig.fill('The attempt', 'She sings'));
    rig.press('Enter');
    expect(await rig.saved()).toBe(line(move, 'She sings'));
    await rig.close();
  }
});

test('real dice are asked for, and then those of the harm', async () => {
  const rig = await playing(front('dice:\n  real: true'));
  await open(rig, 'Strike');
  rig.type('Wight\n15\n');
  expect(said(rig, 'Strike')).toContain('a d8 is next');
  rig.type(' 5\n');
  expect(rig.text).toMatch(/against \[\[Wight]]; d20: 15.*\*\*Hit\*\*/);
  expect(value(rig, 'Health')).toBe(3);
});

test('a target that nobody has heard of becomes a foe, and the move goes on', async () => {
  const rig = await playing();
  await open(rig, 'Strike');
  rig.type('Ghoul\n');
  await vi.waitFor(() => expect(() => rig.part('Strike', 'form')).toThrow());
  rig.press('Enter');
  await vi.waitFor(() => expect(said(rig, 'Strike')).toContain('Hit 50%'));
  rig.dice(15, 5);
  rig.press('Enter');
  expect(rig.text).toMatch(/Foe:\*\* Ghoul[^]*against Ghoul[^]*Ghoul’s Health \(now 3/);
});

test('a blow is aimed at the first foe and healing is not, and an oracle is on nobody’s sheet', async () => {
  const rig = await playing({ [NIGHT]: '> **Foe:** Ghoul (Health 5 of 5)\n\n' });
  for (const [move, target] of Object.entries({ Strike: 'Ghoul', Bind: 'Ilse' })) {
    rig.click(move, 'Moves');
    await vi.waitFor(() => expect(rig.control('Target')).toHaveProperty('value', target));
    rig.press('Escape');
  }
  expect(rig.read('Moves')).not.toContain('omens');
});

test('a target is offered by a later word of its name, and is taken only when asked', async () => {
  const rig = await playing({ 'notes/Brother Odo.md': '' });
  await open(rig, 'Strike');
  rig.fill('Target', '');
  rig.type('odo');
  expect(rig.control('Target')).toHaveProperty('value', 'odo');
  rig.press('ArrowRight');
  expect(rig.control('Target')).toHaveProperty('value', 'Brother Odo');
});

test('healing is aimed at whoever is worst hurt, and not again at someone who is whole', async () => {
  const hurt = (health: number): string => `> **Track:** Health → **+${health}**`;
  const rig = await playing({ 'characters/Odo.md': hurt(7), 'characters/Pike.md': hurt(5) });
  for (const target of ['Pike', 'Odo']) {
    await open(rig, 'Bind');
    expect(rig.control('Target')).toHaveProperty('value', target);
    rig.dice(1, 4);
    rig.press('Enter');
  }
});

test('a move that is being edited does not offer to make a foe, which it cannot', async () => {
  const rig = await playing({ [NIGHT]: '> **Foe:** Ghoul (Health 5 of 5)\n\n' });
  await open(rig, 'Strike');
  rig.press('Enter');
  await amend(rig, 'Edit…');
  await vi.waitFor(() => rig.fill('Target', 'Troll'));
  expect(said(rig, 'Strike')).toContain('Name a target');
});

test('a blow passes over a foe that is down, and a foe’s own is aimed at the party', async () => {
  const foes = '> **Foe:** Ghoul (Health 5 of 5)\n\n> **Foe:** Rat (Health 2 of 2)\n\n';
  const rig = await playing({ [NIGHT]: foes });
  const target = () => (rig.control('Target') as HTMLInputElement).value;
  rig.dice(20, 6);
  rig.core.commands.run('move.roll', { move: 'Strike' });
  rig.press('Enter');
  rig.core.commands.run('move.roll', { move: 'Strike' });
  expect(target()).toBe('Rat');
  rig.fill('Who', 'foe:rat');
  expect(target()).toBe('Ilse');
});

test('a move made from a character’s page goes to the journal, though it changes nothing', async () => {
  const rig = await playing();
  await rig.core.journal.open('characters/Ilse.md');
  await open(rig, 'Keep your nerve');
  rig.dice(6, 6);
  rig.press('Enter');
  await vi.waitFor(async () => expect(await rig.saved(NIGHT)).toContain('**Steady**'));
  expect(await rig.saved()).toBe('');
});

test('the player’s own oracle has the buttons and their keys, and reads the world', async () => {
  const rig = await playing({ ...front('oracle:\n  move: read the omens'), [NIGHT]: 'Is the oil fresh?' });
  await vi.waitFor(() => expect(rig.read('Ask the oracle')).toMatch(/^Likely 72%\s?Even 55%\s?Unlikely 36%\s?More/));
  rig.dice(4, 4, 2);
  rig.press('Mod-1');
  await vi.waitFor(() => expect(rig.text).toContain('**No; also Something stirs**'));
  expect(rig.text).toMatch(/^> \*\*Move:\*\* Read the omens: Is the oil fresh\? \(Odds = Likely[^]*\*\*A bell\*\*/);

  rig.core.pen.record([{ kind: 'track', name: 'Tension', now: 7, change: 7 }]);
  rig.type('Is it dark?');
  await vi.waitFor(() => expect(rig.read('Ask the oracle')).toMatch(/^Likely 85%/));
  rig.press('Mod-4');
  expect(rig.notices).toContain('“Read the omens” has only 3 odds.');
});

test('with no game, dice in a brace read the sheet, and a check says whether it passed', async () => {
  const rig = await openRig({ [NIGHT]: '', 'characters/Ilse.md': '> **Stat:** Might → **+3**' });
  async function brace(typed, ...faces) {
    rig.type(`{${typed}`);
    await vi.waitFor(() => expect(document.querySelector('.cm-completionLabel')?.textContent).toBe(typed));
    rig.dice(...faces);
    rig.press('Enter');
  }
  await brace('d6+might', 4);
  expect(rig.text).toMatch(/^\[7]\(#roll "d6\+3\\?\[Might\\?]: 4"\)/);
  rig.type(' paces. ');
  await brace('d20+Might >= 14', 11);
  expect(rig.text).toMatch(/paces\.\s+> \*\*Move:\*\* \[\[Ilse]]: d20\+Might \\>= 14 \(d20: 11.*\*\*Success\*\*/);
  rig.dice(10);
  await amend(rig, 'Reroll');
  await vi.waitFor(() => expect(rig.text).toMatch(/d20: 10.*\*\*Failure\*\*/));
});

test('what a page says of an outcome stands on its mark, without its asides', async () => {
  const rig = await openRig({
    'journal/001 The wreck.md': '',
    'games/Salvage.md': `## Dive

Roll: d6

| When | Outcome | Text |
|---|---|---|
| 4+ | Down | You reach *the wreck*. %%It is a trap.%% |
| otherwise | Up | |
`,
  });
  rig.core.commands.run('move.roll', { move: 'Dive' });
  await vi.waitFor(() => rig.part('Dive'));
  rig.dice(5);
  rig.press('Enter');
  await vi.waitFor(() => expect(rig.text).toContain('(d6: 5; “You reach the wreck.”) → **Down**'));
  rig.moveTo('Dive');
  rig.press('Mod-m');
  rig.dice(1);
  await rig.choose('Reroll');
  await vi.waitFor(() => expect(rig.text).toContain('(d6: 1) → **Up**'));
});

test('whoever has been making the moves is still played once another comes first by name', async () => {
  const rig = await playing();
  const roll = async () => {
    await open(rig, 'Take a risk');
    rig.dice(6, 6);
    rig.press('Enter');
  };
  await roll();
  await rig.core.arranger.create('character', 'Abe');
  await rig.core.journal.open(NIGHT);
  await roll();
  expect(rig.text.match(/(?<=Move:\*\* \[\[)\w+/g)).toEqual(['Ilse', 'Ilse']);
});
