import { expect, test } from 'vitest';
import { brief, briefs, lines, tablesIn } from '../testing/tables.ts';

test.each([
  [
    'a count beside the roll',
    'x.csv',
    'd3,Beast,No.\n1,Rat,2-12\n2,Elk,1-4\n3,Owl,1',
    'd3: 1 Rat, 2-12; 2 Elk, 1-4; 3 Owl, 1',
  ],
  ['a count before the roll', 'x.csv', 'No.,Beast,d6\n2-12,Rat,1-4\n1-4,Elk,5-6', 'd6: 1-4 2-12, Rat; 5-6 1-4, Elk'],
  ['a count with no roll', 'x.csv', 'No.,Beast\n2-12,Rat\n1-4,Elk\n1,Owl', 'd3: 1 2-12, Rat; 2 1-4, Elk; 3 1, Owl'],
  ['a weapon’s range', 'x.md', '|Arm|Range|\n|-|-|\n|Sling|30|\n|Bow|120|', 'd2: 1 Sling, 30; 2 Bow, 120'],
  ['dice over a column of numbers', 'x.csv', 'd2,Foe,d6 HP\n1,Rat,2\n2,Elk,6', 'd2: 1 Rat, 2; 2 Elk, 6'],
  ['a count that happens to rise', 'x.csv', 'd6,Beast,No.\n1-4,Rat,1\n5-6,Elk,2', 'd6: 1-4 Rat, 1; 5-6 Elk, 2'],
  ['lines numbered all alike', 'x.txt', '1. Tar\n1. Eels', 'd2: 1 Tar; 2 Eels'],
  ['years', 'x.csv', 'Year,Event\n412,Flood\n430,Fire', 'd2: 1 412, Flood; 2 430, Fire'],
  ['prices first', 'x.md', '|Cost|Ware|\n|-|-|\n|5|Rope|\n|20|Lamp|', 'd2: 1 5, Rope; 2 20, Lamp'],
  ['row numbers beside the roll', 'x.csv', '#,d6,Result\n1,1-4,Fog\n2,5-6,Sun', 'd6: 1-4 Fog; 5-6 Sun'],
  ['a result called Total', 'x.csv', 'd3,Eclipse\n1,None\n2,Partial\n3,Total', 'd3: 1 None; 2 Partial; 3 Total'],
  ['a weight in pounds', 'x.csv', 'Item,Weight\nRope,10 lb\nLamp,2 lb', 'd2: 1 Rope, 10 lb; 2 Lamp, 2 lb'],
  ['columns with no dice', 'x.md', '|Who|Says|\n|-|-|\n|nun|Hush|\n|cook|Eat|', 'd2: 1 nun, Hush; 2 cook, Eat'],
  ['a dash for a row that is not on the table', 'x.md', '|d2||\n|-|-|\n|1-2|Fog|\n|—|Sun|', 'd2: 1-2 Fog'],
  [
    'playing cards',
    'x.md',
    '- Ace of Cups\n- 2 of Cups\n- 3 of Cups\n- 2 of Rods',
    'd4: 1 Ace of Cups; 2 2 of Cups; 3 3 of Cups; 4 2 of Rods',
  ],
  ['counts', 'x.md', '- 1 cook\n- 2 mates\n- 3 hands\n- a pilot', 'd4: 1 1 cook; 2 2 mates; 3 3 hands; 4 a pilot'],
  [
    'counts in plain text',
    'x.txt',
    'Crew:\n2 mates\n3 hands\n4 boys\na pilot',
    'd4: 1 2 mates; 2 3 hands; 3 4 boys; 4 a pilot',
  ],
  ['spans that are counts', 'x.md', '- 1-4 rats\n- 2-8 bats\n- 1-3 owls', 'd3: 1 1-4 rats; 2 2-8 bats; 3 1-3 owls'],
  ['a last row that starts with a sign', 'x.md', '## d2\n- 1 Fog\n- 2 -4 to hit', 'd2: 1 Fog; 2 -4 to hit'],
  ['rows that fall', 'x.txt', '2d6 Mood\n10+ Warm\n7-9 Wary\n2-6 Cold', '2d6: 2-6 Cold; 7-9 Wary; 10-12 Warm'],
])('%s', (_, file, text, expected) => {
  expect(tablesIn(text, file).map((table) => [brief(table), table.problems])).toEqual([[expected, []]]);
});

