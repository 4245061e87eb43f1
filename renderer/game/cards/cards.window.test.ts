import { expect, test, vi } from 'vitest';
import { openRig, type Rig } from '../../core/testing/rig.ts';

const ENTRY = 'journal/001 Night.md';
const drawn = (card: string, second: number) =>
  `> **Draw:** Hearts → **${card}** <!-- 2027-01-02T20:14:0${second}.000Z -->\n\n`;

async function openForm(rig: Rig, typed = '') {
  rig.press('Mod-Shift-c');
  await vi.waitFor(() => rig.part('Decks').querySelector('[role=option]')!.id, { interval: 5, timeout: 10_000 });
  rig.type(typed);
}

const panelSays = (rig: Rig, words: string) =>
  vi.waitFor(() => expect(rig.read('Cards')).toContain(words), { interval: 5, timeout: 10_000 });

test('no deck shows until one is drawn from, and undo puts the card back', async () => {
  const rig = await openRig({
    [ENTRY]: 'Dusk.\n\n',
    'tables/Prompts.md': '| Card | Prompt |\n|-|-|\n| 7♥ | Whose name? |',
  });
  expect(() => rig.part('Cards')).toThrow();
  expect(rig.read('Rolls')).not.toContain('Draw');
  rig.dice(7);
  await openForm(rig, '\n');
  expect(rig.text).toBe('Dusk.\n\n> **Draw:** Playing cards (51 left) → **7 of Hearts: Whose name?**\n\n‸');
  await panelSays(rig, '51 left');
  expect(rig.read('Rolls')).toContain('Draw');
  rig.press('Mod-z');
  expect(() => rig.part('Cards')).toThrow();
});

