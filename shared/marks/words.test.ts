import fc from 'fast-check';
import { expect, test } from 'vitest';
import { anyWords } from '../testing/campaigns.ts';
import { escapeTerm, escapeWords, mask, terms, words } from './words.ts';

test('any words come back as they went in', () => {
  fc.assert(
    fc.property(anyWords, (text) => {
      expect(words(mask(escapeWords(text)))).toBe(text);
    }),
    { numRuns: 3000 },
  );
});

test('any list of terms comes back as it went in', () => {
  fc.assert(
    fc.property(fc.array(anyWords), (list) => {
      expect(terms(mask(list.map(escapeTerm).join(', '))).map(words)).toEqual(list);
    }),
  );
});

test('masked words hold none of the punctuation that a mark is split on', () => {
  fc.assert(
    fc.property(anyWords, (text) => {
      expect(mask(escapeWords(text))).not.toMatch(/[→()*~<>]|^\[\[[^[\]]+\]\] ?:/);
    }),
    { numRuns: 3000 },
  );
});

test('a link stays a link, and ordinary punctuation stays bare', () => {
  expect(escapeWords('Has [[Mill (old)]] fallen, at last?')).toBe('Has [[Mill (old)]] fallen, at last?');
  expect(escapeWords('Fears [[100|100%]] of [[A B|A*B~]]')).toBe('Fears [[100|100%]] of [[A B|A*B~]]');
  expect(escapeWords('She sleeps in Room (2)')).toBe('She sleeps in Room \\(2\\)');
});
