import fc from 'fast-check';
import { expect, test } from 'vitest';
import { endings, renaming } from '../../game/fact-history.ts';
import { printMark, readLine, showMark } from '../../game/marks.ts';
import { rewriteMarks } from '../../game/rewrite.ts';
import { summarise } from '../../game/summary.ts';
import { losses } from '../../game/state.ts';
import { anyWords, ledgerOf, markOn } from '../../testing/campaigns.ts';
import { overlapMark, pinMark } from './arranged.ts';
import { overlapping, withValue } from './fact.ts';
import { bestFitting, spelling } from './finding.ts';
import { changeMark, conditionMark, endMark, factMark } from './stated.ts';

const ENTRY = 'journal/001 Night.md';
const marks = (...lines) => lines.map((line) => line.replace(/^(.*?):/, '> **$1:**')).join('\n');
const pagesOf = (...lines) => ({ 'characters/Odo.md': '', 'characters/Synthia.md': '', [ENTRY]: marks(...lines) });
const played = (...lines) => ledgerOf(pagesOf(...lines));
const factsOf = (ledger) => [...ledger.latest().facts.values()];
const said = (fact) => `${fact.owner?.name ?? 'World'}: ${withValue(fact)}`;

test.each([
  ['Fact: The river is cursed', { kind: 'fact', sort: 'Fact', name: 'The river is cursed', value: 1 }],
  ['Fact: [[Synthia]]: Strong (2)', { owner: 'Synthia', name: 'Strong', value: 2 }],
  ['Fact: She sleeps in Room \\(2\\)', { name: 'She sleeps in Room (2)', value: 1 }],
  ['Theme: [[Synthia]]: Comic relief', { sort: 'Theme', owner: 'Synthia', name: 'Comic relief' }],
  ['Fact ends: The river is cursed', { kind: 'fact ends', name: 'The river is cursed' }],
  ['Fact changes: Wounded → **Scarred (2)**', { name: 'Wounded', becomes: 'Scarred', value: 2 }],
])('reads and prints %s', (line, fields) => {
  expect(markOn(marks(line))).toMatchObject(fields);
  expect(printMark(markOn(marks(line)))).toBe(marks(line));
});

test('typed by hand, brackets and arrows that can only be words are words', () => {
  expect(markOn('> **fact**: The mill (ruined)')).toMatchObject({ name: 'The mill (ruined)', value: 1 });
  expect(markOn('> **FACT:** Harrow -> the coast is safe (3)')).toMatchObject({
    name: 'Harrow → the coast is safe',
    value: 3,
  });
});

test.each([
  ['Fact: ', 'no name'],
  ['Fact: Strong (0)', 'from 1 up'],
  ['Fact: Strong (-2)', 'from 1 up'],
  ['Theme: Grim (1.5)', 'whole number'],
  ['Fact changes: Wounded', 'becomes'],
  ['Fact overlaps: Strong', 'with'],
])('%s is a problem that names its cause', (line, cause) => {
  expect(readLine(marks(line)).problem).toContain(cause);
});

test('any words come back from every mark about a Fact', () => {
  const fact = fc.record({
    sort: fc.constantFrom('Fact', 'Theme'),
    owner: fc.constantFrom(null, { path: 'a', link: 'Odo' }, { path: 'b', link: 'Mara Ash|Mara "Ash" (2)' }),
    name: anyWords,
    value: fc.oneof(fc.constant(1), fc.integer({ min: 1, max: 5000 })),
  });
  fc.assert(
    fc.property(fact, fact, fc.boolean(), (one, other, flag) => {
      for (const mark of [
        factMark(one.owner, one.name, one.value, one.sort),
        endMark(one),
        changeMark(one, other.name, other.value),
        pinMark(one, flag),
        overlapMark(one, flag ? other : null),
      ]) {
        expect(markOn(printMark(mark))).toEqual(mark);
      }
    }),
    { numRuns: 800 },
  );
});

test('a Fact is known by its owner and name, so stating it again changes its value', () => {
  const ledger = played('Fact: [[Synthia]]: Strong (2)', 'Fact: [[Odo]]: Strong', 'Fact: [[synthia]]: STRONG  (3)');
  expect(factsOf(ledger).map(said)).toEqual(['Synthia: STRONG (3)', 'Odo: Strong']);
  expect(factsOf(ledger)[0].place).toEqual({ page: ENTRY, line: 3 });
});

test('a changed Fact keeps its value, pin and overlaps, and overlaps join up', () => {
  const ledger = played(
    ...['Fact: [[Odo]]: Hurt (2)', 'Fact: [[Odo]]: Lame', 'Fact: Mud', 'Fact: Rain', 'Fact pinned: [[Odo]]: Hurt'],
    ...[
      'Fact overlaps: [[Odo]]: Hurt (with Lame)',
      'Fact overlaps: Mud (with Rain)',
      'Fact overlaps: Mud (with [[Odo]]: Lame)',
    ],
    ...['Fact stands alone: Mud', 'Fact changes: [[Odo]]: Hurt -> Scarred'],
  );
  const scarred = factsOf(ledger).at(-1);
  expect(scarred).toMatchObject({ name: 'Scarred', value: 2, pinned: true });
  expect(overlapping(scarred, ledger.latest().facts).map(said)).toEqual(['Odo: Lame', 'World: Rain']);
  expect(ledger.problems()).toEqual([]);
});

