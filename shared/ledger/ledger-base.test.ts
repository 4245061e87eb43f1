/** The ledger and the grammar with a game of one kind of mark, which they have never heard of. */
import fc from 'fast-check';
import { expect, test } from 'vitest';
import { readLayout } from '../markdown/layout.ts';
import { grammarOf } from '../marks/grammar.ts';
import type { MarkBase, MarkKind } from '../marks/kind.ts';
import { scanWith } from '../marks/scan.ts';
import { LedgerBase } from './ledger.ts';
import { EMPTY_SUMMARY } from './summary.ts';

type Score = MarkBase & { kind: 'score'; points: number };
type Total = { total: number };

let folds = 0;
const score: MarkKind<Score, Total> = {
  kind: 'score',
  form: 'quote',
  labels: ['Score'],
  example: '> **Score:** 1',
  read: ({ subject }) => ({ kind: 'score', points: Number(subject) }),
  write: ({ points }) => ({ label: 'Score', subject: String(points) }),
  show: ({ points }) => ({ role: 'change', label: 'Score', subject: String(points) }),
  fold(state, { points }) {
    folds++;
    state.total += points;
  },
};

const grammar = grammarOf<Score, Total>([score]);
const summaryOf = (text: string) => ({ ...EMPTY_SUMMARY, ...scanWith(grammar, text, readLayout(text)) });
const day = (number: number) => `journal/${number} Day.md`;

function ledgerOf(entries: string[]) {
  const ledger = new LedgerBase(grammar, () => ({ total: 0 }));
  for (const [index, text] of entries.entries()) ledger.set(day(index + 1), summaryOf(text));
  return ledger;
}

function foldsOf(act: () => unknown): number {
  folds = 0;
  act();
  return folds;
}

test('only the kinds that it is given are marks', () => {
  const ledger = ledgerOf(['> **Score:** 2\n\n> **Fact:** Rain', '> **Score:** 3']);
  expect(ledger.latest()).toEqual({ total: 5 });
  expect(ledger.counted()).toHaveLength(2);
});

test('a replay shows the state on both sides of each wanted mark, and leaves out copies and unknown owners', () => {
  const stamped = '> **Score:** 2 <!-- 2025-01-01T10:00:00.000Z -->';
  const ledger = ledgerOf([
    stamped,
    stamped,
    '> **Score:** [[No one]]: 7',
    '> **Score:** [[Wren]]: 100',
    '> **Score:** 3',
  ]);
  ledger.set('characters/Wren.md');
  const seen: number[] = [];
  const see = (_, { total }) => seen.push(total);
  ledger.replay({ kinds: ['score'], owner: null }, { before: see, after: see });
  expect(seen).toEqual([0, 2, 2, 5]);
  expect(ledger.marksOf('score').map(({ points }) => points)).toEqual([2, 100, 3]);
  expect(ledger.latest().total).toBe(105);
});

test('a long fold pauses on its way, and folds no page twice', async () => {
  const ledger = ledgerOf(Array(900).fill('> **Score:** 1'));
  const pauses: number[] = [];
  folds = 0;
  await ledger.foldInTurns(async () => pauses.push(folds));
  expect(pauses).toEqual([250, 500, 750]);
  expect([ledger.latest().total, folds]).toEqual([900, 900]);
});

test('a page that is read again with the same marks folds nothing, and one whose mark has moved does', () => {
  const ledger = ledgerOf(Array(100).fill('> **Score:** 1'));
  const state = ledger.latest();
  ledger.set(day(1), summaryOf('> **Score:** 1\n\nMore words.'));
  expect(ledger.latest()).toBe(state);
  ledger.set(day(1), summaryOf('More words.\n\n> **Score:** 1'));
  expect(foldsOf(() => ledger.latest())).toBe(100);
});

test('turning back through a long journal folds a few pages for each entry', () => {
  const ledger = ledgerOf(Array(5000).fill('> **Score:** 1'));
  ledger.latest();
  const turnBack = () => {
    for (let number = 5000; number > 4500; number--) expect(ledger.stateAfter(day(number)).total).toBe(number);
  };
  expect(foldsOf(turnBack) / 500).toBeLessThan(20);
});

test('however the journal grows, a change near its end does not fold it from the start', () => {
  const ledger = ledgerOf(Array(1000).fill('> **Score:** 1'));
  ledger.latest();
  for (let number = 1001; number <= 1040; number++) {
    ledger.set(day(number), summaryOf('> **Score:** 1'));
    ledger.latest();
    ledger.set(day(number - 10), summaryOf('> **Score:** 2'));
    expect(foldsOf(() => ledger.latest())).toBeLessThan(150);
  }
});

test('in a long journal, every entry has the total of those up to it, whatever was asked or changed before', () => {
  const step = fc.tuple(fc.integer({ min: 1, max: 600 }), fc.option(fc.nat(3), { freq: 2 }));
  fc.assert(
    fc.property(fc.array(step, { minLength: 20, maxLength: 60 }), (steps) => {
      const points = Array(600).fill(1);
      const ledger = ledgerOf(points.map((each) => `> **Score:** ${each}`));
      for (const [number, changed] of steps) {
        if (changed !== null) ledger.set(day(number), summaryOf(`> **Score:** ${(points[number - 1] = changed)}`));
        else expect(ledger.stateAfter(day(number)).total).toBe(points.slice(0, number).reduce((a, b) => a + b));
      }
    }),
    { numRuns: 20 },
  );
});

test.each([
  ['Prose.\n> **Score:** 1\nMore.', false],
  ['\n> **Score:** 2\n', true],
  ['%%\n> **Score:** 1\n%%', true],
  ['\n> **Score:** 1\n- > **Score:** 1', true],
])('whether %j is another revision of its page: %s', (text, isAnother) => {
  const ledger = ledgerOf(['\n> **Score:** 1\n']);
  const { revision } = ledger;
  ledger.set(day(1), summaryOf(text));
  expect(ledger.revision !== revision).toBe(isAnother);
});
