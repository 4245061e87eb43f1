import { expect, test } from 'vitest';
import { printMark } from '../../game/marks.ts';
import { Catalogue } from '../../tables/catalogue.ts';
import { readPage } from '../../tables/read/page.ts';
import { readSource } from '../../tables/read/source.ts';
import { writeTables } from '../../tables/write.ts';
import { ledgerOf } from '../../testing/campaigns.ts';
import { Decks } from './decks.ts';
import { drawCards, type Drawing } from './draw.ts';
import { cardSettings } from './settings.ts';
import { decksOf, grid } from './testing/decks.ts';

const stateAfter = (text = '') => ledgerOf({ 'journal/1.md': text }).latest();
const held = (decks: Decks, deck: string) => decks.get(deck).cards.map(({ name }) => name);
const draw = (decks: Decks, drawing: Drawing, text = '', face = 1) =>
  drawCards(decks, stateAfter(text), () => face, drawing);
const prompts = (decks: Decks, typed: string, deck = 'Playing cards') =>
  draw(decks, { deck, typed }).map(({ prompt }) => prompt);

test('the most exact row gives the prompt, wherever it stands', () => {
  const decks = decksOf({
    'tables/P.md': grid(
      'Card | Prompt',
      'Any | any',
      'Hearts | suit',
      'Any 7 | rank',
      '7♥ | **card**',
      '7 of Herts | typo',
    ),
  });
  expect(prompts(decks, '7H 7S 2H 2S')).toEqual(['card', 'rank', 'suit', 'any']);
  expect(decks.get('playing cards').problems).toEqual(['In “P”, “7 of Herts” names no card of Playing cards.']);
  expect(prompts(decks, '7 of Cups', 'Tarot')).toEqual([undefined]);
});

test('prompts by bare ranks: under a suit’s heading, in a column for each suit, or amid prose', () => {
  const ranks = (word: string) =>
    grid('Card | Prompt', ...'A 2 3 4 5 6 7 8 9 10 J Q K'.split(' ').map((rank) => `${rank} | ${word} ${rank}`));
  const headed = decksOf({
    'tables/P.md': `## Hearts: people\n\n${ranks('who')}\n\n## ♠\n\nOne.\n\nTwo.\n\n${ranks('where')}`,
  });
  expect(prompts(headed, 'AH, 10H, KS, 2D')).toEqual(['who A', 'who 10', 'where K', undefined]);
  expect(headed.catalogue.tables.flatMap(({ problems }) => problems)).toEqual([]);
  const columns = decksOf({ 'tables/P.md': grid('Card | Hearts | Spades', 'A | a | b', '2 | c | d') });
  expect(prompts(columns, 'AH AS 2H 2S 2C')).toEqual(['a', 'b', 'c', 'd', undefined]);
  const numbers = decksOf({ 'tables/P.md': grid('Card | Prompt', '1-5 | low', '6-10 | high', '11-13 | face') });
  expect(prompts(numbers, 'AH 7S QD')).toEqual(['low', 'high', 'face']);
});

test('a reversed card has its own row or column, or else the usual prompt', () => {
  const decks = decksOf(
    {
      'tables/A.md': grid('Card | Upright | Reversed', 'The Fool | a leap | a fall'),
      'tables/B.md': grid('Card | Meaning', 'Death | an end', 'Death reversed | a delay', 'Cups | water'),
    },
    { reversals: true },
  );
  const typed = 'Death, 2 of Cups reversed';
  expect(prompts(decks, typed, 'Tarot')).toEqual(['an end', 'water']);
  expect(prompts(decks, 'Death, reversed', 'Tarot')).toEqual(['a delay']);
  expect(prompts(decks, 'fool', 'Tarot')).toEqual(['a leap']);
  const faces = [1, 2];
  expect(drawCards(decks, stateAfter(), () => faces.shift()!, { deck: 'major arcana' }).map(printMark)).toEqual([
    '> **Draw:** Major Arcana (21 left) → **The Fool (reversed): a fall**',
  ]);
});

test('a prompt rolls what it calls for, and one in the library waits to be asked for', () => {
  const decks = decksOf({
    '~library/Hunt.md': grid('Card | Prompt', 'Spades | {d6} {Beasts}'),
    'tables/Beasts.md': '- wolves\n- crows',
  });
  expect(draw(decks, { deck: 'Hunt' }, '', 2)).toMatchObject([
    { cards: [{ name: '2 of Spades' }], prompt: '2 crows', left: 12 },
  ]);
  expect(prompts(decks, '2S')).toEqual([undefined]);
});

