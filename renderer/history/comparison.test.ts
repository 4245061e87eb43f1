import fc from 'fast-check';
import { expect, test } from 'vitest';
import { both, compare } from './comparison.ts';
import { legible } from './legible.ts';
import { when } from './when.ts';

const text = fc.array(fc.constantFrom('salt', 'road', ' ', '\n', '\n\n'), { maxLength: 60 }).map((all) => all.join(''));

test('a comparison shows each text whole', () => {
  fc.assert(
    fc.property(text, text, (left, right) => {
      fc.pre(left !== right);
      const side = (name: 'left' | 'right') =>
        compare(left, right)
          .flatMap((row) => (row.kind === 'different' ? row[name] : [row]))
          .map((piece) => piece.text)
          .join('');
      expect([side('left'), side('right')]).toEqual([left, right]);
    }),
  );
});

test('a comparison marks only the words that differ, and folds what is far from them', () => {
  const far = 'One.\n\nTwo.\n\nThree.\n\n';
  expect(compare(`${far}Near.\n\nThe red door.`, `${far}Near.\n\nThe blue door.`)).toMatchObject([
    { kind: 'folded', text: far },
    { kind: 'same', text: 'Near.\n\n' },
    {
      left: [{ own: false }, { text: 'red', own: true }, { own: false }],
      right: [{}, { text: 'blue', own: true }, {}],
    },
  ]);
});

test('keeping both gives each version of a paragraph its own, and the rest once', () => {
  expect(both('Start.\n\nRed.\n\nEnd.', 'Start.\n\nBlue.\n\nEnd.\n\nMore.')).toBe(
    'Start.\n\nRed.\n\nBlue.\n\nEnd.\n\nMore.\n',
  );
});

test('keeping both loses no line of either', () => {
  fc.assert(
    fc.property(text, text, (mine, theirs) => {
      expect(both(mine, theirs).split('\n')).toEqual(expect.arrayContaining(`${mine}\n${theirs}`.split('\n')));
    }),
  );
});

test('marks are compared without their stamps, and prose as it was typed', () => {
  const stamp = '<!-- 2027-01-02T20:14:05.120Z -->';
  expect(legible(`## Info: Dusk ${stamp}\n> **Roll:** 2d6 (4 3) → **7** ${stamp}\n> A **bold** quote`)).toBe(
    '## Info: Dusk\nRoll: 2d6 (4 3) → 7\n> A **bold** quote',
  );
});

test('a time is told by the calendar day', () => {
  const now = new Date(2027, 0, 2, 0, 30);
  const times = [new Date(2027, 0, 2, 0, 5), new Date(2027, 0, 1, 23, 50), new Date(2026, 11, 31, 9, 0)];
  expect(times.map((time) => when(time.getTime(), now))).toEqual([
    'Today, 00:05',
    'Yesterday, 23:50',
    '31 Dec 2026, 09:00',
  ]);
});
