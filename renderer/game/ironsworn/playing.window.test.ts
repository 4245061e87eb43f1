import { acceptCompletion, currentCompletions } from '@codemirror/autocomplete';
import { expect, test, vi } from 'vitest';
import { withoutPrivate } from '#shared/markdown/private.ts';
import { openRig, type Rig } from '../../core/testing/rig.ts';
// Compiled now, and not while the first test waits for it.
import './playing.svelte.ts';

async function playing(game: string, entry = '', more = {}) {
  const rig = await openRig({
    'campaign.md': `---\nsortes: 1\ngame: ${game}\n---\n`,
    'characters/Ash.md': '> **Stat:** Edge → **3**\n\n> **Stat:** Heart → **2**\n',
    'journal/001 Adrift.md': entry,
    ...more,
  });
  await vi.waitFor(() => expect(rig.core.commands.has('ironsworn.progress')).toBe(true));
  return rig;
}

async function open(rig: Rig, move: string, words = '') {
  rig.core.commands.run('move.roll', { move, words });
  await vi.waitFor(() => rig.part(move));
}

async function roll(rig: Rig, move: string, faces: number[], words = '') {
  await open(rig, move, words);
  rig.dice(...faces);
  rig.press('Enter');
  await vi.waitFor(() => expect(rig.core.stage.openForm).toBeNull());
}

const says = (rig: Rig, words: string) => vi.waitFor(() => expect(rig.read('What follows')).toContain(words));

test('what follows a move is one key each, once, and all but the vow goes when the move is rerolled', async () => {
  const rig = await playing('starforged');
  await roll(rig, 'Swear an Iron Vow', [6, 1, 2], 'Find the relay');
  await says(rig, 'You are emboldened');
  rig.press('Alt-Shift-1');
  rig.press('Enter');
  rig.press('Alt-Shift-2');
  rig.press('Alt-Shift-2');
  expect(rig.notices).toEqual(['“Momentum +2” is done already.']);
  rig.type('He sets out.');
  expect(rig.text.split('\n\n').slice(1)).toEqual([
    '> **Thread:** [[Ash]]: Find the relay (dangerous vow)',
    '> **Track:** [[Ash]]: Momentum (now 2, starting value) → **+2**',
    '> **Track:** [[Ash]]: Momentum (now 4) → **+2**',
    expect.stringMatching(/^He sets out\.‸/),
  ]);

  const [move] = rig.core.ledger.counted(rig.core.journal.path!);
  rig.dice(1, 9, 10);
  await rig.core.features
    .markActions(move!)
    .find(({ title }) => title === 'Reroll')!
    .run();
  await says(rig, 'significant obstacle');
  expect(rig.text).not.toContain('Track');
  expect(rig.text).toContain('Find the relay (dangerous vow)');
});

test('a miss pays its price in the same unit, or is burned away with it', async () => {
  const rig = await playing('starforged', '> **Track:** [[Ash]]: Momentum → **+8**\n\n');
  await roll(rig, 'Face Danger', [1, 6, 7]);
  rig.dice(3);
  rig.press('Alt-Shift-1');
  await vi.waitFor(() => expect(rig.text).toContain('**Table:** Pay the Price'));
  await says(rig, 'Burn 8 momentum for a strong hit');
  rig.press('Alt-b');
  expect(rig.text.split('\n\n').slice(1, 3)).toEqual([
    '> **Move:** [[Ash]]: Face Danger (Stat = Edge, Adds = 0; d6: 1; 2d10: 6 7; Edge 3, score 8; momentum burned; “You are successful. Take +1 momentum.”) → **Strong hit**',
    '> **Track:** [[Ash]]: Momentum (now 2, burned) → **−6**',
  ]);
  expect(rig.text).not.toContain('Table');
  expect(rig.core.commands.run('ironsworn.burn')).toBe(false);
  rig.press('Mod-z');
  expect(rig.text).toMatch(/Miss[^]*Pay the Price/);
});