test('any table is a deck, with a card for each row', () => {
  const decks = decksOf({
    'tables/Few.md': '- Ace of Hearts\n- 2 of Hearts\n- 3 of Hearts\n- King of Hearts\n- 2 of Spades',
    'tables/Words.md': '- King\n- Sun\n- Red\n- Red\n- Storm (weight 2)',
    'tables/Ranges.md': grid('d100 | Result', '1-90 | Rain', '91-100 | Snow'),
    'tables/Part.md': grid('Card', 'Face cards of Hearts', 'KH', 'KH', 'Jokers'),
    'tables/Huge.md': grid('Card | Copies', 'Crow | 999999999'),
  });
  expect(held(decks, 'Few')).toEqual(['Ace of Hearts', '2 of Hearts', '3 of Hearts', 'King of Hearts', '2 of Spades']);
  expect(held(decks, 'Words')).toEqual(['King', 'Sun', 'Red', 'Red', 'Storm', 'Storm']);
  expect(held(decks, 'Ranges')).toEqual(['Rain', 'Snow']);
  expect(held(decks, 'Part').join()).toBe(
    'Jack of Hearts,Queen of Hearts,King of Hearts,King of Hearts,Red Joker,Black Joker',
  );
  expect(() => decks.get('Huge')).toThrow('at most 10,000 cards');
  expect(() => decks.get('Nothing')).toThrow('No deck or table is called “Nothing”');
  expect([decks, decksOf({}, { jokers: true })].map((each) => held(each, 'Playing cards').length)).toEqual([52, 54]);
});

test('a card of the player’s own has twins, a prompt and an image', () => {
  const omens = grid(
    'Card | Copies | Prompt | Image',
    'Crow | 2 | Who watches? | ![](../images/a%20crow.png)',
    'Well | | What fell? | well.png',
    'Death | | Whose? | ',
  );
  const decks = decksOf({ 'tables/Omens.md': omens });
  const lines = draw(decks, { deck: 'omens', count: 4 }).map(printMark);
  expect(lines).toEqual([
    '> **Draw:** Omens (3 left, ![[images/a crow.png]]) → **Crow: Who watches?**',
    '> **Draw:** Omens (2 left, ![[images/a crow.png]]) → **Crow: Who watches?**',
    '> **Draw:** Omens (1 left, ![[images/well.png]]) → **Well: What fell?**',
    '> **Draw:** Omens (0 left) → **Death: Whose?**',
  ]);
  expect(() => draw(decks, { deck: 'Omens' }, lines.join('\n'))).toThrow('“Omens” has no cards left');
  expect(prompts(decks, 'Death', 'Tarot')).toEqual([undefined]);
});

test('real cards are typed, and one that has gone is refused', () => {
  const above =
    '> **Draw:** Playing cards (51 left) → **7 of Hearts**\n> **Draw:** Playing cards (50 left, kept) → **2 of Clubs**';
  const real = (typed: string) => draw(decksOf({}, { jokers: true }), { deck: 'Playing cards', typed }, above);
  expect(real('queen of spades, joker and joker').map(({ cards, left }) => [cards[0]!.name, left])).toEqual([
    ['Queen of Spades', 51],
    ['Red Joker', 50],
    ['Black Joker', 49],
  ]);
  expect(() => real('7♥')).toThrow('“7 of Hearts” has gone already, and is among the discards.');
  expect(() => real('2c')).toThrow('is in your hand');
  expect(() => real('3c 3c')).toThrow('twice');
  expect(() => real('7 of Herts')).toThrow('“7 of Herts” is no card of Playing cards.');
  expect(() => real('Hearts')).toThrow('no card');
});

test('a title that only mentions a suit does not narrow its rows', () => {
  const decks = decksOf({
    'tables/The Heart of the Wood.md': grid('Card | Prompt', '7 | seven'),
    'tables/Broken Hearts.md': grid('Card | Prompt', 'Any 8 | eight', 'Clubs | club'),
  });
  expect(prompts(decks, '7S 8S')).toEqual(['seven', 'eight']);
});

test('a deck whose table is renamed goes on where it was', () => {
  const set = {
    name: 'Signs',
    path: 'tables/Signs.md',
    aliases: ['Omens'],
    tables: readPage('- Crow\n- Well', 'Signs'),
  };
  const decks = new Decks(new Catalogue([set]), cardSettings.defaults);
  for (const deck of ['Signs', 'Omens']) {
    expect(draw(decks, { deck }, '> **Draw:** Omens (1 left) → **Crow**').map(printMark)).toEqual([
      '> **Draw:** Omens (0 left) → **Well**',
    ]);
  }
});

test('prompts that are imported from a spreadsheet still find their cards', () => {
  const { tables } = readSource('Card;Prompt\r\nA;ace\r\n2;two\r\n3;three\r\n4;four\r\nK;king\r\n', 'P.csv');
  expect(prompts(decksOf({ 'tables/P.md': writeTables(tables, 'P') }), 'AH 3S KD')).toEqual(['ace', 'three', 'king']);
});