test.each([
  [
    'x.csv',
    'Item,Cost,Weight\nRope,1,3\nLamp,5,2',
    'd2: 1 Rope, 1, 3; 2 Lamp, 5, 2',
    /equally likely.*“Weight”\) could be/,
  ],
  [
    'x.md',
    '|Item|Cost|Weight|\n|-|-|-|\n|Rope|1|3|\n|Lamp|5|2|',
    'd5: 1-3 Rope, 1; 4-5 Lamp, 5',
    /“Weight”\) is taken for/,
  ],
  ['x.csv', 'Inn\nThe Cod\nThe Oar', 'd3: 1 Inn; 2 The Cod; 3 The Oar', /“Inn” is a result too. It could be a heading/],
  ['Inns.csv', 'Inn\nThe Cod\nThe Oar', 'd2: 1 The Cod; 2 The Oar', /“Inn” is taken for a heading.*could be a row/],
  ['x.txt', 'Inn\nThe Cod', 'd2: 1 Inn; 2 The Cod', /“Inn” is taken for a row/],
  ['x.csv', 'Who,Says\nnun,Hush\ncook,Eat', 'd2: 1 nun, Hush; 2 cook, Eat', /“Who, Says” is taken for a heading/],
  ['x.md', '- 1 cook\n- 2 mate\n- 3 hand', 'd3: 1 cook; 2 mate; 3 hand', /taken for the roll/],
  ['x.md', '- 1 rats\n- 2 owls\n- 3 eels', 'd3: 1 rats; 2 owls; 3 eels', /taken for the roll/],
  ['x.md', '- 1 cook\n- 2 cooks\n- 3 old hands', 'd3: 1 1 cook; 2 2 cooks; 3 3 old hands', /could be the roll/],
  ['x.txt', '1 cook\n2 mates\n3 oarsmen', 'd3: 1 1 cook; 2 2 mates; 3 3 oarsmen', /could be the roll/],
  ['x.csv', 'Roll,Sky\n20,Fog\n55,Rain\n00,Sun', 'd100: 1-20 Fog; 21-55 Rain; 56-100 Sun', /highest roll/],
  ['x.csv', 'd20,Sky\n1,Fog\n6,Rain\n16,Sun', 'd20: 1-5 Fog; 6-15 Rain; 16-20 Sun', /lowest roll/],
  ['x.csv', 'Result,Weight\nCrow,2\nWell,1\nTotal,3', 'd3: 1-2 Crow; 3 Well', /“Total” is taken for the sum/],
  ['x.md', '|Sky|Chance|\n|-|-|\n|Fog|70%|\n|Sun|30%|\n|**Sum:**|100%|', 'd100: 1-70 Fog; 71-100 Sun', /for the sum/],
  ['x.csv', 'Qty,Ware\n1,Rope\n2,Lamp', 'd2: 1 Rope; 2 Lamp', /“Qty”\) is taken for the roll/],
])('where two readings remain, the one that was taken is named (%#)', (file, text, expected, guess) => {
  const [table] = tablesIn(text, file);
  expect([brief(table), table.guesses, table.problems]).toEqual([
    expected,
    [expect.stringMatching(guess)],
    table.guesses,
  ]);
});

test('a table that is half written keeps its ranges, and its faults are named', () => {
  for (const text of ['- 1-3 Hall\n- 4-5 Loft\n- Gate', '|1-3|Hall|\n|6-8|Vault|', '1. Hall\n2. Loft\n4. Vault']) {
    const [{ rows, guesses, problems }] = tablesIn(text);
    expect([rows[0].text, guesses, problems]).toEqual(['Hall', [], [expect.stringMatching(/no range|No row has/)]]);
  }
});

test('the player’s word on the roll and the heading is taken, and ends the doubt', () => {
  const again = (text, file, choices) =>
    tablesIn(text, file)[0]
      .reading.again(choices)
      .map((table) => [table.name, brief(table), table.problems]);
  const gear = 'Item,Cost,Weight\nRope,2,3\nLamp,1,2';
  expect(tablesIn(gear, 'x.csv')[0].reading).toMatchObject({
    heading: true,
    roll: 'None: every row is equally likely',
  });
  expect(again(gear, 'x.csv', { roll: 'Column 3 (“Weight”), as chances' })).toEqual([
    ['x', 'd5: 1-3 Rope, 2; 4-5 Lamp, 1', []],
  ]);
  expect(again(gear, 'x.csv', { roll: 'Column 2 (“Cost”)' })).toEqual([['x', 'd2: 1 Lamp, 2; 2 Rope, 3', []]]);
  for (const file of ['x.csv', 'x.txt']) {
    expect(again('Inn\nThe Cod\nThe Oar', file, { heading: true })).toEqual([['Inn', 'd2: 1 The Cod; 2 The Oar', []]]);
  }
  expect(again('- 1 cook\n- 2 mates', 'x.md', { roll: 'None: every row is equally likely' })).toEqual([
    ['x', 'd2: 1 1 cook; 2 2 mates', []],
  ]);
});

test('nothing in front matter, code or an aside is a row', () => {
  const page = lines(
    ...[
      '',
      '---',
      'tags:',
      '  - hidden',
      '---',
      '- tar %%50% of it%%',
      '%% 100% true',
      '- secret',
      '',
      '## Plot',
      '- secret',
      '%%',
    ],
    ...['- salt <!-- a > b', '- secret -->', '```', '- code', '```', '- `%%` eels'],
  );
  expect(briefs(page)).toEqual(['Page d3: 1 tar; 2 salt; 3 `%%` eels']);
});

test('columns of ranges after their results are tables in their own order', () => {
  expect(briefs('Beast,Fen,Hill\nRat,1-3,1\nElk,4-6,2-6', 'x.csv')).toEqual([
    'Fen d6: 1-3 Rat; 4-6 Elk',
    'Hill d6: 1 Rat; 2-6 Elk',
  ]);
});

test('a remark below a spreadsheet’s rows is named by its words', () => {
  expect(tablesIn('d2,Result\n1,Fog\n2,Sun\nBy Ilse,', 'x.csv')[0].problems).toEqual([
    '“By Ilse” is no row, and never comes up.',
  ]);
});
