import { expect, test } from 'vitest';
import { typedRows } from '#shared/tables/edit.ts';
import { readPage } from '#shared/tables/read/page.ts';
import { edited, fromPaste, pageOf, reread, unplaced, type Offered } from './offered.ts';

const rowsOf = ({ tables }: Offered) => typedRows(tables[0]!).map(({ results }) => results.join(' | '));

test('changed, removed and added rows outlast a change of heading', () => {
  let offered = reread(fromPaste('Beast\tMood\nRat\tshy\nElk\tproud\nOwl\tsly'), 0, { heading: false });
  offered = edited(offered, 0, 1, { range: '2', results: ['Black rat, shy'] });
  offered = edited(offered, 0, 2, null);
  offered = edited(offered, 0, 3, { range: '', results: ['Fox'] });
  expect(rowsOf(reread(offered, 0, { heading: true }))).toEqual(['Black rat | shy', 'Owl | sly', 'Fox | ']);
});

test('a changed row outlasts a change of roll, there and back', () => {
  const pasted = fromPaste('1-2 Rat\n3 Elk\n4 Owl');
  const { roll, rolls } = pasted.tables[0]!.reading!;
  const even = reread(edited(pasted, 0, 1, { range: '3', results: ['Great elk'] }), 0, { roll: rolls.at(-1) });
  expect(rowsOf(even)).toEqual(['1-2 Rat', '3 Great elk', '4 Owl']);
  const back = reread(edited(even, 0, 2, { range: '3', results: ['4 Barn owl'] }), 0, { roll });
  expect(rowsOf(back)).toEqual(['Rat', 'Great elk', 'Barn owl']);
});

test('a change to a row that becomes the heading is counted, and comes back with the row', () => {
  const plain = reread(fromPaste('Beast\tMood\nRat\tshy\nElk\tproud'), 0, { heading: false });
  const headed = reread(edited(plain, 0, 0, { range: '1', results: ['Boar, Mood'] }), 0, { heading: true });
  expect([rowsOf(headed), unplaced(headed)]).toEqual([['Rat | shy', 'Elk | proud'], 1]);
  const again = reread(headed, 0, { heading: false });
  expect([rowsOf(again)[0], unplaced(again)]).toEqual(['Boar, Mood', 0]);
});

test.each(['## Omens', 'Omens'])('a pasted list under %j and two paragraphs is a table, on its page too', (title) => {
  const offered = fromPaste(`${title}\n\nThe fen is full of signs.\n\nFew are good.\n\n- A crow\n- A bell\n- Smoke`);
  const tables = readPage(pageOf(offered) ?? '', 'Omens');
  expect(tables.map(({ rows }) => rows.map(({ text }) => text))).toEqual([['A crow', 'A bell', 'Smoke']]);
  if (offered.markdown) expect(pageOf(offered)).toContain('Few are good.');
});