test('an asset brings its own move, and its words into the rule of another, whose links lead on', async () => {
  const rig = await playing('starforged', '> **Asset:** [[Ash]]: Ace\n\n');
  expect(rig.core.commands.has('move:raiseshields')).toBe(false);
  rig.core.pen.record([{ kind: 'asset', owner: 'Ash', name: 'Shields', options: {} }]);
  await vi.waitFor(() => expect(rig.core.commands.has('move:raiseshields')).toBe(true));
  await open(rig, 'Face Danger');
  rig.click('The rule');
  await vi.waitFor(() => expect(rig.read('The rule of Face Danger')).toContain('Ace: When you Face Danger'));
  rig.part('The rule of Face Danger').querySelector<HTMLElement>('a[href*=Price]')!.click();
  await vi.waitFor(() => rig.part('Pay the Price'));
});

test('a planet is rolled into a note, and linked at the cursor', async () => {
  const rig = await playing('starforged', 'They make for ');
  rig.moveTo('for ');
  rig.core.commands.run('ironsworn.roll.planet');
  rig.click('Expanse');
  rig.dice(1, 1, 1, 1, 1, 1, 1);
  rig.press('Enter');
  await vi.waitFor(() => expect(rig.text).toBe('They make for [[Abalos]]‸'));
  expect(await rig.saved('notes/Abalos.md')).toMatch(
    /Planetary Class.*Desert World[^]*Desert World: Settlements: Expanse/,
  );
  expect(rig.core.ledger.directory.find('Abalos')?.noteKind).toBe('place');
  expect(await rig.saved('campaign.md')).toContain('region: Expanse');
});

test('a campaign has no game until a file is put in games/, and one that is broken is a problem', async () => {
  const rig = await openRig({ 'journal/001 Adrift.md': '' });
  expect([rig.core.ledger.games, rig.core.commands.has('ironsworn.progress')]).toEqual([[], false]);
  rig.write('games/broken.json', '{');
  rig.write(
    'games/own.json',
    JSON.stringify({ _id: 'own', type: 'expansion', ruleset: 'classic', datasworn_version: '0.1.0' }),
  );
  await vi.waitFor(() => expect(rig.core.commands.has('ironsworn.new.journey')).toBe(true), 15_000);
  expect(rig.core.ledger.problems()).toMatchObject([
    { page: 'games/broken.json', message: expect.stringContaining('JSON') },
  ]);
});

test('a delve goes from its site’s cards to its danger, and a question leaves the outcome on show', async () => {
  const rig = await playing('ironsworn');
  rig.core.commands.run('ironsworn.new.site');
  rig.type('Ice Maw');
  rig.dice(1, 1);
  rig.press('Enter');
  expect(rig.text).toContain('> **Thread:** Ice Maw (dangerous site, Ancient Barrow)');
  await roll(rig, 'Delve the Depths', [1, 9, 10]);
  await roll(rig, 'Ask the Oracle', [50], 'Is it quiet?');
  rig.dice(1);
  rig.click(/^Roll Reveal a Danger/);
  await vi.waitFor(() => expect(rig.text).toMatch(/Miss[^]*Reveal a Danger.*Ancient trap[^]*Is it quiet/));
});

test('a choice that another roller lacks gives way to one of theirs', async () => {
  const rig = await playing('starforged', '> **Asset:** [[Ash]]: Sprite\n\n> **Asset:** [[Bo]]: Banshee\n\n', {
    'characters/Bo.md': '',
  });
  await open(rig, 'Companion Takes a Hit');
  rig.press('s');
  rig.fill('Who', 'characters/Bo.md');
  rig.dice(1, 1, 1);
  rig.click(/^Roll/);
  await vi.waitFor(() => expect(rig.text).toContain('[[Bo]]: Companion Takes a Hit (Stat = Banshee health'));
});

test('a burn keeps the vow that was sworn, and takes back what the old outcome gave', async () => {
  const rig = await playing('starforged', '> **Track:** [[Ash]]: Momentum → **+8**\n\n');
  await roll(rig, 'Swear an Iron Vow', [1, 2, 7], 'Find the relay');
  await says(rig, 'You are determined');
  for (const key of ['Alt-Shift-1', 'Enter', 'Alt-Shift-2', 'Alt-b']) rig.press(key);
  expect(rig.text).toMatch(/You are emboldened.*Strong hit[^]*Find the relay \(dangerous vow\)/);
  expect(rig.text).not.toContain('now 9');
});