test('the face cards and the number cards make a whole pack between them', () => {
  const decks = decksOf();
  expect([...held(decks, 'Face cards'), ...held(decks, 'Number cards')].sort()).toEqual(
    held(decks, 'Playing cards').sort(),
  );
});

test('a real card of the player’s own is known by any words that no other has', () => {
  const decks = decksOf({ 'tables/Omens.md': '- The crow\n- The dry well\n- The deep well\n- Fire and ice, at once' });
  const names = (typed: string, deck = 'Omens') => draw(decks, { deck, typed }).map(({ cards }) => cards[0]!.name);
  expect(names('crow, dry well')).toEqual(['The crow', 'The dry well']);
  expect(names('Fire and ice, at once, deep and crow')).toEqual(['Fire and ice, at once', 'The deep well', 'The crow']);
  expect(() => names('well')).toThrow('“well” could be “The dry well” or “The deep well”.');
  expect(() => names('row')).toThrow('no card of Omens');
  expect(() => names('joker', 'Playing cards')).toThrow('Tick “With jokers”');
});

test('a row may say what its cards stand for, and “2s” is every 2 unless other rows have a suit’s letter', () => {
  const table = (...rows: string[]) => decksOf({ 'tables/P.md': grid('Card | Prompt', ...rows) });
  const glossed = table('Hearts (people) | a', 'Spades – the sea | b', 'Clubs: places | c', 'AS (death) | d');
  expect(prompts(glossed, '2H 2S 2C AS')).toEqual(['a', 'b', 'c', 'd']);
  expect(prompts(table('Aces | a', '2s | b', '9s, 10s | c', '3S | d'), '2H 10D 3H')).toEqual(['b', 'c', undefined]);
  expect(prompts(table('2s | a', '2h | b'), '2S 2H 2C')).toEqual(['a', 'b', undefined]);
  expect(held(table('Red: anger | a', 'Black: grief | b'), 'P')).toEqual(['Red: anger', 'Black: grief']);
});

test.each([
  [
    'a title above its header',
    ['My omens | |', ' | |', 'Card | Copies | Prompt', 'Crow | 2 | Who?', 'Well | 1 | Where?'],
  ],
  ['an empty header', [' | |', 'Card | Copies | Prompt', 'Crow | 2 | Who?', 'Well | 1 | Where?']],
  ['its copies first', ['Qty | Card | Prompt', '2 | Crow | Who?', '1 | Well | Where?']],
  ['its cards last', ['Prompt | Copies | Card', 'Who? | 2 | Crow', 'Where? | 1 | Well']],
  ['a row that totals them', ['Card | Copies | Prompt', 'Crow | 2 | Who?', 'Well | 1 | Where?', '**TOTAL:** | 3 |']],
  ['copies in other figures', ['Card | Copies | Prompt', 'Crow | ×２ | Who?', 'Well | 1.0 | Where?']],
])('a deck with %s holds the same cards', (_, [header = '', ...rows]) => {
  const decks = decksOf({ 'tables/Omens.md': grid(header, ...rows) });
  expect(held(decks, 'Omens')).toEqual(['Crow', 'Crow', 'Well']);
  expect(prompts(decks, 'Well', 'Omens')).toEqual(['Where?']);
  expect(decks.get('Omens').problems).toEqual([]);
});

test('a card may be called Sum', () => {
  const decks = decksOf({ 'tables/Omens.md': grid('Card | Copies', 'Crow | 2', 'Sum | 1') });
  expect(held(decks, 'Omens')).toEqual(['Crow', 'Crow', 'Sum']);
});

test('a card whose name only begins with Total stays, whatever its copies', () => {
  const decks = decksOf({ 'tables/Omens.md': grid('Card | Copies', 'Crow | 1', 'Well | 1', 'Total eclipse | 2') });
  expect(held(decks, 'Omens')).toEqual(['Crow', 'Well', 'Total eclipse', 'Total eclipse']);
});

test('copies that rise from 1 are no roll', () => {
  const decks = decksOf({ 'tables/Omens.md': grid('Count | Card', '1 | Crow', '2 | Well') });
  expect(held(decks, 'Omens')).toEqual(['Crow', 'Well', 'Well']);
});

test('copies are read whole, or said to be unread', () => {
  const rows = ['Crow | 1,200', 'Well | three', 'Gate | #DIV/0!', 'Mill | –'];
  const { cards, problems } = decksOf({ 'tables/Omens.md': grid('Card | Copies', ...rows) }).get('Omens');
  expect(cards).toHaveLength(1203);
  expect(problems).toEqual([
    'In “Omens”, “Well” has one copy, as “three” is no whole number.',
    'In “Omens”, “Gate” has one copy, as “#DIV/0!” is no whole number.',
  ]);
});
