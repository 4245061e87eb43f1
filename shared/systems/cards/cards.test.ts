import fc from 'fast-check';
import { expect, test } from 'vitest';
import { withFaces } from '../../dice/source.ts';
import { exported } from '../../export/testing/exported.ts';
import { printMark, scanPage } from '../../game/marks.ts';
import { amendMove, findMove, playMove, type Attempt } from '../../game/moves.ts';
import { summarise } from '../../game/summary.ts';
import { anyWords, ledgerOf, markOn } from '../../testing/campaigns.ts';
import { cardsLeft, drawCards, drawForMove, drawnLater } from './draw.ts';
import { isHeld, pileOf } from './state.ts';
import { decksOf } from './testing/decks.ts';

const ledgerAfter = (...lines: string[]) =>
  ledgerOf({
    'campaign.md': '---\ncards: { jokers: false }\n---\n',
    'characters/Ilse.md': '',
    'journal/1.md': lines.join('\n'),
  });

test('draws, hands, shuffles and undo never lose or double a card', () => {
  const decks = decksOf(
    { 'tables/Omens.md': '- Crow\n- Crow\n- Crow\n- A well: dry, deep\n- 7H' },
    { reversals: true },
  );
  const names = ['Hearts', 'Omens', 'Cups'];
  const acts = [
    'draw',
    'draw',
    'deal',
    'Kept',
    'Played',
    'Discarded',
    'Put back',
    'discards',
    'shuffle',
    'undo',
  ] as const;
  const step = fc.tuple(
    fc.constantFrom(...acts),
    fc.constantFrom(...names),
    fc.nat(1000),
    fc.constantFrom(undefined, 'Ilse'),
  );
  fc.assert(
    fc.property(fc.array(step, { maxLength: 40, size: 'max' }), (steps) => {
      type Real = Record<'deck' | 'held' | 'discards', string[]>;
      const whole = (deck: string): Real => ({
        deck: decks.get(deck).cards.map(({ name }) => name),
        held: [],
        discards: [],
      });
      // Real cards are moved by hand beside the text, and undo goes back to how both stood.
      const history = [{ text: '', table: Object.fromEntries(names.map((name) => [name, whole(name)])) }];
      let state = ledgerAfter().latest();
      for (const [act, deck, chance, owner] of steps) {
        const { text, table } = structuredClone(history.at(-1)!);
        const real = table[deck]!;
        const move = (name: string, from: string[], to: string[]) => {
          expect(from).toContain(name);
          to.push(...from.splice(from.indexOf(name), 1));
        };
        const write = (...marks: Parameters<typeof printMark>[0][]) =>
          history.push({ text: [text, ...marks.map((mark) => printMark({ ...mark, owner }))].join('\n'), table });
        if (act === 'undo') history.splice(Math.max(1, history.length - 1));
        else if (act === 'draw' || act === 'deal') {
          const drawing = { deck, count: 1 + (chance % 4), kept: act === 'deal' };
          const draw = () => drawCards(decks, state, (sides) => 1 + (chance % sides), drawing);
          if (real.deck.length < drawing.count) expect(draw).toThrow('left');
          else {
            const marks = draw();
            for (const { name } of marks.flatMap(({ cards }) => cards))
              move(name, real.deck, drawing.kept ? real.held : real.discards);
            expect(marks.at(-1)!.left).toBe(real.deck.length);
            write(...marks);
          }
        } else if (act === 'shuffle' || act === 'discards') {
          real.deck.push(...real.discards.splice(0), ...(act === 'shuffle' ? real.held.splice(0) : []));
          write({ kind: 'shuffle', deck, ...(act === 'discards' && { how: act }) } as never);
        } else {
          const from = act === 'Kept' ? real.discards : real.held;
          const name = from[chance % from.length];
          if (!name) continue;
          move(name, from, act === 'Kept' ? real.held : act === 'Put back' ? real.deck : real.discards);
          write({ kind: 'card', deck, cards: [{ name }], fate: act } as never);
        }
        const ledger = ledgerAfter(history.at(-1)!.text);
        state = ledger.latest();
        expect(ledger.problems()).toEqual([]);
        const { taken } = pileOf(state, deck);
        const found = [cardsLeft(decks.get(deck), state), taken.filter(isHeld), taken.filter((card) => !isHeld(card))];
        const expected = Object.values(history.at(-1)!.table[deck]!);
        expect(found.map((cards) => cards.map(({ name }) => name).sort())).toEqual(
          expected.map((cards) => [...cards].sort()),
        );
      }
    }),
    { numRuns: 40 },
  );
});

test('a player’s words stay words in every line', () => {
  fc.assert(
    fc.property(anyWords, anyWords, anyWords, (words, name, prompt) => {
      const [deck, cards] = [`My ${words}`, [{ name }]];
      for (const mark of [
        { kind: 'draw', deck, cards, left: 1200, prompt },
        { kind: 'inline draw', deck, cards, left: 0, kept: true, prompt, words },
        { kind: 'card', deck, cards, fate: 'Put back' },
        { kind: 'shuffle', deck },
        { kind: 'shuffle', deck, how: 'discards' },
      ]) {
        const stamped = { ...mark, stamp: '2027-01-02T20:14:05.120Z' };
        expect(scanPage(printMark(stamped)).marks.map((found) => found.mark)).toEqual([stamped]);
      }
    }),
  );
});

