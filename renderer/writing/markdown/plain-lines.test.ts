import { syntaxTree } from '@codemirror/language';
import { expect, test } from 'vitest';
import { marksField } from '../../core/text/marks-field.ts';
import { LONGEST_DRAWN } from '../../core/text/plain-lines.ts';
import { drawn, ROLL, stateOf } from './testing/pages.ts';

const long = (unit: string) => unit.repeat(LONGEST_DRAWN / unit.length + 1);

function nodesOf(text: string) {
  let count = 0;
  syntaxTree(stateOf(text)).iterate({ enter: () => void count++ });
  return count;
}

test.each([' ', '> ', '- ', '[a](', `${ROLL} `, '| a '])(
  'a long line of "%s" is not parsed, wherever it stands',
  (unit) => {
    for (const above of ['', 'Night.\n', 'Night.\n    ', '- Night.\n  ', '> Night.\n> ']) {
      expect(nodesOf(`${above}${long(unit)}*a*`)).toBeLessThan(9);
    }
  },
);

test.each(['> ', '- ', '1. > '])('nor is a line that opens a hundred of "%s"', (unit) => {
  const line = `${unit.repeat(100)}*a*`;
  expect(drawn(line).read).toBe(line);
});

test('the lines around a plain one are drawn, and so is one that is just short enough', () => {
  const line = long('*a* ').trim();
  expect(drawn(`*Night*\n${line}\n*Dawn*`).read).toBe(`Night\n${line}\nDawn`);
  expect(drawn(`*Night*\n    ${line}\n*Dawn*`).read).toBe(`Night\n    ${line}\nDawn`);
  expect(drawn(`*${'a'.repeat(LONGEST_DRAWN - 2)}*`).read).not.toContain('*');
});

test('on a plain line an aside is still private, and a roll still counts', () => {
  const text = `${long('rain ')}%%secret%% ${ROLL}`;
  expect(drawn(text).styled['md-aside']).toEqual(['%%secret%%']);
  expect(stateOf(text).field(marksField).marks).toHaveLength(1);
});
