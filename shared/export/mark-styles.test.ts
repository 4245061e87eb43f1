import { expect, test } from 'vitest';
import { markOn } from '../testing/campaigns.ts';
import { showOwned } from '../game/mark-rows.ts';
import { asAnswer, markMarkdown } from './mark-styles.ts';

test.each([
  ['> **Oracle:** (4d6, likely: 2 3 5 6) → **Yes**', '> **Oracle:** **Yes**'],
  [
    '> **Task:** Cross the yard (Points: Strong; happens: it takes time) → **Success**',
    '> **Task:** Cross the yard (happens: it takes time) → **Success**',
  ],
])('the answer of %s is %s', (line, answer) => {
  expect(markMarkdown(asAnswer(showOwned(markOn(line))))).toBe(answer);
});