test('lines typed by hand may be loose', () => {
  const tidied = (line: string) => printMark(markOn(line));
  expect(tidied('> **draw:** playing cards -> 7h, queen of spades.')).toBe(
    '> **Draw:** Playing cards → **7 of Hearts, Queen of Spades**',
  );
  expect(tidied('> **Draw:** tarot (77 cards left) → tower, reversed: Ruin')).toBe(
    '> **Draw:** Tarot (77 left) → **The Tower (reversed): Ruin**',
  );
  expect(tidied('> **Shuffle:** playing cards.')).toBe('> **Shuffle:** Playing cards');
  expect(tidied('> **Shuffle:** Tarot (the discards)')).toBe('> **Shuffle:** Tarot (discards)');
});

test('a card that is drawn twice, or played from the deck, is a problem and changes nothing', () => {
  const ledger = ledgerAfter(
    '> **Draw:** [[Ilse]]: Playing cards (kept) → 7H',
    '> **Draw:** Playing cards → seven of hearts',
    '> **Card:** 8H (Playing cards) → Played',
    '> **Draw:** Playing cards → 8 of Herts',
  );
  expect(ledger.problems().map(({ message }) => message)).toEqual([
    '“7 of Hearts” has gone already, and is in Ilse’s hand. Draw again here, or shuffle above this line.',
    '“8 of Hearts” is still in Playing cards at this line. It must be drawn first.',
    '“8 of Herts” is no card of Playing cards.',
  ]);
  expect(pileOf(ledger.latest(), 'Playing cards').taken).toHaveLength(1);
});

test('a draw further up passes over what is drawn below it, until the next shuffle', () => {
  const lines = [
    '> **Draw:** Hearts → AH',
    '> **Draw:** Hearts → 2H',
    '> **Shuffle:** Hearts',
    '> **Draw:** Hearts → 3H',
  ];
  const ledger = ledgerAfter(...lines);
  const state = ledger.stateBefore({ page: 'journal/1.md', line: 2 });
  const spokenFor = drawnLater(
    ledger.counted().map(({ mark }) => mark),
    'Hearts',
    pileOf(state, 'Hearts').marks,
  );
  expect(drawCards(decksOf(), state, () => 1, { deck: 'Hearts', spokenFor })[0]!.cards).toEqual([
    { name: '3 of Hearts' },
  ]);
});

test('a move draws cards apart from its dice, keeps them when it is amended, and shuffles a deck that runs out', () => {
  const game =
    '## Scry\n\nRoll: d6\n\n| When | Outcome | Then |\n|-|-|-|\n| 4+ | Clear | draw 2 cards from Omens |\n| otherwise | Dim | draw a card |';
  const ledger = ledgerOf({ 'games/G.md': game, 'journal/1.md': '> **Draw:** Omens (1 left) → **Crow**' });
  const decks = decksOf({ 'tables/Omens.md': '- Crow\n- Well' });
  const attempt = (face: number): Attempt => ({
    games: ledger.games,
    state: ledger.latest(),
    directory: ledger.directory,
    move: findMove(ledger.games, 'Scry')!,
    who: null,
    deal: (state, drawing) => drawForMove(decks, state, () => face, drawing),
  });
  const play = (faces: number[]) => withFaces(faces, (dice) => playMove(attempt(2), dice));
  expect(play([1]).slice(1).map(printMark)).toEqual(['> **Draw:** Playing cards (51 left) → **2 of Hearts**']);
  const [mark, ...brought] = play([6]);
  expect(brought.map(printMark)).toEqual([
    '> **Shuffle:** Omens (discards)',
    '> **Draw:** Omens (1 left) → **Well**',
    '> **Draw:** Omens (0 left) → **Crow**',
  ]);
  expect(amendMove(attempt(1), { mark, brought }, () => 1).slice(1)).toEqual(brought);
});

test('an old journal’s lines stay prose until a card is surely drawn', async () => {
  const old = '> **Draw:** Tarot → The Tower\n\n> **Card:** The queen\n\n> **Shuffle:** Omens';
  const ledger = ledgerOf({ 'journal/2.md': old });
  const decks = () => [...ledger.latest().piles.values()].map(({ name, taken }) => `${name} ${taken.length}`);
  expect([decks(), ledger.problems()]).toEqual([[], []]);
  expect(await exported({ 'journal/2.md': old }, { style: 'story' })).toContain(old);

  const text = '> **Draw:** Omens (4 left) → **Crow**';
  ledger.set('journal/1.md', summarise({ path: 'journal/1.md', text }));
  expect(decks()).toEqual(['Tarot 1', 'Omens 0']);
  expect(await exported({ 'journal/1.md': text, 'journal/2.md': old }, { style: 'story' })).not.toContain('Shuffle');
  ledger.delete('journal/1.md');
  expect(decks()).toEqual([]);
});

test('a book counts an unstamped line as the ledger does, wherever the sure draw stands', async () => {
  const [unsure, sure] = ['Dusk.\n\n> **Shuffle:** Tarot', '> **Draw:** Tarot (77 left) → **Death**'];
  expect(await exported({ 'journal/1.md': unsure, 'journal/2.md': sure }, { style: 'story' })).not.toContain('Shuffle');
  const second = await exported({ 'journal/1.md': sure, 'journal/2.md': unsure }, { style: 'story', from: 2 });
  expect(second).toContain('Dusk.');
  expect(second).not.toContain('Shuffle');
});

test('a book draws each card, or the player’s own image of it', async () => {
  const text =
    '> **Draw:** Tarot (77 left) → **The Tower (reversed)**\n\n> **Draw:** Omens (1 left, ![[images/crow.png]]) → **Crow**';
  const html = await exported({ 'journal/1.md': text }, { style: 'full', format: 'html' });
  expect(html).toMatch(/aria-label="The Tower \(reversed\)"><svg .*rotate\(180.*XVI/);
  expect(html).toContain('aria-label="Crow"><img src="images/1.png"');
});