test('ending a Fact that does not stand is a problem, and changes nothing', () => {
  const ledger = played('Fact: [[Odo]]: Hurt', 'Fact ends: Hurt');
  expect(factsOf(ledger).map(said)).toEqual(['Odo: Hurt']);
  expect(ledger.problems()).toMatchObject([
    { line: 2, message: expect.stringContaining('The world has no Fact “Hurt”') },
  ]);
});

test('the history has what ended or changed, and where', () => {
  const ledger = played('Fact: Rain (2)', 'Theme: Grim', 'Fact ends: rain', 'Theme changes: Grim -> Hopeful');
  expect(endings(ledger).map(({ fact, place, becomes }) => [said(fact), place.line, becomes])).toEqual([
    ['World: Rain (2)', 3, undefined],
    ['World: Grim', 4, 'Hopeful'],
  ]);
});

test('a deletion says what it did to the Facts', () => {
  const before = played('Fact: Rain', 'Fact: Mud', 'Fact: Mud (3)', 'Theme: Grim', 'Theme ends: Grim').latest();
  expect(losses(before, played('Fact: Mud', 'Theme: Grim').latest())).toEqual([
    '1 Fact removed',
    '1 Theme restored',
    '“Mud” goes back to 1',
  ]);
});

function renamed(pages, index, name) {
  const ledger = ledgerOf(pages);
  const fix = renaming(factsOf(ledger)[index], name, ledger);
  return rewriteMarks(ledger, fix).rewrite(ENTRY, pages[ENTRY]);
}

test('fixing a name finds its marks where they stand when it is carried out', () => {
  const ledger = ledgerOf({ [ENTRY]: '> **Fact:** Rain' });
  const fix = renaming(factsOf(ledger)[0], 'Sleet', ledger);
  const text = '> **Fact:** Mud\n> **Fact:** Rain';
  ledger.set(ENTRY, summarise({ path: ENTRY, text }));
  expect(rewriteMarks(ledger, fix).rewrite(ENTRY, text)).toBe('> **Fact:** Mud\n> **Fact:** Sleet');
});

test('fixing a name rewrites every mark that means that Fact, and none that means another', () => {
  const story = (name) => [
    `Fact: [[Synthia]]: ${name} (2)`,
    'Fact: Mud',
    `Oracle: Now? (d100, even, ${name} −20: 57 = 37) → **Yes, but**`,
    `Fact overlaps: Mud (with [[Synthia]]: ${name})`,
    'Fact: [[Odo]]: Strnog',
    'Oracle: Now? (by the Fact [[Odo]]: Strnog) → **Yes**',
    `Fact pinned: [[Synthia]]: ${name}`,
  ];
  expect(renamed(pagesOf(...story('Strnog')), 0, 'Strong')).toBe(marks(...story('Strong')));
});

test('a fixed name that another owner has too is given its owner where it is weighed', () => {
  const pages = pagesOf('Fact: [[Odo]]: Big', 'Fact: [[Synthia]]: Tall', 'Oracle: (d100, Big −10, Tall +10) → No');
  expect(renamed(pages, 1, 'Big')).toContain('[[Odo]]: Big −10, [[Synthia]]: Big +10');
});

test('a name that the owner has, or once had, is refused', () => {
  expect(() => renamed(pagesOf('Fact: Mud', 'Fact: Rain', 'Fact ends: Rain'), 0, 'rain')).toThrow('once had');
  expect(renamed(pagesOf('Fact: mud'), 0, 'Mud')).toBe(marks('Fact: Mud'));
});

test('a beginning of a name, of one of its words or of its owner finds a Fact', () => {
  const ledger = played(
    ...['Fact: [[Odo]]: Strong', 'Fact: [[Synthia]]: Strong', 'Fact: Stronghold', 'Fact: Has a silver tongue'],
    ...['Fact: Épée', 'Fact: Who? -me'],
  );
  const { facts } = ledger.latest();
  const find = (typed) => bestFitting(typed, facts).map(said);
  expect(find('SIL')).toEqual(['World: Has a silver tongue']);
  expect(find('epe')).toEqual(['World: Épée']);
  expect(find('strong')).toEqual(['Odo: Strong', 'Synthia: Strong']);
  expect(find('odo str')).toEqual(['Odo: Strong']);
  expect(find('world str')).toEqual(['World: Stronghold']);
  expect([find('ilver'), find('wor')]).toEqual([[], []]);
  for (const fact of facts.values()) expect(bestFitting(spelling(fact, facts), facts)).toEqual([fact]);
});

test.each([
  ['Ash', 'Shaken', '[[Ash]] is Shaken', '[[Ash]] is no longer Shaken'],
  ['Ash', 'In a bad spot', '[[Ash]] is in a bad spot', '[[Ash]] is no longer in a bad spot'],
  ['Ash', 'Has initiative', '[[Ash]] has initiative', '[[Ash]] no longer has initiative'],
  ['Ash', 'Starship battered', '[[Ash]]: Starship battered', 'No longer for [[Ash]]: Starship battered'],
  [undefined, 'Wight 2 is Down', 'Wight 2 is Down', 'Wight 2 is no longer Down'],
  [undefined, 'Unprepared', 'Now: Unprepared', 'No longer: Unprepared'],
])('the condition of %s called %s reads as a sentence', (owner, name, ...sentences) => {
  const gained = { ...conditionMark(null, name), owner };
  const both = [gained, { ...gained, kind: 'fact ends' as const }];
  expect(both.map((mark) => showMark(mark).small!.join(''))).toEqual(sentences);
});
