import { expect, test } from 'vitest';
import { BUILT_IN } from './built-in.ts';
import { PACK_NAMES, PACKS, PLAYING_CARDS, TAROT, type Pack } from './card.ts';
import { cardsNamed, wayUp } from './spelling.ts';

const names = (typed: string, pack: Pack = PLAYING_CARDS) => cardsNamed(pack, typed).map(({ name }) => name);

test('every card is found by its own name alone', () => {
  for (const pack of PACK_NAMES) for (const { name } of PACKS[pack]) expect(names(name, pack)).toEqual([name]);
});

test('one card, as players spell it', () => {
  const sevens = [
    '7 of Hearts',
    'seven of hearts',
    '7H',
    '7h',
    '7♥',
    '7 ♥️',
    '♡7',
    'H7',
    'Hearts 7',
    'The Seven of Hearts.',
    '7-H',
    '7 heart',
    'seven-of-hearts',
  ];
  for (const typed of sevens) expect(names(typed), typed).toEqual(['7 of Hearts']);
  expect(
    ['AS', 'A♠', '1 of spades', '10D', 'TD', 'Knave of clubs', '12♣', 'K of D'].flatMap((typed) => names(typed)),
  ).toEqual([
    ...Array(3).fill('Ace of Spades'),
    '10 of Diamonds',
    '10 of Diamonds',
    'Jack of Clubs',
    'Queen of Clubs',
    'King of Diamonds',
  ]);
});

test('ranks, suits, colours, ranges and lists', () => {
  const sizes = {
    4: ['Any 7', '7', 'Sevens', 'any 7s', 'Sixes', 'Aces', 'A', 'a king', '7’s'],
    13: ['Hearts', '♥', 'any heart', 'a heart', 'All Spades', 'Heart'],
    12: ['Face cards', 'J, Q, K', 'J/Q/K', 'Jack to King', '2–4'],
    9: ['2-10 of Clubs', '2♣-10♣', '2-10C'],
    2: ['Red 7', 'Joker', 'Jokers', 'Jack or Queen of Hearts', '7H, 8S', 'Black aces', 'K-A ♠'],
    26: ['Hearts or Diamonds'],
    54: ['Any', 'Any other card', 'Otherwise'],
    0: ['7 of Herts', 'Wolf', '', '15', 'The Tower', 'of'],
  };
  for (const [size, spellings] of Object.entries(sizes)) {
    for (const typed of spellings) expect(names(typed), typed).toHaveLength(Number(size));
  }
});

test('tarot, by name or number and under the names of other packs', () => {
  for (const typed of ['tower', 'XVI', 'XVI. The Tower', '16 - The Tower', 'The Tower (XVI)', 'XVI: Tower']) {
    expect(names(typed, TAROT), typed).toEqual(['The Tower']);
  }
  const typed = ['Judgment', '0', 'XI Strength', 'Three of Coins', '3C', 'Knight of Staves'];
  expect(typed.flatMap((each) => names(each, TAROT))).toEqual([
    'Judgement',
    'The Fool',
    'Strength',
    '3 of Pentacles',
    '3 of Cups',
    'Knight of Wands',
  ]);
  for (const each of ['The Tower (reversed)', 'Reversed The Tower', 'The Tower, rev.', 'The Tower (R)']) {
    expect(wayUp(each)).toEqual({ name: 'The Tower', reversed: true });
  }
});

test('a range of the major arcana is not its last card alone', () => {
  expect(names('I–III', TAROT)).toEqual(['The Magician', 'The High Priestess', 'The Empress']);
  expect(names('0 to XXI', TAROT)).toHaveLength(22);
  expect(names('1-5', TAROT)).toHaveLength(20);
});

test('the built-in decks have their sizes', () => {
  expect(BUILT_IN.map(({ cards }) => cards.length)).toEqual([54, 78, 13, 13, 13, 13, 12, 40, 22, 56, 14, 14, 14, 14]);
});
