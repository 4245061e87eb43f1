import { expect, test } from 'vitest';
import { openBook } from '../export/book.ts';
import { usualOptions } from '../export/options.ts';
import { ledgerOf } from '../testing/campaigns.ts';

const front = (line: string) => `---\nsortes: 1\n${line}\n---\n`;
const said = (line: string) =>
  ledgerOf({ 'campaign.md': front(line) })
    .problems()
    .map(({ message }) => message);

test.each([
  ['calendar: erth', 'Write “calendar: earth”'],
  ['calendar: Gregorain', 'Write “calendar: earth”'],
  ['calendar: Earth calendar', 'Write “calendar: earth”'],
  ['calendar: dyas', 'Write “calendar: days”'],
  ['calendar: Thaw 30, Sowing 31', '“months:”'],
  ['calendar: {Thaw: 30, Sowing: 31}', '“months:”'],
  ['calendar: {mnths: {Thaw: 30}}', 'no “mnths”'],
  ['calendar: true', '“earth”, “days”'],
  ['calendar: off', 'below “systems:”'],
  ['cards: false', 'below “systems:”'],
  ['cards: on', 'deck, jokers, reversals'],
  ['cards: tarrot', '“deck: Tarot”'],
  ['cards: Playing cards', '“deck: Playing cards”'],
  ['cards: [jokers]', 'deck, jokers, reversals'],
  ['cards: deck Tarot', 'deck, jokers, reversals'],
  ['cards: {dek: Tarot}', 'no setting “dek”'],
  ['party: {oder: [Ilse]}', 'no setting “oder”'],
  ['party:\n  - away: Ilse', 'order, away'],
  ['cover: mill.pgn', 'PNG'],
  ['cover: images/mill', 'PNG'],
  ['cover: "![[mill]]"', 'PNG'],
])('%j is a try at the setting, and is told how to mend it', (line, advice) => {
  expect(said(line)).toEqual([expect.stringContaining(advice)]);
});

test.each([
  'calendar: earth',
  'calendar: Harptos',
  'calendar: Mars',
  'calendar: Harptos 1492',
  'calendar: the days are long here',
  'calendar: {year: 1492, era: DR}',
  'cards: my old tarot',
  'cards: {back: red}',
  'party: the Wolves',
  'party: away at sea',
  'party: {leader: Ilse}',
  'cover: a red book',
  'cover: Merchant/spy',
  'cover: Dr.Vane',
  'cover: images/mill.png',
  'cover:',
])('%j is left in peace', (line) => {
  expect(said(line)).toEqual([]);
});

test.each(['mill.pgn', 'mill.png'])('an export says that it has gone without the cover %s', async (name) => {
  const read = async (path: string) => ({ path, size: 0, modified: 0, text: front(`cover: ${name}`) });
  const context = { image: () => ({ fault: 'it is not in the campaign' }), pause: async () => {} };
  const { notes } = await openBook({ name: 'Book', paths: ['campaign.md'], read }, usualOptions(), context);
  expect([...notes]).toEqual([expect.stringContaining(name)]);
});