async function burned(): Promise<Rig> {
  const rig = await playing('starforged', '> **Track:** [[Ash]]: Momentum → **+8**\n\n');
  await roll(rig, 'Face Danger', [1, 6, 7]);
  await says(rig, 'Burn 8 momentum');
  rig.press('Alt-b');
  await says(rig, 'You are successful');
  rig.press('Alt-Shift-1');
  rig.moveTo('Face Danger');
  rig.press('Mod-m');
  return rig;
}

test('an overruled move still pays for the momentum that it burned', async () => {
  const rig = await burned();
  await rig.choose('Overrule…');
  await vi.waitFor(() => rig.click(/^Weak hit/));
  rig.click(/^Let it stand/);
  await vi.waitFor(() => expect(rig.text).toContain('**Weak hit**'));
  expect(rig.text).toMatch(/momentum burned[^]*Momentum \(now 2, burned\)/);
  expect(rig.text).not.toContain('now 3');
});

test.each([
  [1, /Adds = 1.*score 8; momentum burned.*Strong hit[^]*\(now 2, burned\)[^]*Momentum \(now 3\)/],
  [4, /Adds = 4.*score 8; “.*Strong hit\*\*[\s‸]*$/],
])('an edit to adds of %i keeps a burn only while it betters the roll', async (adds, written) => {
  const rig = await burned();
  await rig.choose('Edit…');
  await vi.waitFor(() => rig.fill('Adds', adds));
  rig.click(/^Save/);
  await vi.waitFor(() => expect(rig.core.stage.openForm).toBeNull());
  expect(rig.text).toMatch(written);
});

test('an edit keeps what was taken while the outcome stands, and the vow whatever comes of it', async () => {
  const rig = await playing('starforged');
  await roll(rig, 'Swear an Iron Vow', [4, 1, 5], 'Find the relay');
  await says(rig, 'You are emboldened');
  for (const key of ['Alt-Shift-1', 'Enter', 'Alt-Shift-2']) rig.press(key);
  const edit = async (adds: number) => {
    rig.moveTo('Swear');
    rig.press('Mod-m');
    await rig.choose('Edit…');
    await vi.waitFor(() => rig.fill('Adds', adds));
    rig.click(/^Save/);
    await vi.waitFor(() => expect(rig.core.stage.openForm).toBeNull());
  };
  await edit(1);
  expect(rig.text).toMatch(/score 7.*Strong hit[^]*dangerous vow[^]*Momentum \(now 4\)/);
  await edit(-2);
  expect(rig.text).toMatch(/score 4.*Weak hit[^]*dangerous vow/);
  expect(rig.text).not.toContain('Momentum');
});

test('a move is found in the slash menu by its words, spaces and all', async () => {
  const rig = await playing('starforged', 'He runs.');
  rig.type(' /Face da');
  await vi.waitFor(() => expect(currentCompletions(rig.core.journal.view.state)[0]?.label).toBe('face-danger'));
  await vi.waitFor(() => expect(acceptCompletion(rig.core.journal.view)).toBe(true));
  await vi.waitFor(() => rig.part('Face Danger'));
  expect(rig.text).not.toContain('/');
});

test('an asset’s momentum is offered only on the move that its words give it for', async () => {
  const rig = await playing('starforged', '> **Asset:** [[Ash]]: Combat Bot\n\n');
  await roll(rig, 'Strike', [6, 1, 2]);
  await says(rig, 'Mark progress twice');
  expect(rig.read('What follows')).not.toContain('Combat Bot');
  await roll(rig, 'Clash', [6, 1, 2]);
  await says(rig, 'Momentum +1 (Combat Bot)');
});

test('real dice roll a whole note', async () => {
  const rig = await playing('starforged\ndice: { real: true }');
  rig.core.commands.run('ironsworn.roll.planet');
  rig.press('Enter');
  await vi.waitFor(() => rig.fill('Real dice', '1 1 1 1 1 1 1'));
  rig.click(/^Write/);
  await vi.waitFor(() => expect(rig.text).toContain('[[Abalos]]'));
});