test('cards drawn in a sentence stay drawn when their words are changed, and one is drawn again without doubling another', async () => {
  const rig = await openRig({ [ENTRY]: 'She turns up ' });
  await openForm(rig, 'hearts');
  rig.fill('Cards', 2);
  rig.dice(1, 1);
  rig.press('Enter');
  expect(rig.text).toMatch(
    /^She turns up \[Ace of Hearts\]\(#roll "drew Ace of Hearts, from Hearts, 12 left, .*\), \[2 of Hearts\]/,
  );
  rig.dice(1);
  rig.press('Mod-m');
  await rig.choose('Draw again');
  expect(rig.text).toContain('drew 2 of Hearts, from Hearts, 11 left');
  rig.moveTo('[Ace');
  rig.type('s');
  expect(rig.text).toContain('[Aces‸ of Hearts]');
  await panelSays(rig, '11 left');
});

test('a hand is dealt, played from and kept through a shuffle, which an empty deck offers', async () => {
  const rig = await openRig({ [ENTRY]: '', 'tables/Omens.md': '- Crow\n- Crow\n- Well' });
  await openForm(rig, 'omens');
  rig.fill('Cards', 3);
  rig.click('Keep in hand');
  rig.dice(1, 1);
  rig.press('Enter');
  rig.core.commands.run('card.move');
  rig.type('cro\n');
  expect(rig.text).toContain('> **Card:** Crow (Omens) → **Played**');
  expect(rig.read('Your hand')).toMatch(/Crow.*Well/);
  rig.click('Shuffle', 'Omens');
  expect(rig.text).toContain('> **Shuffle:** Omens (discards)');
  rig.click('Well', 'Your hand');
  await rig.choose('Put back in the deck');
  await panelSays(rig, '2 left');
  expect(rig.core.ledger.problems()).toEqual([]);
});

test('a real card that has gone is refused, and a draw further up doubles none below it', async () => {
  const rig = await openRig({ [ENTRY]: `${drawn('AH', 1)}Dusk.\n\nDawn.\n\n${drawn('2H', 2)}` });
  await openForm(rig);
  rig.fill('Real cards', '2♥');
  rig.press('Enter');
  expect(rig.read('Draw')).toContain('“2 of Hearts” has gone already');
  rig.press('Escape');
  rig.moveTo('Dusk.');
  await openForm(rig);
  rig.fill('Real cards', '2♥');
  rig.press('Enter');
  expect(rig.read('Draw')).toContain('“2 of Hearts” is drawn further on');
  rig.fill('Real cards', '');
  rig.dice(1);
  rig.press('Enter');
  expect(rig.text).toContain('Dusk.\n\n> **Draw:** Hearts (11 left) → **3 of Hearts**');
  expect(rig.core.ledger.problems()).toEqual([]);
});

test('a card drawn from a note goes to the journal, and a deck follows its table', async () => {
  const rig = await openRig({ [ENTRY]: '', 'notes/Mill.md': 'A mill', 'tables/Omens.md': '- Crow\n- Well' });
  await rig.core.journal.open('notes/Mill.md', 'end');
  await openForm(rig, 'omens\n');
  await vi.waitFor(async () => expect(await rig.saved(ENTRY)).toContain('**Draw:** Omens (1 left)'));
  expect(await rig.saved('notes/Mill.md')).toBe('A mill');
  const table = await rig.core.store.load('tables/Omens.md');
  table.dispatch({ changes: { from: 0, insert: '- Bell\n' } });
  await rig.core.index.settle();
  await panelSays(rig, '2 left');
});

test('a move draws its card, and one undo takes back both', async () => {
  const rig = await openRig({ [ENTRY]: '', 'games/Seer.md': scry('draw a Tarot card') });
  rig.dice(3, 17);
  await makeMove(rig);
  expect(rig.text).toContain('> **Draw:** Tarot (77 left) → **The Tower**');
  rig.press('Mod-z');
  expect(rig.text).toBe('‸');
});

const drawnIn = (rig: Rig) => [...rig.text.matchAll(/\*\*Draw:.*→ \*\*(.*)\*\*/g)].map(([, card]) => card);

async function chooseOn(rig: Rig, words: string, title: string) {
  rig.moveTo(words);
  rig.press('Mod-m');
  await rig.choose(title);
}

test('cards that are drawn at once are drawn again and deleted together, from the first', async () => {
  const rig = await openRig({ [ENTRY]: '' });
  await openForm(rig, 'hearts');
  rig.fill('Cards', 4);
  rig.dice(1, 1, 1, 1);
  rig.press('Enter');
  await chooseOn(rig, '2 of Hearts', 'Delete');
  expect(drawnIn(rig)).toEqual(['Ace of Hearts', '3 of Hearts', '4 of Hearts']);
  rig.dice(3, 3, 3);
  await chooseOn(rig, 'Ace of Hearts', 'Draw all 3 again');
  expect(drawnIn(rig)).toEqual(['3 of Hearts', '4 of Hearts', '5 of Hearts']);
  await chooseOn(rig, '3 of Hearts', 'Delete');
  expect(drawnIn(rig)).toEqual([]);
});

test('a card that has been answered no longer goes with those drawn beside it', async () => {
  const lines = ['AH', '2H'].map(
    (card, at) => `> **Draw:** Hearts → **${card}** <!-- 2027-01-02T20:14:00.00${at}Z -->`,
  );
  const rig = await openRig({ [ENTRY]: lines.join('\n\nMy aunt.\n\n') });
  await chooseOn(rig, 'AH', 'Delete');
  expect(drawnIn(rig)).toEqual(['2H']);
});

const scry = (then: string) =>
  `## Scry\n\nRoll: d6\n\n| When | Outcome | Then |\n|-|-|-|\n| otherwise | Dim | ${then} |`;

async function makeMove(rig: Rig, faces?: string) {
  rig.core.commands.run('move.roll', { move: 'Scry' });
  await vi.waitFor(() => rig.part('Scry'));
  if (faces) rig.fill('Real dice', faces);
  rig.click(/^Roll/, 'Scry');
  await vi.waitFor(() => expect(rig.text).toContain('**Draw:**'));
}

test('with real dice, a move offers to take real cards, and one that is unchanged keeps its prompt', async () => {
  const rig = await openRig({
    'campaign.md': '---\nsortes: 1\ndice: { real: true }\n---\n',
    [ENTRY]: '',
    'games/Seer.md': scry('draw 2 cards'),
    'tables/Prompts.md': '| Card | Prompt |\n|-|-|\n| AH | {d6} crows |',
  });
  rig.dice(1, 1, 4);
  await makeMove(rig, '3');
  rig.click('Real cards…');
  await vi.waitFor(() => rig.part('Real cards'));
  rig.dice(5);
  rig.type('AH QS\n');
  await vi.waitFor(() => expect(drawnIn(rig)).toEqual(['Ace of Hearts: 4 crows', 'Queen of Spades']));
});

test('a move that is rolled again may draw the card that it gives up', async () => {
  const rig = await openRig({
    [ENTRY]: '',
    'games/Seer.md': scry('draw 2 cards from Omens'),
    'tables/Omens.md': '- Crow\n- Well',
  });
  rig.dice(3, 1);
  await makeMove(rig);
  rig.dice(5, 2);
  await chooseOn(rig, 'Scry', 'Reroll');
  expect(rig.notices).toEqual([]);
  expect(rig.text).toContain('d6: 5');
  expect(drawnIn(rig)).toEqual(['Well', 'Crow']);
  expect(rig.text).not.toContain('Shuffle');
});

test('a deck whose table is renamed is listed once, by its new name, which its lines can take too', async () => {
  const rig = await openRig({
    [ENTRY]: '> **Draw:** Omens (1 left) → **Crow**\n\n',
    'tables/Omens.md': '| Card |\n|-|\n| Crow |\n| Well |',
  });
  await rig.core.arranger.rename(rig.core.ledger.directory.at('tables/Omens.md')!, 'Signs');
  await panelSays(rig, 'Signs 1 left');
  await openForm(rig);
  expect(rig.read('Decks')).toMatch(/^Signs 1 left ?Playing cards 52 left ?Tarot 78 left ?Hearts/);
  rig.press('Escape');
  rig.click('Rename it there too');
  await vi.waitFor(() => expect(rig.text).toContain('> **Draw:** Signs (1 left) → **Crow**'));
  await panelSays(rig, 'Signs 1 left');
  expect(rig.read('Cards')).not.toContain('Omens');
});

test('a draw in an old entry is from the same deck as those below it, though its table has been renamed since', async () => {
  const rig = await openRig({
    [ENTRY]: '',
    'journal/002 Day.md': '> **Draw:** Omens (1 left) → **Crow**',
    'tables/Signs.md': '---\naliases: [Omens]\n---\n- Crow\n- Well',
  });
  await rig.core.journal.open(ENTRY, 'end');
  rig.dice(1);
  await openForm(rig, 'signs\n');
  expect(rig.text).toContain('> **Draw:** Omens (1 left) → **Well**');
});

const BIRDS =
  '## Fowl\n\n| Card | Copies |\n|-|-|\n| Crow | 2 |\n| Wren | 1 |\n\n## Sky\n\n| Card |\n|-|\n| Rain |\n| Sun |';

test('a deck whose heading is reworded is known by the cards that have been drawn from it', async () => {
  const rig = await openRig({ [ENTRY]: '> **Draw:** Birds (2 left) → **Wren**\n\n', 'tables/Omens.md': BIRDS });
  await panelSays(rig, 'Fowl 2 left');
  await openForm(rig, 'fowl\n');
  expect(rig.text).toContain('> **Draw:** Birds (1 left) → **Crow**');
});

test('the form offers no deck whose table has gone, nor a deck’s columns as decks', async () => {
  const rig = await openRig({ [ENTRY]: '> **Draw:** Fish (2 left) → **Pike**\n\n', 'tables/Omens.md': BIRDS });
  await panelSays(rig, 'Its table has gone');
  await openForm(rig);
  expect(rig.read('Decks')).not.toContain('Fish');
  rig.type('fowl');
  expect(rig.read('Decks')).toBe('Fowl 3 left');
});

test('the panel says when a card that is out has been reworded in its table, since the deck then has it again', async () => {
  const rig = await openRig({ [ENTRY]: '> **Draw:** Fowl (2 left) → **Wern**\n\n', 'tables/Omens.md': BIRDS });
  await panelSays(rig, '“Wern” was drawn, but its table has no such card now.');
});

test('deleting a draw says that its card goes back', async () => {
  const rig = await openRig({ [ENTRY]: `Dusk.\n\n${drawn('7 of Hearts', 1)}${drawn('8 of Hearts', 5)}` });
  rig.press('Mod-a');
  rig.press('Backspace');
  await vi.waitFor(() => expect(rig.notices.join()).toContain('2 cards go back into Hearts'), { timeout: 3000 });
});

test('a new deck can be drawn from as it comes', async () => {
  const rig = await openRig({ [ENTRY]: '' });
  await openForm(rig);
  rig.click('A deck of your own…');
  rig.type('Omens\n');
  await vi.waitFor(() => expect(rig.core.journal.path).toBe('tables/Omens.md'));
  await rig.core.journal.open(ENTRY, 'end');
  await openForm(rig, 'omens');
  await vi.waitFor(() => expect(rig.read('Decks')).toBe('Omens 3 left'));
});

test('an entry that ends in a draw is still drawn when it is turned back to', async () => {
  const rig = await openRig({ [ENTRY]: drawn('7 of Hearts', 1), 'notes/Mill.md': 'Flour.' });
  const { journal } = rig.core;
  await journal.open('notes/Mill.md');
  await journal.open(ENTRY);
  expect(journal.view.contentDOM.querySelectorAll('.cm-mark')).toHaveLength(1);
});

test('a reworded deck is still known once every card has been shuffled back', async () => {
  const entry = '> **Draw:** Birds (2 left) → **Wren**\n\n> **Shuffle:** Birds\n\n';
  await panelSays(await openRig({ [ENTRY]: entry, 'tables/Omens.md': BIRDS }), 'Fowl 3 left');
});
