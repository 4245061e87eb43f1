import fc from 'fast-check';
import { expect, test } from 'vitest';
import { ironVaultBlock, ironVaultSpan, ironVaultWords } from './mechanics.ts';

test.each([
  ['iv-move:Face Danger|Edge|4|3|0|6|4|move:x/y', 'Face Danger (Edge, 4 + 3 = 7 vs 6 and 4) → Strong hit'],
  [
    'iv-move:Compel|Heart|4|1|1|6|2|adds=1(old debt)',
    'Compel (Heart, +1 old debt, 4 + 1 + 1 = 6 vs 6 and 2) → Weak hit',
  ],
  ['iv-move:Strike|Iron|6|4|3|10|10', 'Strike (Iron, 6 + 4 + 3 = 10 vs 10 and 10) → Miss with a match'],
  ['iv-move:Clash|Iron|1|2|0|8|3|move:x|burn=9:2', 'Clash (Iron, momentum burnt, 9 vs 8 and 3) → Strong hit'],
  ['iv-progress:End the Fight|The boar|6|9|2|Boar.md', 'End the Fight (The boar, 6 vs 9 and 2) → Weak hit'],
  ['iv-reroll:vs1|9|2|Wits|2|0|9|3|4', 'Reroll (Wits, 4 + 2 = 6 vs 2 and 3) → Strong hit'],
  ['iv-oracle:Weather|12|Sleet|oracle_rollable:x', 'Weather (12) → Sleet'],
  ['iv-track-advance:Find the ferry|Ferry.md|8|18|epic|1', 'Find the ferry (epic) → 4.5 of 10 boxes'],
  ['iv-clock-advance:Dawn|Dawn.md|2|3|1|6', 'Dawn → 3 of 6'],
  ['iv-meter:Supply|3|2', 'Supply → 3 to 2'],
  ['iv-dice:2d6{2+5} + 1|8', '2d6 (2 5) + 1 → 8'],
])('the span %s reads as words', (code, words) => {
  expect(ironVaultWords(ironVaultSpan(code)!)).toBe(words);
});

test('code that is not a whole Iron Vault span is left alone', () => {
  expect(['iv-move:Strike|Iron', 'iv-unknown:x', 'ivy'].map(ironVaultSpan)).toEqual([null, null, null]);
});

test('what an actor does bears the actor’s name', () => {
  const block = 'actor name="[[Oru.md|Oru]]" { move "Heal" { roll "Wits" 1 2 0 5 7; meter "health" 2 3; }; }';
  expect(ironVaultBlock(block).map(ironVaultWords)).toEqual([
    'Oru: Heal (Wits, 1 + 2 = 3 vs 5 and 7) → Miss',
    'Oru: health → 2 to 3',
  ]);
});

test('a block gives a line for each thing that happened, with rerolls and burnt momentum settled', () => {
  const block = String.raw`
move "[Face Danger](datasworn:move:classic\/adventure\/face_danger)" {
  add 1 "a rope"
  roll "Edge" action=2 adds=1 stat=1 vs1=4 vs2=9 // not shown
  reroll vs2=3
  meter "health" from=4 to=3
}
move id="classic/moves/secure_an_advantage" { roll 1 2 0 5 7; burn from=8 to=2; }
- "She says \"run\"."
progress name="[[Vows\/Ferry.md|Find the ferry]]" from=8 rank="dangerous" steps=2
clock "Dawn" from=1 to=2 out-of=4
oracle-group "A stranger" { oracle name="Role" result="Miller" roll=31 }
asset "Hound" status="added"`;
  expect(ironVaultBlock(block).map(ironVaultWords)).toEqual([
    'Face Danger (Edge, +1 a rope, rerolled, 2 + 1 + 1 = 4 vs 4 and 3) → Weak hit',
    'health → 4 to 3',
    'Secure an advantage (momentum burnt, 8 vs 5 and 7) → Strong hit',
    'She says "run".',
    'Find the ferry (dangerous) → 6 of 10 boxes',
    'Dawn → 2 of 4',
    'A stranger',
    'Role (31) → Miller',
    'Hound (status added)',
  ]);
});

test('a mangled block never throws or shows a number that is not one', () => {
  const piece = fc.constantFrom(...'move roll reroll burn progress track clock { } ; " = vs1= 3 x //'.split(' '), '\n');
  fc.assert(
    fc.property(fc.array(piece, { maxLength: 30 }), (pieces) => {
      expect(ironVaultBlock(pieces.join(' ')).map(ironVaultWords).join()).not.toMatch(/NaN|undefined/);
    }),
  );
});