test('a second character is made by the game’s own steps', async () => {
  const rig = await playing('starforged');
  rig.click('New character');
  await vi.waitFor(() => rig.control('3', 'Wits'), 15_000);
  rig.fill('Name', 'Bo');
  rig.click('3', 'Wits');
  rig.click('Next');
  rig.fill('Asset', 'sprite');
  rig.click('Take');
  rig.click('Next');
  rig.fill('What did Bo swear, long before the story opens?', 'Go home');
  rig.click('Make');
  await vi.waitFor(() => expect(rig.core.journal.path).toBe('characters/Bo.md'));
  expect(rig.text).toMatch(/Edge → \*\*1[^]*Wits → \*\*3[^]*\[\[Bo\]\]: Sprite[^]*Go home \(epic vow\)/);
});

test('a vow or an asset of an aside is named by no public move, nor by what follows one', async () => {
  const secrets = '> **Thread:** [[Ash]]: Betray them (dangerous vow)\n\n> **Asset:** [[Ash]]: Sprite';
  const rig = await playing('starforged', `%%\n${secrets}\n%%\n\nHe goes on.`);
  await roll(rig, 'Reach a Milestone', []);
  await says(rig, 'Progress: Betray them');
  rig.press('Alt-Shift-1');
  await roll(rig, 'Fulfill Your Vow', [1, 1]);
  await roll(rig, 'Companion Takes a Hit', [6, 1, 2]);
  expect(rig.text).toMatch(/Betray them \(now 2 of 10\)[^]*Progress = Betray them[^]*Sprite health/);
  expect(withoutPrivate(rig.text)).toContain('Reach a Milestone');
  expect(withoutPrivate(rig.text)).not.toMatch(/Betray|Sprite/);
});

test('a progress roll follows its thread to a new name, and can still be rerolled', async () => {
  const rig = await playing('starforged', '> **Thread:** [[Ash]]: Find the relay (dangerous vow)\n\n');
  await roll(rig, 'Fulfill Your Vow', [9, 9]);
  rig.moveTo('Thread');
  rig.press('Mod-m');
  await rig.choose('Edit…');
  rig.type('Light the relay\n');
  await vi.waitFor(() => expect(rig.text).toContain('Progress = Light the relay; 2d10: 9 9; Light the relay 0'));
});

test.each(['ironsworn', 'starforged'])('no two commands of %s share a slash word', async (game) => {
  const rig = await playing(game);
  await vi.waitFor(() => expect(rig.core.commands.available().map(({ slash }) => slash)).toContain('face-danger'));
  const words = rig.core.commands.available().flatMap(({ slash }) => slash ?? []);
  expect(words.filter((word, at) => words.indexOf(word) < at)).toEqual([]);
});

test('a vow’s new name does not reach the roll of an ally who swore the same', async () => {
  const vows = ['Brin', 'Ash'].map((who) => `> **Thread:** [[${who}]]: Find the relay (dangerous vow)\n\n`).join('');
  const move = '> **Move:** [[Ash]]: Fulfill Your Vow (Progress = Find the relay; 2d10: 9 8) → **Miss**\n';
  const rig = await playing('starforged', vows + move, { 'characters/Brin.md': '' });
  rig.moveTo('Thread');
  rig.press('Mod-m');
  await rig.choose('Edit…');
  rig.type('Light the relay\n');
  await vi.waitFor(() => expect(rig.text).toContain('[[Brin]]: Light the relay'));
  expect(rig.text).toContain('Progress = Find the relay');
});

test('momentum comes down with its top, however an impact is marked', async () => {
  const full = ['Ash', 'Bo'].map((name) => `> **Track:** [[${name}]]: Momentum (now 10) → **+10**\n\n`).join('');
  const rig = await playing('ironsworn', full, { 'characters/Bo.md': '> **Stat:** Edge → **1**\n' });
  const momentum = () => [...rig.core.ledger.latest().tracks.values()].map(({ value }) => value);
  rig.moveTo(rig.core.journal.view.state.doc.length);
  rig.type('/wounded ash\n');
  expect(momentum()).toEqual([9, 10]);
  rig.type('/unprepared world\n');
  expect(momentum()).toEqual([8, 9]);
  expect(rig.core.ledger.problems()).toEqual([]);
});
